/* A pupil hands in, and a teacher marks a class and replays its attempts. */
#include "app/homework/jug-mark-grid.h"
#include "core/jug-notation.h"
#include "support/jug-test-homework.h"
#include "support/jug-test-window.h"

#define QUESTION "#: answer gcd\nScoop: 4 6 to 3\n"
#define SET "#: teacher Private\nTwo: 3 5 to 2\n" QUESTION
#define HOSTILE "<b>&Ann"
#define REPLY HOSTILE ", puzzle 2: Scoop\nThe first reply, “3”, is wrong. The answer is 2."

/* The path lasts as long as the test. */
static const char *
get_path (const char *name)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_test_queue_free (path);
  return path;
}

static const char *
put (const char *name, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (get_path (name));

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (get_path (name), text, -1, NULL));
  return get_path (name);
}

static const char *
put_class (void)
{
  put ("class/ann.jugs", "#: pupil " HOSTILE "\n#: attempt (0, 5) (0, 0) (0, 5) (3, 2)\n"
                         "Two: 3 5 to 2\n#: attempt 3\n" QUESTION);
  put ("class/Bob/work.jugs",
       "#: pupil Bob\n#: attempt (3, 0) (0, 3) (3, 3) (2, 4)\nTwo: 3 5 to 2\n" QUESTION);
  put ("class/cut.jugs", "#: pupil Cat\nTwo: 3 5 t");
  put ("class/last week.jugs", "#: pupil Dan\n7 9 to 8\n");
  return get_path ("class");
}

/* As GTK does it: a list of URIs becomes the first type that the target takes. */
static void
drop (JugWindow *window, const char *const *paths)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_autoslist (GFile) files = NULL;
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  for (; *paths != NULL; paths++)
    files = g_slist_append (files, g_file_new_for_path (*paths));
  g_value_take_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_list (files));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (!GTK_IS_DROP_TARGET (controller))
        continue;
      g_assert_true (gtk_drop_target_get_gtypes (GTK_DROP_TARGET (controller), NULL)[0]
                     == GDK_TYPE_FILE_LIST);
      g_signal_emit_by_name (controller, "drop", &value, 0., 0., &taken);
    }
  g_assert_true (taken);
  jug_test_settle (window);
}

#define DROP(window, ...) drop (window, (const char *[]){ __VA_ARGS__, NULL })

static GtkWindow *
focus (const char *title)
{
  GtkWindow *window;

  jug_test_wait ((window = jug_test_find_window (title)) != NULL);
  jug_test_input ("search --sync --onlyvisible --name ^%s$ windowraise windowfocus --sync", title);
  jug_test_wait (gtk_window_is_active (window));
  return window;
}

static void
wait_for_text (gpointer root, const char *text)
{
  g_test_message ("%s", text);
  jug_test_wait (jug_test_find (root, text) != NULL);
}

static gboolean
has_spoken (GtkWindow *window, const char *text)
{
  g_autofree char *description = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (gtk_window_get_focus (window)), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");

  return description != NULL && strstr (description, text) != NULL;
}

static void
click_cell (GtkWindow *marks, JugMarkPlace place)
{
  GtkWidget *grid = jug_test_find (marks, "Pupils by puzzles");
  graphene_rect_t cell = jug_mark_grid_locate (JUG_MARK_GRID (grid), place);
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (grid, GTK_WIDGET (marks), &bounds));
  jug_test_input ("search --name ^Marks$ mousemove --window %%1 %d %d click 1 mousemove 1919 1079",
                  (int) (bounds.origin.x + cell.origin.x + cell.size.width / 2),
                  (int) (bounds.origin.y + cell.origin.y + cell.size.height / 2));
}

static void
test_a_dropped_class_is_marked_and_replayed (void)
{
  JugWindow *window = jug_test_open ("7 9 to 1", 1024, 600);
  GtkWindow *marks;

  DROP (window, put_class ());
  marks = focus ("Marks");
  g_assert_null (jug_document_get_set (jug_window_get_document (window)));
  wait_for_text (marks, "2 pupils");
  wait_for_text (marks, "2 files were not marked");
  wait_for_text (marks, "cut.jugs: Line 2: *\nlast week.jugs: It is from another set");
  wait_for_text (marks, "Solved in 4 moves. The fewest is 2. The first wasted move was move 2.");

  jug_test_input ("key Return");
  wait_for_text (window, "Solved in 4 moves. The fewest is 2. The first wasted move was move 2.");
  g_assert_null (jug_test_find (window, "Next Puzzle"));
  wait_for_text (window, HOSTILE ": Measure 2*");
  jug_test_wait (jug_test_get_position (window) == 2);

  gtk_window_close (marks);
  jug_test_click (window, "Back to Marks");
  jug_test_input ("sleep 0.3");
  click_cell (focus ("Marks"), (JugMarkPlace){ 1, 0 });
  wait_for_text (window, "Move 4 is not allowed.*");
  jug_test_wait (jug_test_get_position (window) == 3);

  jug_test_click (window, "Watch");
  jug_test_click (window, "Try");
  g_assert_null (jug_test_find (window, "Back to Marks"));
  g_assert_false (jug_play_can_travel (jug_window_get_play (window), -1));

  focus ("Marks");
  jug_test_input ("key Up Right Right");
  jug_test_wait (has_spoken (marks, REPLY));

  g_object_add_weak_pointer (G_OBJECT (marks), (gpointer *) &marks);
  jug_test_close (window);
  jug_test_wait (marks == NULL);
}

static void
test_the_open_set_is_marked_against (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  const char *set = put ("old.jugs", "Old: 7 9 to 8\n");

  DROP (window, set);
  g_assert_cmpuint (jug_document_get_size (jug_window_get_document (window)), ==, 1);
  g_assert_null (jug_test_find_window ("Marks"));
  DROP (window, set, put_class ());
  wait_for_text (focus ("Marks"), "Dan, puzzle 1: Old");
  wait_for_text (focus ("Marks"), "3 files were not marked");
  DROP (window, get_path ("class/ann.jugs"));
  wait_for_text (focus ("Marks"), "Nothing to Mark");
  g_assert_false (
      gtk_widget_is_sensitive (jug_test_find (focus ("Marks"), "Save for a Spreadsheet…")));
  jug_test_close (window);
}

static void
test_the_keys_reach_every_corner (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  g_autoptr (JugSet) set = jug_test_make_set (40);
  GtkWindow *marks;
  GtkWidget *grid;
  graphene_rect_t cell;

  jug_test_write_class (set, 60, get_path ("year"));
  DROP (window, get_path ("year"));
  marks = focus ("Marks");
  grid = jug_test_find (marks, "Pupils by puzzles");
  jug_test_input ("key End ctrl+End Down Left");
  wait_for_text (marks, "Pupil 60, puzzle 39: *");
  cell = jug_mark_grid_locate (JUG_MARK_GRID (grid), (JugMarkPlace){ 59, 39 });
  g_assert_true (graphene_rect_contains_rect (
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (grid), gtk_widget_get_height (grid)),
      &cell));
  click_cell (marks, (JugMarkPlace){ 57, 37 });
  wait_for_text (window, "Pupil 58: Measure 2*");

  jug_test_settle (window);
  jug_test_close (window);
}

static void
type_path (const char *title, const char *path)
{
  GtkWindow *chooser = focus (title);

  if (g_str_equal (title, "Open"))
    jug_test_input ("key ctrl+l");
  jug_test_wait (GTK_IS_EDITABLE (gtk_window_get_focus (chooser)));
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (chooser)), path);
  jug_test_input ("sleep 0.3");
  jug_test_wait (
      jug_test_find_window (title) == NULL
      || (gtk_widget_activate_default (GTK_WIDGET (chooser)), jug_test_input ("sleep 0.6"), FALSE));
}

static void
assert_file (const char *name, const char *pattern)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (get_path (name), &text, NULL, NULL));
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

static void
test_from_the_pupil_to_the_spreadsheet (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugTutor *tutor = jug_window_get_tutor (window);
  GtkWindow *dialog;

  DROP (window, put ("week.jugs", SET "7 9 to 8\n"));
  jug_play_move (jug_window_get_play (window), (JugMove){ JUG_OUTSIDE, 1 });
  jug_play_move (jug_window_get_play (window), (JugMove){ 1, 0 });
  jug_test_settle (window);
  jug_tutor_turn (tutor, 1);
  jug_tutor_reply_with_text (tutor, "3");
  jug_tutor_reply_with_text (tutor, "2");

  gtk_widget_activate_action (GTK_WIDGET (window), "homework.hand-in", NULL);
  jug_test_wait ((dialog = jug_test_find_window ("Save Hand-In")) != NULL);
  wait_for_text (dialog, "You have tried 2 of 3 puzzles.");
  jug_test_enter (dialog, "Your name", "  ");
  g_assert_false (gtk_widget_is_sensitive (jug_test_find (dialog, "Save")));
  jug_test_enter (dialog, "Your name", "Ann/Lee ");
  jug_test_click (dialog, "Save");
  type_path ("Save", get_path ("mine"));
  wait_for_text (window, "Hand-in saved*");
  assert_file ("mine.jugs", "#: pupil Ann/Lee\n\n#: attempt (0, 0) (0, 5) (3, 2)\nTwo: 3 5 to 2\n\n"
                            "#: answer gcd\n#: attempt 3\nScoop: 4 6 to 3\n\n7 9 to 8\n");

  gtk_widget_activate_action (GTK_WIDGET (window), "homework.mark", NULL);
  type_path ("Open", get_path ("mine.jugs"));
  wait_for_text (focus ("Marks"), "1 pupil");
  jug_test_click (focus ("Marks"), "Save for a Spreadsheet…");
  type_path ("Save", get_path ("marks.csv"));
  wait_for_text (focus ("Marks"), "Marks saved");
  assert_file ("marks.csv", "*\r\n\"Ann/Lee\",\"mine.jugs\",1,\"solved\",2,2,,\"wrong\",3,2,"
                            "\"not tried\",,14,\r\n");
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/homework/a-dropped-class-is-marked-and-replayed",
                   test_a_dropped_class_is_marked_and_replayed);
  g_test_add_func ("/homework/the-open-set-is-marked-against", test_the_open_set_is_marked_against);
  g_test_add_func ("/homework/the-keys-reach-every-corner", test_the_keys_reach_every_corner);
  g_test_add_func ("/chooser/from-the-pupil-to-the-spreadsheet",
                   test_from_the_pupil_to_the_spreadsheet);
  return g_test_run ();
}
