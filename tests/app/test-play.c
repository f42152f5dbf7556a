#include "app/jug-settings.h"
#include "app/library/jug-progress.h"
#include "model/jug-work.h"
#include "support/jug-test-window.h"
#include "support/jug-test.h"
#include "views/graph/jug-graph-parts.h"
#include "views/jugs/jug-jugs-view.h"

static JugWindow *
open_in_play (const char *puzzle)
{
  JugWindow *window = jug_test_open (puzzle, 1280, 760);

  jug_test_click (window, "Try");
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
  assert_said (window, JUG_TONE_HINT, "Fill the biggest jug*");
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

static GtkWindow *
open_claim (JugWindow *window)
{
  GtkWindow *dialog;

  jug_test_click (window, "This Is Impossible");
  jug_test_wait ((dialog = jug_test_find_window ("Show Why It Is Impossible")) != NULL);
  return dialog;
}

static void
test_impossible_needs_a_reason (void)
{
  static const char *const tries[][2] = { { "3", "*do not fill B*" }, { "1", "*make 9 too*" } };
  JugWindow *window = open_in_play ("6 10 to 8");
  JugPictureWidget *jugs = jug_panes_get_jugs (jug_window_get_panes (window));
  GtkWindow *dialog;

  jug_test_enter (window, "Target", "9");
  jug_test_click (window, "Try");
  dialog = open_claim (window);
  for (guint i = 0; i < G_N_ELEMENTS (tries); i++)
    {
      jug_test_enter (dialog, "Scoop", tries[i][0]);
      jug_test_click (dialog, "That Proves It");
      g_assert_nonnull (jug_test_find (dialog, tries[i][1]));
      g_assert_cmpstr (jug_picture_widget_get_picture (jugs)->view->id, ==, "jugs");
    }
  jug_test_enter (dialog, "Scoop", "2");
  jug_test_click (dialog, "That Proves It");
  assert_said (window, JUG_TONE_SUCCESS, "Proved!*");
  g_assert_cmpstr (jug_picture_widget_get_picture (jugs)->view->id, ==, "why-not");

  /* A proof has no jugs to hold. */
  jug_picture_widget_pick (jugs, &(JugSpot){ .kind = JUG_SPOT_TAP, .id = JUG_OUTSIDE });
  jug_picture_widget_pick (jugs, &(JugSpot){ .kind = JUG_SPOT_JUG, .id = 1 });
  g_assert_cmpuint (jug_test_get_position (window), ==, 0);
  jug_test_close (window);
}

static void
test_a_win_leads_on (void)
{
  JugWindow *window = open_in_play ("3 5 to 2");
  JugSession *session = jug_window_get_session (window);
  JugPuzzle puzzle = *jug_session_get_puzzle (session);
  GtkWindow *library;
  guint64 moves;

  g_assert_null (jug_test_find (window, "Next Puzzle"));
  jug_test_input ("key a t a x b t b a");
  jug_test_wait (jug_settings_get_result (&puzzle, &moves) == JUG_RESULT_SOLVED);
  assert_said (window, JUG_TONE_SUCCESS, "*4 moves*2 moves*");
  g_assert_false (jug_session_get_scene (session)->concealed);
  jug_test_click (window, "Why It Works");
  g_assert_cmpstr (jug_tabs_get_view (jug_panes_get_tabs (jug_window_get_panes (window)))->id, ==,
                   "bezout");
  jug_test_click (window, "Next Puzzle");
  g_assert_cmpstr (jug_session_get_title (session), !=, "");
  g_assert_false (jug_puzzle_equal (jug_session_get_puzzle (session), &puzzle));
  g_assert_true (jug_session_get_scene (session)->concealed);

  jug_test_click (window, "Library");
  jug_test_wait ((library = jug_test_find_window ("Library")) != NULL);
  g_assert_nonnull (jug_test_find (library, "✓ 4 moves"));
  jug_test_close (window);
}

static void
test_dragging_takes_over (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1280, 760);
  JugPlay *play = jug_window_get_play (window);
  JugPoint from;
  JugPoint to;
  JugState state;

  jug_timeline_seek (jug_session_get_timeline (jug_window_get_session (window)), 2);
  from = locate (window, 'B');
  to = locate (window, 'X');
  jug_test_input (
      "mousemove %.0f %.0f mousedown 1 mousemove %.0f %.0f sleep 0.2 mousemove %.0f %.0f "
      "sleep 0.2 mouseup 1",
      from.x, from.y, (from.x + to.x) / 2, (from.y + to.y) / 2, to.x, to.y);
  jug_test_wait (jug_solution_get_length (jug_play_get_attempt (play)) == 3);
  state = jug_solution_get_state (jug_play_get_attempt (play), 3);
  g_assert_true (jug_state_equal (&state, &(JugState){ { 3, 0 } }));
  jug_test_close (window);
}

/* As main () does when it is given no puzzle. */
static JugWindow *
launch (void)
{
  JugPuzzle puzzle = jug_progress_get_last_puzzle ();
  JugWindow *window = jug_window_new (GTK_APPLICATION (g_application_get_default ()), &puzzle);

  jug_progress_resume (jug_window_get_context (window));
  gtk_window_present (GTK_WINDOW (window));
  jug_test_settle (window);
  return window;
}

static void
quit (JugWindow *window)
{
  gtk_window_close (GTK_WINDOW (window));
  jug_test_wait (jug_test_find_window ("Decant") == NULL && jug_work_is_idle ());
}

static void
test_first_and_later_launches (void)
{
  JugWindow *window = launch ();
  JugPictureWidget *jugs = jug_panes_get_jugs (jug_window_get_panes (window));
  g_autofree char *said = jug_picture_describe (jug_picture_widget_get_picture (jugs), 0);

  g_assert_true (g_str_has_prefix (said, "Can you get exactly 4?"));
  g_assert_null (jug_test_find (window, "*6 moves*"));
  jug_test_wait (jug_picture_widget_get_frame (jugs).held.demonstrated);
  jug_test_enter (window, "Target", "1");
  jug_test_click (window, "Solve");
  g_assert_nonnull (jug_test_find (window, "4 moves"));
  g_assert_false (jug_picture_widget_get_frame (jugs).held.active);
  quit (window);

  window = launch ();
  g_assert_nonnull (jug_test_find (window, "4 moves"));
  jug_test_click (window, "Try");
  quit (window);

  window = launch ();
  g_assert_cmpuint (jug_session_get_puzzle (jug_window_get_session (window))->goal.amount, ==, 1);
  g_assert_true (jug_play_get_active (jug_window_get_play (window)));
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
  g_test_add_func ("/play/first-and-later-launches", test_first_and_later_launches);
  g_test_add_func ("/play/win-by-dragging", test_win_by_dragging);
  g_test_add_func ("/play/win-by-clicking", test_win_by_clicking);
  g_test_add_func ("/play/win-by-keys-alone", test_win_by_keys_alone);
  g_test_add_func ("/play/move-by-clicking-the-graph", test_move_by_clicking_the_graph);
  g_test_add_func ("/play/answer-stays-hidden-until-asked", test_answer_stays_hidden_until_asked);
  g_test_add_func ("/play/impossible-needs-a-reason", test_impossible_needs_a_reason);
  g_test_add_func ("/play/a-win-leads-on", test_a_win_leads_on);
  g_test_add_func ("/play/dragging-takes-over", test_dragging_takes_over);
  g_test_add_func ("/play/checking-a-written-solution", test_checking_a_written_solution);
  return g_test_run ();
}
