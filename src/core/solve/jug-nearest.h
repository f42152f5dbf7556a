/* What to offer in place of an impossible goal. */
#pragma once

#include "core/solve/jug-solve.h"

#define JUG_MAX_NEAREST 2

/* Finds the same puzzle with the nearest goals of the same kind that are proved solvable, other
 * than one the start already meets: for an amount, the nearest below and above. Arithmetic where
 * that decides, otherwise a bounded search, so call it off the main thread. Returns how many. */
guint jug_find_nearest (const JugPuzzle *puzzle, JugPuzzle nearest[JUG_MAX_NEAREST],
                        GCancellable *cancellable);
