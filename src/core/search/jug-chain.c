/* The four corners, where both jugs are empty or full, are within two moves of the start. Any other
 * state that a move reaches has one jug empty or full, and just two moves that need not end in a
 * corner: filling or emptying that jug, and one pour. Each can be undone, so these states form
 * chains, and from each the only way on is the kind of move that did not lead to it.
 *
 * Where that leads was seen already only if it is a corner, or if the search is coming along the
 * chain from the other end. Then it lies after this state's parent in the queue, or else it would
 * be the parent. That is a few rows to look through. */
#include "core/search/jug-chain.h"

enum
{
  FIRST_EMPTY = 2, /* of the graph's moves */
  FIRST_POUR = 4,
};

static inline guint
find_way_on (const JugFlow *flow, guint last)
{
  guint jug = (flow->supply[1] == 0) | (flow->room[1] == 0);
  guint full = (flow->room[0] == 0) | (flow->room[1] == 0);

  return last >= FIRST_POUR ? FIRST_EMPTY * full + jug : FIRST_POUR + (jug == full);
}

void
jug_chain_expand (const JugGraph *restrict graph, JugQueue *restrict queue, guint count)
{
  JugQueue at = *queue;

  for (; count > 0 && at.head < at.tail; count--, at.head++)
    {
      const guint64 *row = jug_queue_get_row (&at, 1, at.head);
      const guint64 *other = jug_queue_get_row (&at, 1, jug_link_get_parent (row[1]) + 1);
      guint64 *out = jug_queue_get_row (&at, 1, at.tail);
      JugFlow flow;
      JugMove move;
      guint index;

      jug_flow_init (&flow, graph, 2, 1, row);
      index = find_way_on (&flow, jug_link_get_move (row[1]));
      move = graph->moves[index];
      jug_graph_shift (graph, 1, row, move, jug_flow_get_amount (&flow, move), out);
      out[1] = jug_link_for_children (at.head, row[1]) + index;
      while (*other != *out)
        other += 2;
      if (G_LIKELY (other == out && flow.supply[move.from] != flow.room[move.to]))
        at.tail++;
    }
  *queue = at;
}
