#include "views/jugs/jug-pour.h"

#define DEEPEST 0.3 /* how far over a mouth the lip goes, as a share of the mouth's width */
#define SAMPLES 16

/* What holds through the whole of a jug's move. */
typedef struct
{
  JugBox source, mouth;
  double direction; /* 1 to pour rightwards, and −1 leftwards */
  double edge;      /* the x of the lip while the jug is beside the mouth, not over it */
  double floor;     /* the y that its lowest corner keeps above */
  gboolean crosses; /* over a jug */
  gboolean meets_tap;
} PourRoute;

/* The tilt at which water that fills @share of a jug just reaches its lip. */
static double
get_spilling_angle (const JugVessel *vessel, double share)
{
  double tall = vessel->height + vessel->neck;
  double water = MAX (0, share) * vessel->width * vessel->height;
  double air = vessel->width * tall - water;

  if (water >= air)
    return atan2 (2 * air, vessel->width * vessel->width);
  return atan2 (tall * tall, 2 * water);
}

/* How far a jug tipped by @angle reaches behind its lip. */
static double
get_reach (JugBox jug, double angle)
{
  return jug.height * sin (angle) + jug.width * cos (angle);
}

static double
get_room_behind (const JugShelf *shelf, double x, double direction)
{
  return direction > 0 ? x - shelf->air.x : shelf->air.x + shelf->air.width - x;
}

/* The stretch of the air that the jug passes through, if it tips as far as @angle. */
static JugBox
get_sweep (const PourRoute *route, double angle, double margin)
{
  double home = jug_box_get_centre (route->source).x + route->direction * route->source.width / 2;
  double left = MIN (home, route->edge);
  double right = MAX (home, route->edge);

  for (guint i = 0; i <= SAMPLES; i++)
    {
      double gone = (double) i / SAMPLES;
      double tilt = MIN (angle * gone * gone, atan2 (route->source.height, route->source.width));
      double back =
          home + (route->edge - home) * gone - route->direction * get_reach (route->source, tilt);

      left = MIN (left, back);
      right = MAX (right, back);
    }
  return (JugBox){ left - margin, 0, right - left + 2 * margin, G_MAXINT };
}

static PourRoute
plan_route (const JugShelf *shelf, const JugStep *step)
{
  JugMove move = step->move;
  const JugVessel *vessel = &shelf->vessel[move.from];
  PourRoute route = { jug_shelf_get_box (shelf, move.from),
                      move.to != JUG_OUTSIDE ? jug_shelf_get_box (shelf, move.to) : shelf->drain,
                      .floor = shelf->y - shelf->gap };
  double centre = jug_box_get_centre (route.mouth).x;
  double angle = get_spilling_angle (
      vessel, jug_shelf_get_share (shelf, move.from, step->after.level[move.from]));
  double reach = get_reach (route.source, MIN (angle, atan2 (route.source.height, vessel->width)));
  double side = vessel->x < centre ? 1 : -1;
  gboolean fits = get_room_behind (shelf, centre, side) + DEEPEST * route.mouth.width >= reach;
  JugBox sweep;

  /* With no room on its own side of the mouth, it goes over to the other. */
  route.direction = fits ? side : -side;
  route.edge = centre - route.direction * (route.mouth.width / 2 + 1.2 * vessel->neck);
  sweep = get_sweep (&route, angle, vessel->neck);
  for (guint j = 0; j < shelf->puzzle->n_jugs; j++)
    {
      JugBox other = jug_shelf_get_box (shelf, j);

      if (j == move.to ? !fits || get_room_behind (shelf, route.edge, side) < reach
                       : j != move.from && jug_box_overlaps (other, sweep))
        route.floor = MIN (route.floor, other.y - shelf->clearance);
    }
  route.crosses = route.floor < shelf->y - shelf->gap;
  route.meets_tap = MIN (sweep.x, centre) < shelf->tap.x + shelf->fitting / 2;
  return route;
}

/* A tipped jug lies wholly behind its lip, and its lowest corner is height·cos (angle) below it. */
static void
tip_jug (JugPour *pour, const JugShelf *shelf, const JugStep *step)
{
  guint from = step->move.from;
  PourRoute route = plan_route (shelf, step);
  JugBox jug = route.source;
  double share = jug_shelf_get_share (shelf, from, step->before.level[from])
                 - pour->flowed * jug_shelf_get_share (shelf, from, step->amount);

  /* Over other jugs, it rises before it travels. It turns last, so that it never spills early. */
  double risen = route.crosses ? jug_ease (pour->away, 0, 0.5) : pour->away;
  double gone = jug_ease (pour->away, route.crosses ? 0.45 : 0.1, 1);
  double angle = get_spilling_angle (&shelf->vessel[from], share) * gone * gone;
  JugPoint corner = { route.direction * jug.width / 2, -jug.height };
  JugPoint home = jug_pose_apply (jug_pose_at_rest (shelf, from), corner);
  double top = MIN (route.mouth.y - shelf->gap, route.floor - jug.height * cos (angle));
  JugPoint lip = { .y = home.y + (top - home.y) * risen };

  /* The lip goes as far over the mouth as the jug's sloping side allows. */
  double over = CLAMP ((route.mouth.y - shelf->gap / 2 - lip.y) * tan (angle), 0,
                       DEEPEST * route.mouth.width + shelf->vessel[from].neck);

  lip.x = home.x + (route.edge + route.direction * over - home.x) * gone;
  lip.x += route.direction
           * MAX (0, get_reach (jug, angle) - get_room_behind (shelf, lip.x, route.direction));
  pour->spout = lip;
  pour->pose.angle = route.direction * angle;
  corner = jug_pose_apply ((JugPose){ .angle = pour->pose.angle }, corner);
  pour->pose.base = (JugPoint){ lip.x - corner.x, lip.y - corner.y };
  if (route.meets_tap)
    pour->tap.x -= (shelf->tap.x + shelf->fitting) * jug_ease (pour->away, 0, 0.3);
}

JugPour
jug_pour_at (const JugShelf *shelf, const JugStep *step, double phase)
{
  guint to = step->move.to;
  JugPour pour = {
    .tap = shelf->tap,
    .away = jug_ease (phase, 0, JUG_FLOW_START) - jug_ease (phase, JUG_FLOW_END, 1),
    .flowed = jug_frame_get_flowed (&(JugFrame){ .now.phase = phase }),
    .splash = jug_box_get_centre (shelf->drain),
    .flow = jug_ease (phase, JUG_FLOW_START, JUG_FLOW_START + 0.06)
            - jug_ease (phase, JUG_FLOW_END - 0.08, JUG_FLOW_END),
  };

  if (to != JUG_OUTSIDE)
    pour.splash = (JugPoint){ shelf->vessel[to].x,
                              jug_shelf_get_y (shelf, to, step->before.level[to])
                                  - pour.flowed * shelf->vessel[to].height
                                        * jug_shelf_get_share (shelf, to, step->amount) };
  if (step->move.from != JUG_OUTSIDE)
    tip_jug (&pour, shelf, step);
  else
    pour.spout = pour.tap =
        jug_point_mix (shelf->tap, (JugPoint){ pour.splash.x, shelf->tap.y }, pour.away);
  return pour;
}
