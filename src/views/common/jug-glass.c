#include "views/common/jug-glass.h"

#include "core/analysis/jug-why-not.h"
#include "draw/jug-label.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-jugs-words.h"
#include "views/common/jug-marks.h"

#include <glib/gi18n-lib.h>

#define HANDLE_RADIUS 0.7 /* ems */
#define LEAST_INSIDE 2.1  /* ems of height for a text inside a jug */

JugPose
jug_pose_at_rest (const JugShelf *shelf, guint jug)
{
  return (JugPose){ { shelf->vessel[jug].x, shelf->y }, 0 };
}

JugPoint
jug_pose_apply (JugPose pose, JugPoint point)
{
  return (JugPoint){ pose.base.x + point.x * cos (pose.angle) - point.y * sin (pose.angle),
                     pose.base.y + point.x * sin (pose.angle) + point.y * cos (pose.angle) };
}

/* From the lowest corner up, the jug widens as far as the next corner, keeps its width as far as
 * the third, and narrows again. */
double
jug_pose_get_surface (JugPose pose, const JugVessel *vessel, double share)
{
  double base = vessel->width * fabs (sin (pose.angle));
  double second = MIN (base, vessel->height * cos (pose.angle));
  double third = MAX (base, vessel->height * cos (pose.angle));
  double filled = CLAMP (share, 0, 1);
  double depth = filled * third + second / 2;

  if (depth < second)
    depth = sqrt (2 * second * third * filled);
  else if (depth > third)
    depth = second + third - sqrt (2 * second * third * (1 - filled));
  return pose.base.y + base / 2 - depth;
}

/* A tub, whose sides lean out to a rolled rim. It never moves. */
static void
trace_vat (JugCanvas *canvas, const JugVessel *vessel, JugPoint base)
{
  cairo_t *cr = canvas->cr;
  double half = vessel->width / 2;
  double foot = 0.84 * half;
  double rim = base.y - vessel->height;
  double corner = MIN (0.12 * half, vessel->height / 3);

  cairo_move_to (cr, base.x - 1.08 * half, rim);
  cairo_line_to (cr, base.x - half, rim);
  cairo_line_to (cr, base.x - foot, base.y - corner);
  cairo_curve_to (cr, base.x - foot + 0.1 * corner, base.y, base.x - foot + corner / 2, base.y,
                  base.x - foot + corner, base.y);
  cairo_line_to (cr, base.x + foot - corner, base.y);
  cairo_curve_to (cr, base.x + foot - corner / 2, base.y, base.x + foot - 0.1 * corner, base.y,
                  base.x + foot, base.y - corner);
  cairo_line_to (cr, base.x + half, rim);
  cairo_line_to (cr, base.x + 1.08 * half, rim);
}

static void
trace_glass (JugCanvas *canvas, const JugVessel *vessel, JugPose pose)
{
  cairo_t *cr = canvas->cr;
  double half = vessel->width / 2;
  double rim = -vessel->height;
  double flare = MIN (JUG_FLARE * vessel->width, vessel->height / 4);
  double radius = MIN (0.13 * vessel->width, vessel->height / 2);

  if (vessel->vat)
    {
      trace_vat (canvas, vessel, pose.base);
      return;
    }
  cairo_save (cr);
  cairo_translate (cr, pose.base.x, pose.base.y);
  cairo_rotate (cr, pose.angle);
  cairo_move_to (cr, -half - flare, rim);
  cairo_curve_to (cr, -half - 0.3 * flare, rim + 0.4 * flare, -half, rim + flare, -half,
                  rim + 2 * flare);
  cairo_arc_negative (cr, -half + radius, -radius, radius, G_PI, G_PI_2);
  cairo_arc_negative (cr, half - radius, -radius, radius, G_PI_2, 0);
  cairo_line_to (cr, half, rim + 2 * flare);
  cairo_curve_to (cr, half, rim + flare, half + 0.3 * flare, rim + 0.4 * flare, half + flare, rim);
  cairo_restore (cr);
}

/* Water fills the inside of the glass below a level surface. */
static void
draw_water (JugCanvas *canvas, const JugVessel *vessel, JugPose pose, double share)
{
  const JugPalette *palette = canvas->palette;
  double reach = vessel->width + vessel->height;
  double surface = jug_pose_get_surface (pose, vessel, share);
  double shine = share >= 1 ? 0 : floor (MIN (0.25 * canvas->em, 0.05 * vessel->width));

  /* Even a drop shows, so that a jug looks empty only when it is. */
  if (pose.angle == 0)
    surface = MIN (surface, pose.base.y - MIN (0.2 * canvas->em, vessel->height));
  for (guint coat = 0; coat < 2; coat++)
    {
      jug_save_and_clip (canvas, (JugBox){ pose.base.x - reach, round (surface) + coat * shine,
                                           2 * reach, coat > 0 ? 2 * reach : shine });
      trace_glass (canvas, vessel, pose);
      jug_fill (canvas, coat > 0 ? palette->water
                                 : jug_colour_mix (palette->water, (JugColour){ 1, 1, 1, 1 }, 0.4));
      cairo_restore (canvas->cr);
    }
}

void
jug_draw_glass (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugPose pose, double share)
{
  const JugPalette *palette = canvas->palette;
  const JugVessel *vessel = &shelf->vessel[jug];
  double half = vessel->width / 2;

  trace_glass (canvas, vessel, pose);
  jug_fill (canvas, jug_colour_mix (palette->background, palette->series[jug], 0.06));
  if (share > 0)
    draw_water (canvas, vessel, pose, share);

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  if (vessel->height > 0.6 * vessel->width && !vessel->vat)
    jug_draw_line (canvas, jug_pose_apply (pose, (JugPoint){ -0.76 * half, -0.4 * half }),
                   jug_pose_apply (pose, (JugPoint){ -0.76 * half, 0.4 * half - vessel->height }),
                   0.05 * vessel->width / canvas->em,
                   (JugColour){ 1, 1, 1, palette->background.red > 0.5 ? 0.4 : 0.13 });
  trace_glass (canvas, vessel, pose);
  jug_stroke (canvas, CLAMP (0.03 * vessel->width / canvas->em, 0.1, 0.22), palette->series[jug]);
  cairo_restore (canvas->cr);
}

void
jug_draw_vat_target (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugColour colour)
{
  JugBox box = jug_shelf_get_box (shelf, jug);
  JugAmount level;
  double y;

  if (!shelf->vessel[jug].vat || !jug_goal_get_level (&shelf->puzzle->goal, jug, &level))
    return;
  /* In two parts, so that it never strikes through the level's number. */
  y = jug_shelf_get_y (shelf, jug, level);
  for (guint side = 0; side < 2; side++)
    jug_trace_line (canvas, (JugPoint){ box.x + side * box.width, y },
                    (JugPoint){ box.x + (0.3 + 0.4 * side) * box.width, y });
  jug_stroke_dashed (canvas, 0.16, 2.5, colour);
}

/* The largest size at which any of a jug's levels fits in it, so that it holds through a pour. */
static JugTextSize
fit_level (const JugCanvas *canvas, const JugShelf *shelf, guint jug, const char *level)
{
  g_autofree char *full = jug_say_brief_amount (
      shelf->puzzle, shelf->vessel[jug].vat ? jug_puzzle_get_highest (shelf->puzzle)
                                            : shelf->puzzle->capacity[jug]);
  double length = (double) MAX (g_utf8_strlen (full, -1), g_utf8_strlen (level, -1));
  JugBox box = jug_shelf_get_box (shelf, jug);
  double most = MIN (0.85 * box.width / (length * JUG_DIGIT_WIDTH), 0.55 * box.height);
  JugTextSize size = JUG_TEXT_HUGE;

  while (size > JUG_TEXT_SMALL && jug_text_get_pixels (canvas, size) > most)
    size--;
  return size;
}

JugBox
jug_draw_level (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugPose pose, JugAmount level,
                gboolean is_goal)
{
  const JugPalette *palette = canvas->palette;
  g_autofree char *text = jug_say_brief_amount (shelf->puzzle, level);
  JugTextStyle style = { fit_level (canvas, shelf, jug, text),
                         is_goal     ? palette->goal
                         : level > 0 ? palette->ink
                                     : palette->dim,
                         .bold = TRUE };
  double tall = jug_shelf_get_box (shelf, jug).height;
  double lowest = shelf->crowded ? canvas->em : 0.75 * jug_text_get_pixels (canvas, style.size);
  double up =
      MAX (lowest, shelf->crowded ? 0 : (shelf->y - jug_shelf_get_y (shelf, jug, level)) / 2);
  JugPoint at = jug_pose_apply (
      pose, (JugPoint){ 0, tall < LEAST_INSIDE * canvas->em ? -tall - 2 * canvas->em : -up });
  JugBox under = jug_shelf_get_slot (shelf, jug, shelf->labels);

  if (shelf->crowded)
    {
      jug_draw_badge (canvas, at, jug);
      style.size = JUG_TEXT_HEADING;
      return jug_text_fit (canvas, jug_box_take_top (&under, 1.5 * canvas->em), text, style);
    }
  if (!is_goal)
    return jug_text_draw (canvas, at, text, style);
  style.size = MIN (style.size, JUG_TEXT_LARGE);
  return jug_text_draw_pill (canvas, jug_box_inset (shelf->air, 0, -canvas->em), at, text, style);
}

void
jug_draw_handle_arrows (JugCanvas *canvas, JugPoint centre, JugPoint reach, JugColour colour)
{
  double size = 0.36 * canvas->em / hypot (reach.x, reach.y);

  for (int side = -1; side <= 1; side += 2)
    {
      JugPoint tip = { centre.x + side * reach.x, centre.y + side * reach.y };
      JugPoint foot = jug_point_mix (tip, centre, 1.1 * size);
      JugPoint corners[] = { tip,
                             { foot.x + size * reach.y, foot.y + size * reach.x },
                             { foot.x - size * reach.y, foot.y - size * reach.x } };

      jug_trace_polygon (canvas, corners, G_N_ELEMENTS (corners));
    }
  jug_fill (canvas, colour);
}

static JugPoint
locate_handle (const JugCanvas *canvas, const JugShelf *shelf, guint jug)
{
  return (JugPoint){ shelf->vessel[jug].x, jug_shelf_get_box (shelf, jug).y - 0.5 * canvas->em };
}

void
jug_draw_size_handle (JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf, guint jug,
                      double alpha)
{
  double em = canvas->em;
  /* Translators: on the small handle that makes a jug bigger or smaller. */
  const char *word = _ ("resize");
  JugTextStyle style = { JUG_TEXT_SMALL, jug_colour_fade (canvas->palette->background, alpha),
                         .bold = TRUE, .across = JUG_ALIGN_START };
  JugBox box = jug_box_around (locate_handle (canvas, shelf, jug), HANDLE_RADIUS * em);
  JugPoint arrows = jug_box_get_centre (box);
  double extra;

  if (!jug_frame_has_handles (frame) || alpha <= 0 || shelf->vessel[jug].vat)
    return;
  extra = shelf->crowded ? 0 : jug_text_get_width (canvas, word, style) + 0.3 * em;
  arrows.x -= extra / 2;
  jug_fill_rounded (canvas, jug_box_inset (box, -extra / 2, 0), HANDLE_RADIUS * em,
                    jug_colour_fade (canvas->palette->series[jug], alpha));
  jug_draw_handle_arrows (canvas, arrows, (JugPoint){ 0, 0.5 * em }, style.colour);
  if (extra > 0)
    jug_text_draw (canvas, (JugPoint){ arrows.x + 0.55 * em, arrows.y }, word, style);
}

static void
add_size_spot (const JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf, guint jug)
{
  JugAmount capacity = shelf->puzzle->capacity[jug];
  double unit =
      capacity > 0 ? shelf->vessel[jug].height / (double) capacity : MAX (shelf->unit, canvas->em);
  JugAmount stride = jug_round_stride (1 / unit);
  JugBox box = jug_box_around (locate_handle (canvas, shelf, jug), canvas->em);

  jug_frame_add_spot (
      frame,
      (JugSpot){
          jug_box_inset (box, MIN (0, canvas->em - shelf->vessel[jug].width / 2), 0),
          JUG_SPOT_HANDLE, jug,
          .handle = { { JUG_FIELD_CAPACITY, jug }, { 0, -unit * (double) stride }, stride } });
}

static void
draw_name (JugCanvas *canvas, const JugShelf *shelf, guint jug)
{
  g_autofree char *size = jug_say_size (shelf->puzzle, jug, shelf->crowded);
  JugTextStyle style = { .colour = canvas->palette->series[jug], .bold = !shelf->crowded };
  JugBox box = jug_shelf_get_slot (shelf, jug, shelf->labels);
  double badge = (2 * JUG_BADGE_RADIUS + 0.3) * canvas->em;
  JugBox used;

  if (shelf->names.height > 0)
    jug_text_fit (canvas,
                  (JugBox){ shelf->vessel[jug].x - 0.48 * shelf->slot, shelf->names.y,
                            0.96 * shelf->slot, shelf->names.height },
                  shelf->puzzle->name[jug],
                  (JugTextStyle){ .colour = style.colour, .down = JUG_ALIGN_START });
  if (shelf->crowded)
    {
      jug_text_fit (canvas, jug_box_take_bottom (&box, 1.3 * canvas->em), size, style);
      return;
    }
  jug_box_take_left (&box, badge);
  used = jug_text_fit (canvas, box, size, style);
  used.x += JUG_BADGE_RADIUS * canvas->em - badge;
  jug_draw_badge (canvas, (JugPoint){ used.x, jug_box_get_centre (box).y }, jug);
}

/* Beside the line of jug_draw_vat_target (), where no water covers it. */
static void
name_vat_target (JugCanvas *canvas, const JugShelf *shelf, guint jug)
{
  JugBox box = jug_shelf_get_box (shelf, jug);
  JugBox beside = { box.x + box.width, 0, 0, canvas->height };
  g_autofree char *text = NULL;
  JugAmount level;

  if (shelf->crowded || !jug_goal_get_level (&shelf->puzzle->goal, jug, &level))
    return;
  text = jug_say_brief_amount (shelf->puzzle, level);
  beside.width =
      (jug + 1 < shelf->puzzle->n_jugs ? jug_shelf_get_box (shelf, jug + 1).x : canvas->width)
      - beside.x;
  jug_label_try (
      canvas, beside,
      (JugPoint){ beside.x + 0.3 * canvas->em, jug_shelf_get_y (shelf, jug, level) }, text,
      (JugTextStyle){ .colour = canvas->palette->goal, .bold = TRUE, .across = JUG_ALIGN_START });
}

static JugColour
get_metal (const JugCanvas *canvas)
{
  return jug_colour_mix (canvas->palette->dim, canvas->palette->faint, 0.4);
}

static void
draw_drain (JugCanvas *canvas, JugPoint at, double half, double size)
{
  JugPoint funnel[] = {
    { at.x - half, at.y },
    { at.x + half, at.y },
    { at.x + 0.17 * size, at.y + 0.45 * size },
    { at.x + 0.17 * size, at.y + 0.7 * size },
    { at.x - 0.17 * size, at.y + 0.7 * size },
    { at.x - 0.17 * size, at.y + 0.45 * size },
  };

  jug_trace_polygon (canvas, funnel, G_N_ELEMENTS (funnel));
  jug_fill (canvas, get_metal (canvas));
  for (int bar = -2; bar <= 2; bar++)
    cairo_rectangle (canvas->cr, at.x + 0.28 * bar * half - 0.045 * size, at.y, 0.09 * size,
                     0.18 * size);
  jug_fill (canvas, canvas->palette->background);
}

void
jug_draw_shelf (JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf)
{
  JugBox board = { shelf->labels.x, shelf->y + 0.1 * canvas->em, shelf->labels.width,
                   0.25 * canvas->em };

  jug_fill_rounded (canvas, board, board.height, canvas->palette->faint);
  if (shelf->puzzle->drain)
    draw_drain (canvas, (JugPoint){ jug_box_get_centre (shelf->drain).x, board.y },
                shelf->drain.width / 2, shelf->fitting);
  if (shelf->scale_note.height > 0)
    jug_text_fit (canvas, shelf->scale_note, _ ("Not to scale"),
                  (JugTextStyle){ JUG_TEXT_SMALL, canvas->palette->dim, .down = JUG_ALIGN_START });
  for (guint j = 0; j < shelf->puzzle->n_jugs; j++)
    {
      draw_name (canvas, shelf, j);
      if (shelf->vessel[j].vat)
        name_vat_target (canvas, shelf, j);
      else if (jug_frame_has_handles (frame))
        add_size_spot (canvas, frame, shelf, j);
    }
}

void
jug_draw_tap (JugCanvas *canvas, const JugShelf *shelf, JugPoint spout)
{
  cairo_t *cr = canvas->cr;
  JugColour metal = get_metal (canvas);
  double size = shelf->fitting;
  double pipe = spout.y - 0.55 * size;
  double valve = spout.x - 0.72 * size;

  cairo_move_to (cr, MIN (0, valve), pipe);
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
