#include "app/jug-settings.h"
#include "app/pictures/jug-confetti.h"
#include "core/jug-notation.h"
#include "support/jug-test-window.h"

/* For each page a wrong reply and the right one, worked out apart from the solver; "-" is poured.
 */
static const char *const replies[] = {
  "- - 2,3/3,2 Yes/No",
  "- Yes/No 2/3 Yes/No No/Yes 2/4",
  "6/8 10/9 4/3 9/3 14/7",
  "5/4 3/2 - 3/5 3/2 2/4",
  "3/2 4/7 10/12 4/2 4/6 9/10 Yes/No",
  "4/2 8/9 2/3 12/15 1/2 3/6 4/0 4/7 Yes/No",
  "3/2 4/3 3/4 Yes/No",
  "- Yes/No 4/7 13/11",
};

static GtkWindow *
open_dialog (JugWindow *window, const char *button, const char *title)
{
  GtkWindow *dialog;

  jug_test_click (window, button);
  jug_test_wait ((dialog = jug_test_find_window (title)) != NULL);
  return dialog;
}

static GtkWindow *
open_library (JugWindow *window, const char *page)
{
  GtkWindow *library = open_dialog (window, "Library", "Library");

  jug_test_click (library, page);
  return library;
}

static void
reply (JugWindow *window, const char *text, JugTone expected)
{
  const JugOutcome *best = jug_session_get_outcome (jug_window_get_session (window));
  JugTone tone;

  if (g_str_equal (text, "-"))
    for (guint64 n = 1; n <= jug_solution_get_length (best->solution); n++)
      jug_play_move (jug_window_get_play (window), jug_solution_get_step (best->solution, n).move);
  else if (g_ascii_isdigit (*text))
    {
      jug_test_enter (window, "Your answer", text);
      jug_test_click (window, "Check");
    }
  else
    jug_test_click (window, text);
  jug_test_settle (window);
  g_assert_nonnull (jug_tutor_get_feedback (jug_window_get_tutor (window), &tone));
  g_assert_cmpint (tone, ==, expected);
  g_assert_cmpint (jug_tutor_is_answered (jug_window_get_tutor (window)), ==,
                   expected == JUG_TONE_SUCCESS);
}

static void
assert_shows_illustration (JugWindow *window)
{
  const JugIllustration *shown = jug_tutor_get_illustration (jug_window_get_tutor (window));
  const JugPicture *picture =
      jug_picture_widget_get_picture (jug_panes_get_lead (jug_window_get_panes (window)));

  g_assert_cmpstr (picture->view->flags & JUG_VIEW_DISPROVES ? "jugs" : picture->view->id, ==,
                   shown->picture.view);
  g_assert_null (picture->unavailable_reason);
  g_assert_true (jug_puzzle_equal (&picture->scene->puzzle, &shown->puzzle));
  g_assert_cmpint (picture->scene->outcome != NULL, ==, shown->revealed);
  g_assert_null (jug_test_find (window, "Graph"));
  g_assert_null (jug_test_find (window, "*{*"));
}

static void
walk_page (JugWindow *window, const char *text)
{
  g_auto (GStrv) tries = g_strsplit (text, "/", -1);

  jug_test_settle (window);
  assert_shows_illustration (window);
  g_assert_true (jug_session_get_scene (jug_window_get_session (window))->concealed);
  for (char **one = tries; *one != NULL; one++)
    {
      reply (window, *one, one[1] != NULL ? JUG_TONE_REFUSAL : JUG_TONE_SUCCESS);
      assert_shows_illustration (window);
    }
}

static void
test_every_lesson_to_its_end (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  jug_test_click (open_dialog (window, "Learn", "Learn"), "Two jugs, one dot");
  g_assert_null (jug_lesson_get (G_N_ELEMENTS (replies)));
  for (guint i = 0; i < G_N_ELEMENTS (replies); i++)
    {
      g_auto (GStrv) pages = g_strsplit (replies[i], " ", -1);

      for (char **page = pages; *page != NULL; page++)
        {
          walk_page (window, *page);
          jug_test_click (window, page[1] != NULL                  ? "Next Page"
                                  : jug_lesson_get (i + 1) != NULL ? "Next Lesson"
                                                                   : "Finish");
        }
      g_assert_cmpuint (jug_settings_get_progress (jug_lesson_get (i)), ==, g_strv_length (pages));
    }
  g_assert_nonnull (jug_test_find (window, "Solve"));
  jug_test_close (window);
}

/* The released version stored these, out of 4, 5, 4 and 5 pages. */
static void
test_released_progress_carries_over (void)
{
  GSettings *settings = jug_settings_get ();
  static const guint expected[] = { 4, 2, 0, 4, 0 };

  g_settings_set_value (settings, "lesson-progress",
                        g_variant_new_parsed ("{'states': @u 4, 'amounts': 2, 'bezout': 4}"));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpuint (jug_settings_get_progress (jug_lesson_get (i)), ==, expected[i]);
  jug_settings_set_progress (jug_lesson_get (1), 1);
  g_assert_cmpuint (jug_settings_get_progress (jug_lesson_get (1)), ==, 2);
  g_settings_reset (settings, "lesson-progress");
}

static void
test_pointing_and_leaving (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1280, 760);
  JugPictureWidget *graph = jug_panes_get_picture (jug_window_get_panes (window));
  const JugSpot *spot;
  JugPoint at = { 0 };

  jug_tutor_start_lesson (jug_window_get_tutor (window), jug_lesson_get (0), 2);
  jug_test_settle (window);
  for (guint i = 0; (spot = jug_spots_get (jug_picture_widget_get_spots (graph), i)) != NULL; i++)
    if (jug_state_equal (&spot->state, &(JugState){ { 3, 2 } }))
      at = jug_test_locate (graph, spot);
  jug_test_input ("mousemove %.0f %.0f click 1", at.x, at.y);
  jug_test_wait (jug_test_find (window, "Right! The answer is (3, 2).") != NULL);
  jug_test_wait (jug_test_get_position (window) == 1);
  jug_test_click (window, "Leave the Lesson");
  jug_test_settle (window);
  g_assert_nonnull (jug_test_find (window, "1 move"));
  g_assert_nonnull (jug_test_find (window, "Graph"));
  jug_test_close (window);
}

static void
test_no_shortcut_to_a_first_reply (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1280, 760);
  JugTutor *tutor = jug_window_get_tutor (window);

  jug_tutor_start_lesson (tutor, jug_lesson_find ("search"), 2);
  for (guint i = 0; i < 2; i++)
    gtk_widget_activate_action (GTK_WIDGET (window), "play.hint", NULL);
  jug_test_settle (window);
  g_assert_null (jug_play_get_message (jug_window_get_play (window), NULL));
  jug_test_click (window, "Show Me");
  jug_test_click (window, "Start Again");
  reply (window, "4", JUG_TONE_SUCCESS);
  g_assert_null (jug_tutor_get_first_reply (tutor, &jug_tutor_get_page (tutor)->fact));
  jug_test_close (window);
}

static gboolean
shows_confetti (JugWindow *window)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (jug_window_get_panes (window)));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) drawn = NULL;

  while (!JUG_IS_CONFETTI (child))
    child = gtk_widget_get_next_sibling (child);
  GTK_WIDGET_GET_CLASS (child)->snapshot (child, snapshot);
  drawn = gtk_snapshot_free_to_node (snapshot);
  return drawn != NULL;
}

static void
test_confetti_stays_on_its_page (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

  jug_tutor_start_lesson (jug_window_get_tutor (window), jug_lesson_get (0), 0);
  jug_test_settle (window);
  reply (window, "-", JUG_TONE_SUCCESS);
  jug_test_wait (shows_confetti (window));
  jug_test_click (window, "Next Page");
  g_assert_false (shows_confetti (window));
  jug_test_close (window);
}

static void
choose (GtkWindow *dialog, const char *field, const char *name)
{
  GtkDropDown *list = GTK_DROP_DOWN (jug_test_find (dialog, field));
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (list));
  guint place = 0;

  while (!g_str_equal (gtk_string_list_get_string (names, place), name))
    place++;
  gtk_drop_down_set_selected (list, place);
}

static void
test_a_teacher_writes_a_lesson (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1280, 760);
  JugDocument *document = jug_window_get_document (window);
  GtkWindow *dialog;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  jug_test_click (open_dialog (window, "Learn", "Learn"), "Write Your Own Lesson");
  jug_test_wait ((dialog = jug_test_find_window ("Page 1 of 1")) != NULL);
  jug_test_enter (dialog, "Title", "<b>One");
  jug_test_click (dialog, "Add a Page");
  jug_test_enter (dialog, "Jugs", "8 x 12 (");
  jug_test_click (dialog, "Preview");
  g_assert_nonnull (jug_test_find_window ("Page 2 of 2"));
  jug_test_enter (dialog, "Jugs", "8 and 12");
  jug_test_enter (dialog, "Target", "6");
  jug_test_enter (dialog, "Unit", " fl oz");
  choose (dialog, "Ask for", "The biggest scoop (the gcd)");
  g_assert_nonnull (jug_test_find (dialog, "The answer is 4?fl?oz.*"));
  choose (dialog, "Picture with the answer", "Euclid: Squares");
  jug_test_enter (dialog, "Question", "Which scoop?");
  jug_test_enter (dialog, "Private note", "Ask Sam");
  jug_test_click (dialog, "Preview");
  jug_test_wait (jug_test_find (window, "Which scoop?") != NULL);
  walk_page (window, "3/4");
  g_assert_null (jug_test_find (window, "*Sam*"));

  bytes = jug_set_to_bytes (jug_document_get_set (document));
  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_cmpstr (text, ==,
                   "<b>One: 3 5 to 4\n#: question Which scoop?\n#: teacher Ask Sam\n#: answer gcd\n"
                   "#: then euclid-squares\n8 12 to 6 unit \"fl oz\"\n");
  jug_document_close (document);
  jug_test_close (window);
}

static void
test_copies_keep_their_notes (void)
{
  JugWindow *window = jug_test_open ("3 5 to 4", 1280, 760);
  JugDocument *document = jug_window_get_document (window);
  g_autofree char *note = NULL;

  jug_test_click (open_dialog (window, "Learn", "Learn"), "Copy “The biggest scoop” into My Set");
  jug_test_click (open_library (window, "Puzzles"), "Copy “Three and five” into My Set");
  g_assert_cmpuint (jug_document_get_size (document), ==, 6);
  note = jug_set_dup_property (jug_document_get_set (document), 5, JUG_KEY_NOTE);
  g_assert_nonnull (strstr (note, "Die Hard"));
  jug_test_click (window, "Run as a Lesson");
  walk_page (window, "6/8");
  jug_document_close (document);
  jug_test_close (window);
}

static void
test_library_and_random_puzzles (void)
{
  JugWindow *window = jug_test_open ("7 9 to 8", 1024, 600);
  JugSession *session = jug_window_get_session (window);
  JugPuzzle drawn[2];

  jug_test_click (open_library (window, "Puzzles"), "Try “Three and five”");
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
  g_test_add_func ("/lessons/released-progress-carries-over", test_released_progress_carries_over);
  g_test_add_func ("/lessons/every-lesson-to-its-end", test_every_lesson_to_its_end);
  g_test_add_func ("/lessons/pointing-and-leaving", test_pointing_and_leaving);
  g_test_add_func ("/lessons/no-shortcut-to-a-first-reply", test_no_shortcut_to_a_first_reply);
  g_test_add_func ("/lessons/confetti-stays-on-its-page", test_confetti_stays_on_its_page);
  g_test_add_func ("/lessons/a-teacher-writes-a-lesson", test_a_teacher_writes_a_lesson);
  g_test_add_func ("/lessons/copies-keep-their-notes", test_copies_keep_their_notes);
  g_test_add_func ("/lessons/library-and-random-puzzles", test_library_and_random_puzzles);
  return g_test_run ();
}
