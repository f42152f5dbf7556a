#include "core/lessons/jug-course.h"

#include "core/sets/jug-library.h"

#include <glib/gi18n-lib.h>

static const JugLesson lessons[] = {
  { "states", N_ ("Two jugs, one dot"), N_ ("Pour, and watch a dot keep track"), 4 },
  { "amounts", N_ ("What can be measured?"), N_ ("Why some targets are out of reach"), 5 },
  { "euclid", N_ ("The biggest scoop"), N_ ("Euclid’s shortcut, one leftover at a time"), 4 },
  { "bezout", N_ ("Jugfuls in, jugfuls out"), N_ ("Plan a solution with Bézout’s sum"), 5 },
  { "solutions", N_ ("Every way to do it"), N_ ("All the solutions of 3x + 5y = 1") },
  { "clock", N_ ("A jug is a clock"), N_ ("Counting round and round, and inverses"), 4 },
  { "search", N_ ("Try everything"), N_ ("How a computer finds the shortest way"), 4 },
  { "coins", N_ ("No change given"), N_ ("Adding only, and the largest amount that is missed") },
};

const JugLesson *
jug_lesson_get (guint index)
{
  return index < G_N_ELEMENTS (lessons) ? &lessons[index] : NULL;
}

const JugLesson *
jug_lesson_get_next (const JugLesson *self)
{
  return jug_lesson_get (self - lessons + 1);
}

const JugLesson *
jug_lesson_find (const char *id)
{
  const JugLesson *lesson = lessons;

  while (lesson != NULL && !g_str_equal (lesson->id, id))
    lesson = jug_lesson_get_next (lesson);
  return lesson;
}

JugSet *
jug_lesson_load (const JugLesson *self)
{
  g_autofree char *name = g_strconcat ("lessons/", self->id, NULL);

  return jug_load_built_in_set (name);
}

guint
jug_lesson_migrate_progress (const JugLesson *self, guint done)
{
  g_autoptr (JugSet) pages = NULL;

  if (done == 0 || self->first_pages == 0)
    return 0;
  pages = jug_lesson_load (self);
  return MAX (1, MIN (done, self->first_pages) * jug_set_get_size (pages) / self->first_pages);
}
