#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/search/jug-search-words.h"

#define AMPLE G_TIME_SPAN_MINUTE

static const JugChoices compare = { { 2 } };

static void
check_trial (const JugRace *race, const JugTrial *trial)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JugOutcome) outcome =
      jug_solve (race->puzzle, &(JugSolveOptions){ trial->method }, &error);

  g_assert_false (jug_trial_was_stopped (trial));
  g_assert_cmpstr (trial->objection, ==, error != NULL ? error->message : NULL);
  if (outcome == NULL)
    return;
  g_assert_cmpint (trial->outcome->kind, ==, outcome->kind);
  if (outcome->solution == NULL)
    return;
  g_assert_cmpuint (trial->effort.expanded, ==, outcome->effort.expanded);
  g_assert_cmpuint (jug_solution_get_length (trial->outcome->solution), ==,
                    jug_solution_get_length (outcome->solution));
  for (guint measure = 0; measure < JUG_N_MEASURES; measure++)
    g_assert_cmpfloat (jug_race_get_share (race, trial, measure), <=, 1);
}

static void
test_race_agrees_with_the_solver (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 60; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 9);
      g_autoptr (JugRace) race = jug_race_new (&puzzle, AMPLE, NULL);

      for (guint k = 0; k < race->n_trials; k++)
        check_trial (race, &race->trials[k]);
    }
}

static void
test_winner_has_a_proof (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 4 7 to 5 cost tap");
  g_autoptr (JugRace) race = jug_race_new (&puzzle, AMPLE, NULL);

  g_assert_cmpstr (jug_race_get_winner (race)->method->id, ==, "astar");
}

static void
test_searches_run_on_an_impossible_puzzle (void)
{
  JugPuzzle puzzle = jug_test_parse ("6 10 to 9");
  JugTrial trial = jug_trial_run (&puzzle, (JugSolveOptions){ jug_method_find ("bfs") }, AMPLE);

  g_assert_cmpint (trial.outcome->kind, ==, JUG_OUTCOME_IMPOSSIBLE);
  g_assert_cmpuint (trial.effort.expanded, ==, 2 * (6 + 10) / 2);
  jug_trial_clear (&trial);
}

static void
test_stopped_searches_claim_nothing (void)
{
  JugPuzzle puzzle = jug_test_parse ("432645789861809469 684993987280849964 to 346588237196215943");
  g_autoptr (JugRace) race = jug_race_new (&puzzle, 5 * G_TIME_SPAN_MILLISECOND, NULL);
  g_autofree char *caption = jug_say_race (race, FALSE);

  g_assert_null (jug_race_get_winner (race));
  g_assert_nonnull (strstr (caption, "Each method had 5 ms"));
  for (guint i = 0; i < race->n_trials; i++)
    if (race->trials[i].method->searches)
      {
        g_autofree char *count = jug_say_measure (race, &race->trials[i], JUG_MEASURE_EXPANDED);

        g_assert_true (g_str_has_prefix (count, "≥"));
      }
}

static void
test_table_is_legible (void)
{
  static const char *const puzzles[] = {
    "3 5 to 4", "6 10 to 9", "3 5 to 0", "2/3 5/4 to 1/12 cost 5 3 1",
    "432645789861809469 684993987280849964 to 346588237196215943"
  };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("search", puzzles[i], &compare);

      g_assert_cmpuint (jug_picture_get_length (picture), ==, 0);
      jug_test_check_picture (picture);
    }
}

static void
test_clicking_a_row_replays_its_search (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("search", "3 5 to 4", &compare);
  JugCanvas canvas = jug_canvas_make (1020, 620, jug_palette_get (JUG_PALETTE_LIGHT));
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));

  canvas.spots = spots;
  cairo_surface_destroy (jug_test_paint (picture, &canvas));
  g_assert_cmpuint (spots->len, ==, 6);
  for (guint i = 0; i < spots->len; i++)
    {
      const JugSpot *spot = &g_array_index (spots, JugSpot, i);
      JugAction action = picture->view->activate (picture->data, picture->scene, 0, spot);
      g_autoptr (JugPicture) replay =
          jug_picture_new (picture->view, picture->scene, &action.choices, NULL);
      g_autofree char *description = jug_picture_describe (replay, 0);

      g_assert_cmpint (action.kind, ==, JUG_ACTION_CHOOSE);
      g_assert_true (g_str_has_prefix (description, jug_method_get (spot->id)->title));
    }
}

static void
test_every_mode_can_be_cancelled (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("search", "3 5 to 4", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (guint mode = 0; picture->view->options[0].get_choice (mode) != NULL; mode++)
    g_assert_null (
        jug_picture_new (picture->view, picture->scene, &(JugChoices){ { mode } }, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/race/agrees-with-the-solver", test_race_agrees_with_the_solver);
  g_test_add_func ("/race/winner-has-a-proof", test_winner_has_a_proof);
  g_test_add_func ("/race/searches-run-on-an-impossible-puzzle",
                   test_searches_run_on_an_impossible_puzzle);
  g_test_add_func ("/race/stopped-searches-claim-nothing", test_stopped_searches_claim_nothing);
  g_test_add_func ("/race/table-is-legible", test_table_is_legible);
  g_test_add_func ("/race/clicking-a-row-replays-its-search",
                   test_clicking_a_row_replays_its_search);
  g_test_add_func ("/race/every-mode-can-be-cancelled", test_every_mode_can_be_cancelled);
  return g_test_run ();
}
