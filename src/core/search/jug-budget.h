/* What one search may use: memory, work and the user's patience. */
#pragma once

#include "core/solve/jug-solve-options.h"

/* Memory that belongs to a budget. @data moves when the block grows. */
typedef struct
{
  gpointer data;
  gsize size;
} JugBlock;

#define JUG_MAX_BLOCKS 10

typedef struct
{
  JugSolveOptions options;
  JugBlock blocks[JUG_MAX_BLOCKS];
  guint n_blocks;
  gsize used;
  guint64 expanded;
  guint64 ticks;
  guint64 next_poll;
  JugReason limit; /* why the search had to stop, unless it was cancelled */
} JugBudget;

/* Every function here that returns FALSE means that the search must stop. */
void jug_budget_init (JugBudget *self, const JugSolveOptions *options);

/* Frees every block. After cancellation another thread does that, if it would take long. */
void jug_budget_clear (JugBudget *self);

/* An empty block, valid until the budget is cleared. */
JugBlock *jug_budget_add_block (JugBudget *self);

gboolean jug_budget_grow (JugBudget *self, JugBlock *block, gsize size);

/* Makes @block at least @size bytes, keeping its contents. Amortised constant time. */
static inline gboolean
jug_budget_reserve (JugBudget *self, JugBlock *block, gsize size)
{
  return size <= block->size || jug_budget_grow (self, block, size);
}

/* Replaces @block by @size zero bytes, or leaves it alone on failure. */
gboolean jug_budget_renew (JugBudget *self, JugBlock *block, gsize size);
void jug_budget_release (JugBudget *self, JugBlock *block);

gboolean jug_budget_poll (JugBudget *self);

/* Accounts for time spent. A tick is about the cost of trying one move against a table in cache.
 * The default bound on work is in ticks, so it means much the same for every method and puzzle. */
static inline gboolean
jug_budget_tick (JugBudget *self, guint64 ticks)
{
  self->ticks += ticks;
  return self->ticks < self->next_poll || jug_budget_poll (self);
}

/* How many of @wanted more states the bound on work lets the search expand; 0 means stop. */
static inline guint64
jug_budget_allow (JugBudget *self, guint64 wanted)
{
  if (self->options.work == 0)
    return wanted;
  if (self->expanded >= self->options.work)
    self->limit = JUG_REASON_WORK;
  return MIN (wanted, self->options.work - self->expanded);
}
