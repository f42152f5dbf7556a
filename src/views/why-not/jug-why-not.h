/* The numbers behind the picture of why a puzzle is impossible. */
#pragma once

#include "core/jug-scene.h"
#include "core/search/jug-space.h"

#define JUG_MAX_NEAR_MARKS 4

/* A mark is an amount that the proof does not rule out: for the gcd, a multiple of the divisor; for
 * a closed set, one that some state of the set holds. */
typedef struct
{
  JugPuzzle puzzle;
  JugReason reason;
  JugAmount divisor;

  /* What the proof is about: a jug or, as JUG_OUTSIDE, all the jugs together. */
  guint jug;
  JugAmount target; /* what the goal asks of it */
  JugAmount room;   /* what it can hold */

  /* The gcd and the interior: a move of each kind that can be made near the start. */
  guint n_examples;
  JugStep example[JUG_N_MOVE_KINDS];

  /* A closed set: its states, or the first of them. If they are all there and the goal is an
   * amount, the marks of each jug or, for a total, of JUG_OUTSIDE, as JugAmount in rising order. */
  JugSpace *space;
  GArray *marks[JUG_OUTSIDE + 1];

  /* The marks on either side of the target, in rising order; none if the proof has no marks. */
  guint n_near;
  JugAmount near[JUG_MAX_NEAR_MARKS];
} JugWhyNot;

/* @outcome is impossible. If cancelled, the result is fit only to be freed. */
JugWhyNot *jug_why_not_new (const JugOutcome *outcome, GCancellable *cancellable);
void jug_why_not_free (JugWhyNot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugWhyNot, jug_why_not_free)

/* The jug that @step leaves empty or full. */
guint jug_step_get_stopper (const JugStep *step);
