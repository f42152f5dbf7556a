#include "core/arithmetic/jug-plan.h"
#include "core/solve/jug-solve.h"
#include "explain/pictures/jug-euclid-sums.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/euclid/jug-euclid-tab.h"

#define FIBONACCI "420196140727489673 679891637638612258 to 1"

static const char *const views[] = { "euclid", "euclid-squares", "euclid-back", "euclid-table" };

static const char *const puzzles[] = {
  "3 5 to 4",
  "6 10 to 9",
  "5 5 to 5",
  "6 3 to 0",
  "0 4 0 6 to 2",
  "2/3 5/4 to 1/12",
  "2.5 4 to 1.5",
  "2 999999999999999999 to 999999999999999998",
  "30 42 70 105 to 11",
  "514229 832040 to 832039",
  "999999 999998 to total 1999997",
  "6 10 to 999999999999999999",
  "223092870 281291010 340510170 380570190 497668710 588153930 to 4",
  FIBONACCI,
};

static gboolean
skip (const char **text, const char *token)
{
  if (!g_str_has_prefix (*text, token))
    return FALSE;
  *text += strlen (token);
  return TRUE;
}

/* Reads a sum as a student would, from its text alone. */
static void
read_sum (const char **text, mpq_t sum) /* NOLINT(misc-no-recursion): brackets nest */
{
  gboolean negative = skip (text, "−");

  mpq_set_ui (sum, 0, 1);
  do
    {
      g_auto (JugRational) product;
      g_auto (JugRational) factor;

      mpq_inits (product, factor, NULL);
      mpq_set_si (product, negative ? -1 : 1, 1);
      do
        {
          g_autofree char *digits = g_strndup (*text, strspn (*text, "0123456789./"));

          if (skip (text, "("))
            {
              read_sum (text, factor);
              g_assert_true (skip (text, ")"));
            }
          else
            g_assert_true (skip (text, digits) && jug_number_parse (digits, factor, NULL, NULL));
          mpq_mul (product, product, factor);
        }
      while (skip (text, " × "));
      mpq_add (sum, sum, product);
      negative = skip (text, " − ");
    }
  while (negative || skip (text, " + "));
}

static void
check_equation (const JugEquation *written)
{
  g_autofree char *equation = jug_equation_to_string (written, NULL, NULL);
  const char *text = equation;
  g_auto (JugRational) left;
  g_auto (JugRational) right;

  mpq_inits (left, right, NULL);
  read_sum (&text, left);
  g_assert_true (skip (&text, " = "));
  read_sum (&text, right);
  g_assert_cmpstr (text, ==, "");
  if (!mpq_equal (left, right))
    g_test_fail_printf ("%s is false", equation);
}

/* NULL with fewer than two jugs. */
static JugEuclidSteps *
work_out (const JugPuzzle *puzzle)
{
  g_autoptr (JugScene) scene = jug_scene_new (puzzle, NULL, NULL, NULL);
  guint jugs[JUG_MAX_JUGS];

  return jug_list_usable (puzzle, jugs) >= 2 ? jug_euclid_steps_new (scene, 0) : NULL;
}

static void
check_equations (const JugPuzzle *puzzle)
{
  g_autofree JugEuclidSteps *steps = work_out (puzzle);

  if (steps == NULL)
    return;
  g_assert_cmpuint (steps->gcd.amount, ==, jug_puzzle_get_gcd (puzzle));
  if (!jug_gcd_has_sum (puzzle))
    return;
  for (guint position = 0; position <= steps->n_leftovers; position++)
    for (guint line = 0; line <= JUG_WORKING_RESULT; line++)
      {
        gboolean swaps = position > 0 && position < steps->n_leftovers;
        g_autoptr (JugEquation) sum =
            jug_write_working (steps, position, swaps ? line : JUG_WORKING_RESULT);

        check_equation (sum);
      }
  for (guint row = 2; row <= steps->n_divisions; row++)
    {
      g_autoptr (JugEquation) leftover = jug_write_leftover (steps, row - 2);

      check_equation (leftover);
      for (guint column = 0; column < 3; column++)
        {
          g_autoptr (JugEquation) cell = jug_write_table_cell (steps, row, column, TRUE);

          check_equation (cell);
        }
    }
}

static void
test_every_equation_is_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < 3000; i++)
    {
      JugPuzzle puzzle =
          i < G_N_ELEMENTS (puzzles)
              ? jug_test_parse (puzzles[i])
              : jug_test_random_puzzle (rand, i % 5 == 0 ? JUG_MAX_JUGS : 2, i % 2 == 0 ? 12 : 500);

      check_equations (&puzzle);
    }
}

static void
assert_equation (const JugEquation *equation, const char *expected)
{
  g_autofree char *text = jug_equation_to_string (equation, NULL, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_working_reads_as_in_class (void)
{
  JugPuzzle puzzle = jug_test_parse ("7 11 to 2");
  g_autofree JugEuclidSteps *steps = work_out (&puzzle);
  const char *const lines[] = { "1 = 2 × 4 − 7", "1 = 2 × (11 − 7) − 7", "1 = 2 × 11 − 2 × 7 − 7",
                                "1 = 2 × 11 − 3 × 7" };
  g_autoptr (JugEquation) x = jug_write_table_cell (steps, 3, 2, TRUE);
  g_autoptr (JugEquation) y = jug_write_table_cell (steps, 4, 2, FALSE);
  g_autofree char *pouring = jug_euclid_tab_describe (jug_say_back_step (steps, 3), NULL);

  for (guint line = 0; line < G_N_ELEMENTS (lines); line++)
    {
      g_autoptr (JugEquation) sum = jug_write_working (steps, 2, line);

      assert_equation (sum, lines[line]);
    }
  assert_equation (x, "1 − (−1) = 2");
  assert_equation (y, "−3");
  g_assert_nonnull (strstr (pouring, "Fill the 11-jug 2 times"));
  g_assert_nonnull (strstr (pouring, "7-jug whenever it is full, 3 times in all. That leaves 1"));
}

static void
test_claims_agree_with_the_solver (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  guint seen[JUG_GCD_TOO_BIG + 1] = { 0 };

  for (guint i = 0; i < 3000; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 12);
      g_autofree JugEuclidSteps *steps = work_out (&puzzle);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      JugGcdMeaning meaning = steps != NULL ? steps->meaning : JUG_GCD_NO_TARGET;

      seen[meaning]++;
      if (meaning == JUG_GCD_MAKES)
        g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_SOLVED);
      /* These two say that pouring can only leave whole scoops. */
      if (meaning == JUG_GCD_MAKES || meaning == JUG_GCD_RULES_OUT)
        for (guint j = 0; j < puzzle.n_jugs; j++)
          g_assert_cmpuint (puzzle.start.level[j] % steps->gcd.amount, ==, 0);
      if (meaning == JUG_GCD_RULES_OUT || meaning == JUG_GCD_TOO_BIG)
        g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_IMPOSSIBLE);
    }
  for (guint i = 0; i < G_N_ELEMENTS (seen); i++)
    g_assert_cmpuint (seen[i], >, 0);
}

static void
test_hidden_answer_has_no_target (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare_hidden (jug_view_find ("euclid"), "6 10 to 9");
  g_autoptr (GArray) drawn =
      jug_test_record (picture, jug_test_get_screen (JUG_TEST_LAPTOP), (JugMoment){ G_MAXUINT64 });
  g_autofree char *description = jug_picture_describe (picture, G_MAXUINT64);

  g_assert_null (strchr (description, '9'));
  for (guint i = 0; i < drawn->len; i++)
    g_assert_null (strchr (g_array_index (drawn, JugDrawn, i).text, '9'));
}

/* The guesses that the first step's buttons lead to, as in "1 3". */
static void
assert_buttons (gint64 guess, gboolean exported, const char *expected)
{
  g_autoptr (JugPicture) picture =
      jug_test_prepare ("euclid", "3 5 to 4", &(JugChoices){ .work = { guess } });
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  g_autoptr (GString) found = g_string_new (NULL);
  JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));

  jug_test_check_picture (picture);
  cairo_surface_destroy (
      jug_test_paint (picture, &canvas, &(JugFrame){ .exported = exported, .spots = spots }));
  for (guint i = 0; i < spots->len; i++)
    {
      JugAction action = picture->view->activate (picture->data, picture->scene, 0,
                                                  &g_array_index (spots, JugSpot, i));

      if (action.kind == JUG_ACTION_CHOOSE)
        g_string_append_printf (found, "%d ", (int) action.choices.work[0]);
    }
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
test_buttons_change_the_guess (void)
{
  assert_buttons (0, FALSE, "1 3");
  assert_buttons (1, FALSE, "2");
  assert_buttons (5, FALSE, "4");
  assert_buttons (0, TRUE, "");
}

static void
test_guess_is_judged (void)
{
  static const char *const verdicts[] = { "does not work", "a bigger scoop", "a bigger scoop",
                                          "does not work", "Yes" };

  for (guint guess = 0; guess < G_N_ELEMENTS (verdicts); guess++)
    {
      g_autoptr (JugPicture) picture =
          jug_test_prepare ("euclid", "8 12 to 4", &(JugChoices){ .work = { guess } });
      g_autofree char *description = jug_picture_describe (picture, 0);

      g_assert_nonnull (strstr (description, verdicts[guess]));
    }
}

static void
test_views_are_offered (void)
{
  static const char *const offered[][2] = {
    { "0 4 0 6 to 2", "1111" }, { "6 10 15 to 7", "1000" }, { "3 5 to 4 no-drain", "1100" },
    { "3 6 to 3", "1100" },     { FIBONACCI, "1100" },      { "0 2 999 to 1", "1011" },
    { "0 5 to 5", "0000" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (offered); i++)
    {
      JugPuzzle puzzle = jug_test_parse (offered[i][0]);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);

      for (guint v = 0; v < G_N_ELEMENTS (views); v++)
        g_assert_cmpint (jug_view_applies (jug_view_find (views[v]), scene), ==,
                         offered[i][1][v] == '1');
    }
}

static void
test_awkward_puzzles_are_laid_out (void)
{
  static const char *const awkward[] = {
    FIBONACCI,
    "0 4 0 6 to 2",
    "2 19 to 100",
    "514229 832040 to 832039",
    "1000/999 997/998 to 1",
    "999999 1000 to 999998",
    "6 10 to 999999999999999999",
    "2 3 1000 to 1",
    "1597 987 1999 to 1",
    "223092870 281291010 340510170 380570190 497668710 588153930 to 4",
  };

  for (guint v = 0; v < G_N_ELEMENTS (views); v++)
    for (guint i = 0; i < G_N_ELEMENTS (awkward); i++)
      {
        JugPuzzle puzzle = jug_test_parse (awkward[i]);
        g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
        g_autoptr (JugPicture) picture =
            jug_picture_new (jug_view_find (views[v]), scene, NULL, NULL);

        jug_test_check_picture (picture);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/euclid/every-equation-is-true", test_every_equation_is_true);
  g_test_add_func ("/euclid/working-reads-as-in-class", test_working_reads_as_in_class);
  g_test_add_func ("/euclid/claims-agree-with-the-solver", test_claims_agree_with_the_solver);
  g_test_add_func ("/euclid/hidden-answer-has-no-target", test_hidden_answer_has_no_target);
  g_test_add_func ("/euclid/buttons-change-the-guess", test_buttons_change_the_guess);
  g_test_add_func ("/euclid/guess-is-judged", test_guess_is_judged);
  g_test_add_func ("/euclid/views-are-offered", test_views_are_offered);
  g_test_add_func ("/euclid/awkward-puzzles-are-laid-out", test_awkward_puzzles_are_laid_out);
  return g_test_run ();
}
