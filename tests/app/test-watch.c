#include "app/jug-theme.h"
#include "core/jug-notation.h"
#include "support/jug-test-window.h"
#include "support/jug-test.h"
#include "views/graph/jug-graph-parts.h"

#define HUGE_PUZZLE "432645789861809469 684993987280849964 to 346588237196215943"
#define SLOW_PUZZLE "10007 20011 30011 40009 from 1 0 0 0 to 15000"

static void
assert_open (JugWindow *window, const char *expected)
{
  g_autofree char *text =
      jug_notation_print (&jug_session_get_scene (jug_window_get_session (window))->puzzle);

  g_assert_cmpstr (text, ==, expected);
}

static void
type_into (JugWindow *window, const char *field, const char *text)
{
  gtk_widget_grab_focus (jug_test_find (window, field));
  jug_test_input ("type %s", text);
  jug_test_wait (
      g_str_equal (gtk_editable_get_text (GTK_EDITABLE (jug_test_find (window, field))), text));
}

static void
test_type_solve_and_step (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  type_into (window, "Jug A capacity", "6");
  type_into (window, "Jug B capacity", "10");
  type_into (window, "Target", "8");
  jug_test_click (window, "Solve");
  jug_test_settle (window);
  assert_open (window, "6 10 to 8");
  for (guint i = 0; i < 6; i++)
    jug_test_click (window, "Next Move");
  g_assert_nonnull (jug_test_find (window, "Move 6 of 6"));
  g_assert_false (gtk_widget_get_sensitive (jug_test_find (window, "Next Move")));

  type_into (window, "Target", "9");
  jug_test_input ("key Return");
  jug_test_wait (jug_test_find (window, "*multiple of 2*") != NULL);
  g_assert_cmpint (jug_session_get_outcome (jug_window_get_session (window))->reason, ==,
                   JUG_REASON_GCD);
  jug_test_settle (window);
  jug_test_click (window, "Try 10");
  jug_test_settle (window);
  assert_open (window, "6 10 to 10");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1024);
  jug_test_close (window);
}

static void
test_error_keeps_the_last_result (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  jug_test_enter (window, "Jug B capacity", "1,000");
  jug_test_click (window, "Solve");
  jug_test_settle (window);
  g_assert_true (gtk_widget_has_css_class (jug_test_find (window, "Jug B capacity"), "error"));
  g_assert_nonnull (jug_test_find (window, "Jug B capacity: *ambiguous*"));
  g_assert_nonnull (jug_test_find (window, "6 moves"));

  jug_test_enter (window, "Jug B capacity", "２，５");
  jug_test_click (window, "Add Jug");
  jug_test_enter (window, "Jug C capacity", "7");
  jug_test_click (window, "Solve");
  jug_test_settle (window);
  assert_open (window, "3 2.5 7 to 4");
  g_assert_null (jug_test_find (window, "*ambiguous*"));
  jug_test_close (window);
}

static void
test_form_holds_any_puzzle (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  JugSession *session = jug_window_get_session (window);

  for (guint i = 0; i < 100; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, JUG_MAX_JUGS, 3);

      jug_session_open (session, &puzzle);
      jug_test_click (window, "Solve");
      g_assert_true (jug_puzzle_equal (jug_session_get_puzzle (session), &puzzle));
    }
  jug_test_close (window);
}

static GtkCheckButton *
get_check (JugWindow *window, const char *name)
{
  return GTK_CHECK_BUTTON (
      gtk_widget_get_ancestor (jug_test_find (window, name), GTK_TYPE_CHECK_BUTTON));
}

/* The rules are built only once unfolded, and then follow the puzzle and change it. */
static void
test_rules_apply_at_once (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4 no-drain", 1024, 600);
  JugPuzzle other = jug_test_parse ("3 5 to 4 cost tap");
  GtkWidget *expander =
      gtk_widget_get_ancestor (jug_test_find (window, "Rules"), GTK_TYPE_EXPANDER);

  g_assert_null (gtk_expander_get_child (GTK_EXPANDER (expander)));
  gtk_expander_set_expanded (GTK_EXPANDER (expander), TRUE);
  g_assert_false (gtk_check_button_get_active (get_check (window, "Drain")));
  gtk_check_button_set_active (get_check (window, "Drain"), TRUE);
  assert_open (window, "3 5 to 4");

  jug_session_open (jug_window_get_session (window), &other);
  g_assert_cmpuint (gtk_drop_down_get_selected (GTK_DROP_DOWN (jug_test_find (window, "Cost"))), ==,
                    1);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (jug_test_find (window, "Cost")), 0);
  assert_open (window, "3 5 to 4");

  /* A rule that opens fields waits for them. */
  gtk_drop_down_set_selected (GTK_DROP_DOWN (jug_test_find (window, "Kind of goal")),
                              JUG_GOAL_STATE);
  g_assert_null (jug_test_find (window, "Target"));
  assert_open (window, "3 5 to 4");
  jug_test_close (window);
}

static void
test_words_and_vats (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  GtkWidget *expander =
      gtk_widget_get_ancestor (jug_test_find (window, "Rules"), GTK_TYPE_EXPANDER);

  jug_test_enter (window, "Jug A capacity", "small=3 L");
  jug_test_click (window, "Solve");
  assert_open (window, "small=3 5 to 4 unit L");

  gtk_expander_set_expanded (GTK_EXPANDER (expander), TRUE);
  gtk_check_button_set_active (get_check (window, "Whole jugs"), TRUE);
  assert_open (window, "small=3 5 vat to 4 whole-jugs unit L");
  g_assert_true (gtk_check_button_get_active (get_check (window, "Vat")));
  jug_test_click (window, "Add Jug");
  jug_test_enter (window, "Jug D capacity", "7");
  gtk_check_button_set_active (get_check (window, "Vat"), FALSE);
  assert_open (window, "small=3 5 7 to 4 unit L");
  g_assert_false (gtk_check_button_get_active (get_check (window, "Whole jugs")));

  gtk_check_button_set_active (get_check (window, "Names"), TRUE);
  jug_test_enter (window, "Jug B name", "big red");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (jug_test_find (window, "Kind of goal")), 3);
  assert_open (window, "small=3 \"big red\"=5 7 to 4 in any 2 unit L");
  jug_test_close (window);
}

static void
test_adjusting_keeps_the_widgets (void)
{
  JugWindow *window = jug_test_open ("6 10 to 9", 1024, 600);
  JugSession *session = jug_window_get_session (window);
  JugPuzzle puzzle = *jug_session_get_puzzle (session);
  gpointer button = jug_test_find (window, "Try 8");

  g_object_add_weak_pointer (button, &button);
  for (puzzle.capacity[1] = 11; puzzle.capacity[1] <= 50; puzzle.capacity[1]++)
    {
      jug_session_adjust (session, &puzzle);
      jug_test_settle (window);
    }
  g_assert_true (jug_test_find (window, "Try 8") == button);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (jug_test_find (window, "Jug B capacity"))),
                   ==, "50");
  jug_test_close (window);
  g_assert_null (button);
}

static void
test_one_timeline (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1280, 760);
  JugPoint at = jug_test_locate_spot (jug_panes_get_picture (jug_window_get_panes (window)),
                                      JUG_SPOT_PATH, 4);

  jug_test_input ("mousemove %.0f %.0f click 1", at.x, at.y);
  jug_test_wait (jug_test_find (window, "Move 4 of 6") != NULL);
  jug_test_click (window, "2 Pour B → A (3, 2)");
  g_assert_cmpuint (jug_test_get_position (window), ==, 2);
  jug_test_input ("key Right Right Right Left");
  jug_test_wait (jug_test_get_position (window) == 4);
  jug_test_input ("key bracketright bracketright bracketright space");
  jug_test_wait (jug_test_get_position (window) == 6);
  jug_test_close (window);
}

static void
test_any_move_of_a_huge_solution (void)
{
  JugWindow *window = jug_test_open (HUGE_PUZZLE, 1024, 600);

  jug_test_click (window, "Last Move");
  jug_test_click (window, "Previous Move");
  g_assert_nonnull (jug_test_find (window, "Move 846605880789482399 of 846605880789482400"));
  jug_test_input ("key ctrl+g");
  jug_test_wait (jug_test_find (window, "Move number") != NULL);
  jug_test_enter (window, "Move number", "123 456 789 012 345 677");
  g_signal_emit_by_name (jug_test_find (window, "Move number"), "activate");
  jug_test_settle (window);
  g_assert_cmpuint (jug_test_get_position (window), ==, 123456789012345677);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1024);
  jug_test_close (window);
}

static void
test_cancelled_work_never_appears (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugSession *session = jug_window_get_session (window);
  JugPuzzle slow = jug_test_parse (SLOW_PUZZLE);
  JugPuzzle quick = jug_test_parse ("7 9 to 8");

  jug_session_set_method (session, jug_method_find ("bfs"));
  jug_session_open (session, &slow);
  jug_test_wait (jug_test_find (window, "Cancel") != NULL);
  g_assert_null (jug_test_find (window, "6 moves"));
  jug_test_click (window, "Cancel");
  jug_test_settle (window);
  g_assert_null (jug_session_get_outcome (session));

  jug_session_open (session, &slow);
  jug_session_open (session, &quick);
  jug_test_settle (window);
  g_assert_nonnull (jug_test_find (window, "14 moves"));

  jug_session_open (session, &slow);
  jug_test_close (window);
}

static void
count_paint (guint *count)
{
  ++*count;
}

static void
test_idle_window_draws_nothing (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 quiet_since = g_get_monotonic_time ();
  guint paints = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (count_paint), &paints);

  /* It passes once a whole second goes by without a frame, and times out if none ever does. */
  jug_test_click (window, "Next Move");
  jug_test_wait (paints > 0);
  for (gint64 deadline = quiet_since + (gint64) 30 * G_USEC_PER_SEC;
       g_get_monotonic_time () < quiet_since + G_USEC_PER_SEC; paints = 0)
    {
      jug_test_turn (deadline, "an idle window");
      if (paints > 0)
        quiet_since = g_get_monotonic_time ();
    }
  g_assert_cmpuint (
      jug_timeline_get_moment (jug_session_get_timeline (jug_window_get_session (window))).move, ==,
      1);
  g_signal_handler_disconnect (clock, handler);
  jug_test_close (window);
}

static void
test_every_tab_fits_and_drives_the_transport (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugPictureWidget *pane = jug_panes_get_picture (jug_window_get_panes (window));

  for (guint i = 0; jug_view_get (i) != NULL; i++)
    if (jug_view_get_tab (jug_view_get (i)) != NULL)
      {
        jug_test_choose_view (window, jug_view_get (i));
        jug_test_settle (window);
        g_assert_true (jug_picture_widget_get_picture (pane)->view == jug_view_get (i));
        g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1024);
        gtk_widget_activate_action (GTK_WIDGET (window), "player.first", NULL);
        jug_test_click (window, "Next Move");
        g_assert_cmpuint (jug_timeline_get_position (jug_picture_widget_get_timeline (pane)), ==,
                          1);
        g_assert_cmpint (jug_test_find (window, "Move 1 of 6") == NULL, ==,
                         jug_view_get (i)->count_steps != NULL);
      }
  jug_test_close (window);
}

static double
measure_start (JugWindow *window)
{
  const GArray *spots;

  jug_test_settle (window);
  spots = jug_picture_widget_get_spots (jug_panes_get_picture (jug_window_get_panes (window)));
  return jug_spots_get (spots, 0)->box.width;
}

static void
test_desktop_settings_are_honoured (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1280, 760);
  JugTimeline *timeline = jug_session_get_timeline (jug_window_get_session (window));
  GtkSettings *settings = gtk_settings_get_default ();
  double usual = measure_start (window);

  g_object_set (settings, "gtk-enable-animations", FALSE, "gtk-xft-dpi", 120 * 1024, NULL);
  g_assert_cmpfloat (measure_start (window), >, 1.1 * usual);
  jug_test_click (window, "Next Move");
  g_assert_false (jug_timeline_is_moving (timeline));
  gtk_settings_reset_property (settings, "gtk-enable-animations");
  gtk_settings_reset_property (settings, "gtk-xft-dpi");
  jug_test_click (window, "Next Move");
  g_assert_true (jug_timeline_is_moving (timeline));

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_false (jug_test_is_settled (window));
  g_assert_true (jug_theme_get_palette () == jug_palette_get (JUG_PALETTE_DARK));
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
  jug_test_close (window);
}

static void
test_zoom_keeps_the_current_state_in_view (void)
{
  JugWindow *window = jug_test_open ("100003 100019 to 7", 1024, 600);
  JugPictureWidget *pane = jug_panes_get_picture (jug_window_get_panes (window));
  JugPoint before = jug_test_locate_spot (pane, JUG_SPOT_PATH, 0);
  JugPoint after;

  for (guint i = 0; i < 30; i++)
    jug_test_click (window, "Zoom In");
  jug_test_settle (window);
  after = jug_test_locate_spot (pane, JUG_SPOT_PATH, 0);
  g_assert_cmpfloat (hypot (after.x - before.x, after.y - before.y), <, 1);
  g_assert_cmpfloat (jug_test_locate_spot (pane, JUG_SPOT_STATE, 0).y, <, after.y);
  jug_test_close (window);
}

static void
test_size_is_remembered (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1100, 650);
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  int width;
  int height;

  gtk_window_close (GTK_WINDOW (window));
  window = jug_window_new (application, &puzzle);
  gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  g_assert_cmpint (width, ==, 1100);
  g_assert_cmpint (height, ==, 650);
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/watch/words-and-vats", test_words_and_vats);
  g_test_add_func ("/watch/type-solve-and-step", test_type_solve_and_step);
  g_test_add_func ("/watch/error-keeps-the-last-result", test_error_keeps_the_last_result);
  g_test_add_func ("/watch/form-holds-any-puzzle", test_form_holds_any_puzzle);
  g_test_add_func ("/watch/rules-apply-at-once", test_rules_apply_at_once);
  g_test_add_func ("/watch/adjusting-keeps-the-widgets", test_adjusting_keeps_the_widgets);
  g_test_add_func ("/watch/one-timeline", test_one_timeline);
  g_test_add_func ("/watch/any-move-of-a-huge-solution", test_any_move_of_a_huge_solution);
  g_test_add_func ("/watch/cancelled-work-never-appears", test_cancelled_work_never_appears);
  g_test_add_func ("/watch/idle-window-draws-nothing", test_idle_window_draws_nothing);
  g_test_add_func ("/watch/desktop-settings-are-honoured", test_desktop_settings_are_honoured);
  g_test_add_func ("/watch/zoom-keeps-the-current-state-in-view",
                   test_zoom_keeps_the_current_state_in_view);
  g_test_add_func ("/watch/size-is-remembered", test_size_is_remembered);
  g_test_add_func ("/watch/every-tab-fits-and-drives-the-transport",
                   test_every_tab_fits_and_drives_the_transport);
  return g_test_run ();
}
