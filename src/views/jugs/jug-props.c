#include "views/jugs/jug-props.h"

#include "views/jug-old.h"

static void
trace_glass (JugCanvas *canvas, const JugVessel *vessel, JugPose pose)
{
  cairo_t *cr = canvas->cr;
  double half = vessel->width / 2;
  double rim = -vessel->height - vessel->neck;
  double flare = 0.45 * vessel->neck;
  double radius = MIN (0.13 * vessel->width, vessel->height / 2);

  cairo_save (cr);
  cairo_translate (cr, pose.base.x, pose.base.y);
  cairo_rotate (cr, pose.angle);
  cairo_move_to (cr, -half - flare, rim);
  cairo_curve_to (cr, -half - 0.3 * flare, rim + 0.4 * flare, -half, rim + flare, -half,
                  -vessel->height);
  cairo_arc_negative (cr, -half + radius, -radius, radius, G_PI, G_PI_2);
  cairo_arc_negative (cr, half - radius, -radius, radius, G_PI_2, 0);
  cairo_line_to (cr, half, -vessel->height);
  cairo_curve_to (cr, half, rim + flare, half + 0.3 * flare, rim + 0.4 * flare, half + flare, rim);
  cairo_restore (cr);
}

/* Water fills the inside of the glass, less its flared rim, below a level surface. */
static void
draw_water (JugCanvas *canvas, const JugVessel *vessel, JugPose pose, double share)
{
  const JugPalette *palette = canvas->palette;
  double reach = vessel->width + vessel->height + vessel->neck;
  double surface = jug_pose_get_surface (pose, vessel, share);
  double shine = MIN (0.3 * canvas->em, 0.06 * vessel->width);

  /* Even a drop shows, so that a jug looks empty only when it is. */
  if (pose.angle == 0)
    surface = MIN (surface, pose.base.y - MIN (0.2 * canvas->em, vessel->height));
  for (guint coat = 0; coat < 2; coat++)
    {
      jug_save_and_clip (canvas, (JugBox){ pose.base.x - reach, round (surface + coat * shine),
                                           2 * reach, 2 * reach });
      trace_glass (canvas, vessel, pose);
      jug_fill (canvas, coat > 0 ? palette->water
                                 : jug_colour_mix (palette->water, (JugColour){ 1, 1, 1, 1 }, 0.4));
      cairo_restore (canvas->cr);
    }
}

void
jug_draw_vessel (JugCanvas *canvas, const JugVessel *vessel, guint jug, JugPose pose, double share)
{
  const JugPalette *palette = canvas->palette;
  double wall = CLAMP (0.03 * vessel->width / canvas->em, 0.08, 0.2);
  double half = vessel->width / 2;

  trace_glass (canvas, vessel, pose);
  jug_fill (canvas, jug_colour_mix (palette->background, palette->series[jug], 0.06));
  if (share > 0)
    draw_water (canvas, vessel, pose, share);

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  if (vessel->height > 0.6 * vessel->width)
    jug_draw_line (canvas, jug_pose_apply (pose, (JugPoint){ -0.7 * half, -0.45 * half }),
                   jug_pose_apply (pose, (JugPoint){ -0.7 * half, 0.4 * half - vessel->height }),
                   0.06 * vessel->width / canvas->em,
                   (JugColour){ 1, 1, 1, palette->background.red > 0.5 ? 0.4 : 0.13 });
  trace_glass (canvas, vessel, pose);
  jug_stroke (canvas, wall, palette->series[jug]);
  cairo_restore (canvas->cr);
}

gboolean
jug_get_target (const JugPuzzle *puzzle, guint jug, JugAmount *level)
{
  const JugGoal *goal = &puzzle->goal;

  *level = goal->kind == JUG_GOAL_ANY ? goal->amount : goal->state.level[jug];
  return *level <= puzzle->capacity[jug]
         && (goal->kind == JUG_GOAL_ANY
             || (goal->kind == JUG_GOAL_STATE && !(goal->wild >> jug & 1)));
}

void
jug_draw_target (JugCanvas *canvas, const JugBench *bench, const JugPuzzle *puzzle, guint jug)
{
  JugBox box = jug_bench_get_box (bench, jug);
  double radius = MIN (0.3 * canvas->em, 0.055 * bench->slot);
  JugAmount level;
  double y;

  if (!jug_get_target (puzzle, jug, &level))
    return;
  y = jug_bench_get_y (bench, puzzle, jug, level);
  jug_trace_line (canvas, (JugPoint){ box.x, y }, (JugPoint){ box.x + box.width, y });
  jug_stroke_move (canvas, JUG_MOVE_EMPTY, 0.11, canvas->palette->goal);
  jug_draw_mark (canvas, (JugPoint){ box.x + box.width + 2.4 * radius, y }, radius, JUG_MARK_GOAL);
}

static JugColour
get_metal (const JugCanvas *canvas)
{
  return jug_colour_mix (canvas->palette->dim, canvas->palette->faint, 0.4);
}

void
jug_draw_shelf (JugCanvas *canvas, const JugBench *bench, gboolean drain)
{
  double size = bench->fitting;
  double thickness = 0.3 * canvas->em;
  JugPoint at = { bench->drain.x, bench->shelf + 0.1 * canvas->em };
  JugPoint funnel[] = {
    { at.x - 0.8 * size, at.y },
    { at.x + 0.8 * size, at.y },
    { at.x + 0.17 * size, at.y + 0.45 * size },
    { at.x + 0.17 * size, at.y + 0.7 * size },
    { at.x - 0.17 * size, at.y + 0.7 * size },
    { at.x - 0.17 * size, at.y + 0.45 * size },
  };

  jug_fill_rounded (canvas, (JugBox){ bench->box.x, at.y, bench->box.width, thickness }, thickness,
                    canvas->palette->faint);
  if (!drain)
    return;
  jug_trace_polygon (canvas, funnel, G_N_ELEMENTS (funnel));
  jug_fill (canvas, get_metal (canvas));
  for (int bar = -2; bar <= 2; bar++)
    jug_fill_rounded (
        canvas, (JugBox){ at.x + (0.22 * bar - 0.045) * size, at.y, 0.09 * size, 0.18 * size }, 0,
        canvas->palette->background);
}

void
jug_draw_tap (JugCanvas *canvas, const JugBench *bench, JugPoint spout)
{
  cairo_t *cr = canvas->cr;
  JugColour metal = get_metal (canvas);
  double size = bench->fitting;
  double pipe = spout.y - 0.55 * size;
  double valve = spout.x - 0.72 * size;

  cairo_move_to (cr, 0, pipe);
  cairo_arc (cr, spout.x - 0.32 * size, pipe + 0.32 * size, 0.32 * size, -G_PI_2, 0);
  cairo_line_to (cr, spout.x, spout.y);
  jug_set_colour (canvas, metal);
  cairo_set_line_width (cr, 0.3 * size);
  cairo_stroke (cr);
  jug_trace_rounded (
      canvas, (JugBox){ spout.x - 0.21 * size, spout.y - 0.14 * size, 0.42 * size, 0.16 * size },
      0.05 * size);
  jug_trace_rounded (canvas, jug_box_around ((JugPoint){ valve, pipe }, 0.24 * size), 0.1 * size);
  cairo_rectangle (cr, valve - 0.06 * size, pipe - 0.5 * size, 0.12 * size, 0.3 * size);
  jug_fill (canvas, metal);
  jug_fill_rounded (canvas,
                    (JugBox){ valve - 0.32 * size, pipe - 0.6 * size, 0.64 * size, 0.17 * size },
                    size, canvas->palette->accent);
}

void
jug_draw_stream (JugCanvas *canvas, const JugPour *pour, double width)
{
  JugPoint from = pour->spout;
  JugPoint to = pour->splash;

  if (pour->flow <= 0)
    return;

  /* A parabola: level at the lip, and falling ever faster. */
  cairo_save (canvas->cr);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_curve_to (canvas->cr, from.x + (to.x - from.x) / 2, from.y, from.x + (to.x - from.x) * 0.85,
                  from.y + (to.y - from.y) / 3, to.x, to.y);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (canvas->cr, width * pour->flow);
  jug_set_colour (canvas, canvas->palette->water);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

JugBench
jug_draw_state (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle, const JugState *state)
{
  JugBox labels = jug_box_take_bottom (&box, 1.5 * canvas->em);
  JugBench bench = jug_bench_lay_out (puzzle, box, canvas->em, FALSE);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *level = jug_puzzle_amount_to_string (puzzle, state->level[j]);

      jug_draw_vessel (canvas, &bench.vessel[j], j, jug_pose_at_rest (&bench, j),
                       jug_get_share (puzzle, j, state->level[j]));
      labels.x = bench.vessel[j].x - bench.slot / 2;
      labels.width = bench.slot;
      jug_text_fit (canvas, labels, level,
                    (JugTextStyle){ .colour = canvas->palette->series[j], .bold = TRUE });
    }
  return bench;
}
