/* The words for Euclid's algorithm. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/arithmetic/jug-euclid.h"

/* "Euclid’s algorithm on 3 and 5. In every row, remainder = 3x + 5y." */
char *jug_say_euclid_table (const JugPuzzle *puzzle, const JugEuclid *euclid);

/* "The gcd of 3 and 5 is 1, and 1 = 2 × 3 − 1 × 5.", for the first @n_jugs capacities. */
char *jug_say_gcd (const JugPuzzle *puzzle, guint n_jugs);

/* "Multiplying by 4 gives 4 = 8 × 3 − 4 × 5." NULL unless the goal is an amount that is a multiple
 * of the gcd and above it. */
char *jug_say_scaling (const JugPuzzle *puzzle);
