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

typedef enum
{
  JUG_TERM_KEPT = 1, /* the level of a jug that is to hold the target, for no move */
  JUG_TERM_EMPTIED,  /* or 0, for one move */
  JUG_TERM_FILLED,   /* or its capacity, for one move */
  JUG_TERM_WATER,    /* plus another jug's level, for one move */
  JUG_TERM_ROOM,     /* minus the room in another jug, for one move */
} JugTermKind;

/* The sum behind an estimate of moves: the target is each jug's term plus its jugfuls, and those
 * take two moves each. */
typedef struct
{
  gboolean known; /* not if there is no sum, nothing to add up, or only a bound on its jugfuls */
  JugAmount target;
  guint8 term[JUG_MAX_JUGS]; /* a JugTermKind, or 0 for none */
  gint32 jugfuls[JUG_MAX_JUGS];
} JugEstimateSum;

/* The same before its jugfuls are counted, in the graph's jugs and amounts. */
typedef struct
{
  gboolean known;
  JugAmount target;
  gint64 rest; /* what the jugfuls add up to */
  guint32 terms;
} JugRawSum;

/* The fewest capacities that add or subtract to each amount, found breadth first as needed. */
typedef struct
{
  const JugGraph *graph;
  gboolean applies;
  JugStateTable terms;
  guint32 next;     /* the first amount not yet expanded */
  guint32 most;     /* amounts to keep */
  JugAmount window; /* no larger amount is ever asked about */
  JugAmount largest;
  JugAmount gcd;
  JugRawSum last; /* behind the last estimate */
} JugEstimator;

/* Where it does not, every estimate is 0. */
gboolean jug_estimate_applies (const JugPuzzle *puzzle);

/* Both return FALSE if the budget says stop. */
gboolean jug_estimator_init (JugEstimator *self, const JugGraph *graph, JugBudget *budget);
gboolean jug_estimate (JugEstimator *self, const guint64 *key, JugEstimate *estimate);

/* The sum behind the last estimate, in the original puzzle's jugs and amounts. */
JugEstimateSum jug_estimator_get_sum (const JugEstimator *self);
