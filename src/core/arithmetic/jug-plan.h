/* A solution built from single moves and whole walks, so that any move of it takes constant time.
 *
 *   g_auto (JugPlan) plan = jug_plan_begin (puzzle, JUG_OUTSIDE); */
#pragma once

#include "core/arithmetic/jug-walk.h"
#include "core/jug-solution.h"

typedef struct
{
  const JugPuzzle *puzzle;
  guint outside; /* JUG_OUTSIDE, or the jug that walks fill from and empty into */
  GArray *legs;
  JugState state; /* after the legs so far */
  JugScore score; /* theirs; JUG_NO_SCORE from about 2^63 moves on, when nothing more is added */
} JugPlan;

/* The jugs that play a part: those whose capacity is above 0. Returns how many. */
guint jug_list_usable (const JugPuzzle *puzzle, guint jugs[JUG_MAX_JUGS]);

JugPlan jug_plan_begin (const JugPuzzle *puzzle, guint outside);
void jug_plan_clear (JugPlan *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugPlan, jug_plan_clear)

/* Adds the move, if it would change anything. */
void jug_plan_move (JugPlan *self, guint from, guint to);

/* Adds the first @beats of the walk from @source into @sink, which is not full. */
void jug_plan_walk (JugPlan *self, guint source, guint sink, JugWide beats);

/* Walks until just @amount has been poured, which leaves @source empty or @sink full. */
void jug_plan_pour (JugPlan *self, guint source, guint sink, JugWide amount);

/* Returns: (transfer full): NULL if it is too long to count. */
JugSolution *jug_plan_to_solution (const JugPlan *self);
