#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/bezout/jug-close-up.h"
#include "views/bezout/jug-line-words.h"
#include "views/bezout/jug-shortlist.h"

static JugScene *
solve (const JugPuzzle *puzzle, JugSolution *path)
{
  g_autoptr (JugOutcome) outcome = jug_solve (puzzle, NULL, NULL);

  return jug_scene_new (puzzle, outcome, path, NULL);
}

static guint
count_points_by_trial (const JugLine *line, const JugPuzzle *puzzle)
{
  gint64 width = (gint64) line->reach.x;
  gint64 height = (gint64) line->reach.y;
  guint count = 0;

  for (gint64 x = -width; x <= width; x++)
    for (gint64 y = -height; y <= height; y++)
      count += x * (gint64) puzzle->capacity[0] + y * (gint64) puzzle->capacity[1]
               == (gint64) puzzle->goal.amount;
  return count;
}

/* Playing a point takes the moves on its label, and walks there by unit steps in the same frame. */
static void
check_point (const JugLine *line, const JugIdentity *point)
{
  const JugPuzzle *puzzle = &line->own.puzzle;
  g_autoptr (JugSolution) path = jug_identity_play (point, puzzle);
  g_autoptr (JugScene) scene = solve (puzzle, path);
  g_autofree JugLine *played = jug_line_new (scene);
  JugPoint end = played->stair[played->n_stairs - 1].at;

  jug_test_replay (path);
  g_assert_cmpuint (jug_solution_get_length (path), ==, point->moves);
  g_assert_nonnull (played->staircase.identity);
  g_assert_cmpfloat (end.x, ==, (double) point->x[0]);
  g_assert_cmpfloat (end.y, ==, (double) point->x[1]);
  /* Filling both jugs comes after the laps, which may end one step outside the frame. */
  if (puzzle->goal.amount < jug_puzzle_get_total_capacity (puzzle))
    g_assert_cmpmem (&played->reach, sizeof (JugPoint), &line->reach, sizeof (JugPoint));
  for (guint i = 1; i < played->n_stairs; i++)
    g_assert_cmpfloat (fabs (played->stair[i].at.x - played->stair[i - 1].at.x)
                           + fabs (played->stair[i].at.y - played->stair[i - 1].at.y),
                       <=, 1);
}

static void
check_targets (JugPuzzle puzzle)
{
  JugPoint reach = { 0 };

  for (; puzzle.goal.amount <= jug_get_target_limit (&puzzle); puzzle.goal.amount++)
    {
      g_autoptr (JugScene) scene = solve (&puzzle, NULL);
      g_autofree JugLine *line = jug_line_new (scene);

      if (puzzle.goal.amount == 0)
        reach = line->reach;
      g_assert_cmpmem (&line->reach, sizeof reach, &reach, sizeof reach);
      g_assert_cmpuint (line->own.count, ==, count_points_by_trial (line, &puzzle));
      g_assert_cmpint (line->own.count > 0, ==, scene->outcome->kind == JUG_OUTCOME_SOLVED);
      if (line->own.count > 0)
        g_assert_cmpuint (line->own.point[0].moves, ==, jug_solution_get_length (scene->path));
      else
        g_assert_cmpuint (jug_line_get_nearest (line)->count, >, 0);
      for (guint i = 0; i < line->own.count; i++)
        check_point (line, &line->own.point[i]);
      for (guint i = 0; i < line->n_neighbours; i++)
        g_assert_cmpuint (line->neighbour[i].count, ==,
                          count_points_by_trial (line, &line->neighbour[i].puzzle));
    }
}

static void
test_points_match_the_grid_and_the_solver (void)
{
  for (JugAmount a = 1; a <= 12; a++)
    for (JugAmount b = 1; b <= 12; b++)
      {
        JugPuzzle puzzle = jug_puzzle_make (2, (JugAmount[]){ a, b }, 0);

        check_targets (puzzle);
        puzzle.goal.kind = JUG_GOAL_TOTAL;
        check_targets (puzzle);
      }
}

static void
test_spots_play_and_open (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("bezout", "3 5 to 4", NULL);
  JugCanvas canvas = jug_canvas_make (510, 620, jug_palette_get (JUG_PALETTE_LIGHT));
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  guint64 lengths = 0;
  guint64 targets = 0;

  canvas.spots = spots;
  cairo_surface_destroy (jug_test_paint (picture, &canvas));
  for (guint i = 0; i < spots->len; i++)
    {
      JugAction action = picture->view->activate (picture->data, picture->scene, 0,
                                                  &g_array_index (spots, JugSpot, i));
      g_autoptr (JugSolution) solution = action.solution;

      if (action.kind == JUG_ACTION_SHOW)
        lengths |= 1UL << jug_solution_get_length (solution);
      else if (action.kind == JUG_ACTION_OPEN)
        targets |= 1UL << action.puzzle.goal.amount;
    }
  g_assert_cmphex (lengths & 0xffff, ==, 1 << 6 | 1 << 8);
  g_assert_cmphex (lengths >> 16, !=, 0);
  g_assert_cmphex (targets, ==, 1 << 3 | 1 << 5);
}

/* A path that plays no identity still ends on the line. */
static void
test_wandering_path_follows_its_ledger (void)
{
  static const JugMove moves[] = {
    { JUG_OUTSIDE, 0 }, { JUG_OUTSIDE, 1 }, { 0, JUG_OUTSIDE }, { 1, 0 },
    { 0, JUG_OUTSIDE }, { 1, 0 },           { JUG_OUTSIDE, 1 }, { 1, 0 },
  };
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  g_autoptr (JugSolution) path = jug_solution_new_from_moves (&puzzle, moves, G_N_ELEMENTS (moves));
  g_autoptr (JugScene) scene = solve (&puzzle, path);
  g_autoptr (JugPicture) picture = jug_picture_new (jug_view_find ("bezout"), scene, NULL, NULL);
  g_autofree JugLine *line = jug_line_new (scene);

  g_assert_null (line->staircase.identity);
  for (guint n = 0; n <= G_N_ELEMENTS (moves); n++)
    {
      JugState state = jug_solution_get_state (path, n);

      g_assert_cmpfloat (3 * line->stair[n].at.x + 5 * line->stair[n].at.y, ==,
                         n < G_N_ELEMENTS (moves) ? (double) jug_state_get_total (&state) : 4);
    }
  jug_test_check_picture (picture);
}

/* However near it comes, the line is seen to miss: on the grid itself, or in a close-up. */
static void
test_near_miss_gets_a_close_up (void)
{
  static const struct
  {
    const char *text;
    gboolean magnified;
  } cases[] = { { "6 6 to 3", FALSE }, { "6 10 to 9", TRUE }, { "6000000 6000000 to 1", TRUE } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i].text);
      g_autoptr (JugScene) scene = solve (&puzzle, NULL);
      g_autofree JugLine *line = jug_line_new (scene);
      JugPaper paper = jug_paper_fit (line, (JugBox){ 0, 0, 480, 480 }, 15);
      JugBox box;

      g_assert_cmpint (jug_close_up_find_box (&paper, 15, &box), ==, cases[i].magnified);
    }
}

static void
test_each_row_is_marked_when_played (void)
{
  JugPuzzle puzzle = jug_test_parse ("127 21 3 to 100");
  g_autoptr (JugScene) scene = solve (&puzzle, NULL);
  g_autofree JugShortlist *list = jug_shortlist_new (scene, NULL);

  g_assert_true (list->proved);
  g_assert_cmpuint (list->count, ==, JUG_SHORTLIST_LENGTH);
  g_assert_cmpuint (list->identity[0].moves, ==, 5);
  g_assert_true (list->staircase.identity == &list->identity[0]);
  for (guint i = 0; i < list->count; i++)
    {
      g_autoptr (JugSolution) path = jug_identity_play (&list->identity[i], &puzzle);
      g_autoptr (JugScene) playing = solve (&puzzle, path);
      g_autofree JugShortlist *marked = jug_shortlist_new (playing, NULL);
      JugCombination end = jug_staircase_get (&marked->staircase, list->identity[i].moves);

      jug_test_replay (path);
      g_assert_true (marked->staircase.identity == &marked->identity[i]);
      g_assert_cmpuint (jug_staircase_add_up (&marked->staircase, &end), ==, 100);
    }
}

static void
test_long_counts_are_rounded (void)
{
  static const struct
  {
    guint64 count;
    const char *text;
  } cases[] = { { 6, "6 moves" },
                { 999999994, "≈ 1.0·10⁹ moves" },
                { 846605880789482400, "≈ 8.5·10¹⁷ moves" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = jug_say_rough_moves (cases[i].count);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_awkward_puzzles_are_legible (void)
{
  static const char *const puzzles[] = {
    "1 1 to 1",
    "1 100 to 50",
    "100 1 to 100",
    "0 4 0 6 to 2",
    "6 6 to 3",
    "3 5 to total 8",
    "2 3 5 to 0",
    "5 5 5 to 5",
    "1/3 1/7 2/5 to 1/5",
    "999999999999999999 1000000000000000000 to 500000000000000000",
    "999999999999999998 1000000000000000000 to 1",
    "1000000000000000000 2 to 999999999999999999",
    "999999999999999989 864691128455135233 576460752303423619 to 12345",
  };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("bezout", puzzles[i], NULL);

      g_assert_null (picture->unavailable_reason);
      jug_test_check_picture (picture);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bezout-view/points-match-the-grid-and-the-solver",
                   test_points_match_the_grid_and_the_solver);
  g_test_add_func ("/bezout-view/spots-play-and-open", test_spots_play_and_open);
  g_test_add_func ("/bezout-view/wandering-path-follows-its-ledger",
                   test_wandering_path_follows_its_ledger);
  g_test_add_func ("/bezout-view/near-miss-gets-a-close-up", test_near_miss_gets_a_close_up);
  g_test_add_func ("/bezout-view/each-row-is-marked-when-played",
                   test_each_row_is_marked_when_played);
  g_test_add_func ("/bezout-view/long-counts-are-rounded", test_long_counts_are_rounded);
  g_test_add_func ("/bezout-view/awkward-puzzles-are-legible", test_awkward_puzzles_are_legible);
  return g_test_run ();
}
