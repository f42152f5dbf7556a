/* A teacher's evening and morning: sets, exports and worksheets. */
#include "app/export/jug-print-job.h"
#include "app/jug-settings.h"
#include "core/jug-notation.h"
#include "support/jug-test-window.h"

#define HOSTILE "<b>&\"=1+1"

static char *
make_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
open_set (JugWindow *window, const char *path, const char *text)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  gtk_widget_activate_action (GTK_WIDGET (window), "file.open-uri", "s", uri);
  jug_test_settle (window);
}

static GtkWindow *
wait_for_window (const char *title)
{
  GtkWindow *window;

  jug_test_wait ((window = jug_test_find_window (title)) != NULL);
  return window;
}

/* Types @path into the real save dialog. */
static void
type_destination (const char *path)
{
  GtkWindow *chooser = wait_for_window ("Save");

  jug_test_input ("search --sync --onlyvisible --name ^Save$ windowfocus --sync");
  jug_test_wait (gtk_window_is_active (chooser)
                 && GTK_IS_EDITABLE (gtk_window_get_focus (chooser)));
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (chooser)), path);
  jug_test_input ("sleep 0.3");

  /* A real Return, if repeated, could land on a question that follows the dialog. */
  jug_test_wait (
      jug_test_find_window ("Save") == NULL
      || (gtk_widget_activate_default (GTK_WIDGET (chooser)), jug_test_input ("sleep 0.6"), FALSE));
}

static void
choose_destination (const char *path)
{
  type_destination (path);
  jug_test_wait (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_editing_keeps_comments_and_bad_lines (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1280, 760);
  g_autofree char *path = make_path ("edit.jugs");
  g_autofree char *saved = NULL;

  open_set (window, path, "# Monday\n\n" HOSTILE ": 3 5 to 4\n第二题：7 9 to 8\nbroken: 3 5\n");
  g_assert_nonnull (jug_test_find (window, HOSTILE ": Measure 4*"));
  jug_test_wait (jug_test_find (window, "*Line 5*") != NULL);

  jug_test_enter (window, "Target", "2");
  jug_test_click (window, "Add Puzzle to Set");
  jug_document_edit (jug_window_get_document (window), &(JugEdit){ "New" });
  jug_test_click (window, "Move Up");
  jug_test_click (window, "1 " HOSTILE);
  jug_test_click (window, "Remove Puzzle");
  jug_test_wait (jug_test_find (window, "New: Measure 2*") != NULL);
  g_assert_false (gtk_widget_get_focus_on_click (jug_test_find (window, "Remove Puzzle")));
  jug_test_click (window, "Put Back");
  jug_test_click (window, "Save Set");
  jug_test_settle (window);
  saved = read_file (path);
  g_assert_true (g_pattern_match_simple (
      "# Monday\n\n" HOSTILE ": 3 5 to 4\n*New: 3 5 to 2\n*第二题：7 9 to 8\n*", saved));
  g_assert_nonnull (strstr (saved, "broken: 3 5\n"));
  g_assert_false (jug_document_is_modified (jug_window_get_document (window)));
  jug_test_close (window);
}

static void
test_the_largest_set_is_listed (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  g_autofree char *path = make_path ("large.jugs");
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 1; i <= JUG_SET_MAX_PUZZLES; i++)
    g_string_append_printf (text, "P%u: 3 5 to 4\n", i);
  open_set (window, path, text->str);
  jug_document_choose (jug_window_get_document (window), JUG_SET_MAX_PUZZLES - 1);
  jug_test_settle (window);
  jug_test_click (window, "9999 P9999");
  jug_test_click (window, "Remove Puzzle");
  jug_test_settle (window);
  g_assert_true (gtk_widget_has_css_class (jug_test_find (window, "9999 P10000"), "current"));
  open_set (window, path, "");
  jug_test_click (wait_for_window ("Save Changes?"), "Discard");
  jug_test_wait (jug_test_find (window, "Add the puzzle above*") != NULL);
  jug_test_close (window);
}

static void
test_closing_asks_first (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  g_autofree char *path = make_path ("new.jugs");
  g_autofree char *saved = NULL;
  gpointer alive = window;

  g_object_add_weak_pointer (alive, &alive);
  jug_test_input ("key ctrl+d ctrl+w");
  jug_test_click (wait_for_window ("Save Changes?"), "Cancel");
  jug_test_wait (jug_test_find_window ("Save Changes?") == NULL);
  g_assert_true (jug_document_is_modified (jug_window_get_document (window)));

  gtk_window_close (GTK_WINDOW (window));
  jug_test_click (wait_for_window ("Save Changes?"), "Save");
  choose_destination (path);
  jug_test_wait (alive == NULL);
  saved = read_file (path);
  g_assert_cmpstr (saved, ==, "3 5 to 4\n");
}

static void
save_as (JugWindow *window, const char *name)
{
  g_autofree char *path = make_path (name);

  gtk_widget_activate_action (GTK_WIDGET (window), "file.save-as", NULL);
  type_destination (path);
  jug_test_settle (window);
}

static void
answer (JugWindow *window, const char *question, const char *button)
{
  jug_test_click (wait_for_window (question), button);
  jug_test_wait (jug_test_find_window (question) == NULL);
  jug_test_settle (window);
}

static void
assert_file (const char *name, const char *pattern)
{
  g_autofree char *path = make_path (name);
  g_autofree char *text = read_file (path);

  g_assert_true (g_pattern_match_simple (pattern, text));
}

static void
test_names_gain_their_extension (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugDocument *document = jug_window_get_document (window);

  jug_document_add (document);
  save_as (window, "Week 1.2");
  assert_file ("Week 1.2.jugs", "3 5 to 4\n");

  jug_document_add (document);
  save_as (window, "Week 1.2");
  answer (window, "Replace File?", "Cancel");
  assert_file ("Week 1.2.jugs", "3 5 to 4\n");
  save_as (window, "Week 1.2");
  answer (window, "Replace File?", "Replace");
  assert_file ("Week 1.2.jugs", "3 5 to 4\n3 5 to 4\n");

  save_as (window, "set.png");
  assert_file ("set.png.jugs", "3 5 to 4\n*");
  jug_test_close (window);
}

static void
export_as (JugWindow *window, const char *name)
{
  g_autofree char *path = make_path (name);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.export", NULL);
  jug_test_click (wait_for_window ("Export"), "Save…");
  type_destination (path);
  jug_test_wait (jug_test_find_window ("Export") == NULL);
}

static void
test_exports_gain_their_extension (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  export_as (window, "bare");
  assert_file ("bare.pdf", "%PDF*");
  export_as (window, "other.svg");
  assert_file ("other.svg", "*<svg*");
  jug_test_close (window);
}

static void
test_closing_during_a_load (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugDocument *document = jug_window_get_document (window);
  g_autofree char *path = make_path ("loading.jugs");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  open_set (window, path, "7 9 to 8\n");
  jug_document_add (document);
  jug_document_load (document, file);
  gtk_window_close (GTK_WINDOW (window));
  gtk_window_close (GTK_WINDOW (window)); /* asks no second question */
  answer (window, "Save Changes?", "Cancel");
  jug_test_click (window, "Save Set");
  jug_test_wait (jug_test_find (window, "Set saved") != NULL);
  assert_file ("loading.jugs", "7 9 to 8\n7 9 to 8\n");
  jug_test_close (window);
}

static void
test_closing_waits_for_a_save (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  g_autofree char *path = make_path ("original.jugs");
  g_autofree char *copy = make_path ("copy.jugs");
  g_autoptr (GFile) file = g_file_new_for_path (copy);
  gpointer alive = window;

  g_object_add_weak_pointer (alive, &alive);
  open_set (window, path, "7 9 to 8\n");
  jug_document_save (jug_window_get_document (window), file, TRUE);
  gtk_window_close (GTK_WINDOW (window));
  g_assert_nonnull (jug_test_find_window ("Decant"));
  jug_test_wait (alive == NULL);
  assert_file ("copy.jugs", "7 9 to 8\n");
}

static void
test_refused_files_change_nothing (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugDocument *document = jug_window_get_document (window);
  g_autofree char *path = make_path ("shared.jugs");
  g_autofree char *latin = make_path ("latin.jugs");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *kept = NULL;

  open_set (window, path, "7 9 to 8\n");
  open_set (window, latin, "Caf\xe9: 3 5 to 4\n");
  g_assert_nonnull (jug_test_find (wait_for_window ("That Did Not Work"), "*UTF-8*"));
  gtk_window_destroy (jug_test_find_window ("That Did Not Work"));
  g_assert_true (g_file_equal (jug_document_get_file (document), file));

  g_assert_true (g_file_set_contents (path, "Edited elsewhere: 4 9 to 6\n", -1, NULL));
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL));
  jug_test_click (window, "Add Puzzle to Set");
  jug_test_click (window, "Save Set");
  g_assert_nonnull (jug_test_find (wait_for_window ("That Did Not Work"), "Another program*"));
  kept = read_file (path);
  g_assert_cmpstr (kept, ==, "Edited elsewhere: 4 9 to 6\n");
  g_assert_true (jug_document_is_modified (document));
  jug_test_close (window);
}

static void
test_dropping_a_file_opens_it (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_autofree char *path = make_path ("my_dropped.jugs");
  g_auto (GValue) value = G_VALUE_INIT;
  g_auto (GStrv) recent = NULL;
  gboolean taken = FALSE;

  g_assert_true (g_file_set_contents (path,
                                      "\xef\xbb\xbf"
                                      "7 9 to 8\r\n",
                                      -1, NULL));
  g_value_take_object (g_value_init (&value, G_TYPE_FILE), g_file_new_for_path (path));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0., 0., &taken);
    }
  g_assert_true (taken);
  jug_test_wait (jug_test_find (window, "14 moves") != NULL);
  recent = jug_settings_dup_recent ();
  g_assert_true (g_str_has_suffix (recent[0], "/my_dropped.jugs"));
  g_clear_object (&controllers);
  jug_test_close (window);
}

static void
test_copy_and_paste (void)
{
  JugWindow *window = jug_test_open ("2/3 5/4 to 1/12 cost tap", 1024, 600);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  jug_test_input ("key ctrl+c");
  jug_test_wait (jug_test_find (window, "Copied “2/3 5/4 to 1/12 cost tap”") != NULL);
  gdk_clipboard_set_text (clipboard, "Title: ７，９ → 8\n");
  jug_test_input ("key ctrl+v");
  jug_test_wait (jug_test_find (window, "14 moves") != NULL);
  gdk_clipboard_set_text (clipboard, "<b> 3 to 1");
  jug_test_input ("key ctrl+v");
  jug_test_wait (jug_test_find (window, "*“<b>”*") != NULL);
  jug_test_input ("key ctrl+shift+c");
  jug_test_wait (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
  jug_test_close (window);
}

static void
test_export_offers_a_range (void)
{
  JugWindow *window = jug_test_open ("999983 1000003 to 500000", 1024, 600);
  g_autofree char *path = make_path ("pour.gif");
  g_autofree char *contents = NULL;
  GtkWindow *dialog;

  jug_test_input ("key ctrl+e");
  dialog = wait_for_window ("Export");
  adw_combo_row_set_selected (ADW_COMBO_ROW (jug_test_find (dialog, "What")), 3);
  g_assert_false (gtk_widget_is_sensitive (jug_test_find (dialog, "Save…")));
  jug_test_enter (dialog, "From move", "500");
  jug_test_enter (dialog, "To move", "501");
  jug_test_click (dialog, "Save…");
  choose_destination (path);
  jug_test_wait (jug_test_find_window ("Export") == NULL);
  contents = read_file (path);
  g_assert_true (g_str_has_prefix (contents, "GIF89a"));
  jug_test_close (window);
}

static char *
read_pdf (const char *path)
{
  const char *command[] = { "pdftotext", "-raw", path, "-", NULL };
  char *text = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &text, NULL, NULL, NULL));
  return text;
}

static void
test_print_has_the_worksheet_pages (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  g_autoptr (JugWorksheet) worksheet = jug_worksheet_new_random (8, 7, NULL, NULL, NULL);
  g_autoptr (JugPrintout) printout =
      jug_printout_new (worksheet, &(JugPrintoutOptions){ jug_paper_size_get_default () });
  g_autoptr (GtkPrintOperation) operation = jug_print_operation_new (printout);
  g_autofree char *saved_path = make_path ("saved.pdf");
  g_autofree char *printed_path = make_path ("printed.pdf");
  g_autofree char *saved = NULL;
  g_autofree char *printed = NULL;
  GtkWindow *dialog;

  jug_test_input ("key ctrl+p");
  dialog = wait_for_window ("Worksheet");
  jug_test_enter (dialog, "Seed (the same one gives the same puzzles)", "7");
  jug_test_click (dialog, "Save as PDF…");
  choose_destination (saved_path);
  g_object_set (operation, "export-filename", printed_path, "show-progress", FALSE, NULL);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, GTK_WINDOW (window), NULL);
  saved = read_pdf (saved_path);
  printed = read_pdf (printed_path);
  g_assert_nonnull (strstr (saved, "Measure"));
  g_assert_cmpstr (printed, ==, saved);
  jug_test_close (window);
}

/* The dialog stays open after one part, so that the other is of the same puzzles. */
static void
test_key_is_saved_apart (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  GtkWindow *dialog;

  jug_test_input ("key ctrl+p");
  dialog = wait_for_window ("Worksheet");
  jug_test_enter (dialog, "Heading", "Year 9/B");
  for (guint part = JUG_PRINTOUT_QUESTIONS; part <= JUG_PRINTOUT_KEY; part++)
    {
      gboolean key = part == JUG_PRINTOUT_KEY;
      g_autofree char *path = make_path (key ? "key.pdf" : "questions.pdf");
      g_autofree char *text = NULL;

      adw_combo_row_set_selected (ADW_COMBO_ROW (jug_test_find (dialog, "Pages")), part);
      jug_test_click (dialog, "Save as PDF…");
      choose_destination (path);
      jug_test_wait (jug_test_find (dialog, key ? "Answer key saved" : "Worksheet saved") != NULL);
      text = read_pdf (path);
      g_assert_nonnull (strstr (text, "Year 9/B"));
      g_assert_cmpint (strstr (text, "Answer Key") != NULL, ==, key);
      g_assert_cmpint (strstr (text, "Solved.") != NULL, ==, !key);
    }
  gtk_window_destroy (dialog);
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/class/editing-keeps-comments-and-bad-lines",
                   test_editing_keeps_comments_and_bad_lines);
  g_test_add_func ("/class/the-largest-set-is-listed", test_the_largest_set_is_listed);
  g_test_add_func ("/chooser/closing-asks-first", test_closing_asks_first);
  g_test_add_func ("/chooser/names-gain-their-extension", test_names_gain_their_extension);
  g_test_add_func ("/chooser/exports-gain-their-extension", test_exports_gain_their_extension);
  g_test_add_func ("/class/closing-during-a-load", test_closing_during_a_load);
  g_test_add_func ("/class/closing-waits-for-a-save", test_closing_waits_for_a_save);
  g_test_add_func ("/class/refused-files-change-nothing", test_refused_files_change_nothing);
  g_test_add_func ("/class/dropping-a-file-opens-it", test_dropping_a_file_opens_it);
  g_test_add_func ("/class/copy-and-paste", test_copy_and_paste);
  g_test_add_func ("/chooser/export-offers-a-range", test_export_offers_a_range);
  g_test_add_func ("/chooser/print-has-the-worksheet-pages", test_print_has_the_worksheet_pages);
  g_test_add_func ("/chooser/key-is-saved-apart", test_key_is_saved_apart);
  return g_test_run ();
}
