/* The window on other people's desktops: their fonts, keyboards, fingers and small screens. */
#include "app/sidebar/jug-move-list.h"
#include "support/jug-test-window.h"

#define SMALL_WIDTH 683
#define SMALL_HEIGHT 352 /* 768 at scale 2, less the desktop's panel */

/* Returns: (transfer container): the mapped widgets of that type under @root. */
static GPtrArray *
list_widgets (gpointer root, GType type)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  GPtrArray *found = g_ptr_array_new ();

  g_ptr_array_add (queue, root);
  for (guint i = 0; i < queue->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (queue->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_get_mapped (child))
        g_ptr_array_add (G_TYPE_CHECK_INSTANCE_TYPE (child, type) ? found : queue, child);
  return found;
}

static GBytes *
draw_cell (GtkWidget *cell, GtkInscriptionOverflow overflow)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  gtk_inscription_set_text_overflow (GTK_INSCRIPTION (cell), overflow);
  GTK_WIDGET_GET_CLASS (cell)->snapshot (cell, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  return node != NULL ? gsk_render_node_serialize (node) : g_bytes_new (NULL, 0);
}

/* A cell is whole if forbidding an ellipsis changes nothing. Returns how many there are. */
static guint
assert_cells_are_whole (JugWindow *window)
{
  g_autoptr (GPtrArray) cells = list_widgets (window, GTK_TYPE_INSCRIPTION);

  for (guint i = 0; i < cells->len; i++)
    {
      GtkInscriptionOverflow usual = gtk_inscription_get_text_overflow (cells->pdata[i]);
      g_autoptr (GBytes) whole = draw_cell (cells->pdata[i], GTK_INSCRIPTION_OVERFLOW_CLIP);
      g_autoptr (GBytes) shown = draw_cell (cells->pdata[i], usual);

      if (!g_bytes_equal (whole, shown))
        g_test_fail_printf ("“%s” is cut short", gtk_inscription_get_text (cells->pdata[i]));
    }
  return cells->len;
}

static void
test_numbers_are_whole_in_any_font (void)
{
  static const char *const fonts[] = { "DejaVu Sans 11", "Noto Sans CJK SC 11", "DejaVu Serif 10",
                                       "DejaVu Sans 14", "Cantarell 11" };
  static const guint64 positions[] = { 0, 10, 1000, 100000 };
  JugWindow *window = jug_test_open ("100003 100019 to 7", 1024, 600);

  for (guint f = 0; f < G_N_ELEMENTS (fonts); f++)
    for (guint p = 0; p < G_N_ELEMENTS (positions); p++)
      {
        g_object_set (gtk_settings_get_default (), "gtk-font-name", fonts[f], NULL);
        jug_timeline_seek (jug_session_get_timeline (jug_window_get_session (window)),
                           positions[p]);
        jug_test_settle (window);
        g_assert_cmpuint (assert_cells_are_whole (window), >=, 6);
      }
  jug_test_close (window);
}

static void
test_many_jugs_keep_their_states (void)
{
  static const char *const puzzles[] = { "24 13 11 5 from 24 0 0 0 to 8 8 8 0 no-tap no-drain",
                                         "240 130 110 50 from 240 0 0 0 to 80 no-tap no-drain",
                                         "23 29 31 37 41 43 47 53 to 1" };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      JugWindow *window = jug_test_open (puzzles[i], 1024, 600);
      g_autoptr (GPtrArray) lists = list_widgets (window, JUG_TYPE_MOVE_LIST);
      g_autoptr (GPtrArray) rows = NULL;

      jug_test_click (window, "Last Move");
      jug_test_settle (window);
      rows = list_widgets (lists->pdata[0], GTK_TYPE_BUTTON);
      g_assert_true (gtk_widget_has_css_class (rows->pdata[rows->len - 1], "current"));
      g_assert_cmpuint (assert_cells_are_whole (window), ==, (guint64) 3 * rows->len);
      jug_test_close (window);
    }
}

static void
test_right_to_left_desktop_mirrors_nothing (void)
{
  JugWindow *window;
  g_autoptr (GPtrArray) cells = NULL;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  window = jug_test_open ("3 5 to 4", 1024, 600);
  cells = list_widgets (window, GTK_TYPE_INSCRIPTION);
  g_assert_cmpuint (cells->len, >, 0);
  g_ptr_array_add (cells, jug_test_find (window, "Target"));
  g_ptr_array_add (cells, jug_test_find (window, "Next Move"));
  for (guint i = 0; i < cells->len; i++)
    g_assert_cmpint (pango_context_get_base_dir (gtk_widget_get_pango_context (cells->pdata[i])),
                     ==, PANGO_DIRECTION_LTR);
  jug_test_close (window);
}

static void
set_layout (const char *command)
{
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_letters_work_on_a_russian_layout (void)
{
  JugWindow *window;
  JugState state;

  set_layout ("setxkbmap ru,us");
  window = jug_test_open ("3 5 to 4", 1024, 600);
  jug_test_click (window, "Try");
  jug_test_settle (window);

  /* The keys that are B T, B A and A X on the other layout. */
  jug_test_input ("key Cyrillic_i Cyrillic_ie Cyrillic_i Cyrillic_ef Cyrillic_ef Cyrillic_che");
  jug_test_wait (jug_test_get_position (window) == 3);
  state = jug_solution_get_state (jug_play_get_attempt (jug_window_get_play (window)), 3);
  g_assert_cmpuint (state.level[0], ==, 0);
  g_assert_cmpuint (state.level[1], ==, 2);
  jug_test_input ("key Cyrillic_ka"); /* R */
  jug_test_wait (!jug_session_get_scene (jug_window_get_session (window))->concealed);
  jug_test_close (window);
  set_layout ("setxkbmap us");
}

/* Xvfb has no touchscreen, but the list takes a finger and a pointer alike. */
static void
test_dragging_scrolls_the_move_list (void)
{
  JugWindow *window =
      jug_test_open ("432645789861809469 684993987280849964 to 346588237196215943", 1024, 600);
  g_autoptr (GPtrArray) lists = list_widgets (window, JUG_TYPE_MOVE_LIST);
  g_autoptr (GPtrArray) cells = list_widgets (lists->pdata[0], GTK_TYPE_INSCRIPTION);
  g_autoptr (GPtrArray) rows = list_widgets (lists->pdata[0], GTK_TYPE_BUTTON);
  graphene_rect_t list;
  double pitch;

  g_assert_true (gtk_widget_compute_bounds (lists->pdata[0], GTK_WIDGET (window), &list));
  pitch = list.size.height / (double) rows->len;
  jug_test_input ("mousemove 100 %.0f mousedown 1 mousemove 100 %.0f mouseup 1",
                  list.origin.y + 2.5 * pitch, list.origin.y + 0.5 * pitch);
  jug_test_wait (g_strcmp0 (gtk_inscription_get_text (cells->pdata[0]), "2") == 0);
  g_assert_cmpuint (jug_test_get_position (window), ==, 0);
  jug_test_input ("click 1");
  jug_test_wait (jug_test_get_position (window) == 2);
  jug_test_close (window);
}

static void
assert_fits (gpointer window)
{
  int width;
  int height;

  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, SMALL_WIDTH, &height, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, SMALL_WIDTH);
  g_assert_cmpint (height, <=, SMALL_HEIGHT);
}

static void
assert_one_picture (JugWindow *window, gpointer picture)
{
  g_autoptr (GPtrArray) pictures = NULL;

  jug_test_wait (gtk_widget_get_mapped (picture) && gtk_widget_get_width (picture) > 380);
  jug_test_settle (window);
  pictures = list_widgets (window, JUG_TYPE_PICTURE_WIDGET);
  g_assert_cmpuint (pictures->len, ==, 1);
  assert_fits (window);
}

static void
test_small_screen_shows_one_picture_at_a_time (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", SMALL_WIDTH, SMALL_HEIGHT);
  JugPictureWidget *jugs = jug_panes_get_jugs (jug_window_get_panes (window));
  JugPictureWidget *other = jug_panes_get_picture (jug_window_get_panes (window));

  assert_one_picture (window, jugs);
  jug_test_click (window, "Try");
  jug_test_click (window, "Watch");
  for (guint i = 0; jug_view_get (i) != NULL; i++)
    if (jug_view_get_tab (jug_view_get (i)) != NULL)
      {
        jug_test_choose_view (window, jug_view_get (i));
        assert_one_picture (window, other);
      }
  jug_test_click (window, "Try");
  assert_one_picture (window, jugs);
  jug_tutor_start_lesson (jug_window_get_tutor (window), jug_lesson_get (0), 0);
  jug_test_click (window, "Show Me");
  assert_one_picture (window, other);
  jug_test_click (window, "Leave the Lesson");
  jug_test_click (window, "Jugs");
  jug_document_add (jug_window_get_document (window));
  assert_one_picture (window, jugs);

  jug_test_input ("search --onlyvisible --name ^Decant$ windowsize 1024 600");
  jug_test_wait (jug_test_find (window, "Jugs") == NULL);
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (jugs)));
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (other)));
  jug_test_close (window);
}

/* A space or Return typed ahead must not throw the dialog away. */
static void
check_dialog (const char *title)
{
  GtkWindow *dialog;
  GtkWidget *focus;

  g_test_message ("%s", title);
  jug_test_wait ((dialog = jug_test_find_window (title)) != NULL);
  jug_test_wait ((focus = gtk_window_get_focus (dialog)) != NULL);
  g_assert_true (focus != jug_test_find (dialog, "Cancel"));
  g_assert_true (focus != jug_test_find (dialog, "Discard"));
  g_assert_null (gtk_widget_get_ancestor (focus, GTK_TYPE_WINDOW_CONTROLS));
  assert_fits (dialog);
  gtk_window_destroy (dialog);
}

static void
test_dialogs_fit_and_start_away_from_cancel (void)
{
  static const char *const dialogs[][2] = {
    { "win.library", "Library" },
    { "win.learn", "Learn" },
    { "set.edit", "Page 1 of 1" },
    { "play.impossible", "Show Why It Is Impossible" },
    { "set.publish", "Publish as a Web Page" },
    { "win.export", "Export" },
    { "win.worksheet", "Worksheet" },
    { "win.shortcuts", "Keyboard Shortcuts" },
    { "file.close", "Save Changes?" },
    { "win.about", "About" },
    { "play.check", "Check a Written Solution" },
  };
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  jug_document_add (jug_window_get_document (window));
  jug_test_click (window, "Try");
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), dialogs[i][0], NULL));
      check_dialog (dialogs[i][1]);
    }
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/desktops/numbers-are-whole-in-any-font", test_numbers_are_whole_in_any_font);
  g_test_add_func ("/desktops/many-jugs-keep-their-states", test_many_jugs_keep_their_states);
  g_test_add_func ("/desktops/right-to-left-mirrors-nothing",
                   test_right_to_left_desktop_mirrors_nothing);
  g_test_add_func ("/desktops/letters-work-on-a-russian-layout",
                   test_letters_work_on_a_russian_layout);
  g_test_add_func ("/desktops/dragging-scrolls-the-move-list", test_dragging_scrolls_the_move_list);
  g_test_add_func ("/desktops/small-screen-shows-one-picture-at-a-time",
                   test_small_screen_shows_one_picture_at_a_time);
  g_test_add_func ("/dialogs/fit-and-start-away-from-cancel",
                   test_dialogs_fit_and_start_away_from_cancel);
  return g_test_run ();
}
