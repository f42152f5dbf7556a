#include "model/jug-play.h"
#include "model/jug-work.h"
#include "support/jug-test.h"

static void
settle (void)
{
  while (!jug_work_is_idle ())
    g_main_context_iteration (NULL, TRUE);
}

static JugPlay *
start (const JugPuzzle *puzzle)
{
  g_autoptr (JugSession) session = jug_session_new (puzzle);
  JugPlay *play = jug_play_new (session);

  jug_play_set_active (play, TRUE);
  settle ();
  return play;
}

static guint64
count_moves (JugPlay *play)
{
  return jug_solution_get_length (jug_play_get_attempt (play));
}

static void
test_undo_redo_and_restart (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  JugPuzzle other = jug_test_parse ("3 5 to 1");
  g_autoptr (JugPlay) play = start (&puzzle);

  jug_play_move (play, (JugMove){ JUG_OUTSIDE, 1 });
  jug_play_move (play, (JugMove){ 1, 0 });
  jug_play_restart (play);
  g_assert_cmpuint (count_moves (play), ==, 0);
  jug_play_travel (play, -1);
  g_assert_cmpuint (count_moves (play), ==, 2);
  jug_play_travel (play, -1);
  jug_play_travel (play, 1);
  g_assert_cmpuint (count_moves (play), ==, 2);

  /* A move from earlier on the timeline branches there, and can be undone whole. */
  jug_timeline_seek (jug_session_get_timeline (jug_play_get_session (play)), 0);
  jug_play_move (play, (JugMove){ JUG_OUTSIDE, 0 });
  g_assert_cmpuint (count_moves (play), ==, 1);
  g_assert_false (jug_play_can_travel (play, 1));
  jug_play_travel (play, -1);
  g_assert_cmpuint (count_moves (play), ==, 2);

  jug_play_set_active (play, FALSE);
  jug_session_open (jug_play_get_session (play), &other);
  g_assert_cmpuint (count_moves (play), ==, 0);
  jug_session_open (jug_play_get_session (play), &puzzle);
  jug_play_set_active (play, TRUE);
  settle ();
  g_assert_cmpuint (count_moves (play), ==, 2);
}

static void
test_hint_goes_when_the_state_does (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autoptr (JugPlay) play = start (&puzzle);

  jug_play_move (play, (JugMove){ JUG_OUTSIDE, 1 });
  jug_play_hint (play);
  jug_play_hint (play);
  settle ();
  g_assert_nonnull (strstr (jug_play_get_message (play, NULL), "5 moves"));
  jug_timeline_seek (jug_session_get_timeline (jug_play_get_session (play)), 0);
  g_assert_null (jug_play_get_message (play, NULL));
}

static void
test_last_hint_plays_a_cheapest_finish (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  guint won = 0;

  for (guint i = 0; i < 200; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 9);
      g_autoptr (JugPlay) play = start (&puzzle);
      JugSession *session = jug_play_get_session (play);
      const JugSolution *best = jug_session_get_outcome (session)->solution;

      if (jug_puzzle_is_goal (&puzzle, &puzzle.start))
        continue;
      for (guint grade = 0; grade < 4; grade++)
        {
          g_assert_cmpuint (jug_timeline_get_length (jug_session_get_timeline (session)), ==, 0);
          jug_play_hint (play);
          settle ();
        }
      if (best == NULL)
        continue;
      jug_test_replay (jug_session_get_scene (session)->path);
      g_assert_cmpint (mpz_cmp (jug_solution_get_cost (jug_session_get_scene (session)->path),
                                jug_solution_get_cost (best)),
                       ==, 0);
      won++;
    }
  g_assert_cmpuint (won, >, 50);
}

static void
test_first_hint_is_the_same_if_impossible (void)
{
  JugPuzzle puzzles[] = { jug_test_parse ("6 10 to 8"), jug_test_parse ("6 10 to 9") };
  g_autoptr (JugPlay) possible = start (&puzzles[0]);
  g_autoptr (JugPlay) impossible = start (&puzzles[1]);

  jug_play_hint (possible);
  jug_play_hint (impossible);
  settle ();
  g_assert_nonnull (jug_play_get_message (possible, NULL));
  g_assert_cmpstr (jug_play_get_message (possible, NULL), ==,
                   jug_play_get_message (impossible, NULL));
}

static void
test_a_hint_can_be_cancelled (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autoptr (JugPlay) play = start (&puzzle);

  jug_play_hint (play);
  jug_play_hint (play);
  jug_play_cancel_hint (play);
  settle ();
  g_assert_null (jug_play_get_message (play, NULL));
}

static void
test_a_win_with_help_is_told_apart (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 2");

  for (guint hints = 2; hints <= 3; hints++)
    {
      g_autoptr (JugPlay) play = start (&puzzle);

      for (guint i = 0; i < hints; i++)
        jug_play_hint (play);
      settle ();
      jug_play_move (play, (JugMove){ JUG_OUTSIDE, 1 });
      jug_play_move (play, (JugMove){ 1, 0 });
      settle ();
      g_assert_cmpint (jug_play_get_result (play), ==,
                       hints < 3 ? JUG_RESULT_BEST : JUG_RESULT_HELPED);
    }
}

static void
test_watched_moves_are_not_handed_in (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 2");
  g_autoptr (JugPlay) play = start (&puzzle);
  g_autofree char *work = NULL;

  jug_play_move (play, (JugMove){ JUG_OUTSIDE, 0 });
  jug_play_set_active (play, FALSE);
  jug_timeline_seek (jug_session_get_timeline (jug_play_get_session (play)), 1);
  jug_play_take_over (play);
  jug_play_move (play, (JugMove){ 1, 0 });
  settle ();
  work = jug_play_dup_work (play, &puzzle);
  g_assert_cmpint (jug_play_get_result (play), ==, JUG_RESULT_HELPED);
  g_assert_true (g_pattern_match_simple ("(0, 0)*(3, 0)*", work));
  g_assert_null (strstr (work, "(3, 2)"));
}

static void
log_property (GString *log, GParamSpec *spec)
{
  g_string_append_printf (log, "%s ", spec->name);
}

static void
log_change (GString *log)
{
  g_string_append (log, "changed ");
}

static void
test_properties_notify_only_on_change (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (JugPlay) play = start (&puzzle);

  g_signal_connect_swapped (play, "notify", G_CALLBACK (log_property), log);
  jug_play_move (play, (JugMove){ JUG_OUTSIDE, 1 });
  g_assert_cmpstr (log->str, ==, "moved can-undo can-restart ");
  g_string_truncate (log, 0);
  jug_play_move (play, (JugMove){ 1, 0 });
  jug_play_travel (play, -1);
  g_assert_cmpstr (log->str, ==, "can-redo ");
}

/* Whatever is bound to "concealed" must find that the pictures have lost the answer already. */
static void
test_the_scene_changes_before_the_properties (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (JugSession) session = jug_session_new (&puzzle);

  g_signal_connect_swapped (session, "notify", G_CALLBACK (log_property), log);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (log_change), log);
  jug_session_set_mode (session, FALSE, TRUE);
  g_assert_cmpstr (log->str, ==, "changed concealed ");
}

static void
open_again (JugSession *session, GString *log)
{
  g_string_append (log, "opened ");
  if (g_str_equal (log->str, "opened "))
    jug_session_open (session, jug_session_get_puzzle (session));
}

static void
test_opening_from_a_listener_solves_once (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (JugSession) session = jug_session_new (&puzzle);

  g_signal_connect (session, "opened", G_CALLBACK (open_again), log);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (log_change), log);
  jug_session_open (session, &puzzle);
  g_assert_cmpstr (log->str, ==, "opened opened changed ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/undo-redo-and-restart", test_undo_redo_and_restart);
  g_test_add_func ("/play/hint-goes-when-the-state-does", test_hint_goes_when_the_state_does);
  g_test_add_func ("/play/last-hint-plays-a-cheapest-finish",
                   test_last_hint_plays_a_cheapest_finish);
  g_test_add_func ("/play/first-hint-is-the-same-if-impossible",
                   test_first_hint_is_the_same_if_impossible);
  g_test_add_func ("/play/a-hint-can-be-cancelled", test_a_hint_can_be_cancelled);
  g_test_add_func ("/play/a-win-with-help-is-told-apart", test_a_win_with_help_is_told_apart);
  g_test_add_func ("/play/watched-moves-are-not-handed-in", test_watched_moves_are_not_handed_in);
  g_test_add_func ("/play/properties-notify-only-on-change", test_properties_notify_only_on_change);
  g_test_add_func ("/play/the-scene-changes-before-the-properties",
                   test_the_scene_changes_before_the_properties);
  g_test_add_func ("/play/opening-from-a-listener-solves-once",
                   test_opening_from_a_listener_solves_once);
  return g_test_run ();
}
