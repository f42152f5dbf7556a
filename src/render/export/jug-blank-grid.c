/* The rectangle of states for a student to draw on, with jug A across and jug B up, as in the
 * graph. */
#include "render/export/jug-exercise.h"
#include "render/export/jug-page.h"
#include "render/jug-shapes.h"

#define EM JUG_PAGE_EM
#define LEAST_CELL (0.55 * EM)
#define LARGEST_CELL (3.2 * EM)
#define LABEL_SIZE 0.72

typedef struct
{
  const JugPuzzle *puzzle;
  JugBox bounds;
  JugBox plot;
  GArray *labels; /* JugBox */
} Grid;

static JugPoint
locate (const Grid *grid, JugAmount a, JugAmount b)
{
  return (JugPoint){ grid->plot.x + grid->plot.width * jug_get_share (grid->puzzle, 0, a),
                     grid->plot.y + grid->plot.height * (1 - jug_get_share (grid->puzzle, 1, b)) };
}

static void
draw_label (JugCanvas *canvas, const Grid *grid, guint jug, JugAmount level)
{
  g_autofree char *text = jug_puzzle_amount_to_string (grid->puzzle, level);
  JugPoint at = jug == 0 ? locate (grid, level, 0) : locate (grid, 0, level);
  JugTextStyle style = { .size = LABEL_SIZE,
                         .colour = canvas->palette->jug[jug],
                         .across = jug == 0 ? JUG_ALIGN_CENTRE : JUG_ALIGN_END };
  double half = jug_text_measure (canvas, at, text, style).width / 2;

  if (jug == 0)
    at = (JugPoint){ MIN (at.x, grid->bounds.x + grid->bounds.width - half - 1), at.y + 0.95 * EM };
  else
    at.x -= 0.55 * EM;
  jug_text_draw_if_free (canvas, grid->labels, grid->bounds, at, text, style);
}

/* Lines fall on round amounts. Were they spaced by the gcd, they would give it away. */
static void
draw_axis (JugCanvas *canvas, const Grid *grid, guint jug)
{
  const JugAmount *capacity = grid->puzzle->capacity;
  double cell = (jug == 0 ? grid->plot.width : grid->plot.height) / (double) capacity[jug];
  JugAmount stride = jug_round_stride (LEAST_CELL / cell);
  JugAmount label_stride = jug_round_stride (1.15 * EM / cell);

  for (JugAmount level = stride; level < capacity[jug]; level += stride)
    if (jug == 0)
      jug_trace_line (canvas, locate (grid, level, 0), locate (grid, level, capacity[1]));
    else
      jug_trace_line (canvas, locate (grid, 0, level), locate (grid, capacity[0], level));
  jug_stroke (canvas, JUG_PAGE_HAIRLINE, canvas->palette->faint);

  draw_label (canvas, grid, jug, capacity[jug]);
  for (JugAmount level = 0; level < capacity[jug]; level += label_stride)
    if (level % stride == 0)
      draw_label (canvas, grid, jug, level);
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
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (JugBox));
  g_autofree char *top = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[1]);
  JugTextStyle style = { .size = LABEL_SIZE };
  double gutter = jug_text_measure (canvas, (JugPoint){ 0 }, top, style).width + 0.7 * EM;
  Grid grid = { puzzle, box, .labels = labels };
  JugPoint corner;

  jug_box_take_left (&box, MIN (0.6 * box.width, gutter + (puzzle->unit > 1 ? EM : 0)));
  jug_box_take_right (&box, 1.6 * EM);
  jug_box_take_top (&box, 1.7 * EM);
  jug_box_take_bottom (&box, 1.6 * EM);
  grid.plot = fit_plot (box, puzzle);

  draw_axis (canvas, &grid, 0);
  draw_axis (canvas, &grid, 1);
  jug_trace_rounded (canvas, grid.plot, 0);
  jug_stroke (canvas, 0.08, canvas->palette->dim);
  corner = locate (&grid, puzzle->capacity[0], 0);
  jug_draw_badge (canvas, (JugPoint){ corner.x + 1.05 * EM, corner.y }, 0.55 * EM, 0);
  jug_draw_badge (canvas, (JugPoint){ grid.plot.x, grid.plot.y - 1.1 * EM }, 0.55 * EM, 1);
  jug_draw_mark (canvas, locate (&grid, puzzle->start.level[0], puzzle->start.level[1]), 0.26 * EM,
                 JUG_MARK_START);
}
