#include "core/search/jug-explore.h"

#include "core/search/jug-sweep.h"

/* Sets the layers as each one ends. Returns whether the last has. */
static gboolean
count_layers (JugExploration *self, JugSweep *sweep, JugBlock *layers)
{
  guint64 row = 1;

  while (jug_sweep_advance (sweep))
    {
      guint64 tail = sweep->queue.tail;
      gsize n_layers = self->n_layers;
      guint64 states = self->states;
      guint64 *sizes;

      if (!jug_budget_reserve (sweep->budget, layers, (n_layers + tail - row + 1) * sizeof *sizes))
        return FALSE;
      sizes = layers->data;
      for (; row < tail; row++)
        if (jug_sweep_starts_layer (sweep, row, n_layers + 1))
          {
            sizes[n_layers++] = row - states;
            states = row;
          }
      self->n_layers = n_layers;
      self->states = states;
      if (jug_sweep_is_done (sweep))
        {
          sizes[self->n_layers++] = tail - states;
          self->states = tail;
          return TRUE;
        }
    }
  return FALSE;
}

JugExploration *
jug_explore (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  g_autoptr (JugExploration) self = g_new0 (JugExploration, 1);
  JugBudget budget;
  JugBlock *layers;
  JugGraph graph;
  JugSweep sweep;

  jug_graph_init (&graph, puzzle);
  jug_budget_init (&budget, options);
  layers = jug_budget_add_block (&budget);
  if (!jug_sweep_init (&sweep, &graph, &budget, FALSE) || !count_layers (self, &sweep, layers))
    self->limit = budget.limit;

  if (g_cancellable_set_error_if_cancelled (budget.options.cancellable, error))
    g_clear_pointer (&self, jug_exploration_free);
  else
    self->layers = g_steal_pointer (&layers->data);
  jug_budget_clear (&budget);
  return g_steal_pointer (&self);
}

void
jug_exploration_free (JugExploration *self)
{
  g_free (self->layers);
  g_free (self);
}
