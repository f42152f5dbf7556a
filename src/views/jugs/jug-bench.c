#include "views/jugs/jug-bench.h"

/* Jugs share one width, so that levels compare by eye, until heights would differ more than this.
 */
#define MAX_HEIGHT_RATIO 4.0

/* Past this ratio of capacities the smallest jug would be a speck, and sizes are compressed. */
#define MAX_AREA_RATIO 120.0

double
jug_get_share (const JugPuzzle *puzzle, guint jug, JugAmount level)
{
  return level > 0 ? (double) level / (double) puzzle->capacity[jug] : 0;
}

static double
get_capacity_ratio (const JugPuzzle *puzzle)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  JugAmount smallest = largest;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0)
      smallest = MIN (smallest, puzzle->capacity[j]);
  return largest > 0 ? (double) largest / (double) smallest : 1;
}

JugBench
jug_bench_lay_out (const JugPuzzle *puzzle, JugBox box, double em, gboolean moving)
{
  JugBench bench = { .box = box, .shelf = box.y + box.height };
  double largest = (double) jug_puzzle_get_largest (puzzle);
  double ratio = get_capacity_ratio (puzzle);
  double squeeze = ratio > MAX_AREA_RATIO ? log (20) / log (ratio) : 1;
  double spread = squeeze * log (ratio);
  double to_width = spread > log (MAX_HEIGHT_RATIO) ? 1 - log (MAX_HEIGHT_RATIO) / spread : 0;
  JugBox row = box;
  double width;
  double height;
  double overhead;

  to_width = MIN (to_width, 0.5);
  bench.to_scale = ratio <= MAX_AREA_RATIO;
  bench.fitting = MIN (2.4 * em, 0.11 * MIN (box.width, box.height));
  if (moving && (puzzle->tap || puzzle->drain))
    {
      jug_box_take_left (&row, (puzzle->n_jugs > 3 ? 0.2 : 1.2) * bench.fitting);
      jug_box_take_right (&row, (puzzle->drain ? 2 : 1.2) * bench.fitting);
    }

  /* A jug tipped on its side must fit beside the one it pours into, and above it. */
  bench.slot = row.width / puzzle->n_jugs;
  width = MIN (0.7 * bench.slot, (moving ? 0.23 : 0.5) * box.height);
  overhead = moving ? MAX (1.42 * width, 0.3 * width + 1.5 * bench.fitting) : 0.2 * width;
  height = MIN (box.height - overhead, moving ? MIN (0.5 * box.width, 6 * width) : 4.2 * width);
  bench.slot = MIN (bench.slot, MAX (2.1 * width, 9 * em));
  row = jug_box_inset (row, (row.width - bench.slot * puzzle->n_jugs) / 2, 0);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugVessel *vessel = &bench.vessel[j];
      double area =
          puzzle->capacity[j] > 0 ? pow ((double) puzzle->capacity[j] / largest, squeeze) : 0;

      vessel->x = row.x + (j + 0.5) * bench.slot;
      vessel->width = width * (area > 0 ? pow (area, to_width) : 0.5);
      vessel->height = height * pow (area, 1 - to_width);
      vessel->neck = 0.16 * vessel->width;
    }

  bench.spare = box.height - height - overhead;
  bench.tap =
      (JugPoint){ box.x + 1.2 * bench.fitting,
                  bench.shelf - height - MAX (0.7 * width, 0.2 * width + 0.4 * bench.fitting) };
  bench.drain = (JugPoint){ box.x + box.width - 0.9 * bench.fitting, bench.shelf };
  return bench;
}

JugBox
jug_bench_get_box (const JugBench *bench, guint jug)
{
  const JugVessel *vessel = &bench->vessel[jug];
  double tall = vessel->height + vessel->neck;

  return (JugBox){ vessel->x - vessel->width / 2, bench->shelf - tall, vessel->width, tall };
}

double
jug_bench_get_y (const JugBench *bench, const JugPuzzle *puzzle, guint jug, JugAmount level)
{
  return bench->shelf - bench->vessel[jug].height * jug_get_share (puzzle, jug, level);
}
