#include "core/search/jug-methods.h"
#include "core/search/jug-search.h"
#include "core/search/jug-sweep.h"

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

/* Records the rows from *@taken up to @end as taken. */
static void
record_taken (JugTrace *trace, const JugSweep *sweep, guint64 *taken, guint64 end)
{
  for (; *taken < end; ++*taken)
    jug_trace_take (trace, jug_sweep_get_key (sweep, *taken));
}

static JugSearchEnd
finish (JugSearch *search, const JugSweep *sweep, guint64 row)
{
  /* The sweep works in strides, so it may have run a little past the goal's parent. */
  search->budget.expanded = row > 0 ? get_parent (sweep, row) + 1 : 0;
  if (search->trace != NULL)
    jug_trace_set_found (search->trace, jug_sweep_get_key (sweep, row));

  for (; row > 0; row = get_parent (sweep, row))
    if (!jug_search_append_move (search, get_move (sweep, row)))
      return JUG_SEARCH_STOPPED;
  jug_search_reverse_path (search);
  return JUG_SEARCH_FOUND;
}

static JugSearchEnd
breadth_first (JugSearch *search)
{
  JugTrace *trace = search->trace;
  JugSweep sweep;
  guint64 taken = 0;
  guint64 row = 0;

  if (!jug_sweep_init (&sweep, &search->graph, &search->budget, TRUE))
    return JUG_SEARCH_STOPPED;
  do
    {
      for (; row < sweep.queue.tail; row++)
        {
          const guint64 *key = jug_sweep_get_key (&sweep, row);

          search->frontier = MAX (search->frontier, row - get_parent (&sweep, row));
          if (trace != NULL && row > 0)
            {
              record_taken (trace, &sweep, &taken, get_parent (&sweep, row) + 1);
              jug_trace_add (trace, key, get_move (&sweep, row));
            }
          if (jug_graph_is_goal (&search->graph, key))
            return finish (search, &sweep, row);
        }
      if (trace != NULL)
        record_taken (trace, &sweep, &taken, sweep.queue.head);
      if (jug_sweep_is_done (&sweep))
        return JUG_SEARCH_EXHAUSTED;
    }
  while (jug_sweep_advance (&sweep));
  return JUG_SEARCH_STOPPED;
}

JugOutcome *
jug_breadth_first_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  return jug_search_run (breadth_first, JUG_TRACE_QUEUE, JUG_PROVES_SHORTEST, puzzle, options,
                         error);
}
