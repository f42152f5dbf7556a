#include "core/search/jug-estimate.h"
#include "core/solve/jug-solve.h"
#include "jug-reference.h"
#include "support/jug-test.h"

static JugEstimate
estimate_start (const JugPuzzle *puzzle, gsize memory)
{
  guint64 key[JUG_MAX_JUGS];
  JugEstimator estimator;
  JugEstimate estimate;
  JugBudget budget;
  JugGraph graph;

  jug_graph_init (&graph, puzzle);
  jug_budget_init (&budget, &(JugSolveOptions){ .memory = memory });
  jug_graph_pack (&graph, &graph.puzzle.start, key);
  g_assert_true (jug_estimator_init (&estimator, &graph, &budget));
  g_assert_true (jug_estimate (&estimator, key, &estimate));
  jug_budget_clear (&budget);
  return estimate;
}

/* Any state can be a start, so this covers the states met along the way too. Little memory cuts the
 * table of terms short, as huge jugs would. */
static void
test_never_too_high (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint round = 0; round < 12000; round++)
    {
      JugPuzzle puzzle = jug_reference_random_puzzle (rand);
      g_autoptr (GArray) reached = jug_reference_reach (&puzzle, G_MAXUINT);
      const JugReached *nearest = jug_reference_get_nearest (&puzzle, reached);

      for (gsize memory = 0; memory <= 3000 && nearest != NULL; memory += 3000)
        {
          JugEstimate estimate = estimate_start (&puzzle, memory);

          g_assert_cmpuint (estimate.moves, <=, nearest->distance);
          g_assert_true (estimate.cost <= jug_reference_get_cheapest (&puzzle, reached)->cost);
        }
    }
}

static void
test_exact_under_usual_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint round = 0; round < 300; round++)
    {
      JugPuzzle any = jug_test_random_puzzle (rand, 5, 300);
      JugPuzzle puzzle =
          jug_puzzle_make (any.n_jugs, any.capacity, g_rand_int_range (rand, 1, 200));
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      JugEstimate estimate = estimate_start (&puzzle, 0);

      if (outcome->kind == JUG_OUTCOME_SOLVED)
        g_assert_cmpuint (estimate.moves, ==, jug_solution_get_length (outcome->solution));
      else
        g_assert_true (estimate.cost == JUG_HOPELESS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/estimate/is-never-too-high", test_never_too_high);
  g_test_add_func ("/estimate/is-exact-under-the-usual-rules", test_exact_under_usual_rules);
  return g_test_run ();
}
