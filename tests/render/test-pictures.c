#include "render/graph/jug-backdrop.h"
#include "render/jugs/jug-pour.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"

static const char *const puzzles[] = {
  "3 5 to 4",
  "6 10 to 9",
  "3 5 to 8",
  "5 5 to 5",
  "3 6 to 3",
  "0 5 to 5",
  "0 0 to 0",
  "7 to 7",
  "3 5 to 0",
  "2/3 5/4 to 1/12",
  "21 34 to 1",
  "3 5 to total 7",
  "3 5 to 1 2",
  "4 6 from 1 0 to 3",
  "2 1000000000 to 6",
  "997 1009 to 500",
  "127 21 3 to 100",
  "3 4 7 to 5 cost tap",
  "8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain",
  "8 7 6 from 8 2 0 to 5 no-tap no-drain",
  "3 4 5 to 1 no-tap no-drain",
  "24 13 11 5 from 24 0 0 0 to 8 8 8 0 no-tap no-drain",
  "101 211 307 401 to 50",
  "23 29 31 37 41 43 47 53 to 1",
  "432645789861809469 684993987280849964 to 346588237196215943",
};

static void
test_view_is_legible (gconstpointer data)
{
  const JugView *view = data;

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare (view->id, puzzles[i], NULL);

      jug_test_check_picture (picture);
    }
}

static void
test_same_amount_has_same_area (void)
{
  JugPuzzle puzzle = jug_test_parse ("127 21 3 60 to 100");
  JugBench bench = jug_bench_lay_out (&puzzle, (JugBox){ 0, 0, 800, 600 }, 20, TRUE);
  double unit = bench.vessel[0].width * bench.vessel[0].height / 127;

  g_assert_true (bench.to_scale);
  for (guint j = 1; j < puzzle.n_jugs; j++)
    g_assert_cmpfloat_with_epsilon (bench.vessel[j].width * bench.vessel[j].height,
                                    unit * (double) puzzle.capacity[j], 1e-6);

  puzzle = jug_test_parse ("2 1000000000 to 6");
  g_assert_false (jug_bench_lay_out (&puzzle, (JugBox){ 0, 0, 800, 600 }, 20, TRUE).to_scale);
}

static void
check_pour (const JugBench *bench, const JugPuzzle *puzzle, const JugStep *step, double phase)
{
  guint from = step->move.from;
  const JugVessel *vessel = &bench->vessel[from];
  JugPour pour = jug_pour_at (bench, puzzle, step, phase);
  double share = jug_get_share (puzzle, from, step->before.level[from])
                 - pour.done * jug_get_share (puzzle, from, step->amount);
  double surface = jug_pose_get_surface (pour.pose, vessel, share);

  /* The water never stands above the lip, and meets it while it runs. */
  g_assert_cmpfloat (surface, >=, pour.spout.y - 0.5);
  if (pour.flow > 0)
    g_assert_cmpfloat_with_epsilon (surface, pour.spout.y, 0.5);
  for (guint i = 0; i < 4; i++)
    {
      JugPoint corner =
          jug_pose_apply (pour.pose, (JugPoint){ (i % 2 - 0.5) * vessel->width,
                                                 i < 2 ? 0 : -vessel->height - vessel->neck });

      g_assert_true (jug_box_contains (jug_box_inset (bench->box, -14, -0.5), corner));
    }
}

static void
test_pouring_is_physical (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < 400; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, JUG_MAX_JUGS, 20);
      JugBox box = { 0, 0, g_rand_double_range (rand, 330, 900),
                     g_rand_double_range (rand, 220, 700) };
      JugBench bench = jug_bench_lay_out (&puzzle, box, 14, TRUE);
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (&puzzle, &puzzle.start, moves);

      for (guint m = 0; m < count; m++)
        for (guint t = 0; t <= 20 && moves[m].from != JUG_OUTSIDE; t++)
          {
            JugStep step = jug_move_apply (&puzzle, &puzzle.start, moves[m]);

            check_pour (&bench, &puzzle, &step, t / 20.);
          }
    }
}

static void
test_every_state_has_its_own_spot (void)
{
  static const char *const small[] = { "3 5 to 4", "8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain",
                                       "2 3 7 to 6" };

  for (guint i = 0; i < G_N_ELEMENTS (small); i++)
    {
      g_autoptr (JugPicture) picture = jug_test_prepare ("graph", small[i], NULL);
      const JugSpace *space = ((const JugLayout *) picture->data)->space;
      JugCanvas canvas = jug_canvas_make (800, 900, jug_palette_get (JUG_PALETTE_LIGHT));
      g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

      canvas.spots = spots;
      cairo_surface_destroy (jug_test_paint (picture, &canvas));
      for (guint a = 0; a < spots->len; a++)
        {
          const JugSpot *spot = &g_array_index (spots, JugSpot, a);
          guint32 index = jug_space_find (space, &spot->state);

          if (index != JUG_NO_STATE)
            g_hash_table_add (seen, GUINT_TO_POINTER (index));
          for (guint b = 0; b < a; b++)
            g_assert_cmpint (
                jug_box_contains (g_array_index (spots, JugSpot, b).box,
                                  jug_box_get_centre (spot->box)),
                ==, jug_state_equal (&g_array_index (spots, JugSpot, b).state, &spot->state));
        }
      g_assert_cmpuint (g_hash_table_size (seen), ==, jug_space_get_size (space));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; jug_view_get (i) != NULL; i++)
    {
      g_autofree char *path = g_strdup_printf ("/pictures/%s-is-legible", jug_view_get (i)->id);

      g_test_add_data_func (path, jug_view_get (i), test_view_is_legible);
    }
  g_test_add_func ("/pictures/same-amount-has-same-area", test_same_amount_has_same_area);
  g_test_add_func ("/pictures/pouring-is-physical", test_pouring_is_physical);
  g_test_add_func ("/pictures/every-state-has-its-own-spot", test_every_state_has_its_own_spot);
  return g_test_run ();
}
