#include "core/search/jug-backward.h"

typedef struct
{
  gint64 low;
  gint64 high;
} Interval;

/* The states whose levels and total are all in range. */
typedef struct
{
  Interval level[JUG_MAX_JUGS];
  Interval total;
} Box;

gboolean
jug_backward_applies (const JugPuzzle *puzzle)
{
  return jug_puzzle_uses_only (puzzle, JUG_BASIC_RULES | JUG_BASIC_GOALS | JUG_EVERY_COST);
}

static Interval
get_totals (const JugPuzzle *puzzle)
{
  gint64 start = (gint64) jug_state_get_total (&puzzle->start);

  return (Interval){ puzzle->drain ? 0 : start,
                     puzzle->tap ? (gint64) jug_puzzle_get_total_capacity (puzzle) : start };
}

void
jug_graph_list_arrivals (const JugGraph *graph, const guint64 *key,
                         JugAmountRun amounts[JUG_MAX_MOVES])
{
  const JugPuzzle *puzzle = &graph->puzzle;
  Interval totals = get_totals (puzzle);
  JugAmount total = jug_graph_get_total (graph, key);
  guint at_end = 0;
  JugFlow flow;

  jug_flow_init (&flow, graph, puzzle->n_jugs, graph->words, key);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    at_end |= (guint) (flow.supply[j] == 0 || flow.room[j] == 0) << j;

  for (guint i = 0; i < graph->n_moves; i++)
    {
      JugMove move = graph->moves[i];
      JugAmount most = jug_flow_get_amount (&flow, (JugMove){ move.to, move.from });

      /* With no other jug at an end, one of these two was: all the water goes back. */
      JugAmount least = at_end & ~(1U << move.from | 1U << move.to) ? 1 : MAX (most, 1);

      if (move.from == JUG_OUTSIDE)
        most = MIN (most, total - totals.low);
      if (move.to == JUG_OUTSIDE)
        most = MIN (most, totals.high - total);

      /* A move goes on until it can shift no more. */
      if (jug_flow_get_amount (&flow, move) > 0 || !jug_move_set_has (&graph->allowed, i))
        most = 0;
      amounts[i] = (JugAmountRun){ least, most >= least ? most - least + 1 : 0 };
    }
}

static void
narrow (Interval *range, JugAmount value)
{
  *range = (Interval){ MAX (range->low, (gint64) value), MIN (range->high, (gint64) value) };
}

/* The levels of @jug that, after the earlier jugs' in @state, leave the later ones some choice. */
static Interval
get_choices (const Box *box, guint n, const JugState *state, guint jug)
{
  Interval left = box->total;

  for (guint j = 0; j < n; j++)
    if (j != jug)
      {
        left.low -= j < jug ? (gint64) state->level[j] : box->level[j].high;
        left.high -= j < jug ? (gint64) state->level[j] : box->level[j].low;
      }
  return (Interval){ MAX (left.low, box->level[jug].low), MIN (left.high, box->level[jug].high) };
}

static gboolean
foreach_in_box (const JugGraph *graph, const Box *box, JugGoalFunc function, gpointer data)
{
  guint n = graph->puzzle.n_jugs;
  JugAmount last[JUG_MAX_JUGS] = { 0 };
  JugState state = { 0 };
  guint set = 0;

  for (guint j = 0; j < n; j++)
    if (box->level[j].low > box->level[j].high)
      return TRUE;
  for (;;)
    {
      guint64 key[JUG_MAX_JUGS];

      for (; set < n; set++)
        {
          Interval choices = get_choices (box, n, &state, set);

          /* Only the first jug can be without a choice, and then the box is empty. */
          if (choices.low > choices.high)
            return TRUE;
          state.level[set] = choices.low;
          last[set] = choices.high;
        }
      jug_graph_pack (graph, &state, key);
      if (!function (key, data))
        return FALSE;

      while (set > 0 && state.level[set - 1] == last[set - 1])
        set--;
      if (set == 0)
        return TRUE;
      state.level[set - 1]++;
    }
}

static gboolean
foreach_on_faces (const JugGraph *graph, Box box, JugGoalFunc function, gpointer data)
{
  for (guint j = 0; j < graph->puzzle.n_jugs; j++)
    {
      JugAmount capacity = graph->puzzle.capacity[j];
      Box empty = box;
      Box full = box;

      narrow (&empty.level[j], 0);
      narrow (&full.level[j], capacity);
      if (!foreach_in_box (graph, &empty, function, data)
          || !foreach_in_box (graph, &full, function, data))
        return FALSE;
      box.level[j] =
          (Interval){ MAX (box.level[j].low, 1), MIN (box.level[j].high, (gint64) capacity - 1) };
    }
  return TRUE;
}

gboolean
jug_graph_foreach_goal (const JugGraph *graph, JugGoalFunc function, gpointer data)
{
  const JugPuzzle *puzzle = &graph->puzzle;
  const JugGoal *goal = &puzzle->goal;
  Box box = { .total = get_totals (puzzle) };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      box.level[j] = (Interval){ 0, (gint64) puzzle->capacity[j] };
      if (goal->kind == JUG_GOAL_STATE && !(goal->wild >> j & 1))
        narrow (&box.level[j], goal->state.level[j]);
    }
  if (goal->kind == JUG_GOAL_TOTAL)
    narrow (&box.total, goal->amount);
  if (goal->kind != JUG_GOAL_ANY)
    return goal->kind == JUG_GOAL_NONE || box.total.low > box.total.high
           || foreach_on_faces (graph, box, function, data);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      Box holding = box;

      narrow (&holding.level[j], goal->amount);
      if (!foreach_on_faces (graph, holding, function, data))
        return FALSE;
    }
  return TRUE;
}
