#include "core/search/jug-sweep.h"

enum
{
  FIRST_STRIDE = 8, /* states expanded in one call */
  LAST_STRIDE = 256,
  BATCH = 256, /* look-ups that wait for memory together */
  FIRST_HASH_BITS = 10,
  SMALL_HASH_BITS = 18,
  EAGERNESS = 8,
  BOX_JUGS = 5,
  CACHED_BOX = 1 << 23,
};

static guint
get_jugs (JugMove move)
{
  return (1U << move.from | 1U << move.to) & ~(1U << JUG_OUTSIDE);
}

/* Let state s be first reached from p by move @last. These moves from s find nothing new:
 * - one on the same jugs, which leads where a single move from p does;
 * - one that comes before @last and shares no jug with it: the two commute, and the state that it
 *   leads to from p was expanded before s;
 * - filling the destination of a pour or emptying its source, which comes to the same as a fill
 *   from p, again expanded before s, and an empty.
 * Leaving them out changes nothing but the time. */
static gboolean
is_useful (const JugGraph *graph, guint last, guint next)
{
  JugMove a = graph->moves[last];
  JugMove b = graph->moves[next];

  if (get_jugs (a) == get_jugs (b) || (next < last && (get_jugs (a) & get_jugs (b)) == 0))
    return FALSE;
  return !graph->puzzle.tap || !graph->puzzle.drain || jug_move_get_kind (a) != JUG_MOVE_POUR
         || jug_move_get_kind (b) == JUG_MOVE_POUR || (a.from != b.from && a.to != b.to);
}

static void
find_useful_moves (JugSweep *self)
{
  const JugGraph *graph = self->graph;

  for (guint last = 0; last < graph->n_moves; last++)
    for (guint next = 0; next < graph->n_moves; next++)
      if (jug_move_set_has (&graph->allowed, next) && is_useful (graph, last, next))
        jug_move_set_add (&self->useful[last], next);
  self->useful[JUG_NO_MOVE] = graph->allowed;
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

static inline gboolean
box_insert (guint64 *bits, guint64 key)
{
  guint64 word = bits[key / 64];

  bits[key / 64] = word | (guint64) 1 << key % 64;
  return (word >> key % 64 & 1) == 0;
}

static inline void
remember (JugSweep *self, guint64 key)
{
  if (self->kind == JUG_SEEN_FACES)
    jug_faces_mark (&self->faces, self->graph, key);
  else if (self->kind == JUG_SEEN_BOX)
    box_insert (self->seen->data, key);
  else
    hash_insert (self->seen->data, self->hash_bits, key);
}

/* Chooses between a hash set of *@size bytes and a bitmap. Bitmaps are so much faster that one may
 * be several times larger, while that is still little memory. */
static JugSeenKind
choose_seen (const JugSweep *self, gsize *size)
{
  const JugGraph *graph = self->graph;
  guint last = graph->puzzle.n_jugs - 1;
  gsize box = (graph->puzzle.capacity[last] + 1) * graph->unit[last] / 8 + sizeof (guint64);
  gboolean boxed = graph->puzzle.n_jugs >= BOX_JUGS && box <= MAX (self->faces.size, CACHED_BOX);
  gsize bitmap = boxed ? box : self->faces.size;

  if (bitmap > MAX (*size, MIN (EAGERNESS * *size, self->budget->options.memory / 32)))
    return JUG_SEEN_HASH;
  *size = bitmap;
  return boxed ? JUG_SEEN_BOX : JUG_SEEN_FACES;
}

/* Moves from the hash set to one of 2^@bits slots, or to a bitmap. */
static gboolean
grow_seen (JugSweep *self, guint bits)
{
  gsize size = sizeof (guint64) << bits;
  JugBlock *old = self->seen;
  const guint64 *slots = old->data;
  gsize n_slots = old->size / sizeof *slots;

  self->seen = self->spare;
  self->spare = old;
  self->kind = choose_seen (self, &size);
  if (!jug_budget_renew (self->budget, self->seen, size))
    return FALSE;
  self->hash_bits = bits;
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
  const guint64 *slots = self->seen->data;
  guint shift = 64 - self->hash_bits;
  gboolean boxed = self->kind == JUG_SEEN_BOX;
  guint64 *out = *end;
  const guint64 *full = out + (gsize) 2 * BATCH;

  for (; self->queue.head < stop && out < full; self->queue.head++)
    {
      const guint64 *row = jug_queue_get_row (&self->queue, 1, self->queue.head);
      guint64 key = row[0];
      guint64 link = jug_link_for_children (self->queue.head, row[1]);
      const JugMoveSet *useful = &self->useful[jug_link_get_move (row[1])];
      JugMoveSet legal;
      JugFlow flow;

      jug_flow_init (&flow, graph, n, 1, &key);
      legal = jug_flow_get_legal (&flow, graph, n);
      for (guint w = 0; w < JUG_MOVE_WORDS (n); w++)
        for (guint64 left = legal.word[w] & useful->word[w]; left != 0; left &= left - 1, out += 2)
          {
            guint i = 64 * w + __builtin_ctzll (left);

            jug_graph_shift (graph, 1, &key, graph->moves[i],
                             jug_flow_get_amount (&flow, graph->moves[i]), out);
            out[1] = link + i;
            __builtin_prefetch (slots + (boxed ? *out / 64 : jug_hash_word (*out) >> shift));
          }
    }
  *end = out;
}

/* Keeps those of the rows from the tail to @end that are new. */
JUG_UNROLLED void
sift (JugSweep *self, gboolean boxed, const guint64 *end)
{
  guint64 *slots = self->seen->data;
  guint bits = self->hash_bits;
  guint64 *first = jug_queue_get_row (&self->queue, 1, self->queue.tail);
  guint64 *out = first;

  for (const guint64 *rows = first; rows < end; rows += (gsize) 2 * 64)
    {
      guint64 unsure = 0;

      /* Most were seen before and sit in their first slot. They go without a branch or a store. */
      for (gsize i = MIN (64, (end - rows) / 2); i-- > 0;)
        {
          guint64 key = rows[2 * i];

          unsure = 2 * unsure
                   + (boxed ? ~slots[key / 64] >> key % 64 & 1
                            : slots[jug_hash_word (key) >> (64 - bits)] != key + 1);
        }
      for (; unsure != 0; unsure &= unsure - 1)
        {
          const guint64 *row = rows + (gsize) 2 * __builtin_ctzll (unsure);

          if (boxed ? box_insert (slots, row[0]) : hash_insert (slots, bits, row[0]))
            {
              memmove (out, row, 2 * sizeof *row);
              out += 2;
            }
        }
    }
  self->queue.tail += (out - first) / 2;
}

static gboolean
expand_sifting (JugSweep *self, guint count)
{
  guint64 stop = self->queue.head + count;

  while (self->queue.head < stop && !jug_sweep_is_done (self))
    {
      guint64 *end = jug_queue_get_row (&self->queue, 1, self->queue.tail);
      guint bits = self->hash_bits;

      if (self->kind == JUG_SEEN_HASH && 2 * self->queue.tail >> bits > 0)
        return grow_seen (self, bits + (bits < SMALL_HASH_BITS ? 2 : 1));
      JUG_UNROLL_FOR (self->graph, generate, self, self->graph, MIN (stop, self->queue.tail), &end)
      if (self->kind == JUG_SEEN_BOX)
        sift (self, TRUE, end);
      else
        sift (self, FALSE, end);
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
      const JugMoveSet *useful = &self->useful[jug_link_get_move (row[words])];
      JugEdge edges[JUG_MAX_MOVES];
      guint n_edges = jug_graph_expand (self->graph, row, edges);

      for (guint i = 0; i < n_edges; i++)
        if (jug_move_set_has (useful, edges[i].move))
          jug_state_table_prefetch (&self->wide, edges[i].key);
      for (guint i = 0; i < n_edges; i++)
        if (jug_move_set_has (useful, edges[i].move))
          {
            guint32 index = jug_state_table_add (&self->wide, edges[i].key);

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
  gboolean understood =
      jug_puzzle_uses_only (graph->original, JUG_BASIC_RULES | JUG_EVERY_GOAL | JUG_EVERY_COST);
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
  start[graph->words] = JUG_NO_MOVE;
  self->queue.tail = 1;
  if (understood)
    find_useful_moves (self);
  else
    memset (self->useful, 0xFF, sizeof self->useful);

  if (graph->words > 1 || !understood)
    {
      self->kind = JUG_SEEN_WIDE;
      jug_state_table_init (&self->wide, budget, graph->words, 0);
      return jug_state_table_add (&self->wide, start) != JUG_NO_STATE;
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
  if (self->kind == JUG_SEEN_WIDE)
    going = expand_wide (self, count);
  else if (self->kind == JUG_SEEN_FACES)
    jug_faces_expand (&self->faces, self->graph, self->useful, &self->queue, count);
  else
    going = expand_sifting (self, count);
  self->budget->expanded += self->queue.head - head;
  return going && jug_budget_tick (self->budget, (self->queue.head - head) * n_moves);
}
