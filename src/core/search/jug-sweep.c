#include "core/search/jug-sweep.h"

#include "core/search/jug-chain.h"

enum
{
  FIRST_STRIDE = 8, /* states expanded in one call */
  LAST_STRIDE = 256,
  BATCH = 256, /* look-ups that wait for memory together */
  MOST_ROWS = BATCH + JUG_MAX_MOVES,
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

/* Adds the states of @count rows, and keeps just the rows that were new. Returns how many. Whether
 * a slot is taken cannot be predicted, so there is no branch on it: each round tries one more slot
 * for the rows that are still unsure. */
static gsize
sift (JugSweep *self, guint64 *rows, gsize count)
{
  guint64 *slots = self->seen->data;
  guint64 mask = ((guint64) 1 << self->hash_bits) - 1;
  guint shift = 64 - self->hash_bits;
  guint64 fresh[MOST_ROWS / 64 + 1] = { 0 };
  guint64 unsure[MOST_ROWS] = { 0 }; /* a slot, then a row */
  gsize n_unsure = 0;
  gsize kept = 0;

  if (self->kind == JUG_SEEN_BITMAP)
    return jug_state_bitmap_sift (&self->bitmap, rows, count);
  for (gsize i = 0; i < count; i++)
    {
      guint64 at = jug_hash_word (rows[2 * i]) >> shift;

      unsure[n_unsure] = at << 16 | i;
      n_unsure += slots[at] != rows[2 * i] + 1;
    }
  while (n_unsure > 0)
    {
      gsize left = 0;

      for (gsize k = 0; k < n_unsure; k++)
        {
          guint64 at = unsure[k] >> 16 & mask;
          guint64 i = unsure[k] & 0xFFFF;
          guint64 found = slots[at];
          guint64 vacant = found == 0;

          slots[at] = found |= (rows[2 * i] + 1) & -vacant;
          fresh[i / 64] |= vacant << i % 64;
          unsure[left] = unsure[k] + (1 << 16);
          left += found != rows[2 * i] + 1;
        }
      n_unsure = left;
    }
  for (gsize w = 0; w < G_N_ELEMENTS (fresh); w++)
    for (guint64 left = fresh[w]; left != 0; left &= left - 1)
      memmove (rows + 2 * kept++, rows + 2 * (64 * w + __builtin_ctzll (left)), 2 * sizeof *rows);
  self->n_hashed += kept;
  return kept;
}

/* Whether just one jug is empty or full. */
static gboolean
is_on_one_face (const JugGraph *graph, guint64 key)
{
  guint faces = 0;

  for (guint j = 0; j < graph->puzzle.n_jugs; j++)
    {
      JugAmount level = key >> graph->shift[j] & graph->mask[j];

      faces += (level == 0) | (level == graph->puzzle.capacity[j]);
    }
  return faces == 1;
}

/* Adds the states of the old hash set to the new set, but if @forget not those on one face. */
static gboolean
copy_seen (JugSweep *self, const JugBlock *old, gboolean forget)
{
  const guint64 *slots = old->data;

  for (gsize i = 0; i < old->size / sizeof *slots;)
    {
      guint64 rows[2 * BATCH] = { 0 };
      gsize count = 0;
      gsize kept = 0;

      for (gsize end = i + BATCH; i < end; i++)
        {
          rows[2 * count] = slots[i] - 1;
          count += slots[i] != 0;
        }
      for (gsize k = 0; k < count && forget; k++)
        {
          rows[2 * kept] = rows[2 * k];
          kept += !is_on_one_face (self->graph, rows[2 * k]);
        }
      sift (self, rows, forget ? kept : count);
      if (!jug_budget_poll (self->budget))
        return FALSE;
    }
  return TRUE;
}

/* Moves from the hash set to one of 2^@bits slots, or to the bitmap. That is so much faster that it
 * may be several times larger than a hash set of every state, while that is still little memory. */
static gboolean
renew_seen (JugSweep *self, guint bits, gboolean forget)
{
  gsize size = sizeof (guint64) << bits;
  gsize whole = MAX (size, 4 * self->queue.tail * sizeof (guint64));
  JugBlock *old = self->seen;

  if (self->bitmap.size <= MAX (size, MIN (EAGERNESS * whole, self->budget->options.memory / 32)))
    {
      self->kind = JUG_SEEN_BITMAP;
      size = self->bitmap.size;
    }
  self->seen = self->spare;
  self->spare = old;
  if (!jug_budget_renew (self->budget, self->seen, size))
    return FALSE;
  self->hash_bits = bits;
  self->n_hashed = 0;
  self->bitmap.bits = self->seen->data;
  if (!copy_seen (self, old, forget))
    return FALSE;
  jug_budget_release (self->budget, old);
  return TRUE;
}

/* With a tap and a drain, any move to a state on one face can be undone, unless it is from the
 * start. So if that state was queued before the head's parent, every state that leads to it was
 * queued before the head, and it can be forgotten. A long, narrow search then keeps a set that fits
 * in the cache. */
static gboolean
make_room_in_hash (JugSweep *self)
{
  const JugPuzzle *puzzle = &self->graph->puzzle;
  guint64 row = jug_link_get_parent (jug_sweep_get_link (self, self->queue.head));
  guint bits = self->hash_bits;

  /* Only when the rows since the parent are still there, and would fill little of the set. */
  if (self->keep && puzzle->tap && puzzle->drain && 8 * (self->queue.tail - row) >> bits == 0)
    {
      if (!renew_seen (self, bits, TRUE))
        return FALSE;
      for (; row < self->queue.tail; row += BATCH)
        {
          gsize count = MIN (BATCH, self->queue.tail - row);
          guint64 rows[2 * BATCH];

          memcpy (rows, jug_sweep_get_key (self, row), 2 * count * sizeof *rows);
          sift (self, rows, count);
        }
      if (self->kind != JUG_SEEN_HASH || 4 * self->n_hashed >> bits == 0)
        return TRUE;
    }
  return renew_seen (self, bits + (bits < SMALL_HASH_BITS ? 2 : 1), FALSE);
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
      gsize children;

      if (2 * self->n_hashed >> self->hash_bits > 0)
        return make_room_in_hash (self);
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
  if (!renew_seen (self, FIRST_HASH_BITS, FALSE))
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
