#include "views/clock/jug-clock-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_clock_say_turn (const JugClock *self, const JugTurn *turn)
{
  g_autofree char *from = jug_puzzle_amount_to_string (&self->puzzle, turn->from);
  g_autofree char *to = jug_puzzle_amount_to_string (&self->puzzle, turn->to);
  g_autofree char *step = jug_puzzle_amount_to_string (&self->puzzle, self->step);

  g_autofree char *hours = jug_puzzle_amount_to_string (&self->puzzle, self->hours);

  if (turn->kind == JUG_TURN_NONE)
    return g_strdup_printf (_ ("The hand is on %s"), to);
  if (turn->kind == JUG_TURN_JUMP)
    return g_strdup_printf (_ ("The hand jumps from %1$s to %2$s"), from, to);
  return g_strdup_printf (turn->kind == JUG_TURN_ON ? _ ("%1$s + %2$s ≡ %3$s on a clock of %4$s")
                                                    : _ ("%1$s − %2$s ≡ %3$s on a clock of %4$s"),
                          from, step, to, hours);
}

/* The one way that a solution turns the hand, judged by its first turns; a student may use both. */
static JugTurnKind
find_direction (const JugClock *self, const JugScene *scene)
{
  guint64 length = MIN (jug_solution_get_length (scene->path), 64);
  JugTurnKind direction = JUG_TURN_NONE;

  if (length == 0 && !scene->playing)
    return JUG_TURN_ON;
  for (guint64 n = 1; n <= length && !scene->playing; n++)
    {
      JugTurnKind kind = jug_clock_get_turn (self, scene->path, n).kind;

      if (kind != JUG_TURN_ON && kind != JUG_TURN_BACK)
        continue;
      if (direction != JUG_TURN_NONE && direction != kind)
        return JUG_TURN_NONE;
      direction = kind;
    }
  return direction;
}

char *
jug_clock_say_rule (const JugClock *self, const JugScene *scene)
{
  g_autofree char *step = jug_puzzle_amount_to_string (&self->puzzle, self->step);
  const char *format;

  switch (find_direction (self, scene))
    {
    case JUG_TURN_ON:
      format = _ ("The hand shows the level in the partly full jug. Each full %1$s poured into "
                  "%2$s turns it forward %3$s.");
      break;
    case JUG_TURN_BACK:
      format = _ ("The hand shows the level in the partly full jug. Each time %2$s fills %1$s, it "
                  "turns back %3$s.");
      break;
    default:
      format = _ ("The hand shows the level in the partly full jug. Pouring a full %1$s into %2$s "
                  "turns it forward %3$s, and filling %1$s from %2$s turns it back.");
    }
  return g_strdup_printf (format, jug_name (self->small), jug_name (self->large), step);
}

static char *
say_hours (const JugClock *self)
{

  g_autofree char *hours = jug_say_integer ((gint64) self->hours);
  g_autofree char *step = jug_say_integer ((gint64) self->step);
  g_autofree char *inverse = jug_say_integer ((gint64) self->inverse);
  g_autofree char *gcd = jug_say_integer ((gint64) self->gcd);

  if (self->step == self->hours)
    return g_strdup (_ ("The jugs are equal, so each turn is a whole lap."));
  if (self->inverse > 0)
    return g_strdup_printf (self->hours < 1000000
                                ? _ ("Every hour is in reach, and the inverse of %2$s modulo %3$s "
                                     "is %1$s, as %1$s·%2$s ≡ 1.")
                                : _ ("Every hour is in reach, and the inverse of %2$s is %1$s."),
                            inverse, step, hours);
  if (self->n_stars > 1)
    return g_strdup_printf (
        _ ("A star skips hours, as %1$s and %2$s share the factor %3$s, but the "
           "starting water puts more stars in reach."),
        step, hours, gcd);
  return g_strdup_printf (_ ("As %1$s and %2$s share the factor %3$s, the hand stops only on "
                             "multiples of %3$s, and %1$s has no inverse."),
                          step, hours, gcd);
}

char *
jug_clock_say_reach (const JugClock *self)
{
  g_autofree char *hours = say_hours (self);
  g_autofree char *one = jug_puzzle_amount_to_string (&self->puzzle, 1);
  g_autofree char *unit = g_strdup_printf (_ ("One hour is %s."), one);

  return self->puzzle.unit == 1 ? g_steal_pointer (&hours) : JUG_SAY_ALL (unit, hours);
}

char *
jug_clock_describe (const JugClock *self, const JugScene *scene, guint64 position)
{
  JugTurn turn = jug_clock_get_turn (self, scene->path, position);
  g_autofree char *now = jug_clock_say_turn (self, &turn);
  g_autofree char *rule = jug_clock_say_rule (self, scene);
  g_autofree char *reach = scene->concealed ? NULL : jug_clock_say_reach (self);

  return g_strjoin ("\n", now, rule, reach, NULL);
}
