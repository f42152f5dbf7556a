#include "views/jugs/jug-pour.h"

/* The water runs between these phases; before and after, the jug or the tap travels. */
#define FLOW_START 0.28
#define FLOW_END 0.74

JugPose
jug_pose_at_rest (const JugBench *bench, guint jug)
{
  return (JugPose){ { bench->vessel[jug].x, bench->shelf }, 0 };
}

JugPoint
jug_pose_apply (JugPose pose, JugPoint point)
{
  return (JugPoint){ pose.base.x + point.x * cos (pose.angle) - point.y * sin (pose.angle),
                     pose.base.y + point.x * sin (pose.angle) + point.y * cos (pose.angle) };
}

/* The area of a polygon below @y, by the trapezium rule along its edges. */
static double
get_area_below (const JugPoint corners[4], double y)
{
  double area = 0;

  for (guint i = 0; i < 4; i++)
    {
      JugPoint a = corners[i];
      JugPoint b = corners[(i + 1) % 4];

      if (a.y <= y && b.y <= y)
        continue;
      if (a.y < y)
        a = jug_point_mix (a, b, (y - a.y) / (b.y - a.y));
      else if (b.y < y)
        b = jug_point_mix (b, a, (y - b.y) / (a.y - b.y));
      area += (a.x + b.x) / 2 * (b.y - a.y);
    }
  return fabs (area);
}

double
jug_pose_get_surface (JugPose pose, const JugVessel *vessel, double share)
{
  double tall = vessel->height + vessel->neck;
  double high = pose.base.y - tall - vessel->width;
  double low = pose.base.y + tall + vessel->width;
  JugPoint corners[4];

  for (guint i = 0; i < 4; i++)
    corners[i] = jug_pose_apply (
        pose, (JugPoint){ (i == 0 || i == 3 ? -0.5 : 0.5) * vessel->width, i < 2 ? -tall : 0 });
  for (guint round = 0; round < 20; round++)
    {
      double y = (high + low) / 2;

      if (get_area_below (corners, y) > share * vessel->width * vessel->height)
        high = y;
      else
        low = y;
    }
  return low;
}

/* The tilt at which water that fills @share of a jug just reaches its lip. */
static double
get_spilling_angle (const JugVessel *vessel, double share)
{
  double tall = vessel->height + vessel->neck;
  double water = share * vessel->width * vessel->height;
  double air = vessel->width * tall - water;

  if (water >= air)
    return atan2 (2 * air, vessel->width * vessel->width);
  return atan2 (tall * tall, 2 * water);
}

double
jug_pour_get_done (double phase)
{
  return jug_ease (phase, FLOW_START, FLOW_END);
}

/* The mouth that the water goes into. */
static JugBox
get_mouth (const JugBench *bench, guint to)
{
  if (to != JUG_OUTSIDE)
    return jug_bench_get_box (bench, to);
  return (JugBox){ bench->drain.x - 0.7 * bench->fitting, bench->shelf, 1.4 * bench->fitting, 0 };
}

/* 1 to pour rightwards and −1 leftwards: from the side the jug comes from, if there is room. */
static double
choose_direction (const JugBench *bench, JugMove move)
{
  JugBox mouth = get_mouth (bench, move.to);
  double length = jug_bench_get_box (bench, move.from).height;
  double left = mouth.x + 0.25 * mouth.width - bench->box.x;
  double right = bench->box.width - left - 0.5 * mouth.width;

  if (bench->vessel[move.from].x < mouth.x)
    return left >= length || left >= right ? 1 : -1;
  return right >= length || right >= left ? -1 : 1;
}

static JugPoint
place_lip (const JugBench *bench, const JugPuzzle *puzzle, JugMove move, double direction,
           double angle)
{
  JugBox mouth = get_mouth (bench, move.to);
  JugBox source = jug_bench_get_box (bench, move.from);
  double lean = 0.54 - 0.3 * pow (sin (angle), 4);
  double x = jug_box_get_centre (mouth).x - direction * lean * mouth.width;
  double y = mouth.y;

  /* Clear the jugs that it lies across, and keep its lowest corner off the shelf. */
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugBox other = jug_bench_get_box (bench, j);
      double behind = direction * (x - bench->vessel[j].x);

      if (j != move.from && behind > 0 && behind < source.height + other.width / 2)
        y = MIN (y, other.y);
    }
  y = MIN (y, bench->shelf - source.height * cos (angle));
  return (JugPoint){ x, y - 0.24 * MAX (source.width, mouth.width) };
}

static void
tip_jug (JugPour *pour, const JugBench *bench, const JugPuzzle *puzzle, const JugStep *step,
         double away)
{
  guint from = step->move.from;
  const JugVessel *vessel = &bench->vessel[from];
  double direction = choose_direction (bench, step->move);
  double share = jug_get_share (puzzle, from, step->before.level[from])
                 - pour->done * jug_get_share (puzzle, from, step->amount);
  double angle = get_spilling_angle (vessel, MAX (share, 0));
  JugPoint corner = { direction * vessel->width / 2, -vessel->height - vessel->neck };
  JugPoint home = jug_pose_apply (jug_pose_at_rest (bench, from), corner);
  JugPoint lip = place_lip (bench, puzzle, step->move, direction, angle);
  JugPoint turned;
  double reach; /* behind the lip, which must stay in the picture */

  /* It rises first and turns last, so it neither spills early nor dips through the shelf. */
  pour->spout = (JugPoint){ jug_point_mix (home, lip, jug_ease (away, 0.1, 1)).x,
                            jug_point_mix (home, lip, away).y };
  pour->pose.angle = direction * angle * away * away;
  turned = jug_pose_apply ((JugPose){ .angle = pour->pose.angle }, corner);
  pour->spout.y = MIN (pour->spout.y, bench->shelf + corner.y * cos (pour->pose.angle)
                                          - 0.2 * vessel->width * jug_ease (away, 0, 0.4));
  reach = -corner.y * fabs (sin (pour->pose.angle)) + vessel->width * cos (pour->pose.angle);
  pour->spout.x = direction > 0 ? MAX (pour->spout.x, bench->box.x + reach)
                                : MIN (pour->spout.x, bench->box.x + bench->box.width - reach);
  pour->pose.base = (JugPoint){ pour->spout.x - turned.x, pour->spout.y - turned.y };
}

JugPour
jug_pour_at (const JugBench *bench, const JugPuzzle *puzzle, const JugStep *step, double phase)
{
  guint to = step->move.to;
  double away = jug_ease (phase, 0, FLOW_START) - jug_ease (phase, FLOW_END, 1);
  JugPour pour = {
    .tap = bench->tap,
    .done = jug_pour_get_done (phase),
    .splash = bench->drain,
    .flow = jug_ease (phase, FLOW_START, FLOW_START + 0.06)
            - jug_ease (phase, FLOW_END - 0.08, FLOW_END),
  };

  if (to != JUG_OUTSIDE)
    pour.splash =
        jug_point_mix ((JugPoint){ bench->vessel[to].x,
                                   jug_bench_get_y (bench, puzzle, to, step->before.level[to]) },
                       (JugPoint){ bench->vessel[to].x,
                                   jug_bench_get_y (bench, puzzle, to, step->after.level[to]) },
                       pour.done);
  if (step->move.from != JUG_OUTSIDE)
    tip_jug (&pour, bench, puzzle, step, away);
  else
    pour.spout = pour.tap =
        jug_point_mix (bench->tap, (JugPoint){ pour.splash.x, bench->tap.y }, away);
  return pour;
}
