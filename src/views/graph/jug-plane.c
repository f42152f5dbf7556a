/* The backdrop of the rectangle, the billiard table and the triangle. */
#include "views/graph/jug-backdrop.h"

#include "core/arithmetic/jug-verdict.h"
#include "views/jug-old.h"

#include <glib/gi18n-lib.h>

#define TICK_SIZE 0.9

typedef struct
{
  JugCanvas *canvas;
  const JugChart *chart;
  const JugLayout *layout;
  const JugPuzzle *puzzle;
  double last[2];    /* the greatest grid coordinate on each axis */
  double seen[2][2]; /* the least and greatest that are in view */
  GArray *taken;     /* by labels */
} Plane;

static double
to_grid (const Plane *plane, guint axis, double level)
{
  return (level - (double) plane->layout->low[axis]) / (double) plane->layout->step;
}

static void
find_what_is_seen (Plane *plane)
{
  const JugChart *chart = plane->chart;
  JugBox box = jug_box_inset (chart->box, -plane->canvas->em, -plane->canvas->em);
  double v[] = { (box.y + box.height - chart->origin.y) / chart->along[1].y,
                 (box.y - chart->origin.y) / chart->along[1].y };

  plane->seen[1][0] = MAX (0, ceil (v[0]));
  plane->seen[1][1] = MIN (plane->last[1], floor (v[1]));
  plane->seen[0][0] =
      MAX (0, ceil ((box.x - chart->origin.x - plane->seen[1][1] * chart->along[1].x)
                    / chart->along[0].x));
  plane->seen[0][1] =
      MIN (plane->last[0],
           floor ((box.x + box.width - chart->origin.x - plane->seen[1][0] * chart->along[1].x)
                  / chart->along[0].x));
}

/* Cuts a convex polygon down to where sign·(x + y) ≤ sign·limit. */
static guint
cut_corner (JugPoint *corners, guint count, double sign, double limit)
{
  JugPoint whole[8];
  guint kept = 0;

  memcpy (whole, corners, count * sizeof *corners);
  for (guint i = 0; i < count; i++)
    {
      JugPoint a = whole[i];
      JugPoint b = whole[(i + 1) % count];
      double over_a = sign * (a.x + a.y - limit);
      double over_b = sign * (b.x + b.y - limit);

      if (over_a <= 0)
        corners[kept++] = a;
      if (over_a * over_b < 0)
        corners[kept++] = jug_point_mix (a, b, over_a / (over_a - over_b));
    }
  return kept;
}

static void
draw_outline (const Plane *plane, const JugPoint *grid, guint count, double width, JugColour colour)
{
  for (guint i = 0; i < count; i++)
    jug_trace_line (
        plane->canvas, jug_chart_locate_grid (plane->chart, grid[i].x, grid[i].y),
        jug_chart_locate_grid (plane->chart, grid[(i + 1) % count].x, grid[(i + 1) % count].y));
  cairo_set_line_cap (plane->canvas->cr, CAIRO_LINE_CAP_ROUND);
  jug_stroke (plane->canvas, width, colour);
}

static void
draw_triangle (const Plane *plane, double total)
{
  JugCanvas *canvas = plane->canvas;
  gboolean reached = (double) plane->puzzle->capacity[2] >= total; /* the top has a state's name */
  JugPoint grid[3];

  for (guint j = 0; j < 3; j++)
    grid[j] = (JugPoint){ to_grid (plane, 0, j == 1 ? total : 0),
                          to_grid (plane, 1, j == 2 ? total : 0) };
  draw_outline (plane, grid, 3, 0.06, canvas->palette->faint);
  for (guint j = 0; j < 3; j++)
    {
      g_autofree char *name = g_strdup_printf (_ ("All in %s"), jug_name (j));
      JugPoint at = jug_chart_locate_grid (plane->chart, grid[j].x, grid[j].y);

      at.y += (j == 2 ? -1.1 - 1.1 * reached : 2.7) * canvas->em;
      jug_text_draw_if_free (
          canvas, plane->taken, plane->chart->box, at, name,
          (JugTextStyle){ .ems = 0.85, .colour = canvas->palette->series[j], .bold = TRUE });
    }
}

static void
draw_table (const Plane *plane)
{
  const JugPalette *palette = plane->canvas->palette;
  JugPoint grid[8] = {
    { 0, 0 }, { plane->last[0], 0 }, { plane->last[0], plane->last[1] }, { 0, plane->last[1] }
  };
  gboolean crowded = !plane->chart->resolved && !plane->layout->scene->concealed
                     && jug_puzzle_is_classic (plane->puzzle);
  JugPoint corners[8];
  guint count = 4;

  if (plane->layout->kind == JUG_LAYOUT_TRIANGLE)
    {
      JugAmount total = jug_state_get_total (&plane->puzzle->start);
      gint64 spare = (gint64) (total - plane->layout->low[0] - plane->layout->low[1]);
      double step = (double) plane->layout->step;

      draw_triangle (plane, (double) total);
      count = cut_corner (grid, count, 1, (double) spare / step);
      count = cut_corner (grid, count, -1,
                          (double) (spare - (gint64) plane->puzzle->capacity[0]) / step);
    }

  /* cairo's coordinates end at a few million, which a deep zoom passes. */
  if (plane->canvas->zoom.scale.x < 1000)
    {
      for (guint i = 0; i < count; i++)
        corners[i] = jug_chart_locate_grid (plane->chart, grid[i].x, grid[i].y);
      jug_trace_polygon (plane->canvas, corners, count);
      jug_fill (plane->canvas, palette->card);
    }
  draw_outline (plane, grid, count, crowded ? 0.25 : 0.09, crowded ? palette->dim : palette->faint);
}

/* Where an amount is wanted, the states that would hold it lie on a line. */
static void
draw_goal_lines (const Plane *plane)
{
  const JugGoal *goal = &plane->puzzle->goal;
  double d = (double) goal->amount / (double) plane->layout->step;
  const double *last = plane->last;
  JugPoint ends[3][2] = {
    { { d, 0 }, { d, last[1] } },
    { { 0, d }, { last[0], d } },
    { { MIN (d, last[0]), d - MIN (d, last[0]) }, { d - MIN (d, last[1]), MIN (d, last[1]) } },
  };
  gboolean wanted[] = { goal->kind == JUG_GOAL_ANY && d <= last[0],
                        goal->kind == JUG_GOAL_ANY && d <= last[1],
                        goal->kind == JUG_GOAL_TOTAL && d <= last[0] + last[1] };

  cairo_set_line_cap (plane->canvas->cr, CAIRO_LINE_CAP_BUTT);
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    if (wanted[i])
      jug_draw_line (plane->canvas,
                     jug_chart_locate_grid (plane->chart, ends[i][0].x, ends[i][0].y),
                     jug_chart_locate_grid (plane->chart, ends[i][1].x, ends[i][1].y),
                     1.6 * plane->chart->radius / plane->canvas->em,
                     jug_colour_fade (plane->canvas->palette->goal, 0.16));
}

static void
draw_moves (const Plane *plane)
{
  const JugSpace *space = plane->layout->space;

  for (guint32 i = 0; i < jug_space_get_size (space); i++)
    {
      JugState state = jug_space_get_state (space, i);
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (plane->puzzle, &state, moves);

      for (guint m = 0; m < count; m++)
        {
          JugStep step = jug_move_apply (plane->puzzle, &state, moves[m]);

          jug_trace_line (plane->canvas, jug_chart_locate (plane->chart, &state),
                          jug_chart_locate (plane->chart, &step.after));
        }
      jug_stroke (
          plane->canvas, 0.045,
          jug_colour_mix (plane->canvas->palette->card, plane->canvas->palette->faint, 0.7));
    }
}

/* Returns FALSE for a grid point that the triangle's third jug rules out. */
static gboolean
get_state (const Plane *plane, guint64 u, guint64 v, JugState *state)
{
  const JugLayout *layout = plane->layout;
  JugAmount total = jug_state_get_total (&plane->puzzle->start);
  JugAmount plotted;

  *state = (JugState){ 0 };
  state->level[layout->axis[0]] = layout->low[0] + u * layout->step;
  state->level[layout->axis[1]] = layout->low[1] + v * layout->step;
  plotted = jug_state_get_total (state);
  if (layout->kind != JUG_LAYOUT_TRIANGLE)
    return TRUE;
  state->level[0] = total - plotted;
  return plotted <= total && state->level[0] <= plane->puzzle->capacity[0];
}

/* Every move leaves some jug empty or full. */
static gboolean
is_on_edge (const JugPuzzle *puzzle, const JugState *state)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (state->level[j] == 0 || state->level[j] == puzzle->capacity[j])
      return TRUE;
  return FALSE;
}

static JugMark
choose_mark (const Plane *plane, const JugState *state)
{
  const JugPuzzle *puzzle = plane->puzzle;
  const JugSpace *space = plane->layout->space;
  gboolean exact = puzzle->goal.kind == JUG_GOAL_STATE && puzzle->goal.wild == 0;
  gboolean goal = jug_puzzle_is_goal (puzzle, state) && (exact || is_on_edge (puzzle, state));

  if (space == NULL && !plane->layout->scene->concealed && jug_puzzle_is_classic (puzzle))
    {
      JugPuzzle probe = *puzzle;

      probe.goal = (JugGoal){ .kind = JUG_GOAL_STATE, .state = *state };
      if (jug_decide (&probe).reason == JUG_REASON_NONE)
        return jug_choose_mark (puzzle, state, JUG_MARK_STATE);
      return goal ? JUG_MARK_MISSED : JUG_MARK_UNREACHED;
    }

  /* With no telling which are in reach, all are plain dots, and the legend claims nothing. */
  if (space == NULL)
    return goal ? JUG_MARK_GOAL : JUG_MARK_UNREACHED;
  if (jug_space_find (space, state) != JUG_NO_STATE)
    return jug_choose_mark (puzzle, state, JUG_MARK_STATE);
  return goal ? JUG_MARK_MISSED : JUG_MARK_UNREACHED;
}

static void
name_state (const Plane *plane, const JugState *state, JugPoint at)
{
  static const JugPoint outwards[] = { { 1, -0.6 }, { -1, -0.6 }, { 0, 1 } };
  g_autofree char *name = jug_puzzle_state_to_string (plane->puzzle, state);
  double gap = 2.3 * plane->chart->radius;
  JugPoint way = { 0, 0 };

  for (guint j = 0; j < 3; j++)
    {
      double sign = (state->level[j] == 0) - (state->level[j] == plane->puzzle->capacity[j]);

      way = (JugPoint){ way.x + sign * outwards[j].x, way.y + sign * outwards[j].y };
    }
  if (state->level[2] == 0 || state->level[2] == plane->puzzle->capacity[2])
    way = (JugPoint){ 0, state->level[2] == 0 ? 1 : -1 };
  jug_text_draw_if_free (
      plane->canvas, plane->taken, plane->chart->box,
      (JugPoint){ at.x + (way.x == 0 ? 0 : copysign (gap, way.x)),
                  at.y + (way.x == 0 ? copysign (gap + 0.4 * plane->canvas->em, way.y) : 0) },
      name,
      (JugTextStyle){ .ems = 0.75,
                      .across = way.x == 0  ? JUG_ALIGN_CENTRE
                                : way.x > 0 ? JUG_ALIGN_START
                                            : JUG_ALIGN_END });
}

static void
draw_point (const Plane *plane, guint64 u, guint64 v, gboolean named)
{
  JugPoint at = jug_chart_locate_grid (plane->chart, (double) u, (double) v);
  JugState state;
  JugMark mark;

  if (!get_state (plane, u, v, &state))
    return;
  mark = choose_mark (plane, &state);
  jug_draw_mark (plane->canvas, at, plane->chart->radius, mark);
  if (mark != JUG_MARK_UNREACHED || plane->chart->spacing.x > plane->canvas->em)
    jug_add_state_spot (plane->canvas, plane->chart, at, (JugSpot){ .state = state });
  if (named && mark != JUG_MARK_UNREACHED)
    name_state (plane, &state, at);
}

static void
draw_points (const Plane *plane)
{
  gboolean named = jug_chart_names_states (plane->chart, plane->canvas);

  if (plane->seen[0][1] < 0 || plane->seen[1][1] < 0)
    return;
  for (guint64 v = (guint64) plane->seen[1][0]; v <= (guint64) plane->seen[1][1]; v++)
    for (guint64 u = (guint64) plane->seen[0][0]; u <= (guint64) plane->seen[0][1]; u++)
      draw_point (plane, u, v, named);
}

/* One dot for each cell of the screen that some state falls in. */
static void
draw_density (const Plane *plane)
{
  JugBox box = plane->chart->box;
  double cell = 0.15 * plane->canvas->em;
  gsize columns = (gsize) (box.width / cell) + 1;
  g_autofree guint8 *drawn = g_malloc0 (columns * ((gsize) (box.height / cell) + 1));

  for (guint32 i = 0; i < jug_space_get_size (plane->layout->space); i++)
    {
      JugState state = jug_space_get_state (plane->layout->space, i);
      JugPoint at = jug_chart_locate (plane->chart, &state);
      guint8 *done;

      if (!jug_box_contains (box, at))
        continue;
      done = &drawn[(gsize) ((at.y - box.y) / cell) * columns + (gsize) ((at.x - box.x) / cell)];
      if (!*done)
        {
          jug_trace_circle (plane->canvas, at, 0.85 * cell);
          jug_fill (plane->canvas, plane->canvas->palette->dim);
        }
      *done = TRUE;
    }
}

/* From an axis to the middle of its numbers, or to their ends if they are beside it. */
static double
get_tick_gap (const Plane *plane, guint axis)
{
  return (axis == 0 ? 0.65 : 0.3) * plane->canvas->em + 1.8 * plane->chart->radius;
}

static void
draw_tick (const Plane *plane, guint axis, JugAmount level, JugColour colour, gboolean bold)
{
  g_autofree char *text = jug_puzzle_amount_to_string (plane->puzzle, level);
  double along = to_grid (plane, axis, (double) level);
  JugPoint at = jug_chart_locate_grid (plane->chart, axis == 0 ? along : 0, axis == 0 ? 0 : along);
  double gap = get_tick_gap (plane, axis);
  JugTextStyle style = { .ems = TICK_SIZE, .colour = colour, .bold = bold };

  if (axis == 0)
    at.y += gap;
  else
    {
      at.x -= gap;
      style.across = JUG_ALIGN_END;
    }
  jug_text_draw_if_free (plane->canvas, plane->taken, plane->chart->box, at, text, style);
}

static void
draw_axis_title (const Plane *plane, guint axis)
{
  JugCanvas *canvas = plane->canvas;
  g_autofree char *capacity =
      jug_puzzle_amount_to_string (plane->puzzle, plane->puzzle->capacity[axis]);
  g_autofree char *title = g_strdup_printf (axis == 0 ? _ ("Level of %1$s, up to %2$s →")
                                                      : _ ("↑ Level of %1$s, up to %2$s"),
                                            jug_name (axis), capacity);
  JugTextStyle style = { .ems = 0.85, .colour = canvas->palette->series[axis], .bold = TRUE };
  JugBox box = plane->chart->box;
  JugPoint at = jug_chart_locate_grid (plane->chart, axis == 0 ? plane->last[0] / 2 : 0,
                                       axis == 0 ? 0 : plane->last[1]);
  JugBox size = jug_text_measure (canvas, at, title, style);
  JugBox tick = jug_text_measure (canvas, at, "0", (JugTextStyle){ .ems = TICK_SIZE });
  double clear = (tick.height + size.height) / 2 + 0.5; /* a Chinese line is taller than a number */

  at.x += axis == 0 ? 0 : size.width / 2 - 1.6 * canvas->em;
  at.x = MAX (box.x + size.width / 2 + 1, MIN (at.x, box.x + box.width - size.width / 2 - 1));
  at.y += axis == 0 ? get_tick_gap (plane, 0) + clear
                    : -MAX (clear, 1.8 * plane->chart->radius + 0.8 * canvas->em);
  jug_text_draw_if_free (canvas, plane->taken, box, at, title, style);
}

static void
draw_axis (const Plane *plane, guint axis)
{
  const JugPalette *palette = plane->canvas->palette;
  const JugPuzzle *puzzle = plane->puzzle;
  JugPoint along = plane->chart->along[axis];
  double least = (axis == 0 ? 1.7 : 1.3) * plane->canvas->em / hypot (along.x, along.y);
  guint64 stride;

  draw_axis_title (plane, axis);
  if (puzzle->goal.kind == JUG_GOAL_ANY && puzzle->goal.amount <= puzzle->capacity[axis])
    draw_tick (plane, axis, puzzle->goal.amount, palette->goal, TRUE);
  draw_tick (plane, axis, 0, palette->dim, FALSE);
  draw_tick (plane, axis, puzzle->capacity[axis], palette->dim, FALSE);
  if (puzzle->capacity[axis] > 99999 || plane->seen[axis][1] < 0)
    return;

  stride = jug_round_stride (least > 1 ? 2.5 * least : 1);
  for (guint64 at = (guint64) plane->seen[axis][0] / stride * stride;
       at <= (guint64) plane->seen[axis][1]; at += stride)
    draw_tick (plane, axis, at * plane->layout->step, palette->dim, FALSE);
}

gboolean
jug_plane_shows_moves (const JugLayout *layout)
{
  /* More would blacken the picture. */
  return layout->space != NULL && jug_space_get_size (layout->space) <= 400;
}

void
jug_draw_plane (JugCanvas *canvas, const JugChart *chart)
{
  const JugLayout *layout = chart->layout;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  Plane plane = { canvas, chart, layout, &layout->scene->puzzle, .taken = taken };

  for (guint i = 0; i < 2; i++)
    plane.last[i] = (double) layout->span[i] / (double) layout->step;
  find_what_is_seen (&plane);

  draw_table (&plane);
  if (layout->kind != JUG_LAYOUT_TRIANGLE)
    {
      draw_goal_lines (&plane);
      draw_axis (&plane, 0);
      draw_axis (&plane, 1);
    }
  if (chart->resolved && jug_plane_shows_moves (layout))
    draw_moves (&plane);
  if (chart->resolved)
    draw_points (&plane);
  else if (layout->space != NULL)
    draw_density (&plane);
}
