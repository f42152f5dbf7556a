#include "core/solve/jug-nearest.h"

#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-space.h"

enum
{
  MOST_STATES = 1 << 20,
  POLL_STATES = 1 << 12,
};

/* The best goals offered so far: for an amount, one below and one above; for a state, the nearest
 * two by the sum of the differences in level. */
typedef struct
{
  const JugPuzzle *puzzle;
  JugGoal goal[JUG_MAX_NEAREST];
  JugAmount distance[JUG_MAX_NEAREST];
} Shortlist;

static JugAmount
difference (JugAmount a, JugAmount b)
{
  return MAX (a, b) - MIN (a, b);
}

static JugPuzzle
with_goal (const JugPuzzle *puzzle, const JugGoal *goal)
{
  JugPuzzle other = *puzzle;

  other.goal = *goal;
  return other;
}

/* Goals that are not @reached by a state in hand need a proof from arithmetic. */
static gboolean
is_worth_offering (const JugPuzzle *puzzle, const JugGoal *goal, gboolean reached)
{
  JugPuzzle other = with_goal (puzzle, goal);
  JugVerdict verdict;

  if (jug_puzzle_is_goal (&other, &other.start))
    return FALSE;
  if (reached)
    return TRUE;
  verdict = jug_decide (&other);
  return verdict.decided && verdict.reason == JUG_REASON_NONE;
}

static void
offer_amount (Shortlist *list, JugAmount amount, gboolean reached)
{
  const JugGoal *wanted = &list->puzzle->goal;
  JugAmount distance = difference (amount, wanted->amount);
  guint side = amount > wanted->amount;

  if (distance > 0 && distance < list->distance[side] && amount <= JUG_MAX_AMOUNT)
    {
      JugGoal goal = { .kind = wanted->kind, .amount = amount };

      if (is_worth_offering (list->puzzle, &goal, reached))
        {
          list->goal[side] = goal;
          list->distance[side] = distance;
        }
    }
}

static void
offer_state (Shortlist *list, const JugState *state, gboolean reached)
{
  const JugGoal *wanted = &list->puzzle->goal;
  JugGoal goal = { .kind = JUG_GOAL_STATE, .wild = wanted->wild };
  JugAmount distance = 0;
  guint rank;

  for (guint j = 0; j < list->puzzle->n_jugs; j++)
    if (!(wanted->wild >> j & 1))
      {
        goal.state.level[j] = state->level[j];
        distance += difference (state->level[j], wanted->state.level[j]);
      }
  if (distance == 0 || distance >= list->distance[1]
      || (distance == list->distance[0] && jug_state_equal (&goal.state, &list->goal[0].state))
      || !is_worth_offering (list->puzzle, &goal, reached))
    return;

  rank = distance >= list->distance[0];
  list->goal[1] = list->goal[0];
  list->distance[1] = list->distance[0];
  list->goal[rank] = goal;
  list->distance[rank] = distance;
}

static JugAmount
round_down (JugAmount amount, JugAmount most, JugAmount grain)
{
  return MIN (amount, most) / grain * grain;
}

/* Under the usual rules the solvable states are the multiples of the grain with a jug empty or
 * full. The nearest has every level rounded to the nearest multiple, but for one jug that may go to
 * an end; the runner-up differs from such a state by one grain in one jug. */
static void
offer_states_near (Shortlist *list, JugAmount grain)
{
  const JugPuzzle *puzzle = list->puzzle;
  JugState rounded = { 0 };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    rounded.level[j] =
        round_down (puzzle->goal.state.level[j] + grain / 2, puzzle->capacity[j], grain);
  for (guint variant = 0; variant <= 2 * puzzle->n_jugs; variant++)
    {
      JugState base = rounded;

      if (variant < 2 * puzzle->n_jugs)
        base.level[variant / 2] = variant % 2 * puzzle->capacity[variant / 2];
      offer_state (list, &base, FALSE);
      for (guint j = 0; j < 2 * puzzle->n_jugs; j++)
        {
          JugState state = base;

          state.level[j / 2] += j % 2 ? grain : -grain;
          if (state.level[j / 2] <= puzzle->capacity[j / 2])
            offer_state (list, &state, FALSE);
        }
    }
}

static void
offer_by_arithmetic (Shortlist *list)
{
  const JugPuzzle *puzzle = list->puzzle;
  JugAmount grain = jug_decide (puzzle).grain;
  JugAmount below;

  if (grain == 0)
    return;
  if (puzzle->goal.kind == JUG_GOAL_STATE)
    {
      offer_states_near (list, grain);
      return;
    }
  below = round_down (puzzle->goal.amount,
                      puzzle->goal.kind == JUG_GOAL_ANY ? jug_puzzle_get_largest (puzzle)
                                                        : jug_puzzle_get_total_capacity (puzzle),
                      grain);
  offer_amount (list, below - MIN (below, grain), FALSE);
  offer_amount (list, below, FALSE);
  offer_amount (list, below + grain, FALSE);
}

static void
offer_by_search (Shortlist *list, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = list->puzzle;
  g_autoptr (JugSpace) space = jug_space_new (puzzle, MOST_STATES, cancellable);

  for (guint32 i = 1; space != NULL && i < jug_space_get_size (space); i++)
    {
      JugState state = jug_space_get_state (space, i);

      if (i % POLL_STATES == 0 && g_cancellable_is_cancelled (cancellable))
        return;
      if (puzzle->goal.kind == JUG_GOAL_STATE)
        offer_state (list, &state, TRUE);
      else if (puzzle->goal.kind == JUG_GOAL_TOTAL)
        offer_amount (list, jug_state_get_total (&state), TRUE);
      else
        for (guint j = 0; j < puzzle->n_jugs; j++)
          offer_amount (list, state.level[j], TRUE);
    }
}

guint
jug_find_nearest (const JugPuzzle *puzzle, JugPuzzle nearest[JUG_MAX_NEAREST],
                  GCancellable *cancellable)
{
  Shortlist list = { .puzzle = puzzle, .distance = { G_MAXUINT64, G_MAXUINT64 } };
  guint count = 0;

  if (puzzle->goal.kind == JUG_GOAL_NONE)
    return 0;
  offer_by_arithmetic (&list);
  if (!jug_puzzle_has_usual_rules (puzzle))
    offer_by_search (&list, cancellable);

  for (guint i = 0; i < JUG_MAX_NEAREST && !g_cancellable_is_cancelled (cancellable); i++)
    if (list.distance[i] != G_MAXUINT64)
      nearest[count++] = with_goal (puzzle, &list.goal[i]);
  return count;
}
