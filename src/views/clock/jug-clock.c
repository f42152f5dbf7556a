#include "views/clock/jug-clock.h"

#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-plan.h"

static gboolean
has_hour (const JugAmount *hours, guint count, JugAmount hour)
{
  for (guint i = 0; i < count; i++)
    if (hours[i] == hour)
      return TRUE;
  return FALSE;
}

static void
add_hour (JugAmount *hours, guint *count, JugAmount hour)
{
  if (!has_hour (hours, *count, hour))
    hours[(*count)++] = hour;
}

/* With one jug empty or full, the goal leaves the other only one level worth showing. */
static void
add_goal (JugClock *self, guint jug, JugAmount level, guint other)
{
  const JugGoal *goal = &self->puzzle.goal;
  JugState state = { 0 };

  if (goal->kind == JUG_GOAL_TOTAL && level > goal->amount)
    return;
  state.level[jug] = level;
  state.level[other] = goal->kind == JUG_GOAL_STATE ? goal->state.level[other] : goal->amount;
  if (goal->kind == JUG_GOAL_TOTAL)
    state.level[other] -= level;
  if (state.level[other] <= self->puzzle.capacity[other]
      && jug_puzzle_is_goal (&self->puzzle, &state))
    add_hour (self->goal, &self->n_goals, jug_clock_get_hour (self, &state));
}

JugClock
jug_clock_make (const JugPuzzle *puzzle)
{
  const JugState *start = &puzzle->start;
  JugClock self = { .puzzle = *puzzle, .gcd = jug_puzzle_get_gcd (puzzle), .n_stars = 1 };
  guint jugs[JUG_MAX_JUGS];
  gboolean swap;

  jug_list_usable (puzzle, jugs);
  swap = puzzle->capacity[jugs[0]] > puzzle->capacity[jugs[1]];
  self.small = jugs[swap];
  self.large = jugs[!swap];
  self.step = puzzle->capacity[self.small];
  self.hours = puzzle->capacity[self.large];
  if (self.gcd == 1 && self.hours > 1)
    jug_divide_modulo (1, self.step, self.hours, &self.inverse);

  for (guint i = 0; i < 2; i++)
    {
      add_goal (&self, jugs[i], 0, jugs[!i]);
      add_goal (&self, jugs[i], puzzle->capacity[jugs[i]], jugs[!i]);
      add_hour (self.star, &self.n_stars, start->level[jugs[i]] % self.gcd);
    }
  add_hour (self.star, &self.n_stars, jug_state_get_total (start) % self.gcd);
  return self;
}

JugAmount
jug_clock_get_hour (const JugClock *self, const JugState *state)
{
  return (state->level[self->large] + state->level[self->small] % self->step) % self->hours;
}

JugTurn
jug_clock_get_turn (const JugClock *self, const JugSolution *path, guint64 n)
{
  JugStep step = { .before = self->puzzle.start, .after = self->puzzle.start };
  JugTurn turn;

  if (n > 0)
    step = jug_solution_get_step (path, n);
  turn =
      (JugTurn){ JUG_TURN_NONE, jug_move_get_kind (step.move),
                 jug_clock_get_hour (self, &step.before), jug_clock_get_hour (self, &step.after) };
  if (turn.from == turn.to)
    return turn;
  if (turn.move != JUG_MOVE_POUR)
    turn.kind = JUG_TURN_JUMP;
  else
    turn.kind = step.move.from == self->small ? JUG_TURN_ON : JUG_TURN_BACK;
  return turn;
}

gboolean
jug_clock_reaches (const JugClock *self, JugAmount hour)
{
  return has_hour (self->star, self->n_stars, hour % self->gcd);
}

guint64
jug_clock_count_reached (const JugClock *self)
{
  return self->hours / self->gcd * self->n_stars;
}
