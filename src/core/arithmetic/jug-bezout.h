/* The Bézout method: solving by arithmetic, with no search of states. */
#pragma once

#include "core/arithmetic/jug-score.h"
#include "core/solve/jug-solve-options.h"

/* Whether the method takes @puzzle; if not, sets JUG_ERROR_DECLINED saying why. */
gboolean jug_bezout_applies (const JugPuzzle *puzzle, GError **error);

/* For a puzzle that the method takes and jug_decide () did not rule out. @options gives the work,
 * in slices of the lattice; if that runs out or is cancelled, there is still an answer.
 * Sets @bound to a score that no solution beats, which is the solution's own if it is proved best.
 * Returns: (transfer full): NULL if there is no solution, when there is no @bound either, or if
 * the one found is too long to count, or if the work for coins runs out. */
JugSolution *jug_bezout_solve (const JugPuzzle *puzzle, const JugSolveOptions *options,
                               JugScore *bound);

/* Whether one identity stands for a whole solution: the rules are the usual ones, and the goal is
 * an amount in some jug or the total of two. */
gboolean jug_identity_suits (const JugPuzzle *puzzle);

/* Whether the calls of jug-identity.h take @puzzle: it suits them, and the goal can be reached. */
gboolean jug_identity_applies (const JugPuzzle *puzzle);
