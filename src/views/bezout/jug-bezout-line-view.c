/* Every sum for two jugs, as the dots on the line ax + by = target. */
#include "draw/jug-axis.h"
#include "draw/jug-caption.h"
#include "draw/jug-label.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-bezout-words.h"
#include "views/common/jug-marks.h"
#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

#define MARGIN 0.7         /* round the dots, in steps from one to the next */
#define LARGEST_SHOWN 9999 /* longer coordinates are left to the formulas */
#define CLOSEST_GRID 0.45  /* ems */

typedef struct
{
  JugCanvas *canvas;
  const JugSumLine *line;
  JugBox box;
  gint64 low[2], high[2];
  gboolean numbered, ruled;
} Plot;

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_sum_line_new (scene->path);
}

static Plot
make_plot (JugCanvas *canvas, const JugSumLine *line, JugBox box)
{
  Plot plot = { canvas, line, box, .numbered = TRUE, .ruled = TRUE };

  for (guint axis = 0; axis < 2; axis++)
    {
      gint64 step = ABS (line->step[axis]);
      gint64 reach = JUG_LINE_REACH * step + (gint64) ceil (MARGIN * (double) step);
      double length = axis == 0 ? box.width : box.height;

      plot.low[axis] = line->origin[axis] - reach;
      plot.high[axis] = line->origin[axis] + reach;
      plot.numbered &= ABS (line->origin[axis]) + reach <= LARGEST_SHOWN;
      plot.ruled &= length / 2 / (double) reach > CLOSEST_GRID * canvas->em;
    }
  return plot;
}

/* Subtracts before it rounds, as the dots may be close together and 10^18 from 0. */
static JugPoint
locate (const Plot *plot, gint64 x, gint64 y)
{
  double across = (double) (x - plot->low[0]) / (double) (plot->high[0] - plot->low[0]);
  double down = (double) (plot->high[1] - y) / (double) (plot->high[1] - plot->low[1]);

  return (JugPoint){ plot->box.x + across * plot->box.width,
                     plot->box.y + down * plot->box.height };
}

static JugPoint
locate_dot (const Plot *plot, int k)
{
  return locate (plot, jug_sum_line_get (plot->line, k, 0), jug_sum_line_get (plot->line, k, 1));
}

static void
trace_grid_line (const Plot *plot, guint axis, gint64 value)
{
  jug_trace_line (
      plot->canvas,
      locate (plot, axis == 0 ? value : plot->low[0], axis == 0 ? plot->low[1] : value),
      locate (plot, axis == 0 ? value : plot->high[0], axis == 0 ? plot->high[1] : value));
}

static void
draw_axis (const Plot *plot, guint axis, const char *title)
{
  JugCanvas *canvas = plot->canvas;
  double em = canvas->em;
  JugColour colour = canvas->palette->series[plot->line->jug[axis]];
  gint64 low = plot->low[axis];
  gint64 high = plot->high[axis];
  JugPoint corner = locate (plot, plot->low[0], plot->low[1]);
  JugPoint end = axis == 0 ? locate (plot, high, plot->low[1]) : locate (plot, plot->low[0], high);

  for (gint64 value = low; plot->ruled && value <= high; value++)
    trace_grid_line (plot, axis, value);
  jug_stroke (canvas, 0.04, canvas->palette->faint);
  if (low <= 0 && high >= 0)
    trace_grid_line (plot, axis, 0);
  jug_stroke (canvas, 0.07, jug_colour_fade (canvas->palette->dim, 0.45));
  jug_text_draw (canvas, (JugPoint){ end.x, end.y + (axis == 0 ? 2.2 : -1.1) * em }, title,
                 (JugTextStyle){ JUG_TEXT_BODY, colour, .bold = TRUE,
                                 .across = axis == 0 ? JUG_ALIGN_END : JUG_ALIGN_START });
  if (plot->numbered)
    jug_axis_draw (canvas,
                   &(JugAxis){ low, high, corner, end,
                               axis == 0 ? (JugPoint){ 0, 0.3 * em } : (JugPoint){ -0.4 * em, 0 },
                               jug_canvas_get_area (canvas), colour, .has_marked = TRUE });
}

/* With no solutions, it passes rest ÷ b above the dots of the target below. */
static void
draw_line (const Plot *plot, const JugPuzzle *puzzle)
{
  const JugSumLine *line = plot->line;
  JugCanvas *canvas = plot->canvas;
  JugPoint first = locate_dot (plot, -JUG_LINE_REACH);
  JugPoint last = locate_dot (plot, JUG_LINE_REACH);
  double lift = (double) line->rest / (double) puzzle->capacity[line->jug[1]] * plot->box.height
                / (double) (plot->high[1] - plot->low[1]);

  first.y -= lift;
  last.y -= lift;
  jug_save_and_clip (canvas, plot->box);
  jug_draw_line (canvas, jug_point_mix (first, last, -1), jug_point_mix (first, last, 2), 0.13,
                 line->rest > 0 ? canvas->palette->warning : canvas->palette->accent);
  cairo_restore (canvas->cr);
  jug_canvas_reserve_line (canvas, first, jug_point_mix (first, last, 1 + MARGIN / 3));
}

/* From k = 0 to k = 1: across, then down. */
static void
draw_step (const Plot *plot)
{
  JugCanvas *canvas = plot->canvas;
  JugPoint from = locate_dot (plot, 0);
  JugPoint to = locate_dot (plot, 1);
  JugPoint corner = { to.x, from.y };

  for (guint axis = 0; axis < 2; axis++)
    {
      JugColour colour = canvas->palette->series[plot->line->jug[axis]];
      JugPoint start = axis == 0 ? from : corner;
      JugPoint end = axis == 0 ? corner : to;
      g_autofree char *size = jug_say_integer (ABS (plot->line->step[axis]));
      g_autofree char *label = g_strconcat (axis == 0 ? "+" : "−", size, NULL);

      jug_draw_arrow (canvas, start, end, 0.3 * axis * canvas->em, 0.1, colour);
      jug_canvas_reserve_line (canvas, start, end);
      jug_label_place (canvas, plot->box, jug_box_around (jug_point_mix (start, end, 0.5), 1),
                       (JugPoint){ axis, axis - 1. }, label,
                       (JugTextStyle){ .colour = colour, .bold = TRUE });
    }
}

static void
draw_dot (const Plot *plot, const JugFrame *frame, int k)
{
  JugCanvas *canvas = plot->canvas;
  JugPoint at = locate_dot (plot, k);
  JugBox box = jug_box_around (at, 0.7 * canvas->em);
  g_autofree char *place = jug_say_integer (k);
  g_autofree char *x = jug_say_integer (jug_sum_line_get (plot->line, k, 0));
  g_autofree char *y = jug_say_integer (jug_sum_line_get (plot->line, k, 1));
  g_autofree char *label =
      g_strdup_printf (plot->numbered ? "k = %s\n(%s, %s)" : "k = %s", place, x, y);
  gboolean marked = k == plot->line->marked;

  if (plot->line->fits && !frame->exported)
    jug_fill_rounded (canvas, box, box.width / 2, jug_colour_fade (canvas->palette->accent, 0.2));
  jug_draw_mark (canvas, at, (marked ? 0.5 : 0.36) * canvas->em,
                 marked ? JUG_MARK_GOAL : JUG_MARK_PATH);
  jug_label_place (canvas, plot->box, jug_box_inset (box, 1, 1), (JugPoint){ -1, 0.5 }, label,
                   (JugTextStyle){ JUG_TEXT_SMALL, .bold = marked });
  jug_frame_add_spot (frame, (JugSpot){ box, .id = k });
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugSumLine *line = data;
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  double em = canvas->em;
  JugAreas areas = jug_canvas_divide (canvas, 0, 2);
  JugBox heading = jug_box_take_top (&areas.body, 2.6 * em);
  JugBox example = jug_box_take_top (&areas.body, line->rest > 0 ? 0 : 1.5 * em);
  JugBox formulas = jug_box_take_bottom (&areas.body, line->rest > 0 ? 0 : 2.6 * em);
  JugBox box = jug_box_inset (areas.body, 1.8 * em, 2.5 * em);
  Plot plot =
      make_plot (canvas, line, (JugBox){ box.x + em, box.y - em / 2, box.width, box.height });
  g_autoptr (JugEquation) equation = jug_write_sum_line (puzzle, line);
  g_autofree char *markup = jug_equation_to_markup (equation, canvas->palette);
  g_autofree char *point = jug_say_sum_point (puzzle, line, line->marked);
  g_autofree char *starred = g_strconcat ("★ ", point, NULL);
  g_auto (GStrv) words = jug_say_sum_line (puzzle, line);

  if (layer != JUG_LAYER_STILL)
    return;
  jug_text_fit (canvas, heading, markup,
                (JugTextStyle){ JUG_TEXT_LARGE, .bold = TRUE, .markup = TRUE });
  jug_draw_caption (canvas, areas.caption, words[0], (JugTextStyle){ 0 });
  draw_axis (&plot, 0, words[1]);
  draw_axis (&plot, 1, words[2]);
  draw_line (&plot, puzzle);
  if (line->rest > 0)
    return;
  for (guint axis = 0; axis < 2; axis++)
    jug_text_fit (canvas, jug_box_inset (jug_box_take_left (&formulas, areas.body.width / 2), 2, 0),
                  words[3 + axis],
                  (JugTextStyle){ JUG_TEXT_LARGE, canvas->palette->series[line->jug[axis]], TRUE });
  if (jug_text_get_width (canvas, starred, (JugTextStyle){ JUG_TEXT_SMALL }) < example.width)
    jug_text_fit (canvas, example, starred, (JugTextStyle){ .colour = canvas->palette->goal });
  if (plot.numbered)
    draw_step (&plot);
  for (int k = -JUG_LINE_REACH; k <= JUG_LINE_REACH; k++)
    draw_dot (&plot, frame, k);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  g_autoptr (JugEquation) equation = jug_write_sum_line (&scene->puzzle, data);
  g_autofree char *heading = jug_equation_to_string (equation, NULL, NULL);
  g_auto (GStrv) words = jug_say_sum_line (&scene->puzzle, data);

  return g_strjoin ("\n", heading, words[1], words[2], words[0], words[3], words[4], NULL);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  return jug_say_sum_point (&scene->puzzle, data, (int) spot->id);
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  JugCombination times = jug_sum_line_get_times (data, (int) spot->id);
  JugSolution *solution = jug_sum_pour (&scene->puzzle, times.capacity);

  return (JugAction){ solution != NULL ? JUG_ACTION_SHOW : JUG_ACTION_NONE, .solution = solution };
}

const JugView jug_bezout_line_view = {
  .id = "bezout-line",
  .title = N_ ("All Sums"),
  .flags = JUG_VIEW_SPOILS,
  .unavailable_reason = jug_say_no_sum_line,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .activate = activate,
};
