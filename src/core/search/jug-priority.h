/* The order in which Dijkstra's method and A* take states. */
#pragma once

#include "core/jug-number.h"

/* Costs pass 64 bits, but not 128: fewer than 2^32 moves cost under 2^60 each. */
typedef JugWide JugPackedCost __attribute__ ((aligned (8)));

/* An estimate above every real cost. */
#define JUG_HOPELESS ((JugWide) 1 << 126)

typedef struct
{
  JugPackedCost cost; /* so far, plus the estimate */
  guint64 moves;      /* the same */
  guint32 depth;
  guint32 index; /* states are numbered as they are first seen */
} JugPriority;

/* The cheaper, then the shorter, then the further along, then the first seen. */
static inline gboolean
jug_priority_precedes (const JugPriority *a, const JugPriority *b)
{
  if (a->cost != b->cost)
    return a->cost < b->cost;
  if (a->moves != b->moves)
    return a->moves < b->moves;
  return a->depth != b->depth ? a->depth > b->depth : a->index < b->index;
}
