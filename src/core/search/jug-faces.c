#include "core/search/jug-faces.h"

/* Jug j's two faces are interleaved. The state's place on them is offset[j] + Σ
 * level[k]·stride[j][k], and that bit stands for j empty, the next for j full. Word 0 is a spare
 * that takes idle writes. */

void
jug_faces_init (JugFaces *self, const JugGraph *graph)
{
  const JugPuzzle *puzzle = &graph->puzzle;
  guint64 end = 64;

  *self = (JugFaces){ .size = G_MAXSIZE };
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      guint implied = j;
      guint64 area = 2;

      /* When the total never changes, one more level follows from the rest. */
      for (guint k = 0; k < puzzle->n_jugs && !puzzle->tap && !puzzle->drain; k++)
        if (k != j && (implied == j || puzzle->capacity[k] > puzzle->capacity[implied]))
          implied = k;

      for (guint k = 0; k < puzzle->n_jugs; k++)
        if (k != j && k != implied)
          {
            self->stride[j][k] = area;
            if (!g_uint64_checked_mul (&area, area, puzzle->capacity[k] + 1))
              return;
          }
      self->offset[j] = end;
      if (!g_uint64_checked_add (&end, end, area))
        return;
    }
  self->size = (end / 64 + 1) * sizeof *self->bits;
}

JUG_UNROLLED void
find_places (const JugFaces *self, guint n, const JugFlow *flow, guint64 *place)
{
#pragma GCC unroll 8
  for (guint j = 0; j < n; j++)
    {
      place[j] = self->offset[j];
#pragma GCC unroll 8
      for (guint k = 0; k < n; k++)
        if (k != j)
          place[j] += flow->supply[k] * self->stride[j][k];
    }
}

/* Without a branch, because which faces a state lies on cannot be predicted. */
JUG_UNROLLED void
mark (guint64 *bits, guint64 place, JugAmount level, JugAmount capacity)
{
  guint64 sides = (guint64) (level == 0) | (guint64) (level == capacity) << 1;

  bits[place / 64 & -(guint64) (sides != 0)] |= sides << place % 64;
}

void
jug_faces_mark (JugFaces *self, const JugGraph *graph, guint64 key)
{
  guint n = graph->puzzle.n_jugs;
  guint64 place[JUG_MAX_JUGS];
  JugFlow flow;

  jug_flow_init (&flow, graph, n, &key);
  find_places (self, n, &flow, place);
  for (guint j = 0; j < n; j++)
    mark (self->bits, place[j], flow.supply[j], graph->puzzle.capacity[j]);
}

/* The bit for the state that @move leads to, on the face of the jug it leaves empty or full. A move
 * that changes nothing gives a bit of the state itself, which is set, so it needs no test. */
JUG_UNROLLED guint64
find_bit (const JugFaces *self, const JugFlow *flow, const guint64 *place, JugMove move)
{
  guint64 emptied;
  guint64 filled;

  if (move.from == JUG_OUTSIDE)
    return place[move.to] + 1;
  if (move.to == JUG_OUTSIDE)
    return place[move.from];
  emptied = place[move.from] + flow->supply[move.from] * self->stride[move.from][move.to];
  filled = place[move.to] + 1 - flow->room[move.to] * self->stride[move.to][move.from];
  return filled
         ^ ((emptied ^ filled) & -(guint64) (flow->supply[move.from] <= flow->room[move.to]));
}

JUG_UNROLLED void
expand (guint n, const JugFaces *restrict self, const JugGraph *restrict graph,
        JugQueue *restrict queue, guint count)
{
  guint64 *bits = self->bits;
  const guint64 *row = jug_queue_get_row (queue, 1, queue->head);
  guint64 *out = jug_queue_get_row (queue, 1, queue->tail);

  for (; count > 0 && row < out; count--, row += 2)
    {
      guint64 key = row[0];
      guint64 link = jug_link_for_children (queue->head++, row[1]);
      guint64 place[JUG_MAX_JUGS];
      guint8 fresh[JUG_MAX_MOVES];
      gsize n_fresh = 0;
      JugFlow flow;

      jug_flow_init (&flow, graph, n, &key);
      find_places (self, n, &flow, place);

      /* Different moves from one state lead to different states, so marking can wait. */
#pragma GCC unroll 72
      for (guint i = 0; i < n * (n + 1); i++)
        {
          JugMove move = jug_graph_nth_move (n, i);
          guint64 bit = find_bit (self, &flow, place, move);

          if ((move.from == JUG_OUTSIDE && !graph->puzzle.tap)
              || (move.to == JUG_OUTSIDE && !graph->puzzle.drain))
            continue;
          fresh[n_fresh] = i;
          n_fresh += ~bits[bit / 64] >> bit % 64 & 1;
        }

      for (gsize i = 0; i < n_fresh; i++, out += 2)
        {
          JugMove move = graph->moves[fresh[i]];
          JugAmount amount = jug_flow_get_amount (&flow, move);
          guint64 child;

          jug_graph_shift (graph, 1, &key, move, amount, &child);
          out[0] = child;
          out[1] = link | fresh[i];
#pragma GCC unroll 8
          for (guint j = 0; j < n; j++)
            mark (bits, place[j] + amount * (self->stride[j][move.to] - self->stride[j][move.from]),
                  jug_graph_get_level (graph, &child, j), graph->puzzle.capacity[j]);
        }
      queue->tail += n_fresh;
    }
}

void
jug_faces_expand (const JugFaces *self, const JugGraph *graph, JugQueue *queue, guint count)
{
  JUG_UNROLL_FOR (graph, expand, self, graph, queue, count)
}
