/* Each stage settles what it can of the amounts left: the verdict, a table of sums, the Bézout
 * method, and one search. docs/searches.md has the reasons. */
#include "core/analysis/jug-targets.h"

#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-best-first.h"
#include "core/search/jug-sweep.h"
#include "core/solve/jug-solve.h"

enum
{
  SUMS_PER_TARGET = 100, /* with more, the Bézout method for each is quicker than the table */
  BYTES_PER_SUM = 3 * sizeof (guint32),
  TICKS_PER_IDENTITY = 200, /* for each jug, squared */
};

typedef struct
{
  JugTargets *targets;
  guint unknown;
  JugPuzzle puzzle; /* with the last amount as its goal */
  JugPuzzle asked;  /* with whichever amount is in question */
  JugSearch search;
} Finder;

static const JugPuzzle *
ask (Finder *self, guint index)
{
  self->asked.goal.amount = jug_targets_get_amount (self->targets, index);
  return &self->asked;
}

static void
settle (Finder *self, guint index, JugWide cost)
{
  self->unknown -= self->targets->cost[index] == JUG_COST_UNKNOWN;
  self->targets->cost[index] = MIN (self->targets->cost[index], cost);
}

/* Sets @moves[v], which start as 0, to twice the fewest capacities that add or subtract to v, for v
 * up to their @sum. The terms can be ordered so that no partial sum passes both v and the largest.
 * Here and below, FALSE means that the budget says stop. */
static gboolean
count_terms (JugSearch *search, guint32 sum, guint32 *moves, guint32 *queue)
{
  const JugPuzzle *reduced = &search->graph.puzzle;

  queue[0] = 0;
  for (guint32 head = 0, tail = 1; head < tail; head++)
    {
      guint32 from = queue[head];

      for (guint i = 0; i < 2 * reduced->n_jugs; i++)
        {
          gint64 term = (gint64) reduced->capacity[i / 2];
          gint64 to = ABS (from + (i % 2 ? term : -term));

          if (to > 0 && to <= sum && moves[to] == 0)
            {
              moves[to] = moves[from] + 2;
              queue[tail++] = to;
            }
        }
      if (!jug_budget_tick (&search->budget, (guint64) 2 * reduced->n_jugs))
        return FALSE;
    }
  return TRUE;
}

/* The moves that leave each amount in jug @holder. A jugful costs two moves, but the last that is
 * taken away into each other jug costs one, as does the holder's own last fill. */
static gboolean
settle_holder (Finder *self, guint holder, guint32 sum, const guint32 *terms, guint32 *moves)
{
  const JugGraph *graph = &self->search.graph;
  gint64 own = (gint64) graph->puzzle.capacity[holder];

  /* @moves[v] is for the amount v − own. */
  for (gint64 v = 0; v <= own + sum; v++)
    moves[v] = terms[ABS (v - own)];
  for (guint j = 0; j < graph->puzzle.n_jugs; j++)
    {
      JugAmount capacity = graph->puzzle.capacity[j];

      for (JugAmount v = 0; j != holder && v + capacity <= (JugAmount) own + sum; v++)
        moves[v] = MIN (moves[v], moves[v + capacity] + 1);
      if (!jug_budget_tick (&self->search.budget, sum))
        return FALSE;
    }
  for (guint i = 0; i < self->targets->count; i++)
    {
      JugAmount d = jug_targets_get_amount (self->targets, i) / graph->divisor;

      if (self->targets->cost[i] != JUG_COST_IMPOSSIBLE && d <= (JugAmount) own)
        settle (self, i,
                (JugWide) MIN (moves[own + d], moves[d] + 1)
                    * self->puzzle.cost.price[JUG_MOVE_POUR]);
    }
  return TRUE;
}

/* For k jugs and the usual rules, in time O(k²·Σc). */
static gboolean
use_table (Finder *self)
{
  JugSearch *search = &self->search;
  JugBudget *budget = &search->budget;
  JugAmount sum = jug_puzzle_get_total_capacity (&search->graph.puzzle);
  JugBlock *block = jug_budget_add_block (budget);
  guint32 *terms;

  if (!jug_puzzle_uses_only (&self->puzzle,
                             JUG_FEATURE_GOAL (JUG_GOAL_ANY) | JUG_FEATURE_COST (JUG_COST_PRICES))
      || !jug_search_has_equal_prices (&self->puzzle)
      || sum > (JugAmount) SUMS_PER_TARGET * self->unknown
      || !jug_budget_renew (budget, block, (sum + 1) * BYTES_PER_SUM))
    return TRUE;
  terms = block->data;
  if (!count_terms (search, sum, terms, terms + sum + 1))
    return FALSE;
  for (guint j = 0; j < search->graph.puzzle.n_jugs; j++)
    if (!settle_holder (self, j, sum, terms, terms + sum + 1))
      {
        /* Another holder might have been cheaper. */
        for (guint i = 0; i < self->targets->count; i++)
          if (self->targets->cost[i] < JUG_COST_IMPOSSIBLE)
            self->targets->cost[i] = JUG_COST_UNKNOWN;
        return FALSE;
      }
  return TRUE;
}

/* The amounts share the bound on work. For coins from the first amount on, one search is quicker.
 */
static gboolean
use_identities (Finder *self)
{
  JugBudget *budget = &self->search.budget;
  JugSolveOptions options = budget->options;
  guint64 n = self->puzzle.n_jugs;

  if (jug_coins_applies (&self->puzzle) && self->targets->first <= self->targets->step)
    return TRUE;
  options.method = jug_method_find ("bezout");
  options.work = (options.work + self->targets->count - 1) / self->targets->count;
  options.progress = NULL;
  for (guint i = 0; i < self->targets->count; i++)
    if (self->targets->cost[i] == JUG_COST_UNKNOWN)
      {
        g_autoptr (JugOutcome) outcome = jug_solve (ask (self, i), &options, NULL);

        if (outcome == NULL)
          continue;
        if (outcome->optimal)
          settle (self, i, jug_integer_get_wide (jug_solution_get_cost (outcome->solution)));
        if (outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
          settle (self, i, JUG_COST_IMPOSSIBLE);
        if (!jug_budget_tick (budget, n * n * TICKS_PER_IDENTITY))
          return FALSE;
      }
  return TRUE;
}

static void
try_amount (Finder *self, const JugState *state, JugAmount amount, JugWide cost)
{
  const JugTargets *targets = self->targets;
  JugAmount index = (amount - targets->first) / targets->step;

  if (amount >= targets->first && index < targets->count && targets->cost[index] == JUG_COST_UNKNOWN
      && jug_puzzle_is_goal (ask (self, index), state))
    settle (self, index, cost);
}

/* States come cheapest first, so the first to hold an amount settles it. This only proposes the
 * amounts; which vessels count is for jug_puzzle_is_goal () to say. */
static void
visit (Finder *self, const guint64 *key, JugWide cost)
{
  JugState state = jug_graph_export_state (&self->search.graph, key);

  if (self->puzzle.goal.kind == JUG_GOAL_TOTAL)
    try_amount (self, &state, jug_state_get_total (&state), cost);
  else
    for (guint j = 0; j < self->puzzle.n_jugs; j++)
      try_amount (self, &state, state.level[j], cost);
}

static gboolean
search_by_moves (Finder *self)
{
  guint64 layer = 0;
  guint64 row = 0;
  JugSweep sweep;

  if (!jug_sweep_init (&sweep, &self->search.graph, &self->search.budget, FALSE))
    return FALSE;
  do
    {
      for (; row < sweep.queue.tail; row++)
        {
          layer += jug_sweep_starts_layer (&sweep, row, layer + 1);
          visit (self, jug_sweep_get_key (&sweep, row),
                 (JugWide) layer * self->puzzle.cost.price[JUG_MOVE_POUR]);
        }
      if (self->unknown == 0 || jug_sweep_is_done (&sweep))
        return TRUE;
    }
  while (jug_sweep_advance (&sweep));
  return FALSE;
}

static gboolean
search_by_cost (Finder *self)
{
  JugBestFirst queue;
  JugPriority taken;

  if (!jug_best_first_init (&queue, &self->search, FALSE))
    return FALSE;
  while (self->unknown > 0 && queue.waiting > 0)
    {
      if (!jug_best_first_take (&queue, &taken))
        return FALSE;
      visit (self, jug_state_table_get_key (&queue.table, taken.index), taken.cost);
      if (!jug_best_first_expand (&queue, taken.index))
        return FALSE;
    }
  return TRUE;
}

static gboolean
settle_all (Finder *self)
{
  for (guint i = 0; i < self->targets->count; i++)
    {
      self->targets->cost[i] = JUG_COST_UNKNOWN;
      if (jug_decide (ask (self, i)).reason != JUG_REASON_NONE)
        settle (self, i, JUG_COST_IMPOSSIBLE);
    }
  if (!use_table (self) || !use_identities (self))
    return FALSE;
  if (self->unknown > 0
      && !(jug_search_has_equal_prices (&self->puzzle) ? search_by_moves : search_by_cost) (self))
    return FALSE;

  /* Any that are left are in no state at all. */
  for (guint i = 0; i < self->targets->count; i++)
    settle (self, i, JUG_COST_IMPOSSIBLE);
  return TRUE;
}

JugTargets *
jug_targets_new (const JugPuzzle *puzzle, JugAmount step, guint count,
                 const JugSolveOptions *options, GError **error)
{
  g_autoptr (JugTargets) self = NULL;
  Finder finder = { .unknown = count, .puzzle = *puzzle, .asked = *puzzle };

  g_return_val_if_fail (step > 0 && count > 0 && count <= JUG_MAX_TARGETS, NULL);
  finder.targets = self = g_malloc (sizeof *self + count * sizeof *self->cost);
  *self = (JugTargets){ puzzle->goal.amount, step, count };
  finder.puzzle.goal.amount = jug_targets_get_amount (self, count - 1);
  jug_search_init (&finder.search, &finder.puzzle, options);
  if (!settle_all (&finder))
    self->limit = finder.search.budget.limit;
  jug_budget_clear (&finder.search.budget);
  if (g_cancellable_set_error_if_cancelled (finder.search.budget.options.cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}
