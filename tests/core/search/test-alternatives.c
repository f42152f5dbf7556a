#include "core/solve/jug-alternatives.h"
#include "core/solve/jug-solve.h"
#include "jug-reference.h"
#include "support/jug-test.h"

static char *
spell (JugSolution *solution)
{
  GString *text = g_string_new (NULL);

  for (guint64 n = 1; n <= jug_solution_get_length (solution); n++)
    {
      JugMove move = jug_solution_get_step (solution, n).move;

      g_string_append_printf (text, "%u%u ", move.from, move.to);
    }
  return g_string_free (text, FALSE);
}

/* Returns the alternatives, having held them against the search. */
static JugAlternatives *
check (const JugPuzzle *puzzle, const char *method)
{
  JugSolveOptions options = { .method = jug_method_find (method) };
  g_autoptr (JugOutcome) outcome = jug_solve (puzzle, &options, NULL);
  g_autoptr (JugBestSolutions) searched = jug_best_solutions_new (puzzle, NULL, NULL);
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  JugAlternatives *found = jug_alternatives_new (outcome, NULL, NULL);

  g_assert_cmpint (found->limit, ==, JUG_REASON_NONE);
  g_assert_cmpint (mpz_cmp (found->count, searched->count), ==, 0);
  g_assert_cmpuint (found->n_listed, ==, searched->n_listed);
  for (guint i = 0; i < found->n_listed; i++)
    {
      g_autoptr (JugSolution) solution = jug_alternatives_dup (found, i);
      g_autoptr (JugSolution) best = jug_best_solutions_dup (searched, 0);

      jug_test_replay (solution);
      g_assert_cmpint (jug_solution_compare (solution, best), ==, 0);
      g_assert_true (g_hash_table_add (listed, spell (solution)));
      g_assert_cmpint (solution == outcome->solution, ==,
                       i == 0 && jug_solution_compare (outcome->solution, best) == 0);
      if (found->other_way != NULL)
        g_assert_cmpint (jug_solution_compare (found->other_way, best), >, 0);
    }
  if (found->other_way != NULL)
    jug_test_replay (found->other_way);
  return found;
}

static void
test_arithmetic_agrees_with_search (void)
{
  static const char *const methods[] = { "auto", "bfs", "dfs" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  guint calculated[3] = { 0 }; /* by count */

  for (guint i = 0; i < 6000; i++)
    {
      int a = g_rand_int_range (rand, 1, 25);
      int b = g_rand_int_range (rand, 1, 25);
      int d = g_rand_int_range (rand, 0, a + 1);
      g_autofree char *amount = g_strdup_printf ("%d", d);
      g_autofree char *total = g_strdup_printf ("total %d", d + (int) (i / 5 % 2) * b);
      g_autofree char *wild = g_strdup_printf ("%d _", d);
      g_autofree char *empty = g_strdup_printf ("%d 0", d);
      g_autofree char *full = g_strdup_printf ("%d %d", d, b);
      const char *goals[] = { amount, total, wild, empty, full };
      g_autofree char *text =
          g_strdup_printf ("%d %d to %s%s", a, b, goals[i % 5], i % 7 == 0 ? " cost 2 2 2" : "");
      JugPuzzle puzzle = jug_test_parse (text);
      g_autoptr (JugAlternatives) found = check (&puzzle, methods[i % 3]);

      if (found->searched == NULL)
        calculated[found->n_listed]++;
    }
  g_assert_cmpuint (calculated[1], >, 1000);
  g_assert_cmpuint (calculated[2], >, 30);
}

static void
test_any_puzzle (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);

  for (guint i = 0; i < 600; i++)
    {
      JugPuzzle puzzle =
          i % 2 ? jug_reference_random_puzzle (rand) : jug_test_random_puzzle (rand, 2, 12);

      jug_alternatives_unref (check (&puzzle, i % 3 ? "auto" : "dfs"));
    }
}

static void
test_sizes_beyond_search (void)
{
  JugPuzzle usual = jug_test_parse ("99999989 100000007 to 50000000");
  JugPuzzle other = jug_test_parse ("99999989 100000007 from 1 0 to 50000000 cost 3 0 1");
  JugSolveOptions small = { .memory = 1 << 20 };
  g_autoptr (JugOutcome) first = jug_solve (&usual, NULL, NULL);
  g_autoptr (JugOutcome) second = jug_solve (&other, NULL, NULL);
  g_autoptr (JugAlternatives) counted = jug_alternatives_new (first, &small, NULL);
  g_autoptr (JugAlternatives) stopped = jug_alternatives_new (second, &small, NULL);

  g_assert_cmpint (mpz_cmp_ui (counted->count, 1), ==, 0);
  g_assert_cmpint (jug_solution_compare (counted->other_way, first->solution), >, 0);
  g_assert_cmpint (stopped->limit, ==, JUG_REASON_MEMORY);
  g_assert_cmpuint (stopped->n_listed, ==, 0);
  g_assert_nonnull (stopped->other_way);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/alternatives/arithmetic-agrees-with-search",
                   test_arithmetic_agrees_with_search);
  g_test_add_func ("/alternatives/any-puzzle", test_any_puzzle);
  g_test_add_func ("/alternatives/sizes-beyond-search", test_sizes_beyond_search);
  return g_test_run ();
}
