#include "core/play/jug-claim.h"

#include "core/arithmetic/jug-verdict.h"

static JugFlaw
judge_goal (gboolean as_claimed)
{
  return (JugFlaw){ as_claimed ? JUG_FLAW_NONE : JUG_FLAW_GOAL };
}

static JugFlaw
check_scoop (const JugPuzzle *puzzle, JugAmount scoop)
{
  gboolean missed = puzzle->goal.kind != JUG_GOAL_STATE && puzzle->goal.amount % scoop != 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      if (puzzle->capacity[j] % scoop != 0)
        return (JugFlaw){ JUG_FLAW_CAPACITY, j };
      if (puzzle->start.level[j] % scoop != 0)
        return (JugFlaw){ JUG_FLAW_START, j };
      missed |= puzzle->goal.kind == JUG_GOAL_STATE && puzzle->goal.state.level[j] % scoop != 0;
    }
  return judge_goal (missed);
}

static gboolean
is_off_the_edge (const JugPuzzle *puzzle)
{
  JugPuzzle named = jug_name_first_holders (puzzle);
  const JugGoal *goal = &named.goal;
  gboolean off = !jug_puzzle_is_goal (puzzle, &puzzle->start);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    off &= puzzle->capacity[j] == 0
           || (goal->state.level[j] > 0 && goal->state.level[j] != puzzle->capacity[j]);
  return off && goal->kind == JUG_GOAL_STATE;
}

static guint
hash_state (gconstpointer state)
{
  guint hash = 0;

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    hash = 1000003 * hash + g_int64_hash (&((const JugState *) state)->level[j]);
  return hash;
}

static JugFlaw
check_closed (const JugPuzzle *puzzle, const GArray *seen)
{
  g_autoptr (GHashTable) known = g_hash_table_new (hash_state, (GEqualFunc) jug_state_equal);
  const JugState *states = (const JugState *) seen->data;

  for (guint i = 0; i < seen->len; i++)
    {
      if (jug_puzzle_is_goal (puzzle, &states[i]))
        return judge_goal (FALSE);
      g_hash_table_add (known, (gpointer) &states[i]);
    }
  for (guint i = seen->len; i-- > 0;)
    {
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (puzzle, &states[i], moves);

      for (guint m = 0; m < count; m++)
        {
          JugStep step = jug_move_apply (puzzle, &states[i], moves[m]);

          if (!g_hash_table_contains (known, &step.after))
            return (JugFlaw){ JUG_FLAW_UNTRIED, .step = step };
        }
    }
  return judge_goal (TRUE);
}

JugFlaw
jug_claim_check (const JugPuzzle *puzzle, JugClaim claim, const GArray *seen)
{
  switch (claim.kind)
    {
    case JUG_CLAIM_SCOOP:
      return check_scoop (puzzle, MAX (claim.scoop, 1));
    case JUG_CLAIM_TOO_BIG:
      return judge_goal (!jug_goal_fits (puzzle));
    case JUG_CLAIM_EDGE:
      return judge_goal (is_off_the_edge (puzzle));
    default:
      return check_closed (puzzle, seen);
    }
}
