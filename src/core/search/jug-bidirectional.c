/* Breadth-first search from the start and, backwards, from every goal state. Each side expands a
 * whole layer at a time, so the first meeting gives a shortest solution. */
#include "core/search/jug-backward.h"
#include "core/search/jug-search.h"

/* There may be 10^18 goal states, or states one move before a single one. The backward side waits
 * while its next list would be longer than both this and the forward side's work so far. */
#define LEAST_ALLOWANCE 4096

typedef struct
{
  JugArrival arrival;
  gboolean backward;
} SideRecord;

typedef struct
{
  JugBlock *queue;
  guint32 head;
  guint32 seen;
} Side;

typedef struct
{
  JugSearch *search;
  JugStateTable table;
  Side side[2]; /* forward, backward */
  gboolean has_goals;
  guint64 backward_work; /* for the backward side's next turn, at least */
  JugSearchEnd end;
} Bidirectional;

static SideRecord *
get_record (const Bidirectional *self, guint32 index)
{
  return jug_state_table_get_record (&self->table, index);
}

static guint32
get_queued (const Side *side, guint32 place)
{
  return ((const guint32 *) side->queue->data)[place];
}

static gboolean
enqueue (Bidirectional *self, gboolean backward, guint32 index)
{
  Side *side = &self->side[backward];

  if (!jug_budget_reserve (&self->search->budget, side->queue, (side->seen + 1) * sizeof index))
    return FALSE;
  ((guint32 *) side->queue->data)[side->seen++] = index;
  get_record (self, index)->backward = backward;
  return TRUE;
}

static void
join (Bidirectional *self, guint32 before, guint move, guint32 after)
{
  JugSearch *search = self->search;

  if (jug_search_finish (search, &self->table, before) == JUG_SEARCH_FOUND
      && jug_search_append_move (search, move)
      && jug_search_append_arrivals (search, &self->table, after))
    self->end = JUG_SEARCH_FOUND;
}

/* Here and below, FALSE means that the search is over, and its end says why. */
static gboolean
visit (Bidirectional *self, gboolean backward, const guint64 *key, JugArrival arrival)
{
  JugSearch *search = self->search;
  guint32 known = self->table.size;
  guint32 index = jug_state_table_add (&self->table, key);

  if (index == JUG_NO_STATE)
    return FALSE;
  if (index < known)
    {
      if (get_record (self, index)->backward == backward)
        return TRUE;
      join (self, backward ? index : arrival.parent, arrival.move,
            backward ? arrival.parent : index);
      return FALSE;
    }

  get_record (self, index)->arrival = arrival;
  if (!self->has_goals && jug_graph_is_goal (&search->graph, key))
    {
      self->end = jug_search_finish (search, &self->table, index);
      return FALSE;
    }
  return enqueue (self, backward, index);
}

static gboolean
count_goal (const guint64 *key, gpointer data)
{
  Bidirectional *self = data;

  return --self->backward_work > 0
         && jug_budget_tick (&self->search->budget, JUG_TICKS_PER_LOOK_UP);
}

static gboolean
add_goal (const guint64 *key, gpointer data)
{
  Bidirectional *self = data;

  return jug_budget_tick (&self->search->budget, JUG_TICKS_PER_LOOK_UP)
         && visit (self, TRUE, key, (JugArrival){ JUG_NO_STATE });
}

/* Until the goals are listed the forward side tests each new state, so it holds none of them. */
static gboolean
add_goals_if_few (Bidirectional *self)
{
  JugSearch *search = self->search;
  guint64 allowance = MAX (LEAST_ALLOWANCE, self->side[FALSE].seen);

  if (self->has_goals || self->backward_work > allowance
      || !jug_backward_applies (search->graph.original))
    return TRUE;
  self->backward_work = allowance;
  if (!jug_graph_foreach_goal (&search->graph, count_goal, self))
    {
      self->backward_work = 2 * allowance;
      return jug_budget_poll (&search->budget);
    }
  self->has_goals = TRUE;
  self->backward_work = 0;
  return jug_graph_foreach_goal (&search->graph, add_goal, self);
}

static gboolean
expand_forward (Bidirectional *self, guint32 parent)
{
  JugEdge edges[JUG_MAX_MOVES];
  guint count = jug_search_expand (self->search, &self->table, parent, edges);

  for (guint i = 0; i < count; i++)
    if (!visit (self, FALSE, edges[i].key, (JugArrival){ parent, .move = edges[i].move }))
      return FALSE;
  return TRUE;
}

static gboolean
expand_backward (Bidirectional *self, guint32 parent)
{
  const JugGraph *graph = &self->search->graph;
  JugAmountRun amounts[JUG_MAX_MOVES];

  jug_graph_list_arrivals (graph, jug_state_table_get_key (&self->table, parent), amounts);
  for (guint i = 0; i < graph->n_moves; i++)
    for (JugAmount k = 0; k < amounts[i].count; k++)
      {
        JugMove undo = { graph->moves[i].to, graph->moves[i].from };
        guint64 key[JUG_MAX_JUGS];

        jug_graph_shift (graph, graph->words, jug_state_table_get_key (&self->table, parent), undo,
                         amounts[i].least + k, key);
        if (!jug_budget_tick (&self->search->budget, JUG_TICKS_PER_LOOK_UP)
            || !visit (self, TRUE, key, (JugArrival){ parent, .move = i }))
          return FALSE;
      }
  return TRUE;
}

/* Counts the states one move before the backward side's next layer. */
static gboolean
count_backward_work (Bidirectional *self)
{
  const JugGraph *graph = &self->search->graph;
  const Side *side = &self->side[TRUE];

  self->backward_work = 1;
  for (guint32 place = side->head; place < side->seen; place++)
    {
      JugAmountRun amounts[JUG_MAX_MOVES];

      jug_graph_list_arrivals (
          graph, jug_state_table_get_key (&self->table, get_queued (side, place)), amounts);
      for (guint i = 0; i < graph->n_moves; i++)
        self->backward_work = MIN (self->backward_work + amounts[i].count, G_MAXINT64);
      if (!jug_budget_tick (&self->search->budget, graph->n_moves))
        return FALSE;
    }
  return TRUE;
}

/* The side that has seen fewer states has the turn; forward, if they are level. */
static gboolean
take_turn (Bidirectional *self)
{
  const Side *sides = self->side;
  guint64 allowance =
      MAX (LEAST_ALLOWANCE, (guint64) sides[FALSE].seen * self->search->graph.n_moves);
  gboolean backward = sides[TRUE].seen > 0 && sides[TRUE].seen < sides[FALSE].seen;
  Side *side;

  if (backward && self->backward_work == 0 && !count_backward_work (self))
    return FALSE;
  backward = backward && self->backward_work <= allowance;
  if (backward)
    self->backward_work = 0;

  side = &self->side[backward];
  for (guint32 end = side->seen; side->head < end; side->head++)
    {
      guint32 index = get_queued (side, side->head);
      guint64 waiting = self->table.size - sides[FALSE].head - sides[TRUE].head;

      if (!jug_search_take (self->search, waiting)
          || !(backward ? expand_backward : expand_forward) (self, index))
        return FALSE;
    }
  if (side->head == side->seen)
    self->end = JUG_SEARCH_EXHAUSTED;
  return side->head < side->seen;
}

static JugSearchEnd
bidirectional (JugSearch *search)
{
  Bidirectional self = { .search = search, .end = JUG_SEARCH_STOPPED };

  self.side[FALSE].queue = jug_budget_add_block (&search->budget);
  self.side[TRUE].queue = jug_budget_add_block (&search->budget);
  if (!jug_search_start_table (search, &self.table, sizeof (SideRecord))
      || !enqueue (&self, FALSE, 0))
    return JUG_SEARCH_STOPPED;
  if (jug_graph_is_goal (&search->graph, jug_state_table_get_key (&self.table, 0)))
    return jug_search_finish (search, &self.table, 0);
  while (add_goals_if_few (&self) && take_turn (&self))
    continue;
  search->frontier = MAX (search->frontier, self.table.size - search->budget.expanded);
  return self.end;
}

const JugSearchKind jug_bidirectional_search = { bidirectional, JUG_PROVES_SHORTEST };
