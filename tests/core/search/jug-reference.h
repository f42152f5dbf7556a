/* The plainest possible searches, to hold the real ones against. For small puzzles only. */
#pragma once

#include "core/jug-move.h"

typedef struct
{
  JugState state;
  guint distance; /* the fewest moves from the start */
  JugWide cost;   /* the least cost */
  guint moves;    /* the fewest moves at that cost */
} JugReached;

/* Every reachable state as a JugReached, in breadth-first order, or the first @most of them, in
 * which case the costs mean nothing. */
GArray *jug_reference_reach (const JugPuzzle *puzzle, guint most);

/* The first goal in breadth-first order, and the best by cost and then moves; NULL if none. */
const JugReached *jug_reference_get_nearest (const JugPuzzle *puzzle, const GArray *reached);
const JugReached *jug_reference_get_cheapest (const JugPuzzle *puzzle, const GArray *reached);

/* jug_test_random_puzzle () with 1 to 8 jugs, a few hundred states, and sometimes a divisor. */
JugPuzzle jug_reference_random_puzzle (GRand *rand);
