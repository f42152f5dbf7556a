/* What follows the moves on a grid: the arrows so far, the dot, and a student's choices. */
#include "explain/jug-words.h"
#include "views/graph/jug-graph-parts.h"

#define LATEST_MOVES 24 /* that have arrows, except in an export */
#define STRONG_MOVES 3
#define STAR_RADIUS 0.4  /* ems */
#define ANGLE_RADIUS 1.7 /* ems */

/* On its arrow if there is room, so that it cannot be taken for another's. */
static void
name_move (const JugGrid *grid, JugStep step, JugColour colour)
{
  JugCanvas *canvas = grid->canvas;
  g_autofree char *name = jug_say_brief_move (grid->plane->puzzle, step.move);
  JugTextStyle style = { JUG_TEXT_SMALL, colour, .bold = TRUE };
  JugPoint from = jug_grid_locate (grid, &step.before);
  JugPoint to = jug_grid_locate (grid, &step.after);
  JugPoint at = jug_point_mix (from, to, 0.5);
  JugBox box = jug_box_inset (jug_text_measure (canvas, at, name, style), -0.6 * canvas->em,
                              -0.3 * canvas->em);

  if (hypot (to.x - from.x, to.y - from.y) > box.width + 3 * canvas->em
      && jug_box_encloses (grid->areas.body, box) && jug_canvas_is_free (canvas, box))
    jug_text_draw_pill (canvas, grid->areas.body, at, name, style);
  else
    jug_grid_label (grid, at, (JugPoint){ fabs (to.y - from.y), -fabs (to.x - from.x) }, name,
                    colour);
}

void
jug_draw_grid_choices (const JugGrid *grid, const JugState *state)
{
  JugCanvas *canvas = grid->canvas;
  double radius = 0.6 * canvas->em;
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (grid->plane->puzzle, state, moves);

  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (grid->plane->puzzle, state, moves[i]);
      JugPoint to = jug_grid_locate (grid, &step.after);

      jug_draw_arrow (canvas, jug_grid_locate (grid, state), to, radius, 0.12,
                      canvas->palette->dim);
      jug_trace_circle (canvas, to, radius);
      jug_stroke (canvas, 0.14, canvas->palette->dim);
      jug_frame_add_spot (grid->frame, (JugSpot){ jug_box_around (to, 1.3 * radius), JUG_SPOT_STATE,
                                                  .state = step.after });
    }
  for (guint i = 0; i < count; i++)
    name_move (grid, jug_move_apply (grid->plane->puzzle, state, moves[i]), canvas->palette->dim);
}

/* The two equal angles that the path makes with a wall, and the way it leaves. */
static void
draw_bounce (const JugGrid *grid, const JugPlaneLine *side, JugPoint at)
{
  JugCanvas *canvas = grid->canvas;
  JugState next = jug_solution_get_state (grid->frame->scene->path, grid->frame->now.move + 1);
  JugPoint from = jug_grid_locate (grid, &side->ends[0]);
  JugPoint to = jug_grid_locate (grid, &side->ends[1]);

  for (guint i = 0; i < 2; i++)
    {
      double last = atan2 (to.y - from.y, to.x - from.x) - 2 * i * G_PI / 3;

      cairo_new_path (canvas->cr);
      cairo_arc (canvas->cr, at.x, at.y, ANGLE_RADIUS * canvas->em, last - G_PI / 3, last);
      jug_stroke (canvas, 0.12, canvas->palette->ink);
    }
  jug_trace_line (canvas, at, jug_grid_locate (grid, &next));
  jug_stroke_dashed (canvas, 0.13, 3, canvas->palette->accent);
}

/* Arrows fade as their @rank grows. */
static void
draw_move (const JugGrid *grid, const JugState *from, const JugState *to, guint64 rank)
{
  const JugPalette *palette = grid->canvas->palette;
  double fresh = grid->frame->exported ? 0.4 : MAX (0, 1 - (double) rank / STRONG_MOVES);
  double strength = grid->frame->exported ? 1 : JUG_GRAPH_PALE + (1 - JUG_GRAPH_PALE) * fresh;

  jug_draw_arrow (grid->canvas, jug_grid_locate (grid, from), jug_grid_locate (grid, to),
                  1.5 * grid->radius, (0.32 + 0.38 * fresh) * grid->radius / grid->canvas->em,
                  jug_colour_mix (palette->card, palette->accent, strength));
}

/* A loop is strongest where it sets out, so that the eye has somewhere to begin. */
static void
draw_moves (const JugGrid *grid, guint64 latest)
{
  const JugState *loop = grid->plane->loop;

  for (guint n = grid->plane->loop_length; n-- > 0;)
    draw_move (grid, &loop[n], &loop[n + 1], n / 2);
  for (guint64 age = MIN (latest, grid->frame->exported ? JUG_PLANE_MOST_MOVES : LATEST_MOVES);
       age-- > 0;)
    {
      JugStep step = jug_solution_get_step (grid->frame->scene->path, latest - age);

      draw_move (grid, &step.before, &step.after, age);
    }
}

static void
draw_guides (const JugGrid *grid, JugPoint at)
{
  for (guint k = 0; k < 2; k++)
    {
      jug_trace_line (grid->canvas, at, jug_grid_project (grid, k, at));
      jug_stroke_dashed (grid->canvas, 0.09, 2, grid->canvas->palette->series[grid->plane->jug[k]]);
    }
}

/* A move stops only at a wall, so a line of goals can be won at its two ends. */
static void
draw_goal (const JugGrid *grid, const JugPlaneLine *line)
{
  JugCanvas *canvas = grid->canvas;
  gboolean missed = jug_graph_has_no_route (grid->frame->scene);
  gboolean above = line->jug != grid->plane->jug[JUG_PLANE_UP];
  gboolean named = line->jug != JUG_OUTSIDE;
  double rim = grid->shown.billiard && named ? (JUG_GRID_RIM - 0.5) * canvas->em : 0;
  g_autofree char *text = jug_say_goal_line (grid->plane->puzzle, line);
  JugPoint at;

  for (guint i = 0; i < 2; i++)
    {
      at = jug_grid_locate (grid, &line->ends[i]);
      if (missed)
        jug_draw_cross (canvas, at, STAR_RADIUS * canvas->em);
      else
        jug_draw_mark (canvas, at, STAR_RADIUS * canvas->em, JUG_MARK_GOAL);
    }
  jug_grid_label (grid, (JugPoint){ at.x + 1.4 * rim * !above, at.y - rim * above },
                  named ? (JugPoint){ !above, -above } : (JugPoint){ -1, -0.7 },
                  above && named ? g_strdelimit (text, "\n", ' ') : text,
                  missed ? canvas->palette->warning : canvas->palette->goal);
}

/* The third jug has no axis, so the dot tells all three levels. On a table they are flown like a
 * flag, clear of the walls and the angles. */
static void
name_levels (const JugGrid *grid, const JugState *state)
{
  JugPoint at = jug_grid_locate (grid, state);
  JugPoint top = { at.x, grid->ends[JUG_PLANE_UP].y - JUG_GRID_RIM * grid->canvas->em };
  g_autofree char *levels = jug_say_levels (grid->plane->puzzle, state, TRUE);

  if (grid->shown.billiard)
    jug_draw_line (grid->canvas, at, (JugPoint){ top.x, top.y - 0.8 * grid->canvas->em }, 0.05,
                   grid->canvas->palette->dim);
  jug_grid_label (grid, grid->shown.billiard ? top : at, (JugPoint){ 0.3, -1 }, levels,
                  grid->canvas->palette->accent);
}

void
jug_draw_grid_trail (const JugGrid *grid)
{
  const JugFrame *frame = grid->frame;
  const JugScene *scene = frame->scene;
  guint64 latest = jug_moment_get_latest (frame->now);
  guint third = grid->plane->jug[JUG_PLANE_SUM];
  JugState state = jug_solution_get_state (scene->path, frame->now.move);
  JugPoint at = jug_grid_locate (grid, &state);
  gboolean resting = frame->now.phase == 0;
  const JugPlaneLine *side =
      jug_state_plane_find_bounce (grid->plane, scene->path, frame->now.move);

  if (resting)
    draw_guides (grid, at);
  if (grid->shown.billiard && side != NULL)
    draw_bounce (grid, side, at);
  draw_moves (grid, latest);
  for (guint k = 0; k < 2 && !grid->shown.billiard; k++)
    jug_frame_add_spot (frame, (JugSpot){ jug_grid_get_gauge (grid, k, at), JUG_SPOT_LEVEL,
                                          .has_amount = TRUE,
                                          .amount = state.level[grid->plane->jug[k]] });
  if (jug_box_contains (grid->areas.body, at)) /* which a zoom keeps in sight */
    jug_frame_add_spot (frame, (JugSpot){ jug_box_around (at, 1.9 * grid->radius), JUG_SPOT_PATH,
                                          frame->now.move, state });
  if (third != JUG_OUTSIDE)
    {
      g_autofree char *sum = jug_say_third_jug (grid->plane, resting ? &state : NULL);

      jug_text_fit (grid->canvas, grid->sum, sum,
                    (JugTextStyle){ .colour = grid->canvas->palette->series[third], .bold = TRUE });
    }
  for (guint i = 0; i < grid->plane->n_goals; i++)
    draw_goal (grid, &grid->plane->goals[i]);
  if (jug_graph_has_arrived (scene, frame->now.move))
    return;
  if (scene->playing && resting && !frame->exported)
    jug_draw_grid_choices (grid, &state);
  else if (third != JUG_OUTSIDE && resting)
    name_levels (grid, &state);
  else if (latest > 0 && resting && !grid->shown.billiard)
    name_move (grid, jug_solution_get_step (scene->path, latest), grid->canvas->palette->accent);
}

void
jug_draw_grid_dot (const JugGrid *grid)
{
  JugCanvas *canvas = grid->canvas;
  double em = canvas->em;
  const JugScene *scene = grid->frame->scene;
  JugState from = jug_solution_get_state (scene->path, grid->frame->now.move);
  JugState to = jug_solution_get_state (scene->path, jug_moment_get_latest (grid->frame->now));
  JugPoint at = jug_point_mix (jug_grid_locate (grid, &from), jug_grid_locate (grid, &to),
                               jug_frame_get_flowed (grid->frame));

  for (guint k = 0; k < 2 && !grid->shown.billiard; k++)
    jug_fill_rounded (canvas, jug_grid_get_gauge (grid, k, at), 0, canvas->palette->water);
  if (grid->frame->now.phase > 0)
    draw_guides (grid, at);
  if (grid->shown.billiard && !jug_graph_has_arrived (scene, grid->frame->now.move))
    {
      jug_trace_circle (canvas, at, 0.6 * em);
      jug_fill (canvas, canvas->palette->accent);
      jug_trace_circle (canvas, (JugPoint){ at.x - em / 5, at.y - em / 5 }, em / 7);
      jug_fill (canvas, canvas->palette->card);
    }
  else
    jug_draw_mark (canvas, at, 0.36 * canvas->em, JUG_MARK_CURRENT);
}
