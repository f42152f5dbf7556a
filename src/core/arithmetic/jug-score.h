/* What arithmetic minimises: the cost and then the number of moves. */
#pragma once

#include "core/jug-solution.h"

/* The costs that arithmetic understands. Each is a price for a move plus a rate for its water. */
#define JUG_LINEAR_COSTS                                                                           \
  (JUG_FEATURE_COST (JUG_COST_PRICES) | JUG_FEATURE_COST (JUG_COST_TAP)                            \
   | JUG_FEATURE_COST (JUG_COST_POURED) | JUG_FEATURE_COST (JUG_COST_MOVED))

/* Fewer than 2^63 moves cost less than 2^123. Only a difference of scores is ever negative. */
typedef struct
{
  JugSignedWide cost;
  JugSignedWide moves;
} JugScore;

/* Worse than any solution. */
#define JUG_NO_SCORE ((JugScore){ (JugSignedWide) 1 << 126, 0 })

static inline JugScore
jug_score_add (JugScore a, JugScore b)
{
  return (JugScore){ a.cost + b.cost, a.moves + b.moves };
}

static inline JugScore
jug_score_subtract (JugScore a, JugScore b)
{
  return (JugScore){ a.cost - b.cost, a.moves - b.moves };
}

static inline gboolean
jug_score_is_less (JugScore a, JugScore b)
{
  return a.cost < b.cost || (a.cost == b.cost && a.moves < b.moves);
}

static inline gboolean
jug_score_exists (JugScore score)
{
  return jug_score_is_less (score, JUG_NO_SCORE);
}

JugScore jug_score_of (const JugSolution *solution);

/* A linear cost, by kind of move. All zeros leaves only the moves to count. */
typedef struct
{
  JugAmount price[JUG_N_MOVE_KINDS];
  JugAmount water[JUG_N_MOVE_KINDS];
} JugRates;

/* @outside is JUG_OUTSIDE, or the jug that stands in for the tap and the drain. */
JugRates jug_rates_of (const JugPuzzle *puzzle, guint outside);

/* Whether every move costs the same, so that the cheapest solutions are the shortest. */
gboolean jug_rates_are_flat (const JugRates *self);

/* So many moves of each kind, which shift so much water. */
JugScore jug_rates_score (const JugRates *self, const JugSignedWide count[JUG_N_MOVE_KINDS],
                          const JugSignedWide water[JUG_N_MOVE_KINDS]);
