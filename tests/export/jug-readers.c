#include "jug-readers.h"

#include "core/solve/jug-solve.h"
#include "support/jug-test.h"

#include <glib/gstdio.h>
#include <locale.h>

static char *folder;

void
jug_test_empty_folder (void)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_cmpint (g_remove (path), ==, 0);
    }
}

int
jug_test_run_in_folder (void)
{
  int status;

  g_assert_nonnull (setlocale (LC_ALL, "C.UTF-8"));
  folder = g_dir_make_tmp ("decant-XXXXXX", NULL);
  g_assert_cmpint (g_chdir (folder), ==, 0);
  status = g_test_run ();
  jug_test_empty_folder ();
  g_assert_cmpint (g_rmdir (folder), ==, 0);
  return status;
}

char *
jug_test_read (const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;
  g_autofree char *complaints = NULL;
  g_auto (GStrv) argv = NULL;
  char *output = NULL;
  va_list arguments;
  int status;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_spawn_sync (NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaints, &status,
                &error);
  g_assert_no_error (error);
  g_assert_cmpstr (complaints, ==, "");
  g_assert_cmpint (status, ==, 0);
  return output;
}

JugScene *
jug_test_make_scene (const char *text)
{
  JugPuzzle puzzle = jug_test_parse (text);
  g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);

  return jug_scene_new (&puzzle, outcome, NULL, NULL);
}

void
jug_test_export (JugExport request, const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GError) error = NULL;
  _Atomic double progress = 0;

  g_assert_true (jug_format_find (name, &request.format));
  jug_export_save (&request, file, &progress, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpfloat (progress, ==, 1);
}

guint
jug_test_count (const char *text, const char *part)
{
  guint count = 0;

  for (; (text = strstr (text, part)) != NULL; text += strlen (part))
    count++;
  return count;
}

static double
get_attribute (const char *line, const char *name)
{
  return g_ascii_strtod (strstr (line, name) + strlen (name) + strlen ("=\""), NULL);
}

void
jug_test_check_words (const char *name)
{
  g_autofree char *html = jug_test_read ("pdftotext -bbox %s -", name);
  g_auto (GStrv) lines = g_strsplit (html, "\n", 0);
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (JugBox));
  JugBox page = { 0 };

  g_assert_nonnull (strstr (html, "<word "));
  for (char **line = lines; *line != NULL; line++)
    if (strstr (*line, "<page ") != NULL)
      {
        page = (JugBox){ 0, 0, get_attribute (*line, "width"), get_attribute (*line, "height") };
        page = jug_box_inset (page, 24, 24);
        g_array_set_size (words, 0);
      }
    else if (strstr (*line, "<word ") != NULL)
      {
        JugPoint from = { get_attribute (*line, "xMin"), get_attribute (*line, "yMin") };
        JugPoint to = { get_attribute (*line, "xMax"), get_attribute (*line, "yMax") };

        /* A word's box has leading above and below its letters. */
        JugBox box = jug_box_inset ((JugBox){ from.x, from.y, to.x - from.x, to.y - from.y }, 0.3,
                                    0.2 * (to.y - from.y));
        gboolean wrong = !jug_box_contains (page, from) || !jug_box_contains (page, to);

        for (guint i = 0; i < words->len; i++)
          wrong |= jug_box_overlaps (box, g_array_index (words, JugBox, i));
        if (wrong)
          g_test_fail_printf ("Clipped or overlapping in %s: %s", name, *line);
        g_array_append_val (words, box);
      }
}
