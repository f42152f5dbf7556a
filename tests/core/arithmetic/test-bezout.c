/* The Bézout method against breadth-first search. Run with -m thorough for the larger ranges. */
#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-identity.h"
#include "core/arithmetic/jug-plan.h"
#include "core/search/jug-space.h"
#include "core/solve/jug-solve.h"
#include "jug-families.h"
#include "support/jug-test.h"

static guint64 n_checked;

static JugOutcome *
solve_by (const JugPuzzle *puzzle, const char *method)
{
  JugSolveOptions options = { .method = jug_method_find (method) };
  g_autoptr (GError) error = NULL;
  JugOutcome *outcome = jug_solve (puzzle, &options, &error);

  g_assert_no_error (error);
  return outcome;
}

/* The pictures take the outcome's identity for the solution, and with two jugs for the middle of
 * the line. */
static void
assert_identity (const JugOutcome *outcome)
{
  const JugPuzzle *puzzle = &outcome->puzzle;
  g_autoptr (JugSolution) played = NULL;
  JugIdentity identity;

  if (puzzle->n_jugs <= 2)
    {
      g_assert_true (jug_identity_init_on_line (&identity, puzzle, 0));
      g_assert_cmpmem (identity.x, sizeof identity.x, outcome->identity, sizeof identity.x);
    }
  g_assert_true (jug_identity_init (&identity, puzzle, outcome->identity));
  played = jug_identity_play (&identity, puzzle);
  g_assert_cmpint (jug_solution_compare (played, outcome->solution), ==, 0);
  for (guint64 n = 1; n <= identity.moves; n++)
    {
      JugState expected = jug_solution_get_state (outcome->solution, n);
      JugState state = jug_solution_get_state (played, n);

      g_assert_true (jug_state_equal (&state, &expected));
    }
}

/* @fewest is −1 for a goal that cannot be reached. */
static void
assert_fewest (const JugPuzzle *puzzle, gint64 fewest)
{
  g_autoptr (JugOutcome) outcome = solve_by (puzzle, "bezout");
  gint64 length = outcome->solution ? (gint64) jug_solution_get_length (outcome->solution) : -1;

  n_checked++;
  if (length != fewest)
    g_test_message ("%s", jug_notation_print (puzzle));
  g_assert_cmpint (length, ==, fewest);
  if (fewest < 0)
    return;
  g_assert_true (outcome->optimal);
  g_assert_cmpint (outcome->has_identity, ==, puzzle->goal.kind != JUG_GOAL_STATE);
  jug_test_replay (outcome->solution);
  if (outcome->has_identity)
    assert_identity (outcome);
}

/* One breadth-first pass gives the fewest moves for every target. */
static void
assert_every_target (guint n_jugs, const JugAmount *capacity)
{
  JugPuzzle puzzle = jug_puzzle_make (n_jugs, capacity, 0);
  g_autoptr (JugSpace) space = jug_space_new (&puzzle, G_MAXINT32, NULL);
  JugAmount largest = jug_puzzle_get_largest (&puzzle);
  g_autofree gint64 *beyond = g_new0 (gint64, largest + 1); /* the fewest moves, plus 1 */

  g_assert_true (jug_space_is_complete (space));
  for (guint32 index = 0, layer = 0; index < jug_space_get_size (space); index++)
    {
      JugState state = jug_space_get_state (space, index);

      layer += index == jug_space_get_layer_start (space, layer + 1);
      for (guint j = 0; j < n_jugs; j++)
        if (beyond[state.level[j]] == 0)
          beyond[state.level[j]] = layer + 1;
    }
  for (; puzzle.goal.amount <= largest; puzzle.goal.amount++)
    assert_fewest (&puzzle, beyond[puzzle.goal.amount] - 1);
}

static void
assert_every_set (guint n_jugs, JugAmount most)
{
  JugAmount capacity[JUG_MAX_JUGS] = { 0 };

  for (;;)
    {
      guint j = 0;

      assert_every_target (n_jugs, capacity);
      while (j < n_jugs && capacity[j] == most)
        j++;
      if (j == n_jugs)
        return;
      for (capacity[j]++; j > 0; j--)
        capacity[j - 1] = capacity[j];
    }
}

static void
test_every_small_set (void)
{
  static const JugAmount most[][5] = { { 3, 30, 14, 8, 5 }, { 3, 100, 40, 18, 10 } };

  n_checked = 0;
  for (guint n_jugs = 1; n_jugs <= 5; n_jugs++)
    assert_every_set (n_jugs, most[g_test_thorough ()][n_jugs - 1]);
  g_test_message ("%" G_GUINT64_FORMAT " targets", n_checked);
}

static void
test_random_sets (void)
{
  static const gint32 most[JUG_MAX_JUGS + 1] = { [3] = 120, 28, 13, 8, 5, 4 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  n_checked = 0;
  for (guint i = 0; i < (g_test_thorough () ? 1200 : 60); i++)
    {
      JugAmount capacity[JUG_MAX_JUGS];
      guint n_jugs = 3 + i % 6;

      for (guint j = 0; j < n_jugs; j++)
        capacity[j] = g_rand_int_range (rand, 0, most[n_jugs] + 1);
      capacity[i / 6 % n_jugs] *= 1 + i / 6 % 5;
      assert_every_target (n_jugs, capacity);
    }
  g_test_message ("%" G_GUINT64_FORMAT " targets", n_checked);
}

static void
test_two_jugs_any_goal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint taken = 0;

  for (guint i = 0; i < (g_test_thorough () ? 2000000 : 60000); i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, i % 2 == 0 ? 5 : 30);
      g_autoptr (JugOutcome) searched = NULL;
      guint jugs[JUG_MAX_JUGS];

      if (!jug_puzzle_is_classic (&puzzle) || !jug_puzzle_counts_moves (&puzzle)
          || !(jug_list_usable (&puzzle, jugs) <= 2 || jug_identity_suits (&puzzle)))
        continue;
      searched = solve_by (&puzzle, "bfs");
      assert_fewest (&puzzle, searched->solution != NULL
                                  ? (gint64) jug_solution_get_length (searched->solution)
                                  : -1);
      taken++;
    }
  g_assert_cmpuint (taken, >, 10000);
  g_test_message ("%u puzzles", taken);
}

static void
test_huge_solutions_are_legal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 1000; i++)
    {
      JugPuzzle puzzle = jug_family_make (rand, i % JUG_N_FAMILIES, 2 + i / 7 % 7, 18);
      g_autoptr (JugOutcome) outcome = NULL;
      JugState last;
      guint64 length;

      if (puzzle.n_jugs == 2)
        puzzle.goal = (JugGoal){ i % 3, puzzle.goal.amount, { { 0, puzzle.capacity[1] } }, 0 };
      if (puzzle.goal.kind == JUG_GOAL_STATE)
        puzzle.goal.state.level[0] = puzzle.goal.amount % puzzle.capacity[0];
      outcome = solve_by (&puzzle, "auto");
      g_assert_true (outcome->optimal);
      length = jug_solution_get_length (outcome->solution);
      last = jug_solution_get_state (outcome->solution, length);
      g_assert_true (jug_puzzle_is_goal (&puzzle, &last));
      for (guint part = 0; part <= 4; part++)
        jug_test_replay_range (outcome->solution,
                               1 + (JugWide) (length - MIN (length, 8)) * part / 4,
                               MIN (length, 8));
    }
}

static void
test_declines_with_a_reason (void)
{
  static const char *const cases[][2] = {
    { "3 5 7 to 4 no-drain", "drain" },
    { "12 8 5 from 12 0 0 to 6 no-tap no-drain", "tap" },
    { "3 5", "goal" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_false (jug_bezout_applies (&puzzle, &error));
      g_assert_error (error, JUG_ERROR, JUG_ERROR_DECLINED);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bezout/every-small-set", test_every_small_set);
  g_test_add_func ("/bezout/random-sets", test_random_sets);
  g_test_add_func ("/bezout/two-jugs-any-goal", test_two_jugs_any_goal);
  g_test_add_func ("/bezout/huge-solutions-are-legal", test_huge_solutions_are_legal);
  g_test_add_func ("/bezout/declines-with-a-reason", test_declines_with_a_reason);
  return g_test_run ();
}
