#include "core/sets/jug-random.h"

#include "core/jug-notation.h"
#include "core/solve/jug-solve.h"

enum
{
  MAX_REPEATS = 200, /* this many known puzzles in a row means that new ones have run out */
};

/* More jugs offer more short cuts, so their bands are lower. */
JugBand
jug_random_get_band (guint n_jugs, JugDifficulty difficulty)
{
  static const JugBand bands[][JUG_N_DIFFICULTIES] = {
    { { 2, 4 }, { 6, 8 }, { 10, 16 } },
    { { 2, 4 }, { 5, 6 }, { 7, 12 } },
    { { 2, 3 }, { 4, 5 }, { 6, 10 } },
  };

  return bands[CLAMP (n_jugs, 2, 4) - 2][difficulty];
}

static guint
between (GRand *rand, guint least, guint most)
{
  return g_rand_int_range (rand, (gint32) least, (gint32) most + 1);
}

/* Distinct capacities from 2 up, rising, and all multiples of @step but perhaps one, @odd. */
static JugPuzzle
draw_jugs (GRand *rand, const JugRandomOptions *options, guint step, gboolean odd)
{
  static const guint limits[JUG_N_DIFFICULTIES] = { 12, 15, 20 };
  guint n = options->n_jugs;
  guint multiples = MAX (limits[options->difficulty] / step, n + 2);
  JugAmount capacity[JUG_MAX_JUGS];

  for (guint count = 0; count < n;)
    {
      guint drawn = odd && count == 0 ? between (rand, 2, multiples * step)
                                      : step * between (rand, step == 1 ? 2 : 1, multiples);
      guint at = 0;

      while (at < count && capacity[at] < drawn)
        at++;
      if (at < count && capacity[at] == drawn)
        continue;
      memmove (capacity + at + 1, capacity + at, (count++ - at) * sizeof *capacity);
      capacity[at] = drawn;
    }
  return jug_puzzle_make (n, capacity, 0);
}

/* The target fits, so only the gcd gives it away. */
static JugPuzzle
draw_impossible (GRand *rand, const JugRandomOptions *options)
{
  guint step = between (rand, 2, 3 + options->difficulty);
  JugPuzzle puzzle = draw_jugs (rand, options, step, FALSE);

  while (puzzle.goal.amount % jug_puzzle_get_gcd (&puzzle) == 0)
    puzzle.goal.amount = between (rand, 1, jug_puzzle_get_largest (&puzzle));
  return puzzle;
}

static gboolean
is_in_band (const JugPuzzle *puzzle, JugBand band)
{
  g_autoptr (JugOutcome) outcome = jug_solve (puzzle, NULL, NULL);

  return outcome->optimal && jug_solution_get_length (outcome->solution) >= band.least
         && jug_solution_get_length (outcome->solution) <= band.most;
}

/* Among many small jugs nearly every target is a sum or difference of two. Long solutions need all
 * the jugs but one to share a factor, so that the odd one has to be used again and again. Some
 * puzzles have no odd jug, lest a common factor always mean “impossible”. */
static JugPuzzle
draw_solvable (GRand *rand, const JugRandomOptions *options)
{
  JugBand band = jug_random_get_band (options->n_jugs, options->difficulty);
  guint widest = options->n_jugs == 2 ? 3 : 3 + 2 * options->difficulty;

  for (;;)
    {
      guint step = g_rand_boolean (rand) ? 1 : between (rand, 2, widest);
      JugPuzzle puzzle = draw_jugs (rand, options, step, between (rand, 0, 2) > 0);
      JugAmount gcd = jug_puzzle_get_gcd (&puzzle);

      puzzle.goal.amount = gcd * between (rand, 1, jug_puzzle_get_largest (&puzzle) / gcd);
      if (is_in_band (&puzzle, band))
        return puzzle;
    }
}

/* Teachers keep seeds, so one that fits in a word must go on seeding GRand as a single word. */
static GRand *
make_rand (guint64 seed)
{
  guint32 words[] = { (guint32) seed, seed >> 32 };

  return words[1] == 0 ? g_rand_new_with_seed (words[0]) : g_rand_new_with_seed_array (words, 2);
}

void
jug_random_puzzles (const JugRandomOptions *options, guint64 seed, JugPuzzle *puzzles, guint count)
{
  g_autoptr (GRand) rand = make_rand (seed);
  g_autoptr (GHashTable) solvable = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) impossible = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_return_if_fail (options->n_jugs >= JUG_RANDOM_MIN_JUGS && options->n_jugs <= JUG_MAX_JUGS);
  g_return_if_fail (options->difficulty < JUG_N_DIFFICULTIES);

  for (guint i = 0; i < count; i++)
    {
      gboolean trick = options->allow_impossible && between (rand, 0, 3) == 0;
      GHashTable *seen = trick ? impossible : solvable;
      guint tries = 0;

      do
        {
          if (++tries > MAX_REPEATS)
            g_hash_table_remove_all (seen);
          puzzles[i] = trick ? draw_impossible (rand, options) : draw_solvable (rand, options);
        }
      while (!g_hash_table_add (seen, jug_notation_print (&puzzles[i])));
    }
}

JugPuzzle
jug_random_puzzle (const JugRandomOptions *options, guint32 seed)
{
  JugPuzzle puzzle = { 0 };

  jug_random_puzzles (options, seed, &puzzle, 1);
  return puzzle;
}
