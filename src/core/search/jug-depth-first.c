/* Depth-first search, in the order of the usual recursion, and iterative deepening, which searches
 * depth first on an explicit stack under a rising bound. */
#include "core/search/jug-search.h"

/* Up to here the bound rises by one, as in the textbooks. That takes time quadratic in the length
 * of the solution, so beyond it the bound rises fast enough for the work to double each round. */
#define LAST_GENTLE_BOUND 64

typedef struct
{
  JugArrival arrival; /* by the shortest way yet, in any round */
  guint32 round;      /* the last to push it */
} RoundRecord;

typedef struct
{
  JugSearch *search;
  JugStateTable table;
  JugBlock *stack;
  guint32 height;
  guint32 round;
  guint32 bound;
  guint32 shortest; /* no solution has fewer moves */
  guint32 goal;
} Deepening;

static RoundRecord *
get_record (const Deepening *self, guint32 index)
{
  return jug_state_table_get_record (&self->table, index);
}

/* Deepening must enter a state again by a shorter way, or it would miss what lies just within the
 * bound. It never needs a longer way than one it knows from an earlier round. */
static gboolean
is_worth_revisiting (const Deepening *self, const RoundRecord *record, guint32 depth)
{
  return depth < record->arrival.depth
         || (depth == record->arrival.depth && record->round != self->round);
}

static gboolean
push (Deepening *self, guint32 index)
{
  if (!jug_budget_reserve (&self->search->budget, self->stack, (self->height + 1) * sizeof index))
    return FALSE;
  ((guint32 *) self->stack->data)[self->height++] = index;
  self->search->frontier = MAX (self->search->frontier, self->height);
  return TRUE;
}

static gboolean
expand (Deepening *self, guint32 parent)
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
      *get_record (self, index) = (RoundRecord){ { parent, depth, edge->move }, self->round };
      children[n_children++] = index;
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
run_round (Deepening *self)
{
  if (!push (self, 0))
    return FALSE;
  while (self->height > 0 && (self->goal == JUG_NO_STATE || self->bound >= self->shortest))
    {
      guint32 index = ((guint32 *) self->stack->data)[--self->height];

      if (!jug_search_take (self->search, self->height + 1)
          || (get_record (self, index)->arrival.depth < self->bound && !expand (self, index)))
        return FALSE;
    }
  return TRUE;
}

static JugSearchEnd
iterative_deepening (JugSearch *search)
{
  Deepening self = {
    .search = search,
    .stack = jug_budget_add_block (&search->budget),
    .goal = JUG_NO_STATE,
  };
  guint64 last_work = 0;
  guint32 rise = 1;

  if (!jug_search_start_table (search, &self.table, sizeof (RoundRecord)))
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
      if (self.round > 0 && self.table.size == known)
        return JUG_SEARCH_EXHAUSTED;

      work = search->budget.expanded - work;
      if (self.bound >= LAST_GENTLE_BOUND && work < 2 * last_work)
        rise = MIN (2 * rise, self.bound);
      else if (work > 4 * last_work)
        rise = MAX (rise / 2, 1);
      last_work = work;
      self.shortest = self.bound + 1;
      self.bound += rise;
    }
}

typedef struct
{
  JugArrival arrival;
  guint8 tried; /* of its moves */
} Visit;

/* Moves *@index on to the next new state that it leads to or, failing that, back to its parent. */
static gboolean
descend_or_return (JugSearch *search, JugStateTable *table, guint32 *index)
{
  Visit from = *(Visit *) jug_state_table_get_record (table, *index);
  JugEdge edges[JUG_MAX_MOVES];
  guint count = jug_search_expand (search, table, *index, edges);
  guint32 known = table->size;

  for (guint i = from.tried; i < count; i++)
    {
      guint32 child = jug_state_table_add (table, edges[i].key);

      if (child == JUG_NO_STATE)
        return FALSE;
      if (child < known)
        continue;
      ((Visit *) jug_state_table_get_record (table, *index))->tried = i + 1;
      *(Visit *) jug_state_table_get_record (table, child) =
          (Visit){ { *index, from.arrival.depth + 1, edges[i].move } };
      *index = child;
      return TRUE;
    }
  *index = from.arrival.parent;
  return jug_budget_tick (&search->budget, (guint64) count * JUG_TICKS_PER_LOOK_UP);
}

/* The chain of parents is the recursion's stack. */
static JugSearchEnd
depth_first (JugSearch *search)
{
  JugStateTable table;

  if (!jug_search_start_table (search, &table, sizeof (Visit)))
    return JUG_SEARCH_STOPPED;
  for (guint32 index = 0; index != JUG_NO_STATE;)
    {
      const Visit *visit = jug_state_table_get_record (&table, index);

      if (jug_graph_is_goal (&search->graph, jug_state_table_get_key (&table, index)))
        return jug_search_finish (search, &table, index);
      if ((visit->tried == 0 && !jug_search_take (search, visit->arrival.depth + 1))
          || !descend_or_return (search, &table, &index))
        return JUG_SEARCH_STOPPED;
    }
  return JUG_SEARCH_EXHAUSTED;
}

const JugSearchKind jug_depth_first_search = { depth_first, JUG_PROVES_NOTHING };
const JugSearchKind jug_deepening_search = { iterative_deepening, JUG_PROVES_SHORTEST };
