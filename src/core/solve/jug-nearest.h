/* What to offer in place of an impossible goal. */
#pragma once

#include "core/solve/jug-solve.h"

#define JUG_MAX_NEAREST 2

/* Finds the same puzzle with the nearest goals of the same kind, other than one the start already
 * meets: for an amount, the nearest below and above. One that a bounded search cannot prove both
 * solvable and nearest is left out. A target too large for any one jug is also offered as a total.
 * It can take a second, unless the puzzle is classic. Returns how many. */
guint jug_find_nearest (const JugPuzzle *puzzle, JugPuzzle nearest[JUG_MAX_NEAREST],
                        GCancellable *cancellable);
