#include "core/arithmetic/jug-plan.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/euclid/jug-lesson-words.h"
#include "views/euclid/jug-tiling.h"
#include "views/euclid/jug-working.h"

#define FIBONACCI "420196140727489673 679891637638612258 to 1"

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
      while (skip (text, "·"));
      mpq_add (sum, sum, product);
      negative = skip (text, " −\u00a0");
    }
  while (negative || skip (text, " +\u00a0"));
}

static void
check_equation (const char *equation)
{
  const char *text = equation;
  g_auto (JugRational) left;
  g_auto (JugRational) right;

  mpq_inits (left, right, NULL);
  read_sum (&text, left);
  g_assert_true (skip (&text, " =\u00a0"));
  read_sum (&text, right);
  g_assert_cmpstr (text, ==, "");
  if (!mpq_equal (left, right))
    g_test_fail_printf ("%s is false", equation);
}

static void
check_lesson (const JugPuzzle *puzzle)
{
  g_autofree JugLesson *lesson = jug_lesson_new (puzzle, FALSE);

  for (guint position = 0; position <= lesson->length; position++)
    {
      JugLessonStep step = lesson->step[position];
      g_auto (GStrv) lines = jug_working_write_step (lesson, step, NULL);
      g_autofree char *row = jug_working_write_row (lesson, &lesson->fold[step.fold], step.row);

      g_assert_cmpint (lines[0] == NULL, ==, step.kind == JUG_LESSON_START);
      for (guint i = 0; lines[i] != NULL; i++)
        check_equation (lines[i]);
      check_equation (row);
    }
}

static void
test_every_equation_is_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      JugPuzzle puzzle = jug_test_parse (puzzles[i]);

      check_lesson (&puzzle);
    }
  for (guint i = 0; i < 1000; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, JUG_MAX_JUGS, i % 2 == 0 ? 12 : 500);
      guint jugs[JUG_MAX_JUGS];

      if (jug_list_usable (&puzzle, jugs) >= 2)
        check_lesson (&puzzle);
    }
}

static void
test_working_reads_as_in_class (void)
{
  static const char *const expected[] = {
    "5 = 1·3 + 2",           "3 = 1·2 + 1",   "2 = 2·1 + 0",       "1 = 1·3 − 1·2",
    "1 = 1·3 − 1·(5 − 1·3)", "1 = 2·3 − 1·5", "4 = 4·(2·3 − 1·5)", "4 = 8·3 − 4·5",
  };
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autofree JugLesson *lesson = jug_lesson_new (&puzzle, FALSE);
  guint count = 0;

  for (guint position = 0; position <= lesson->length; position++)
    {
      g_auto (GStrv) lines = jug_working_write_step (lesson, lesson->step[position], NULL);

      for (guint i = 0; lines[i] != NULL && count < G_N_ELEMENTS (expected); i++)
        {
          g_autofree char *plain = g_utf8_normalize (lines[i], -1, G_NORMALIZE_NFKC);

          g_assert_cmpstr (plain, ==, expected[count++]);
        }
    }
  g_assert_cmpuint (count, ==, G_N_ELEMENTS (expected));
}

/* The last step claims no more than the solver finds, under any rules. */
static void
test_verdict_agrees_with_solver (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint refusals = 0;
  guint promises = 0;

  for (guint i = 0; i < 2000; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 10);
      g_autofree JugLesson *lesson = NULL;
      g_autoptr (JugOutcome) outcome = NULL;
      g_autofree char *text = NULL;
      guint jugs[JUG_MAX_JUGS];

      if (jug_list_usable (&puzzle, jugs) < 2)
        continue;
      lesson = jug_lesson_new (&puzzle, FALSE);
      outcome = jug_solve (&puzzle, NULL, NULL);
      text = jug_say_lesson_step (lesson, lesson->step[lesson->length]);
      if (strstr (text, "cannot be reached") != NULL || strstr (text, "is true, but") != NULL)
        {
          g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_IMPOSSIBLE);
          refusals++;
        }
      if (strstr (text, "that is a solution") != NULL)
        {
          g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_SOLVED);
          g_assert_true (jug_puzzle_is_classic (&puzzle));
          promises++;
        }
    }
  g_assert_cmpuint (MIN (refusals, promises), >, 20);
}

static void
test_squares_stay_visible (void)
{
  JugBox box = { 0, 0, 300, 100 };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      JugPuzzle puzzle = jug_test_parse (puzzles[i]);
      g_autofree JugLesson *lesson = jug_lesson_new (&puzzle, FALSE);
      const JugEuclid *table = &lesson->fold[0].table;

      for (guint row = 2; row < table->n_rows; row++)
        {
          double side =
              (double) table->row[row - 1].remainder * jug_tiling_get_scale (table, row, box, 13);

          g_assert_cmpfloat (side, >=, 9);
          g_assert_cmpfloat (side, <=, box.height + 0.5);
        }
    }
}

static GBytes *
paint_concealed (const char *text)
{
  JugPuzzle puzzle = jug_test_parse (text);
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
  g_autoptr (JugPicture) picture = NULL;
  JugCanvas canvas = jug_canvas_make (400, 440, jug_palette_get (JUG_PALETTE_LIGHT));
  GByteArray *seen = g_byte_array_new ();

  scene->concealed = TRUE;
  picture = jug_picture_new (jug_view_find ("euclid"), scene, NULL, NULL);
  jug_test_check_picture (picture);
  for (; canvas.now.move <= jug_picture_get_length (picture); canvas.now.move++)
    {
      cairo_surface_t *image = jug_test_paint (picture, &canvas);
      g_autofree char *words = jug_picture_describe (picture, canvas.now.move);

      g_assert_null (strstr (words, "−"));
      g_byte_array_append (seen, (guint8 *) words, strlen (words));
      g_byte_array_append (seen, cairo_image_surface_get_data (image),
                           cairo_image_surface_get_stride (image) * 440);
      cairo_surface_destroy (image);
    }
  return g_byte_array_free_to_bytes (seen);
}

static void
test_concealed_lesson_ignores_the_target (void)
{
  g_autoptr (GBytes) possible = paint_concealed ("6 10 to 2");
  g_autoptr (GBytes) impossible = paint_concealed ("6 10 to 9");

  g_assert_true (g_bytes_equal (possible, impossible));
}

static void
test_every_step_shows_its_row (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("euclid", FIBONACCI, NULL);
  JugCanvas canvas = jug_canvas_make (385, 430, jug_palette_get (JUG_PALETTE_LIGHT));

  g_assert_cmpuint (jug_picture_get_length (picture), >, 160);
  for (; canvas.now.move <= jug_picture_get_length (picture); canvas.now.move++)
    {
      g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
      gboolean found = FALSE;

      canvas.spots = spots;
      cairo_surface_destroy (jug_test_paint (picture, &canvas));
      for (guint i = 0; i < spots->len; i++)
        {
          JugAction action = picture->view->activate (picture->data, picture->scene, 0,
                                                      &g_array_index (spots, JugSpot, i));

          g_assert_cmpint (action.kind, ==, JUG_ACTION_SEEK);
          found |= action.position == canvas.now.move;
        }
      g_assert_true (found);
    }
}

static void
test_awkward_puzzles_are_legible (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("euclid", puzzles[i], NULL);

      g_assert_null (picture->unavailable_reason);
      jug_test_check_picture (picture);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/euclid-view/every-equation-is-true", test_every_equation_is_true);
  g_test_add_func ("/euclid-view/working-reads-as-in-class", test_working_reads_as_in_class);
  g_test_add_func ("/euclid-view/verdict-agrees-with-solver", test_verdict_agrees_with_solver);
  g_test_add_func ("/euclid-view/squares-stay-visible", test_squares_stay_visible);
  g_test_add_func ("/euclid-view/concealed-lesson-ignores-the-target",
                   test_concealed_lesson_ignores_the_target);
  g_test_add_func ("/euclid-view/every-step-shows-its-row", test_every_step_shows_its_row);
  g_test_add_func ("/euclid-view/awkward-puzzles-are-legible", test_awkward_puzzles_are_legible);
  return g_test_run ();
}
