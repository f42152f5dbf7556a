/* What follows the moves on a grid: the arrows so far, the dot, and a student's choices. */
#include "draw/jug-label.h"
#include "explain/jug-words.h"
#include "views/graph/jug-graph-parts.h"

#define LATEST_MOVES 24 /* that are drawn strongly, except in an export */
#define OLDER 0.75      /* of the accent, for the moves before the latest */
#define ANGLE_RADIUS 3  /* ems */

/* Beside its arrow, if there is room: the jugs and the caption tell the same story. */
static void
name_move (const JugGrid *grid, JugStep step, JugColour colour)
{
  static const double shares[] = { 0.5, 0.3, 0.7 };
  JugCanvas *canvas = grid->canvas;
  g_autofree char *name = jug_say_move (step.move);
  JugTextStyle style = { JUG_TEXT_SMALL, colour, .bold = TRUE };
  JugPoint from = jug_grid_locate (grid, &step.before);
  JugPoint to = jug_grid_locate (grid, &step.after);
  double angle = atan2 (to.y - from.y, to.x - from.x);
  JugPoint half = { (jug_text_get_width (canvas, name, style) + canvas->em) / 2, 0.8 * canvas->em };
  double gap = fabs (sin (angle)) * half.x + fabs (cos (angle)) * half.y + 0.5 * canvas->em;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (shares); i++)
    {
      JugPoint on = jug_point_mix (from, to, shares[i / 2]);
      double side = i % 2 == 0 ? gap : -gap;
      JugPoint at = { on.x + side * sin (angle), on.y - side * cos (angle) };
      JugBox box = { at.x - half.x, at.y - half.y, 2 * half.x, 2 * half.y };

      if (jug_box_encloses (grid->areas.body, box) && jug_canvas_is_free (canvas, box))
        {
          jug_text_draw_pill (canvas, grid->areas.body, at, name, style);
          return;
        }
    }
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

/* Lights the wall, and marks the two equal angles that the path makes with it. */
static void
draw_bounce (const JugGrid *grid, const JugPlaneLine *side, JugPoint at)
{
  JugCanvas *canvas = grid->canvas;
  JugColour colour = canvas->palette->series[side->jug];
  JugPoint from = jug_grid_locate (grid, &side->ends[0]);
  JugPoint to = jug_grid_locate (grid, &side->ends[1]);
  double radius = ANGLE_RADIUS * canvas->em;

  jug_draw_line (canvas, from, to, 0.5, jug_colour_fade (colour, 0.35));
  for (guint i = 0; i < 2; i++)
    {
      double middle = atan2 (to.y - from.y, to.x - from.x) - (1 + 4 * i) * G_PI / 6;
      JugPoint label = { at.x + 0.72 * radius * cos (middle), at.y + 0.72 * radius * sin (middle) };

      cairo_move_to (canvas->cr, at.x, at.y);
      cairo_arc (canvas->cr, at.x, at.y, radius, middle - G_PI / 6, middle + G_PI / 6);
      jug_fill (canvas, jug_colour_fade (colour, 0.2));
      jug_label_try (canvas, grid->areas.body, label, "60°",
                     (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE });
    }
}

void
jug_draw_grid_trail (const JugGrid *grid)
{
  const JugFrame *frame = grid->frame;
  const JugScene *scene = frame->scene;
  guint64 latest = jug_moment_get_latest (frame->now);
  guint64 count = MIN (latest, frame->exported ? JUG_GRID_MOST_MOVES : LATEST_MOVES);
  JugState state = jug_solution_get_state (scene->path, frame->now.move);
  JugPoint at = jug_grid_locate (grid, &state);
  gboolean arrived = jug_graph_has_arrived (scene, frame->now.move);
  const JugPlaneLine *side =
      jug_state_plane_find_bounce (grid->plane, scene->path, frame->now.move);

  if (grid->shown.billiard && side != NULL)
    draw_bounce (grid, side, at);
  for (guint64 age = count; age-- > 0;)
    jug_grid_draw_move (grid, latest - age, age == 0 ? 0.66 : 0.46,
                        age == 0 || arrived ? 1 : OLDER);
  for (guint k = 0; k < 2 && !grid->shown.billiard; k++)
    jug_frame_add_spot (frame, (JugSpot){ jug_grid_get_gauge (grid, k, at), JUG_SPOT_LEVEL,
                                          .has_amount = TRUE,
                                          .amount = state.level[grid->plane->jug[k]] });
  if (!arrived && scene->playing && frame->now.phase == 0 && !frame->exported)
    jug_draw_grid_choices (grid, &state);
  else if (!arrived && latest > 0)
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
    {
      JugBox water = jug_grid_get_gauge (grid, k, at);

      jug_fill_rounded (canvas, water, 0, canvas->palette->water);
      jug_trace_line (canvas, at,
                      k == 0 ? (JugPoint){ at.x, water.y + water.height }
                             : (JugPoint){ water.x, at.y });
      jug_stroke_dashed (canvas, 0.07, 2, canvas->palette->series[grid->plane->jug[k]]);
    }
  if (grid->shown.billiard && !jug_graph_has_arrived (scene, grid->frame->now.move))
    {
      jug_trace_circle (canvas, at, 0.7 * canvas->em);
      jug_fill (canvas, canvas->palette->accent);
      jug_trace_circle (canvas, (JugPoint){ at.x - em / 4, at.y - em / 4 }, em / 6);
      jug_fill (canvas, canvas->palette->card);
    }
  else
    jug_draw_mark (canvas, at, 0.36 * canvas->em, JUG_MARK_CURRENT);
}
