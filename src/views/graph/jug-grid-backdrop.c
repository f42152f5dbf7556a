/* What stays still: the grid, its axes, the goal, the states in reach and, pale, the whole path. */
#include "draw/jug-axis.h"
#include "draw/jug-label.h"
#include "explain/jug-words.h"
#include "views/graph/jug-graph-parts.h"

#define LEAST_CELL 0.7   /* ems between grid lines */
#define STAR_RADIUS 0.45 /* ems */

typedef struct
{
  JugAmount first, last;
} Levels;

/* The multiples of @stride on an axis that zooming leaves in view, and one more at each end. */
static Levels
find_seen (const JugGrid *grid, guint k, JugAmount stride)
{
  double edge = k == 0 ? -grid->origin.x : grid->origin.y - grid->canvas->height;
  double extent = k == 0 ? grid->canvas->width : grid->canvas->height;
  double unit = k == 0 ? grid->along[0].x : -grid->along[1].y;
  double span = (double) grid->plane->span[k];
  JugAmount first = grid->plane->low[k] + (JugAmount) CLAMP (edge / unit, 0, span);
  JugAmount last = grid->plane->low[k] + (JugAmount) CLAMP ((edge + extent) / unit + 1, 0, span);

  return (Levels){ first / stride * stride, last };
}

static void
trace (const JugGrid *grid, const JugState *from, const JugState *to)
{
  jug_trace_line (grid->canvas, jug_grid_locate (grid, from), jug_grid_locate (grid, to));
}

static void
draw_grid_lines (const JugGrid *grid, guint k)
{
  double cell = hypot (grid->along[k].x, grid->along[k].y);
  JugAmount stride = jug_round_stride (LEAST_CELL * grid->canvas->em / cell);
  JugPlaneLine line;

  for (Levels seen = find_seen (grid, k, stride); seen.first <= seen.last; seen.first += stride)
    if (jug_state_plane_get_line (grid->plane, k, seen.first, &line))
      {
        /* On to the axis, even where a third jug cuts the corner off. */
        line.ends[0].level[grid->plane->jug[1 - k]] = grid->plane->low[1 - k];
        trace (grid, &line.ends[0], &line.ends[1]);
      }
  jug_stroke (grid->canvas, 0.05, jug_colour_fade (grid->canvas->palette->faint, 0.7));
}

static void
draw_table (const JugGrid *grid)
{
  const JugPalette *palette = grid->canvas->palette;
  JugPoint corners[JUG_PLANE_N_SIDES];

  for (guint i = 0; i < JUG_PLANE_N_SIDES; i++)
    corners[i] = jug_grid_locate (grid, &grid->plane->sides[i].ends[0]);
  jug_trace_polygon (grid->canvas, corners, JUG_PLANE_N_SIDES);
  jug_stroke (grid->canvas, grid->shown.billiard ? 1.2 : 0.16, palette->faint);
  jug_trace_polygon (grid->canvas, corners, JUG_PLANE_N_SIDES);
  jug_fill (grid->canvas, palette->card);
  draw_grid_lines (grid, JUG_PLANE_ACROSS);
  draw_grid_lines (grid, JUG_PLANE_UP);
  for (guint i = 0; i < grid->plane->n_goals; i++)
    trace (grid, &grid->plane->goals[i].ends[0], &grid->plane->goals[i].ends[1]);
  jug_stroke (grid->canvas, 1.3 * grid->radius / grid->canvas->em,
              jug_colour_fade (palette->goal, 0.22));
}

/* Returns where the state is. */
static JugPoint
add_spot (const JugGrid *grid, JugGraphSpot kind, guint64 id, JugState state)
{
  JugPoint at = jug_grid_locate (grid, &state);

  if (jug_box_contains (grid->areas.body, at))
    jug_frame_add_spot (grid->frame,
                        (JugSpot){ jug_box_around (at, 1.9 * grid->radius), kind, id, state });
  return at;
}

static void
draw_state (const JugGrid *grid, const JugState *state)
{
  const JugPalette *palette = grid->canvas->palette;
  JugMove moves[JUG_MAX_MOVES];
  guint count = grid->shown.tracks ? jug_list_moves (grid->plane->puzzle, state, moves) : 0;

  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (grid->plane->puzzle, state, moves[i]);

      trace (grid, state, &step.after);
      jug_stroke (grid->canvas, 0.08,
                  jug_colour_mix (palette->card, palette->accent, JUG_GRAPH_PALE));
    }
  jug_draw_mark (grid->canvas, add_spot (grid, JUG_SPOT_STATE, 0, *state), grid->radius,
                 grid->shown.tracks ? JUG_MARK_PATH : JUG_MARK_STATE);
}

static void
draw_states (const JugGrid *grid)
{
  JugAmount stride = grid->plane->spacing;
  JugState state;

  for (Levels up = find_seen (grid, 1, stride); up.first <= up.last; up.first += stride)
    for (Levels on = find_seen (grid, 0, stride); on.first <= on.last; on.first += stride)
      if (jug_state_plane_reaches (grid->plane, on.first, up.first, &state))
        draw_state (grid, &state);
}

/* One star where the path ends on a goal; otherwise one wherever a move might stop on a goal. */
static void
draw_route (const JugGrid *grid)
{
  const JugScene *scene = grid->frame->scene;
  guint64 length = jug_solution_get_length (scene->path);
  gboolean arrives = jug_graph_has_arrived (scene, length);
  double radius = STAR_RADIUS * grid->canvas->em;

  for (guint64 n = 1; grid->shown.route && n <= length; n++)
    {
      jug_grid_draw_move (grid, n, 0.42, JUG_GRAPH_PALE);
      add_spot (grid, JUG_SPOT_PATH, n, jug_solution_get_state (scene->path, n));
    }
  for (guint i = 0; i < (arrives ? 1 : 2 * grid->plane->n_goals); i++)
    {
      JugPoint at = arrives ? add_spot (grid, JUG_SPOT_PATH, length,
                                        jug_solution_get_state (scene->path, length))
                            : jug_grid_locate (grid, &grid->plane->goals[i / 2].ends[i % 2]);

      if (jug_graph_has_no_route (scene))
        jug_draw_cross (grid->canvas, at, radius);
      else
        jug_draw_mark (grid->canvas, at, radius, JUG_MARK_GOAL);
    }
  jug_draw_mark (grid->canvas, add_spot (grid, JUG_SPOT_PATH, 0, scene->puzzle.start), 0.8 * radius,
                 JUG_MARK_START);
}

static char *
name_level (gconstpointer puzzle, gint64 level)
{
  return jug_say_brief_amount (puzzle, level);
}

static void
draw_axis (const JugGrid *grid, guint k)
{
  JugCanvas *canvas = grid->canvas;
  const JugStatePlane *plane = grid->plane;
  double gap = (grid->shown.billiard ? 1.1 : JUG_GAUGE_FAR + 0.25) * canvas->em;
  JugPoint outward = k == 0 ? (JugPoint){ 0, gap - 0.2 * canvas->em } : (JugPoint){ -gap, 0 };
  JugAxis axis = { (gint64) plane->low[k],
                   (gint64) plane->high[k],
                   grid->origin,
                   grid->ends[k],
                   outward,
                   grid->areas.body,
                   canvas->palette->series[plane->jug[k]],
                   .name = name_level,
                   .data = plane->puzzle };
  JugBox gauge = jug_grid_get_gauge (grid, k, grid->ends[k]);

  jug_axis_draw (canvas, &axis);
  if (grid->shown.billiard)
    return;
  jug_canvas_reserve (canvas, gauge);
  jug_trace_rounded (canvas, jug_box_inset (gauge, -1, -1), 0.1 * canvas->em);
  jug_stroke (canvas, 0.09, axis.colour);
}

static void
label (const JugGrid *grid, JugPoint at, JugPoint towards, const char *text, JugColour colour)
{
  if (jug_box_contains (grid->areas.body, at))
    jug_label_place (grid->canvas, grid->areas.body, jug_box_around (at, 0.65 * grid->canvas->em),
                     towards, text, (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE });
}

static void
draw_labels (const JugGrid *grid)
{
  const JugStatePlane *plane = grid->plane;
  const JugPalette *palette = grid->canvas->palette;
  double aside = grid->shown.billiard ? 0 : 1.2 * grid->canvas->em;
  g_autofree char *start = jug_say_route_stop (grid->frame->scene, 0);

  for (guint k = 0; k < 2; k++)
    {
      g_autofree char *name = jug_say_axis (plane->jug[k]);

      label (grid, (JugPoint){ grid->ends[k].x - k * aside, grid->ends[k].y + (1 - k) * aside },
             (JugPoint){ 1 - k, -(double) k }, name, palette->series[plane->jug[k]]);
    }
  label (grid, jug_grid_locate (grid, &plane->puzzle->start), (JugPoint){ -1, 0.85 }, start,
         palette->ink);
  for (const JugPlaneLine *line = plane->goals; line < plane->goals + plane->n_goals; line++)
    {
      gboolean above = line->jug != plane->jug[JUG_PLANE_UP];
      g_autofree char *text = jug_say_goal_line (plane->puzzle, line);

      label (grid, jug_grid_locate (grid, &line->ends[1]),
             (JugPoint){ line->jug == JUG_OUTSIDE ? -1 : !above, -above },
             above ? g_strdelimit (text, "\n", ' ') : text, palette->goal);
    }
}

void
jug_draw_grid_backdrop (const JugGrid *grid)
{
  draw_table (grid);
  if (grid->shown.circles)
    draw_states (grid);
  draw_route (grid);
  draw_axis (grid, JUG_PLANE_ACROSS);
  draw_axis (grid, JUG_PLANE_UP);
  draw_labels (grid);
}
