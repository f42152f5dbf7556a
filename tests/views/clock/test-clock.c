#include "core/analysis/jug-clock.h"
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

/* Pours a jugful drop by drop, emptying the larger jug whenever it is full. */
static JugAmount
pour (const JugClock *clock, JugAmount level)
{
  for (JugAmount drop = 0; drop < clock->jugful; drop++)
    level = level + 1 == clock->hours ? 0 : level + 1;
  return level;
}

static void
test_ends_on_the_star_if_solvable (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 1000; i++)
    {
      JugPuzzle puzzle = random_pair (rand);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autofree JugClock *clock = jug_clock_new (&puzzle, FALSE);
      JugAmount level = 0;

      g_assert_cmpint (clock->found, ==, outcome->solution != NULL);
      for (guint64 n = clock->start + 1; n <= clock->length; n++)
        {
          JugClockStep step = jug_clock_get_step (clock, n);

          g_assert_cmpuint (step.from, ==, level);
          level = pour (clock, level);
          g_assert_cmpuint (step.to % clock->hours, ==, level);
          g_assert_cmpint (level == 0 || level == clock->target, ==, n == clock->length);
        }
      g_assert_cmpuint (jug_clock_get_step (clock, clock->length).to, ==,
                        clock->found ? clock->target : 0);
    }
}

static void
test_inverse_agrees_with_counting (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 500; i++)
    {
      JugPuzzle puzzle = random_pair (rand);
      g_autofree JugClock *clock = jug_clock_new (&puzzle, TRUE);
      JugAmount level = pour (clock, 0);
      guint64 n = 1;

      for (; level > 1; n++)
        level = pour (clock, level);
      g_assert_cmpuint (clock->length, ==, n);
      g_assert_cmpint (clock->found, ==, level == 1);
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
  g_assert_false (shows (inverse, 7, "≡"));
  g_assert_true (shows (inverse, 8, "8 × 7 ≡ 1, where ≡ means"));
}

static void
test_sum_counts_the_turns (void)
{
  g_autoptr (JugPicture) whole = jug_test_prepare ("clock", "7 11 to 2", NULL);
  g_autoptr (JugPicture) halves = jug_test_prepare ("clock", "1.5 2.5 to 2", NULL);

  g_assert_true (shows (whole, 2, "1 jugful × 7 = 7"));
  g_assert_true (shows (whole, 6, "5 jugfuls × 7 = 35"));
  g_assert_true (shows (whole, 6, "3 full turns of 11,\nand 2 more"));
  g_assert_true (shows (halves, 3, "2 jugfuls × 1.5 = 3"));
  g_assert_true (shows (halves, 3, "1 full turn of 2.5,\nand 0.5 more"));
}

static void
test_row_goes_back_to_its_jugful (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("clock", "19 20 to 10", NULL);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));

  cairo_surface_destroy (
      jug_test_paint (picture, &canvas, &(JugFrame){ .now.move = 9, .spots = spots }));
  g_assert_cmpuint (spots->len, ==, 6);
  for (guint i = 0; i < spots->len; i++)
    {
      JugAction action =
          picture->view->activate (picture->data, picture->scene, 9, jug_spots_get (spots, i));

      g_assert_cmpint (action.kind, ==, JUG_ACTION_SEEK);
      g_assert_cmpuint (action.position, ==, 4 + i);
    }
}

static void
test_awkward_clocks_are_legible (void)
{
  static const char *const puzzles[] = { "999983 700001 to 123456", "3 5 to 5", "1 2 to 1",
                                         "37 100 to 99", "37 100 to 2" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugPicture) picture =
          jug_test_prepare (i % 2 ? "clock-inverse" : "clock", puzzles[i / 2], NULL);

      jug_test_check_picture (picture);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/ends-on-the-star-if-solvable", test_ends_on_the_star_if_solvable);
  g_test_add_func ("/clock/inverse-agrees-with-counting", test_inverse_agrees_with_counting);
  g_test_add_func ("/clock/sign-is-defined-where-it-appears",
                   test_sign_is_defined_where_it_appears);
  g_test_add_func ("/clock/sum-counts-the-turns", test_sum_counts_the_turns);
  g_test_add_func ("/clock/row-goes-back-to-its-jugful", test_row_goes_back_to_its_jugful);
  g_test_add_func ("/clock/awkward-clocks-are-legible", test_awkward_clocks_are_legible);
  return g_test_run ();
}
