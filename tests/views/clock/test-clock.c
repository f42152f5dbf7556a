#include "core/play/jug-wander.h"
#include "core/search/jug-space.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/clock/jug-clock.h"

static JugPuzzle
random_pair (GRand *rand)
{
  for (;;)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 2, 20);

      puzzle.tap = puzzle.drain = TRUE;
      if (puzzle.capacity[0] > 0 && puzzle.capacity[1] > 0)
        return puzzle;
    }
}

static void
check_turns (const JugClock *clock, const JugSolution *path, guint64 first, guint64 last)
{
  for (guint64 n = first; n <= last; n++)
    {
      JugTurn turn = jug_clock_get_turn (clock, path, n);
      JugState state = jug_solution_get_state (path, n);
      JugAmount partial = 0;

      for (guint j = 0; j < 2; j++)
        if (state.level[j] < clock->puzzle.capacity[j])
          partial = MAX (partial, state.level[j]);
      g_assert_cmpuint (turn.to, ==, partial);
      g_assert_cmpuint (turn.from, ==, jug_clock_get_turn (clock, path, n - 1).to);
      if (turn.kind == JUG_TURN_ON)
        g_assert_cmpuint ((turn.from + clock->step) % clock->hours, ==, turn.to);
      if (turn.kind == JUG_TURN_BACK)
        g_assert_cmpuint ((turn.to + clock->step) % clock->hours, ==, turn.from);
    }
}

static void
test_hand_follows_any_path (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2000; i++)
    {
      JugPuzzle puzzle = random_pair (rand);
      JugClock clock = jug_clock_make (&puzzle);
      g_autoptr (JugSolution) path = jug_test_wander (&puzzle, rand, 40);

      check_turns (&clock, path, 1, jug_solution_get_length (path));
    }
}

static void
test_hours_in_reach_agree_with_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 2000; i++)
    {
      JugPuzzle puzzle = random_pair (rand);
      JugClock clock = jug_clock_make (&puzzle);
      g_autoptr (JugSpace) space = jug_space_new (&puzzle, 1000, NULL);
      guint32 seen = 0;

      for (guint32 s = 0; s < jug_space_get_size (space); s++)
        {
          JugState state = jug_space_get_state (space, s);

          seen |= 1U << jug_clock_get_hour (&clock, &state);
        }
      for (JugAmount hour = 0; hour < clock.hours; hour++)
        g_assert_cmpint (jug_clock_reaches (&clock, hour), ==, seen >> hour & 1);
      g_assert_cmpuint (jug_clock_count_reached (&clock), ==, __builtin_popcount (seen));
      if (seen & 2 && clock.n_stars == 1)
        g_assert_cmpuint (clock.inverse * clock.step % MAX (clock.hours, 2), ==, 1);
      else if (clock.gcd > 1)
        g_assert_cmpuint (clock.inverse, ==, 0);
    }
}

static void
check_ending (const JugPuzzle *puzzle)
{
  g_autoptr (JugOutcome) outcome = jug_solve (puzzle, NULL, NULL);
  JugClock clock = jug_clock_make (puzzle);
  gboolean starred = FALSE;
  guint64 length;

  if (outcome->solution == NULL)
    {
      for (guint g = 0; g < clock.n_goals; g++)
        g_assert_false (jug_clock_reaches (&clock, clock.goal[g]));
      return;
    }
  length = jug_solution_get_length (outcome->solution);
  check_turns (&clock, outcome->solution, length - MIN (length, 50) + 1, length);
  for (guint g = 0; g < clock.n_goals; g++)
    starred |= clock.goal[g] == jug_clock_get_turn (&clock, outcome->solution, length).to;
  g_assert_true (starred);
}

static void
test_solution_ends_on_a_goal_hour (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  JugPuzzle puzzle = jug_test_parse ("432645789861809469 684993987280849964 to 346588237196215943");

  check_ending (&puzzle);
  for (guint i = 0; i < 3000; i++)
    {
      puzzle = random_pair (rand);
      puzzle.start = (JugState){ 0 };
      check_ending (&puzzle);
    }
}

static void
test_concealed_clock_keeps_quiet (void)
{
  JugPuzzle puzzle = jug_test_parse ("6 10 to 9");
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (JugSolution) path = jug_test_wander (&puzzle, rand, 30);
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, path, NULL);
  g_autoptr (JugPicture) picture = NULL;
  g_autofree char *words = NULL;

  scene->concealed = scene->playing = TRUE;
  picture = jug_picture_new (jug_view_find ("clock"), scene, NULL, NULL);
  jug_test_check_picture (picture);
  words = jug_picture_describe (picture, 0);
  g_assert_null (strstr (words, "inverse"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/hand-follows-any-path", test_hand_follows_any_path);
  g_test_add_func ("/clock/hours-in-reach-agree-with-search",
                   test_hours_in_reach_agree_with_search);
  g_test_add_func ("/clock/solution-ends-on-a-goal-hour", test_solution_ends_on_a_goal_hour);
  g_test_add_func ("/clock/concealed-clock-keeps-quiet", test_concealed_clock_keeps_quiet);
  return g_test_run ();
}
