/* The other ways to solve a puzzle: how many best solutions it has, the first few of them and, for
 * two jugs, the other direction of pouring. It never changes, and threads share it freely. */
#pragma once

#include "core/search/jug-best-solutions.h"

typedef struct
{
  JugReason limit; /* JUG_REASON_NONE if they were counted, else the limit that was too low */
  mpz_t count;     /* 0 if the puzzle is impossible, and at a limit */
  guint n_listed;  /* the count, or JUG_MAX_LISTED_SOLUTIONS if that is less */
  JugSolution *other_way; /* NULL if there is none, or if it is counted among the best */

  /* Private. */
  JugSolution *first;
  JugSolution *tie;           /* the second, by arithmetic */
  JugBestSolutions *searched; /* or else the rest */
  guint skipped;              /* the one of those that @first stands in for */
} JugAlternatives;

/* For the puzzle of @outcome. Two jugs under the usual rules take microseconds at any size; the
 * rest are searched within @options, which may be NULL. Safe on any thread.
 * Returns: (transfer full): NULL only with G_IO_ERROR_CANCELLED. */
JugAlternatives *jug_alternatives_new (const JugOutcome *outcome, const JugSolveOptions *options,
                                       GError **error);
JugAlternatives *jug_alternatives_ref (JugAlternatives *self);
void jug_alternatives_unref (JugAlternatives *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugAlternatives, jug_alternatives_unref)

/* For @index < n_listed. The first is the outcome's own solution, if that is a best one.
 * Returns: (transfer full). */
JugSolution *jug_alternatives_dup (const JugAlternatives *self, guint index);
