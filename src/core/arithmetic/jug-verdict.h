/* What arithmetic alone can say about a puzzle. No call takes a millisecond. */
#pragma once

#include "core/jug-outcome.h"

typedef struct
{
  gboolean decided;  /* FALSE: only search can tell */
  JugReason reason;  /* when decided: why it is impossible, or JUG_REASON_NONE if it is solvable */
  JugAmount divisor; /* gcd of the capacities and starting levels; every level stays a multiple */
} JugVerdict;

/* Decides nothing, and gives a divisor of 1, for a feature that it does not understand. */
JugVerdict jug_decide (const JugPuzzle *puzzle);

/* Whether there is room for the goal, in as many jugs as it asks for. */
gboolean jug_goal_fits (const JugPuzzle *puzzle);

/* Steps through the choices of jugs that could hold a target, as bits, from *@holders of 0. Sets
 * @named to the puzzle that wants it in just those. Returns FALSE when none is left. */
gboolean jug_next_holders (const JugPuzzle *puzzle, guint *holders, JugPuzzle *named);

/* The first such puzzle, which stands for them all, as every choice gets the same verdict. A puzzle
 * that does not want several holders comes back as it is. */
JugPuzzle jug_name_first_holders (const JugPuzzle *puzzle);

/* With a tap and a drain, only the starting water can give a level a remainder modulo the gcd of
 * the capacities. This shares the jugs out: the water of those in @parts[j], as bits, has the
 * remainder of @wanted's level j, and no jug is in two parts. Returns FALSE if that cannot be done.
 */
gboolean jug_share_remainders (const JugPuzzle *puzzle, const JugState *wanted,
                               guint parts[JUG_MAX_JUGS]);

/* The same for one amount. */
gboolean jug_start_has_remainder (const JugPuzzle *puzzle, JugAmount amount);

/* Whether the levels in reach are known to be just the multiples of the capacities' gcd. */
gboolean jug_reaches_every_multiple (const JugPuzzle *puzzle);

/* The number of reachable states. Returns FALSE under rules that have no formula for it. */
gboolean jug_count_states (const JugPuzzle *puzzle, mpz_t count);
