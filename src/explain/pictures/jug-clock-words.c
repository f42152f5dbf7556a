#include "explain/pictures/jug-clock-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define MOST_AMOUNTS 2

/* @format takes the name of @jug, unless that is JUG_OUTSIDE, and then some of the amounts. */
static char *
say (const JugClock *self, const char *format, guint jug, const JugAmount *amounts)
{
  g_auto (GStrv) text = g_new0 (char *, MOST_AMOUNTS + 1);

  for (guint i = 0; i < MOST_AMOUNTS; i++)
    text[i] = jug_puzzle_number_to_string (&self->puzzle, amounts[i]);
  if (jug == JUG_OUTSIDE)
    return g_strdup_printf (format, text[0], text[1]);
  return g_strdup_printf (format, jug_get_brief_name (&self->puzzle, jug), text[0], text[1]);
}

#define SAY_OF(jug, format, ...) say (self, format, jug, (JugAmount[MOST_AMOUNTS]){ __VA_ARGS__ })
#define SAY(format, ...) SAY_OF (JUG_OUTSIDE, format, __VA_ARGS__)

char *
jug_clock_say_unavailable (const JugScene *scene)
{
  const JugAmount *capacity = scene->puzzle.capacity;

  if (!jug_puzzle_has_basic_rules (&scene->puzzle))
    return jug_say_unsuited (&scene->puzzle);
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

static char *
say_result (const JugClock *self)
{
  g_autofree char *target = jug_say_brief_quantity (&self->puzzle, self->target);

  if (self->found)
    return g_strdup_printf (_ ("Yes: the hand is on the star, so %1$s holds %2$s."),
                            jug_get_brief_name (&self->puzzle, self->large), target);
  if (self->puzzle.goal.kind == JUG_GOAL_ANY && !self->has_target)
    return SAY_OF (self->large, _ ("From here the stops repeat. The target is too big for %s."), 0);
  return SAY (self->missed ? _ ("No. From here the stops repeat, and they are all multiples of %s.")
                           : _ ("From here the stops repeat, and they are all multiples of %s."),
              self->gcd);
}

static void
say_start (const JugClock *self, gboolean bending, GStrv words)
{
  words[JUG_CLOCK_SUM] =
      SAY_OF (self->large, bending ? _ ("Bend %s into a ring") : _ ("%s is now a clock"), 0);
  words[JUG_CLOCK_REASON] = g_strdup (
      bending           ? _ ("Imagine marks on it.")
      : self->inverting ? _ ("The star is now on 1.")
                        : _ ("The hand shows its water. Full and empty meet at the top."));
}

static char *
name_jugfuls (guint64 n)
{
  g_autofree char *count = jug_say_count (n);

  return g_strdup_printf (ngettext ("%s jugful", "%s jugfuls", jug_plural (n)), count);
}

static void
say_product (const JugClock *self, JugClockStep step, GStrv words)
{
  JugAmount total = step.jugfuls * self->jugful;
  guint64 turns = total / self->hours;
  g_autofree char *jugfuls = name_jugfuls (step.jugfuls);
  g_autofree char *product = SAY ("× %s = %s", self->jugful, total);
  g_autofree char *count = jug_say_count (turns);
  g_autofree char *hours = SAY ("%s", self->hours);
  g_autofree char *rest = SAY ("%s", total % self->hours);

  words[JUG_CLOCK_SUM] = g_strjoin (" ", jugfuls, product, NULL);
  words[JUG_CLOCK_REASON] =
      turns == 0 ? SAY_OF (self->large, _ ("It all fits in %s."), 0)
                 : g_strdup_printf (ngettext ("That is %1$s full turn of %2$s,\nand %3$s more.",
                                              "That is %1$s full turns of %2$s,\nand %3$s more.",
                                              jug_plural (turns)),
                                    count, hours, rest);
}

static char *
say_inverse (const JugClock *self, guint64 jugfuls)
{
  if (!self->found)
    return SAY (_ ("The hand stops only on multiples of %1$s, never on 1. We say %2$s has no "
                   "inverse here."),
                self->gcd, self->jugful);
  return SAY (_ ("Every %1$s jugfuls move the hand on by 1, so we call %1$s the inverse of %2$s.\n"
                 "We write %1$s × %2$s ≡ 1, where ≡ means “lands on the same place as”."),
              jugfuls, self->jugful);
}

GStrv
jug_clock_say_step (const JugClock *self, guint64 position)
{
  JugClockStep step = jug_clock_get_step (self, position);
  GStrv words = g_new0 (char *, JUG_N_CLOCK_TEXTS + 1);
  const char *heading = self->inverting ? _ ("A new question: how many jugfuls leave just 1 in %s?")
                        : step.jugfuls > 0 && self->has_target
                            ? _ ("Will the hand stop on the star?")
                            : _ ("Jug %1$s as a clock: past %2$s is back to 0");

  words[JUG_CLOCK_HEADING] = SAY_OF (self->large, heading, self->hours);
  if (step.jugfuls > 0)
    say_product (self, step, words);
  else
    say_start (self, position < self->start, words);
  if (position == self->length)
    words[JUG_CLOCK_CAPTION] =
        self->inverting ? say_inverse (self, step.jugfuls) : say_result (self);
  else
    words[JUG_CLOCK_CAPTION] = g_strdup_printf (_ ("Keep pouring full jugs of %1$s into %2$s. "
                                                   "Whenever %2$s is full, empty it and pour on."),
                                                jug_get_brief_name (&self->puzzle, self->small),
                                                jug_get_brief_name (&self->puzzle, self->large));
  return words;
}

char *
jug_clock_say_mark (const JugClock *self, JugAmount amount)
{
  return SAY (self->has_target && amount == self->target ? _ ("target %s") : "%s", amount);
}

char *
jug_clock_say_arrow (const JugClock *self)
{
  /* Translators: %1$s is a jug's name and %2$s its capacity. */
  return SAY_OF (self->small, _ ("+%2$s\nfrom %1$s"), self->jugful);
}

char *
jug_clock_say_column (const JugClock *self, guint column)
{
  /* Translators: these head columns of numbers. %s is a jug's name. */
  return SAY_OF (self->large, column == 0 ? _ ("Jugfuls poured") : _ ("Water in %s"), 0);
}

char *
jug_clock_name_step (gconstpointer clock, guint64 position)
{
  return name_jugfuls (jug_clock_get_step (clock, position).jugfuls);
}
