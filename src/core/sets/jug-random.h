/* Random puzzles: small whole-number jugs under the usual rules, repeatable from a seed. */
#pragma once

#include "core/jug-puzzle.h"

#define JUG_RANDOM_MIN_JUGS 2

typedef enum
{
  JUG_DIFFICULTY_EASY,
  JUG_DIFFICULTY_MEDIUM,
  JUG_DIFFICULTY_HARD,
  JUG_N_DIFFICULTIES,
} JugDifficulty;

typedef struct
{
  guint n_jugs; /* JUG_RANDOM_MIN_JUGS to JUG_MAX_JUGS */
  JugDifficulty difficulty;
  gboolean allow_impossible; /* about one in four then is */
} JugRandomOptions;

typedef struct
{
  guint least;
  guint most;
} JugBand;

/* Where a solvable puzzle's fewest moves lie. */
JugBand jug_random_get_band (guint n_jugs, JugDifficulty difficulty);

/* Safe on any thread. */
JugPuzzle jug_random_puzzle (const JugRandomOptions *options, guint32 seed);

/* Fills in @count puzzles, of which the first is jug_random_puzzle ()'s. None repeats until new
 * ones have all but run out. Linear time. */
void jug_random_puzzles (const JugRandomOptions *options, guint64 seed, JugPuzzle *puzzles,
                         guint count);
