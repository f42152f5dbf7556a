#include "views/search/jug-tree.h"

#define LEAST_ROOM 16

static JugBranch *
get_branch (const JugTree *self, guint32 entry)
{
  return &self->branches[entry - self->first];
}

static guint32
find_end (JugCue cue)
{
  const JugTraceStep *now = jug_cue_get_step (cue);
  guint32 end = now->first_added + now->n_added;
  guint32 room = LEAST_ROOM;

  while (now->first_entry + room < end)
    room *= 2;
  for (guint32 i = cue.step + 1; i <= cue.replay->last; i++)
    {
      const JugTraceStep *later = jug_trace_get_step (cue.replay->trace, i);

      if (later->first_entry != now->first_entry
          || later->first_added + later->n_added > now->first_entry + room)
        break;
      end = later->first_added + later->n_added;
    }
  return end;
}

JugTree
jug_tree_make (JugCue cue)
{
  JugTree self = { cue.replay->trace, jug_cue_get_step (cue)->first_entry, find_end (cue) };

  /* Children come after their parents, so leaves are counted backwards and rows dealt forwards. */
  self.branches = g_new0 (JugBranch, self.end - self.first);
  for (guint32 i = self.end; i-- > self.first;)
    {
      const JugTraceEntry *entry = jug_trace_get_entry (self.trace, i);

      self.columns[entry->backward] = MAX (self.columns[entry->backward], entry->depth + 1);
      if (entry->parent != JUG_NO_ENTRY)
        get_branch (&self, entry->parent)->leaves += MAX (1, get_branch (&self, i)->leaves);
    }
  for (guint32 i = self.first; i < self.end; i++)
    {
      const JugTraceEntry *entry = jug_trace_get_entry (self.trace, i);
      JugBranch *parent = entry->parent != JUG_NO_ENTRY ? get_branch (&self, entry->parent) : NULL;
      guint32 *filled = parent != NULL ? &parent->filled : &self.rows[entry->backward];

      get_branch (&self, i)->top = *filled + (parent != NULL ? parent->top : 0);
      *filled += MAX (1, get_branch (&self, i)->leaves);
    }
  return self;
}

void
jug_tree_clear (JugTree *self)
{
  g_clear_pointer (&self->branches, g_free);
}

guint32
jug_tree_get_column (const JugTree *self, gboolean backward, guint32 depth)
{
  return backward ? self->columns[FALSE] + self->columns[TRUE] - 1 - depth : depth;
}

JugPoint
jug_tree_locate (const JugTree *self, guint32 entry)
{
  const JugTraceEntry *node = jug_trace_get_entry (self->trace, entry);
  const JugBranch *branch = get_branch (self, entry);

  return (JugPoint){ jug_tree_get_column (self, node->backward, node->depth),
                     branch->top + MAX (1, branch->leaves) / 2. - self->rows[node->backward] / 2. };
}

gboolean
jug_tree_is_leaf (const JugTree *self, guint32 entry)
{
  return get_branch (self, entry)->leaves == 0;
}
