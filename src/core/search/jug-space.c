#include "core/search/jug-space.h"

#include "core/search/jug-sweep.h"

struct _JugSpace
{
  JugPuzzle puzzle;
  JugGraph graph;
  JugBudget budget;
  JugStateTable table; /* may also hold part of a layer that did not fit */
  JugBlock *starts;
  guint32 n_layers;
  gboolean complete;
};

/* Ends a layer after the states added so far. */
static gboolean
end_layer (JugSpace *self)
{
  guint32 *starts;

  if (!jug_budget_reserve (&self->budget, self->starts, (self->n_layers + 2) * sizeof *starts))
    return FALSE;
  starts = self->starts->data;
  starts[0] = 0;
  starts[++self->n_layers] = self->table.size;
  return TRUE;
}

static gboolean
add_layers (JugSpace *self, JugSweep *sweep, guint32 most)
{
  guint64 row = 1;

  while (!jug_sweep_is_done (sweep))
    {
      if (!jug_sweep_advance (sweep))
        return FALSE;
      for (guint64 i = row; i < sweep->queue.tail; i++)
        jug_state_table_prefetch (&self->table, jug_sweep_get_key (sweep, i));
      for (; row < sweep->queue.tail; row++)
        if ((row > 1 && jug_sweep_starts_layer (sweep, row, self->n_layers + 1)
             && !end_layer (self))
            || row >= most
            || jug_state_table_add (&self->table, jug_sweep_get_key (sweep, row)) == JUG_NO_STATE)
          return FALSE;
    }
  return row == 1 || end_layer (self);
}

JugSpace *
jug_space_new (const JugPuzzle *puzzle, guint32 budget, GCancellable *cancellable)
{
  g_autoptr (JugSpace) self = g_new0 (JugSpace, 1);
  JugSolveOptions options = { .work = G_MAXUINT64, .cancellable = cancellable };
  guint64 start[JUG_MAX_JUGS];
  JugBudget scratch;
  JugSweep sweep;

  self->puzzle = *puzzle;
  jug_graph_init (&self->graph, &self->puzzle);
  jug_budget_init (&self->budget, &options);
  jug_state_table_init (&self->table, &self->budget, self->graph.words, 0);
  self->starts = jug_budget_add_block (&self->budget);

  /* These allocations are too small to be refused. */
  jug_graph_pack (&self->graph, &self->graph.puzzle.start, start);
  jug_state_table_add (&self->table, start);
  end_layer (self);

  jug_budget_init (&scratch, &options);
  self->complete =
      jug_sweep_init (&sweep, &self->graph, &scratch, FALSE) && add_layers (self, &sweep, budget);
  jug_budget_clear (&scratch);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  self->budget.options.cancellable = NULL;
  return g_steal_pointer (&self);
}

void
jug_space_free (JugSpace *self)
{
  if (self != NULL)
    jug_budget_clear (&self->budget);
  g_free (self);
}

gboolean
jug_space_is_complete (const JugSpace *self)
{
  return self->complete;
}

guint32
jug_space_get_size (const JugSpace *self)
{
  return jug_space_get_layer_start (self, self->n_layers);
}

JugState
jug_space_get_state (const JugSpace *self, guint32 index)
{
  g_return_val_if_fail (index < jug_space_get_size (self), self->puzzle.start);
  return jug_graph_export_state (&self->graph, jug_state_table_get_key (&self->table, index));
}

guint32
jug_space_find (const JugSpace *self, const JugState *state)
{
  guint64 key[JUG_MAX_JUGS];
  guint32 index;

  if (!jug_graph_import_state (&self->graph, state, key))
    return JUG_NO_STATE;
  index = jug_state_table_find (&self->table, key);
  return index < jug_space_get_size (self) ? index : JUG_NO_STATE;
}

guint32
jug_space_get_n_layers (const JugSpace *self)
{
  return self->n_layers;
}

guint32
jug_space_get_layer_start (const JugSpace *self, guint32 layer)
{
  g_return_val_if_fail (layer <= self->n_layers, 0);
  return ((const guint32 *) self->starts->data)[layer];
}
