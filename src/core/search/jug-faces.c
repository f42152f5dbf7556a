#include "core/search/jug-faces.h"

#define BATCH 32

/* Jug j's two faces are interleaved. A state's place on them is the offset plus the sum of each
 * other level times its stride; that bit stands for j empty, and the next for j full. Word j is a
 * spare, written when jug j is neither. */

void
jug_faces_init (JugFaces *self, const JugGraph *graph)
{
  const JugPuzzle *puzzle = &graph->puzzle;
  guint64 end = (guint64) 64 * JUG_MAX_JUGS;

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

/* Without a branch, because which faces a state lies on cannot be predicted. Returns 1 if the
 * state is new, else 0. */
JUG_UNROLLED guint64
mark (guint n, const JugFaces *self, const JugGraph *graph, guint64 key)
{
  guint64 *bits = self->bits;
  guint64 place[JUG_MAX_JUGS];
  guint64 sides[JUG_MAX_JUGS];
  guint64 seen = 0;
  JugFlow flow;

  jug_flow_init (&flow, graph, n, 1, &key);
  find_places (self, n, &flow, place);
#pragma GCC unroll 8
  for (guint j = 0; j < n; j++)
    {
      sides[j] = ((guint64) (flow.supply[j] == 0) + 2 * (guint64) (flow.room[j] == 0))
                 << place[j] % 64;
      place[j] = j + ((place[j] / 64 - j) & -(guint64) (sides[j] != 0));
    }
#pragma GCC unroll 8
  for (guint j = 0; j < n; j++)
    {
      seen |= bits[place[j]] & sides[j];
      bits[place[j]] |= sides[j];
    }
  return seen == 0;
}

void
jug_faces_mark (JugFaces *self, const JugGraph *graph, guint64 key)
{
  JUG_UNROLL_FOR (graph, mark, self, graph, key);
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

JUG_UNROLLED JugMoveSet
find_unseen (guint n, const JugFaces *self, const JugGraph *graph, guint64 key)
{
  guint64 place[JUG_MAX_JUGS];
  JugMoveSet seen = { 0 };
  JugFlow flow;

  jug_flow_init (&flow, graph, n, 1, &key);
  find_places (self, n, &flow, place);
#pragma GCC unroll 72
  for (guint k = 1; k <= n * (n + 1); k++)
    {
      guint i = n * (n + 1) - k;
      guint64 bit = find_bit (self, &flow, place, jug_graph_nth_move (n, i));

      seen.word[i / 64] = 2 * seen.word[i / 64] + (self->bits[bit / 64] >> bit % 64 & 1);
    }
  return (JugMoveSet){ { ~seen.word[0], ~seen.word[1] } };
}

/* In three passes, so that no pass waits for memory or mispredicts a branch once a state: look up
 * every move, list those that may be new, then mark them, as two states can share a child. */
JUG_UNROLLED void
expand (guint n, const JugFaces *restrict self, const JugGraph *restrict graph,
        const JugMoveSet *useful, JugQueue *restrict queue, guint count)
{
  const guint64 *rows = jug_queue_get_row (queue, 1, queue->head);
  guint64 *out = jug_queue_get_row (queue, 1, queue->tail);
  JugMoveSet unseen[BATCH];
  guint16 listed[BATCH * JUG_MAX_MOVES + 2];
  gsize n_listed = 0;

  for (gsize r = 0; r < count; r++)
    unseen[r] = find_unseen (n, self, graph, rows[2 * r]);

  for (gsize r = 0; r < count; r++)
    for (guint w = 0; w < JUG_MOVE_WORDS (n); w++)
      {
        guint64 left = unseen[r].word[w] & useful[jug_link_get_move (rows[2 * r + 1])].word[w];

        do
          {
#pragma GCC unroll 2
            for (guint k = 0; k < 2; k++, left &= left - 1)
              {
                listed[n_listed] = r << 8 | (64 * w + __builtin_ctzll (left | (guint64) 1 << 63));
                n_listed += left != 0;
              }
          }
        while (left != 0);
      }

  for (gsize k = 0; k < n_listed; k++)
    {
      gsize r = listed[k] >> 8;
      guint i = listed[k] & 0xff;
      JugMove move = graph->moves[i];
      guint64 child;
      JugFlow flow;

      jug_flow_init (&flow, graph, n, 1, &rows[2 * r]);
      jug_graph_shift (graph, 1, &rows[2 * r], move, jug_flow_get_amount (&flow, move), &child);
      out[0] = child;
      out[1] = jug_link_for_children (queue->head + r, rows[2 * r + 1]) + i;
      out += 2 * mark (n, self, graph, child);
    }
  queue->head += count;
  queue->tail = queue->first + (out - queue->rows) / 2;
}

void
jug_faces_expand (const JugFaces *self, const JugGraph *graph, const JugMoveSet *useful,
                  JugQueue *queue, guint count)
{
  while (count > 0 && queue->head < queue->tail)
    {
      guint batch = MIN (MIN (count, BATCH), queue->tail - queue->head);

      JUG_UNROLL_FOR (graph, expand, self, graph, useful, queue, batch)
      count -= batch;
    }
}
