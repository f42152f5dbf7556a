/* What arithmetic alone can say about a puzzle. Every call takes microseconds. */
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

/* Whether the levels in reach are known to be just the multiples of the capacities' gcd. */
gboolean jug_reaches_every_multiple (const JugPuzzle *puzzle);

/* The number of reachable states. Returns FALSE under rules that have no formula for it. */
gboolean jug_count_states (const JugPuzzle *puzzle, mpz_t count);
