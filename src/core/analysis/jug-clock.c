#include "core/analysis/jug-clock.h"

#include "core/arithmetic/jug-euclid.h"

JugClock *
jug_clock_new (const JugPuzzle *puzzle, gboolean inverting)
{
  guint large = puzzle->capacity[1] > puzzle->capacity[0];
  JugClock self = { *puzzle, large, !large, puzzle->capacity[large], puzzle->capacity[!large] };
  guint64 pours;

  self.gcd = jug_puzzle_get_gcd (puzzle);
  self.inverting = inverting;
  self.target = inverting ? 1 : puzzle->goal.amount;
  self.has_target = inverting || (puzzle->goal.kind == JUG_GOAL_ANY && self.target <= self.hours);
  self.missed = self.has_target && self.target % self.gcd != 0;
  self.found = self.has_target && !self.missed;
  if (self.found && self.target < self.hours)
    jug_divide_modulo (self.target, self.jugful, self.hours, &pours);
  else
    pours = self.hours / self.gcd;
  self.start = !inverting;
  self.length = self.start + pours;
  return g_memdup2 (&self, sizeof self);
}

JugClockStep
jug_clock_get_step (const JugClock *self, guint64 position)
{
  guint64 n = position - self->start;
  JugClockStep step = { n, .turn = self->jugful };

  if (position <= self->start)
    return (JugClockStep){ 0 };
  step.from = (n - 1) * self->jugful % self->hours;
  step.to = n * self->jugful % self->hours;
  if (step.to == 0 && self->found)
    step.to = self->hours;
  return step;
}
