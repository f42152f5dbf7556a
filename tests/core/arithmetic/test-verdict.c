#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-space.h"
#include "support/jug-test.h"

/* jug_solve () trusts the verdict, so this holds it against the states themselves. */
static void
test_agrees_with_the_states (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint seen[JUG_REASON_UNREACHABLE] = { 0 };
  g_auto (JugInteger) count;

  mpz_init (count);
  for (guint i = 0; i < 20000; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 4, i % 2 == 0 ? 4 : 8);
      g_autoptr (JugSpace) space = jug_space_new (&puzzle, 10000, NULL);
      JugVerdict verdict = jug_decide (&puzzle);
      gboolean solvable = FALSE;

      g_assert_true (jug_space_is_complete (space));
      for (guint32 index = 0; index < jug_space_get_size (space); index++)
        {
          JugState state = jug_space_get_state (space, index);

          solvable |= jug_puzzle_is_goal (&puzzle, &state);
          g_assert_cmpuint (jug_gcd (verdict.divisor, state.level[0]), ==, verdict.divisor);
        }
      g_assert_true (
          verdict.decided
          || !jug_puzzle_uses_only (&puzzle, JUG_FEATURE_START | JUG_BASIC_GOALS | JUG_EVERY_COST));
      if (verdict.decided)
        {
          g_assert_cmpint (verdict.reason == JUG_REASON_NONE, ==, solvable);
          seen[verdict.reason]++;
        }
      if (jug_count_states (&puzzle, count))
        g_assert_cmpuint (mpz_get_ui (count), ==, jug_space_get_size (space));
      else
        g_assert_false (jug_puzzle_is_classic (&puzzle));
    }
  for (guint reason = 0; reason < G_N_ELEMENTS (seen); reason++)
    g_assert_cmpuint (seen[reason], >, 50);
}

static void
test_names_the_reason (void)
{
  static const struct
  {
    const char *text;
    gboolean decided;
    JugReason reason;
  } cases[] = {
    { "6 10 to 9", TRUE, JUG_REASON_GCD },
    { "6 10 from 2 4 to 3 _ no-tap", TRUE, JUG_REASON_GCD },
    { "3 5 to 8", TRUE, JUG_REASON_CAPACITY },
    { "3 5 to 4 _", TRUE, JUG_REASON_CAPACITY },
    { "0 0 to 1", TRUE, JUG_REASON_CAPACITY },
    { "3 5 from 1 1 to 1 2", TRUE, JUG_REASON_INTERIOR },
    { "3 0 5 to 1 0 2", TRUE, JUG_REASON_INTERIOR },
    { "3 0 5 to 1 _ 2", TRUE, JUG_REASON_INTERIOR },
    { "3 1 5 to 1 _ 2", TRUE, JUG_REASON_NONE },
    { "3 5 from 1 2 to 1 2 no-tap", TRUE, JUG_REASON_NONE },
    { "3 5 from 1 1 to 4", TRUE, JUG_REASON_NONE },
    { "4 6 from 1 0 to 3", TRUE, JUG_REASON_NONE },
    { "6 9 from 1 0 to 5", TRUE, JUG_REASON_REMAINDER },
    { "6 9 from 1 1 to 5", TRUE, JUG_REASON_NONE },
    { "4 6 8 from 1 0 0 to 3 5 0", TRUE, JUG_REASON_REMAINDER },
    { "4 6 8 from 1 0 1 to 3 5 0", TRUE, JUG_REASON_NONE },
    { "8 7 6 from 8 2 0 to 5 no-tap no-drain", FALSE, JUG_REASON_NONE },
    { "3 5", FALSE, JUG_REASON_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i].text);
      JugVerdict verdict = jug_decide (&puzzle);

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (verdict.decided, ==, cases[i].decided);
      g_assert_cmpint (verdict.reason, ==, cases[i].reason);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdict/agrees-with-the-states", test_agrees_with_the_states);
  g_test_add_func ("/verdict/names-the-reason", test_names_the_reason);
  return g_test_run ();
}
