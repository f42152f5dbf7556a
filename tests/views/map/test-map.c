#include "core/analysis/jug-coin-chart.h"
#include "core/analysis/jug-map.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"

static void
check_map (const JugMap *map, const char *method)
{
  for (guint i = 0; i < map->count; i++)
    {
      JugSolveOptions options = { .method = jug_method_find (method) };
      JugPuzzle puzzle = jug_map_get_puzzle (map, i);
      g_autoptr (JugOutcome) outcome = NULL;

      g_assert_cmpint (jug_puzzle_equal (&puzzle, &map->puzzle), ==, i == map->own);
      puzzle.cost = jug_test_parse ("1 to 1").cost;
      outcome = jug_solve (&puzzle, &options, NULL);
      g_assert_cmpint (map->entry[i].kind, ==,
                       outcome->kind == JUG_OUTCOME_SOLVED ? JUG_MAP_FEWEST : JUG_MAP_IMPOSSIBLE);
      if (outcome->solution != NULL)
        g_assert_cmpuint (map->entry[i].moves, ==, jug_solution_get_length (outcome->solution));
    }
}

static void
test_map_agrees_with_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  guint bars = 0;
  guint grids = 0;

  for (guint i = 0; i < 600; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 12);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, i % 2 ? outcome : NULL, NULL, NULL);
      g_autoptr (JugPicture) targets = jug_picture_new (jug_view_find ("map"), scene, NULL, NULL);
      g_autoptr (JugPicture) grid = jug_picture_new (jug_view_find ("map-grid"), scene, NULL, NULL);

      bars += targets->data != NULL;
      grids += grid->data != NULL;
      if (targets->data != NULL)
        check_map (targets->data, "dijkstra");
      if (grid->data != NULL)
        check_map (grid->data, "dijkstra");
    }
  g_assert_cmpuint (bars, >, 100);
  g_assert_cmpuint (grids, >, 10);
}

static void
test_part_shown_holds_this_puzzle (void)
{
  static const char *const cases[][2] = {
    { "map", "997 1009 to 500" },
    { "map", "600 1000 to 300" },
    { "map", "3 100 to 0" },
    { "map", "2 1000000000 to 6" },
    { "map", "2/3 5/4 to 1/12" },
    { "map", "999999999999999999 1000000000000000000 to 1000000000000000000" },
    { "map", "1000000000000000000 1000000000000000000 to total 1000000000000000000" },
    { "map-grid", "1999 2000 to 1000" },
    { "map-grid", "600 1000 to 300" },
    { "map-grid", "0 500 to 0" },
    { "map-grid", "2/3 5/4 to 1/12" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare (cases[i][0], cases[i][1], NULL);
      const JugMap *map = picture->data;

      g_assert_cmpuint (map->own, <, map->count);
      check_map (map, "auto");
      jug_test_check_picture (picture);
    }
}

/* With a jug of 1 and a tap, every target that fits is solvable. */
static void
test_out_of_work_is_not_impossible (void)
{
  JugPuzzle puzzle = jug_test_parse ("1 2 2000003 to 500000 no-drain");
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
  g_autoptr (JugPicture) picture = jug_picture_new (jug_view_find ("map"), scene, NULL, NULL);
  const JugMap *map = picture->data;

  g_assert_true (picture->view->is_slow (scene));
  g_assert_cmpuint (map->tally[JUG_MAP_UNKNOWN], >, 0);
  g_assert_cmpuint (map->tally[JUG_MAP_IMPOSSIBLE], ==, 0);
  jug_test_check_picture (picture);
}

static void
check_click (const char *view, const char *text)
{
  g_autoptr (JugPicture) picture = jug_test_prepare (view, "3 5 to 1.5", NULL);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));
  JugPuzzle wanted = jug_test_parse (text);
  guint found = 0;

  g_assert_true (picture->view->is_slow == NULL || !picture->view->is_slow (picture->scene));
  cairo_surface_destroy (jug_test_paint (picture, &canvas, &(JugFrame){ .spots = spots }));
  for (guint i = 0; i < spots->len; i++)
    {
      const JugSpot *spot = &g_array_index (spots, JugSpot, i);
      JugAction action = picture->view->activate (picture->data, picture->scene, 0, spot);

      g_assert_cmpint (action.kind, ==, JUG_ACTION_OPEN);
      found += jug_puzzle_equal (&action.puzzle, &wanted) && action.puzzle.unit == wanted.unit;
    }
  g_assert_cmpuint (found, ==, 1);
}

static void
check_coin_spot (const JugPicture *picture, const JugSpot *spot)
{
  JugAction action = picture->view->activate (picture->data, picture->scene, 0, spot);
  JugSolveOptions options = { .method = jug_method_find ("bfs") };
  g_autoptr (JugOutcome) outcome = jug_solve (&action.puzzle, &options, NULL);
  g_autofree char *name = picture->view->name_spot (picture->data, picture->scene, spot);

  g_assert_true (spot->has_amount);
  g_assert_cmpuint (action.puzzle.goal.amount, ==, spot->amount);
  g_assert_cmpint (jug_coin_chart_can_pay (picture->data, spot->amount), ==,
                   outcome->solution != NULL);
  g_assert_cmpint (strstr (name, "cannot") == NULL, ==, outcome->solution != NULL);
}

/* As a lesson shows it: with no outcome, heading or caption. */
static void
test_coins_agree_with_search (void)
{
  static const struct
  {
    const char *text;
    JugAmount gap;
    guint spots;
  } cases[] = {
    { "3 5 vat to 7 whole-jugs", 7, 15 },   { "5 vat 3 to 22 whole-jugs", 7, 24 },
    { "3 5 vat to 100 whole-jugs", 7, 18 }, { "6 9 20 vat to 1 whole-jugs", 43, 60 },
    { "4 6 vat to 0 whole-jugs", 0, 16 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i].text);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
      g_autoptr (JugPicture) picture = jug_picture_new (jug_view_find ("map"), scene, NULL, NULL);
      g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
      JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));

      canvas.unheaded = canvas.uncaptioned = TRUE;
      cairo_surface_destroy (jug_test_paint (picture, &canvas, &(JugFrame){ .spots = spots }));
      g_assert_cmpuint (((const JugCoinChart *) picture->data)->largest_gap, ==, cases[i].gap);
      g_assert_cmpuint (spots->len, ==, cases[i].spots);
      for (guint s = 0; s < spots->len; s++)
        check_coin_spot (picture, &g_array_index (spots, JugSpot, s));
    }
}

static void
test_vats_have_bars (void)
{
  static const char *const texts[] = { "2 7 vat to 3 no-drain", "3 5 7 to 1 in any 2",
                                       "1 3 4 vat to 6 whole-jugs", "29 31 vat to 839 whole-jugs" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("map", texts[i], NULL);
      const JugMap *map = picture->data;

      g_assert_cmpuint (map->own, <, map->count);
      check_map (map, "dijkstra");
    }
}

static void
test_clicks_open_their_puzzles (void)
{
  check_click ("map", "3 5 to 4");
  check_click ("map-grid", "2.5 4 to 1.5");
}

static void
test_too_small_is_told_from_a_common_factor (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("map-grid", "6 10 to 9", NULL);
  const JugMap *map = picture->data;

  /* The rows for 6, 7 and 8 come first, and no column reaches 9. */
  for (guint i = 0; i < map->count; i++)
    g_assert_cmpint (map->entry[i].too_small, ==, i < 3 * JUG_MAP_SIDE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/agrees-with-search", test_map_agrees_with_search);
  g_test_add_func ("/map/part-shown-holds-this-puzzle", test_part_shown_holds_this_puzzle);
  g_test_add_func ("/map/out-of-work-is-not-impossible", test_out_of_work_is_not_impossible);
  g_test_add_func ("/map/coins-agree-with-search", test_coins_agree_with_search);
  g_test_add_func ("/map/vats-have-bars", test_vats_have_bars);
  g_test_add_func ("/map/clicks-open-their-puzzles", test_clicks_open_their_puzzles);
  g_test_add_func ("/map/too-small-is-told-from-a-common-factor",
                   test_too_small_is_told_from_a_common_factor);
  return g_test_run ();
}
