#include "core/search/jug-budget.h"

#include <sys/mman.h>
#include <unistd.h>

#define DEFAULT_TICKS G_GUINT64_CONSTANT (3000000000)

enum
{
  POLL_TICKS = 1 << 15,
  SMALL_BLOCK = 1 << 12, /* no more likely to fail than any other small allocation */
  HUGE_PAGE = 1 << 21,
  SLOW_TO_FREE = 1 << 26,
};

void
jug_budget_init (JugBudget *self, const JugSolveOptions *options)
{
  *self = (JugBudget){ 0 };
  if (options != NULL)
    self->options = *options;
  if (self->options.memory == 0)
    self->options.memory = JUG_DEFAULT_MEMORY;
}

static gpointer
free_copy (gpointer data)
{
  g_autofree JugBudget *budget = data;

  for (guint i = 0; i < budget->n_blocks; i++)
    jug_budget_release (budget, &budget->blocks[i]);
  return NULL;
}

void
jug_budget_clear (JugBudget *self)
{
  JugBudget *copy = g_memdup2 (self, sizeof *self);
  GThread *thread = NULL;

  if (self->used >= SLOW_TO_FREE && g_cancellable_is_cancelled (self->options.cancellable))
    thread = g_thread_try_new ("decant-free", free_copy, copy, NULL);
  if (thread != NULL)
    g_thread_unref (thread);
  else
    free_copy (copy);
  self->n_blocks = 0;
  self->used = 0;
}

JugBlock *
jug_budget_add_block (JugBudget *self)
{
  g_assert (self->n_blocks < JUG_MAX_BLOCKS);
  self->blocks[self->n_blocks] = (JugBlock){ 0 };
  return &self->blocks[self->n_blocks++];
}

/* Large pages spare a search most of its page faults and address translations. The advice covers
 * every page the block touches: a mapping advised in part could no longer grow without a copy. */
static void
advise_large_pages (const JugBlock *block)
{
#ifdef MADV_HUGEPAGE
  if (block->size >= HUGE_PAGE)
    {
      gsize lead = (guintptr) block->data % (gsize) sysconf (_SC_PAGESIZE);

      madvise ((char *) block->data - lead, lead + block->size, MADV_HUGEPAGE);
    }
#endif
}

static gboolean
adopt (JugBudget *self, JugBlock *block, gpointer data, gsize size)
{
  if (data == NULL)
    {
      self->limit = JUG_REASON_MEMORY;
      return FALSE;
    }
  self->used += size - block->size;
  *block = (JugBlock){ data, size };
  advise_large_pages (block);
  return TRUE;
}

gboolean
jug_budget_grow (JugBudget *self, JugBlock *block, gsize size)
{
  gsize spare = self->options.memory - self->used;

  if (size - block->size > spare)
    return adopt (self, block, NULL, 0);

  /* Doubling, but slower near the limit, so that one block does not starve the others. */
  size = MAX (size, block->size + MIN (MAX (block->size, 256), spare / 4));
  return adopt (self, block, (size <= SMALL_BLOCK ? g_realloc : g_try_realloc) (block->data, size),
                size);
}

gboolean
jug_budget_renew (JugBudget *self, JugBlock *block, gsize size)
{
  gpointer data = NULL;

  if (size <= self->options.memory - self->used)
    data = size <= SMALL_BLOCK ? g_malloc0 (size) : g_try_malloc0 (size);
  if (data != NULL)
    g_free (block->data);
  return adopt (self, block, data, size);
}

void
jug_budget_release (JugBudget *self, JugBlock *block)
{
  g_free (block->data);
  self->used -= block->size;
  *block = (JugBlock){ 0 };
}

gboolean
jug_budget_poll (JugBudget *self)
{
  if (self->options.progress != NULL)
    atomic_store_explicit (self->options.progress, self->expanded, memory_order_relaxed);
  if (g_cancellable_is_cancelled (self->options.cancellable))
    return FALSE;
  if (self->options.work == 0 && self->ticks > DEFAULT_TICKS)
    {
      self->limit = JUG_REASON_WORK;
      return FALSE;
    }
  self->next_poll = self->ticks + POLL_TICKS;
  return TRUE;
}
