#include "core/search/jug-best-first.h"

static JugPriority *
heap_at (const JugBestFirst *self, gsize place)
{
  return (JugPriority *) self->heap->data + (place - 1);
}

static void
heap_set (JugBestFirst *self, gsize place, const JugPriority *item)
{
  *heap_at (self, place) = *item;
  jug_best_first_get_record (self, item->index)->place = place;
}

/* Puts @item in the hole at @place, or wherever above or below it the order requires. */
static void
heap_settle (JugBestFirst *self, gsize place, JugPriority item)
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

/* Queues a state whose record has just been improved, or moves it up if it is already waiting. One
 * that was expanded is queued again, so the estimate need not be consistent. */
static gboolean
offer (JugBestFirst *self, guint32 index)
{
  const JugCostRecord *record = jug_best_first_get_record (self, index);
  JugPriority item = { record->cost, record->arrival.depth, record->arrival.depth, index };

  if (self->estimating)
    {
      JugEstimate estimate;

      if (!jug_estimate (&self->estimator, jug_state_table_get_key (&self->table, index),
                         &estimate))
        return FALSE;
      item.cost += estimate.cost;
      item.moves += estimate.moves;
    }
  if (!jug_budget_reserve (&self->search->budget, self->heap, (self->waiting + 1) * sizeof item))
    return FALSE;
  heap_settle (self, record->place > 0 ? record->place : ++self->waiting, item);
  return TRUE;
}

gboolean
jug_best_first_init (JugBestFirst *self, JugSearch *search, gboolean estimating)
{
  *self = (JugBestFirst){ .search = search,
                          .heap = jug_budget_add_block (&search->budget),
                          .estimating = estimating };
  return (!estimating || jug_estimator_init (&self->estimator, &search->graph, &search->budget))
         && jug_search_start_table (search, &self->table, sizeof (JugCostRecord))
         && offer (self, 0);
}

gboolean
jug_best_first_take (JugBestFirst *self, JugPriority *taken)
{
  if (!jug_search_take (self->search, self->waiting))
    return FALSE;
  *taken = *heap_at (self, 1);
  if (--self->waiting > 0)
    heap_settle (self, 1, *heap_at (self, self->waiting + 1));
  jug_best_first_get_record (self, taken->index)->place = 0;
  return TRUE;
}

gboolean
jug_best_first_expand (JugBestFirst *self, guint32 parent)
{
  const JugGraph *graph = &self->search->graph;
  JugCostRecord from = *jug_best_first_get_record (self, parent);
  JugEdge edges[JUG_MAX_MOVES];
  guint count = jug_search_expand (self->search, &self->table, parent, edges);

  for (const JugEdge *edge = edges; edge < edges + count; edge++)
    {
      JugArrival arrival = { parent, from.arrival.depth + 1, edge->move };
      JugWide cost = from.cost + jug_graph_get_cost (graph, edge);
      guint32 known = self->table.size;
      guint32 index = jug_state_table_add (&self->table, edge->key);
      JugCostRecord *record;

      if (index == JUG_NO_STATE)
        return FALSE;
      record = jug_best_first_get_record (self, index);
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
best_first (JugSearch *search, gboolean estimating)
{
  JugBestFirst self;
  JugPriority taken;

  if (!jug_best_first_init (&self, search, estimating))
    return JUG_SEARCH_STOPPED;
  while (self.waiting > 0)
    {
      if (!jug_best_first_take (&self, &taken))
        return JUG_SEARCH_STOPPED;
      if (jug_graph_is_goal (&search->graph, jug_state_table_get_key (&self.table, taken.index)))
        return jug_search_finish (search, &self.table, taken.index);
      if (!jug_best_first_expand (&self, taken.index))
        return JUG_SEARCH_STOPPED;
    }
  return JUG_SEARCH_EXHAUSTED;
}

static JugSearchEnd
dijkstra (JugSearch *search)
{
  return best_first (search, FALSE);
}

static JugSearchEnd
astar (JugSearch *search)
{
  return best_first (search, TRUE);
}

const JugSearchKind jug_astar_search = { astar, JUG_PROVES_CHEAPEST };
const JugSearchKind jug_dijkstra_search = { dijkstra, JUG_PROVES_CHEAPEST };
