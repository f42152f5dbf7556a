#include "support/jug-test-window.h"
#include "views/graph/jug-graph-parts.h"
#include "views/jugs/jug-jugs-view.h"

static JugWindow *
open_in_play (const char *puzzle)
{
  JugWindow *window = jug_test_open (puzzle, 1280, 760);

  jug_test_click (window, "Play");
  jug_test_settle (window);
  return window;
}

static void
assert_said (JugWindow *window, JugTone expected, const char *pattern)
{
  JugTone tone;
  const char *message;

  jug_test_settle (window);
  message = jug_play_get_message (jug_window_get_play (window), &tone);
  if (message == NULL || !g_pattern_match_simple (pattern, message))
    g_error ("“%s” does not match “%s”", message, pattern);
  g_assert_cmpint (tone, ==, expected);
  g_assert_nonnull (jug_test_find (window, pattern));
}

/* 'A', 'B', 'T' for the tap or 'X' for the drain. */
static JugPoint
locate (JugWindow *window, char thing)
{
  JugPictureWidget *jugs = jug_panes_get_jugs (jug_window_get_panes (window));

  jug_test_settle (window);
  if (thing == 'T' || thing == 'X')
    return jug_test_locate_spot (jugs, thing == 'T' ? JUG_SPOT_TAP : JUG_SPOT_DRAIN, JUG_OUTSIDE);
  return jug_test_locate_spot (jugs, JUG_SPOT_JUG, thing - 'A');
}

static void
win_with_pointer (const char *press)
{
  static const char *const moves[] = { "BT", "BA", "AX", "BA", "TB", "BA" };
  JugWindow *window = open_in_play ("3 5 to 4");

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      JugPoint from = locate (window, moves[i][0]);
      JugPoint to = locate (window, moves[i][1]);

      jug_test_input (
          "mousemove %.0f %.0f %s mousemove %.0f %.0f sleep 0.05 mousemove %.0f %.0f sleep 0.05 %s",
          from.x, from.y, press, (from.x + to.x) / 2, (from.y + to.y) / 2, to.x, to.y,
          g_str_equal (press, "click 1") ? press : "mouseup 1");
      jug_test_wait (jug_test_get_position (window) == i + 1);
    }
  assert_said (window, JUG_TONE_SUCCESS, "*6 moves*");
  jug_test_close (window);
}

static void
test_win_by_dragging (void)
{
  win_with_pointer ("mousedown 1");
}

static void
test_win_by_clicking (void)
{
  win_with_pointer ("click 1");
}

static void
test_win_by_keys_alone (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  jug_test_input ("key ctrl+m a x");
  jug_test_wait (jug_test_find (window, "*empty*") != NULL);
  jug_test_input ("key a t a b a t a b b x a b a t a b");
  jug_test_wait (jug_test_get_position (window) == 8);
  assert_said (window, JUG_TONE_SUCCESS, "*8*6*");
  jug_test_close (window);
}

static void
test_move_by_clicking_the_graph (void)
{
  JugWindow *window = open_in_play ("3 5 to 4");
  JugPictureWidget *pane = jug_panes_get_picture (jug_window_get_panes (window));
  JugPoint at = jug_test_locate_spot (pane, JUG_SPOT_STATE, 0); /* the last move from the start */
  JugState state;

  jug_test_input ("mousemove %.0f %.0f click 1", at.x, at.y);
  jug_test_wait (jug_test_get_position (window) == 1);
  state = jug_solution_get_state (jug_play_get_attempt (jug_window_get_play (window)), 1);
  g_assert_cmpuint (state.level[1], ==, 5);
  jug_test_close (window);
}

static void
test_answer_stays_hidden_until_asked (void)
{
  JugWindow *window = open_in_play ("3 5 to 4");
  JugPictureWidget *pane = jug_panes_get_picture (jug_window_get_panes (window));

  for (guint i = 0; jug_view_get (i) != NULL; i++)
    if (jug_view_get_tab (jug_view_get (i)) != NULL)
      {
        jug_test_choose_view (window, jug_view_get (i));
        jug_test_settle (window);
        g_assert_null (jug_picture_widget_get_picture (pane)->scene->outcome);
        g_assert_null (jug_test_find (window, "*6 moves*"));
        g_assert_null (jug_test_find (window, "Move * of 6"));
      }

  jug_test_click (window, "Graph");
  jug_test_click (window, "Hint");
  assert_said (window, JUG_TONE_HINT, "*6 moves*");
  jug_test_click (window, "Hint");
  assert_said (window, JUG_TONE_HINT, "*Fill B*");
  jug_test_click (window, "Hint");
  jug_test_wait (jug_test_find (window, "Move * of 6") != NULL);
  jug_test_click (window, "Undo");
  jug_test_wait (jug_test_find (window, "Move 0 of 0") != NULL);
  jug_test_close (window);
}

static void
test_claiming_impossible (void)
{
  JugWindow *window = open_in_play ("6 10 to 8");

  jug_test_click (window, "This Is Impossible");
  assert_said (window, JUG_TONE_REFUSAL, "*Keep trying*");
  jug_test_enter (window, "Target", "9");
  jug_test_click (window, "Solve");
  jug_test_settle (window);
  g_assert_cmpstr (
      jug_picture_widget_get_picture (jug_panes_get_jugs (jug_window_get_panes (window)))->view->id,
      ==, "jugs");
  jug_test_click (window, "This Is Impossible");
  assert_said (window, JUG_TONE_SUCCESS, "You are right*");
  g_assert_cmpstr (
      jug_picture_widget_get_picture (jug_panes_get_jugs (jug_window_get_panes (window)))->view->id,
      ==, "why-not");
  jug_test_close (window);
}

static void
test_a_proof_has_no_jugs_to_hold (void)
{
  JugWindow *window = open_in_play ("8 7 6 from 8 2 0 to 5 no-tap no-drain");
  JugPictureWidget *jugs = jug_panes_get_jugs (jug_window_get_panes (window));

  jug_test_click (window, "This Is Impossible");
  jug_test_settle (window);
  g_assert_cmpstr (jug_picture_widget_get_picture (jugs)->view->id, ==, "why-not");
  jug_test_input ("key a b");
  jug_picture_widget_pick (jugs, &(JugSpot){ .kind = JUG_SPOT_JUG, .id = 0 });
  jug_picture_widget_pick (jugs, &(JugSpot){ .kind = JUG_SPOT_JUG, .id = 1 });
  g_assert_cmpuint (jug_test_get_position (window), ==, 0);
  jug_test_close (window);
}

static void
test_checking_a_written_solution (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  GtkWindow *dialog;

  gtk_widget_activate_action (GTK_WIDGET (window), "play.check", NULL);
  jug_test_wait ((dialog = jug_test_find_window ("Check a Written Solution")) != NULL);
  g_assert_true (gtk_window_get_focus (dialog) == jug_test_find (dialog, "Written solution"));
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (jug_test_find (dialog, "Written solution"))),
      "Fill B, pour B into A\nempty A (1,4)", -1);
  jug_test_click (dialog, "Check");
  assert_said (window, JUG_TONE_REFUSAL, "*ove 3*");
  g_assert_cmpuint (jug_test_get_position (window), ==, 2);
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/play/win-by-dragging", test_win_by_dragging);
  g_test_add_func ("/play/win-by-clicking", test_win_by_clicking);
  g_test_add_func ("/play/win-by-keys-alone", test_win_by_keys_alone);
  g_test_add_func ("/play/move-by-clicking-the-graph", test_move_by_clicking_the_graph);
  g_test_add_func ("/play/answer-stays-hidden-until-asked", test_answer_stays_hidden_until_asked);
  g_test_add_func ("/play/claiming-impossible", test_claiming_impossible);
  g_test_add_func ("/play/a-proof-has-no-jugs-to-hold", test_a_proof_has_no_jugs_to_hold);
  g_test_add_func ("/play/checking-a-written-solution", test_checking_a_written_solution);
  return g_test_run ();
}
