/* Breadth-first order for two jugs with a tap and a drain, with no set of the states seen. */
#pragma once

#include "core/search/jug-graph.h"
#include "core/search/jug-queue.h"

/* More than the states within two moves of the start, and than lie between a state and its parent.
 */
#define JUG_CHAIN_LOOK_BACK 64

/* For a graph of the basic rules and one-word keys. */
static inline gboolean
jug_chain_applies (const JugGraph *graph)
{
  return graph->puzzle.n_jugs == 2 && graph->puzzle.tap && graph->puzzle.drain;
}

/* Expands up to @count rows of a queue that still holds JUG_CHAIN_LOOK_BACK rows before its head.
 */
void jug_chain_expand (const JugGraph *graph, JugQueue *queue, guint count);
