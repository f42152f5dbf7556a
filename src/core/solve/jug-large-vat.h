/* A large amount in a vat is mostly jugfuls of the largest jug, so only the rest need be searched.
 * docs/mathematics.md proves when that rest is large enough. */
#pragma once

#include "core/solve/jug-solve-options.h"

/* Whether there is a tap, an empty start, a cost of 1 a move, and one vat that wants many jugfuls
 * or is filled by large jugs. */
gboolean jug_large_vat_applies (const JugPuzzle *puzzle);

/* Searches as "auto" does. If a limit stops it, there may be a solution that is not proved best.
 * Returns: (transfer full): NULL only with G_IO_ERROR_CANCELLED. */
JugOutcome *jug_large_vat_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                 GError **error);
