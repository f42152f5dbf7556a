/* Thousands of seeded random actions on the real window, many of them while work is under way.
 * DECANT_STRESS_SEED picks another run. */
#include "core/jug-notation.h"
#include "support/jug-test-window.h"
#include "support/jug-test.h"

#include <malloc.h>

#define WINDOWS 8
#define ACTIONS_PER_WINDOW 400

/* What caches may add after the first windows: fonts, glyphs and threads' own copies of them. */
#define GROWTH_ALLOWED (10 << 20)

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes (void);
#endif

static gsize
get_bytes_in_use (void)
{
#ifdef __SANITIZE_ADDRESS__
  return __sanitizer_get_current_allocated_bytes ();
#else
  return mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
#endif
}

#define CHOOSE(rand, array) ((array)[g_rand_int (rand) % G_N_ELEMENTS (array)])

static void
open_puzzle (JugWindow *window, GRand *rand)
{
  static const char *const large[] = {
    "997 1009 to 500",
    "41 53 67 to 30",
    "101 211 307 401 to 50",
    "10007 20011 30011 from 1 0 0 to 15000 no-drain",
    "679891637638612258 420196140727489673 to 610826976713574107",
    "2/3 5/4 to 1/12",
  };
  JugSession *session = jug_window_get_session (window);
  JugPuzzle puzzle = g_rand_int (rand) % 6 == 0
                         ? jug_test_parse (CHOOSE (rand, large))
                         : jug_test_random_puzzle (rand, 2 + g_rand_int (rand) % 3, 12);

  jug_session_set_method (session,
                          g_rand_boolean (rand) ? jug_method_get (g_rand_int (rand) % 8) : NULL);
  jug_session_open (session, &puzzle);
}

static void
edit (JugWindow *window, GRand *rand)
{
  static const char *const fields[] = { "Jug A capacity", "Jug B capacity", "Jug C capacity",
                                        "Target" };
  static const char *const texts[] = {
    "0", "3", "8", "2,5", "7/2", "", "abc", "1,000", "<&>", "12"
  };
  static const char *const buttons[] = { "Solve",           "Solve",     "Add Jug",
                                         "Remove Last Jug", "Cancel",    "Yes",
                                         "Show Me",         "Next Page", "Leave the Lesson" };
  const char *field = CHOOSE (rand, fields);
  const char *button = CHOOSE (rand, buttons);

  if (GTK_IS_ENTRY (jug_test_find (window, field)))
    jug_test_enter (window, field, CHOOSE (rand, texts));
  if (jug_test_find (window, button) != NULL
      && gtk_widget_is_sensitive (jug_test_find (window, button)))
    jug_test_click (window, button);
}

static void
run_action (JugWindow *window, GRand *rand)
{
  static const char *const actions[] = {
    "player.next",         "player.next",   "player.previous", "player.toggle",  "player.first",
    "player.last",         "player.faster", "panes.zoom-in",   "panes.zoom-in",  "panes.fit",
    "play.toggle",         "play.hint",     "play.hint",       "play.undo",      "play.redo",
    "play.restart",        "play.explain",  "play.copy",       "win.conceal",    "win.projector",
    "win.leave-projector", "win.copy",      "win.paste",       "win.add-to-set", "set.up",
    "set.remove",          "set.restore",   "set.next",        "set.previous",   "set.run",
    "play.next-puzzle",
  };

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), CHOOSE (rand, actions), NULL));
}

static void
switch_tab (JugWindow *window, GRand *rand)
{
  const JugView *view = jug_view_get (g_rand_int (rand) % 24);
  JugChoices choices = { 0 };

  if (view == NULL || jug_view_get_tab (view) == NULL)
    return;
  for (guint i = 0; i < JUG_MAX_OPTIONS && view->options[i].label != NULL; i++)
    {
      const JugOption *option = &view->options[i];
      guint count = 2;

      while (option->get_choice != NULL && option->get_choice (count) != NULL)
        count++;
      choices.value[i] = g_rand_int (rand) % count;
    }
  jug_tabs_set_view (jug_panes_get_tabs (jug_window_get_panes (window)), view, &choices);
}

static void
pick (JugWindow *window, GRand *rand)
{
  JugPictureWidget *pane = g_rand_boolean (rand)
                               ? jug_panes_get_jugs (jug_window_get_panes (window))
                               : jug_panes_get_picture (jug_window_get_panes (window));
  const GArray *spots = jug_picture_widget_get_spots (pane);
  guint32 choice = g_rand_int (rand);
  guint count = 0;

  while (spots != NULL && jug_spots_get (spots, count) != NULL)
    count++;
  if (count > 0 && choice % 3 == 0)
    jug_picture_widget_set_highlight (pane, jug_spots_get (spots, choice / 3 % count));
  else if (count > 0)
    jug_picture_widget_pick (pane, jug_spots_get (spots, choice / 3 % count));
}

static void
move_or_seek (JugWindow *window, GRand *rand)
{
  JugSession *session = jug_window_get_session (window);
  JugTimeline *timeline = jug_session_get_timeline (session);
  guint n_jugs = jug_session_get_puzzle (session)->n_jugs;
  guint from = g_rand_int (rand) % (n_jugs + 1);
  guint to = g_rand_int (rand) % (n_jugs + 1);
  double share = g_rand_double (rand);

  if (jug_play_get_active (jug_window_get_play (window)))
    jug_play_move (jug_window_get_play (window),
                   (JugMove){ from < n_jugs ? from : JUG_OUTSIDE, to < n_jugs ? to : JUG_OUTSIDE });
  else
    jug_timeline_seek (timeline, (guint64) (share * (double) jug_timeline_get_length (timeline)));
}

static void
disturb (JugWindow *window, GRand *rand)
{
  JugTutor *tutor = jug_window_get_tutor (window);
  guint32 choice = g_rand_int (rand);

  if (choice % 6 == 0)
    jug_tutor_start_lesson (tutor, jug_lesson_get (choice / 6 % 8), choice / 42 % 4);
  else if (choice % 6 == 1)
    jug_tutor_reply (tutor, &(JugReply){ choice / 6 % 5 });
  else if (choice % 6 < 4)
    gtk_widget_activate_action (GTK_WIDGET (window),
                                choice / 6 % 4 > 0 ? "presenter.forward" : "presenter.back", NULL);
  else
    gtk_window_set_default_size (GTK_WINDOW (window), 900 + (int) (choice % 500),
                                 560 + (int) (choice % 300));
}

static void
assert_nothing_is_stale (JugWindow *window)
{
  JugSession *session = jug_window_get_session (window);
  const JugScene *scene = jug_session_get_scene (session);
  const JugOutcome *outcome = jug_session_get_outcome (session);
  JugPictureWidget *panes[] = { jug_panes_get_jugs (jug_window_get_panes (window)),
                                jug_panes_get_picture (jug_window_get_panes (window)) };

  if (jug_session_get_status (session) != JUG_STATUS_STARTING)
    g_assert_true (jug_puzzle_equal (&scene->puzzle, jug_session_get_puzzle (session)));
  g_assert_true (outcome == NULL || jug_puzzle_equal (&outcome->puzzle, &scene->puzzle));
  g_assert_true (jug_puzzle_equal (jug_solution_get_puzzle (scene->path), &scene->puzzle));
  g_assert_cmpuint (jug_timeline_get_length (jug_session_get_timeline (session)), ==,
                    jug_solution_get_length (scene->path));
  g_assert_cmpint (scene->playing, ==, jug_play_get_active (jug_window_get_play (window)));
  for (guint i = 0; i < G_N_ELEMENTS (panes); i++)
    {
      const JugPicture *picture = jug_picture_widget_get_picture (panes[i]);

      if (picture == NULL || !gtk_widget_is_visible (GTK_WIDGET (panes[i])))
        continue;
      /* A lesson's picture has a copy of the scene. */
      g_assert_true (picture->scene == scene
                     || jug_tutor_get_page (jug_window_get_tutor (window)) != NULL);
      g_assert_true (picture->scene->path == scene->path
                     && picture->scene->outcome == scene->outcome);
    }
}

static void
test_random_actions (void)
{
  static void (*const kinds[]) (JugWindow *, GRand *) = {
    open_puzzle, edit, run_action, run_action,   run_action,   run_action,   switch_tab,
    switch_tab,  pick, pick,       move_or_seek, move_or_seek, move_or_seek, disturb,
  };
  const char *seed = g_getenv ("DECANT_STRESS_SEED");
  g_autoptr (GRand) rand =
      g_rand_new_with_seed (seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 1);
  gsize warm = 0;

  /* GTK 4.8 leaks a task whenever a read of the clipboard finds no text. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "3 5 to 2");
  for (guint w = 0; w < WINDOWS; w++)
    {
      JugWindow *window = jug_test_open ("3 5 to 4", 1024, 600);

      for (guint i = 0; i < ACTIONS_PER_WINDOW; i++)
        {
          gint64 pause = g_rand_int (rand) % 3 == 0 ? g_rand_int (rand) % 30000 : 0;
          gint64 until = g_get_monotonic_time () + pause;

          CHOOSE (rand, kinds) (window, rand);
          jug_test_wait (g_get_monotonic_time () >= until);
          assert_nothing_is_stale (window);
        }
      jug_test_close (window);
      g_test_message ("Window %u leaves %zu kB in use", w + 1, get_bytes_in_use () >> 10);
      if (w == WINDOWS / 2 - 1)
        warm = get_bytes_in_use ();
    }
  g_assert_cmpuint (get_bytes_in_use (), <, warm + GROWTH_ALLOWED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  jug_test_start ();
  g_test_add_func ("/stress/random-actions", test_random_actions);
  return g_test_run ();
}
