/* Every sum for two jugs, as the dots on the line ax + by = target. */
#include "draw/jug-axis.h"
#include "draw/jug-caption.h"
#include "draw/jug-label.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-bezout-words.h"
#include "views/common/jug-marks.h"
#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

#define MARGIN 0.4         /* round the dots, in steps from one to the next */
#define LARGEST_SHOWN 9999 /* longer coordinates are left to the formulas */
#define MOST_TICKS 8
#define MOST_DOTS 20      /* with more, only those at the ends are drawn */
#define MOST_LABELLED 5   /* dots */
#define LONGEST_TRAIL 400 /* moves */
#define CLOSEST_GRID 0.45 /* ems */

typedef struct
{
  JugCanvas *canvas;
  const JugSumLine *line;
  JugBox box;
  const JugFrame *frame;
  gint64 low[2], high[2], stride[2];
  gboolean numbered;
} Plot;

/* The work is an x that a lesson wants on the plot. */
static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  JugSumLine *line = jug_sum_line_new (scene->path);

  while (choices->work[0] > 0 && line->rest == 0 && !line->coins && line->last < MOST_DOTS
         && jug_sum_line_get (line, line->last, 0) < choices->work[0])
    line->last++;
  return line;
}

/* Misses are seen close up, as the line passes very near them. */
static Plot
make_plot (JugCanvas *canvas, const JugFrame *frame, const JugSumLine *line, JugBox box)
{
  Plot plot = { canvas, line, box, frame, .numbered = TRUE };

  for (guint axis = 0; axis < 2; axis++)
    {
      gint64 from = jug_sum_line_get (line, line->first, axis);
      gint64 to = jug_sum_line_get (line, line->last, axis);
      gint64 margin = 1 + (gint64) (MARGIN * (double) ABS (to - from) / 2);
      gint64 low = MIN (from, to) - margin;
      gint64 high = MAX (from, to) + margin;
      gint64 stride = (gint64) jug_round_stride ((double) (high - low) / MOST_TICKS);

      plot.stride[axis] = stride;
      plot.low[axis] = low - (low % stride + stride) % stride;
      plot.high[axis] = high + (stride - high % stride) % stride;
      plot.numbered &= MAX (-low, high) <= LARGEST_SHOWN;
    }
  /* The labels of the jump give the lcm, which may not fit an amount. */
  plot.numbered &=
      line->step[0] <= G_MAXINT64 / (gint64) frame->scene->puzzle.capacity[line->jug[0]];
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
locate_dot (const Plot *plot, gint64 k)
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

static char *
name_tick (gconstpointer stride, gint64 tick)
{
  return jug_say_integer (tick * *(const gint64 *) stride);
}

static void
draw_axis (const Plot *plot, guint axis)
{
  JugCanvas *canvas = plot->canvas;
  double em = canvas->em;
  JugColour colour = canvas->palette->series[plot->line->jug[axis]];
  gint64 low = plot->low[axis];
  gint64 high = plot->high[axis];
  gint64 stride = plot->stride[axis];
  gboolean fine =
      (axis == 0 ? plot->box.width : plot->box.height) > (double) (high - low) * CLOSEST_GRID * em;
  g_autofree char *title = jug_say_sum_axis (&plot->frame->scene->puzzle, plot->line, axis);
  JugPoint corner = locate (plot, plot->low[0], plot->low[1]);
  JugPoint end = axis == 0 ? locate (plot, high, plot->low[1]) : locate (plot, plot->low[0], high);

  for (gint64 value = low; fine && value <= high; value++)
    trace_grid_line (plot, axis, value);
  jug_stroke (canvas, 0.04, canvas->palette->faint);
  if (low <= 0 && high >= 0)
    trace_grid_line (plot, axis, 0);
  jug_stroke (canvas, 0.07, jug_colour_fade (canvas->palette->dim, 0.45));
  jug_text_draw (canvas, (JugPoint){ end.x, end.y + (axis == 0 ? 2.5 : -1.1) * em }, title,
                 (JugTextStyle){ JUG_TEXT_BODY, colour, .bold = TRUE,
                                 .across = axis == 0 ? JUG_ALIGN_END : JUG_ALIGN_START });
  if (plot->numbered)
    jug_axis_draw (canvas,
                   &(JugAxis){ low / stride, high / stride, corner, end,
                               axis == 0 ? (JugPoint){ 0, 0.65 * em } : (JugPoint){ -0.4 * em, 0 },
                               jug_canvas_get_area (canvas), colour, name_tick, &stride });
}

static JugBox
get_payable_part (const Plot *plot)
{
  JugPoint corner = locate (plot, 0, 0);

  return (JugBox){ corner.x, plot->box.y, plot->box.x + plot->box.width - corner.x,
                   corner.y - plot->box.y };
}

static void
draw_payable_part (const Plot *plot)
{
  JugCanvas *canvas = plot->canvas;
  JugBox box = get_payable_part (plot);
  g_autofree char *label = jug_say_payable_part ();

  jug_fill_rounded (canvas, box, 0, jug_colour_fade (canvas->palette->goal, 0.13));
  box = jug_box_inset (box, 0.4 * canvas->em, 0.3 * canvas->em);
  jug_label_try (canvas, plot->box, (JugPoint){ box.x + box.width, box.y }, label,
                 (JugTextStyle){ .colour = canvas->palette->goal,
                                 .bold = TRUE,
                                 .across = JUG_ALIGN_END,
                                 .down = JUG_ALIGN_START });
  for (gint64 x = 0; x < plot->high[0] && MAX (plot->high[0], plot->high[1]) <= MOST_DOTS; x++)
    for (gint64 y = 0; y < plot->high[1]; y++)
      if (jug_canvas_is_free (canvas, jug_box_around (locate (plot, x, y), 0.3 * canvas->em)))
        jug_trace_circle (canvas, locate (plot, x, y), 0.15 * canvas->em);
  jug_fill (canvas, jug_colour_fade (canvas->palette->goal, 0.6));
}

/* With no solutions, it passes rest ÷ b above the dots of the target below. */
static void
draw_line (const Plot *plot)
{
  const JugSumLine *line = plot->line;
  JugCanvas *canvas = plot->canvas;
  JugPoint at = locate_dot (plot, 0);
  gint64 far = line->coins ? MAX (1, line->last) : 1;
  JugPoint next =
      locate (plot, line->origin[0] + far * line->step[0], line->origin[1] + far * line->step[1]);
  double reach =
      (canvas->width + canvas->height) / MAX (1e-9, hypot (next.x - at.x, next.y - at.y));
  double lift = (double) line->rest / (double) plot->frame->scene->puzzle.capacity[line->jug[1]]
                * plot->box.height / (double) (plot->high[1] - plot->low[1]);
  JugPoint first = jug_point_mix (at, next, -reach);
  JugPoint last = jug_point_mix (at, next, reach);

  first.y -= lift;
  last.y -= lift;
  jug_save_and_clip (canvas, plot->box);
  jug_draw_line (canvas, first, last, 0.1,
                 line->rest > 0 || line->coins ? canvas->palette->warning : canvas->palette->goal);
  if (line->coins)
    {
      jug_save_and_clip (canvas, get_payable_part (plot));
      jug_draw_line (canvas, first, last, 0.22, canvas->palette->goal);
      cairo_restore (canvas->cr);
    }
  cairo_restore (canvas->cr);
  first = locate_dot (plot, line->first);
  last = locate_dot (plot, line->last);
  jug_canvas_reserve_line (canvas, jug_point_mix (first, last, -0.2),
                           jug_point_mix (first, last, 1.2));
}

/* To the last dot, below the line. */
static void
draw_jump (const Plot *plot)
{
  JugCanvas *canvas = plot->canvas;
  JugPoint from = locate_dot (plot, plot->line->last - 1);
  JugPoint to = locate_dot (plot, plot->line->last);
  JugPoint corner = { from.x, to.y };

  for (guint axis = 0; axis < 2; axis++)
    {
      JugColour colour = canvas->palette->series[plot->line->jug[axis]];
      JugPoint start = axis == 0 ? corner : from;
      JugPoint end = axis == 0 ? to : corner;
      g_autofree char *label = jug_say_sum_jump (&plot->frame->scene->puzzle, plot->line, axis);

      jug_draw_arrow (canvas, start, end, 0.3 * canvas->em, 0.13, colour);
      jug_label_place (canvas, plot->box, jug_box_around (jug_point_mix (start, end, 0.5), 3),
                       (JugPoint){ -1. * axis, 1. - axis }, label,
                       (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE });
    }
}

static void
draw_dot (const Plot *plot, gint64 k)
{
  JugCanvas *canvas = plot->canvas;
  gboolean barred = jug_sum_line_bars (plot->line, k);
  gboolean best = k == plot->line->best && !barred && (!canvas->unheaded || plot->line->coins);
  gboolean missed = plot->line->rest > 0;
  JugPoint at = locate_dot (plot, k);
  JugBox box = jug_box_around (at, 0.75 * canvas->em);

  if (plot->line->fits && !barred && !plot->frame->exported)
    jug_fill_rounded (canvas, box, box.width / 2, jug_colour_fade (canvas->palette->accent, 0.2));
  if (barred || missed)
    {
      jug_draw_cross (canvas, at, 0.4 * canvas->em);
      jug_canvas_reserve (canvas, jug_box_around (at, 0.4 * canvas->em));
    }
  else
    jug_draw_mark (canvas, at, (best ? 0.5 : 0.36) * canvas->em,
                   best ? JUG_MARK_GOAL : JUG_MARK_PATH);
  jug_frame_add_spot (plot->frame, (JugSpot){ box, .id = k });
}

static void
label_dot (const Plot *plot, gint64 k)
{
  JugCanvas *canvas = plot->canvas;
  const JugSumLine *line = plot->line;
  gboolean barred = jug_sum_line_bars (line, k);
  double side = (line->rest > 0 && k == 0) || barred ? -1 : 1;
  gboolean as_sum = canvas->unheaded && line->rest == 0; /* a lesson does not count the moves */
  g_autofree char *label =
      (as_sum ? jug_say_point_as_sum : jug_say_sum_point) (&plot->frame->scene->puzzle, line, k);

  if (line->last - line->first < MOST_LABELLED || barred || k == line->best)
    jug_label_place (
        canvas, jug_canvas_get_area (canvas),
        jug_box_around (locate_dot (plot, k), 0.75 * canvas->em), (JugPoint){ side, -0.55 * side },
        label,
        (JugTextStyle){ JUG_TEXT_SMALL, barred ? canvas->palette->warning : canvas->palette->ink,
                        .bold = (k == line->best && !as_sum) || line->rest > 0 || barred });
}

static void
for_each_dot (const Plot *plot, void (*draw) (const Plot *plot, gint64 k))
{
  const JugSumLine *line = plot->line;

  for (gint64 k = line->first; k <= line->last; k++)
    {
      draw (plot, k);
      if (k == 0 && line->last > MOST_DOTS)
        k = line->last - 2;
    }
}

/* Where the jugs are after @n moves, if that is a point of the plot. */
static gboolean
locate_move (const Plot *plot, guint64 n, JugPoint *at)
{
  gint64 point[2];
  gboolean whole = jug_sum_line_follow (plot->line, plot->frame->scene->path, n, point);

  *at = locate (plot, point[0], point[1]);
  return whole && plot->line->rest == 0 && jug_box_contains (plot->box, *at);
}

static void
draw_trail (const Plot *plot)
{
  guint64 last = plot->frame->now.move;
  JugPoint from, to;

  for (guint64 n = 0; n < last && last <= LONGEST_TRAIL && plot->line->tallies != NULL; n++)
    if (locate_move (plot, n, &from) && locate_move (plot, n + 1, &to))
      jug_trace_line (plot->canvas, from, to);
  jug_stroke (plot->canvas, 0.16, plot->canvas->palette->accent);
}

static void
draw_ring (const Plot *plot)
{
  JugCanvas *canvas = plot->canvas;
  JugPoint from, to;

  if (!locate_move (plot, plot->frame->now.move, &from)
      || !locate_move (plot, jug_moment_get_latest (plot->frame->now), &to))
    return;
  to = jug_point_mix (from, to, jug_frame_get_flowed (plot->frame));
  jug_trace_line (canvas, from, to);
  jug_trace_circle (canvas, to, 0.72 * canvas->em);
  jug_stroke (canvas, 0.16, canvas->palette->accent);
}

static void
draw_equation (const Plot *plot, JugBox box, const gint64 *point, JugTextSize size)
{
  g_autoptr (JugEquation) sum = jug_write_sum_line (&plot->frame->scene->puzzle, plot->line, point);
  g_autofree char *markup = jug_equation_to_markup (sum, plot->canvas->palette);

  jug_text_fit (plot->canvas, box, markup, (JugTextStyle){ size, .bold = TRUE, .markup = TRUE });
}

/* A plot without numbers has no arrows to speak of. */
static void
draw_caption (const Plot *plot, JugBox box, gboolean arrived)
{
  g_auto (GStrv) words = jug_say_sum_line (&plot->frame->scene->puzzle, plot->line, arrived);
  g_autofree char *caption = g_strjoinv ("\n", words + (!plot->numbered && words[1] != NULL));

  jug_draw_caption (plot->canvas, box, caption, (JugTextStyle){ 0 });
}

static gboolean
is_poured (const JugSumLine *line, const JugScene *scene)
{
  return line->fits && (line->last > 0 || jug_solution_get_length (scene->path) > 0);
}

/* The jump to the other dots waits until the water has reached the first. */
static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugSumLine *line = data;
  const JugScene *scene = frame->scene;
  double em = canvas->em;
  gboolean arrived = frame->now.move == jug_solution_get_length (scene->path) && !scene->playing;
  JugAreas areas = jug_canvas_divide (canvas, 0, 3);
  JugBox heading = jug_box_take_top (&areas.body, 2.4 * em);
  /* A lesson's page speaks of the dots alone. */
  gboolean followed = !canvas->unheaded && is_poured (line, scene);
  JugBox sum = jug_box_take_top (&areas.body, followed ? 1.7 * em : 0);
  JugBox box = jug_box_inset (areas.body, 1.8 * em, 2.5 * em);
  Plot plot = make_plot (canvas, frame, line,
                         (JugBox){ box.x + em, box.y - em / 2, box.width, box.height });
  gint64 point[2];

  for (guint axis = 0; axis < 2 && layer == JUG_LAYER_STILL; axis++)
    draw_axis (&plot, axis);
  if (layer == JUG_LAYER_STILL && line->coins)
    draw_payable_part (&plot);
  if (layer == JUG_LAYER_MOTION && followed)
    draw_ring (&plot);
  if (layer != JUG_LAYER_STEP)
    return;
  draw_equation (&plot, heading, NULL, JUG_TEXT_LARGE);
  if (followed && plot.numbered && jug_sum_line_follow (line, scene->path, frame->now.move, point))
    draw_equation (&plot, sum, point, JUG_TEXT_HEADING);
  draw_caption (&plot, areas.caption, arrived);
  draw_line (&plot);
  if (followed)
    draw_trail (&plot);
  for_each_dot (&plot, draw_dot);
  if (plot.numbered)
    for_each_dot (&plot, label_dot);
  if (arrived && (!canvas->unheaded || line->last > 1) && plot.numbered && line->rest == 0
      && !line->coins)
    draw_jump (&plot);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  g_autoptr (JugEquation) equation = jug_write_sum_line (&scene->puzzle, data, NULL);
  g_autofree char *heading = jug_equation_to_string (equation, NULL, NULL);
  g_auto (GStrv) words = jug_say_sum_line (&scene->puzzle, data, TRUE);

  return g_strjoin ("\n", heading, words[0], words[1], NULL);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  return g_strdelimit (jug_say_sum_point (&scene->puzzle, data, (gint64) spot->id), "\n", ' ');
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  JugCombination times = jug_sum_line_get_times (data, (gint64) spot->id);
  JugSolution *solution = jug_sum_pour (&scene->puzzle, times.capacity);

  return (JugAction){ solution != NULL ? JUG_ACTION_SHOW : JUG_ACTION_NONE, .solution = solution };
}

const JugView jug_bezout_line_view = {
  .id = "bezout-line",
  .title = N_ ("All Sums"),
  .flags = JUG_VIEW_SPOILS,
  .unavailable_reason = jug_say_no_sum_line,
  .prepare = prepare,
  .free = jug_sum_line_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .activate = activate,
};
