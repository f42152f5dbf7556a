#include "core/sets/jug-library.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test.h"

static void
test_all_are_settled (void)
{
  static const char *const grades[] = { "easy", "medium", "hard" };
  g_autoptr (JugSet) library = jug_library_new ();
  guint n_impossible = 0;
  guint n_cheapest_is_longer = 0;
  guint grade = 0;

  g_assert_cmpuint (jug_set_get_size (library), >=, 20);
  g_assert_cmpuint (jug_set_get_n_problems (library), ==, 0);
  for (guint i = 0; i < jug_set_get_size (library); i++)
    {
      JugPuzzle puzzle = *jug_set_get_puzzle (library, i);
      g_autofree char *note = jug_set_dup_property (library, i, JUG_KEY_NOTE);
      g_autofree char *difficulty = jug_set_dup_property (library, i, JUG_KEY_DIFFICULTY);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugOutcome) shortest = NULL;

      g_assert_cmpstr (jug_set_get_title (library, i), !=, "");
      g_assert_nonnull (note);
      grade += grade + 1 < G_N_ELEMENTS (grades) && g_strcmp0 (difficulty, grades[grade]) != 0;
      g_assert_cmpstr (difficulty, ==, grades[grade]);
      if (outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
        {
          n_impossible++;
          continue;
        }
      g_assert_true (outcome->optimal);
      jug_test_replay (outcome->solution);
      puzzle.cost = jug_test_parse ("1").cost;
      shortest = jug_solve (&puzzle, NULL, NULL);
      n_cheapest_is_longer += jug_solution_get_length (outcome->solution)
                              > jug_solution_get_length (shortest->solution);
    }
  g_assert_cmpuint (n_impossible, ==, 4);
  g_assert_cmpuint (n_cheapest_is_longer, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/all-are-settled", test_all_are_settled);
  return g_test_run ();
}
