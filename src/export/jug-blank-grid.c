/* The rectangle of states for a student to draw on, with jug A across and jug B up, as in the
 * graph. */
#include "draw/jug-axis.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "export/jug-exercise.h"
#include "export/jug-page.h"

#define EM JUG_PAGE_EM
#define LEAST_CELL (0.55 * EM)
#define LARGEST_CELL (3.2 * EM)

static char *
name_level (gconstpointer puzzle, gint64 level)
{
  return jug_say_brief_amount (puzzle, level);
}

/* Lines fall on round amounts. Were they spaced by the gcd, they would give it away. */
static void
draw_lines (JugCanvas *canvas, const JugAxis *axis, JugPoint across)
{
  double length = hypot (axis->end.x - axis->start.x, axis->end.y - axis->start.y);
  gint64 stride = (gint64) jug_round_stride (LEAST_CELL / length * (double) axis->last);

  for (gint64 level = stride; level < axis->last; level += stride)
    {
      JugPoint from = jug_axis_locate (axis, (double) level);

      jug_trace_line (canvas, from, (JugPoint){ from.x + across.x, from.y + across.y });
    }
  jug_stroke (canvas, JUG_PAGE_HAIRLINE, canvas->palette->faint);
  jug_axis_draw (canvas, axis);
}

/* Cells are square unless one side would then be a sliver. */
static JugBox
fit_plot (JugBox box, const JugPuzzle *puzzle)
{
  double across = (double) puzzle->capacity[0];
  double up = (double) puzzle->capacity[1];
  double cell = MIN (LARGEST_CELL, MIN (box.width / across, box.height / up));
  double width = MAX (cell * across, MIN (0.5 * box.width, across * EM));
  double height = MAX (cell * up, MIN (0.4 * box.height, up * EM));

  return (JugBox){ box.x + (box.width - width) / 2, box.y + box.height - height, width, height };
}

void
jug_draw_blank_grid (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle)
{
  g_autofree char *top = jug_say_brief_amount (puzzle, puzzle->capacity[1]);
  double gutter = jug_text_get_width (canvas, top, (JugTextStyle){ JUG_TEXT_SMALL }) + 0.7 * EM;
  JugAxis axis[2] = { { .outward = { 0, 0.3 * EM } }, { .outward = { -0.5 * EM, 0 } } };
  g_autoptr (GArray) drawn = jug_drawn_list_new ();
  JugCanvas labelled = *canvas;
  JugBox plot = box;

  labelled.drawn = drawn;
  jug_box_take_left (&plot, MIN (0.6 * box.width, gutter + (puzzle->unit > 1 ? EM : 0)));
  jug_box_take_right (&plot, 1.8 * EM);
  plot = fit_plot (jug_box_inset (plot, 0, 1.8 * EM), puzzle);
  axis[0].end = (JugPoint){ plot.x + plot.width, plot.y + plot.height };
  axis[1].end = (JugPoint){ plot.x, plot.y };
  for (guint j = 0; j < 2; j++)
    {
      axis[j].last = (gint64) puzzle->capacity[j];
      axis[j].start = (JugPoint){ plot.x, plot.y + plot.height };
      axis[j].bounds = jug_box_inset (box, -EM, 0);
      axis[j].colour = canvas->palette->series[j];
      axis[j].name = name_level;
      axis[j].data = puzzle;
      draw_lines (&labelled, &axis[j],
                  j == 0 ? (JugPoint){ 0, -plot.height } : (JugPoint){ plot.width, 0 });
    }
  jug_trace_rounded (canvas, plot, 0);
  jug_stroke (canvas, 0.08, canvas->palette->dim);
  jug_draw_badge (canvas, (JugPoint){ axis[0].end.x + 1.1 * EM, axis[0].end.y - 0.3 * EM }, 0);
  jug_draw_badge (canvas, (JugPoint){ plot.x, plot.y - 1.1 * EM }, 1);
  jug_draw_mark (canvas,
                 (JugPoint){ jug_axis_locate (&axis[0], (double) puzzle->start.level[0]).x,
                             jug_axis_locate (&axis[1], (double) puzzle->start.level[1]).y },
                 0.26 * EM, JUG_MARK_START);
}
