/* The backdrop of the layered graph: a column for each distance from the start. */
#include "views/graph/jug-backdrop.h"

#include "views/jug-old.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

#define MAX_EDGES 2500

/* From @first up to, but not including, @end. */
typedef struct
{
  guint32 first, end;
} Range;

/* The places start + i·step, for i below @count, that fall in [low, high]. */
static Range
find_range (double start, double step, guint32 count, double low, double high)
{
  return (Range){ (guint32) CLAMP (ceil ((low - start) / step), 0, count),
                  (guint32) CLAMP (floor ((high - start) / step) + 1, 0, count) };
}

static Range
find_rows (const JugChart *chart, guint32 layer)
{
  double top = jug_chart_locate_row (chart, layer, 0).y;

  return find_range (top, jug_chart_locate_row (chart, layer, 1).y - top,
                     jug_layout_get_layer_size (chart->layout, layer), chart->box.y,
                     chart->box.y + chart->box.height);
}

static JugState
get_state (const JugChart *chart, guint32 layer, guint32 row)
{
  const JugSpace *space = chart->layout->space;

  return jug_space_get_state (space, jug_space_get_layer_start (space, layer) + row);
}

static void
draw_density (JugCanvas *canvas, const JugChart *chart, Range layers)
{
  guint32 stride = (guint32) ceil (1 / chart->spacing.x);
  double width = chart->spacing.x * stride;
  double top = chart->box.y;

  width = width > 6 ? MIN (0.72 * width, 3 * canvas->em) : width + 0.5;
  for (guint32 layer = layers.first; layer < layers.end; layer += stride)
    {
      double size = jug_layout_get_layer_size (chart->layout, layer);
      JugPoint from = jug_chart_locate_row (chart, layer, -0.5);
      double bottom =
          MIN (jug_chart_locate_row (chart, layer, size - 0.5).y, top + chart->box.height);

      from.y = MAX (from.y, top);
      if (bottom > from.y)
        jug_fill_rounded (canvas,
                          (JugBox){ from.x - width / 2, from.y, width, MAX (1, bottom - from.y) },
                          width > 4 ? width / 4 : 0,
                          jug_colour_mix (canvas->palette->card, canvas->palette->dim,
                                          0.15 + 0.4 * sqrt (size / chart->layout->widest)));
    }
}

/* Collects the moves that lead one layer on from the states in view, as pairs of points. */
static gboolean
collect_moves (const JugChart *chart, Range layers, GArray *ends)
{
  const JugPuzzle *puzzle = &chart->layout->scene->puzzle;

  for (guint32 layer = layers.first; layer < layers.end; layer++)
    for (Range rows = find_rows (chart, layer); rows.first < rows.end; rows.first++)
      {
        JugState state = get_state (chart, layer, rows.first);
        JugPoint edge[2] = { jug_chart_locate_row (chart, layer, rows.first) };
        JugMove moves[JUG_MAX_MOVES];
        guint count = jug_list_moves (puzzle, &state, moves);

        for (guint m = 0; m < count; m++)
          {
            JugStep step = jug_move_apply (puzzle, &state, moves[m]);

            edge[1] = jug_chart_locate (chart, &step.after);
            if (edge[1].x > edge[0].x && layer + 1 < chart->layout->n_layers)
              g_array_append_vals (ends, edge, 2);
          }
        if (ends->len > 2 * MAX_EDGES)
          return FALSE;
      }
  return TRUE;
}

static void
draw_states (JugCanvas *canvas, const JugChart *chart, Range layers, GArray *taken)
{
  const JugPuzzle *puzzle = &chart->layout->scene->puzzle;
  gboolean named = jug_chart_names_states (chart, canvas);

  for (guint32 layer = layers.first; layer < layers.end; layer++)
    for (Range rows = find_rows (chart, layer); rows.first < rows.end; rows.first++)
      {
        JugState state = get_state (chart, layer, rows.first);
        JugPoint at = jug_chart_locate_row (chart, layer, rows.first);
        g_autofree char *name = named ? jug_puzzle_state_to_string (puzzle, &state) : NULL;

        jug_draw_mark (canvas, at, chart->radius, jug_choose_mark (puzzle, &state, JUG_MARK_STATE));
        jug_add_state_spot (canvas, chart, at, (JugSpot){ .state = state });
        at.y += 1.5 * chart->radius + 0.5 * canvas->em;
        if (named)
          jug_text_draw_if_free (canvas, taken, chart->box, at, name,
                                 (JugTextStyle){ .ems = 0.75 });
      }
}

static void
draw_axis (JugCanvas *canvas, const JugChart *chart, Range layers, JugBox box, GArray *taken)
{
  JugTextStyle style = { .ems = 0.85, .colour = canvas->palette->dim };
  guint32 stride = jug_round_stride ((layers.end > 99 ? 3 : 1.4) * canvas->em / chart->spacing.x);

  jug_text_fit (canvas, jug_box_take_bottom (&box, 1.2 * canvas->em), _ ("Moves from the start →"),
                style);
  for (guint32 layer = layers.first / stride * stride; layer < layers.end; layer += stride)
    {
      g_autofree char *number = g_strdup_printf ("%" PRIu32, layer);

      jug_text_draw_if_free (
          canvas, taken, box,
          (JugPoint){ jug_chart_locate_grid (chart, layer, 0).x, jug_box_get_centre (box).y },
          number, style);
    }
}

void
jug_draw_layers (JugCanvas *canvas, const JugChart *chart)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (JugPoint));
  JugChart body = *chart;
  JugBox axis = jug_box_take_bottom (&body.box, 2.6 * canvas->em);
  Range layers = find_range (chart->origin.x, chart->spacing.x, chart->layout->n_layers,
                             chart->box.x - chart->spacing.x, chart->box.x + chart->box.width);

  draw_axis (canvas, chart, layers, axis, taken);
  jug_save_and_clip (canvas, body.box);
  if (!chart->resolved)
    draw_density (canvas, &body, layers);
  else
    {
      if (collect_moves (&body, layers, ends))
        for (guint i = 0; i < ends->len; i += 2)
          jug_draw_line (canvas, g_array_index (ends, JugPoint, i),
                         g_array_index (ends, JugPoint, i + 1), 0.05,
                         jug_colour_fade (canvas->palette->faint, ends->len > 600 ? 0.55 : 1));
      draw_states (canvas, &body, layers, taken);
    }
  cairo_restore (canvas->cr);
}
