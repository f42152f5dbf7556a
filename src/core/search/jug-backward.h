/* The state graph in reverse. Moves cannot be undone, so a state has its own, often long, list of
 * states before it. Only states that a move could have led to are listed: those with a jug empty or
 * full, and a total that the rules allow. */
#pragma once

#include "core/search/jug-graph.h"

/* Whether the calls below take the graph of @puzzle. */
gboolean jug_backward_applies (const JugPuzzle *puzzle);

/* Consecutive amounts, from @least on. */
typedef struct
{
  JugAmount least;
  JugAmount count;
} JugAmountRun;

/* For each of the graph's moves, the amounts it can have shifted on its way to @key. */
void jug_graph_list_arrivals (const JugGraph *graph, const guint64 *key,
                              JugAmountRun amounts[JUG_MAX_MOVES]);

typedef gboolean (*JugGoalFunc) (const guint64 *key, gpointer data);

/* Calls @function on every goal state, on some more than once, until it returns FALSE. Returns
 * whether it never did. Constant time a call. */
gboolean jug_graph_foreach_goal (const JugGraph *graph, JugGoalFunc function, gpointer data);
