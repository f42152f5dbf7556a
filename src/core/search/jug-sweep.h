/* Breadth-first order at full speed, for whoever reads the queue afterwards: the search, exploring
 * and the state space. The states seen are kept in whichever set is smallest as it grows; the order
 * is the same with each. */
#pragma once

#include "core/search/jug-state-bitmap.h"
#include "core/search/jug-state-table.h"

typedef enum
{
  JUG_SEEN_HASH, /* keys plus one, by open addressing, until the bitmap pays */
  JUG_SEEN_BITMAP,
  JUG_SEEN_CHAIN, /* none, for two jugs with a tap and a drain */
  JUG_SEEN_WIDE,  /* a table, for keys of several words and for rules other than the basic */
} JugSeenKind;

typedef struct
{
  const JugGraph *graph;
  JugBudget *budget;
  gboolean keep;
  JugQueue queue;
  JugBlock *rows;

  JugSeenKind kind;
  JugBlock *seen;
  JugBlock *spare;
  guint hash_bits;
  guint64 n_hashed;
  JugStateBitmap bitmap;
  JugStateTable wide;
  JugMoveSet useful[JUG_MAX_MOVES + 1]; /* after each move, and at the start */
} JugSweep;

/* Queues the start. Unless @keep, rows are dropped some time after they are expanded. Both
 * functions return FALSE if the budget says stop. */
gboolean jug_sweep_init (JugSweep *self, const JugGraph *graph, JugBudget *budget, gboolean keep);

/* Expands a few hundred states at most. The rows it adds can be read until the next call. */
gboolean jug_sweep_advance (JugSweep *self);

static inline gboolean
jug_sweep_is_done (const JugSweep *self)
{
  return self->queue.head == self->queue.tail;
}

static inline const guint64 *
jug_sweep_get_key (const JugSweep *self, guint64 row)
{
  return jug_queue_get_row (&self->queue, self->graph->words, row);
}

static inline guint64
jug_sweep_get_link (const JugSweep *self, guint64 row)
{
  return jug_sweep_get_key (self, row)[self->graph->words];
}

/* Whether @row is the first state of layer @layer, given that the row before is in the layer
 * before. */
static inline gboolean
jug_sweep_starts_layer (const JugSweep *self, guint64 row, guint64 layer)
{
  return (jug_sweep_get_link (self, row) & JUG_LINK_ODD) == layer % 2 * JUG_LINK_ODD;
}
