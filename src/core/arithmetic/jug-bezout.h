/* The Bézout method: the shortest identity, played out, with no search of states. */
#pragma once

#include "core/solve/jug-solve-options.h"

/* Whether the method takes @puzzle; if not, sets JUG_ERROR_DECLINED saying why. */
gboolean jug_bezout_applies (const JugPuzzle *puzzle, GError **error);

/* For a puzzle that the method takes and jug_decide () found solvable.
 * If the bound on work is reached it returns the best solution found, not marked optimal. */
JugOutcome *jug_bezout_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                              GError **error);

/* Whether the calls of jug-identity.h take @puzzle: the method does, the goal is an amount and it
 * can be reached. */
gboolean jug_identity_applies (const JugPuzzle *puzzle);
