#include "core/search/jug-sweep.h"

#include "core/search/jug-chain.h"

enum
{
  FIRST_STRIDE = 8, /* states expanded in one call */
  LAST_STRIDE = 256,
  BATCH = 256, /* look-ups that wait for memory together */
  FIRST_HASH_BITS = 10,
  SMALL_HASH_BITS = 18,
  EAGERNESS = 8,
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

/* Adds the states of @count rows, and keeps just the rows that were new. Returns how many. */
static gsize
sift (JugSweep *self, guint64 *rows, gsize count)
{
  guint64 *slots = self->seen->data;
  guint bits = self->hash_bits;
  gsize kept = 0;

  if (self->kind == JUG_SEEN_BITMAP)
    return jug_state_bitmap_sift (&self->bitmap, rows, count);
  for (gsize done = 0; done < count; done += 64)
    {
      const guint64 *some = rows + 2 * done;
      guint64 unsure = 0;

      /* Most were seen before and sit in their first slot. They go without a branch or a store. */
      for (gsize i = MIN (64, count - done); i-- > 0;)
        unsure = 2 * unsure + (slots[jug_hash_word (some[2 * i]) >> (64 - bits)] != some[2 * i] + 1);
      for (; unsure != 0; unsure &= unsure - 1)
        {
          const guint64 *row = some + (gsize) 2 * __builtin_ctzll (unsure);

          if (hash_insert (slots, bits, row[0]))
            memmove (rows + 2 * kept++, row, 2 * sizeof *row);
        }
    }
  return kept;
}

/* Moves from the hash set to one of 2^@bits slots, or to the bitmap. That is so much faster that it
 * may be several times larger, while that is still little memory. */
static gboolean
grow_seen (JugSweep *self, guint bits)
{
  gsize size = sizeof (guint64) << bits;
  JugBlock *old = self->seen;
  const guint64 *slots = old->data;
  gsize n_slots = old->size / sizeof *slots;

  if (self->bitmap.size <= MAX (size, MIN (EAGERNESS * size, self->budget->options.memory / 32)))
    {
      self->kind = JUG_SEEN_BITMAP;
      size = self->bitmap.size;
    }
  self->seen = self->spare;
  self->spare = old;
  if (!jug_budget_renew (self->budget, self->seen, size))
    return FALSE;
  self->hash_bits = bits;
  self->bitmap.bits = self->seen->data;

  for (gsize i = 0; i < n_slots;)
    {
      guint64 rows[2 * BATCH] = { 0 };
      gsize count = 0;

      for (gsize end = i + BATCH; i < end; i++)
        {
          rows[2 * count] = slots[i] - 1;
          count += slots[i] != 0;
        }
      sift (self, rows, count);
      if (!jug_budget_poll (self->budget))
        return FALSE;
    }
  jug_budget_release (self->budget, self->spare);
  return TRUE;
}

/* Writes the children of a batch of states after the tail, and sets *@count to how many. */
JUG_UNROLLED void
generate (guint n, JugSweep *restrict self, const JugGraph *restrict graph, guint64 stop,
          gsize *count)
{
  const guint64 *slots = self->seen->data;
  guint shift = 64 - self->hash_bits;
  guint64 head = self->queue.head;
  const guint64 *row = jug_queue_get_row (&self->queue, 1, head);
  guint64 *first = jug_queue_get_row (&self->queue, 1, self->queue.tail);
  guint64 *out = first;

  for (; head < stop && out < first + (gsize) 2 * BATCH; head++, row += 2)
    {
      guint64 key = row[0];
      guint64 link = jug_link_for_children (head, row[1]);
      const JugMoveSet *useful = &self->useful[jug_link_get_move (row[1])];
      JugMoveSet legal;
      JugFlow flow;

      jug_flow_init (&flow, graph, n, 1, &key);
      legal = jug_flow_get_legal (&flow, graph, n);
      for (guint w = 0; w < JUG_MOVE_WORDS (n); w++)
        for (guint64 left = legal.word[w] & useful->word[w]; left != 0; left &= left - 1, out += 2)
          {
            guint i = 64 * w + __builtin_ctzll (left);
            guint64 child = key + jug_flow_get_amount (&flow, graph->moves[i]) * graph->change[i];

            out[0] = child;
            out[1] = link + i;
            __builtin_prefetch (slots + (jug_hash_word (child) >> shift));
          }
    }
  self->queue.head = head;
  *count = (out - first) / 2;
}

static gboolean
expand_hashing (JugSweep *self, guint count)
{
  JugQueue *queue = &self->queue;
  guint64 stop = queue->head + count;

  while (queue->head < stop && !jug_sweep_is_done (self))
    {
      guint bits = self->hash_bits;
      gsize children;

      if (2 * queue->tail >> bits > 0)
        return grow_seen (self, bits + (bits < SMALL_HASH_BITS ? 2 : 1));
      JUG_UNROLL_FOR (self->graph, generate, self, self->graph, MIN (stop, queue->tail), &children)
      queue->tail += sift (self, jug_queue_get_row (queue, 1, queue->tail), children);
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
  guint64 needed = queue->head - MIN (queue->head, JUG_CHAIN_LOOK_BACK);

  if (!self->keep && needed - queue->first > queue->tail - needed)
    {
      memcpy (queue->rows, jug_queue_get_row (queue, words, needed),
              (queue->tail - needed) * row_size);
      queue->first = needed;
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
  jug_state_bitmap_init (&self->bitmap, graph);
  if (!grow_seen (self, FIRST_HASH_BITS))
    return FALSE;
  sift (self, start, 1);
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
  if (head > JUG_CHAIN_LOOK_BACK && self->kind != JUG_SEEN_WIDE && jug_chain_applies (self->graph))
    self->kind = JUG_SEEN_CHAIN;
  if (self->kind == JUG_SEEN_CHAIN)
    jug_chain_expand (self->graph, &self->queue, count);
  else if (self->kind == JUG_SEEN_BITMAP)
    jug_state_bitmap_expand (&self->bitmap, self->useful, &self->queue, count);
  else
    going = (self->kind == JUG_SEEN_HASH ? expand_hashing : expand_wide) (self, count);
  self->budget->expanded += self->queue.head - head;
  return going && jug_budget_tick (self->budget, (self->queue.head - head) * n_moves);
}
