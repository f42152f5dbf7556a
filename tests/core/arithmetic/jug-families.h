/* Large puzzles of the shapes that are hard for the Bézout method. */
#pragma once

#include "core/jug-puzzle.h"

typedef enum
{
  JUG_FAMILY_RANDOM,
  JUG_FAMILY_NEAR_EQUAL,
  JUG_FAMILY_NEAR_MULTIPLES,
  JUG_FAMILY_TINY_AND_HUGE,
  JUG_FAMILY_COMMON_FACTORS,
  JUG_FAMILY_EVERY_SCALE,
  JUG_FAMILY_CLUSTERS,
  JUG_N_FAMILIES,
} JugFamily;

/* A solvable puzzle with capacities of up to @digits digits, from 3 to 18. */
JugPuzzle jug_family_make (GRand *rand, JugFamily family, guint n_jugs, guint digits);

/* The same puzzle with its jugs in the opposite order. */
JugPuzzle jug_family_reverse (const JugPuzzle *puzzle);

/* From 1 to @most. */
JugAmount jug_family_draw (GRand *rand, JugAmount most);
