#include "core/analysis/jug-clock.h"
#include "core/play/jug-wander.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"

static JugPuzzle
random_pair (GRand *rand)
{
  JugAmount capacity[2] = { g_rand_int_range (rand, 1, 30), g_rand_int_range (rand, 1, 29) };

  capacity[1] += capacity[1] >= capacity[0];
  return jug_puzzle_make (2, capacity, g_rand_int_range (rand, 0, 30));
}

static void
check_strip (const JugClock *clock, guint64 n)
{
  JugClockStrip strip = jug_clock_get_strip (clock, n);
  JugState state = jug_solution_get_state (clock->scene->path, n);

  g_assert_cmpuint (strip.hand + strip.turn, ==, state.level[clock->large]);
  g_assert_cmpuint (strip.count, <=, JUG_MAX_JUGFULS);
  g_assert_cmpfloat ((double) strip.length / (double) clock->hours, <=, clock->laps);
  for (guint i = 0; i < strip.count; i++)
    {
      const JugClockJugful *jugful = &strip.jugful[i];
      JugState then = jug_solution_get_state (clock->scene->path, jugful->position);

      if (jugful->poured == jugful->length)
        g_assert_cmpuint (jugful->to, ==, then.level[clock->large] % clock->hours);
      else
        g_assert_cmpuint (i + 1, ==, strip.count);
      if (clock->scene->playing)
        continue;
      g_assert_cmpuint (jugful->length, ==, clock->step);
      g_assert_cmpint (jugful->back, ==, clock->back);
      if (i > 0)
        g_assert_cmpuint (jugful->from, ==, strip.jugful[i - 1].to);
    }
}

static void
test_strip_follows_any_path (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 300; i++)
    {
      JugPuzzle puzzle = random_pair (rand);
      g_autoptr (JugSolution) path = jug_test_wander (&puzzle, rand, 60);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, path, NULL);
      g_autofree JugClock *clock = NULL;

      scene->concealed = scene->playing = TRUE;
      clock = jug_clock_new (scene, FALSE);
      for (guint64 n = 0; n <= jug_solution_get_length (path); n++)
        check_strip (clock, n);
    }
}

static void
test_solution_ends_on_the_star (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 1000; i++)
    {
      JugPuzzle puzzle = random_pair (rand);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, outcome, NULL, NULL);
      g_autofree JugClock *clock = jug_clock_new (scene, FALSE);
      guint64 length = jug_solution_get_length (scene->path);
      JugClockStrip last = jug_clock_get_strip (clock, length);

      g_assert_cmpint (clock->has_goal && !clock->missed, ==, outcome->solution != NULL);
      for (guint64 n = 1; n <= length; n++)
        check_strip (clock, n);
      if (length > 1 || clock->missed)
        g_assert_cmpuint (last.jugful[last.count - 1].to, ==, clock->missed ? 0 : clock->goal);
    }
}

static void
test_inverse_agrees_with_counting (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 500; i++)
    {
      JugPuzzle puzzle = random_pair (rand);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
      g_autofree JugClock *clock = jug_clock_new (scene, TRUE);
      JugAmount hour = 0;
      guint64 n = 0;

      do
        {
          JugClockStrip strip = jug_clock_get_strip (clock, ++n);

          hour = (hour + clock->step) % clock->hours;
          g_assert_cmpuint (strip.jugful[strip.count - 1].to, ==, hour);
        }
      while (hour > 1);
      g_assert_cmpuint (clock->jugfuls, ==, n);
      g_assert_cmpint (clock->missed, ==, hour == 0);
    }
}

static gboolean
shows (const JugPicture *picture, guint64 position, const char *words)
{
  g_autoptr (GArray) drawn =
      jug_test_record (picture, jug_test_get_screen (JUG_TEST_LAPTOP), (JugMoment){ position });

  for (guint i = 0; i < drawn->len; i++)
    {
      const char *text = g_array_index (drawn, JugDrawn, i).text;

      if (text != NULL && strstr (text, words) != NULL)
        return TRUE;
    }
  return FALSE;
}

static void
test_sign_is_defined_where_it_appears (void)
{
  g_autoptr (JugPicture) clock = jug_test_prepare ("clock", "7 11 to 2", NULL);
  g_autoptr (JugPicture) inverse = jug_test_prepare ("clock-inverse", "7 11 to 2", NULL);

  for (guint64 n = 0; n <= jug_picture_get_length (clock); n++)
    g_assert_false (shows (clock, n, "≡"));
  g_assert_false (shows (inverse, 1, "≡"));
  g_assert_true (shows (inverse, 2, "2 × 7 = 14 ≡ 3"));
  g_assert_true (shows (inverse, 2, "≡ means"));
  g_assert_true (shows (inverse, 8, "8 the inverse of 7"));
}

static void
test_number_goes_back_to_its_move (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("clock", "3 5 to 4", NULL);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));

  cairo_surface_destroy (
      jug_test_paint (picture, &canvas, &(JugFrame){ .now.move = 6, .spots = spots }));
  g_assert_cmpuint (spots->len, ==, 5);
  for (guint i = 0; i < spots->len; i++)
    {
      const JugSpot *spot = &g_array_index (spots, JugSpot, i);
      JugAction action = picture->view->activate (picture->data, picture->scene, 6, spot);

      g_assert_true (spot->has_amount);
      g_assert_cmpint (action.kind, ==, spot->amount == 2 ? JUG_ACTION_SEEK : JUG_ACTION_NONE);
      g_assert_cmpuint (action.position, ==, spot->amount == 2 ? 2 : 0);
    }
}

static void
test_attempt_is_legible_and_keeps_the_secret (void)
{
  JugPuzzle puzzle = jug_test_parse ("10 6 to 9");
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < 5; i++)
    {
      g_autoptr (JugSolution) path = jug_test_wander (&puzzle, rand, 40);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, path, NULL);
      g_autoptr (JugPicture) picture = NULL;

      scene->concealed = scene->playing = TRUE;
      picture = jug_picture_new (jug_view_find ("clock"), scene, NULL, NULL);
      jug_test_check_picture (picture);
      g_assert_false (shows (picture, 0, "multiples"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/strip-follows-any-path", test_strip_follows_any_path);
  g_test_add_func ("/clock/solution-ends-on-the-star", test_solution_ends_on_the_star);
  g_test_add_func ("/clock/inverse-agrees-with-counting", test_inverse_agrees_with_counting);
  g_test_add_func ("/clock/sign-is-defined-where-it-appears",
                   test_sign_is_defined_where_it_appears);
  g_test_add_func ("/clock/number-goes-back-to-its-move", test_number_goes_back_to_its_move);
  g_test_add_func ("/clock/attempt-is-legible-and-keeps-the-secret",
                   test_attempt_is_legible_and_keeps_the_secret);
  return g_test_run ();
}
