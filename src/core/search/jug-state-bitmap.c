/* A state's place is an offset plus the sum of each level times its stride. The box is one such
 * array. The faces are one for each jug, whose own stride there is 0: the bit at the place stands
 * for that jug empty, and the next for it full.
 *
 * The work is done a pass at a time over a batch of states, in 32 bits and without branches, so
 * that the compiler can do several states with each instruction. */
#include "core/search/jug-state-bitmap.h"

#ifdef __x86_64__
#define VECTORISED __attribute__ ((target_clones ("avx2", "default")))
#else
#define VECTORISED
#endif

enum
{
  LANES = 8,
  BATCH = 64,
  NARROW = 64,          /* with fewer states waiting, it is quicker to take them one at a time */
  CACHED_BOX = 1 << 24, /* bits; up to this the box is quicker, even where it is larger */
  SPARE_BITS = 32 * JUG_MAX_JUGS, /* word j is written when jug j is neither empty nor full */
};

/* For @s up to @count, rounded up to whole vectors. */
#define FOR_EACH_STATE(s, count)                                                                   \
  for (gsize first = 0; first < (count); first += LANES)                                           \
    for (gsize lane = 0, (s) = first; lane < LANES; lane++, (s)++)

typedef struct
{
  guint64 key[BATCH];
  gint32 supply[JUG_OUTSIDE + 1][BATCH];
  gint32 room[JUG_OUTSIDE + 1][BATCH];
  guint32 place[JUG_OUTSIDE + 1][BATCH];
} Batch;

/* Sets the strides of array @index, leaving out the jug @own, and returns its bits. */
static double
lay_out (JugStateBitmap *self, guint index, guint own)
{
  const JugPuzzle *puzzle = &self->graph->puzzle;
  double area = own == JUG_OUTSIDE ? 1 : 2;
  guint implied = own;

  /* When the total never changes, one more level follows from the rest. */
  for (guint k = 0; k < puzzle->n_jugs && !puzzle->tap && !puzzle->drain; k++)
    if (k != own && (implied == own || puzzle->capacity[k] > puzzle->capacity[implied]))
      implied = k;
  for (guint k = 0; k < puzzle->n_jugs; k++)
    if (k != own && k != implied)
      {
        self->stride[index][k] = (guint32) MIN (area, G_MAXUINT32);
        area *= (double) puzzle->capacity[k] + 1;
      }
  return area;
}

void
jug_state_bitmap_init (JugStateBitmap *self, const JugGraph *graph)
{
  JugStateBitmap box = { .graph = graph, .boxed = TRUE };
  double box_bits = lay_out (&box, 0, JUG_OUTSIDE);
  double bits = SPARE_BITS;

  *self = (JugStateBitmap){ .graph = graph };
  for (guint j = 0; j < graph->puzzle.n_jugs; j++)
    {
      self->offset[j] = (guint32) MIN (bits, G_MAXUINT32);
      bits += lay_out (self, j, j);
    }
  if (box_bits <= MAX (bits, CACHED_BOX))
    {
      *self = box;
      bits = box_bits;
      for (guint i = 0; i < graph->n_moves; i++)
        self->change[i] = box.stride[0][graph->moves[i].to] - box.stride[0][graph->moves[i].from];
    }
  self->size = bits <= G_MAXUINT32 && jug_puzzle_get_largest (&graph->puzzle) < G_MAXINT32
                   ? ((gsize) bits / 32 + 1) * sizeof *self->bits
                   : G_MAXSIZE;
}

JUG_UNROLLED void
load (const JugStateBitmap *self, const guint64 *rows, gsize count, Batch *restrict batch)
{
  const JugGraph *graph = self->graph;
  guint n = graph->puzzle.n_jugs;

  FOR_EACH_STATE (s, count)
  batch->key[s] = rows[2 * MIN (s, count - 1)];
  FOR_EACH_STATE (s, count)
  {
    batch->supply[JUG_OUTSIDE][s] = batch->room[JUG_OUTSIDE][s] = G_MAXINT32;
    batch->place[JUG_OUTSIDE][s] = 0;
  }
  for (guint j = 0; j < n; j++)
    {
      gint32 capacity = (gint32) graph->puzzle.capacity[j];
      guint32 mask = graph->mask[j];
      guint shift = graph->shift[j];

      FOR_EACH_STATE (s, count)
      {
        batch->supply[j][s] = (gint32) (batch->key[s] >> shift & mask);
        batch->room[j][s] = capacity - batch->supply[j][s];
      }
    }
  for (guint j = 0; j < (self->boxed ? 1 : n); j++)
    {
      guint32 offset = self->offset[j];

      FOR_EACH_STATE (s, count)
      batch->place[j][s] = offset;
      for (guint k = 0; k < n; k++)
        {
          guint32 stride = self->stride[j][k];

          FOR_EACH_STATE (s, stride > 0 ? count : 0)
          batch->place[j][s] += batch->supply[k][s] * stride;
        }
    }
}

/* Sets the bits of @word that are in @bits, and returns those that were set already. */
JUG_UNROLLED guint32
mark (guint32 *word, guint32 bits)
{
  guint32 before = *word;

  *word = before | bits;
  return before & bits;
}

/* Marks a batch, and sets @seen to 0 for its new states. Each array is marked in the order of the
 * batch, so of two equal states the first is the new one. */
JUG_UNROLLED void
mark_batch (const JugStateBitmap *self, const Batch *batch, gsize count, guint32 *restrict seen)
{
  guint32 *bits = self->bits;

  for (gsize s = 0; s < count && self->boxed; s++)
    seen[s] = mark (&bits[batch->place[0][s] / 32], 1U << batch->place[0][s] % 32);
  for (guint j = 0; j < self->graph->puzzle.n_jugs && !self->boxed; j++)
    {
      guint32 word[BATCH];
      guint32 sides[BATCH];

      FOR_EACH_STATE (s, count)
      {
        guint32 on = (batch->supply[j][s] == 0) + 2 * (batch->room[j][s] == 0);
        guint32 place = batch->place[j][s];

        sides[s] = on << place % 32;
        word[s] = on != 0 ? place / 32 : s % JUG_MAX_JUGS;
      }
      for (gsize s = 0; s < count; s++)
        seen[s] |= mark (&bits[word[s]], sides[s]);
    }
}

VECTORISED static gsize
sift (const JugStateBitmap *self, guint64 *rows, gsize total)
{
  gsize kept = 0;

  for (gsize done = 0; done < total; done += BATCH)
    {
      gsize count = MIN (total - done, BATCH);
      guint32 seen[BATCH] = { 0 };
      Batch batch;

      load (self, rows + 2 * done, count, &batch);
      mark_batch (self, &batch, count, seen);
      for (gsize s = 0; s < count; s++)
        {
          memmove (rows + 2 * kept, rows + 2 * (done + s), 2 * sizeof *rows);
          kept += seen[s] == 0;
        }
    }
  return kept;
}

/* Not every compiler can export a function that is compiled twice. */
gsize
jug_state_bitmap_sift (const JugStateBitmap *self, guint64 *rows, gsize count)
{
  return sift (self, rows, count);
}

/* The water that move @index shifts from each state, and the bit of the state it leads to: on the
 * face of the jug that it leaves empty or full. A move that changes nothing gives a bit of the
 * state itself, which is set, so it needs no test. */
JUG_UNROLLED void
find_bits (const JugStateBitmap *self, const Batch *batch, gsize count, guint index,
           guint32 *restrict amount, guint32 *restrict bit)
{
  JugMove move = self->graph->moves[index];
  guint32 change = self->change[index];
  guint32 into = self->stride[move.from][move.to];
  guint32 out_of = self->stride[move.to][move.from];
  const gint32 *supply = batch->supply[move.from];
  const gint32 *room = batch->room[move.to];
  const guint32 *source = batch->place[move.from];
  const guint32 *destination = batch->place[move.to];

  FOR_EACH_STATE (s, self->boxed ? count : 0)
  {
    amount[s] = MIN (supply[s], room[s]);
    bit[s] = batch->place[0][s] + amount[s] * change;
  }
  FOR_EACH_STATE (s, self->boxed ? 0 : count)
  {
    guint32 emptied = source[s] + supply[s] * into;
    guint32 filled = destination[s] + 1 - room[s] * out_of;

    amount[s] = MIN (supply[s], room[s]);
    bit[s] = filled ^ ((emptied ^ filled) & -(guint32) (supply[s] <= room[s]));
  }
}

/* Move i from state s of a batch shifts amount[i][s], and may lead somewhere new if it is in
 * unseen[][s]. */
typedef struct
{
  guint32 amount[JUG_MAX_MOVES][BATCH];
  guint32 unseen[4][BATCH];
} Trials;

VECTORISED static void
try_moves (const JugStateBitmap *self, const guint64 *rows, gsize count, Trials *restrict trials)
{
  const JugGraph *graph = self->graph;
  const guint32 *bits = self->bits;
  Batch batch;

  load (self, rows, count, &batch);
  memset (trials->unseen, 0, sizeof trials->unseen);
  for (guint i = 0; i < graph->n_moves; i++)
    if (jug_move_set_has (&graph->allowed, i))
      {
        guint32 bit[BATCH];

        find_bits (self, &batch, count, i, trials->amount[i], bit);
        FOR_EACH_STATE (s, count)
        trials->unseen[i / 32][s] |= (~bits[(gint32) (bit[s] / 32)] >> bit[s] % 32 & 1) << i % 32;
      }
}

/* Lists state × 256 + move for each useful move that may lead somewhere new. They go two at a time,
 * so that for most states no branch is mispredicted. */
static gsize
list_moves (const Trials *trials, const guint64 *rows, gsize count, const JugMoveSet *useful,
            guint words, guint16 *listed)
{
  gsize n_listed = 0;

  for (gsize s = 0; s < count; s++)
    for (gsize w = 0; w < words; w++)
      {
        guint64 left = (trials->unseen[2 * w][s] | (guint64) trials->unseen[2 * w + 1][s] << 32)
                       & useful[jug_link_get_move (rows[2 * s + 1])].word[w];

        do
          {
#pragma GCC unroll 2
            for (guint k = 0; k < 2; k++, left &= left - 1)
              {
                listed[n_listed] = s << 8 | (64 * w + __builtin_ctzll (left | (guint64) 1 << 63));
                n_listed += left != 0;
              }
          }
        while (left != 0);
      }
  return n_listed;
}

/* The children are sifted afterwards, as two states of a batch can share one. */
static void
expand_batch (const JugStateBitmap *self, const JugMoveSet *useful, JugQueue *queue, gsize count)
{
  const JugGraph *graph = self->graph;
  guint64 head = queue->head;
  const guint64 *rows = jug_queue_get_row (queue, 1, head);
  guint64 *out = jug_queue_get_row (queue, 1, queue->tail);
  guint16 listed[BATCH * JUG_MAX_MOVES + 2];
  gsize n_listed;
  Trials trials;

  try_moves (self, rows, count, &trials);
  n_listed =
      list_moves (&trials, rows, count, useful, JUG_MOVE_WORDS (graph->puzzle.n_jugs), listed);
  for (gsize k = 0; k < n_listed; k++)
    {
      gsize s = listed[k] >> 8;
      gsize i = listed[k] & 0xff;

      out[2 * k] = rows[2 * s] + trials.amount[i][s] * graph->change[i];
      out[2 * k + 1] = jug_link_for_children (head + s, rows[2 * s + 1]) + i;
    }
  queue->head += count;
  queue->tail += sift (self, out, n_listed);
}

JUG_UNROLLED guint32
find_place (guint n, const JugStateBitmap *self, const JugFlow *flow, guint array)
{
  guint32 place = self->offset[array];

#pragma GCC unroll 8
  for (guint k = 0; k < n; k++)
    place += flow->supply[k] * self->stride[array][k];
  return place;
}

/* Both add one state, and return whether it was new. */
JUG_UNROLLED gboolean
add_bit (const JugStateBitmap *self, guint32 bit)
{
  if (self->bits[bit / 32] >> bit % 32 & 1)
    return FALSE;
  self->bits[bit / 32] |= 1U << bit % 32;
  return TRUE;
}

JUG_UNROLLED gboolean
add_to_faces (guint n, const JugStateBitmap *self, guint64 key)
{
  JugFlow flow;

  jug_flow_init (&flow, self->graph, n, 1, &key);
#pragma GCC unroll 8
  for (guint j = 0; j < n; j++)
    if ((flow.supply[j] == 0 || flow.room[j] == 0)
        && !add_bit (self, find_place (n, self, &flow, j) + (flow.supply[j] > 0)))
      return FALSE;
  return TRUE;
}

/* A narrow search repeats itself layer after layer, so here branches are well predicted. */
JUG_UNROLLED void
expand_singly (guint n, const JugStateBitmap *restrict self, const JugMoveSet *useful,
               JugQueue *restrict queue, guint64 stop)
{
  const JugGraph *graph = self->graph;
  JugQueue at = *queue;

  for (; at.head < MIN (stop, at.tail); at.head++)
    {
      const guint64 *row = jug_queue_get_row (&at, 1, at.head);
      const JugMoveSet *tried = &useful[jug_link_get_move (row[1])];
      JugMoveSet legal;
      guint32 place;
      JugFlow flow;

      jug_flow_init (&flow, graph, n, 1, row);
      legal = jug_flow_get_legal (&flow, graph, n);
      place = find_place (n, self, &flow, 0);
      for (guint w = 0; w < JUG_MOVE_WORDS (n); w++)
        for (guint64 left = legal.word[w] & tried->word[w]; left != 0; left &= left - 1)
          {
            guint i = 64 * w + __builtin_ctzll (left);
            JugAmount amount = jug_flow_get_amount (&flow, graph->moves[i]);
            guint64 child = row[0] + amount * graph->change[i];

            if (self->boxed ? add_bit (self, place + amount * self->change[i])
                            : add_to_faces (n, self, child))
              {
                guint64 *out = jug_queue_get_row (&at, 1, at.tail++);

                out[0] = child;
                out[1] = jug_link_for_children (at.head, row[1]) + i;
              }
          }
    }
  *queue = at;
}

void
jug_state_bitmap_expand (const JugStateBitmap *self, const JugMoveSet *useful, JugQueue *queue,
                         guint count)
{
  guint64 stop = queue->head + count;

  if (queue->tail - queue->head < NARROW)
    JUG_UNROLL_FOR (self->graph, expand_singly, self, useful, queue, stop)
  while (queue->head < MIN (stop, queue->tail))
    expand_batch (self, useful, queue, MIN (MIN (stop, queue->tail) - queue->head, BATCH));
}
