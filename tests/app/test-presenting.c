/* A whole set with two keys. */
#include "model/jug-work.h"
#include "support/jug-test-window.h"

static JugWindow *
project (const char *text)
{
  JugWindow *window = jug_test_open ("7 9 to 8", 1024, 768);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (JugSet) set = jug_set_parse (bytes, NULL);

  jug_document_add_copies (jug_window_get_document (window), set, 0, jug_set_get_size (set));
  jug_document_step (jug_window_get_document (window), 0);
  jug_test_input ("key F11");
  jug_test_wait (jug_test_find (window, "Leave") != NULL);
  return window;
}

static void
finish (JugWindow *window)
{
  jug_test_input ("key Escape");
  jug_test_wait (jug_test_find (window, "Solve") != NULL);
  jug_document_close (jug_window_get_document (window));
  jug_test_close (window);
}

/* Waits until just @moves moves are on the timeline, and @text is on screen. */
static void
expect (JugWindow *window, const char *key, guint64 moves, gboolean hidden, const char *text)
{
  JugSession *session = jug_window_get_session (window);

  jug_test_input ("key %s", key);
  jug_test_wait (jug_timeline_get_length (jug_session_get_timeline (session)) == moves
                 && jug_session_get_scene (session)->concealed == hidden
                 && jug_test_find (window, text) != NULL);
  g_assert_null (jug_test_find (window, "*Secret*"));
}

static void
test_two_keys_run_a_set (void)
{
  JugWindow *window = project ("#: note In pairs\n#: teacher Secret\nOne: 3 5 to 2\n"
                               "Two: 6 10 to 9\n"
                               "#: answer rest B\n#: explain Take 7 away.\nThree: 7 11 to 1\n");

  expect (window, "Page_Up", 0, TRUE, "One: Measure 2*");
  expect (window, "Page_Down", 1, TRUE, "In pairs");
  expect (window, "Page_Down", 2, TRUE, "In pairs");
  expect (window, "Page_Down", 2, FALSE, "2 moves*");
  expect (window, "Page_Up", 2, TRUE, "In pairs");
  expect (window, "Page_Up", 1, TRUE, "In pairs");
  expect (window, "Page_Down Page_Down Page_Down", 0, TRUE, "Two: Measure 9*");
  expect (window, "Page_Up", 2, FALSE, "2 moves*");
  expect (window, "Page_Up Page_Up", 1, TRUE, "In pairs");
  expect (window, "n Page_Down", 0, FALSE, "Impossible*");
  expect (window, "Page_Up", 0, TRUE, "Two: Measure 9*");
  expect (window, "Page_Down Page_Down", 0, TRUE, "Three: Pour 1 full jug*");
  expect (window, "Page_Down", 4, TRUE, "Three: Pour 1 full jug*");
  g_assert_null (jug_test_find (window, "*Take 7 away*"));
  expect (window, "Page_Down Page_Down Page_Down Page_Down", 4, TRUE,
          "The answer is 4. Take 7 away.");
  expect (window, "Page_Down", 4, TRUE, "Three: *");
  expect (window, "n F2", 4, TRUE, "Three: *");
  g_assert_null (jug_test_find_window ("Page 3 of 3"));
  expect (window, "p", 0, TRUE, "Two: Measure 9*");
  finish (window);
}

/* After a pupil's move of their own, the clicker goes on from there. */
static void
test_a_whiteboard_needs_no_keys (void)
{
  JugWindow *window = project ("3 5 to 1\n");
  JugPanes *panes = jug_window_get_panes (window);
  JugPlay *play = jug_window_get_play (window);

  jug_play_move (play, (JugMove){ JUG_OUTSIDE, 0 });
  jug_play_move (play, (JugMove){ JUG_OUTSIDE, 1 });
  jug_test_click (window, "Forward");
  jug_test_wait (jug_test_get_position (window) == 3);
  g_assert_cmpint (jug_move_get_kind (jug_solution_get_step (jug_play_get_attempt (play), 3).move),
                   ==, JUG_MOVE_EMPTY);

  gtk_widget_activate_action (GTK_WIDGET (window), "panes.enlarge", "s", "jugs");
  g_assert_false (gtk_widget_is_visible (GTK_WIDGET (jug_panes_get_picture (panes))));
  gtk_widget_activate_action (GTK_WIDGET (window), "presenter.view", "s", "bezout");
  gtk_widget_activate_action (GTK_WIDGET (window), "panes.enlarge", "s", "picture");
  jug_test_click (window, "Forward");
  jug_test_settle (window);
  g_assert_false (gtk_widget_is_visible (GTK_WIDGET (jug_panes_get_jugs (panes))));
  g_assert_cmpstr (jug_picture_widget_get_picture (jug_panes_get_lead (panes))->view->id, ==,
                   "bezout");
  gtk_widget_activate_action (GTK_WIDGET (window), "panes.enlarge", "s", "");
  jug_test_click (window, "Leave");
  finish (window);
}

static void
test_two_keys_run_the_course (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 768);
  JugTutor *tutor = jug_window_get_tutor (window);
  guint explained = 0;
  guint pages = 0;

  for (guint i = 0; jug_lesson_get (i) != NULL; i++)
    {
      g_autoptr (JugSet) set = jug_lesson_load (jug_lesson_get (i));

      pages += jug_set_get_size (set);
    }
  jug_tutor_start_lesson (tutor, jug_lesson_get (0), 0);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.projector", NULL);
  for (guint presses = 0; jug_tutor_get_page (tutor) != NULL; presses++)
    {
      const char *comment = jug_tutor_get_comment (tutor);
      g_autofree char *pattern = g_strconcat ("*", comment, NULL);

      g_assert_cmpuint (presses, <, 30 * (guint64) pages);
      explained += comment != NULL && jug_test_find (window, pattern) != NULL;
      jug_test_click (window, "Forward");
      jug_test_wait (jug_work_is_idle ());
    }
  g_assert_cmpuint (explained, ==, pages);
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/presenting/two-keys-run-a-set", test_two_keys_run_a_set);
  g_test_add_func ("/presenting/a-whiteboard-needs-no-keys", test_a_whiteboard_needs_no_keys);
  g_test_add_func ("/presenting/two-keys-run-the-course", test_two_keys_run_the_course);
  return g_test_run ();
}
