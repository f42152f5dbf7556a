/* A*'s heuristic: lower bounds on the moves and the cost from a state to a goal, from the Bézout
 * terms still needed. docs/searches.md proves that they never overestimate. */
#pragma once

#include "core/search/jug-priority.h"
#include "core/search/jug-state-table.h"

typedef struct
{
  JugWide cost; /* JUG_HOPELESS if no goal can be reached */
  guint64 moves;
} JugEstimate;

/* The fewest capacities that add or subtract to each amount, found breadth first as needed. */
typedef struct
{
  const JugGraph *graph;
  JugStateTable terms;
  guint32 next;     /* the first amount not yet expanded */
  guint32 most;     /* amounts to keep */
  JugAmount window; /* no larger amount is ever asked about */
  JugAmount largest;
  JugAmount gcd;
} JugEstimator;

/* Both return FALSE if the budget says stop. */
gboolean jug_estimator_init (JugEstimator *self, const JugGraph *graph, JugBudget *budget);
gboolean jug_estimate (JugEstimator *self, const guint64 *key, JugEstimate *estimate);
