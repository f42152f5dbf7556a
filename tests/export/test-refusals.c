#include "jug-readers.h"

#define LONG_PUZZLE "999999999999999989 1000000000000000000 to 5"

static void
assert_refused (JugExport request, JugError code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (jug_export_to_bytes (&request, NULL, NULL, &error));
  g_assert_error (error, JUG_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_limits_are_exact (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene (LONG_PUZZLE);
  guint tried = 0;

  for (JugSubject subject = JUG_SUBJECT_STEPS; subject <= JUG_SUBJECT_ANIMATION; subject++)
    for (JugFormat format = 0; format < JUG_N_FORMATS; format++)
      if (jug_format_takes (format, subject))
        {
          JugExport request = { scene, NULL, subject, format };

          assert_refused (request, JUG_ERROR_TOO_LARGE, "Pick a range");
          request.first = 1000000000000;
          request.count = jug_export_get_limit (&request);
          g_assert_true (jug_export_check (&request, NULL));
          request.count++;
          assert_refused (request, JUG_ERROR_TOO_LARGE, "at most");
          tried++;
        }
  g_assert_cmpuint (tried, ==, 6);
  assert_refused ((JugExport){ scene, NULL, JUG_SUBJECT_STATES, JUG_FORMAT_DOT, .count = 1 },
                  JUG_ERROR_DECLINED, "states");
}

static void
test_nothing_to_export (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("3 5 to 4");
  g_autoptr (JugScene) impossible = jug_test_make_scene ("6 10 to 9");
  g_autoptr (JugScene) hidden = jug_scene_new (&scene->puzzle, NULL, NULL, NULL);

  hidden->concealed = TRUE;
  assert_refused ((JugExport){ scene, NULL, JUG_SUBJECT_STEPS, .first = 7 }, JUG_ERROR_INPUT,
                  "no move 7");
  assert_refused ((JugExport){ scene, NULL, JUG_SUBJECT_STEPS, JUG_FORMAT_GIF }, JUG_ERROR_INPUT,
                  "format");
  assert_refused ((JugExport){ impossible, NULL, JUG_SUBJECT_STEPS }, JUG_ERROR_DECLINED,
                  "9 is not a multiple of 2");
  assert_refused ((JugExport){ hidden, NULL, JUG_SUBJECT_STEPS }, JUG_ERROR_DECLINED, "no moves");
  assert_refused ((JugExport){ hidden, NULL, JUG_SUBJECT_STATES, JUG_FORMAT_DOT },
                  JUG_ERROR_DECLINED, "answer");
  assert_refused ((JugExport){ hidden, .view = &(JugView){ .flags = JUG_VIEW_SPOILS } },
                  JUG_ERROR_DECLINED, "answer");
}

/* What is decided before a search must be what would be found after it. */
static void
test_searching_changes_no_decision (void)
{
  static const char *const puzzles[] = {
    "3 5 to 4",
    "6 10 to 9",
    "7 to 7",
    "3 5 8 to 4 cost tap",
    "8 7 6 from 8 2 0 to 5 no-tap no-drain",
  };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    for (guint v = 0; jug_view_get (v) != NULL; v++)
      {
        g_autoptr (JugScene) solved = jug_test_make_scene (puzzles[i]);
        g_autoptr (JugScene) unsolved = jug_scene_new (&solved->puzzle, NULL, NULL, NULL);
        JugExport request = { solved, .format = JUG_FORMAT_PNG, .view = jug_view_get (v),
                              .position = G_MAXUINT64 };
        gboolean possible = jug_export_check (&request, NULL);
        g_autoptr (GBytes) after = NULL;
        g_autoptr (GBytes) before = NULL;

        g_assert_cmpint (jug_export_check_puzzle (&request, &solved->puzzle, NULL), ==, possible);
        if (!possible || jug_export_needs_answer (&request))
          continue;
        after = jug_export_to_bytes (&request, NULL, NULL, NULL);
        request.scene = unsolved;
        before = jug_export_to_bytes (&request, NULL, NULL, NULL);
        g_assert_true (g_bytes_equal (before, after));
      }
}

static void
test_format_by_extension (void)
{
  JugFormat format;

  g_assert_true (jug_format_find ("lesson.1.PnG", &format));
  g_assert_cmpint (format, ==, JUG_FORMAT_PNG);
  g_assert_false (jug_format_find ("png", &format));
  g_assert_false (jug_format_find ("a.png/b", &format));
}

typedef struct
{
  GCancellable *cancellable;
  _Atomic double progress;
} Watch;

static gpointer
cancel_once_started (gpointer data)
{
  Watch *watch = data;

  while (watch->progress == 0)
    g_thread_yield ();
  g_cancellable_cancel (watch->cancellable);
  return NULL;
}

static void
check_cancelled (JugSubject subject, JugFormat format)
{
  g_autoptr (JugScene) scene = jug_test_make_scene (LONG_PUZZLE);
  g_autoptr (GFile) file = g_file_new_for_path ("old");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  g_autofree char *names = NULL;
  JugExport request = { scene, NULL, subject, format };
  Watch watch = { cancellable };
  GThread *thread = g_thread_new (NULL, cancel_once_started, &watch);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "precious", -1, NULL));
  request.count = jug_export_get_limit (&request);
  g_assert_false (jug_export_save (&request, file, &watch.progress, cancellable, &error));
  g_thread_join (thread);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (watch.progress, <, 1);
  contents = jug_test_read ("cat old");
  names = jug_test_read ("ls -A");
  g_assert_cmpstr (contents, ==, "precious");
  g_assert_cmpstr (names, ==, "old\n");
}

static void
test_cancelling_keeps_the_old_file (void)
{
  check_cancelled (JUG_SUBJECT_ANIMATION, JUG_FORMAT_GIF);
  check_cancelled (JUG_SUBJECT_STEPS, JUG_FORMAT_PDF);
  check_cancelled (JUG_SUBJECT_STEPS, JUG_FORMAT_XLSX);
  check_cancelled (JUG_SUBJECT_STEPS, JUG_FORMAT_CSV);
}

static void
paint_badly (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  cairo_scale (canvas->cr, 0, 0);
}

static void
test_failed_painting_leaves_no_file (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("3 5 to 4");
  g_autoptr (GFile) file = g_file_new_for_path ("new");

  for (JugFormat format = JUG_FORMAT_PDF; format <= JUG_FORMAT_PNG; format++)
    {
      JugExport request = { scene, .format = format, .view = &(JugView){ .paint = paint_badly } };
      g_autoptr (GError) error = NULL;

      g_assert_false (jug_export_save (&request, file, NULL, NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_FAILED);
      g_assert_false (g_file_query_exists (file, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/limits-are-exact", test_limits_are_exact);
  g_test_add_func ("/export/nothing-to-export", test_nothing_to_export);
  g_test_add_func ("/export/searching-changes-no-decision", test_searching_changes_no_decision);
  g_test_add_func ("/export/format-by-extension", test_format_by_extension);
  g_test_add_func ("/export/cancelling-keeps-the-old-file", test_cancelling_keeps_the_old_file);
  g_test_add_func ("/export/failed-painting-leaves-no-file", test_failed_painting_leaves_no_file);
  return jug_test_run_in_folder ();
}
