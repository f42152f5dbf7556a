#include "jug-wander.h"

JugSolution *
jug_test_wander (const JugPuzzle *puzzle, GRand *rand, guint most)
{
  g_autofree JugMove *made = g_new (JugMove, most);
  guint length = g_rand_int_range (rand, 0, (int) most + 1);
  JugState state = puzzle->start;
  guint n = 0;

  for (; n < length; n++)
    {
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (puzzle, &state, moves);

      if (count == 0)
        break;
      made[n] = moves[g_rand_int_range (rand, 0, (int) count)];
      state = jug_move_apply (puzzle, &state, made[n]).after;
    }
  return jug_solution_new_from_moves (puzzle, made, n);
}
