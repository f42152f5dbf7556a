/* A solution under the usual rules, held as a few walks, so that any move of it takes constant
 * time. It is a plain value. */
#pragma once

#include "core/arithmetic/jug-walk.h"
#include "core/jug-solution.h"

typedef struct
{
  JugWalk walk;
  guint64 length;
} JugLeg;

typedef struct
{
  guint n_legs;
  JugLeg leg[JUG_MAX_JUGS];
  guint fills;    /* bit j: jug j, empty after the last leg, is then filled */
  guint64 length; /* in moves */
} JugPlan;

/* The jugs that play a part: those whose capacity is above 0. Returns how many. */
guint jug_list_usable (const JugPuzzle *puzzle, guint jugs[JUG_MAX_JUGS]);

/* An identity's length, the fewest moves that it promises: 2·Σ|x| less the corrections for the best
 * @holder, which may be NULL. The goal is that some jug holds a target that fits. */
JugWide jug_identity_length (const JugPuzzle *puzzle, const gint64 *x, guint *holder);

/* Plays out target = Σ @x[j]·capacity[j], which must be true, with x 0 for jugs of capacity 0. The
 * goal is that some jug holds the target or, with two usable jugs at most, the total.
 * Returns FALSE if that takes 2^63 moves or more. */
gboolean jug_plan_init_identity (JugPlan *self, const JugPuzzle *puzzle, const gint64 *x);

/* The shortest way to @state, which must be reachable, with two usable jugs at most. */
void jug_plan_init_state (JugPlan *self, const JugPuzzle *puzzle, const JugState *state);

/* For a puzzle whose moves all have one price. */
JugSolution *jug_plan_to_solution (const JugPlan *self, const JugPuzzle *puzzle);
