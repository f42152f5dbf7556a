#include "core/solve/jug-nearest.h"

#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-two-jugs.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-space.h"

enum
{
  MOST_STATES = 1 << 20,
  POLL_STATES = 1 << 12,
  PROOF_MOVES = 100000000, /* tried in the search for each goal that arithmetic suggests */
  PROOF_MEMORY = 256 << 20,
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

/* A state with the wrong remainders keeps its place on the list, as the next nearest is not known.
 */
static gboolean
is_worth_offering (const JugPuzzle *puzzle, const JugGoal *goal)
{
  JugPuzzle other = with_goal (puzzle, goal);
  JugReason reason = jug_decide (&other).reason;

  return !jug_puzzle_is_goal (&other, &other.start)
         && (reason == JUG_REASON_NONE
             || (reason == JUG_REASON_REMAINDER && goal->kind == JUG_GOAL_STATE));
}

static void
offer_amount (Shortlist *list, JugAmount amount)
{
  const JugGoal *wanted = &list->puzzle->goal;
  JugAmount distance = difference (amount, wanted->amount);
  guint side = amount > wanted->amount;

  if (distance > 0 && distance < list->distance[side] && amount <= JUG_MAX_AMOUNT)
    {
      JugGoal goal = { .kind = wanted->kind, .amount = amount };

      if (is_worth_offering (list->puzzle, &goal))
        {
          list->goal[side] = goal;
          list->distance[side] = distance;
        }
    }
}

static void
offer_state (Shortlist *list, const JugState *state)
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
      || !is_worth_offering (list->puzzle, &goal))
    return;

  rank = distance >= list->distance[0];
  list->goal[1] = list->goal[0];
  list->distance[1] = list->distance[0];
  list->goal[rank] = goal;
  list->distance[rank] = distance;
}

static JugAmount
round_down (JugAmount amount, JugAmount most, JugAmount divisor)
{
  return MIN (amount, most) / divisor * divisor;
}

/* In a classic puzzle the solvable states are the multiples of the divisor with a jug empty or
 * full. The nearest has every level rounded to the nearest multiple, but for one jug that may go to
 * an end; the runner-up differs from such a state by one divisor in one jug. */
static void
offer_states_near (Shortlist *list, JugAmount divisor)
{
  const JugPuzzle *puzzle = list->puzzle;
  JugState rounded = { 0 };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    rounded.level[j] =
        round_down (puzzle->goal.state.level[j] + divisor / 2, puzzle->capacity[j], divisor);
  for (guint variant = 0; variant <= 2 * puzzle->n_jugs; variant++)
    {
      JugState base = rounded;

      if (variant < 2 * puzzle->n_jugs)
        base.level[variant / 2] = variant % 2 * puzzle->capacity[variant / 2];
      offer_state (list, &base);
      for (guint j = 0; j < 2 * puzzle->n_jugs; j++)
        {
          JugState state = base;

          state.level[j / 2] += j % 2 ? divisor : -divisor;
          if (state.level[j / 2] <= puzzle->capacity[j / 2])
            offer_state (list, &state);
        }
    }
}

/* With a tap and a drain, the amounts in reach are those with the remainder of some of the starting
 * water. Each jug may hold one of the nearest already. */
static void
offer_by_remainders (Shortlist *list)
{
  const JugPuzzle *puzzle = list->puzzle;
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugAmount near = round_down (puzzle->goal.amount, jug_puzzle_get_room (puzzle), gcd);

  for (guint set = 0; set < 1U << puzzle->n_jugs; set++)
    {
      JugAmount water = 0;

      for (guint j = 0; j < puzzle->n_jugs; j++)
        water += (set >> j & 1) * puzzle->start.level[j];
      for (guint step = 0; step <= puzzle->n_jugs + 1; step++)
        {
          offer_amount (list, near + water % gcd + step * gcd);
          if (step * gcd <= near)
            offer_amount (list, near + water % gcd - step * gcd);
        }
    }
}

static gboolean
goes_by_remainders (const JugPuzzle *puzzle)
{
  return puzzle->tap && puzzle->drain && puzzle->goal.kind != JUG_GOAL_STATE;
}

/* The nearest goals that arithmetic does not rule out. */
static void
offer_by_arithmetic (Shortlist *list)
{
  const JugPuzzle *puzzle = list->puzzle;
  JugAmount divisor = jug_decide (puzzle).divisor;
  JugAmount most = jug_puzzle_get_room (puzzle);
  JugAmount below;

  if (divisor == 0)
    return;
  if (puzzle->goal.kind == JUG_GOAL_STATE)
    {
      offer_states_near (list, divisor);
      return;
    }
  if (goes_by_remainders (puzzle))
    {
      offer_by_remainders (list);
      return;
    }
  if (!puzzle->tap)
    most = MIN (most, jug_state_get_total (&puzzle->start));
  below = round_down (puzzle->goal.amount, most, divisor);
  offer_amount (list, below - MIN (below, divisor));
  offer_amount (list, below);
  offer_amount (list, below + divisor);
}

/* Offers every state in reach. Returns FALSE if they are too many. */
static gboolean
offer_by_search (Shortlist *list, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = list->puzzle;
  g_autoptr (JugSpace) space = jug_space_new (puzzle, MOST_STATES, cancellable);

  if (space == NULL || !jug_space_is_complete (space))
    return FALSE;
  for (guint32 i = 1; i < jug_space_get_size (space); i++)
    {
      JugState state = jug_space_get_state (space, i);

      if (i % POLL_STATES == 0 && g_cancellable_is_cancelled (cancellable))
        return FALSE;
      if (puzzle->goal.kind == JUG_GOAL_STATE)
        offer_state (list, &state);
      else if (puzzle->goal.kind == JUG_GOAL_TOTAL)
        offer_amount (list, jug_state_get_total (&state));
      else
        for (guint j = 0; j < puzzle->n_jugs; j++)
          offer_amount (list, state.level[j]);
    }
  return TRUE;
}

static gboolean
is_proved_solvable (JugPuzzle puzzle, GCancellable *cancellable)
{
  JugVerdict verdict = jug_decide (&puzzle);
  JugSolveOptions options = { .method =
                                  jug_method_find (jug_two_jugs_apply (&puzzle) ? "bezout" : "bfs"),
                              .memory = PROOF_MEMORY,
                              .work = PROOF_MOVES / (puzzle.n_jugs * (puzzle.n_jugs + 1)),
                              .cancellable = cancellable };
  g_autoptr (JugOutcome) outcome = NULL;

  if (verdict.decided)
    return verdict.reason == JUG_REASON_NONE;
  outcome = jug_solve (&puzzle, &options, NULL);
  return outcome != NULL && outcome->kind == JUG_OUTCOME_SOLVED;
}

static guint
find_payable (const JugPuzzle *puzzle, JugPuzzle *nearest)
{
  g_autoptr (JugCoins) coins = jug_coins_new (puzzle);
  JugAmount amount[2];
  guint count = 0;

  if (coins == NULL || !jug_coins_find_neighbours (coins, puzzle->goal.amount, amount, amount + 1))
    return 0;
  for (guint i = 0; i < 2; i++)
    if (amount[i] > 0 && amount[i] != puzzle->goal.amount && amount[i] <= JUG_MAX_AMOUNT)
      nearest[count++] = with_goal (puzzle, &(JugGoal){ JUG_GOAL_ANY, amount[i] });
  return count;
}

guint
jug_find_nearest (const JugPuzzle *puzzle, JugPuzzle nearest[JUG_MAX_NEAREST],
                  GCancellable *cancellable)
{
  Shortlist list = { .puzzle = puzzle, .distance = { G_MAXUINT64, G_MAXUINT64 } };
  JugPuzzle together = with_goal (puzzle, &(JugGoal){ JUG_GOAL_TOTAL, puzzle->goal.amount });
  gboolean seen_all;
  guint count = 0;

  if (jug_coins_applies (puzzle))
    return find_payable (puzzle, nearest);
  if (puzzle->goal.kind == JUG_GOAL_NONE
      || !jug_puzzle_uses_only (puzzle, JUG_BASIC_RULES | JUG_BASIC_GOALS | JUG_EVERY_COST))
    return 0;
  seen_all = !jug_puzzle_is_classic (puzzle) && !goes_by_remainders (puzzle)
             && offer_by_search (&list, cancellable);
  if (!seen_all)
    offer_by_arithmetic (&list);

  for (guint i = 0; i < JUG_MAX_NEAREST; i++)
    if (list.distance[i] != G_MAXUINT64
        && (seen_all || is_proved_solvable (with_goal (puzzle, &list.goal[i]), cancellable)))
      nearest[count++] = with_goal (puzzle, &list.goal[i]);
    else if (puzzle->goal.kind == JUG_GOAL_STATE)
      break; /* the runner-up is not known to be second */

  /* Such a target has nothing above it, so there is room. */
  if (puzzle->goal.kind == JUG_GOAL_ANY && puzzle->goal.amount > jug_puzzle_get_largest (puzzle)
      && is_worth_offering (puzzle, &together.goal) && is_proved_solvable (together, cancellable))
    nearest[count++] = together;
  return g_cancellable_is_cancelled (cancellable) ? 0 : count;
}
