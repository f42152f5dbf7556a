/* Any beginning of a best solution is a best way to the state it ends on. So the best solutions are
 * the paths to the best goals along tight moves, those that are a best way to where they lead. Each
 * such move goes one layer deeper, so the paths can be counted a layer at a time. */
#include "core/search/jug-best-solutions.h"

#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-best-first.h"

typedef struct
{
  guint32 place; /* in the order; 0 for the start, and for a state that is not in it */
  guint32 ways;  /* to finish from here, counted no further than are listed */
} Mark;

/* How many ways there are to finish from each state of one layer. */
typedef struct
{
  JugBlock *limbs;
  guint32 first; /* the place of the layer's first state */
  gsize width;   /* limbs for each state */
  gsize used;    /* how many of those the largest number needs */
} Layer;

typedef struct
{
  JugSearch search;
  JugBestFirst queue;
  JugPriority best; /* the first goal taken */
  JugBlock *marks;  /* by state */
  JugBlock *order;  /* the states that tight moves reach, layer by layer */
  guint32 n_ordered;
} Counter;

static Mark *
get_mark (const Counter *self, guint32 index)
{
  return (Mark *) self->marks->data + index;
}

static guint32
get_ordered (const Counter *self, guint32 place)
{
  return ((const guint32 *) self->order->data)[place];
}

static guint32
get_depth (const Counter *self, guint32 index)
{
  return jug_best_first_get_record (&self->queue, index)->arrival.depth;
}

static gboolean
is_goal (const Counter *self, guint32 index)
{
  return jug_graph_is_goal (&self->search.graph,
                            jug_state_table_get_key (&self->queue.table, index));
}

/* Goes on past the first goal, until what waits is worse. The estimate is never too high, so by
 * then every state of every best solution has been taken, by a best way. */
static JugSearchEnd
take_the_best (Counter *self)
{
  gboolean found = FALSE;
  JugPriority taken;

  /* When the cost is water, the estimate rules out too little to pay for itself. */
  if (!jug_best_first_init (&self->queue, &self->search,
                            self->search.graph.puzzle.cost.kind == JUG_COST_PRICES))
    return JUG_SEARCH_STOPPED;
  while (self->queue.waiting > 0)
    {
      if (!jug_best_first_take (&self->queue, &taken))
        return JUG_SEARCH_STOPPED;
      if (!found && is_goal (self, taken.index))
        {
          found = TRUE;
          self->best = taken;
        }
      if (found
          && (taken.cost != self->best.cost ? taken.cost > self->best.cost
                                            : taken.moves > self->best.moves))
        break;
      if ((!found || taken.depth < self->best.depth)
          && !jug_best_first_expand (&self->queue, taken.index))
        return JUG_SEARCH_STOPPED;
    }
  return found ? JUG_SEARCH_FOUND : JUG_SEARCH_EXHAUSTED;
}

typedef struct
{
  guint count;
  guint32 state[JUG_MAX_MOVES];
  guint8 move[JUG_MAX_MOVES];
} TightMoves;

/* Lists those from state @index to states that were taken. Here and below, FALSE means stop. */
static gboolean
list_tight_moves (Counter *self, guint32 index, TightMoves *tight)
{
  const JugCostRecord *from = jug_best_first_get_record (&self->queue, index);
  JugEdge edges[JUG_MAX_MOVES];
  guint count = 0;

  if (from->arrival.depth < self->best.depth)
    count = jug_search_expand (&self->search, &self->queue.table, index, edges);
  tight->count = 0;
  for (const JugEdge *edge = edges; edge < edges + count; edge++)
    {
      guint32 next = jug_state_table_find (&self->queue.table, edge->key);
      const JugCostRecord *to =
          next != JUG_NO_STATE ? jug_best_first_get_record (&self->queue, next) : NULL;

      if (to != NULL && to->place == 0 && to->arrival.depth == from->arrival.depth + 1
          && to->cost == from->cost + jug_graph_get_cost (&self->search.graph, edge))
        {
          tight->state[tight->count] = next;
          tight->move[tight->count++] = edge->move;
        }
    }
  return jug_budget_tick (&self->search.budget, (guint64) (count + 1) * JUG_TICKS_PER_LOOK_UP);
}

static gboolean
order_states (Counter *self)
{
  JugBudget *budget = &self->search.budget;
  gsize size = self->queue.table.size;

  jug_budget_release (budget, self->queue.heap);
  self->marks = jug_budget_add_block (budget);
  self->order = jug_budget_add_block (budget);
  if (!jug_budget_renew (budget, self->marks, size * sizeof (Mark))
      || !jug_budget_renew (budget, self->order, size * sizeof (guint32)))
    return FALSE;
  self->n_ordered = 1;
  for (guint32 place = 0; place < self->n_ordered; place++)
    {
      TightMoves tight;

      if (!list_tight_moves (self, get_ordered (self, place), &tight))
        return FALSE;
      for (guint i = 0; i < tight.count; i++)
        if (get_mark (self, tight.state[i])->place == 0)
          {
            get_mark (self, tight.state[i])->place = self->n_ordered;
            ((guint32 *) self->order->data)[self->n_ordered++] = tight.state[i];
          }
    }
  return TRUE;
}

static mp_limb_t *
get_ways (const Layer *layer, guint32 place)
{
  return (mp_limb_t *) layer->limbs->data + (place - layer->first) * layer->width;
}

/* The ways from the state at @place are the sum of those from where its tight moves lead. */
static gboolean
count_ways (Counter *self, guint32 place, Layer *layer, const Layer *deeper)
{
  guint32 index = get_ordered (self, place);
  const JugCostRecord *record = jug_best_first_get_record (&self->queue, index);
  mp_limb_t *ways = get_ways (layer, place);
  gsize used = layer->width;
  TightMoves tight;

  if (!list_tight_moves (self, index, &tight))
    return FALSE;
  ways[0] = record->arrival.depth == self->best.depth && record->cost == self->best.cost
            && is_goal (self, index);
  for (guint i = 0; i < tight.count; i++)
    mpn_add (ways, ways, (mp_size_t) layer->width,
             get_ways (deeper, get_mark (self, tight.state[i])->place), (mp_size_t) deeper->used);
  while (used > 1 && ways[used - 1] == 0)
    used--;
  layer->used = MAX (layer->used, used);
  get_mark (self, index)->ways =
      used > 1 ? JUG_MAX_LISTED_SOLUTIONS : MIN (ways[0], JUG_MAX_LISTED_SOLUTIONS);
  return jug_budget_tick (&self->search.budget, layer->width);
}

/* From the deepest layer back to the start. The limbs are the budget's, as GMP's own cannot be
 * refused. */
static gboolean
count_layers (Counter *self, mpz_t count)
{
  JugBudget *budget = &self->search.budget;
  Layer deeper = { jug_budget_add_block (budget), self->n_ordered };
  JugBlock *spare = jug_budget_add_block (budget);
  mpz_t view;

  while (deeper.first > 0)
    {
      Layer layer = { spare, deeper.first - 1, deeper.used + 1 };
      guint32 depth = get_depth (self, get_ordered (self, layer.first));

      while (layer.first > 0 && get_depth (self, get_ordered (self, layer.first - 1)) == depth)
        layer.first--;
      if (!jug_budget_renew (budget, layer.limbs,
                             (deeper.first - layer.first) * layer.width * sizeof (mp_limb_t)))
        return FALSE;
      for (guint32 place = layer.first; place < deeper.first; place++)
        if (!count_ways (self, place, &layer, &deeper))
          return FALSE;
      spare = deeper.limbs;
      deeper = layer;
    }
  mpz_set (count, mpz_roinit_n (view, get_ways (&deeper, 0), (mp_size_t) deeper.used));
  return TRUE;
}

/* Appends the moves of the solution that has @skipped others before it. */
static gboolean
append_solution (Counter *self, guint32 skipped)
{
  for (guint32 index = 0, depth = 0; depth < self->best.depth; depth++)
    {
      TightMoves tight = { 0 };
      guint i = 0;

      if (!list_tight_moves (self, index, &tight))
        return FALSE;
      while (skipped >= get_mark (self, tight.state[i])->ways)
        skipped -= get_mark (self, tight.state[i++])->ways;
      index = tight.state[i];
      if (!jug_search_append_move (&self->search, tight.move[i]))
        return FALSE;
    }
  return TRUE;
}

static gboolean
count_and_list (Counter *self, JugBestSolutions *found)
{
  JugSearchEnd end = take_the_best (self);

  if (end != JUG_SEARCH_FOUND)
    return end == JUG_SEARCH_EXHAUSTED;
  if (!order_states (self) || !count_layers (self, found->count))
    return FALSE;
  for (guint32 i = 0; i < get_mark (self, 0)->ways; i++)
    if (!append_solution (self, i))
      return FALSE;
  found->n_listed = get_mark (self, 0)->ways;
  found->length = self->best.depth;
  found->moves = g_steal_pointer (&self->search.path->data);
  return TRUE;
}

JugBestSolutions *
jug_best_solutions_new (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  g_autoptr (JugBestSolutions) self = g_new0 (JugBestSolutions, 1);
  Counter counter = { 0 };

  self->puzzle = *puzzle;
  mpz_init (self->count);
  jug_search_init (&counter.search, puzzle, options);
  if (jug_decide (puzzle).reason == JUG_REASON_NONE && !count_and_list (&counter, self))
    {
      self->limit = counter.search.budget.limit;
      mpz_set_ui (self->count, 0);
    }
  jug_budget_clear (&counter.search.budget);
  if (g_cancellable_set_error_if_cancelled (counter.search.budget.options.cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
jug_best_solutions_free (JugBestSolutions *self)
{
  mpz_clear (self->count);
  g_free (self->moves);
  g_free (self);
}

JugSolution *
jug_best_solutions_dup (const JugBestSolutions *self, guint index)
{
  g_return_val_if_fail (index < self->n_listed, NULL);
  return jug_solution_new_from_moves (
      &self->puzzle, self->length > 0 ? self->moves + index * self->length : NULL, self->length);
}
