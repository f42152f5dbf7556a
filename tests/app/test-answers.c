/* What the window offers besides the answer, and an answer that improves while it is shown. */
#include "app/jug-widgets.h"
#include "model/jug-work.h"
#include "support/jug-test-window.h"
#include "support/jug-test.h"

#define OTHER_WAY "Other Way: 8 moves" /* of 3 5 to 4 */

/* Arithmetic proves none of these. A search then finds 30 moves for the first, in place of 58;
 * proves the 34 of the second; and takes far longer than a test on the third. */
#define IMPROVED_PUZZLE "41 53 67 79 to 10 20 30 0"
#define CONFIRMED_PUZZLE "286 158 263 to total 680"
#define ENDLESS_PUZZLE "101 211 307 401 503 to 50 60 70 80 0"

static JugScene *
get_scene (JugWindow *window)
{
  return jug_session_get_scene (jug_window_get_session (window));
}

static void
open_puzzle (JugWindow *window, const char *text)
{
  JugPuzzle puzzle = jug_test_parse (text);

  jug_session_open (jug_window_get_session (window), &puzzle);
}

/* Longer than the pause before a count. */
static void
linger (JugWindow *window)
{
  gint64 until = g_get_monotonic_time () + G_USEC_PER_SEC / 2;

  jug_test_wait (g_get_monotonic_time () > until);
  jug_test_settle (window);
}

static void
assert_shown (JugWindow *window, const char *first_row, guint64 length)
{
  JugPanes *panes = jug_window_get_panes (window);
  JugSolution *path = get_scene (window)->path;

  jug_test_settle (window);
  jug_test_replay (path);
  g_assert_nonnull (jug_test_find (window, first_row));
  g_assert_cmpuint (
      jug_timeline_get_length (jug_session_get_timeline (jug_window_get_session (window))), ==,
      length);
  g_assert_true (jug_picture_widget_get_picture (jug_panes_get_jugs (panes))->scene->path == path);
  g_assert_true (jug_picture_widget_get_picture (jug_panes_get_picture (panes))->scene->path
                 == path);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window)), <=, 600);
}

/* News is the description of the focus, and may begin or end with something else. */
static gboolean
is_spoken (JugWindow *window, const char *words)
{
  GtkAccessible *focus = GTK_ACCESSIBLE (gtk_root_get_focus (GTK_ROOT (window)));
  g_autofree char *description = NULL;

  if (gtk_test_accessible_has_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION))
    description =
        gtk_test_accessible_check_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");
  return description != NULL && strstr (description, words) != NULL;
}

static void
test_stepping_between_the_best (void)
{
  JugWindow *window = jug_test_open ("3 8 to 4", 1024, 600);

  jug_test_wait (jug_test_find (window, "1 of 2 best") != NULL);
  g_assert_null (jug_test_find (window, "Other Way*"));
  assert_shown (window, "1 Fill A (3, 0)", 10);
  jug_test_click (window, "Next Move");
  gtk_widget_grab_focus (jug_test_find (window, "Next Best Solution"));
  jug_test_input ("key Return");
  jug_test_wait (is_spoken (window, "2 of 2 best"));
  assert_shown (window, "1 Fill B (0, 8)", 10);
  g_assert_cmpuint (jug_test_get_position (window), ==, 0);
  g_assert_null (jug_test_find (window, "Back to This Solution"));
  jug_test_click (window, "Next Best Solution");
  g_assert_nonnull (jug_test_find (window, "1 of 2 best"));
  assert_shown (window, "1 Fill A (3, 0)", 10);

  open_puzzle (window, "197 199 211 to 100");
  g_assert_null (jug_test_find (window, "* best"));
  jug_test_wait (jug_test_find (window, "1 of 410\u00a0172 best") != NULL);
  jug_test_click (window, "Previous Best Solution");
  g_assert_nonnull (jug_test_find (window, "48 of 410\u00a0172 best"));
  assert_shown (window, "1 Fill C (0, 0, 211)", 29);
  jug_test_close (window);
}

static void
test_the_other_way (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugSession *session = jug_window_get_session (window);
  g_autoptr (JugSolution) stray =
      jug_solution_new_from_moves (jug_session_get_puzzle (session), NULL, 0);

  jug_test_wait (jug_test_find (window, OTHER_WAY) != NULL);
  g_assert_null (jug_test_find (window, "Next Best Solution"));
  gtk_widget_grab_focus (jug_test_find (window, OTHER_WAY));
  jug_test_input ("key Return");
  jug_test_wait (is_spoken (window, "Pouring the other way takes 8 moves."));
  assert_shown (window, "1 Fill A (3, 0)", 8);
  g_assert_null (jug_test_find (window, "Back to This Solution"));
  jug_test_click (window, OTHER_WAY);
  assert_shown (window, "1 Fill B (0, 5)", 6);

  /* A picture may put moves of its own on the timeline. */
  jug_session_show (session, stray, 0);
  g_assert_null (jug_test_find (window, OTHER_WAY));
  jug_test_click (window, "Back to This Solution");
  assert_shown (window, "1 Fill B (0, 5)", 6);
  g_assert_false (
      gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (jug_test_find (window, OTHER_WAY))));
  jug_test_close (window);
}

static void
test_a_hidden_answer_offers_nothing (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  jug_test_wait (jug_test_find (window, OTHER_WAY) != NULL);
  jug_test_click (window, OTHER_WAY);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.conceal", NULL);
  g_assert_null (jug_test_find (window, "*moves*"));
  g_assert_cmpuint (jug_solution_get_length (get_scene (window)->path), ==, 0);
  open_puzzle (window, "3 8 to 4");
  linger (window);
  g_assert_null (jug_test_find (window, "Next Best Solution"));

  jug_test_click (window, "Reveal the Answer");
  jug_test_wait (jug_test_find (window, "1 of 2 best") != NULL);
  jug_play_set_active (jug_window_get_play (window), TRUE);
  jug_session_set_mode (jug_window_get_session (window), TRUE, FALSE);
  linger (window);
  g_assert_null (jug_test_find (window, "Next Best Solution"));
  jug_test_close (window);
}

static void
test_the_next_puzzle_cancels_the_count (void)
{
  JugWindow *window = jug_test_open ("3 8 to 4", 1024, 600);
  JugPuzzle dragged = jug_test_parse ("3 5 to 4");
  GtkWidget *panel = gtk_widget_get_parent (jug_test_find (window, "10 moves"));
  int height;

  jug_test_wait (jug_test_find (window, "1 of 2 best") != NULL);
  height = jug_measure_least (panel, GTK_ORIENTATION_VERTICAL, 248);
  jug_session_adjust (jug_window_get_session (window), &dragged);
  g_assert_null (jug_test_find (window, "Next Best Solution"));
  g_assert_cmpint (jug_measure_least (panel, GTK_ORIENTATION_VERTICAL, 248), ==, height);

  /* Its solutions are past counting, so the count runs to its limit and nothing is offered. */
  open_puzzle (window, "10007 20011 30011 to 15000");
  linger (window);
  g_assert_null (jug_test_find (window, "Next Best Solution"));
  g_assert_cmpint (jug_measure_least (panel, GTK_ORIENTATION_VERTICAL, 248), <, height);

  jug_session_set_mode (jug_window_get_session (window), FALSE, TRUE);
  jug_session_set_mode (jug_window_get_session (window), FALSE, FALSE);
  jug_test_wait (!jug_work_is_idle ());
  open_puzzle (window, "3 5 to 4");
  jug_test_wait (jug_test_find (window, OTHER_WAY) != NULL);
  jug_test_close (window);
}

static void
test_cancel_keeps_the_best_found (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugSession *session = jug_window_get_session (window);
  JugSolution *found;

  open_puzzle (window, ENDLESS_PUZZLE);
  jug_test_wait (jug_test_find (window, "*none is shorter than 24 moves.") != NULL);
  g_assert_nonnull (jug_test_find (window, "Still looking…"));
  g_assert_null (jug_session_get_outcome (session));
  jug_test_wait (is_spoken (window, "Still looking…"));
  jug_test_click (window, "Next Move");
  found = get_scene (window)->path;

  jug_test_click (window, "Cancel");
  linger (window);
  g_assert_true (jug_session_get_outcome (session)->solution == found);
  g_assert_false (jug_session_get_outcome (session)->optimal);
  g_assert_cmpuint (jug_test_get_position (window), ==, 1);
  g_assert_nonnull (jug_test_find (window, "*none is shorter than 24 moves."));
  g_assert_null (jug_test_find (window, "Still looking…"));
  g_assert_null (jug_test_find (window, "Cancel"));
  jug_test_close (window);
}

static void
step_into_the_unproved (JugSession *session)
{
  const JugOutcome *shown = jug_session_get_scene (session)->outcome;

  if (shown != NULL && !shown->optimal)
    jug_timeline_seek (jug_session_get_timeline (session), 3);
}

/* The main loop waits out the session's patience, so that a first solution is shown however soon
 * the search ends. */
static void
solve_slowly (JugWindow *window, const char *text)
{
  open_puzzle (window, text);
  g_usleep (G_USEC_PER_SEC / 5);
  jug_test_wait (jug_session_get_outcome (jug_window_get_session (window)) != NULL);
  g_assert_nonnull (jug_test_find (window, "No solution has fewer moves."));
}

static void
test_a_better_solution_waits_for_someone_stepping (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  solve_slowly (window, IMPROVED_PUZZLE);
  g_assert_nonnull (jug_test_find (window, "Move 0 of 30"));

  g_signal_connect (jug_window_get_session (window), "changed", G_CALLBACK (step_into_the_unproved),
                    NULL);
  solve_slowly (window, IMPROVED_PUZZLE);
  g_assert_nonnull (jug_test_find (window, "30 moves"));
  g_assert_nonnull (jug_test_find (window, "Move 3 of 58"));
  jug_test_click (window, "Show This Better Solution");
  g_assert_nonnull (jug_test_find (window, "Move 0 of 30"));

  solve_slowly (window, CONFIRMED_PUZZLE);
  g_assert_nonnull (jug_test_find (window, "Move 3 of 34"));
  g_assert_true (get_scene (window)->path == get_scene (window)->outcome->solution);
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/answers/stepping-between-the-best", test_stepping_between_the_best);
  g_test_add_func ("/answers/the-other-way", test_the_other_way);
  g_test_add_func ("/answers/a-hidden-answer-offers-nothing", test_a_hidden_answer_offers_nothing);
  g_test_add_func ("/answers/the-next-puzzle-cancels-the-count",
                   test_the_next_puzzle_cancels_the_count);
  g_test_add_func ("/answers/cancel-keeps-the-best-found", test_cancel_keeps_the_best_found);
  g_test_add_func ("/answers/a-better-solution-waits-for-someone-stepping",
                   test_a_better_solution_waits_for_someone_stepping);
  return g_test_run ();
}
