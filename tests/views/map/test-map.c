#include "core/solve/jug-solve.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/map/jug-map-charts.h"

static void
check_answer (JugPuzzle puzzle, JugAnswer answer, const char *method)
{
  JugSolveOptions options = { .method = jug_method_find (method) };
  g_autoptr (JugOutcome) outcome = NULL;

  puzzle.cost = jug_test_parse ("1 to 1").cost;
  outcome = jug_solve (&puzzle, &options, NULL);
  g_assert_cmpint (answer.kind, ==,
                   outcome->kind == JUG_OUTCOME_SOLVED ? JUG_ANSWER_FEWEST : JUG_ANSWER_IMPOSSIBLE);
  if (outcome->solution != NULL)
    g_assert_cmpuint (answer.moves, ==, jug_solution_get_length (outcome->solution));
}

static void
test_map_agrees_with_search (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint i = 0; i < 80; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 12);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, i % 2 ? outcome : NULL, NULL, NULL);
      g_autofree JugMap *map = jug_map_new (scene, NULL);

      for (guint bar = 0; bar < map->targets.count; bar++)
        check_answer (jug_map_get_bar_puzzle (map, bar), map->bar[bar], "dijkstra");
      for (guint n = 0; n < 40 && puzzle.n_jugs > 1; n++)
        {
          guint column = n > 0 ? (guint) g_rand_int_range (rand, 0, 14) : map->capacities[0].own;
          guint row = n > 0 ? (guint) g_rand_int_range (rand, 0, 14) : map->capacities[1].own;

          check_answer (jug_map_get_cell_puzzle (map, column, row), map->cell[column][row],
                        "dijkstra");
        }
    }
}

static void
test_windows_hold_this_puzzle (void)
{
  static const char *const puzzles[] = {
    "997 1009 to 500",
    "600 1000 to 300",
    "2 1000000000 to 6",
    "0 500 to 0",
    "2/3 5/4 to 1/12",
    "999999999999999999 1000000000000000000 to 1000000000000000000",
    "1000000000000000000 1000000000000000000 to total 1000000000000000000",
    "432645789861809469 684993987280849964 to 346588237196215943",
  };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("map", puzzles[i], NULL);
      const JugMap *map = picture->data;
      const JugRange *range = map->capacities;
      JugPuzzle bar = jug_map_get_bar_puzzle (map, map->targets.own);
      JugPuzzle cell = jug_map_get_cell_puzzle (map, range[0].own, range[1].own);

      g_assert_cmpuint (map->targets.own, <, map->targets.count);
      g_assert_true (jug_puzzle_equal (&bar, &picture->scene->puzzle));
      g_assert_true (jug_puzzle_equal (&cell, &picture->scene->puzzle));
      g_assert_cmpuint (jug_range_get (&range[1], range[1].count - 1), <=, JUG_MAX_AMOUNT);
      for (guint n = 0; n < map->targets.count; n++)
        check_answer (jug_map_get_bar_puzzle (map, n), map->bar[n], "auto");
      jug_test_check_picture (picture);
    }
}

/* With the gcd 1, a tap and a drain, every target that fits is solvable. */
static void
test_out_of_work_is_not_impossible (void)
{
  JugPuzzle puzzle = jug_test_parse ("1000003 2000003 from 1 0 to 500000");
  g_autoptr (JugScene) scene = jug_scene_new (&puzzle, NULL, NULL, NULL);
  g_autofree JugMap *map = jug_map_new (scene, NULL);

  g_assert_cmpuint (jug_map_count_bars (map, JUG_ANSWER_UNKNOWN), >, 0);
  g_assert_cmpuint (jug_map_count_bars (map, JUG_ANSWER_IMPOSSIBLE), ==, 0);
  for (guint column = 0; column < JUG_MAX_CELLS; column++)
    for (guint row = 0; row < JUG_MAX_CELLS; row++)
      {
        JugPuzzle other = jug_map_get_cell_puzzle (map, column, row);

        if (jug_puzzle_get_gcd (&other) == 1)
          g_assert_cmpint (map->cell[column][row].kind, !=, JUG_ANSWER_IMPOSSIBLE);
      }
}

static void
test_spots_open_their_puzzles (void)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("map", "3 5 to 1.5", NULL);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  JugCanvas canvas = jug_canvas_make (510, 620, jug_palette_get (JUG_PALETTE_LIGHT));
  JugPuzzle wanted[] = {
    [JUG_SPOT_BAR] = jug_test_parse ("3 5 to 4"), [JUG_SPOT_CELL] = jug_test_parse ("2.5 4 to 1.5")
  };
  guint found = 0;

  canvas.spots = spots;
  cairo_surface_destroy (jug_test_paint (picture, &canvas));
  for (guint i = 0; i < spots->len; i++)
    {
      const JugSpot *spot = &g_array_index (spots, JugSpot, i);
      JugAction action = picture->view->activate (picture->data, picture->scene, 0, spot);

      g_assert_cmpint (action.kind, ==, JUG_ACTION_OPEN);
      found += jug_puzzle_equal (&action.puzzle, &wanted[spot->kind])
               && action.puzzle.unit == wanted[spot->kind].unit;
    }
  g_assert_cmpuint (found, ==, G_N_ELEMENTS (wanted));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/agrees-with-search", test_map_agrees_with_search);
  g_test_add_func ("/map/windows-hold-this-puzzle", test_windows_hold_this_puzzle);
  g_test_add_func ("/map/out-of-work-is-not-impossible", test_out_of_work_is_not_impossible);
  g_test_add_func ("/map/spots-open-their-puzzles", test_spots_open_their_puzzles);
  return g_test_run ();
}
