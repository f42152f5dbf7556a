/* What stays still: the grid, its axes, the goal, the states in reach and, pale, the whole path. */
#include "draw/jug-axis.h"
#include "explain/jug-words.h"
#include "views/graph/jug-graph-parts.h"

#define MOST_DASHED 40   /* moves; more dashes would blur, and are slow to draw */
#define LEAST_CELL 0.7   /* ems between grid lines */
#define MOST_NUMBERED 28 /* units along the two axes that may each have a number */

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

/* A band outside the table, in the colour of the jug that is full or empty there. */
static void
draw_wall (const JugGrid *grid, const JugPlaneLine *side)
{
  JugCanvas turned = *grid->canvas;
  JugPoint from = jug_grid_locate (grid, &side->ends[0]);
  JugPoint to = jug_grid_locate (grid, &side->ends[1]);
  double length = hypot (to.x - from.x, to.y - from.y);
  double angle = atan2 (to.y - from.y, to.x - from.x);
  double rim = JUG_GRID_RIM * turned.em;
  JugPoint middle = { (from.x + to.x) / 2 - 0.6 * rim * sin (angle),
                      (from.y + to.y) / 2 + 0.6 * rim * cos (angle) };
  JugTextStyle style = { JUG_TEXT_SMALL, turned.palette->series[side->jug], .bold = TRUE };
  g_autofree char *name = jug_say_wall (grid->plane->puzzle, side);

  /* Labels keep off the name. */
  jug_canvas_reserve (grid->canvas,
                      jug_box_inset (jug_box_around (middle, 0),
                                     from.y == to.y ? -length / 2 : -rim / 4, -0.38 * rim));
  turned.drawn = NULL;
  cairo_save (turned.cr);
  cairo_translate (turned.cr, middle.x, middle.y);
  cairo_rotate (turned.cr, angle);
  jug_fill_rounded (&turned, (JugBox){ -length / 2, -0.6 * rim, length, rim }, rim / 5,
                    jug_colour_fade (style.colour, 0.13));
  cairo_rotate (turned.cr, to.x < from.x ? G_PI : 0);
  if (jug_text_get_width (&turned, name, style) < length)
    jug_text_draw (&turned, (JugPoint){ 0 }, name, style);
  cairo_restore (turned.cr);
}

static void
draw_table (const JugGrid *grid)
{
  const JugPalette *palette = grid->canvas->palette;
  JugPoint corners[JUG_PLANE_N_SIDES];

  for (guint i = 0; i < JUG_PLANE_N_SIDES; i++)
    {
      const JugPlaneLine *side = &grid->plane->sides[i];

      corners[i] = jug_grid_locate (grid, &side->ends[0]);
      if (grid->shown.billiard && !jug_state_equal (&side->ends[0], &side->ends[1]))
        draw_wall (grid, side);
    }
  jug_trace_polygon (grid->canvas, corners, JUG_PLANE_N_SIDES);
  jug_stroke (grid->canvas, 0.2, palette->faint);
  jug_trace_polygon (grid->canvas, corners, JUG_PLANE_N_SIDES);
  jug_fill (grid->canvas, palette->card);
  draw_grid_lines (grid, JUG_PLANE_ACROSS);
  draw_grid_lines (grid, JUG_PLANE_UP);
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
draw_states (const JugGrid *grid)
{
  JugAmount stride = grid->plane->spacing;
  JugMark mark = jug_graph_has_no_route (grid->frame->scene) ? JUG_MARK_STATE : JUG_MARK_UNREACHED;
  JugState state;

  for (Levels up = find_seen (grid, 1, stride); up.first <= up.last; up.first += stride)
    for (Levels on = find_seen (grid, 0, stride); on.first <= on.last; on.first += stride)
      if (jug_state_plane_reaches (grid->plane, on.first, up.first, &state))
        jug_draw_mark (grid->canvas, add_spot (grid, JUG_SPOT_STATE, 0, state), grid->radius,
                       jug_puzzle_is_goal (grid->plane->puzzle, &state) ? JUG_MARK_GOAL : mark);
}

static void
draw_route (const JugGrid *grid)
{
  const JugPalette *palette = grid->canvas->palette;
  const JugSolution *path = grid->frame->scene->path;
  guint64 length = jug_solution_get_length (path);
  JugColour pale = jug_colour_mix (palette->card, palette->accent, JUG_GRAPH_PALE);

  for (guint64 n = 1; grid->shown.route && n <= length; n++)
    {
      JugStep step = jug_solution_get_step (path, n);

      trace (grid, &step.before, &step.after);
      if (length <= MOST_DASHED)
        jug_stroke_dashed (grid->canvas, 0.1, 1.5, jug_colour_mix (pale, palette->accent, 0.25));
      else
        jug_stroke (grid->canvas, 0.07, pale);
      add_spot (grid, JUG_SPOT_PATH, n, step.after);
    }
  if (jug_graph_has_arrived (grid->frame->scene, length))
    jug_draw_mark (grid->canvas,
                   add_spot (grid, JUG_SPOT_PATH, length, jug_solution_get_state (path, length)),
                   grid->radius, JUG_MARK_GOAL);
  jug_draw_mark (grid->canvas, add_spot (grid, JUG_SPOT_PATH, 0, grid->plane->puzzle->start),
                 0.32 * grid->canvas->em, JUG_MARK_START);
}

static char *
name_level (gconstpointer puzzle, gint64 level)
{
  return jug_say_brief_amount (puzzle, level);
}

static char *
name_even_level (gconstpointer data, gint64 level)
{
  const JugPuzzle *puzzle = data;
  gboolean full = level == (gint64) puzzle->capacity[0] || level == (gint64) puzzle->capacity[1];

  return level % 2 == 0 || full ? name_level (puzzle, level) : g_strdup ("");
}

static void
draw_axis (const JugGrid *grid, guint k)
{
  JugCanvas *canvas = grid->canvas;
  const JugStatePlane *plane = grid->plane;
  JugPoint outward = { k * (grid->shown.billiard ? -0.55 : -0.3) * canvas->em,
                       (1 - k) * 0.1 * canvas->em };
  g_autofree char *name = jug_say_axis (plane->puzzle, plane->jug[k], k == JUG_PLANE_ACROSS);
  JugAxis axis = { (gint64) plane->low[k],
                   (gint64) plane->high[k],
                   jug_grid_project (grid, k, grid->origin),
                   jug_grid_project (grid, k, grid->ends[k]),
                   outward,
                   grid->areas.body,
                   canvas->palette->series[plane->jug[k]],
                   .name = name_level,
                   .data = plane->puzzle };
  JugBox gauge = jug_grid_get_gauge (grid, k, grid->ends[k]);

  if (plane->span[0] + plane->span[1] > MOST_NUMBERED && jug_axis_get_stride (canvas, &axis) == 1)
    axis.name = name_even_level;
  jug_axis_draw (canvas, &axis);
  if (!grid->shown.billiard)
    {
      jug_canvas_reserve (canvas, gauge);
      jug_trace_rounded (canvas, jug_box_inset (gauge, -1, -1), 0.1 * canvas->em);
      jug_stroke (canvas, 0.09, axis.colour);
    }
  jug_grid_label (grid, (JugPoint){ axis.end.x - k * 0.5 * canvas->em, axis.end.y + 7 * outward.y },
                  (JugPoint){ 1 - k, -(double) k }, name, axis.colour);
}

void
jug_draw_grid_backdrop (const JugGrid *grid)
{
  g_autofree char *start = jug_say_route_stop (grid->frame->scene->path, grid->plane->puzzle, 0);

  draw_table (grid);
  if (grid->shown.circles)
    draw_states (grid);
  draw_route (grid);
  draw_axis (grid, JUG_PLANE_ACROSS);
  draw_axis (grid, JUG_PLANE_UP);
  /* On a lesson's page the jugs may stand at a student's guess. */
  if (!grid->canvas->unheaded)
    jug_grid_label (grid, jug_grid_locate (grid, &grid->plane->puzzle->start),
                    (JugPoint){ -1, 0.85 }, start, grid->canvas->palette->ink);
}
