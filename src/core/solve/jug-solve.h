/* Solving: the one call that runs any method. */
#pragma once

#include "core/solve/jug-method.h"
#include "core/solve/jug-solve-options.h"

/* Decides by arithmetic where it can, then runs the method. Safe on any thread; returns within a
 * few milliseconds of being cancelled. @options may be NULL. Where the Bézout method applies,
 * "auto" has a solution and a lower bound within milliseconds, searches if they differ, and returns
 * the best that it found: never the limit, unless that is too long to count.
 * Returns: (transfer full): an outcome, solved or not; NULL with G_IO_ERROR_CANCELLED, or with
 * JUG_ERROR_DECLINED and the reason if the Bézout method was asked for and does not apply. */
JugOutcome *jug_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error);
