#include "core/search/jug-sweep.h"

enum
{
  FIRST_STRIDE = 8, /* states expanded in one call */
  LAST_STRIDE = 256,
  BATCH = 256, /* look-ups that wait for memory together */
  FIRST_HASH_BITS = 10,
  SMALL_HASH_BITS = 18,
};

static guint
get_jugs (JugMove move)
{
  return (1U << move.from | 1U << move.to) & ~(1U << JUG_OUTSIDE);
}

/* Let state s be first reached from p by move m. Two kinds of move from s find nothing new.
 * One on exactly the jugs of m leads where a single move from p does. One that comes before m and
 * shares no jug with it commutes with m, and the state that it leads to from p was expanded
 * before s. Leaving them out changes nothing but the time. */
static void
find_useful_moves (JugSweep *self)
{
  const JugGraph *graph = self->graph;

  for (guint last = 0; last < graph->n_moves; last++)
    for (guint next = 0; next < graph->n_moves; next++)
      {
        guint a = get_jugs (graph->moves[last]);
        guint b = get_jugs (graph->moves[next]);

        if (a != b && (next > last || (a & b) != 0))
          self->useful[last] |= (JugWide) 1 << next;
      }
  self->useful[JUG_MAX_MOVES] = ~(JugWide) 0;
}

static inline gboolean
hash_insert (guint64 *slots, guint bits, guint64 key)
{
  guint64 at = jug_hash_word (key) >> (64 - bits);

  for (; slots[at] != 0; at = (at + 1) & (((guint64) 1 << bits) - 1))
    if (slots[at] == key + 1)
      return FALSE;
  slots[at] = key + 1;
  return TRUE;
}

static inline void
remember (JugSweep *self, guint64 key)
{
  if (self->faces.bits != NULL)
    jug_faces_mark (&self->faces, self->graph, key);
  else
    hash_insert (self->seen->data, self->hash_bits, key);
}

/* Moves to a larger hash set, or to the faces once they are no larger than that. */
static gboolean
grow_seen (JugSweep *self, guint bits)
{
  gsize size = MIN (sizeof (guint64) << bits, self->faces.size);
  JugBlock *old = self->spare;
  const guint64 *slots = self->seen->data;
  gsize n_slots = self->seen->size / sizeof *slots;

  self->spare = self->seen;
  self->seen = old;
  if (!jug_budget_renew (self->budget, self->seen, size))
    return FALSE;
  self->hash_bits = bits;
  if (size == self->faces.size)
    self->faces.bits = self->seen->data;

  for (gsize i = 0; i < n_slots;)
    {
      guint64 keys[BATCH];
      gsize count = 0;

      for (gsize end = i + BATCH; i < end; i++)
        {
          keys[count] = slots[i] - 1;
          count += slots[i] != 0;
        }
      for (gsize k = 0; k < count; k++)
        remember (self, keys[k]);
      if (!jug_budget_poll (self->budget))
        return FALSE;
    }
  jug_budget_release (self->budget, self->spare);
  return TRUE;
}

/* Writes the children of a batch of states after the tail, and sets *@end. */
JUG_UNROLLED void
generate (guint n, JugSweep *restrict self, const JugGraph *restrict graph, guint64 stop,
          guint64 **end)
{
  guint64 *out = *end;
  const guint64 *full = out + (gsize) 2 * BATCH;

  for (; self->queue.head < stop && out < full; self->queue.head++)
    {
      const guint64 *row = jug_queue_get_row (&self->queue, 1, self->queue.head);
      guint64 key = row[0];
      guint64 link = jug_link_for_children (self->queue.head, row[1]);
      JugWide useful = self->useful[jug_link_get_move (row[1])];
      JugFlow flow;

      jug_flow_init (&flow, graph, n, &key);
#pragma GCC unroll 72
      for (guint i = 0; i < n * (n + 1); i++)
        {
          JugMove move = jug_graph_nth_move (n, i);
          JugAmount amount = jug_flow_get_amount (&flow, move);

          jug_graph_shift (graph, 1, &key, move, amount, out);
          out[1] = link + i;
          out += 2 * ((guint64) (useful >> i) & (amount > 0));
        }
    }
  *end = out;
}

/* Keeps those of the rows from the tail to @end that are new. */
static void
sift (JugSweep *self, const guint64 *end)
{
  guint64 *slots = self->seen->data;
  guint bits = self->hash_bits;
  guint64 *first = jug_queue_get_row (&self->queue, 1, self->queue.tail);
  guint64 *out = first;

  for (const guint64 *row = first; row < end; row += 2)
    __builtin_prefetch (slots + (jug_hash_word (row[0]) >> (64 - bits)));

  /* Most were seen before and sit in their first slot, and go without a branch. */
  for (const guint64 *row = first; row < end; row += 2)
    {
      guint64 key = row[0];

      memmove (out, row, 2 * sizeof *row);
      out += (gsize) 2 * (slots[jug_hash_word (key) >> (64 - bits)] != key + 1);
    }

  end = out;
  out = first;
  for (const guint64 *row = first; row < end; row += 2)
    if (hash_insert (slots, bits, row[0]))
      {
        memmove (out, row, 2 * sizeof *row);
        out += 2;
      }
  self->queue.tail += (out - first) / 2;
}

static gboolean
expand_hashed (JugSweep *self, guint count)
{
  guint64 stop = self->queue.head + count;

  while (self->queue.head < stop && !jug_sweep_is_done (self))
    {
      guint64 *end = jug_queue_get_row (&self->queue, 1, self->queue.tail);
      guint bits = self->hash_bits;

      if (2 * self->queue.tail >> bits > 0)
        return grow_seen (self, bits + (bits < SMALL_HASH_BITS ? 2 : 1));
      JUG_UNROLL_FOR (self->graph, generate, self, self->graph, MIN (stop, self->queue.tail), &end)
      sift (self, end);
    }
  return TRUE;
}

static gboolean
expand_wide (JugSweep *self, guint count)
{
  JugQueue *queue = &self->queue;
  guint words = self->graph->words;

  for (; count > 0 && !jug_sweep_is_done (self); count--, queue->head++)
    {
      const guint64 *row = jug_queue_get_row (queue, words, queue->head);
      JugWide useful = self->useful[jug_link_get_move (row[words])];
      JugEdge edges[JUG_MAX_MOVES];
      guint n_edges = jug_graph_expand (self->graph, row, edges);

      for (guint i = 0; i < n_edges; i++)
        if (useful >> edges[i].move & 1)
          jug_table_prefetch (&self->wide, edges[i].key);
      for (guint i = 0; i < n_edges; i++)
        if (useful >> edges[i].move & 1)
          {
            guint32 index = jug_table_add (&self->wide, edges[i].key);

            if (index == JUG_NO_STATE)
              return FALSE;
            if (index == queue->tail)
              {
                guint64 *out = jug_queue_get_row (queue, words, queue->tail++);

                memcpy (out, edges[i].key, words * sizeof *out);
                out[words] = jug_link_for_children (queue->head, row[words]) + edges[i].move;
              }
          }
    }
  return TRUE;
}

static gboolean
make_room (JugSweep *self, guint64 more)
{
  JugQueue *queue = &self->queue;
  guint words = self->graph->words;
  gsize row_size = (words + 1) * sizeof *queue->rows;

  if (!self->keep && queue->head - queue->first > queue->tail - queue->head)
    {
      memcpy (queue->rows, jug_queue_get_row (queue, words, queue->head),
              (queue->tail - queue->head) * row_size);
      queue->first = queue->head;
    }
  if (!jug_budget_reserve (self->budget, self->rows,
                           (queue->tail - queue->first + more) * row_size))
    return FALSE;
  queue->rows = self->rows->data;
  return TRUE;
}

gboolean
jug_sweep_init (JugSweep *self, const JugGraph *graph, JugBudget *budget, gboolean keep)
{
  guint64 *start;

  *self = (JugSweep){
    .graph = graph,
    .budget = budget,
    .keep = keep,
    .rows = jug_budget_add_block (budget),
    .seen = jug_budget_add_block (budget),
    .spare = jug_budget_add_block (budget),
  };
  if (!make_room (self, 1))
    return FALSE;
  start = self->queue.rows;
  jug_graph_pack (graph, &graph->puzzle.start, start);
  start[graph->words] = JUG_MAX_MOVES;
  self->queue.tail = 1;
  find_useful_moves (self);

  if (graph->words > 1)
    {
      jug_table_init (&self->wide, budget, graph->words, 0);
      return jug_table_add (&self->wide, start) != JUG_NO_STATE;
    }
  jug_faces_init (&self->faces, graph);
  if (!grow_seen (self, FIRST_HASH_BITS))
    return FALSE;
  remember (self, start[0]);
  return TRUE;
}

gboolean
jug_sweep_advance (JugSweep *self)
{
  guint64 head = self->queue.head;
  guint count = jug_budget_allow (self->budget, CLAMP (head / 4, FIRST_STRIDE, LAST_STRIDE));
  guint n_moves = self->graph->n_moves;
  gboolean going = TRUE;

  if (count == 0 || !make_room (self, (guint64) count * n_moves))
    return FALSE;
  if (self->graph->words > 1)
    going = expand_wide (self, count);
  else if (self->faces.bits != NULL)
    jug_faces_expand (&self->faces, self->graph, &self->queue, count);
  else
    going = expand_hashed (self, count);
  self->budget->expanded += self->queue.head - head;
  return going && jug_budget_tick (self->budget, (self->queue.head - head) * n_moves);
}
