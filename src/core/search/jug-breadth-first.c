#include "core/search/jug-methods.h"
#include "core/search/jug-search.h"
#include "core/search/jug-sweep.h"

static JugSearchEnd
finish (JugSearch *search, const JugSweep *sweep, guint64 row)
{
  /* The sweep works in strides, so it may have run a little past the goal's parent. */
  search->budget.expanded = row > 0 ? jug_link_get_parent (jug_sweep_get_link (sweep, row)) + 1 : 0;

  for (; row > 0; row = jug_link_get_parent (jug_sweep_get_link (sweep, row)))
    if (!jug_search_append_move (search, jug_link_get_move (jug_sweep_get_link (sweep, row))))
      return JUG_SEARCH_STOPPED;
  jug_search_reverse_path (search);
  return JUG_SEARCH_FOUND;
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
          guint64 waiting = row - jug_link_get_parent (jug_sweep_get_link (&sweep, row));

          search->frontier = MAX (search->frontier, waiting);
          if (jug_graph_is_goal (&search->graph, jug_sweep_get_key (&sweep, row)))
            return finish (search, &sweep, row);
        }
      if (jug_sweep_is_done (&sweep))
        return JUG_SEARCH_EXHAUSTED;
    }
  while (jug_sweep_advance (&sweep));
  return JUG_SEARCH_STOPPED;
}

JugOutcome *
jug_breadth_first_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  return jug_search_run (breadth_first, JUG_PROVES_SHORTEST, puzzle, options, error);
}
