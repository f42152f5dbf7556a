#include "app/jug-settings.h"
#include "core/jug-notation.h"
#include "support/jug-test-window.h"

/* What a student who is right would say, page by page; "-" is a puzzle to solve. Worked out apart
 * from the solver. */
static const char *const answers[] = {
  "2 - 4 No", "No No 4 No No", "2 3 Yes 6", "- 2 8 - 2", "3 4 5 Yes", "3 No - No",
};

static GtkWindow *
open_library (JugWindow *window, const char *page)
{
  GtkWindow *library;

  jug_test_click (window, "Library");
  jug_test_wait ((library = jug_test_find_window ("Library")) != NULL);
  jug_test_click (library, page);
  return library;
}

static void
answer (JugWindow *window, const char *text)
{
  JugSolution *solution = jug_session_get_outcome (jug_window_get_session (window))->solution;

  if (g_str_equal (text, "-"))
    for (guint64 n = 1; n <= jug_solution_get_length (solution); n++)
      g_assert_true (
          jug_play_move (jug_window_get_play (window), jug_solution_get_step (solution, n).move));
  else if (g_ascii_isdigit (*text))
    {
      jug_test_enter (window, "Your answer", text);
      jug_test_click (window, "Check");
    }
  else
    jug_test_click (window, text);
}

static void
walk_page (JugWindow *window, const char *text)
{
  JugTutor *tutor = jug_window_get_tutor (window);
  JugPictureWidget *pane = jug_panes_get_picture (jug_window_get_panes (window));
  JugTone tone;

  jug_test_settle (window);
  g_assert_true (jug_picture_widget_get_picture (pane)->scene->concealed);
  g_assert_true (jug_puzzle_equal (&jug_picture_widget_get_picture (pane)->scene->puzzle,
                                   &jug_tutor_get_page (tutor)->puzzle));
  g_assert_null (jug_tutor_get_feedback (tutor, &tone));
  answer (window, text);
  jug_test_settle (window);
  g_assert_nonnull (jug_tutor_get_feedback (tutor, &tone));
  g_assert_cmpint (tone, ==, JUG_TONE_SUCCESS);
  g_assert_cmpstr (jug_picture_widget_get_picture (pane)->view->id, ==,
                   jug_tutor_get_page (tutor)->view);
  g_assert_null (jug_picture_widget_get_picture (pane)->unavailable_reason);
  g_assert_null (jug_test_find (window, "*{*"));
}

static void
test_every_lesson_to_its_end (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  jug_test_click (open_library (window, "Lessons"), "Moves and states");
  g_assert_null (jug_lesson_get (G_N_ELEMENTS (answers)));
  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_auto (GStrv) pages = g_strsplit (answers[i], " ", -1);

      g_assert_cmpuint (g_strv_length (pages), ==, jug_lesson_get (i)->pages->len);
      for (char **page = pages; *page != NULL; page++)
        {
          walk_page (window, *page);
          jug_test_click (window, page[1] != NULL                  ? "Next Page"
                                  : jug_lesson_get (i + 1) != NULL ? "Next Lesson"
                                                                   : "Finish");
        }
      g_assert_cmpuint (jug_settings_get_progress (jug_lesson_get (i)->id), ==,
                        g_strv_length (pages));
    }
  g_assert_nonnull (jug_test_find (window, "Solve"));
  jug_test_close (window);
}

static void
test_wrong_answers_and_leaving (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  jug_tutor_turn_to (jug_window_get_tutor (window), jug_lesson_get (0), 0);
  jug_test_enter (window, "Your answer", "two");
  jug_test_click (window, "Check");
  g_assert_nonnull (jug_test_find (window, "Type a number*"));
  jug_test_enter (window, "Your answer", "3");
  jug_test_click (window, "Check");
  g_assert_nonnull (jug_test_find (window, "Not quite. The answer is 2.*"));
  jug_test_click (window, "Next Page");
  jug_test_click (window, "Leave the Lesson");
  jug_test_settle (window);
  g_assert_nonnull (jug_test_find (window, "4 moves"));
  jug_test_close (window);
}

/* The first picture with steps of its own is told to play as it appears. */
static void
test_explanation_plays_by_itself (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugPictureWidget *pane = jug_panes_get_picture (jug_window_get_panes (window));

  jug_tutor_turn_to (jug_window_get_tutor (window), jug_lesson_get (2), 0);
  walk_page (window, "2");
  jug_test_click (window, "Next Page");
  jug_test_settle (window);
  answer (window, "9");
  jug_test_settle (window);
  g_assert_cmpstr (jug_picture_widget_get_picture (pane)->view->id, ==, "euclid-squares");
  jug_test_wait (jug_timeline_get_position (jug_picture_widget_get_timeline (pane)) > 0);
  jug_test_close (window);
}

/* Its picture is already up, and is ready again before the panel hears of the answer. */
static void
test_explanation_plays_in_the_same_view (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);
  JugTimeline *moves = jug_session_get_timeline (jug_window_get_session (window));

  jug_tutor_turn_to (jug_window_get_tutor (window), jug_lesson_get (0), 0);
  walk_page (window, "2");
  g_assert_true (jug_timeline_get_playing (moves) || jug_timeline_get_position (moves) > 0);
  jug_test_close (window);
}

static void
test_library_and_random_puzzles (void)
{
  JugWindow *window = jug_test_open ("7 9 to 8", 1024, 600);
  JugSession *session = jug_window_get_session (window);
  JugPuzzle drawn[2];

  jug_test_click (open_library (window, "Puzzles"), "Play “Three and five”");
  jug_test_settle (window);
  g_assert_cmpstr (jug_session_get_title (session), ==, "Three and five");
  g_assert_true (jug_session_get_scene (session)->concealed);
  for (guint i = 0; i < G_N_ELEMENTS (drawn); i++)
    {
      GtkWindow *library = open_library (window, "Random");

      jug_test_enter (jug_test_find (library, "Seed"), "Seed", "2027");
      jug_test_click (library, "Watch");
      drawn[i] = *jug_session_get_puzzle (session);
      g_assert_nonnull (strstr (jug_session_get_note (session), "2027"));
      g_assert_false (jug_session_get_scene (session)->playing);
    }
  g_assert_true (jug_puzzle_equal (&drawn[0], &drawn[1]));
  jug_test_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/lessons/every-lesson-to-its-end", test_every_lesson_to_its_end);
  g_test_add_func ("/lessons/wrong-answers-and-leaving", test_wrong_answers_and_leaving);
  g_test_add_func ("/lessons/explanation-plays-by-itself", test_explanation_plays_by_itself);
  g_test_add_func ("/lessons/explanation-plays-in-the-same-view",
                   test_explanation_plays_in_the_same_view);
  g_test_add_func ("/lessons/library-and-random-puzzles", test_library_and_random_puzzles);
  return g_test_run ();
}
