#include "views/graph/jug-grid-backdrop.h"

#include "draw/jug-axis.h"
#include "draw/jug-label.h"
#include "explain/jug-words.h"

#define MOST_NUMBERS 12 /* on an axis, beside 0 */
#define LEAST_CELL 0.7  /* ems between grid lines */
#define PALE 0.5        /* of the accent, for moves still to come */

static void
trace (const JugGrid *grid, const JugState *from, const JugState *to)
{
  jug_trace_line (grid->canvas, jug_grid_locate (grid, from), jug_grid_locate (grid, to));
}

static void
draw_grid_lines (const JugGrid *grid, guint axis)
{
  double cell = hypot (grid->along[axis].x, grid->along[axis].y);
  JugAmount stride = jug_round_stride (LEAST_CELL * grid->canvas->em / cell);
  guint other = 1 - axis;
  JugPlaneLine line;

  for (JugAmount level = grid->seen[axis][0] / stride * stride; level <= grid->seen[axis][1];
       level += stride)
    if (jug_state_plane_get_line (grid->plane, axis, level, &line))
      {
        /* On to the axis, even where a third jug cuts the corner off. */
        line.ends[0].level[grid->plane->jug[other]] = grid->plane->low[other];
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
  if (grid->shown.billiard)
    jug_stroke (grid->canvas, 1.2, jug_colour_mix (palette->faint, palette->dim, 0.25));
  else
    jug_stroke (grid->canvas, 0.16, palette->faint);
  jug_trace_polygon (grid->canvas, corners, JUG_PLANE_N_SIDES);
  jug_fill (grid->canvas, palette->card);
  draw_grid_lines (grid, JUG_PLANE_ACROSS);
  draw_grid_lines (grid, JUG_PLANE_UP);
  for (guint i = 0; i < grid->plane->n_goals; i++)
    trace (grid, &grid->plane->goals[i].ends[0], &grid->plane->goals[i].ends[1]);
  jug_stroke (grid->canvas, 1.3 * grid->radius / grid->canvas->em,
              jug_colour_fade (palette->goal, 0.22));
}

static void
draw_tracks (const JugGrid *grid, const JugState *state)
{
  const JugPalette *palette = grid->canvas->palette;
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (grid->plane->puzzle, state, moves);

  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (grid->plane->puzzle, state, moves[i]);

      trace (grid, state, &step.after);
      jug_stroke (grid->canvas, 0.09, jug_colour_mix (palette->card, palette->accent, PALE));
    }
}

static void
draw_circle (const JugGrid *grid, const JugState *state)
{
  if (jug_grid_add_spot (grid, (JugSpot){ .kind = JUG_SPOT_STATE, .state = *state }))
    jug_draw_mark (grid->canvas, jug_grid_locate (grid, state), grid->radius, JUG_MARK_STATE);
}

static void
for_each_state (const JugGrid *grid, void (*draw) (const JugGrid *grid, const JugState *state))
{
  JugAmount stride = grid->plane->spacing;
  JugState state;

  for (JugAmount up = grid->seen[1][0] / stride * stride; up <= grid->seen[1][1]; up += stride)
    for (JugAmount across = grid->seen[0][0] / stride * stride; across <= grid->seen[0][1];
         across += stride)
      if (jug_state_plane_reaches (grid->plane, across, up, &state))
        draw (grid, &state);
}

static void
draw_route (const JugGrid *grid)
{
  const JugPalette *palette = grid->canvas->palette;
  const JugSolution *path = grid->frame->scene->path;

  for (guint64 n = 1; grid->shown.route && n <= jug_solution_get_length (path); n++)
    {
      jug_grid_draw_move (grid, n, 0.42, jug_colour_mix (palette->card, palette->accent, PALE));
      jug_grid_add_spot (
          grid,
          (JugSpot){ .kind = JUG_SPOT_PATH, .id = n, .state = jug_solution_get_state (path, n) });
    }
}

/* One star where the path ends on a goal; otherwise one wherever a move might stop on a goal. */
static void
draw_start_and_stars (const JugGrid *grid)
{
  const JugScene *scene = grid->frame->scene;
  guint64 length = jug_solution_get_length (scene->path);
  JugSpot last = { .kind = JUG_SPOT_PATH, length, jug_solution_get_state (scene->path, length) };
  gboolean arrives = jug_graph_has_arrived (scene, length);
  double radius = 0.42 * grid->canvas->em;

  if (jug_grid_add_spot (grid, (JugSpot){ .kind = JUG_SPOT_PATH, .state = scene->puzzle.start }))
    jug_draw_mark (grid->canvas, jug_grid_locate (grid, &scene->puzzle.start), 0.8 * radius,
                   JUG_MARK_START);
  if (arrives && jug_grid_add_spot (grid, last))
    jug_draw_mark (grid->canvas, jug_grid_locate (grid, &last.state), radius, JUG_MARK_GOAL);
  for (guint i = 0; !arrives && i < 2 * grid->plane->n_goals; i++)
    {
      JugSpot spot = { .kind = JUG_SPOT_STATE, .state = grid->plane->goals[i / 2].ends[i % 2] };

      if (!jug_grid_add_spot (grid, spot))
        continue;
      if (jug_graph_has_no_route (scene))
        jug_draw_cross (grid->canvas, jug_grid_locate (grid, &spot.state), radius);
      else
        jug_draw_mark (grid->canvas, jug_grid_locate (grid, &spot.state), radius, JUG_MARK_GOAL);
    }
}

typedef struct
{
  const JugPuzzle *puzzle;
  const JugAxis *axis;
  gint64 stride;
} Numbers;

/* An axis takes as many numbers as fit, which on a large screen is more than can be taken in. */
static char *
name_level (gconstpointer data, gint64 level)
{
  const Numbers *numbers = data;
  const JugAxis *axis = numbers->axis;
  gboolean wanted = level % numbers->stride == 0 || level == axis->first || level == axis->last
                    || (axis->has_marked && level == axis->marked);

  return wanted ? jug_say_brief_amount (numbers->puzzle, level) : g_strdup ("");
}

static void
draw_axis (const JugGrid *grid, guint k)
{
  JugCanvas *canvas = grid->canvas;
  const JugStatePlane *plane = grid->plane;
  double gap = (grid->shown.billiard ? 0.9 : JUG_GAUGE_FAR + 0.25) * canvas->em;
  double span = (double) (grid->seen[k][1] - grid->seen[k][0]);
  double skipped = (double) (grid->seen[k][0] - plane->low[k]);
  JugAxis axis = { (gint64) grid->seen[k][0],
                   (gint64) grid->seen[k][1],
                   .outward = { k == 0 ? 0 : -gap, k == 0 ? gap - 0.2 * canvas->em : 0 },
                   .bounds = grid->areas.body,
                   .colour = canvas->palette->series[plane->jug[k]],
                   .name = name_level,
                   .marked_colour = canvas->palette->goal };
  Numbers numbers = { plane->puzzle, &axis, (gint64) jug_round_stride (span / MOST_NUMBERS) };

  axis.data = &numbers;
  axis.start = k == 0 ? (JugPoint){ grid->origin.x + skipped * grid->along[0].x,
                                    grid->box.y + grid->box.height }
                      : (JugPoint){ grid->box.x, grid->origin.y + skipped * grid->along[1].y };
  axis.end =
      (JugPoint){ axis.start.x + span * grid->along[k].x, axis.start.y + span * grid->along[k].y };
  for (guint i = 0; i < plane->n_goals; i++)
    if (plane->goals[i].jug == plane->jug[k])
      {
        axis.has_marked = TRUE;
        axis.marked = (gint64) plane->goals[i].ends[0].level[plane->jug[k]];
      }
  jug_axis_draw (canvas, &axis);
}

/* Names an axis at its far end, and stands its jug along it if it is upright. */
static void
draw_axis_jug (const JugGrid *grid, guint k)
{
  JugCanvas *canvas = grid->canvas;
  JugColour colour = canvas->palette->series[grid->plane->jug[k]];
  g_autofree char *name = jug_say_axis (grid->plane->jug[k]);
  JugBox gauge = jug_grid_get_gauge (grid, k, (JugPoint){ INFINITY, -INFINITY });
  JugPoint end = { gauge.x + (k == 0) * gauge.width, gauge.y + (k == 0) * gauge.height / 2 };

  if (grid->shown.billiard)
    end = k == 0 ? jug_grid_locate (grid, &grid->plane->sides[0].ends[1])
                 : jug_grid_locate (grid, &grid->plane->sides[3].ends[1]);
  else
    {
      jug_canvas_reserve (canvas, gauge);
      jug_trace_rounded (canvas, jug_box_inset (gauge, -1, -1), 0.1 * canvas->em);
      jug_stroke (canvas, 0.09, colour);
    }
  jug_label_place (canvas, grid->areas.body, jug_box_around (end, 0.35 * canvas->em),
                   (JugPoint){ k == 0, -(double) k }, name,
                   (JugTextStyle){ .colour = colour, .bold = TRUE });
}

static void
label_state (const JugGrid *grid, const JugState *state, JugPoint towards, const char *text,
             JugColour colour)
{
  JugPoint at = jug_grid_locate (grid, state);

  if (jug_grid_shows (grid, at))
    jug_label_place (grid->canvas, grid->areas.body, jug_box_around (at, 0.65 * grid->canvas->em),
                     towards, text, (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE });
}

static void
draw_labels (const JugGrid *grid)
{
  const JugStatePlane *plane = grid->plane;
  g_autofree char *start = jug_say_route_stop (grid->frame->scene, 0);

  /* The sides carry moves, which a label must not cover. */
  for (guint i = 0; i < JUG_PLANE_N_SIDES && grid->canvas->zoom.scale.x == 1; i++)
    jug_canvas_reserve_line (grid->canvas, jug_grid_locate (grid, &plane->sides[i].ends[0]),
                             jug_grid_locate (grid, &plane->sides[i].ends[1]));
  label_state (grid, &plane->puzzle->start, (JugPoint){ -1, 0.85 }, start,
               grid->canvas->palette->ink);
  for (guint i = 0; i < plane->n_goals; i++)
    {
      const JugPlaneLine *line = &plane->goals[i];
      gboolean above = line->jug != plane->jug[JUG_PLANE_UP];
      g_autofree char *text = jug_say_goal_line (plane->puzzle, line);

      label_state (grid, &line->ends[1], (JugPoint){ !above, -above },
                   above ? g_strdelimit (text, "\n", ' ') : text, grid->canvas->palette->goal);
    }
}

void
jug_draw_grid_backdrop (const JugGrid *grid)
{
  g_autofree char *heading =
      jug_say_plane_heading (grid->frame->scene, grid->plane, grid->shown.billiard);

  jug_draw_heading (grid->canvas, grid->areas.heading, heading, (JugTextStyle){ 0 });
  jug_grid_clip (grid);
  draw_table (grid);
  if (grid->shown.tracks)
    for_each_state (grid, draw_tracks);
  if (grid->shown.circles)
    for_each_state (grid, draw_circle);
  draw_route (grid);
  draw_start_and_stars (grid);
  cairo_restore (grid->canvas->cr);
  for (guint k = 0; k < 2; k++)
    draw_axis (grid, k);
  for (guint k = 0; k < 2; k++)
    draw_axis_jug (grid, k);
  draw_labels (grid);
}
