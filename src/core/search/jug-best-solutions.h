/* How many best solutions a puzzle has, and the first few. The best are the cheapest and, of those,
 * the shortest, so there are finitely many even when some moves are free. It never changes, and
 * threads share it without locks. */
#pragma once

#include "core/solve/jug-solve-options.h"

#define JUG_MAX_LISTED_SOLUTIONS 48

typedef struct
{
  JugPuzzle puzzle;
  JugReason limit; /* JUG_REASON_NONE if they were counted, else the limit that was too low */
  mpz_t count;     /* 0 if the puzzle is impossible, and at a limit */
  guint n_listed;  /* the count, or JUG_MAX_LISTED_SOLUTIONS if that is less */
  gsize length;    /* of each */
  JugMove *moves;  /* of the listed ones, end to end */
} JugBestSolutions;

/* Searches every state that could lie on a best solution, under any rules. Ignores the method of
 * @options, which may be NULL. Safe on any thread.
 * Returns: (transfer full): NULL only with G_IO_ERROR_CANCELLED. */
JugBestSolutions *jug_best_solutions_new (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                          GError **error);
void jug_best_solutions_free (JugBestSolutions *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugBestSolutions, jug_best_solutions_free)

/* For @index < n_listed. Of two solutions, the first is the one whose first different move comes
 * first in jug_list_moves (). Returns: (transfer full). */
JugSolution *jug_best_solutions_dup (const JugBestSolutions *self, guint index);
