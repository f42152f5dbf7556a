/* Dijkstra's method, and A*, which adds an estimate. A path is better if it is cheaper, or as cheap
 * and shorter; every move adds to the length, so prices of 0 need no special care. */
#include "core/search/jug-estimate.h"
#include "core/search/jug-search.h"

typedef struct
{
  JugArrival arrival;
  guint32 place; /* in the heap, counted from 1; 0 if not there */
  JugPackedCost cost;
} CostRecord;

typedef struct
{
  JugSearch *search;
  JugStateTable table;
  JugBlock *heap;
  guint32 waiting;
  JugEstimator *estimator; /* NULL for Dijkstra */
} BestFirst;

static CostRecord *
get_record (const BestFirst *self, guint32 index)
{
  return jug_state_table_get_record (&self->table, index);
}

static JugPriority *
heap_at (const BestFirst *self, gsize place)
{
  return (JugPriority *) self->heap->data + (place - 1);
}

static void
heap_set (BestFirst *self, gsize place, const JugPriority *item)
{
  *heap_at (self, place) = *item;
  get_record (self, item->index)->place = place;
}

/* Puts @item in the hole at @place, or wherever above or below it the order requires. */
static void
heap_settle (BestFirst *self, gsize place, JugPriority item)
{
  for (; place > 1 && jug_priority_precedes (&item, heap_at (self, place / 2)); place /= 2)
    heap_set (self, place, heap_at (self, place / 2));
  for (gsize child = 2 * place; child <= self->waiting; place = child, child *= 2)
    {
      if (child < self->waiting
          && jug_priority_precedes (heap_at (self, child + 1), heap_at (self, child)))
        child++;
      if (!jug_priority_precedes (heap_at (self, child), &item))
        break;
      heap_set (self, place, heap_at (self, child));
    }
  heap_set (self, place, &item);
}

static void
heap_pop (BestFirst *self)
{
  guint32 index = heap_at (self, 1)->index;
  JugPriority last = *heap_at (self, self->waiting--);

  if (self->waiting > 0)
    heap_settle (self, 1, last);
  get_record (self, index)->place = 0;
}

/* Queues a state whose record has just been improved, or moves it up if it is already waiting. One
 * that was expanded is queued again, so the estimate need not be consistent. */
static gboolean
offer (BestFirst *self, guint32 index)
{
  const CostRecord *record = get_record (self, index);
  JugPriority item = { record->cost, record->arrival.depth, record->arrival.depth, index };

  if (self->estimator != NULL)
    {
      JugEstimate estimate;

      if (!jug_estimate (self->estimator, jug_state_table_get_key (&self->table, index), &estimate))
        return FALSE;
      item.cost += estimate.cost;
      item.moves += estimate.moves;
    }
  if (!jug_budget_reserve (&self->search->budget, self->heap, (self->waiting + 1) * sizeof item))
    return FALSE;
  heap_settle (self, record->place > 0 ? record->place : ++self->waiting, item);
  return TRUE;
}

static gboolean
expand (BestFirst *self, guint32 parent)
{
  const JugGraph *graph = &self->search->graph;
  CostRecord from = *get_record (self, parent);
  JugEdge edges[JUG_MAX_MOVES];
  guint count = jug_search_expand (self->search, &self->table, parent, edges);

  for (const JugEdge *edge = edges; edge < edges + count; edge++)
    {
      JugArrival arrival = { parent, from.arrival.depth + 1, edge->move };
      JugWide cost = from.cost
                     + jug_move_get_cost (graph->original, graph->original_moves[edge->move],
                                          edge->amount * graph->divisor);
      guint32 known = self->table.size;
      guint32 index = jug_state_table_add (&self->table, edge->key);
      CostRecord *record;

      if (index == JUG_NO_STATE)
        return FALSE;
      record = get_record (self, index);
      if (index == known || cost < record->cost
          || (cost == record->cost && arrival.depth < record->arrival.depth))
        {
          record->arrival = arrival;
          record->cost = cost;
          if (!offer (self, index))
            return FALSE;
        }
    }
  return TRUE;
}

static JugSearchEnd
best_first (JugSearch *search, JugEstimator *estimator)
{
  BestFirst self = { .search = search,
                     .heap = jug_budget_add_block (&search->budget),
                     .estimator = estimator };

  if (!jug_search_start_table (search, &self.table, sizeof (CostRecord)) || !offer (&self, 0))
    return JUG_SEARCH_STOPPED;
  while (self.waiting > 0)
    {
      guint32 index = heap_at (&self, 1)->index;

      if (!jug_search_take (search, self.waiting))
        return JUG_SEARCH_STOPPED;
      heap_pop (&self);
      if (jug_graph_is_goal (&search->graph, jug_state_table_get_key (&self.table, index)))
        return jug_search_finish (search, &self.table, index);
      if (!expand (&self, index))
        return JUG_SEARCH_STOPPED;
    }
  return JUG_SEARCH_EXHAUSTED;
}

static JugSearchEnd
dijkstra (JugSearch *search)
{
  return best_first (search, NULL);
}

static JugSearchEnd
astar (JugSearch *search)
{
  JugEstimator estimator;

  if (!jug_estimator_init (&estimator, &search->graph, &search->budget))
    return JUG_SEARCH_STOPPED;
  return best_first (search, &estimator);
}

const JugSearchKind jug_astar_search = { astar, JUG_PROVES_CHEAPEST };
const JugSearchKind jug_dijkstra_search = { dijkstra, JUG_PROVES_CHEAPEST };
