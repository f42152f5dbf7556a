/* Sums of jugfuls that are not being poured: one count a jug, below 0 for jugfuls taken away. */
#pragma once

#include "core/analysis/jug-tally.h"

/* Whether a right sum says how to pour. It does not depend on the target. */
gboolean jug_sum_applies (const JugPuzzle *puzzle);

/* Returns FALSE if the sum comes to less than 0, or to more than 63 bits. */
gboolean jug_sum_to_tally (const JugPuzzle *puzzle, const gint64 *times, JugTally *tally);

/* The moves that pour the sum, or NULL if it is not the target, does not fit or needs none. */
JugSolution *jug_sum_pour (const JugPuzzle *puzzle, const gint64 *times);

#define JUG_LINE_REACH 1 /* the points shown have k from minus this to this */

/* The solutions of ax + by = target in integers, for two jugs: origin + k × step. */
typedef struct
{
  guint jug[JUG_MAX_JUGS]; /* the first two are counted by x and by y */
  gint64 origin[2];        /* the quickest to pour or, if none can be, the least x ≥ 0 */
  gint64 step[2];
  JugAmount rest; /* target mod gcd. Above 0 there are no solutions: these are for target − rest */
  gboolean fits;  /* they can be poured */
  gint64 beyond[2]; /* with no solutions, a point for the next multiple of the gcd */
  guint64 moves[2 * JUG_LINE_REACH + 1]; /* to pour each point shown; 0 if it cannot be */
  GArray *tallies;                       /* of the path */
} JugSumLine;

/* For a puzzle with two usable jugs, to which sums apply. */
JugSumLine *jug_sum_line_new (const JugSolution *path);
void jug_sum_line_free (gpointer memory);

/* The x and y after @n moves. Returns FALSE once a part of a jugful has come or gone. */
gboolean jug_sum_line_follow (const JugSumLine *self, const JugSolution *path, guint64 n,
                              gint64 *point);

/* x or y, for a @k of the points shown. With no solutions, 0 and 1 are the two near misses. */
static inline gint64
jug_sum_line_get (const JugSumLine *self, int k, guint axis)
{
  return self->rest > 0 && k > 0 ? self->beyond[axis] : self->origin[axis] + k * self->step[axis];
}

JugCombination jug_sum_line_get_times (const JugSumLine *self, int k);
