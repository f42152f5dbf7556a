#include "core/lessons/jug-lesson-page.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  guint line;
  char *cause;
} Problem;

static gboolean
read_fact (const JugSet *set, guint index, JugFact *fact, GError **error)
{
  g_autofree char *name = jug_set_dup_property (set, index, JUG_KEY_ANSWER);

  return jug_fact_init (fact, name != NULL ? name : "solve", jug_set_get_puzzle (set, index),
                        error);
}

static gboolean
read_picture (const JugSet *set, guint index, JugKey key, JugPictureName *name)
{
  g_autofree char *text = jug_set_dup_property (set, index, key);

  return jug_picture_name_parse (text != NULL ? text : "", name) || text == NULL;
}

JugLessonPage *
jug_lesson_page_new (const JugSet *set, guint index)
{
  JugLessonPage *self = g_new0 (JugLessonPage, 1);

  self->title = g_strdup (jug_set_get_title (set, index));
  self->note = jug_set_dup_property (set, index, JUG_KEY_NOTE);
  self->asked.step = self->then.step = JUG_ANY_STEP;
  self->plain = !read_fact (set, index, &self->fact, NULL);
  if (self->plain)
    return self;
  self->question = jug_set_dup_property (set, index, JUG_KEY_QUESTION);
  self->nudge = jug_set_dup_property (set, index, JUG_KEY_NUDGE);
  self->explanation = jug_set_dup_property (set, index, JUG_KEY_EXPLAIN);
  read_picture (set, index, JUG_KEY_PICTURE, &self->asked);
  read_picture (set, index, JUG_KEY_THEN, &self->then);
  self->plain =
      !jug_set_has_question (set, index) && *self->asked.view == '\0' && *self->then.view == '\0';
  return self;
}

void
jug_lesson_page_free (JugLessonPage *self)
{
  g_free (self->title);
  g_free (self->note);
  g_free (self->question);
  g_free (self->nudge);
  g_free (self->explanation);
  g_free (self);
}

gboolean
jug_set_has_question (const JugSet *set, guint index)
{
  return jug_set_find_property (set, index, JUG_KEY_QUESTION) > 0
         || jug_set_find_property (set, index, JUG_KEY_ANSWER) > 0;
}

static void
spot_lesson_key (const JugProperty *property, guint line, gpointer found)
{
  *(gboolean *) found |= property->key > JUG_KEY_NOTE && property->key <= JUG_KEY_THEN
                         && property->key != JUG_KEY_TEACHER;
}

gboolean
jug_set_is_lesson (const JugSet *set)
{
  gboolean found = FALSE;

  for (guint i = 0; i < jug_set_get_size (set) && !found; i++)
    jug_set_foreach_property (set, i, spot_lesson_key, &found);
  return found;
}

/* Takes @cause, which may be NULL. */
static void
add_problem (GArray *problems, guint line, char *cause)
{
  if (cause != NULL)
    g_array_append_vals (problems, &(Problem){ line, cause }, 1);
}

static void
check_key (const JugProperty *property, guint line, gpointer data)
{
  GArray *problems = data;
  g_autofree char *quoted = jug_line_shorten (jug_text_quote (property->name));

  if (property->key == JUG_KEY_UNKNOWN && problems->len < JUG_SET_MAX_PUZZLES)
    add_problem (problems, line, g_strdup_printf (_ ("Decant does not know the key “%s”"), quoted));
}

static void
check_page (const JugSet *set, guint index, JugViewCheck check, GArray *problems)
{
  g_autoptr (GError) error = NULL;
  JugPictureName name;
  JugFact fact;

  jug_set_foreach_property (set, index, check_key, problems);
  if (!read_fact (set, index, &fact, &error))
    add_problem (problems, jug_set_find_property (set, index, JUG_KEY_ANSWER),
                 g_strdup (error->message));
  for (JugKey key = JUG_KEY_PICTURE; key <= JUG_KEY_THEN && error == NULL; key++)
    {
      guint line = jug_set_find_property (set, index, key);
      g_auto (JugIllustration) shown = { .path = NULL };

      if (line == 0)
        continue;
      read_picture (set, index, key, &name);
      shown = key == JUG_KEY_THEN ? jug_illustrate_answer (&fact, &name, &name)
                                  : jug_illustrate_question (&fact, &name);
      add_problem (problems, line, check (name.view, &shown.puzzle));
    }
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const Problem *) a)->line - (int) ((const Problem *) b)->line;
}

GStrv
jug_set_list_problems (const JugSet *set, JugViewCheck check, GCancellable *cancellable)
{
  g_autoptr (GArray) problems = g_array_new (FALSE, FALSE, sizeof (Problem));
  GStrv lines;

  for (guint i = 0, line = 0; i < jug_set_get_n_problems (set); i++)
    {
      const char *cause = jug_set_get_problem (set, i, &line);

      add_problem (problems, line, g_strdup (cause));
    }
  for (guint i = 0; i < jug_set_get_size (set) && !g_cancellable_is_cancelled (cancellable); i++)
    check_page (set, i, check, problems);
  g_array_sort (problems, compare_lines);
  lines = g_new0 (char *, problems->len + 1);
  for (guint i = 0; i < problems->len; i++)
    {
      g_autofree char *cause = g_array_index (problems, Problem, i).cause;

      lines[i] =
          g_strdup_printf (_ ("Line %1$u: %2$s"), g_array_index (problems, Problem, i).line, cause);
    }
  return lines;
}
