#include "views/graph/jug-trail.h"

#include "views/graph/jug-backdrop.h"
#include "views/jug-old.h"
#include "views/jugs/jug-pour.h"

/* Up to this length every move made stays bold; past it, only the latest few. */
#define SHORT_PATH 30
#define LATEST 5

static double
get_radius (const JugCanvas *canvas, const JugChart *chart)
{
  return MAX (chart->radius, 0.24 * canvas->em);
}

static void
draw_step (JugCanvas *canvas, const JugChart *chart, const JugStep *step, double width,
           double alpha)
{
  double radius = get_radius (canvas, chart);

  jug_draw_move (canvas, jug_chart_locate (chart, &step->before),
                 jug_chart_locate (chart, &step->after), jug_move_get_kind (step->move),
                 1.3 * radius, width * CLAMP (radius / (0.42 * canvas->em), 0.7, 1), alpha);
}

static void
draw_position (JugCanvas *canvas, const JugChart *chart, guint64 n, JugMark otherwise)
{
  JugState state = jug_solution_get_state (OLD (canvas)->scene->path, n);
  JugPoint at = jug_chart_locate (chart, &state);

  jug_draw_mark (canvas, at, get_radius (canvas, chart),
                 jug_choose_mark (&OLD (canvas)->scene->puzzle, &state, otherwise));
  jug_add_state_spot (canvas, chart, at,
                      (JugSpot){ .kind = JUG_SPOT_PATH, .id = n, .state = state });
}

static void
draw_whole (JugCanvas *canvas, const JugChart *chart)
{
  const JugSolution *path = OLD (canvas)->scene->path;
  guint64 length = jug_solution_get_length (path);

  cairo_set_antialias (canvas->cr, length > 150 ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_DEFAULT);
  for (guint64 n = 1; n <= length && length <= JUG_MAX_TRAIL; n++)
    {
      JugStep step = jug_solution_get_step (path, n);
      JugPoint to = jug_chart_locate (chart, &step.after);

      if (length <= SHORT_PATH)
        draw_step (canvas, chart, &step, 0.14, 0.42);
      else
        jug_draw_line (canvas, jug_chart_locate (chart, &step.before), to,
                       length > 150 ? 0.04 : 0.08,
                       jug_colour_fade (canvas->palette->line[jug_move_get_kind (step.move)],
                                        CLAMP (100. / (double) length, 0.08, 0.4)));
      jug_add_state_spot (canvas, chart, to,
                          (JugSpot){ .kind = JUG_SPOT_PATH, .id = n, .state = step.after });
    }
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_DEFAULT);
  for (guint64 n = 1; n < length && length <= SHORT_PATH; n++)
    draw_position (canvas, chart, n, JUG_MARK_STATE);
  draw_position (canvas, chart, 0, JUG_MARK_START);
  draw_position (canvas, chart, length, JUG_MARK_STATE);
}

void
jug_draw_moves_from (JugCanvas *canvas, const JugChart *chart, const JugState *state, double alpha,
                     gboolean spots)
{
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (&OLD (canvas)->scene->puzzle, state, moves);

  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (&OLD (canvas)->scene->puzzle, state, moves[i]);
      JugPoint to = jug_chart_locate (chart, &step.after);

      draw_step (canvas, chart, &step, 0.11, alpha);
      jug_draw_mark (canvas, to, get_radius (canvas, chart),
                     jug_choose_mark (&OLD (canvas)->scene->puzzle, &step.after, JUG_MARK_STATE));
      if (spots)
        jug_add_state_spot (canvas, chart, to, (JugSpot){ .state = step.after });
    }
}

static void
draw_made (JugCanvas *canvas, const JugChart *chart)
{
  const JugScene *scene = OLD (canvas)->scene;
  guint64 now = OLD (canvas)->now.move;
  guint64 first = jug_solution_get_length (scene->path) > SHORT_PATH ? now - MIN (now, LATEST) : 0;
  JugState state = jug_solution_get_state (scene->path, now);

  if (scene->playing && OLD (canvas)->now.phase == 0
      && !jug_puzzle_is_goal (&scene->puzzle, &state))
    jug_draw_moves_from (canvas, chart, &state, 0.4, TRUE);
  for (guint64 n = first + 1; n <= now; n++)
    {
      JugStep step = jug_solution_get_step (scene->path, n);

      draw_step (canvas, chart, &step, 0.2, 1);
    }
  for (guint64 n = first; n <= now; n++)
    draw_position (canvas, chart, n, JUG_MARK_PATH);
}

/* With room on both sides for a label. */
static gboolean
is_between_walls (const JugLayout *layout, const JugState *state, guint axis)
{
  double share =
      (double) (state->level[layout->axis[axis]] - layout->low[axis]) / (double) layout->span[axis];

  return share > 0.15 && share < 0.85;
}

static void
name_marker (JugCanvas *canvas, const JugChart *chart, const JugState *state, JugPoint at,
             JugPoint from)
{
  g_autofree char *name = jug_puzzle_state_to_string (&OLD (canvas)->scene->puzzle, state);
  JugTextStyle style = { .ems = 0.9, .colour = canvas->palette->accent, .bold = TRUE };
  JugBox size = jug_text_measure (canvas, at, name, style);
  JugBox bounds = jug_box_inset (chart->box, 0.2 * canvas->em, 0.2 * canvas->em);
  double gap = 2.2 * get_radius (canvas, chart);

  /* Where it would hide the graph or its axes, the levels under the jugs must do. */
  if (size.width > 11 * canvas->em
      || (jug_layout_is_plane (chart->layout)
          && MIN (chart->layout->span[0], chart->layout->span[1]) == 0))
    return;

  /* Towards the middle, where it hides no axis. */
  if (jug_layout_is_plane (chart->layout))
    {
      const JugLayout *layout = chart->layout;
      JugPoint middle =
          jug_chart_locate_grid (chart, 0.5 * (double) layout->span[0] / (double) layout->step,
                                 0.5 * (double) layout->span[1] / (double) layout->step);

      JugPoint way = { copysign (1, middle.x - at.x), copysign (1, middle.y - at.y) };

      /* Along the wall, though, on whichever side the last move did not come from. */
      if ((from.x - at.x) * way.x > 0 && (from.y - at.y) * way.y > 0)
        {
          if (is_between_walls (layout, state, 1))
            way.y = -way.y;
          else if (is_between_walls (layout, state, 0))
            way.x = -way.x;
        }
      at.x += way.x * (size.width / 2 + gap);
      at.y += way.y * (gap + 0.8 * canvas->em);
    }
  else
    at.y -= gap + canvas->em;
  jug_text_draw_pill (canvas, bounds, at, name, style);
}

static void
draw_marker (JugCanvas *canvas, const JugChart *chart)
{
  const JugSolution *path = OLD (canvas)->scene->path;
  double done = jug_pour_get_done (OLD (canvas)->now.phase);
  JugStep step = { .before = jug_solution_get_state (path, OLD (canvas)->now.move) };
  JugPoint from = jug_chart_locate (chart, &step.before);
  JugState earlier = jug_solution_get_state (path, MAX (OLD (canvas)->now.move, 1) - 1);
  double radius = get_radius (canvas, chart);
  JugPoint at = from;

  if (done > 0)
    {
      step = jug_solution_get_step (path, OLD (canvas)->now.move + 1);
      at = jug_point_mix (from, jug_chart_locate (chart, &step.after), done);
      jug_draw_move (canvas, from, at, jug_move_get_kind (step.move), 1.3 * radius,
                     0.2 * CLAMP (radius / (0.42 * canvas->em), 0.7, 1), 1);
    }
  jug_draw_mark (canvas, at, radius, JUG_MARK_CURRENT);
  if (done == 0 && jug_puzzle_is_goal (&OLD (canvas)->scene->puzzle, &step.before))
    jug_draw_mark (canvas, at, radius, JUG_MARK_GOAL);
  if ((done == 0 || done == 1) && jug_box_contains (chart->box, at)
      && !jug_chart_names_states (chart, canvas))
    name_marker (canvas, chart, done > 0 ? &step.after : &step.before, at,
                 done > 0 ? from : jug_chart_locate (chart, &earlier));
}

void
jug_draw_trail (JugCanvas *canvas, const JugChart *chart, JugLayer layer)
{
  if (layer == JUG_LAYER_STILL)
    draw_whole (canvas, chart);
  else if (layer == JUG_LAYER_STEP)
    draw_made (canvas, chart);
  else
    draw_marker (canvas, chart);
}
