#include "support/jug-test.h"

static void
test_random_walks_keep_a_true_ledger (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 30; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, JUG_MAX_JUGS, 50);
      g_autoptr (JugSolution) solution = NULL;
      JugState state = puzzle.start;
      JugMove moves[JUG_MAX_MOVES];
      JugMove walk[1100];
      guint length = 0;
      guint count;

      while (length < G_N_ELEMENTS (walk) && (count = jug_list_moves (&puzzle, &state, moves)) > 0)
        {
          walk[length] = moves[g_rand_int (rand) % count];
          state = jug_move_apply (&puzzle, &state, walk[length++]).after;
        }
      puzzle.goal = (JugGoal){ .kind = JUG_GOAL_STATE, .state = state };
      solution = jug_solution_new_from_moves (&puzzle, walk, length);
      jug_test_replay (solution);
    }
}

static void
test_starting_levels_are_terms (void)
{
  static const JugMove moves[] = { { JUG_OUTSIDE, 1 }, { 1, 0 } };
  JugPuzzle puzzle = jug_test_parse ("4 6 from 1 0 to 3");
  g_autoptr (JugSolution) solution = jug_solution_new_from_moves (&puzzle, moves, 2);
  JugLedger ledger;

  jug_solution_get_ledger (solution, 2, &ledger);
  g_assert_cmpint (ledger.jug[1].start[0], ==, 1);
  g_assert_cmpint (ledger.jug[1].capacity[1], ==, 1);
  g_assert_cmpint (ledger.jug[1].capacity[0], ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solution/random-walks-keep-a-true-ledger",
                   test_random_walks_keep_a_true_ledger);
  g_test_add_func ("/solution/starting-levels-are-terms", test_starting_levels_are_terms);
  return g_test_run ();
}
