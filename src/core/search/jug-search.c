#include "core/search/jug-search.h"

#define SOLUTION_BYTES_PER_MOVE 6

gboolean
jug_search_has_equal_prices (const JugPuzzle *puzzle)
{
  const JugAmount *price = puzzle->cost.price;

  return puzzle->cost.kind == JUG_COST_PRICES
         && (!puzzle->tap || price[JUG_MOVE_FILL] == price[JUG_MOVE_POUR])
         && (!puzzle->drain || price[JUG_MOVE_EMPTY] == price[JUG_MOVE_POUR]);
}

/* A solution cannot refuse to be built, so the memory for it is tried first. */
static JugSolution *
build_solution (JugSearch *self)
{
  JugBudget *budget = &self->budget;
  JugBlock *room = jug_budget_add_block (budget);

  for (JugBlock *block = budget->blocks; block < room; block++)
    if (block != self->path)
      jug_budget_release (budget, block);
  if (!jug_budget_reserve (budget, room, self->length * SOLUTION_BYTES_PER_MOVE))
    return NULL;
  jug_budget_release (budget, room);
  return jug_solution_new_from_moves (self->graph.original, self->path->data, self->length);
}

static JugOutcome *
conclude (JugSearch *self, JugSearchEnd end, JugProof proof)
{
  const JugPuzzle *puzzle = self->graph.original;
  JugSolution *solution = end == JUG_SEARCH_FOUND ? build_solution (self) : NULL;
  gboolean optimal = proof == JUG_PROVES_CHEAPEST || self->length == 0;

  if (end == JUG_SEARCH_EXHAUSTED)
    return jug_outcome_new_unsolved (puzzle, JUG_REASON_UNREACHABLE);
  if (solution == NULL)
    return jug_outcome_new_unsolved (puzzle, self->budget.limit);
  if (proof == JUG_PROVES_SHORTEST)
    optimal =
        jug_search_has_equal_prices (puzzle) || mpz_sgn (jug_solution_get_cost (solution)) == 0;
  return jug_outcome_new_solved (solution, optimal);
}

void
jug_search_init (JugSearch *self, const JugPuzzle *puzzle, const JugSolveOptions *options)
{
  *self = (JugSearch){ .frontier = 1 };
  jug_graph_init (&self->graph, puzzle);
  jug_budget_init (&self->budget, options);
  self->path = jug_budget_add_block (&self->budget);
}

JugOutcome *
jug_search_run (const JugSearchKind *kind, const JugPuzzle *puzzle, const JugSolveOptions *options,
                GError **error)
{
  JugOutcome *outcome = NULL;
  JugSearchEnd end;
  JugSearch self;

  jug_search_init (&self, puzzle, options);
  end = kind->run (&self);
  if (!g_cancellable_set_error_if_cancelled (options->cancellable, error))
    {
      outcome = conclude (&self, end, kind->proof);
      outcome->effort = (JugEffort){ .expanded = self.budget.expanded, .frontier = self.frontier };
    }
  jug_budget_clear (&self.budget);
  return outcome;
}

gboolean
jug_search_start_table (JugSearch *self, JugStateTable *table, gsize record_size)
{
  guint64 key[JUG_MAX_JUGS];

  jug_state_table_init (table, &self->budget, self->graph.words, record_size);
  jug_graph_pack (&self->graph, &self->graph.puzzle.start, key);
  if (jug_state_table_add (table, key) == JUG_NO_STATE)
    return FALSE;
  ((JugArrival *) jug_state_table_get_record (table, 0))->parent = JUG_NO_STATE;
  return TRUE;
}

gboolean
jug_search_take (JugSearch *self, guint64 waiting)
{
  self->frontier = MAX (self->frontier, waiting);
  if (jug_budget_allow (&self->budget, 1) == 0
      || !jug_budget_tick (&self->budget, (guint64) self->graph.n_moves * self->graph.words
                                              * JUG_TICKS_PER_LOOK_UP))
    return FALSE;
  self->budget.expanded++;
  return TRUE;
}

guint
jug_search_expand (JugSearch *self, const JugStateTable *table, guint32 index,
                   JugEdge edges[JUG_MAX_MOVES])
{
  guint count = jug_graph_expand (&self->graph, jug_state_table_get_key (table, index), edges);

  for (guint i = 0; i < count; i++)
    jug_state_table_prefetch (table, edges[i].key);
  return count;
}

gboolean
jug_search_append_move (JugSearch *self, guint move)
{
  if (!jug_budget_tick (&self->budget, JUG_TICKS_PER_LOOK_UP)
      || !jug_budget_reserve (&self->budget, self->path, (self->length + 1) * sizeof (JugMove)))
    return FALSE;
  ((JugMove *) self->path->data)[self->length++] = self->graph.original_moves[move];
  return TRUE;
}

void
jug_search_reverse_path (JugSearch *self)
{
  JugMove *moves = self->path->data;

  for (gsize i = 0; i < self->length / 2; i++)
    {
      JugMove move = moves[i];

      moves[i] = moves[self->length - 1 - i];
      moves[self->length - 1 - i] = move;
    }
}

gboolean
jug_search_append_arrivals (JugSearch *self, const JugStateTable *table, guint32 index)
{
  for (const JugArrival *at = jug_state_table_get_record (table, index); at->parent != JUG_NO_STATE;
       at = jug_state_table_get_record (table, at->parent))
    if (!jug_search_append_move (self, at->move))
      return FALSE;
  return TRUE;
}

JugSearchEnd
jug_search_finish (JugSearch *self, const JugStateTable *table, guint32 index)
{
  if (!jug_search_append_arrivals (self, table, index))
    return JUG_SEARCH_STOPPED;
  jug_search_reverse_path (self);
  return JUG_SEARCH_FOUND;
}
