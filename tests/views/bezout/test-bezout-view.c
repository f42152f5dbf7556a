#include "core/analysis/jug-sum.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"

#define HUGE_PUZZLE "432645789861809469 684993987280849964 to 346588237196215943"

static void
assert_balances (const JugPuzzle *puzzle, const JugTally *tally)
{
  JugSignedWide sum = (JugSignedWide) tally->start + tally->topped_up - tally->spilt;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    sum += ((JugSignedWide) tally->added[j] - jug_tally_get_taken (tally, j)) * puzzle->capacity[j];
  g_assert_true (sum == tally->left);
}

static JugSolution *
wander (GRand *rand, const JugPuzzle *puzzle, guint length)
{
  g_autofree JugMove *made = g_new (JugMove, length);
  JugState state = puzzle->start;
  JugMove moves[JUG_MAX_MOVES];
  guint count = 0;

  for (guint n; count < length && (n = jug_list_moves (puzzle, &state, moves)) > 0; count++)
    {
      made[count] = moves[g_rand_int_range (rand, 0, (gint32) n)];
      state = jug_move_apply (puzzle, &state, made[count]).after;
    }
  return jug_solution_new_from_moves (puzzle, made, count);
}

static void
test_any_moves_balance (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 300; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 5, 12);
      g_autoptr (JugSolution) path = wander (rand, &puzzle, 30);
      g_autoptr (GArray) tallies = jug_list_tallies (path);

      for (guint n = 0; n <= jug_solution_get_length (path); n++)
        {
          JugTally replayed = jug_tally_get (path, tallies, n);
          JugTally read = jug_tally_get (path, NULL, n);

          assert_balances (&puzzle, &replayed);
          assert_balances (&puzzle, &read);
        }
    }
}

/* Long solutions are read from the ledger, which must count as the replay does. */
static void
test_ledger_matches_replay (void)
{
  static const char *const texts[] = { "97 100 to 50", "997 1009 to 500", "127 21 3 to 100" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("bezout", texts[i], NULL);
      JugSolution *path = picture->scene->path;
      g_autoptr (GArray) tallies = jug_list_tallies (path);

      for (guint n = 0; n < tallies->len; n++)
        {
          JugTally read = jug_tally_get (path, NULL, n);

          g_assert_cmpmem (&read, sizeof read, &g_array_index (tallies, JugTally, n), sizeof read);
        }
    }
}

static void
test_longest_solution_ends_on_its_identity (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("bezout", HUGE_PUZZLE, NULL);
  JugTally end = jug_tally_get (picture->scene->path, NULL, jug_picture_get_length (picture));

  assert_balances (&picture->scene->puzzle, &end);
  for (guint j = 0; j < 2; j++)
    g_assert_cmpint (end.added[j] - jug_tally_get_taken (&end, j), ==,
                     picture->scene->outcome->identity[j]);
}

static void
test_chosen_sum_is_poured (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint poured = 0; poured < 500;)
    {
      guint n_jugs = g_rand_int_range (rand, 2, 5);
      JugAmount capacity[JUG_MAX_JUGS] = { 0 };
      gint64 times[JUG_MAX_JUGS] = { 0 };
      g_autoptr (JugSolution) path = NULL;
      g_autoptr (GArray) tallies = NULL;
      gboolean whole = FALSE;
      JugPuzzle puzzle;
      JugTally tally;

      for (guint j = 0; j < n_jugs; j++)
        {
          capacity[j] = g_rand_int_range (rand, 1, 16);
          times[j] = g_rand_int_range (rand, -8, 9);
        }
      puzzle = jug_puzzle_make (n_jugs, capacity, 0);
      if (!jug_sum_to_tally (&puzzle, times, &tally) || tally.left == 0)
        continue;
      puzzle.goal.amount = tally.left;
      path = jug_sum_pour (&puzzle, times);
      g_assert_cmpint (path != NULL, ==, tally.left <= jug_puzzle_get_largest (&puzzle));
      if (path == NULL)
        continue;
      poured++;
      jug_test_replay (path);
      tallies = jug_list_tallies (path);
      tally = jug_tally_get (path, tallies, jug_solution_get_length (path));
      for (guint j = 0; j < n_jugs; j++)
        whole |= capacity[j] == puzzle.goal.amount; /* such a jug is not counted while it is full */
      for (guint j = 0; j < n_jugs && !whole; j++)
        g_assert_cmpint (tally.added[j] - jug_tally_get_taken (&tally, j), ==, times[j]);
    }
}

static void
check_line (JugAmount a, JugAmount b, JugAmount target)
{
  JugPuzzle puzzle = jug_puzzle_make (2, (JugAmount[]){ a, b }, target);
  g_autoptr (JugSolution) path = jug_solution_new_from_moves (&puzzle, NULL, 0);
  JugSumLine *line = jug_sum_line_new (path);

  for (gint64 x = -30; x <= 30; x++)
    {
      gint64 rest = (gint64) target - x * (gint64) a;
      gboolean listed = line->rest == 0 && (x - line->origin[0]) % line->step[0] == 0;

      g_assert_cmpint (listed, ==, rest % (gint64) b == 0);
      if (listed)
        g_assert_cmpint (jug_sum_line_get (line, (int) ((x - line->origin[0]) / line->step[0]), 1),
                         ==, rest / (gint64) b);
    }
  for (int k = 0; k < 2 && line->rest > 0; k++)
    g_assert_cmpuint (a * jug_sum_line_get (line, k, 0) + b * jug_sum_line_get (line, k, 1), ==,
                      (target / jug_gcd (a, b) + k) * jug_gcd (a, b));
  jug_sum_line_free (line);
}

static void
test_line_has_every_solution (void)
{
  for (JugAmount a = 1; a <= 10; a++)
    for (JugAmount b = 1; b <= 10; b++)
      for (JugAmount target = 0; target <= 25; target++)
        check_line (a, b, target);
}

/* The solver's moves walk from (0, 0), a jugful at a time, to a dot as quick as the star. */
static void
check_walk (const char *text)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("bezout-line", text, NULL);
  const JugSumLine *line = picture->data;
  guint64 length = jug_picture_get_length (picture);
  gint64 last[2] = { 0 };
  gboolean arrived = FALSE;

  for (guint64 n = 0; n <= length; n++)
    {
      gint64 point[2];

      g_assert_true (jug_sum_line_follow (line, picture->scene->path, n, point));
      g_assert_cmpint (ABS (point[0] - last[0]) + ABS (point[1] - last[1]), <=, n > 0);
      memcpy (last, point, sizeof last);
    }
  for (gint64 k = line->first; k <= line->last; k++)
    arrived |= last[0] == jug_sum_line_get (line, k, 0) && last[1] == jug_sum_line_get (line, k, 1)
               && jug_sum_line_count_moves (line, &picture->scene->puzzle, k) == length;
  g_assert_true (arrived);
  g_assert_cmpuint (jug_sum_line_count_moves (line, &picture->scene->puzzle, 0), ==, length);
}

static void
test_walk_ends_on_the_quickest_dot (void)
{
  for (guint a = 1; a <= 12; a++)
    for (guint b = 1; b <= 12; b++)
      for (guint target = jug_gcd (a, b); target <= MAX (a, b); target += jug_gcd (a, b))
        {
          g_autofree char *text = g_strdup_printf ("%u %u to %u", a, b, target);

          check_walk (text);
        }
}

/* Clicks the spot that has @label in it, or beside it. */
static JugAction
click (const JugPicture *picture, const char *label)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  g_autoptr (GArray) drawn = jug_drawn_list_new ();
  JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));

  canvas.drawn = drawn;
  cairo_surface_destroy (jug_test_paint (picture, &canvas, &(JugFrame){ .spots = spots }));
  for (guint i = 0; i < drawn->len; i++)
    for (guint s = 0; s < spots->len; s++)
      {
        const JugDrawn *text = &g_array_index (drawn, JugDrawn, i);
        const JugSpot *spot = &g_array_index (spots, JugSpot, s);

        if (g_strcmp0 (text->text, label) == 0
            && jug_box_overlaps (jug_box_inset (text->box, -6, -6), spot->box))
          return picture->view->activate (picture->data, picture->scene, 0, spot);
      }
  return (JugAction){ JUG_ACTION_NONE };
}

static void
assert_says (const JugPicture *picture, guint64 position, const char *words)
{
  g_autofree char *text = jug_picture_describe (picture, position);

  if (strstr (text, words) == NULL)
    g_error ("“%s” lacks “%s”", text, words);
}

static JugPicture *
follow (const char *view, JugSolution *path)
{
  g_autoptr (JugScene) scene = jug_scene_new (jug_solution_get_puzzle (path), NULL, path, NULL);

  return jug_picture_new (jug_view_find (view), scene, NULL, NULL);
}

static void
test_buttons_make_a_sum (void)
{
  static const char *const labels[] = { "Try Your Own Sum", "+3", "+3", "−5", "+3" };
  g_autoptr (JugPicture) picture = jug_test_prepare ("bezout", "3 5 to 4", NULL);
  g_autoptr (JugPicture) poured = NULL;
  g_autoptr (JugSolution) solution = NULL;
  JugAction action;

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      g_assert_cmpint (click (picture, "Pour It").kind, ==, JUG_ACTION_NONE);
      g_assert_cmpint (click (picture, "−5").kind == JUG_ACTION_CHOOSE, ==, i == 3);
      action = click (picture, labels[i]);
      g_assert_cmpint (action.kind, ==, JUG_ACTION_CHOOSE);
      jug_picture_unref (picture);
      picture = jug_test_prepare ("bezout", "3 5 to 4", &action.choices);
      jug_test_check_picture (picture);
    }
  solution = click (picture, "Pour It").solution;
  poured = follow ("bezout", solution);
  assert_says (poured, 8, "3 × 3 − 1 × 5 = 4");

  action = click (picture, "Close");
  jug_picture_unref (picture);
  picture = jug_test_prepare ("bezout", "3 5 to 4", &action.choices);
  assert_says (picture, 6, "2 × 5 − 2 × 3 = 4");
}

static void
test_dot_is_poured (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("bezout-line", "3 5 to 4", NULL);
  g_autoptr (JugPicture) large = jug_test_prepare ("bezout-line", "3 5 to 100", NULL);
  g_autoptr (JugSolution) solution = click (picture, "(−7, 5)\n21 moves").solution;
  g_autoptr (JugPicture) strips = follow ("bezout", solution);

  assert_says (picture, 0, "3x + 5y = 4");
  assert_says (picture, 0, "x = −2 + 5k, y = 2 − 3k");
  assert_says (large, 0, "x = 0 + 5k, y = 20 − 3k");
  assert_says (strips, G_MAXUINT64, "5 × 5 − 7 × 3 = 4");
  g_assert_cmpuint (jug_solution_get_length (solution), ==, 21);
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "6 10 to 9", "made of 2s" },
    { "6 10 to 21", "made of 2s" },
    { "4 8 from 2 0 to 3", "made of 2s" },
    { "3 5 to 8", "too small" },
    { "4 6 from 1 0 to 3", "1 + 1 × 6 − 1 × 4 = 3" },
    { "3 5 to total 8", "1 × 3 + 1 × 5 − 0 = 8" },
    { "0.3 0.5 to 0.4", "2 × 0.5 − 2 × 0.3 = 0.4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("bezout", cases[i][0], NULL);

      assert_says (picture, G_MAXUINT64, cases[i][1]);
    }
}

static void
test_layout (void)
{
  static const char *const texts[] = {
    "3 5 to 4",
    "6 10 to 9",
    "10 20 to 19",
    "10 20 to 9",
    "3 5 to total 7",
    "0 5 3 to 4",
    "6 10 to 1",
    "3 5 to 1000",
    "1 1 to 1",
    "8 12 to 10",
    "999000000000000000 1000000000000000000 to 1000000000000000",
    "4 6 8 10 12 14 16 18 to 7",
    "2 4 to 999999999999999999",
    "600000000000000002 800000000000000006 to 7",
    "194 200 to 101",
    "2 3 to 1000000000000000000",
    "4 8 from 1 0 to 2",
    "4 6 from 1 5 to 3",
    "2/3 5/4 to 1/12",
    "23 29 31 37 41 43 47 53 to 1",
    HUGE_PUZZLE,
  };
  const JugChoices choices = { .work = { -1, 2, [JUG_MAX_JUGS] = TRUE } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      JugPuzzle puzzle = jug_test_parse (texts[i]);
      g_autoptr (JugSolution) path = wander (rand, &puzzle, 14);
      JugPicture *pictures[] = { follow ("bezout", path),
                                 jug_test_prepare ("bezout", texts[i], NULL),
                                 jug_test_prepare ("bezout", texts[i], &choices),
                                 jug_test_prepare ("bezout-line", texts[i], NULL) };

      for (guint p = 0; p < G_N_ELEMENTS (pictures); p++)
        {
          jug_test_check_picture (pictures[p]);
          jug_picture_unref (pictures[p]);
        }
    }
}

/* Every way to pay is on the line, between two points that take a coin back. */
static void
test_line_of_coins (void)
{
  static const char *const texts[] = { "3 5 vat to 1 whole-jugs", "10 vat 4 to 1 whole-jugs",
                                       "3 3 vat to 1 whole-jugs" };

  for (guint i = 0; i < 60 * G_N_ELEMENTS (texts); i++)
    {
      JugPuzzle puzzle = jug_test_parse (texts[i / 60]);
      JugAmount target = puzzle.goal.amount = (1 + i % 60) * jug_puzzle_get_gcd (&puzzle);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, outcome, NULL, NULL);
      JugSumLine *line = jug_sum_line_new (scene->path);
      gint64 ways = 0;

      for (JugAmount paid = 0; paid <= target; paid += puzzle.capacity[line->jug[0]])
        ways += (target - paid) % puzzle.capacity[line->jug[1]] == 0;
      g_assert_cmpint (line->last - line->first - 1, ==, ways);
      g_assert_cmpuint (jug_sum_line_count_moves (line, &puzzle, line->best), ==,
                        jug_solution_get_length (scene->path));
      for (gint64 k = line->first; k <= line->last; k++)
        {
          g_autoptr (JugSolution) poured =
              jug_sum_pour (&puzzle, jug_sum_line_get_times (line, k).capacity);

          g_assert_cmpint (poured == NULL, ==, jug_sum_line_bars (line, k));
          if (poured != NULL)
            jug_test_replay (poured);
        }
      jug_sum_line_free (line);
    }
}

static void
test_coins_with_a_common_factor (void)
{
  static const char *const views[] = { "bezout", "bezout-line", "map", "why-not" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (views); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare (
          views[i / 2], i % 2 ? "6 10 vat to 9 whole-jugs" : "6 10 vat to 14 whole-jugs", NULL);

      g_assert_nonnull (picture->data);
      jug_test_check_picture (picture);
    }
}

static void
test_near_misses (void)
{
  JugPuzzle puzzle = jug_test_parse ("6 20 9 vat to 43 whole-jugs");
  JugNearMisses misses;

  jug_near_misses_init (&misses, &puzzle);
  g_assert_true (misses.whole);
  g_assert_cmpuint (misses.count, ==, 3);
  for (guint i = 0; i < misses.count; i++)
    {
      JugTally sum;

      g_assert_true (jug_sum_to_tally (&puzzle, misses.times[i], &sum));
      g_assert_cmpuint (sum.added[1], ==, i);
      g_assert_cmpuint (sum.left, ==, 42 - i);
      g_assert_cmpuint (misses.missing[i], ==, 1 + i);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bezout/any-moves-balance", test_any_moves_balance);
  g_test_add_func ("/bezout/ledger-matches-replay", test_ledger_matches_replay);
  g_test_add_func ("/bezout/longest-solution-ends-on-its-identity",
                   test_longest_solution_ends_on_its_identity);
  g_test_add_func ("/bezout/chosen-sum-is-poured", test_chosen_sum_is_poured);
  g_test_add_func ("/bezout/line-has-every-solution", test_line_has_every_solution);
  g_test_add_func ("/bezout/walk-ends-on-the-quickest-dot", test_walk_ends_on_the_quickest_dot);
  g_test_add_func ("/bezout/buttons-make-a-sum", test_buttons_make_a_sum);
  g_test_add_func ("/bezout/dot-is-poured", test_dot_is_poured);
  g_test_add_func ("/bezout/words", test_words);
  g_test_add_func ("/bezout/no-text-collides", test_layout);
  g_test_add_func ("/bezout/line-of-coins", test_line_of_coins);
  g_test_add_func ("/bezout/near-misses", test_near_misses);
  g_test_add_func ("/bezout/coins-with-a-common-factor", test_coins_with_a_common_factor);
  return g_test_run ();
}
