/* Sums of jugfuls that are not being poured: one count a jug, below 0 for jugfuls taken away. */
#pragma once

#include "core/analysis/jug-tally.h"

/* Whether a right sum says how to pour. It does not depend on the target. */
gboolean jug_sum_applies (const JugPuzzle *puzzle);

/* Returns FALSE if the sum comes to less than 0, or to more than 63 bits, or takes a coin away. */
gboolean jug_sum_to_tally (const JugPuzzle *puzzle, const gint64 *times, JugTally *tally);

/* The moves that pour the sum, or NULL if it is not the target, does not fit or needs none. */
JugSolution *jug_sum_pour (const JugPuzzle *puzzle, const gint64 *times);

/* The solutions of ax + by = target in integers, for two jugs: origin + k × step. */
typedef struct
{
  guint jug[JUG_MAX_JUGS]; /* the first two are counted by x and by y */
  gint64 origin[2]; /* the quickest to pour or, for coins or if none can be, the least x ≥ 0 */
  gint64 step[2];
  JugAmount rest; /* target mod gcd. Above 0 there are no solutions: these are for target − rest */
  gboolean fits;  /* they can be poured */
  gint64 beyond[2];   /* with no solutions, a point for the next multiple of the gcd */
  gint64 first, last; /* the k of the points shown */
  gint64 best;
  gboolean coins;  /* and there are solutions, of which the first and last have a negative count */
  GArray *tallies; /* of the path */
} JugSumLine;

/* For a puzzle with two usable jugs, to which sums apply. */
JugSumLine *jug_sum_line_new (const JugSolution *path);
void jug_sum_line_free (gpointer memory);

/* The x and y after @n moves. Returns FALSE once a part of a jugful has come or gone. */
gboolean jug_sum_line_follow (const JugSumLine *self, const JugSolution *path, guint64 n,
                              gint64 *point);

/* x or y, for a @k of the points shown. With no solutions, 0 and 1 are the two near misses. */
static inline gint64
jug_sum_line_get (const JugSumLine *self, gint64 k, guint axis)
{
  return self->rest > 0 && k > 0 ? self->beyond[axis] : self->origin[axis] + k * self->step[axis];
}

JugCombination jug_sum_line_get_times (const JugSumLine *self, gint64 k);

/* Whether a point has a negative count of coins. */
static inline gboolean
jug_sum_line_bars (const JugSumLine *self, gint64 k)
{
  return self->coins && (k == self->first || k == self->last);
}

/* To pour a point; 0 if it cannot be. */
guint64 jug_sum_line_count_moves (const JugSumLine *self, const JugPuzzle *puzzle, gint64 k);

#define JUG_MAX_NEAR_MISSES 5

/* For coins that cannot pay the target: with 0, 1, 2… of the largest, the most that the others can
 * add without passing it. */
typedef struct
{
  guint jug;      /* the largest */
  guint count;    /* 0 if they are too costly to find, or there are no others */
  gboolean whole; /* one more of the largest would pass the target */
  gint64 times[JUG_MAX_NEAR_MISSES][JUG_MAX_JUGS];
  JugAmount missing[JUG_MAX_NEAR_MISSES];
} JugNearMisses;

/* With large coins it may take tens of milliseconds. */
void jug_near_misses_init (JugNearMisses *self, const JugPuzzle *puzzle);
