#include "support/jug-test-picture.h"
#include "support/jug-test.h"
#include "views/jugs/jug-pour.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jugs/same-amount-has-same-area", test_same_amount_has_same_area);
  g_test_add_func ("/jugs/pouring-is-physical", test_pouring_is_physical);
  return g_test_run ();
}
