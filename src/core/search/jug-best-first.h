/* States in order of cost: Dijkstra's method, and A*, which adds an estimate. A path is better if
 * it is cheaper, or as cheap and shorter; every move adds to the length, so prices of 0 need no
 * special care. */
#pragma once

#include "core/search/jug-estimate.h"
#include "core/search/jug-search.h"

/* The best way to a state that is known so far. */
typedef struct
{
  JugArrival arrival;
  guint32 place; /* in the heap, counted from 1; 0 if not there */
  JugPackedCost cost;
} JugCostRecord;

typedef struct
{
  JugSearch *search;
  JugStateTable table;
  JugBlock *heap;
  guint32 waiting;
  gboolean estimating;
  JugEstimator estimator;
} JugBestFirst;

/* Queues the start, as state 0. Here and below, FALSE means that the budget says stop. */
gboolean jug_best_first_init (JugBestFirst *self, JugSearch *search, gboolean estimating);

/* Takes the first of the states waiting, of which there must be one. */
gboolean jug_best_first_take (JugBestFirst *self, JugPriority *taken);

/* Queues each state to which a move from @parent is a better way. */
gboolean jug_best_first_expand (JugBestFirst *self, guint32 parent);

static inline JugCostRecord *
jug_best_first_get_record (const JugBestFirst *self, guint32 index)
{
  return jug_state_table_get_record (&self->table, index);
}
