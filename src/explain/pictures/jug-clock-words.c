#include "explain/pictures/jug-clock-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

/* In every @format here, %1$s is the larger jug's name, the next three are amounts and %5$s is the
 * smaller jug's name. A format may leave out only the last of these. */
static char *
say (const JugClock *self, const char *format, JugAmount second, JugAmount third, JugAmount fourth)
{
  g_autofree char *a = jug_say_brief_amount (&self->scene->puzzle, second);
  g_autofree char *b = jug_say_brief_amount (&self->scene->puzzle, third);
  g_autofree char *c = jug_say_brief_amount (&self->scene->puzzle, fourth);

  return g_strdup_printf (format, jug_name (self->large), a, b, c, jug_name (self->small));
}

char *
jug_clock_say_unavailable (const JugScene *scene)
{
  const JugAmount *capacity = scene->puzzle.capacity;

  if (scene->puzzle.n_jugs != 2 || !jug_puzzle_is_classic (&scene->puzzle)
      || capacity[0] == capacity[1] || MIN (capacity[0], capacity[1]) == 0)
    return g_strdup (_ ("The clock needs a tap, a drain and two jugs, unequal and empty."));
  if (jug_puzzle_get_largest (&scene->puzzle) > JUG_MAX_HOURS)
    return g_strdup (_ ("These jugs would need too many marks on a clock."));
  return NULL;
}

char *
jug_clock_say_no_inverse (const JugScene *scene)
{
  return scene->puzzle.unit == 1 ? jug_clock_say_unavailable (scene)
                                 : g_strdup (_ ("Only whole numbers have inverses on a clock."));
}

char *
jug_clock_say_heading (const JugClock *self)
{
  if (self->inverting)
    return say (self, _ ("Pour into %1$s, %2$s at a time. Does the hand ever stop on 1?"),
                self->step, 0, 0);
  /* Translators: %1$s is a jug's name and %2$s its capacity. */
  return say (self,
              self->back ? _ ("Jug %1$s as a clock: below 0 is back to %2$s")
                         : _ ("Jug %1$s as a clock: past %2$s is back to 0"),
              self->hours, 0, 0);
}

char *
jug_clock_say_top (const JugClock *self, gboolean full)
{
  /* Translators: these stand on either side of the top of the clock. %1$s is a jug's name. */
  return say (self, full ? _ ("%1$s full: %2$s") : _ ("%1$s empty: 0"), self->hours, 0, 0);
}

static char *
say_start (const JugClock *self)
{
  if (self->missed)
    /* Translators: %2$s is the capacity of jug %5$s, %3$s the gcd and %4$s the target. */
    return say (self,
                _ ("Each arrow pours %2$s from %5$s into %1$s. They end only on multiples of %3$s, "
                   "and then repeat. None ever ends on %4$s."),
                self->step, self->gcd, self->goal);
  if (self->scene->puzzle.goal.kind != JUG_GOAL_ANY)
    return say (self, _ ("The hand shows the water in %1$s."), 0, 0, 0);
  return say (self,
              self->has_goal ? _ ("The hand shows the water in %1$s. The star is the target, %2$s.")
                             : _ ("%1$s is too small to hold %2$s, so that is not on the clock."),
              self->goal, 0, 0);
}

static char *
say_pour (const JugClock *self, const JugClockStrip *strip)
{
  const JugClockJugful *last = &strip->jugful[strip->count - 1];
  JugAmount amount = ABS (strip->turn);

  if (last->poured < last->length)
    /* Translators: %2$s is a whole jugful, %3$s the part that is poured and %4$s the rest. */
    return say (self,
                last->back
                    ? _ ("%5$s has room for %2$s, but %1$s has only %3$s. Still %4$s to go.")
                    : _ ("Only %3$s of the %2$s fits in %1$s. The other %4$s stays in %5$s."),
                last->length, amount, last->length - last->poured);
  if (amount < last->length)
    /* Translators: %2$s is a whole jugful, and %3$s and %4$s are places on the clock. */
    return say (self,
                last->back ? _ ("The rest leaves %1$s: %2$s back from %3$s, over the top, is %4$s.")
                           : _ ("The rest enters %1$s: %2$s on from %3$s, over the top, is %4$s."),
                last->length, last->from, last->to);
  return say (self,
              last->back ? _ ("Pour %2$s from %1$s into %5$s: %3$s − %2$s = %4$s.")
                         : _ ("Pour %2$s from %5$s into %1$s: %3$s + %2$s = %4$s."),
              amount, strip->hand, strip->hand + strip->turn);
}

static char *
say_search (const JugClock *self, guint64 n)
{
  const char *format = _ ("Not yet. Keep pouring, and empty %1$s whenever it is full.");

  if (n == self->jugfuls)
    /* Translators: %2$s is the smaller capacity, %3$s the larger and %4$s a count of jugfuls. */
    format = self->missed ? _ ("No: %1$s is back at 0, so it all repeats. We say that %2$s has no "
                               "inverse on a clock of %3$s: no number of jugfuls ends on 1.")
                          : _ ("Yes: %4$s × %2$s leaves 1 in %1$s. We call %4$s the inverse of "
                               "%2$s on a clock of %3$s.");
  return say (self, format, self->step, self->hours, n);
}

char *
jug_clock_say_step (const JugClock *self, guint64 n)
{
  JugClockStrip strip = jug_clock_get_strip (self, n);

  if (self->inverting)
    return say_search (self, n);
  if (n == 0)
    return say_start (self);
  if (strip.pouring)
    return say_pour (self, &strip);
  if (strip.turn == 0)
    return say (self, _ ("Only the other jug changes. %1$s still holds %2$s."), strip.hand, 0, 0);
  /* Translators: %1$s is a jug's name and %2$s its capacity. */
  return say (self,
              strip.turn > 0 ? _ ("Fill %1$s to %2$s. On the clock, %2$s is the same place as 0.")
                             : _ ("Empty %1$s. On the clock, 0 is the same place as %2$s."),
              self->hours, 0, 0);
}

char *
jug_clock_say_product (const JugClock *self, guint64 n, const char **sign)
{
  guint total = n * self->step;

  *sign = total < self->hours ? "" : _ ("≡ means “same place on the clock”");
  return g_strdup_printf (total < self->hours ? "%u × %u = %u" : "%u × %u = %u ≡ %u", (guint) n,
                          (guint) self->step, total, total % (guint) self->hours);
}

char *
jug_clock_say_jugfuls (gconstpointer unused, guint64 n)
{
  return g_strdup_printf (ngettext ("%u jugful", "%u jugfuls", n), (guint) n);
}
