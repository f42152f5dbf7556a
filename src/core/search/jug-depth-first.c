/* Depth-first search on an explicit stack, and iterative deepening, which repeats it under a rising
 * bound. A state is marked as it is pushed, and the first move's state ends up on top. */
#include "core/search/jug-methods.h"
#include "core/search/jug-search.h"

/* Up to here the bound rises by one, as in the textbooks. That takes time quadratic in the length
 * of the solution, so beyond it the bound rises fast enough for the work to double each round. */
#define LAST_GENTLE_BOUND 64

typedef struct
{
  JugArrival arrival; /* by the shortest way yet, in any round */
  guint32 round;      /* the last to push it */
} Record;

typedef struct
{
  JugSearch *search;
  JugStateTable table;
  JugBlock *stack;
  guint32 height;
  gboolean deepening;
  guint32 round;
  guint32 bound;
  guint32 shortest; /* no solution has fewer moves */
  guint32 goal;
} DepthFirst;

static Record *
get_record (const DepthFirst *self, guint32 index)
{
  return jug_state_table_get_record (&self->table, index);
}

/* Deepening must enter a state again by a shorter way, or it would miss what lies just within the
 * bound. It never needs a longer way than one it knows from an earlier round. */
static gboolean
is_worth_revisiting (const DepthFirst *self, const Record *record, guint32 depth)
{
  return self->deepening
         && (depth < record->arrival.depth
             || (depth == record->arrival.depth && record->round != self->round));
}

static gboolean
push (DepthFirst *self, guint32 index)
{
  if (!jug_budget_reserve (&self->search->budget, self->stack, (self->height + 1) * sizeof index))
    return FALSE;
  ((guint32 *) self->stack->data)[self->height++] = index;
  self->search->frontier = MAX (self->search->frontier, self->height);
  return TRUE;
}

static gboolean
expand (DepthFirst *self, guint32 parent)
{
  JugSearch *search = self->search;
  guint32 depth = get_record (self, parent)->arrival.depth + 1;
  JugEdge edges[JUG_MAX_MOVES];
  guint32 children[JUG_MAX_MOVES];
  guint count = jug_search_expand (search, &self->table, parent, edges);
  guint n_children = 0;

  for (const JugEdge *edge = edges; edge < edges + count && depth <= self->bound; edge++)
    {
      guint32 known = self->table.size;
      guint32 index = jug_state_table_add (&self->table, edge->key);

      if (index == JUG_NO_STATE)
        return FALSE;
      if (index < known && !is_worth_revisiting (self, get_record (self, index), depth))
        continue;
      *get_record (self, index) = (Record){ { parent, depth, edge->move }, self->round };
      children[n_children++] = index;
      if (search->trace != NULL)
        jug_trace_add (search->trace, edge->key, edge->move);
      if (depth >= self->shortest && jug_graph_is_goal (&search->graph, edge->key))
        {
          self->goal = index;
          self->bound = depth - 1;
        }
    }
  while (n_children > 0)
    if (!push (self, children[--n_children]))
      return FALSE;
  return TRUE;
}

/* After the bound has risen by more than one, a goal lowers it, and the round goes on in case there
 * is a nearer one. */
static gboolean
run_round (DepthFirst *self)
{
  if (!push (self, 0))
    return FALSE;
  while (self->height > 0
         && (self->goal == JUG_NO_STATE || (self->deepening && self->bound >= self->shortest)))
    {
      guint32 index = ((guint32 *) self->stack->data)[--self->height];

      if (!jug_search_take (self->search, &self->table, index, self->height + 1)
          || (get_record (self, index)->arrival.depth < self->bound && !expand (self, index)))
        return FALSE;
    }
  return TRUE;
}

static JugSearchEnd
run_rounds (JugSearch *search, gboolean deepening)
{
  DepthFirst self = {
    .search = search,
    .stack = jug_budget_add_block (&search->budget),
    .deepening = deepening,
    .bound = deepening ? 0 : G_MAXUINT32,
    .goal = JUG_NO_STATE,
  };
  guint64 last_work = 0;
  guint32 rise = 1;

  if (!jug_search_start_table (search, &self.table, sizeof (Record)))
    return JUG_SEARCH_STOPPED;
  if (jug_graph_is_goal (&search->graph, jug_state_table_get_key (&self.table, 0)))
    return jug_search_finish (search, &self.table, 0);
  for (;; self.round++)
    {
      guint32 known = self.table.size;
      guint64 work = search->budget.expanded;

      if (!run_round (&self))
        return JUG_SEARCH_STOPPED;
      if (self.goal != JUG_NO_STATE)
        return jug_search_finish (search, &self.table, self.goal);
      if (!deepening || (self.round > 0 && self.table.size == known))
        return JUG_SEARCH_EXHAUSTED;

      work = search->budget.expanded - work;
      if (self.bound >= LAST_GENTLE_BOUND && work < 2 * last_work)
        rise = MIN (2 * rise, self.bound);
      else if (work > 4 * last_work)
        rise = MAX (rise / 2, 1);
      last_work = work;
      self.shortest = self.bound + 1;
      self.bound += rise;
      if (search->trace != NULL)
        jug_trace_restart (search->trace, self.bound);
    }
}

static JugSearchEnd
depth_first (JugSearch *search)
{
  return run_rounds (search, FALSE);
}

static JugSearchEnd
iterative_deepening (JugSearch *search)
{
  return run_rounds (search, TRUE);
}

JugOutcome *
jug_depth_first_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  return jug_search_run (depth_first, JUG_TRACE_STACK, JUG_PROVES_NOTHING, puzzle, options, error);
}

JugOutcome *
jug_deepening_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  return jug_search_run (iterative_deepening, JUG_TRACE_BOUNDED_STACK, JUG_PROVES_SHORTEST, puzzle,
                         options, error);
}
