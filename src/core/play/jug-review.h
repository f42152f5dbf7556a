/* How an attempt, finished or not, compares with the best solution. */
#pragma once

#include "core/play/jug-hint.h"

typedef enum
{
  JUG_REVIEW_PERFECT,    /* a best solution starts with these moves */
  JUG_REVIEW_WASTED,     /* a move made the best finish dearer, or as dear and longer */
  JUG_REVIEW_LOST,       /* the first such move put the goal out of reach */
  JUG_REVIEW_IMPOSSIBLE, /* the puzzle has no solution */
  JUG_REVIEW_UNKNOWN,    /* too large to tell */
} JugReviewKind;

typedef struct
{
  JugReviewKind kind;
  JugSolution *attempt;
  JugSolution *best; /* NULL unless proved best */
  gboolean won;      /* the attempt ends on a goal */

  /* When wasted or lost: the first such move, from 1, and a best one in its place. There is none,
   * and its amount is 0, if the goal had already been reached. */
  guint64 wasted;
  JugStep better;
} JugReview;

/* @best is as for jug_hint_find (). Blocks for O(log length) hints, and stops at the first that is
 * too large; safe on any thread. Returns NULL only when cancelled. */
JugReview *jug_review_new (JugSolution *attempt, const JugOutcome *best, GCancellable *cancellable,
                           GError **error);

/* The same, but a move that costs nothing in the end is never wasted. */
JugReview *jug_review_new_by_cost (JugSolution *attempt, const JugOutcome *best,
                                   GCancellable *cancellable);

void jug_review_free (JugReview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugReview, jug_review_free)
