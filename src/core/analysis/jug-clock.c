#include "core/analysis/jug-clock.h"

#include "core/arithmetic/jug-euclid.h"

/* A solution spends at most four moves on a jugful, so the first in a strip is seen whole. */
#define STEPS_RECALLED ((guint64) 4 * (JUG_MAX_JUGFULS + 1))

static void
set_length (const JugClock *self, JugClockJugful *jugful, JugAmount length)
{
  jugful->length = length;
  jugful->to = (jugful->from + (jugful->back ? self->hours - length : length)) % self->hours;
}

/* Cuts the last jugful down to what was poured, and drops the oldest to make room. */
static void
add_jugful (const JugClock *self, JugClockStrip *strip, JugClockJugful jugful, JugAmount length)
{
  JugClockJugful *all = strip->jugful;

  if (strip->count > 0)
    set_length (self, &all[strip->count - 1], all[strip->count - 1].poured);
  set_length (self, &jugful, length);
  all[strip->count++] = jugful;
  for (;;)
    {
      strip->length = 0;
      for (guint i = 0; i < strip->count; i++)
        {
          all[i].behind = strip->length;
          strip->length += all[i].length;
        }
      if (strip->count <= JUG_MAX_JUGFULS
          && (double) strip->length <= JUG_MAX_LAPS * (double) self->hours)
        return;
      memmove (all, all + 1, --strip->count * sizeof *all);
    }
}

static void
add_pour (const JugClock *self, JugClockStrip *strip, const JugStep *step, guint64 position)
{
  JugClockJugful next = { strip->hand % self->hours, .back = step->move.from == self->large };
  JugAmount held = step->before.level[self->small];
  JugAmount left = next.back ? self->step - held : held;
  JugClockJugful *last = &strip->jugful[MAX (strip->count, 1) - 1];
  JugAmount reached = last->from + (last->back ? self->hours - last->poured : last->poured);

  if (last->back != next.back || last->length - last->poured != left
      || reached % self->hours != next.from)
    add_jugful (self, strip, next, left);
  last = &strip->jugful[strip->count - 1];
  last->poured += step->amount;
  last->position = position;
}

/* Jugful @n as a single step, as if the larger jug could hold more than a lap. */
static JugStep
pour_jugful (const JugClock *self, guint64 n)
{
  JugStep step = { { self->small, self->large }, self->step };

  step.before.level[self->small] = self->step;
  step.before.level[self->large] = (n - 1) * self->step % self->hours;
  step.after.level[self->large] = step.before.level[self->large] + self->step;
  return step;
}

JugClockStrip
jug_clock_get_strip (const JugClock *self, guint64 n)
{
  gboolean cycling = self->missed && !self->inverting && n == 0;
  guint64 end = cycling ? self->jugfuls : n;
  JugClockStrip strip = { .wraps = self->inverting || cycling };

  for (guint64 position = end - MIN (end, STEPS_RECALLED) + 1; position <= end; position++)
    {
      JugStep step = strip.wraps ? pour_jugful (self, position)
                                 : jug_solution_get_step (self->scene->path, position);

      strip.hand = step.before.level[self->large];
      strip.turn = (gint64) step.after.level[self->large] - (gint64) strip.hand;
      strip.pouring = jug_move_get_kind (step.move) == JUG_MOVE_POUR;
      if (strip.pouring)
        add_pour (self, &strip, &step, cycling ? 0 : position);
    }
  return strip;
}

JugClock *
jug_clock_new (const JugScene *scene, gboolean inverting)
{
  const JugPuzzle *puzzle = &scene->puzzle;
  guint large = puzzle->capacity[1] > puzzle->capacity[0];
  JugClock self = { scene, large, !large, puzzle->capacity[large], puzzle->capacity[!large] };
  JugClockStrip last;

  self.gcd = jug_puzzle_get_gcd (puzzle);
  self.inverting = inverting;
  self.goal = inverting ? 1 : puzzle->goal.amount;
  self.has_goal = inverting || (puzzle->goal.kind == JUG_GOAL_ANY && self.goal <= self.hours);
  self.missed = self.has_goal && self.goal % self.gcd != 0 && !scene->concealed;
  if (!inverting || !jug_divide_modulo (1, self.step, self.hours, &self.jugfuls))
    self.jugfuls = self.hours / self.gcd;
  /* A student may do anything, but a solution's strip is longest at its end. */
  last =
      jug_clock_get_strip (&self, inverting ? self.jugfuls : jug_solution_get_length (scene->path));
  self.laps =
      scene->playing && !inverting ? JUG_MAX_LAPS : (double) last.length / (double) self.hours;
  self.back = last.jugful[0].back && !scene->playing;
  return g_memdup2 (&self, sizeof self);
}
