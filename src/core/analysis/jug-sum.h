/* Sums of jugfuls that are not being poured: one count a jug, below 0 for jugfuls taken away. */
#pragma once

#include "core/analysis/jug-tally.h"

#include <gio/gio.h>

/* Whether a right sum says how to pour. It does not depend on the target. */
gboolean jug_sum_applies (const JugPuzzle *puzzle);

/* Returns FALSE if the sum comes to less than 0, or to more than 63 bits. */
gboolean jug_sum_to_tally (const JugPuzzle *puzzle, const gint64 *times, JugTally *tally);

/* The moves that pour the sum, or NULL if it is not the target, does not fit or needs none. */
JugSolution *jug_sum_pour (const JugPuzzle *puzzle, const gint64 *times);

/* A sum for the last multiple of the gcd up to the target, but not 0. With more than three jugs it
 * can take some milliseconds. Returns FALSE only when cancelled. */
gboolean jug_sum_approach (const JugPuzzle *puzzle, JugTally *tally, GCancellable *cancellable);

#define JUG_LINE_REACH 1 /* the points shown have k from minus this to this */

/* The solutions of ax + by = target in integers, for two jugs: origin + k × step. */
typedef struct
{
  guint jug[JUG_MAX_JUGS]; /* the first two are counted by x and by y */
  gint64 origin[2];        /* the quickest to pour or, if none can be, the least x ≥ 0 */
  gint64 step[2];
  JugAmount rest; /* target mod gcd. Above 0 there are no solutions: these are for target − rest */
  gboolean fits;  /* they can be poured */
  int marked;     /* the k of the point shown that the path comes to, or else 0 */
} JugSumLine;

/* For a puzzle with two usable jugs, to which sums apply. Free it with g_free (). */
JugSumLine *jug_sum_line_new (const JugSolution *path);

/* x or y, for a @k of the points shown. */
static inline gint64
jug_sum_line_get (const JugSumLine *self, int k, guint axis)
{
  return self->origin[axis] + k * self->step[axis];
}

JugCombination jug_sum_line_get_times (const JugSumLine *self, int k);
