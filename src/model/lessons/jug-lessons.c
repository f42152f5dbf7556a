#include "model/lessons/jug-lessons.h"

#include "core/jug-notation.h"
#include "model/lessons/jug-lessons-resource.h"

#include <glib/gi18n-lib.h>

static const char *
get_word (GKeyFile *file, const char *group, const char *key, const char *otherwise)
{
  g_autofree char *value = g_key_file_get_string (file, group, key, NULL);

  return value != NULL ? g_intern_string (value) : otherwise;
}

static const char *
get_text (GKeyFile *file, const char *group, const char *key)
{
  return _ (get_word (file, group, key, key));
}

static void
add_page (JugLesson *lesson, GKeyFile *file, const char *group)
{
  const char *ask = get_word (file, group, "ask", "win");
  JugLessonPage page = {
    .method = jug_method_find (get_word (file, group, "method", "")),
    .text = get_text (file, group, "text"),
    .ask = g_str_equal (ask, "win") ? NULL : ask,
    .reveal = get_text (file, group, "reveal"),
    .view = get_word (file, group, "show", "graph"),
  };

  g_warn_if_fail (jug_notation_parse (get_word (file, group, "puzzle", ""), &page.puzzle, NULL));
  g_array_append_val (lesson->pages, page);
}

static gpointer
load (gpointer unused)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (jug_lessons_get_resource (),
                                                     "/app/decant/Decant/lessons.ini", 0, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  GArray *lessons = g_array_new (FALSE, FALSE, sizeof (JugLesson));
  g_auto (GStrv) groups = NULL;

  g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL);
  groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group != NULL; group++)
    if (g_key_file_has_key (file, *group, "title", NULL))
      {
        JugLesson lesson = { g_intern_string (*group), get_text (file, *group, "title"),
                             get_text (file, *group, "summary"),
                             g_array_new (FALSE, FALSE, sizeof (JugLessonPage)) };

        g_array_append_val (lessons, lesson);
      }
    else
      add_page (&g_array_index (lessons, JugLesson, lessons->len - 1), file, *group);
  return lessons;
}

const JugLesson *
jug_lesson_get (guint index)
{
  static GOnce once = G_ONCE_INIT;
  GArray *lessons = g_once (&once, load, NULL);

  return index < lessons->len ? &g_array_index (lessons, JugLesson, index) : NULL;
}

const JugLesson *
jug_lesson_get_next (const JugLesson *self)
{
  return jug_lesson_get (self - jug_lesson_get (0) + 1);
}
