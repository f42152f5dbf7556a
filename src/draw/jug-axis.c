#include "draw/jug-axis.h"

#include "draw/jug-label.h"

#include <inttypes.h>

#define MOST_LABELS 400

static double
get_span (const JugAxis *axis)
{
  return MAX (1, (double) (axis->last - axis->first));
}

JugPoint
jug_axis_locate (const JugAxis *axis, double value)
{
  return jug_point_mix (axis->start, axis->end, (value - (double) axis->first) / get_span (axis));
}

static char *
name_value (const JugAxis *axis, gint64 value)
{
  if (axis->name != NULL)
    return axis->name (axis->data, value);
  return g_strdup_printf ("%s%" PRIu64, value < 0 ? "−" : "",
                          value < 0 ? -(guint64) value : (guint64) value);
}

gint64
jug_axis_get_stride (const JugCanvas *canvas, const JugAxis *axis)
{
  JugTextStyle style = { JUG_TEXT_SMALL };
  g_autofree char *first = name_value (axis, axis->first);
  g_autofree char *last = name_value (axis, axis->last);
  double width =
      MAX (jug_text_get_width (canvas, first, style), jug_text_get_width (canvas, last, style));
  double across = fabs (axis->end.x - axis->start.x) / (width + 0.55 * canvas->em);
  double down = fabs (axis->end.y - axis->start.y) / (1.25 * canvas->em);

  return (gint64) jug_round_stride (get_span (axis) / MAX (1, MAX (across, down)));
}

static JugAlign
align_away (double offset, double other)
{
  if (fabs (offset) < 0.5 * fabs (other))
    return JUG_ALIGN_CENTRE;
  return offset > 0 ? JUG_ALIGN_START : JUG_ALIGN_END;
}

static void
draw_label (JugCanvas *canvas, const JugAxis *axis, gint64 value, gboolean marked)
{
  g_autofree char *text = name_value (axis, value);
  JugPoint on =
      jug_point_mix (axis->start, axis->end, (double) (value - axis->first) / get_span (axis));
  JugPoint at = { on.x + axis->outward.x, on.y + axis->outward.y };
  JugTextStyle style = { JUG_TEXT_SMALL,
                         axis->colour.alpha > 0 ? axis->colour : canvas->palette->dim,
                         .bold = marked, .across = align_away (axis->outward.x, axis->outward.y),
                         .down = align_away (axis->outward.y, axis->outward.x) };

  if (marked && axis->marked_colour.alpha > 0)
    style.colour = axis->marked_colour;
  if (!jug_label_try (canvas, axis->bounds, at, text, style) && marked
      && jug_box_contains (axis->bounds, at))
    jug_label_place (canvas, axis->bounds, jug_box_around (at, 0), axis->outward, text, style);
}

/* The value whose place on the line is nearest @point. */
static double
project (const JugAxis *axis, JugPoint point)
{
  JugPoint run = { axis->end.x - axis->start.x, axis->end.y - axis->start.y };
  double share = ((point.x - axis->start.x) * run.x + (point.y - axis->start.y) * run.y)
                 / MAX (1, run.x * run.x + run.y * run.y);

  return (double) axis->first + CLAMP (share, 0, 1) * get_span (axis);
}

void
jug_axis_draw (JugCanvas *canvas, const JugAxis *axis)
{
  gint64 stride = jug_axis_get_stride (canvas, axis);
  double low = INFINITY;
  double high = -INFINITY;

  for (guint corner = 0; corner < 4; corner++)
    {
      double value = project (
          axis, (JugPoint){ corner & 1 ? canvas->width : 0, corner & 2 ? canvas->height : 0 });

      low = MIN (low, value);
      high = MAX (high, value);
    }
  if (axis->has_marked && axis->marked >= axis->first && axis->marked <= axis->last)
    draw_label (canvas, axis, axis->marked, TRUE);
  for (guint i = 0; i < 2 + MOST_LABELS; i++)
    {
      gint64 value = i == 0   ? axis->last
                     : i == 1 ? axis->first
                              : ((gint64) ceil (low / (double) stride) + i - 2) * stride;

      if (i >= 2 && ((double) value > high || value >= axis->last))
        break;
      if ((i < 2 || value > axis->first) && !(axis->has_marked && value == axis->marked))
        draw_label (canvas, axis, value, FALSE);
    }
}
