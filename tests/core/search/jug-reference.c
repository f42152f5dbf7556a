#include "jug-reference.h"

#include "support/jug-test.h"

static gboolean
is_better (JugWide cost, guint moves, const JugReached *than)
{
  return cost < than->cost || (cost == than->cost && moves < than->moves);
}

/* One round of Bellman and Ford's method. The first also finds the states, breadth first. */
static gboolean
relax_all (const JugPuzzle *puzzle, GArray *reached, GHashTable *numbers, guint most)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < reached->len; i++)
    {
      JugReached from = g_array_index (reached, JugReached, i);
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (puzzle, &from.state, moves);

      for (guint m = 0; m < count; m++)
        {
          JugStep step = jug_move_apply (puzzle, &from.state, moves[m]);
          JugReached to = { step.after, from.distance + 1,
                            from.cost + jug_move_get_cost (puzzle, step.move, step.amount),
                            from.moves + 1 };
          g_autoptr (GBytes) key = g_bytes_new (&to.state, sizeof to.state);
          guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, key));

          if (reached->len == most)
            return FALSE;
          if (number == 0)
            {
              g_array_append_val (reached, to);
              g_hash_table_insert (numbers, g_steal_pointer (&key),
                                   GUINT_TO_POINTER (reached->len));
            }
          else if (is_better (to.cost, to.moves, &g_array_index (reached, JugReached, number - 1)))
            {
              g_array_index (reached, JugReached, number - 1).cost = to.cost;
              g_array_index (reached, JugReached, number - 1).moves = to.moves;
              changed = TRUE;
            }
        }
    }
  return changed;
}

GArray *
jug_reference_reach (const JugPuzzle *puzzle, guint most)
{
  g_autoptr (GHashTable) numbers =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  GArray *reached = g_array_new (FALSE, FALSE, sizeof (JugReached));
  JugReached start = { puzzle->start };

  g_array_append_val (reached, start);
  g_hash_table_insert (numbers, g_bytes_new (&start.state, sizeof start.state),
                       GUINT_TO_POINTER (1));
  while (relax_all (puzzle, reached, numbers, most))
    continue;
  return reached;
}

const JugReached *
jug_reference_get_nearest (const JugPuzzle *puzzle, const GArray *reached)
{
  for (guint i = 0; i < reached->len; i++)
    if (jug_puzzle_is_goal (puzzle, &g_array_index (reached, JugReached, i).state))
      return &g_array_index (reached, JugReached, i);
  return NULL;
}

const JugReached *
jug_reference_get_cheapest (const JugPuzzle *puzzle, const GArray *reached)
{
  const JugReached *best = NULL;

  for (guint i = 0; i < reached->len; i++)
    {
      const JugReached *at = &g_array_index (reached, JugReached, i);

      if (jug_puzzle_is_goal (puzzle, &at->state)
          && (best == NULL || is_better (at->cost, at->moves, best)))
        best = at;
    }
  return best;
}

JugPuzzle
jug_reference_random_puzzle (GRand *rand)
{
  static const guint shapes[][2] = {
    { 2, 40 }, { 3, 13 }, { 3, 13 }, { 4, 6 }, { 5, 3 }, { 8, 1 }
  };
  const guint *shape = shapes[g_rand_int_range (rand, 0, G_N_ELEMENTS (shapes))];
  JugPuzzle puzzle = jug_test_random_puzzle (rand, shape[0], shape[1]);
  JugAmount divisor = g_rand_int_range (rand, 0, 4) > 0 ? 1 : JUG_MAX_AMOUNT / 100;

  puzzle.goal.amount *= divisor;
  for (guint j = 0; j < puzzle.n_jugs; j++)
    {
      puzzle.capacity[j] *= divisor;
      puzzle.start.level[j] *= divisor;
      puzzle.goal.state.level[j] *= divisor;
    }
  return puzzle;
}
