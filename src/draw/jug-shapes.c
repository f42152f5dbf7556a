#include "draw/jug-shapes.h"

void
jug_set_colour (JugCanvas *canvas, JugColour colour)
{
  cairo_set_source_rgba (canvas->cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void
jug_fill (JugCanvas *canvas, JugColour colour)
{
  jug_set_colour (canvas, colour);
  cairo_fill (canvas->cr);
}

void
jug_paint_background (JugCanvas *canvas)
{
  cairo_rectangle (canvas->cr, 0, 0, canvas->width, canvas->height);
  jug_fill (canvas, canvas->palette->background);
}

static double
to_pixels (const JugCanvas *canvas, double width)
{
  return width * canvas->em * canvas->palette->weight;
}

void
jug_stroke (JugCanvas *canvas, double width, JugColour colour)
{
  jug_set_colour (canvas, colour);
  cairo_set_line_width (canvas->cr, to_pixels (canvas, width));
  cairo_stroke (canvas->cr);
}

void
jug_trace_rounded (JugCanvas *canvas, JugBox box, double radius)
{
  double r = MAX (0, MIN (radius, MIN (box.width, box.height) / 2));
  double right = box.x + box.width;
  double bottom = box.y + box.height;

  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, right - r, box.y + r, r, -G_PI_2, 0);
  cairo_arc (canvas->cr, right - r, bottom - r, r, 0, G_PI_2);
  cairo_arc (canvas->cr, box.x + r, bottom - r, r, G_PI_2, G_PI);
  cairo_arc (canvas->cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (canvas->cr);
}

void
jug_trace_circle (JugCanvas *canvas, JugPoint centre, double radius)
{
  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
jug_trace_polygon (JugCanvas *canvas, const JugPoint *points, guint count)
{
  cairo_new_sub_path (canvas->cr);
  for (guint i = 0; i < count; i++)
    cairo_line_to (canvas->cr, points[i].x, points[i].y);
  cairo_close_path (canvas->cr);
}

/* Narrows [*enter, *leave] to where start + t·run lies in [low, high]. */
static void
clip_axis (double start, double run, double low, double high, double *enter, double *leave)
{
  if (run == 0)
    {
      if (start < low || start > high)
        *leave = -1;
      return;
    }
  *enter = MAX (*enter, MIN ((low - start) / run, (high - start) / run));
  *leave = MIN (*leave, MAX ((low - start) / run, (high - start) / run));
}

void
jug_trace_line (JugCanvas *canvas, JugPoint from, JugPoint to)
{
  double enter = 0;
  double leave = 1;
  JugPoint first;
  JugPoint last;

  clip_axis (from.x, to.x - from.x, -canvas->em, canvas->width + canvas->em, &enter, &leave);
  clip_axis (from.y, to.y - from.y, -canvas->em, canvas->height + canvas->em, &enter, &leave);
  if (enter > leave)
    return;
  first = jug_point_mix (from, to, enter);
  last = jug_point_mix (from, to, leave);
  cairo_move_to (canvas->cr, first.x, first.y);
  cairo_line_to (canvas->cr, last.x, last.y);
}

void
jug_fill_rounded (JugCanvas *canvas, JugBox box, double radius, JugColour colour)
{
  jug_trace_rounded (canvas, box, radius);
  jug_fill (canvas, colour);
}

void
jug_draw_line (JugCanvas *canvas, JugPoint from, JugPoint to, double width, JugColour colour)
{
  jug_trace_line (canvas, from, to);
  jug_stroke (canvas, width, colour);
}

static gboolean
is_near_canvas (const JugCanvas *canvas, JugPoint point)
{
  JugBox whole = { 0, 0, canvas->width, canvas->height };

  return jug_box_contains (jug_box_inset (whole, -2 * canvas->em, -2 * canvas->em), point);
}

static double
get_head_length (const JugCanvas *canvas, double width)
{
  return 0.25 * canvas->em + 2.6 * to_pixels (canvas, width);
}

void
jug_draw_arrowhead (JugCanvas *canvas, JugPoint from, JugPoint tip, double width, JugColour colour)
{
  double angle = atan2 (from.y - tip.y, from.x - tip.x);
  double length = get_head_length (canvas, width);
  JugPoint corners[] = {
    tip,
    { tip.x + length * cos (angle - 0.45), tip.y + length * sin (angle - 0.45) },
    { tip.x + length * cos (angle + 0.45), tip.y + length * sin (angle + 0.45) },
  };

  if (!is_near_canvas (canvas, tip))
    return;
  jug_trace_polygon (canvas, corners, G_N_ELEMENTS (corners));
  jug_fill (canvas, colour);
}

void
jug_stroke_dashed (JugCanvas *canvas, double width, double dash, JugColour colour)
{
  double unit = MAX (to_pixels (canvas, width), 0.1 * canvas->em);
  double dashes[] = { dash * unit, 1.2 * unit };

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (canvas->cr, dashes, 2, 0);
  jug_stroke (canvas, width, colour);
  cairo_restore (canvas->cr);
}

void
jug_draw_arrow (JugCanvas *canvas, JugPoint from, JugPoint to, double gap, double width,
                JugColour colour)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double head = 0.8 * get_head_length (canvas, width);

  if (length <= 2 * gap)
    return;
  if (length > 2 * gap + head)
    jug_draw_arrowhead (canvas, from, jug_point_mix (to, from, gap / length), width, colour);
  else
    head = 0;
  jug_trace_line (canvas, jug_point_mix (from, to, gap / length),
                  jug_point_mix (to, from, (gap + head) / length));
  jug_stroke (canvas, width, colour);
}

static void
trace_star (JugCanvas *canvas, JugPoint centre, double radius)
{
  JugPoint corners[10];

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      double reach = i % 2 == 0 ? radius : 0.5 * radius;

      corners[i] = (JugPoint){ centre.x + reach * sin (i * G_PI / 5),
                               centre.y - reach * cos (i * G_PI / 5) };
    }
  jug_trace_polygon (canvas, corners, G_N_ELEMENTS (corners));
}

static void
fill_hollow (JugCanvas *canvas, double radius, JugColour outline)
{
  jug_set_colour (canvas, canvas->palette->background);
  cairo_fill_preserve (canvas->cr);
  jug_stroke (canvas, MIN (0.09, 0.35 * radius / canvas->em), outline);
}

void
jug_draw_mark (JugCanvas *canvas, JugPoint centre, double radius, JugMark mark)
{
  const JugPalette *palette = canvas->palette;

  if (!is_near_canvas (canvas, centre))
    return;
  if (mark != JUG_MARK_CURRENT && mark != JUG_MARK_UNREACHED)
    jug_canvas_reserve (canvas,
                        jug_box_around (centre, mark < JUG_MARK_GOAL ? radius : 1.4 * radius));
  switch (mark)
    {
    case JUG_MARK_UNREACHED:
      jug_trace_circle (canvas, centre, 0.45 * radius);
      jug_fill (canvas, palette->faint);
      break;
    case JUG_MARK_STATE:
      jug_trace_circle (canvas, centre, 0.85 * radius);
      fill_hollow (canvas, radius, palette->dim);
      break;
    case JUG_MARK_PATH:
      jug_trace_circle (canvas, centre, radius);
      jug_fill (canvas, palette->accent);
      break;
    case JUG_MARK_START:
      jug_fill_rounded (canvas, jug_box_around (centre, 1.1 * radius), 0.25 * radius, palette->ink);
      break;
    case JUG_MARK_GOAL:
      trace_star (canvas, centre, 1.75 * radius);
      jug_fill (canvas, palette->goal);
      break;
    case JUG_MARK_MISSED:
      trace_star (canvas, centre, 1.5 * radius);
      fill_hollow (canvas, radius, palette->goal);
      break;
    default:
      jug_trace_circle (canvas, centre, 2.2 * radius);
      jug_set_colour (canvas, jug_colour_fade (palette->accent, 0.18));
      cairo_fill_preserve (canvas->cr);
      jug_stroke (canvas, MIN (0.13, 0.4 * radius / canvas->em), palette->accent);
      jug_trace_circle (canvas, centre, 0.7 * radius);
      jug_fill (canvas, palette->accent);
    }
}

void
jug_save_and_clip (JugCanvas *canvas, JugBox box)
{
  /* Whole pixels keep cairo on its fast path. */
  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, floor (box.x), floor (box.y), ceil (box.width), ceil (box.height));
  cairo_clip (canvas->cr);
}

void
jug_draw_cross (JugCanvas *canvas, JugPoint centre, double radius)
{
  jug_canvas_reserve (canvas, jug_box_around (centre, radius));
  for (int side = -1; side <= 1; side += 2)
    jug_trace_line (canvas, (JugPoint){ centre.x - radius, centre.y - side * radius },
                    (JugPoint){ centre.x + radius, centre.y + side * radius });
  jug_stroke (canvas, CLAMP (0.4 * radius / canvas->em, 0.06, 0.13), canvas->palette->warning);
}
