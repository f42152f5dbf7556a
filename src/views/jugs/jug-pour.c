#include "views/jugs/jug-pour.h"

#define DEEPEST 0.3 /* how far over a mouth the lip goes, as a share of the mouth's width */
#define SAMPLES 16
#define SCALES 25   /* the sizes tried for a carried jug, in equal steps down from its own */
#define DETOUR 0.25 /* the gain in scale that is worth going to the far side of a mouth for */

/* What holds through the whole of a jug's move. */
typedef struct
{
  JugBox source, mouth; /* the source at the size that it is carried at */
  double scale;
  double home;      /* the x of the lip at rest */
  double direction; /* 1 to pour rightwards, and −1 leftwards */
  double edge;      /* the x of the lip while the jug is beside the mouth, not over it */
  double floor;     /* the y that its lowest corner keeps above */
  gboolean crosses; /* over a jug */
  gboolean meets_tap;
  gboolean fits; /* in the air */
} PourRoute;

/* The tilt at which water that fills @share of a jug just reaches its lip. */
static double
get_spilling_angle (const JugVessel *vessel, double share)
{
  double slope = vessel->height / vessel->width;

  share = CLAMP (share, 0, 1);
  return share >= 0.5 ? atan (2 * (1 - share) * slope) : atan2 (slope, 2 * share);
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
  double home = route->home;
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
try_route (const JugShelf *shelf, JugMove move, double angle, double direction, double scale)
{
  const JugVessel *vessel = &shelf->vessel[move.from];
  JugBox jug = { .width = scale * vessel->width, .height = scale * vessel->height };
  PourRoute route = {
    jug,       move.to != JUG_OUTSIDE ? jug_shelf_get_box (shelf, move.to) : shelf->drain,
    scale,     vessel->x + direction * vessel->width / 2,
    direction, .floor = shelf->y - shelf->gap
  };
  double centre = jug_box_get_centre (route.mouth).x;
  double margin = 2.5 * JUG_FLARE * vessel->width;
  double reach = get_reach (jug, MIN (angle, atan2 (jug.height, jug.width)));
  double tallest = get_reach (jug, MAX (G_PI_2 - angle, atan2 (jug.height, jug.width)));
  gboolean beside;
  JugBox sweep;

  route.edge = centre - direction * (route.mouth.width / 2 + margin);
  beside = direction * (centre - vessel->x) > 0
           && get_room_behind (shelf, route.edge, direction) >= reach;
  sweep = get_sweep (&route, angle, margin);
  for (guint j = 0; j < shelf->puzzle->n_jugs; j++)
    {
      JugBox other = jug_shelf_get_box (shelf, j);

      if (j == move.to ? !beside : j != move.from && jug_box_overlaps (other, sweep))
        route.floor = MIN (route.floor, other.y - shelf->clearance);
    }
  route.crosses = route.floor < shelf->y - shelf->gap;
  route.meets_tap = MIN (sweep.x, centre) < shelf->tap.x + shelf->fitting / 2;
  route.fits = get_room_behind (shelf, centre, direction) + DEEPEST * route.mouth.width >= reach
               && route.floor - tallest >= shelf->air.y
               && route.mouth.y - shelf->gap - jug.width * sin (angle) >= shelf->air.y;
  return route;
}

/* The route on which the jug is largest. It keeps to its own side of the mouth if it can. */
static PourRoute
plan_route (const JugShelf *shelf, const JugStep *step)
{
  JugMove move = step->move;
  const JugVessel *vessel = &shelf->vessel[move.from];
  double mouth = move.to != JUG_OUTSIDE ? shelf->vessel[move.to].x : shelf->drain.x;
  double side = vessel->x < mouth ? 1 : -1;
  double angle = get_spilling_angle (
      vessel, jug_shelf_get_share (shelf, move.from, step->after.level[move.from]));
  PourRoute route = { 0 };

  for (guint i = SCALES; i > 0 && !route.fits; i--)
    {
      double scale = (double) i / SCALES;

      route = try_route (shelf, move, angle, side, scale);
      if (!route.fits && scale + DETOUR <= 1)
        route = try_route (shelf, move, angle, -side, scale + DETOUR);
    }
  return route;
}

/* A tipped jug lies wholly behind its lip, and its lowest corner is height·cos (angle) below it. */
static void
tip_jug (JugPour *pour, const JugShelf *shelf, const JugStep *step)
{
  guint from = step->move.from;
  PourRoute route = plan_route (shelf, step);
  JugBox jug = jug_shelf_get_box (shelf, from);
  double share = jug_shelf_get_share (shelf, from, step->before.level[from])
                 - pour->flowed * jug_shelf_get_share (shelf, from, step->amount);

  /* Over other jugs, it rises before it travels. It turns last, so that it never spills early. */
  double risen = jug_ease (pour->away, 0, 0.5);
  double scale = 1 + (route.scale - 1) * risen;
  double gone = jug_ease (pour->away, route.crosses ? 0.45 : 0.1, 1);
  double angle = get_spilling_angle (&shelf->vessel[from], share) * gone * gone;
  JugPoint corner = { route.direction * scale * jug.width / 2, -scale * jug.height };
  double top = MIN (route.mouth.y - shelf->gap, route.floor - route.source.height * cos (angle));
  JugPoint lip = { .y = jug.y + (top - jug.y) * risen };

  /* The lip goes as far over the mouth as the jug's sloping side allows. */
  double over = CLAMP ((route.mouth.y - shelf->gap / 2 - lip.y) * tan (angle), 0,
                       DEEPEST * route.mouth.width + 2 * JUG_FLARE * jug.width);

  jug.width *= scale;
  jug.height *= scale;
  pour->vessel = (JugVessel){ shelf->vessel[from].x, jug.width, jug.height };
  lip.x = route.home + (route.edge + route.direction * over - route.home) * gone;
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
    pour.splash = jug_point_mix (
        (JugPoint){ shelf->vessel[to].x, jug_shelf_get_y (shelf, to, step->before.level[to]) },
        (JugPoint){ shelf->vessel[to].x, jug_shelf_get_y (shelf, to, step->after.level[to]) },
        pour.flowed);
  if (step->move.from != JUG_OUTSIDE)
    tip_jug (&pour, shelf, step);
  else
    pour.spout = pour.tap =
        jug_point_mix (shelf->tap, (JugPoint){ pour.splash.x, shelf->tap.y }, pour.away);
  return pour;
}
