/* What the export and worksheet dialogs offer and refuse. */
#include "app/export/jug-printout-preview.h"
#include "export/jug-export.h"
#include "support/jug-test-window.h"

static GtkWindow *
open_dialog (const char *keys, const char *title)
{
  GtkWindow *dialog;

  jug_test_input ("key %s", keys);
  jug_test_wait ((dialog = jug_test_find_window (title)) != NULL);
  return dialog;
}

static GtkWindow *
open_worksheet (JugWindow *window, const char *set)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "class.jugs", NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_assert_true (g_file_set_contents (path, set, -1, NULL));
  gtk_widget_activate_action (GTK_WIDGET (window), "file.open-uri", "s", uri);
  jug_test_settle (window);
  return open_dialog ("ctrl+p", "Worksheet");
}

static void
test_bad_lines_stop_a_worksheet (gconstpointer set)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  GtkWindow *dialog = open_worksheet (window, set);

  g_assert_nonnull (jug_test_find (dialog, "1 line of the set cannot be read*Line 2: *"));
  g_assert_false (gtk_widget_is_sensitive (jug_test_find (dialog, "Print…")));
  g_assert_false (gtk_widget_is_sensitive (jug_test_find (dialog, "Save as PDF…")));

  adw_combo_row_set_selected (ADW_COMBO_ROW (jug_test_find (dialog, "Puzzles")), 1);
  g_assert_null (jug_test_find (dialog, "*cannot be read*"));
  g_assert_true (gtk_widget_is_sensitive (jug_test_find (dialog, "Save as PDF…")));
  gtk_window_destroy (dialog);
  jug_test_close (window);
}

static cairo_surface_t *
wait_for_preview (GtkWindow *dialog)
{
  GtkWidget *sheet;
  cairo_surface_t *image;

  jug_test_wait ((sheet = jug_test_find (dialog, "Preview")) != NULL);
  jug_test_wait ((image = jug_printout_preview_get_image (JUG_PRINTOUT_PREVIEW (
                      gtk_widget_get_ancestor (sheet, JUG_TYPE_PRINTOUT_PREVIEW))))
                 != NULL);
  return image;
}

/* The preview has the very pixels of that page of the printout. */
static void
assert_previewed (GtkWindow *dialog, JugWorksheet *worksheet, JugPrintoutOptions options,
                  guint page)
{
  g_autoptr (JugPrintout) printout = jug_printout_new (worksheet, &options);
  g_autofree char *position =
      g_strdup_printf ("Page %u of %u", page + 1, jug_printout_count_pages (printout));
  cairo_surface_t *shown = wait_for_preview (dialog);
  int height = cairo_image_surface_get_height (shown);
  gsize size = (gsize) height * cairo_image_surface_get_stride (shown);
  cairo_surface_t *wanted = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, cairo_image_surface_get_width (shown), height);
  cairo_t *cr = cairo_create (wanted);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, height / options.paper.height, height / options.paper.height);
  jug_printout_paint_page (printout, cr, page);
  cairo_destroy (cr);
  g_assert_nonnull (jug_test_find (dialog, position));
  g_assert_cmpint (height, >, 400);
  g_assert_cmpmem (cairo_image_surface_get_data (shown), size,
                   cairo_image_surface_get_data (wanted), size);
  cairo_surface_destroy (wanted);
}

static void
choose (GtkWindow *dialog, const char *row, guint choice)
{
  adw_combo_row_set_selected (ADW_COMBO_ROW (jug_test_find (dialog, row)), choice);
}

static void
test_preview_follows_the_choices (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  GtkWindow *dialog = open_worksheet (window, "#: colour red\n#: teacher Hush.\n3 5 to 4\n");
  g_autoptr (JugWorksheet) worksheet = jug_worksheet_new (
      jug_document_get_set (jug_window_get_document (window)), TRUE, 0, NULL, NULL, NULL);
  g_autoptr (JugWorksheet) random = jug_worksheet_new_random (8, 7, NULL, NULL, NULL);
  JugPrintoutOptions options = { jug_paper_size_get_default (), .heading = "class" };

  assert_previewed (dialog, worksheet, options, 0);
  g_assert_nonnull (jug_test_find (dialog, "1 line of the set has a problem*Line 1: *colour*"));
  g_assert_false (gtk_widget_is_sensitive (jug_test_find (dialog, "Previous Page")));
  jug_test_click (dialog, "Next Page");
  jug_test_click (dialog, "Next Page");
  assert_previewed (dialog, worksheet, options, 2);
  g_assert_false (gtk_widget_is_sensitive (jug_test_find (dialog, "Next Page")));

  jug_test_enter (dialog, "Heading", options.heading = "<b>九年级</b>");
  assert_previewed (dialog, worksheet, options, 2);
  choose (dialog, "Pages", options.part = JUG_PRINTOUT_QUESTIONS);
  assert_previewed (dialog, worksheet, options, 0);
  gtk_switch_set_active (GTK_SWITCH (adw_action_row_get_activatable_widget (
                             ADW_ACTION_ROW (jug_test_find (dialog, "Compact")))),
                         options.compact = TRUE);
  assert_previewed (dialog, worksheet, options, 0);

  choose (dialog, "Puzzles", 1);
  jug_test_enter (dialog, "Seed (the same one gives the same puzzles)", "7");
  assert_previewed (dialog, random, options, 0);

  /* The set is now read without its answers, which the key then needs. */
  choose (dialog, "Puzzles", 0);
  assert_previewed (dialog, worksheet, options, 0);
  choose (dialog, "Pages", options.part = JUG_PRINTOUT_KEY);
  assert_previewed (dialog, worksheet, options, 0);
  gtk_window_destroy (dialog);
  jug_test_close (window);
}

/* The key to the second puzzle takes a long search. */
static void
test_questions_wait_for_no_search (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  GtkWindow *dialog =
      open_worksheet (window, "3 5 to 4\n100003 200003 300007 400009 to 50000 cost tap\n");

  g_assert_null (jug_test_find (dialog, "Page * of *"));
  choose (dialog, "Pages", JUG_PRINTOUT_QUESTIONS);
  wait_for_preview (dialog);
  g_assert_nonnull (jug_test_find (dialog, "Page 1 of 2"));
  g_assert_null (jug_test_find (dialog, "*no answer*"));

  choose (dialog, "Pages", JUG_PRINTOUT_KEY);
  jug_test_click (dialog, "Print…");
  jug_test_click (dialog, "Cancel");
  gtk_window_destroy (dialog);
  jug_test_close (window);
}

static void
test_closing_with_a_half_typed_count (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  GtkWindow *dialog = open_dialog ("ctrl+p", "Worksheet");

  jug_test_input ("search --sync --onlyvisible --name ^Worksheet$ windowfocus --sync");
  jug_test_wait (gtk_window_is_active (dialog));
  jug_test_input ("key 1 2 Escape");
  jug_test_wait (jug_test_find_window ("Worksheet") == NULL);
  jug_test_close (window);
}

static void
test_spreadsheet_comes_before_csv (void)
{
  JugWindow *window = jug_test_open ("2/3 5/4 to 1/12", 1024, 600);
  GtkWindow *dialog = open_dialog ("ctrl+e", "Export");
  GtkStringList *formats;

  adw_combo_row_set_selected (ADW_COMBO_ROW (jug_test_find (dialog, "What")), 2);
  formats =
      GTK_STRING_LIST (adw_combo_row_get_model (ADW_COMBO_ROW (jug_test_find (dialog, "Format"))));
  g_assert_cmpstr (gtk_string_list_get_string (formats, 3), ==, "XLSX spreadsheet");
  g_assert_cmpstr (gtk_string_list_get_string (formats, 4), ==, "CSV file for programs");
  gtk_window_destroy (dialog);
  jug_test_close (window);
}

static void
on_written (GObject *content, GAsyncResult *result, gpointer stream)
{
  g_assert_true (
      gdk_content_provider_write_mime_type_finish (GDK_CONTENT_PROVIDER (content), result, NULL));
  g_output_stream_close (stream, NULL, NULL);
}

/* Waits for a picture on the clipboard, compares it with @expected, and removes it. */
static void
assert_copied (JugWindow *window, JugExport expected)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GBytes) wanted = NULL;
  g_autoptr (GBytes) copied = NULL;

  jug_test_wait (gdk_clipboard_get_content (clipboard) != NULL);
  gdk_content_provider_write_mime_type_async (gdk_clipboard_get_content (clipboard), "image/png",
                                              stream, G_PRIORITY_DEFAULT, NULL, on_written, stream);
  jug_test_wait (g_output_stream_is_closed (stream));
  copied = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  expected.format = JUG_FORMAT_PNG;
  wanted = jug_export_to_bytes (&expected, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (copied, wanted));
  gdk_clipboard_set_content (clipboard, NULL);
}

static void
test_caption_can_be_left_out (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugScene *scene = jug_session_get_scene (jug_window_get_session (window));

  for (gboolean captioned = FALSE; captioned <= TRUE; captioned++)
    {
      GtkWindow *dialog;

      gtk_widget_activate_action (GTK_WIDGET (window), "win.export", NULL);
      jug_test_wait ((dialog = jug_test_find_window ("Export")) != NULL);
      if (!captioned)
        gtk_switch_set_active (GTK_SWITCH (adw_action_row_get_activatable_widget (
                                   ADW_ACTION_ROW (jug_test_find (dialog, "Caption")))),
                               FALSE);
      jug_test_click (dialog, "Copy");
      assert_copied (
          window, (JugExport){ scene, .view = jug_view_find ("graph"), .uncaptioned = !captioned });
    }
  jug_test_close (window);
}

static void
test_the_picture_in_sight_is_the_default (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugScene *scene = jug_session_get_scene (jug_window_get_session (window));

  jug_test_click (window, "Enlarge the Jugs");
  jug_test_input ("key ctrl+shift+c");
  assert_copied (window, (JugExport){ scene, .view = jug_view_get_jugs (scene) });
  jug_test_click (open_dialog ("ctrl+e", "Export"), "Copy");
  assert_copied (window, (JugExport){ scene, .view = jug_view_get_jugs (scene) });

  /* Editing brings the sidebar back. */
  gtk_widget_activate_action (GTK_WIDGET (window), "win.edit", NULL);
  g_assert_nonnull (jug_test_find (window, "Solve"));
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_data_func ("/export/a-bad-line-stops-a-worksheet", "3 5 to 4\n3 x to 4\n",
                        test_bad_lines_stop_a_worksheet);
  g_test_add_data_func ("/export/only-bad-lines-stop-a-worksheet", "# Tuesday\n3 x to 4\n",
                        test_bad_lines_stop_a_worksheet);
  g_test_add_func ("/export/preview-follows-the-choices", test_preview_follows_the_choices);
  g_test_add_func ("/export/questions-wait-for-no-search", test_questions_wait_for_no_search);
  g_test_add_func ("/export/closing-with-a-half-typed-count", test_closing_with_a_half_typed_count);
  g_test_add_func ("/export/spreadsheet-comes-before-csv", test_spreadsheet_comes_before_csv);
  g_test_add_func ("/export/caption-can-be-left-out", test_caption_can_be_left_out);
  g_test_add_func ("/export/the-picture-in-sight-is-the-default",
                   test_the_picture_in_sight_is_the_default);
  return g_test_run ();
}
