#include "core/search/jug-search.h"
#include "core/search/jug-sweep.h"

#define LOOK_AHEAD_FROM 50000 /* states */

static guint64
get_parent (const JugSweep *sweep, guint64 row)
{
  return jug_link_get_parent (jug_sweep_get_link (sweep, row));
}

static guint
get_move (const JugSweep *sweep, guint64 row)
{
  return jug_link_get_move (jug_sweep_get_link (sweep, row));
}

/* Appends the moves from @row back to the start, and puts the path in order. */
static JugSearchEnd
finish (JugSearch *search, const JugSweep *sweep, guint64 row)
{

  for (; row > 0; row = get_parent (sweep, row))
    if (!jug_search_append_move (search, get_move (sweep, row)))
      return JUG_SEARCH_STOPPED;
  jug_search_reverse_path (search);
  return JUG_SEARCH_FOUND;
}

/* Whether the only way to the goal is a pour that leaves the target in a jug part full. */
static gboolean
can_look_ahead (const JugPuzzle *puzzle)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] == puzzle->goal.amount)
      return FALSE;
  return puzzle->goal.amount > 0
         && jug_puzzle_uses_only (puzzle, JUG_BASIC_RULES | JUG_FEATURE_GOAL (JUG_GOAL_ANY)
                                              | JUG_EVERY_COST);
}

/* Moves *@row on to the first state in which two jugs hold the target between them, or the target
 * and the capacity of one. */
JUG_UNROLLED void
skip_unpromising (guint n, const JugSweep *sweep, guint64 *row)
{
  const JugGraph *graph = sweep->graph;
  guint64 at = *row;

  for (; at < sweep->queue.tail; at++)
    {
      gboolean promising = FALSE;
      JugFlow flow;

      jug_flow_init (&flow, graph, n, graph->words, jug_sweep_get_key (sweep, at));
#pragma GCC unroll 8
      for (guint j = 1; j < n; j++)
#pragma GCC unroll 8
        for (guint i = 0; i < j; i++)
          {
            JugAmount extra = flow.supply[i] + flow.supply[j] - graph->puzzle.goal.amount;

            promising |= (extra == 0) | (extra == graph->puzzle.capacity[i])
                         | (extra == graph->puzzle.capacity[j]);
          }
      if (promising)
        break;
    }
  *row = at;
}

/* Returns the first move from @key to a goal, or JUG_NO_MOVE. */
static guint
find_last_move (const JugGraph *graph, const guint64 *key)
{
  JugEdge edges[JUG_MAX_MOVES];
  guint count = jug_graph_expand (graph, key, edges);

  for (guint i = 0; i < count; i++)
    if (jug_graph_is_goal (graph, edges[i].key))
      return edges[i].move;
  return JUG_NO_MOVE;
}

/* Past the size that anyone could follow, the search asks of each state as it is queued whether one
 * more move reaches the goal. It finds the same solution a layer sooner. */
static JugSearchEnd
look_ahead (JugSearch *search, JugSweep *sweep)
{
  guint64 row = sweep->queue.head;

  do
    {
      search->frontier = MAX (search->frontier, sweep->queue.tail - sweep->queue.head);
      for (;; row++)
        {
          guint move;

          JUG_UNROLL_FOR (&search->graph, skip_unpromising, sweep, &row)
          if (row == sweep->queue.tail)
            break;
          move = find_last_move (&search->graph, jug_sweep_get_key (sweep, row));
          if (move != JUG_NO_MOVE)
            return jug_search_append_move (search, move) ? finish (search, sweep, row)
                                                         : JUG_SEARCH_STOPPED;
        }
      if (jug_sweep_is_done (sweep))
        return JUG_SEARCH_EXHAUSTED;
    }
  while (jug_sweep_advance (sweep));
  return JUG_SEARCH_STOPPED;
}

static JugSearchEnd
breadth_first (JugSearch *search)
{
  JugSweep sweep;
  guint64 row = 0;

  if (!jug_sweep_init (&sweep, &search->graph, &search->budget, TRUE))
    return JUG_SEARCH_STOPPED;
  do
    {
      for (; row < sweep.queue.tail; row++)
        {
          const guint64 *key = jug_sweep_get_key (&sweep, row);

          search->frontier = MAX (search->frontier, row - get_parent (&sweep, row));
          if (jug_graph_is_goal (&search->graph, key))
            {
              /* The sweep works in strides, so it may have run a little past the goal's parent. */
              search->budget.expanded = row > 0 ? get_parent (&sweep, row) + 1 : 0;
              return finish (search, &sweep, row);
            }
        }
      if (jug_sweep_is_done (&sweep))
        return JUG_SEARCH_EXHAUSTED;
      if (row > LOOK_AHEAD_FROM && can_look_ahead (&search->graph.puzzle))
        return look_ahead (search, &sweep);
    }
  while (jug_sweep_advance (&sweep));
  return JUG_SEARCH_STOPPED;
}

const JugSearchKind jug_breadth_first_search = { breadth_first, JUG_PROVES_SHORTEST };
