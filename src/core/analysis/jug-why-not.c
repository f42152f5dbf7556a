#include "core/analysis/jug-why-not.h"

#include "core/arithmetic/jug-verdict.h"

gboolean
jug_goal_get_level (const JugGoal *goal, guint jug, JugAmount *level)
{
  *level = goal->kind == JUG_GOAL_STATE ? goal->state.level[jug] : goal->amount;
  return goal->kind == JUG_GOAL_ANY || (goal->kind == JUG_GOAL_STATE && !(goal->wild >> jug & 1));
}

gboolean
jug_why_not_allows (const JugWhyNot *self, guint jug, JugAmount level)
{
  if (self->outcome->reason == JUG_REASON_REMAINDER)
    return jug_start_has_remainder (&self->outcome->puzzle, level);
  return level % self->amounts->reach->divisor == 0
         && (self->kind == JUG_WHY_NOT_MULTIPLE
             || !jug_amounts_rule_out (self->amounts, jug, level));
}

/* The amount of water is the better reason when it is one. */
static JugWhyNotKind
explain_unreachable (const JugPuzzle *puzzle)
{
  const JugGoal *goal = &puzzle->goal;
  gboolean state = goal->kind == JUG_GOAL_STATE;
  gboolean exact = state ? goal->wild == 0 : goal->kind == JUG_GOAL_TOTAL;
  JugAmount needed = state ? jug_state_get_total (&goal->state) : goal->amount;
  JugAmount water = jug_state_get_total (&puzzle->start);

  if (needed > water && !puzzle->tap)
    return JUG_WHY_NOT_TAP;
  return needed < water && exact && !puzzle->drain ? JUG_WHY_NOT_DRAIN : JUG_WHY_NOT_LEVEL;
}

static JugWhyNotKind
find_kind (const JugOutcome *outcome)
{
  const JugPuzzle *puzzle = &outcome->puzzle;

  if (outcome->reason == JUG_REASON_GCD)
    return JUG_WHY_NOT_MULTIPLE;
  if (jug_puzzle_wants_several (puzzle) && puzzle->goal.amount <= jug_puzzle_get_room (puzzle))
    return explain_unreachable (puzzle);
  if (outcome->reason == JUG_REASON_CAPACITY)
    return JUG_WHY_NOT_ROOM;
  if (outcome->reason == JUG_REASON_INTERIOR)
    return JUG_WHY_NOT_STOP;
  if (outcome->reason == JUG_REASON_REMAINDER)
    return JUG_WHY_NOT_REMAINDER;
  return explain_unreachable (puzzle);
}

/* Returns FALSE if the goal is a state, of several levels, and each alone is allowed. */
static gboolean
find_jug (JugWhyNot *self, const JugPuzzle *puzzle)
{
  gboolean only = (guint) __builtin_popcount (puzzle->goal.wild) + 1 == puzzle->n_jugs;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      gboolean asked = jug_goal_get_level (&puzzle->goal, j, &self->target);

      self->jug = j;
      if (puzzle->goal.kind != JUG_GOAL_STATE)
        {
          if (puzzle->capacity[j] == jug_puzzle_get_largest (puzzle))
            return TRUE;
        }
      else if (self->kind == JUG_WHY_NOT_ROOM
                   ? !jug_puzzle_can_hold (puzzle, j, self->target)
                   : asked && (only || !jug_why_not_allows (self, j, self->target)))
        return TRUE;
    }
  return FALSE;
}

JugWhyNot *
jug_why_not_new (const JugScene *scene, GCancellable *cancellable)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  JugWhyNot *self = g_new0 (JugWhyNot, 1);
  const JugInReach *reach;
  gboolean alone;

  self->outcome = scene->outcome;
  self->amounts = jug_amounts_new (scene, cancellable);
  reach = self->amounts->reach;
  if (reach == NULL)
    return self;
  if (reach->space != NULL && jug_space_is_complete (reach->space)
      && !jug_puzzle_is_endless (puzzle))
    self->n_states = jug_space_get_size (reach->space);
  self->kind = find_kind (scene->outcome);
  alone = find_jug (self, puzzle);
  if (!alone && self->kind == JUG_WHY_NOT_LEVEL)
    self->kind = JUG_WHY_NOT_AMONG_ALL;
  if (!alone && self->kind == JUG_WHY_NOT_REMAINDER)
    self->kind = JUG_WHY_NOT_SHARING;
  if (self->kind == JUG_WHY_NOT_ROOM)
    self->excess =
        self->target
        - (puzzle->goal.kind == JUG_GOAL_TOTAL ? self->amounts->room : puzzle->capacity[self->jug]);
  return self;
}

void
jug_why_not_free (JugWhyNot *self)
{
  jug_amounts_free (self->amounts);
  g_free (self);
}
