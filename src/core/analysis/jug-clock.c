#include "core/analysis/jug-clock.h"

#include "core/arithmetic/jug-euclid.h"

JugClock *
jug_clock_new (const JugPuzzle *puzzle, gboolean inverting)
{
  guint large = puzzle->capacity[1] > puzzle->capacity[0];
  JugClock self = { *puzzle, large, !large, puzzle->capacity[large], puzzle->capacity[!large] };
  JugAmount sought = inverting ? 1 : puzzle->goal.amount;

  self.gcd = jug_puzzle_get_gcd (puzzle);
  self.target = puzzle->goal.amount;
  self.has_target = puzzle->goal.kind == JUG_GOAL_ANY && self.target <= self.hours;
  self.missed = self.has_target && self.target % self.gcd != 0;
  self.inverting = inverting;
  self.found = (inverting || self.has_target) && sought % self.gcd == 0;
  if (self.found && sought < self.hours)
    jug_divide_modulo (sought, self.jugful, self.hours, &self.pours);
  else
    self.pours = self.hours / self.gcd;
  self.start = !inverting;
  self.length = self.start + self.pours;
  if (self.found && inverting && self.has_target && self.target > 1 && self.target < self.hours)
    self.length += 1 + (self.target * self.pours > self.hours);
  return g_memdup2 (&self, sizeof self);
}

JugClockStep
jug_clock_get_step (const JugClock *self, guint64 position)
{
  guint64 n = position - self->start;
  JugAmount target = self->target;
  guint64 repeated = target * self->pours;
  JugClockStep step = { JUG_CLOCK_POUR, n, .turn = self->jugful };

  if (position <= self->start)
    return (JugClockStep){ JUG_CLOCK_START };
  if (n == self->pours + 1)
    return (JugClockStep){ JUG_CLOCK_REPEAT, repeated, 1, target - 1, target };
  if (n > self->pours)
    return (JugClockStep){ JUG_CLOCK_REDUCE, repeated % self->hours, target, 0, target };
  step.from = (n - 1) * self->jugful % self->hours;
  step.to = n * self->jugful % self->hours;
  if (step.to == 0 && self->found)
    step.to = self->hours;
  return step;
}
