/* Dijkstra's method. A path is better if it is cheaper, or as cheap and shorter; every move adds to
 * the length, so prices of 0 need no special care. */
#include "core/search/jug-methods.h"
#include "core/search/jug-priority.h"
#include "core/search/jug-search.h"

typedef struct
{
  JugArrival arrival;
  guint32 place; /* in the heap, counted from 1; 0 if not there */
  JugPackedCost cost;
} Record;

typedef struct
{
  JugSearch *search;
  JugTable table;
  JugBlock *heap;
  guint32 waiting;
} BestFirst;

static Record *
get_record (const BestFirst *self, guint32 index)
{
  return jug_table_get_record (&self->table, index);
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

static guint32
heap_pop (BestFirst *self)
{
  guint32 index = heap_at (self, 1)->index;
  JugPriority last = *heap_at (self, self->waiting--);

  if (self->waiting > 0)
    heap_settle (self, 1, last);
  get_record (self, index)->place = 0;
  return index;
}

/* Queues a state whose record has just been improved, or moves it up if it is already waiting. */
static gboolean
offer (BestFirst *self, guint32 index)
{
  const Record *record = get_record (self, index);
  JugPriority item = { record->cost, record->arrival.depth, record->arrival.depth, index };

  if (!jug_budget_reserve (&self->search->budget, self->heap, (self->waiting + 1) * sizeof item))
    return FALSE;
  heap_settle (self, record->place > 0 ? record->place : ++self->waiting, item);
  return TRUE;
}

static gboolean
expand (BestFirst *self, guint32 parent)
{
  const JugGraph *graph = &self->search->graph;
  Record from = *get_record (self, parent);
  JugEdge edges[JUG_MAX_MOVES];
  guint count = jug_search_expand (self->search, &self->table, parent, edges);

  for (const JugEdge *edge = edges; edge < edges + count; edge++)
    {
      JugArrival arrival = { parent, from.arrival.depth + 1, edge->move };
      JugWide cost = from.cost
                     + jug_move_get_cost (graph->original, graph->moves[edge->move],
                                          edge->amount * graph->grain);
      guint32 known = self->table.size;
      guint32 index = jug_table_add (&self->table, edge->key);
      Record *record;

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
dijkstra (JugSearch *search)
{
  BestFirst self = { .search = search, .heap = jug_budget_add_block (&search->budget) };

  jug_table_init (&self.table, &search->budget, search->graph.words, sizeof (Record));
  if (!jug_search_add_start (search, &self.table) || !offer (&self, 0))
    return JUG_SEARCH_STOPPED;
  while (self.waiting > 0)
    {
      guint32 index;

      if (!jug_search_take (search, self.waiting))
        return JUG_SEARCH_STOPPED;
      index = heap_pop (&self);
      if (jug_graph_is_goal (&search->graph, jug_table_get_key (&self.table, index)))
        return jug_search_finish (search, &self.table, index);
      if (!expand (&self, index))
        return JUG_SEARCH_STOPPED;
    }
  return JUG_SEARCH_EXHAUSTED;
}

JugOutcome *
jug_dijkstra_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  return jug_search_run (dijkstra, JUG_PROVES_CHEAPEST, puzzle, options, error);
}
