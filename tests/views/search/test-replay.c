#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/search/jug-diagram.h"
#include "views/search/jug-search-words.h"
#include "views/search/jug-tree.h"

static void
for_random_replays (void (*check) (const JugReplay *replay))
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (guint i = 0; i < 120; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 6);

      for (guint m = 0; jug_method_get (m) != NULL; m++)
        if (jug_method_get (m)->searches)
          {
            g_autoptr (JugReplay) replay = jug_replay_new (&puzzle, jug_method_get (m), NULL);

            check (replay);
          }
    }
}

static gboolean
was_seen_before (JugCue cue, const JugState *state)
{
  for (guint32 i = 0; i < jug_cue_get_step (cue)->first_added + jug_cue_get_step (cue)->n_added;
       i++)
    if (jug_state_equal (&jug_trace_get_entry (cue.replay->trace, i)->state, state))
      return TRUE;
  return FALSE;
}

static void
check_step (JugCue cue)
{
  const JugTraceEntry *taken = jug_cue_get_taken (cue);
  JugTry tries[JUG_MAX_MOVES];
  guint32 count = jug_cue_list_tries (cue, tries);
  guint32 added = 0;

  if (taken == NULL || count > JUG_MAX_MOVES)
    return;
  for (guint32 i = 0; i < count; i++)
    {
      const JugState *before = taken->backward ? &tries[i].state : &taken->state;
      JugStep step = jug_move_apply (cue.replay->puzzle, before, tries[i].move);

      g_assert_cmpuint (step.amount, >, 0);
      g_assert_true (
          jug_state_equal (&step.after, taken->backward ? &taken->state : &tries[i].state));
      g_assert_true (was_seen_before (cue, &tries[i].state));
      added += tries[i].result == JUG_TRY_NEW || tries[i].result == JUG_TRY_BETTER;
    }
  g_assert_cmpuint (added, ==, jug_cue_get_step (cue)->n_added);
}

static void
check_tries (const JugReplay *replay)
{
  for (guint32 step = 0; step <= replay->last; step++)
    check_step (jug_replay_cue_step (replay, step));
}

static void
test_tries_agree_with_the_rules_and_the_trace (void)
{
  for_random_replays (check_tries);
}

static void
check_end (const JugReplay *replay)
{
  g_autoptr (JugOutcome) outcome = jug_solve (replay->puzzle, NULL, NULL);
  const JugSolution *solution = jug_replay_get_solution (replay);

  g_assert_true (jug_replay_is_whole (replay));
  g_assert_cmpint (solution != NULL, ==, outcome->kind == JUG_OUTCOME_SOLVED);
  g_assert_cmpuint (replay->expansions, ==, replay->trial.effort.expanded);
  for (guint64 n = 0; solution != NULL && n <= jug_solution_get_length (solution); n++)
    {
      JugState state = jug_solution_get_state (solution, n);

      g_assert_cmpuint (jug_trace_find (replay->trace, replay->last, &state), !=, JUG_NO_ENTRY);
    }
  for (guint32 n = 1; n <= replay->expansions; n++)
    {
      JugCue cue = jug_replay_cue_expansion (replay, n);

      g_assert_nonnull (jug_cue_get_taken (cue));
      g_assert_cmpuint (jug_cue_get_step (cue)->expanded, ==, n);
    }
  g_assert_true (jug_replay_cue_expansion (replay, replay->expansions + 1).over);
}

static void
test_replay_ends_with_the_answer (void)
{
  for_random_replays (check_end);
}

static void
check_tree (const JugReplay *replay)
{
  JugCue cue = jug_replay_cue_step (replay, replay->last / 2);
  JugTree tree = jug_tree_make (cue);

  g_assert_cmpuint (tree.end, >=,
                    jug_cue_get_step (cue)->first_added + jug_cue_get_step (cue)->n_added);
  for (guint32 a = tree.first; a < tree.end; a++)
    {
      const JugTraceEntry *entry = jug_trace_get_entry (replay->trace, a);
      JugPoint at = jug_tree_locate (&tree, a);

      g_assert_cmpfloat (fabs (at.y), <, tree.rows[entry->backward] / 2.);
      if (entry->parent != JUG_NO_ENTRY)
        g_assert_cmpfloat (at.x - jug_tree_locate (&tree, entry->parent).x, ==,
                           entry->backward ? -1 : 1);
      for (guint32 b = tree.first; b < a; b++)
        g_assert_true (jug_tree_locate (&tree, b).x != at.x
                       || fabs (jug_tree_locate (&tree, b).y - at.y) >= 1);
    }
  jug_tree_clear (&tree);
}

static void
test_tree_gives_each_entry_its_own_place (void)
{
  for_random_replays (check_tree);
}

static void
assert_says (const JugReplay *replay, guint64 step, const char *expected)
{
  g_autofree char *sentence = jug_say_cue (jug_replay_cue_step (replay, step));

  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_sentences_follow_a_trace_on_paper (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autoptr (JugReplay) queue = jug_replay_new (&puzzle, jug_method_find ("bfs"), NULL);
  g_autoptr (JugReplay) rounds = jug_replay_new (&puzzle, jug_method_find ("iddfs"), NULL);
  g_autofree char *frontier = jug_say_frontier (jug_replay_cue_step (queue, 2), FALSE);

  assert_says (queue, 1, "Expanding (0, 0) finds (3, 0) and (0, 5).");
  assert_says (queue, 4, "Expanding (3, 5) finds nothing new.");
  assert_says (queue, queue->last, "Expanding (2, 5) finds (3, 4). (3, 4) is a goal.");
  assert_says (rounds, 1, "(0, 0) lies at the bound, so its moves are not tried.");
  g_assert_cmpstr (frontier, ==, "Queue: next come (0, 5), (3, 5) and (0, 3).");
}

static void
test_long_search_is_not_called_impossible (void)
{
  JugPuzzle puzzle = jug_test_parse ("10007 20011 to 5000");
  g_autoptr (JugReplay) replay = jug_replay_new (&puzzle, jug_method_find ("bfs"), NULL);

  g_assert_false (jug_replay_is_whole (replay));
  assert_says (replay, replay->last + 1,
               "This search is long, so the replay stops after 3000 expansions.");
}

static void
test_every_mode_is_legible (void)
{
  static const char *const puzzles[] = {
    "3 5 to 4",
    "6 10 to 9",
    "0 0 to 0",
    "2/3 5/4 to 1/12 cost 5 3 1",
    "3 4 7 to 5 cost tap",
    "8 7 6 from 8 2 0 to 5 no-tap no-drain",
    "23 29 31 37 41 43 47 53 to 1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    for (guint method = 1; method <= 6; method++)
      {
        static const guint modes[] = { 0, 1, 3 };
        JugChoices choices = { { modes[(i + method) % 3], method, i } };
        g_autoptr (JugPicture) picture = jug_test_prepare ("search", puzzles[i], &choices);

        jug_test_check_picture (picture);
      }
}

static void
test_clicking_a_state_goes_to_where_it_was_found (void)
{
  g_autoptr (JugPicture) picture =
      jug_test_prepare ("search", "3 5 to 4", &(JugChoices){ { 1, 3 } });
  JugCanvas canvas = jug_canvas_make (1020, 620, jug_palette_get (JUG_PALETTE_LIGHT));
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));

  canvas.spots = spots;
  canvas.now.move = jug_picture_get_length (picture);
  cairo_surface_destroy (jug_test_paint (picture, &canvas));
  g_assert_cmpuint (spots->len, >, 6);
  for (guint i = 0; i < spots->len; i++)
    {
      const JugSpot *spot = &g_array_index (spots, JugSpot, i);
      JugAction action = picture->view->activate (picture->data, picture->scene, 0, spot);
      g_autofree char *name = jug_puzzle_state_to_string (&picture->scene->puzzle, &spot->state);
      g_autofree char *description = jug_picture_describe (picture, action.position);
      gboolean start = jug_state_equal (&spot->state, &picture->scene->puzzle.start);

      g_assert_cmpint (action.kind, ==, start ? JUG_ACTION_NONE : JUG_ACTION_SEEK);
      g_assert_true (start || strstr (description, name) != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/tries-agree-with-the-rules-and-the-trace",
                   test_tries_agree_with_the_rules_and_the_trace);
  g_test_add_func ("/replay/ends-with-the-answer", test_replay_ends_with_the_answer);
  g_test_add_func ("/replay/tree-gives-each-entry-its-own-place",
                   test_tree_gives_each_entry_its_own_place);
  g_test_add_func ("/replay/sentences-follow-a-trace-on-paper",
                   test_sentences_follow_a_trace_on_paper);
  g_test_add_func ("/replay/long-search-is-not-called-impossible",
                   test_long_search_is_not_called_impossible);
  g_test_add_func ("/replay/every-mode-is-legible", test_every_mode_is_legible);
  g_test_add_func ("/replay/clicking-a-state-goes-to-where-it-was-found",
                   test_clicking_a_state_goes_to_where_it_was_found);
  return g_test_run ();
}
