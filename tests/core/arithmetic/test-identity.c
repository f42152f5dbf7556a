#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-identity.h"
#include "support/jug-test.h"

/* The ledger, asked for directly, is what playing move by move gives. */
static void
assert_plays (const JugIdentity *identity, const JugPuzzle *puzzle)
{
  g_autoptr (JugSolution) solution = jug_identity_play (identity, puzzle);
  JugLedger replayed;

  g_assert_cmpuint (jug_solution_get_length (solution), ==, identity->moves);
  jug_test_replay (solution);
  jug_ledger_init (&replayed, puzzle);
  for (guint64 n = 1; n <= identity->moves; n++)
    {
      JugStep step = jug_solution_get_step (solution, n);
      JugLedger direct;

      jug_ledger_apply (&replayed, &step);
      jug_solution_get_ledger (solution, n, &direct);
      g_assert_cmpmem (&direct, sizeof direct, &replayed, sizeof replayed);
    }
}

static void
test_any_identity_plays (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint played = 0; played < 10000;)
    {
      JugAmount capacity[JUG_MAX_JUGS];
      gint64 x[JUG_MAX_JUGS];
      guint n_jugs = g_rand_int_range (rand, 1, JUG_MAX_JUGS + 1);
      JugIdentity identity;
      JugPuzzle puzzle;
      gint64 sum = 0;

      for (guint j = 0; j < n_jugs; j++)
        {
          capacity[j] = g_rand_int_range (rand, 0, 10);
          x[j] = capacity[j] > 0 ? g_rand_int_range (rand, -8, 9) : 0;
          sum += x[j] * (gint64) capacity[j];
        }
      puzzle = jug_puzzle_make (n_jugs, capacity, MAX (sum, 0));
      puzzle.goal.kind = g_rand_boolean (rand) ? JUG_GOAL_ANY : JUG_GOAL_TOTAL;
      if (!jug_identity_applies (&puzzle))
        continue;
      g_assert_cmpint (jug_identity_init (&identity, &puzzle, x), ==, sum >= 0);
      if (sum >= 0)
        {
          assert_plays (&identity, &puzzle);
          played++;
        }
    }
}

static void
test_line_has_both_directions (void)
{
  static const JugIdentity expected[] = {
    { { -7, 5 }, 21, 1 },
    { { -2, 2 }, 6, 0 },
    { { 3, -1 }, 8, 0 },
    { { 8, -4 }, 23, 1 },
  };
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      JugIdentity point;

      g_assert_true (jug_identity_init_on_line (&point, &puzzle, (gint64) i - 1));
      g_assert_cmpmem (&point, sizeof point, &expected[i], sizeof point);
    }
}

static guint64
count_restarts (const JugIdentity *identity, const JugPuzzle *puzzle)
{
  g_autoptr (JugSolution) solution = jug_identity_play (identity, puzzle);
  guint64 restarts = 0;

  for (guint64 n = 1; n <= identity->moves; n++)
    {
      JugState state = jug_solution_get_state (solution, n);

      restarts += jug_state_get_total (&state) == 0;
    }
  return restarts;
}

static void
test_farther_points_add_laps (void)
{
  for (guint i = 0; i < 9 * 9 * 19 * 2; i++)
    {
      JugAmount capacity[] = { 1 + i % 9, 0, 1 + i / 9 % 9 };
      JugPuzzle puzzle = jug_puzzle_make (3, capacity, i / 81 % 19);
      JugIdentity shortest;

      puzzle.goal.kind = i < 9 * 9 * 19 ? JUG_GOAL_ANY : JUG_GOAL_TOTAL;
      if (!jug_identity_applies (&puzzle))
        continue;
      g_assert_true (jug_identity_init_on_line (&shortest, &puzzle, 0));
      for (gint64 offset = -3; offset <= 3; offset++)
        {
          JugIdentity point;
          guint64 restarts;

          g_assert_true (jug_identity_init_on_line (&point, &puzzle, offset));
          g_assert_cmpuint (point.moves, >=, shortest.moves);
          assert_plays (&point, &puzzle);

          /* The last lap's closing empty is left out if the target does not need it. */
          restarts = count_restarts (&point, &puzzle);
          g_assert_true (point.laps == restarts
                         || (point.laps == restarts + 1 && puzzle.goal.kind == JUG_GOAL_ANY
                             && (puzzle.goal.amount == 0 || puzzle.goal.amount == capacity[0]
                                 || puzzle.goal.amount == capacity[2])));
        }
    }
}

static void
test_refuses_what_is_too_long (void)
{
  JugPuzzle puzzle = jug_test_parse ("999999999999999999 1000000000000000000 to 7");
  JugIdentity point;

  for (gint64 offset = -2; offset <= 2; offset++)
    {
      g_autoptr (JugSolution) solution = NULL;

      g_assert_true (jug_identity_init_on_line (&point, &puzzle, offset));
      solution = jug_identity_play (&point, &puzzle);
      jug_test_replay_range (solution, point.moves - 9, 10);
    }
  g_assert_false (jug_identity_init_on_line (&point, &puzzle, 3));
  g_assert_false (jug_identity_init_on_line (&point, &puzzle, G_MININT64));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/identity/any-identity-plays", test_any_identity_plays);
  g_test_add_func ("/identity/line-has-both-directions", test_line_has_both_directions);
  g_test_add_func ("/identity/farther-points-add-laps", test_farther_points_add_laps);
  g_test_add_func ("/identity/refuses-what-is-too-long", test_refuses_what_is_too_long);
  return g_test_run ();
}
