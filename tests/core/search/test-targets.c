#include "core/analysis/jug-targets.h"
#include "core/solve/jug-solve.h"
#include "jug-reference.h"
#include "support/jug-test.h"

/* Whatever is settled is right, and only a limit leaves anything unsettled. */
static void
assert_targets (const JugPuzzle *puzzle, const JugTargets *targets)
{
  gboolean all_known = TRUE;

  for (guint i = 0; i < targets->count; i++)
    {
      JugPuzzle asked = *puzzle;
      g_autoptr (GArray) reached = NULL;
      const JugReached *best;

      asked.goal.amount = jug_targets_get_amount (targets, i);
      reached = jug_reference_reach (&asked, G_MAXUINT);
      best = jug_reference_get_cheapest (&asked, reached);
      if (targets->cost[i] == JUG_COST_UNKNOWN)
        all_known = FALSE;
      else
        g_assert_true (targets->cost[i] == (best != NULL ? best->cost : JUG_COST_IMPOSSIBLE));
    }
  g_assert_true (all_known || targets->limit != JUG_REASON_NONE);
}

static void
test_any_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (21);
  guint limited = 0;

  for (guint round = 0; round < 700; round++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, round % 2 ? 3 : 4, round % 2 ? 9 : 4);
      JugSolveOptions options = { .work = round % 5 == 0 ? 3 : 0 };
      g_autoptr (JugTargets) targets = NULL;

      if (puzzle.goal.kind == JUG_GOAL_STATE)
        puzzle.goal = (JugGoal){ .kind = JUG_GOAL_ANY };
      puzzle.goal.amount /= 2;
      targets = jug_targets_new (&puzzle, g_rand_int_range (rand, 1, 3),
                                 g_rand_int_range (rand, 1, 9), &options, NULL);
      g_assert_true (options.work > 0 || targets->limit == JUG_REASON_NONE);
      limited += targets->limit != JUG_REASON_NONE;
      assert_targets (&puzzle, targets);
    }
  g_assert_cmpuint (limited, >, 10);
}

/* Most of these are far too large to search, and one unit of work allows no search. */
static void
test_table (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (22);

  for (guint round = 0; round < 80; round++)
    {
      JugAmount factor = round % 3 ? 1 : 6;
      JugAmount capacity[JUG_MAX_JUGS];
      JugPuzzle puzzle;
      g_autoptr (JugTargets) targets = NULL;

      for (guint j = 0; j < JUG_MAX_JUGS; j++)
        capacity[j] = factor * g_rand_int_range (rand, 0, round % 5 ? 60 : 2000);
      puzzle = jug_puzzle_make (1 + round % JUG_MAX_JUGS, capacity, 0);
      targets = jug_targets_new (&puzzle, 1, jug_puzzle_get_largest (&puzzle) + 2,
                                 &(JugSolveOptions){ .work = 1 }, NULL);
      for (guint i = 0; i < targets->count; i += 1 + targets->count / 25)
        {
          g_autoptr (JugOutcome) outcome = NULL;

          puzzle.goal.amount = i;
          outcome = jug_solve (&puzzle, NULL, NULL);
          g_assert_true (targets->cost[i]
                         == (outcome->optimal ? jug_solution_get_length (outcome->solution)
                                              : JUG_COST_IMPOSSIBLE));
        }
    }
}

static void
test_huge_jugs (void)
{
  JugPuzzle puzzle = jug_test_parse ("999999999999999999 1000000000000000000 to 1");
  g_autoptr (JugTargets) targets = jug_targets_new (&puzzle, 1, 50, NULL, NULL);

  /* Each further unit takes an empty, a pour, a fill and a pour. */
  for (guint i = 0; i < targets->count; i++)
    g_assert_cmpuint (targets->cost[i], ==, 2 + 4 * i);
}

static void
test_cancelled (void)
{
  JugPuzzle puzzle = jug_test_parse ("10007 20011 30011 40009 to 1 no-drain cost tap");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      jug_targets_new (&puzzle, 1, 1000, &(JugSolveOptions){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/targets/match-plain-search-under-any-rules", test_any_rules);
  g_test_add_func ("/targets/the-table-matches-solving-each", test_table);
  g_test_add_func ("/targets/a-few-amounts-of-huge-jugs", test_huge_jugs);
  g_test_add_func ("/targets/stop-when-cancelled", test_cancelled);
  return g_test_run ();
}
