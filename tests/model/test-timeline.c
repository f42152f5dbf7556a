#include "model/jug-timeline.h"

static void
test_moment_never_falls_behind (void)
{
  g_autoptr (JugTimeline) timeline = jug_timeline_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint64 length = G_GUINT64_CONSTANT (846605880789482400);

  jug_timeline_reset (timeline, length, length - 5);
  for (guint i = 0; i < 20000; i++)
    {
      guint choice = g_rand_int (rand) % 8;
      guint64 position;
      JugMoment moment;

      if (choice < 4)
        jug_timeline_step (timeline, choice < 2 ? 1 : -1);
      else if (choice == 4)
        jug_timeline_set_playing (timeline, g_rand_boolean (rand));
      else
        jug_timeline_advance (timeline, g_rand_double (rand));
      position = jug_timeline_get_position (timeline);
      moment = jug_timeline_get_moment (timeline);
      g_assert_cmpuint (moment.move + 1, >=, position);
      g_assert_cmpuint (jug_moment_get_latest (moment), <=, MIN (position + 1, length));
      g_assert_true (moment.phase >= 0 && moment.phase < 1);
    }
}

static void
test_stepping_back_animates (void)
{
  g_autoptr (JugTimeline) timeline = jug_timeline_new ();

  jug_timeline_reset (timeline, 6, 3);
  jug_timeline_step (timeline, -1);
  jug_timeline_advance (timeline, 0.3);
  g_assert_cmpuint (jug_timeline_get_moment (timeline).move, ==, 2);
  g_assert_cmpfloat (jug_timeline_get_moment (timeline).phase, >, 0.5);
  jug_timeline_advance (timeline, 5);
  g_assert_false (jug_timeline_is_moving (timeline));
}

static void
test_reduced_motion_plays_whole_steps (void)
{
  g_autoptr (JugTimeline) timeline = jug_timeline_new ();
  guint frames = 0;

  jug_timeline_set_pace (timeline, 1, FALSE);
  jug_timeline_reset (timeline, 6, 6);
  jug_timeline_set_playing (timeline, TRUE);
  for (; jug_timeline_is_moving (timeline); frames++)
    {
      jug_timeline_advance (timeline, 0.1);
      g_assert_cmpfloat (jug_timeline_get_moment (timeline).phase, ==, 0);
    }
  g_assert_cmpuint (jug_timeline_get_position (timeline), ==, 6);
  g_assert_cmpuint (frames, >, 60);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timeline/moment-never-falls-behind", test_moment_never_falls_behind);
  g_test_add_func ("/timeline/stepping-back-animates", test_stepping_back_animates);
  g_test_add_func ("/timeline/reduced-motion-plays-whole-steps",
                   test_reduced_motion_plays_whole_steps);
  return g_test_run ();
}
