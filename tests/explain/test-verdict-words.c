#include "core/solve/jug-solve.h"
#include "explain/jug-euclid-words.h"
#include "explain/jug-verdict-words.h"
#include "support/jug-test.h"

static void
assert_says (char *said, const char *expected)
{
  g_assert_cmpstr (said, ==, expected);
  g_free (said);
}

static void
test_verdicts_use_the_puzzles_numbers (void)
{
  static const char *const cases[][3] = {
    { "3 5 to 4", "6 moves", "No solution has fewer moves." },
    { "3 5 to 0", "0 moves", "The start already meets the goal." },
    { "3 5 to 3 cost 2.5 1 1", "1 move", "It costs 2.5. No solution costs less." },
    { "3 5 to 2 cost tap", "2 moves", "It draws 5 from the tap. No solution draws less." },
    { "3 5 to 2 cost poured", "2 moves", "It pours 3 between jugs. No solution pours less." },
    { "1.5 2.5 to 0.2", "Impossible", "*capacity is a multiple of 0.5,*. 0.2 is not*" },
    { "6 12 from 2 0 to 4 7", "Impossible", "*starting level is a multiple of 2,*. 7 is not*" },
    { "3 5 to 8", "Impossible", "8 does not fit in any jug: the largest holds only 5." },
    { "3 5 to total 9", "Impossible", "9 does not fit: together the jugs hold only 8." },
    { "3 5 to _ 6", "Impossible", "6 does not fit in jug B, which holds only 5." },
    { "3 5 to 1 2", "Impossible", "*empty or full*" },
    { "6 9 from 1 0 to 5", "Impossible", "*multiple of 3, but 5 leaves a remainder of 2. No *" },
    { "6 9 12 from 1 0 0 to 4 8 0", "Impossible", "*but 8 leaves a remainder of 2. No *" },
    { "6 9 12 from 1 0 0 to 4 7 0", "Impossible", "*multiple of 3, so *its remainder at once." },
    { "3 5 from 3 0 to 4 no-tap", "Impossible", "*never hold more than 3 *needs 4." },
    { "3 5 from 3 0 to 0 1 no-drain", "Impossible", "*never hold less than 3 *only 1." },
    { "8 7 6 from 8 2 0 to 5 no-tap no-drain", "Impossible", "*gcd alone does not decide." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i][0]);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autofree char *verdict = jug_say_verdict (outcome);

      g_test_message ("%s: %s", cases[i][0], verdict);
      assert_says (jug_say_headline (outcome), cases[i][1]);
      g_assert_true (g_pattern_match_simple (cases[i][2], verdict));
    }
}

static void
test_nothing_unproved_is_claimed (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 3");
  JugMove fill = { JUG_OUTSIDE, 0 };
  g_autoptr (JugOutcome) found =
      jug_outcome_new_solved (jug_solution_new_from_moves (&puzzle, &fill, 1), FALSE);
  g_autoptr (JugOutcome) stopped = jug_outcome_new_unsolved (&puzzle, JUG_REASON_WORK);

  assert_says (jug_say_verdict (found), "This solution is not proved shortest.");
  assert_says (jug_say_headline (stopped), "Stopped at the limit");
  assert_says (jug_say_verdict (stopped),
               "The search reached its limit on work. There may still be a solution.");
}

static void
test_lower_bounds (void)
{
  static const char *const cases[][2] = {
    { "2 2 3 to total 6", "There may be a shorter solution, but none is shorter than 3 moves." },
    { "4 3 15 to 10 cost 5 0 1",
      "It costs 13. Another solution may cost less, but not less than ?." },
    { "25 16 27 to 12 cost tap", "It draws * from the tap. * draw less, but not less than 16." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i][0]);
      g_autoptr (JugOutcome) outcome =
          jug_solve (&puzzle, &(JugSolveOptions){ jug_method_find ("bezout") }, NULL);
      g_autofree char *verdict = jug_say_verdict (outcome);

      g_test_message ("%s: %s", cases[i][0], verdict);
      g_assert_true (g_pattern_match_simple (cases[i][1], verdict));
    }
}

static void
test_identities (void)
{
  static const char *const cases[][2] = {
    { "3 5 to 4", "4 = 2 × 5 − 2 × 3" },
    { "3 5 to total 8", "8 = 1 × 3 + 1 × 5" },
    { "2 3 7 to total 9", "9 = 1 × 2 + 1 × 7" },
    { "4 6 from 1 0 to 3", "3 = 1 + 1 × 6 − 1 × 4" },
    { "2/3 5/4 to 1/12", "1/12 = 2 × 2/3 − 1 × 5/4" },
    { "3 5 to 0 4", NULL },
    { "6 10 to 9", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i][0]);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);

      assert_says (jug_say_identity (outcome), cases[i][1]);
    }
}

static void
test_euclid (void)
{
  JugPuzzle three = jug_test_parse ("6 10 15 to 7");
  JugPuzzle off = jug_test_parse ("6 10 to 9");
  JugPuzzle huge = jug_test_parse ("1000000000000000000 7 to 1000000000000000000");

  assert_says (jug_say_gcd (&three, 2), "The gcd of 6 and 10 is 2, and 2 = 2 × 6 − 1 × 10.");
  assert_says (jug_say_scaling (&three), "Multiplying by 7 gives 7 = 49 × 10 + 7 × 15 − 98 × 6.");
  assert_says (jug_say_scaling (&off), NULL);
  assert_says (
      jug_say_scaling (&huge),
      "Multiplying by 1000000000000000000 gives 1000000000000000000 = "
      "1000000000000000000 × 1000000000000000000 − 142857142857142857000000000000000000 × 7.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/words/verdicts-use-the-puzzles-numbers",
                   test_verdicts_use_the_puzzles_numbers);
  g_test_add_func ("/words/nothing-unproved-is-claimed", test_nothing_unproved_is_claimed);
  g_test_add_func ("/words/lower-bounds", test_lower_bounds);
  g_test_add_func ("/words/identities", test_identities);
  g_test_add_func ("/words/euclid", test_euclid);
  return g_test_run ();
}
