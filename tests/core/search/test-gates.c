/* A rule, a goal and a cost that no fast path declares, added as a newcomer would add them: to the
 * definitions and nowhere else. Every answer must still be right. */
#include "core/analysis/jug-amounts.h"
#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-explore.h"
#include "core/solve/jug-nearest.h"
#include "jug-reference.h"
#include "support/jug-test.h"

/* A new field of JugPuzzle stops this from compiling. If it is a rule, report it in
 * jug_puzzle_get_features () and draw it in jug_test_random_puzzle (); then add a 0 here. */
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"
G_GNUC_UNUSED static const JugPuzzle every_field = { 1, { 0 }, { 0 }, { { 0 } }, { 0 }, 0,     0,
                                                     0, 0,     0,     0,         "",    { "" } };
#pragma GCC diagnostic pop

#define FEATURE_DRIP (1U << 15)       /* a fill adds only 1, and B cannot pour into A */
#define GOAL_APART ((JugGoalKind) 7)  /* the first jug holds the amount more than the last */
#define COST_FROM_A ((JugCostKind) 7) /* 1 a move, plus the water that leaves A */

static gboolean drip;

__typeof__ (jug_puzzle_get_features) __real_jug_puzzle_get_features;
__typeof__ (jug_puzzle_is_goal) __real_jug_puzzle_is_goal;
__typeof__ (jug_list_moves) __real_jug_list_moves;
__typeof__ (jug_move_apply) __real_jug_move_apply;
__typeof__ (jug_move_get_cost) __real_jug_move_get_cost;

guint
__wrap_jug_puzzle_get_features (const JugPuzzle *puzzle)
{
  return __real_jug_puzzle_get_features (puzzle) | (drip ? FEATURE_DRIP : 0);
}

gboolean
__wrap_jug_puzzle_is_goal (const JugPuzzle *puzzle, const JugState *state)
{
  if (puzzle->goal.kind == GOAL_APART)
    return state->level[0] == state->level[puzzle->n_jugs - 1] + puzzle->goal.amount;
  return __real_jug_puzzle_is_goal (puzzle, state);
}

guint
__wrap_jug_list_moves (const JugPuzzle *puzzle, const JugState *state, JugMove *moves)
{
  guint count = __real_jug_list_moves (puzzle, state, moves);
  guint kept = 0;

  for (guint i = 0; i < count; i++)
    if (!drip || moves[i].from != 1 || moves[i].to != 0)
      moves[kept++] = moves[i];
  return kept;
}

JugStep
__wrap_jug_move_apply (const JugPuzzle *puzzle, const JugState *state, JugMove move)
{
  JugStep step = __real_jug_move_apply (puzzle, state, move);

  if (drip && move.from == JUG_OUTSIDE && step.amount > 0)
    {
      step.after.level[move.to] -= step.amount - 1;
      step.amount = 1;
    }
  return step;
}

JugAmount
__wrap_jug_move_get_cost (const JugPuzzle *puzzle, JugMove move, JugAmount amount)
{
  if (puzzle->cost.kind == COST_FROM_A)
    return 1 + (move.from == 0 ? amount : 0);
  return __real_jug_move_get_cost (puzzle, move, amount);
}

static void
assert_solves (const JugMethod *method, const JugPuzzle *puzzle, const GArray *reached)
{
  const JugReached *best = jug_reference_get_cheapest (puzzle, reached);
  g_autoptr (JugOutcome) outcome = jug_solve (puzzle, &(JugSolveOptions){ method }, NULL);
  guint64 length;
  JugState last;

  if (g_str_equal (method->id, "bezout"))
    {
      g_assert_null (outcome);
      return;
    }
  g_assert_cmpint (outcome->kind, ==, best != NULL ? JUG_OUTCOME_SOLVED : JUG_OUTCOME_IMPOSSIBLE);
  if (best == NULL)
    return;

  length = jug_solution_get_length (outcome->solution);
  last = jug_solution_get_state (outcome->solution, length);
  g_assert_true (jug_puzzle_is_goal (puzzle, &last));
  if (method->search != NULL && strstr ("bfs bidirectional", method->id) != NULL)
    g_assert_cmpuint (length, ==, jug_reference_get_nearest (puzzle, reached)->distance);
  if (strstr ("auto dijkstra astar", method->id) != NULL)
    g_assert_true (outcome->optimal);
  if (outcome->optimal)
    g_assert_true (jug_integer_get_wide (jug_solution_get_cost (outcome->solution)) == best->cost);
}

static void
test_every_method (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (guint round = 0; round < 2100; round++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, round % 2 ? 3 : 4, round % 2 ? 8 : 3);
      guint added = 1 + round % 7;
      g_autoptr (JugExploration) found = NULL;
      g_autoptr (GArray) reached = NULL;

      drip = (added & 1) != 0;
      if (added & 2)
        puzzle.goal = (JugGoal){ GOAL_APART, puzzle.goal.amount / 2 };
      if (added & 4)
        puzzle.cost.kind = COST_FROM_A;

      reached = jug_reference_reach (&puzzle, G_MAXUINT);
      for (guint i = 0; jug_method_get (i) != NULL; i++)
        assert_solves (jug_method_get (i), &puzzle, reached);
      found = jug_explore (&puzzle, NULL, NULL);
      g_assert_cmpuint (found->states, ==, reached->len);
    }
}

/* Large enough for breadth-first search to look ahead, and for "auto" to change its method. */
static void
test_large (void)
{
  JugPuzzle puzzle = jug_test_parse ("120 122 124 to 119");
  g_autoptr (JugOutcome) outcome = NULL;

  drip = TRUE;
  outcome = jug_solve (&puzzle, NULL, NULL);
  g_assert_cmpstr (outcome->method->id, ==, "bfs");
  g_assert_cmpuint (jug_solution_get_length (outcome->solution), ==, 119);
}

static void
test_arithmetic_declines (void)
{
  JugPuzzle puzzle = jug_test_parse ("4 6 to 3");
  JugPuzzle nearest[JUG_MAX_NEAREST];
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
  g_autoptr (JugAmounts) amounts = NULL;
  g_auto (JugInteger) count;

  mpz_init (count);
  drip = TRUE;
  amounts = jug_amounts_new (scene, NULL);
  g_assert_cmpint (jug_amounts_judge (amounts, 3), ==, JUG_AMOUNT_POSSIBLE);
  g_assert_false (jug_puzzle_is_classic (&puzzle));
  g_assert_false (jug_decide (&puzzle).decided);
  g_assert_false (jug_count_states (&puzzle, count));
  g_assert_false (jug_bezout_applies (&puzzle, NULL));
  g_assert_cmpuint (jug_find_nearest (&puzzle, nearest, NULL), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gates/every-method-heeds-a-new-feature", test_every_method);
  g_test_add_func ("/gates/a-large-search-heeds-a-new-rule", test_large);
  g_test_add_func ("/gates/arithmetic-declines-a-new-rule", test_arithmetic_declines);
  return g_test_run ();
}
