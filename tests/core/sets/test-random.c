#include "core/sets/jug-random.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test.h"

static guint
count_distinct (const JugPuzzle *puzzles, guint count)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < count; i++)
    g_hash_table_add (seen, jug_notation_print (&puzzles[i]));
  return g_hash_table_size (seen);
}

static void
test_bands (void)
{
  for (guint n = JUG_RANDOM_MIN_JUGS; n <= JUG_MAX_JUGS; n++)
    for (guint difficulty = 0; difficulty < JUG_N_DIFFICULTIES; difficulty++)
      {
        JugRandomOptions options = { n, difficulty, FALSE };
        JugSolveOptions method = { .method = n <= 4 ? jug_method_find ("bfs") : NULL };
        JugBand band = jug_random_get_band (n, difficulty);
        g_autofree JugPuzzle *puzzles = g_new (JugPuzzle, 10);
        JugPuzzle first = jug_random_puzzle (&options, n);

        jug_random_puzzles (&options, n, puzzles, 10);
        g_assert_true (jug_puzzle_equal (&first, &puzzles[0]));
        g_assert_cmpuint (count_distinct (puzzles, 10), ==, 10);
        for (guint i = 0; i < 10; i++)
          {
            g_autoptr (JugOutcome) outcome = jug_solve (&puzzles[i], &method, NULL);

            g_assert_cmpuint (puzzles[i].n_jugs, ==, n);
            g_assert_cmpuint (jug_puzzle_get_largest (&puzzles[i]), <=, 70);
            g_assert_cmpuint (jug_solution_get_length (outcome->solution), >=, band.least);
            g_assert_cmpuint (jug_solution_get_length (outcome->solution), <=, band.most);
          }
      }
}

static void
test_sometimes_impossible (void)
{
  JugRandomOptions options = { 2, JUG_DIFFICULTY_MEDIUM, TRUE };
  guint n_impossible = 0;
  guint n_solvable_with_factor = 0;

  for (guint32 seed = 0; seed < 400; seed++)
    {
      JugPuzzle puzzle = jug_random_puzzle (&options, seed);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);

      n_impossible += outcome->kind == JUG_OUTCOME_IMPOSSIBLE;
      n_solvable_with_factor += outcome->solution != NULL && jug_puzzle_get_gcd (&puzzle) > 1;
    }
  g_assert_cmpuint (n_impossible, >, 70);
  g_assert_cmpuint (n_impossible, <, 130);
  g_assert_cmpuint (n_solvable_with_factor, >, 0);
}

static void
test_running_out (void)
{
  JugRandomOptions options = { 2, JUG_DIFFICULTY_EASY, FALSE };
  g_autofree JugPuzzle *puzzles = g_new (JugPuzzle, 500);

  jug_random_puzzles (&options, 7, puzzles, 500);
  g_assert_cmpuint (count_distinct (puzzles, 50), ==, 50);
  g_assert_cmpuint (count_distinct (puzzles, 500), <, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/puzzles-lie-in-their-band", test_bands);
  g_test_add_func ("/random/sometimes-impossible", test_sometimes_impossible);
  g_test_add_func ("/random/repeats-only-after-running-out", test_running_out);
  return g_test_run ();
}
