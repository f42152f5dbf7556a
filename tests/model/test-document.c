/* Recovery copies. A document that goes with unsaved changes stands for a run that ended badly. */
#include "model/jug-document.h"
#include "model/jug-work.h"
#include "support/jug-test.h"

#include <glib/gstdio.h>

static void
settle (void)
{
  while (!jug_work_is_idle ())
    g_main_context_iteration (NULL, TRUE);
}

static JugDocument *
make_document (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autoptr (JugSession) session = jug_session_new (&puzzle);

  return jug_document_new (session);
}

static void
count (guint *counter)
{
  ++*counter;
}

static gboolean
find (JugDocument *document)
{
  guint found = 0;
  gulong handler = g_signal_connect_swapped (document, "found", G_CALLBACK (count), &found);

  settle ();
  jug_document_find_abandoned (document);
  settle ();
  g_signal_handler_disconnect (document, handler);
  return found > 0;
}

static void
abandon (const char *title)
{
  g_autoptr (JugDocument) document = make_document ();

  jug_document_add (document);
  jug_document_edit (document, &(JugEdit){ title });
}

static char *
make_state_path (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_state_dir (), 0700));
  return g_build_filename (g_get_user_state_dir (), name, NULL);
}

static guint
count_files (void)
{
  g_autofree char *path = make_state_path ("decant");
  g_autoptr (GDir) folder = NULL;
  guint n_files = 0;

  settle ();
  folder = g_dir_open (path, 0, NULL);
  while (folder != NULL && g_dir_read_name (folder) != NULL)
    n_files++;
  return n_files;
}

static void
assert_text (JugDocument *document, const char *text)
{
  g_autoptr (GBytes) bytes = jug_set_to_bytes (jug_document_get_set (document));

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

static void
test_copy_goes_on_save_or_discard (void)
{
  g_autoptr (JugDocument) document = make_document ();
  g_autofree char *path = make_state_path ("set.jugs");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  jug_document_add (document);
  g_assert_cmpuint (count_files (), >, 0);
  jug_document_save (document, file, TRUE);
  g_assert_cmpuint (count_files (), ==, 0);

  jug_document_save (document, file, FALSE);
  jug_document_add (document); /* too late for that save */
  g_assert_cmpuint (count_files (), >, 0);
  jug_document_load (document, file);
  g_assert_cmpuint (count_files (), ==, 0);

  jug_document_add (document);
  jug_document_close (document);
  g_clear_object (&document);
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_live_copy_is_not_offered (void)
{
  g_autoptr (JugDocument) first = make_document ();
  g_autoptr (JugDocument) second = make_document ();
  g_autoptr (JugDocument) third = make_document ();

  jug_document_add (first);
  g_assert_false (find (second));
  g_clear_object (&first);
  g_assert_true (find (second));
  g_assert_false (find (third));
  jug_document_recover_abandoned (second);
  g_assert_false (find (third));
  g_clear_object (&second);
  g_assert_true (find (third));
}

static void
test_copies_wait_their_turn (void)
{
  g_autoptr (JugDocument) document = make_document ();

  abandon ("Older");
  settle ();
  abandon ("Newer");
  g_assert_true (find (document));
  jug_document_leave_abandoned (document);
  g_assert_true (find (document));
  jug_document_discard_abandoned (document);
  settle ();
  jug_document_recover_abandoned (document);
  assert_text (document, "Older: 3 5 to 4\n");
  g_assert_null (jug_document_get_file (document));
  jug_document_close (document);
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_file_changed_since_is_safe (void)
{
  g_autoptr (JugDocument) document = make_document ();
  g_autofree char *path = make_state_path ("two\nlines.jugs");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *kept = NULL;

  g_assert_true (g_file_set_contents (path, "# Monday\r\n\r\nbroken\r\n", -1, NULL));
  jug_document_load (document, file);
  settle ();
  jug_document_add (document);
  g_object_unref (document);
  g_assert_true (g_file_set_contents (path, "4 9 to 6\n", -1, NULL));
  g_assert_true (
      g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1, 0, NULL, NULL));

  document = make_document ();
  g_assert_true (find (document));
  jug_document_recover_abandoned (document);
  assert_text (document, "# Monday\r\n\r\nbroken\r\n3 5 to 4\r\n");
  g_assert_true (g_file_equal (jug_document_get_file (document), file));
  jug_document_save (document, file, FALSE);
  g_assert_cmpuint (count_files (), >, 0);
  g_assert_true (jug_document_is_modified (document));
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "4 9 to 6\n");
}

static void
test_damaged_copy_hides_no_other (void)
{
  g_autoptr (JugDocument) document = make_document ();
  g_autofree char *path = make_state_path ("decant/9.unsaved");

  abandon ("Whole");
  settle ();
  g_assert_true (g_file_set_contents (path, "\n\n\xff", -1, NULL));
  g_assert_true (find (document));
  jug_document_recover_abandoned (document);
  assert_text (document, "Whole: 3 5 to 4\n");
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_failure_is_told_once (void)
{
  g_autoptr (JugDocument) document = make_document ();
  g_autofree char *path = make_state_path ("decant");
  guint told = 0;

  g_assert_true (g_file_set_contents (path, "not a folder", -1, NULL));
  g_signal_connect_swapped (document, "unprotected", G_CALLBACK (count), &told);
  jug_document_add (document);
  settle ();
  jug_document_add (document);
  settle ();
  g_assert_cmpuint (told, ==, 1);
}

/* Each test starts with an empty state folder. */
static void
run (gconstpointer test)
{
  const char *command[] = { "rm", "-r", g_get_user_state_dir (), NULL };

  ((GTestFunc) test) ();
  settle ();
  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
  g_assert_true (g_setenv ("XDG_STATE_HOME", folder, TRUE));
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/document/copy-goes-on-save-or-discard", test_copy_goes_on_save_or_discard,
                        run);
  g_test_add_data_func ("/document/live-copy-is-not-offered", test_live_copy_is_not_offered, run);
  g_test_add_data_func ("/document/copies-wait-their-turn", test_copies_wait_their_turn, run);
  g_test_add_data_func ("/document/file-changed-since-is-safe", test_file_changed_since_is_safe,
                        run);
  g_test_add_data_func ("/document/damaged-copy-hides-no-other", test_damaged_copy_hides_no_other,
                        run);
  g_test_add_data_func ("/document/failure-is-told-once", test_failure_is_told_once, run);
  return g_test_run ();
}
