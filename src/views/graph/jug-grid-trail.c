#include "views/graph/jug-grid-trail.h"

#include "draw/jug-label.h"
#include "explain/jug-words.h"

#define LATEST_MOVES 24 /* that are drawn strongly, except in an export */
#define FADING 0.3      /* the share of the accent that the oldest of those has lost */

/* Beside the line, if there is room: the caption tells the same story. */
static void
name_line (const JugGrid *grid, const JugState ends[2], const char *text, JugColour colour)
{
  static const double shares[] = { 0.5, 0.35, 0.65, 0.2, 0.8 };
  JugCanvas *canvas = grid->canvas;
  JugTextStyle style = { JUG_TEXT_SMALL, colour, .bold = TRUE };
  JugPoint from = jug_grid_locate (grid, &ends[0]);
  JugPoint to = jug_grid_locate (grid, &ends[1]);
  double angle = atan2 (to.y - from.y, to.x - from.x);
  JugBox plate = jug_box_inset (jug_text_measure (canvas, (JugPoint){ 0 }, text, style),
                                -0.5 * canvas->em, -0.1 * canvas->em);
  double gap =
      (fabs (sin (angle)) * plate.width + fabs (cos (angle)) * plate.height) / 2 + 0.5 * canvas->em;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (shares); i++)
    {
      JugPoint on = jug_point_mix (from, to, shares[i / 2]);
      double side = i % 2 == 0 ? gap : -gap;
      JugPoint at = { on.x + side * sin (angle), on.y - side * cos (angle) };
      JugBox box = { at.x + plate.x, at.y + plate.y, plate.width, plate.height };

      if (jug_grid_shows (grid, on) && jug_box_encloses (grid->areas.body, box)
          && jug_canvas_is_free (canvas, box))
        {
          jug_text_draw_pill (canvas, grid->areas.body, at, text, style);
          return;
        }
    }
}

static void
name_move (const JugGrid *grid, JugStep step, JugColour colour)
{
  g_autofree char *name = jug_say_move (step.move);

  name_line (grid, (JugState[]){ step.before, step.after }, name, colour);
}

void
jug_draw_grid_choices (const JugGrid *grid, const JugState *state)
{
  JugCanvas *canvas = grid->canvas;
  double radius = 0.55 * canvas->em;
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (grid->plane->puzzle, state, moves);

  jug_grid_clip (grid);
  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (grid->plane->puzzle, state, moves[i]);
      JugPoint to = jug_grid_locate (grid, &step.after);

      jug_draw_arrow (canvas, jug_grid_locate (grid, state), to, radius, 0.1, 0,
                      canvas->palette->dim);
      jug_trace_circle (canvas, to, radius);
      jug_set_colour (canvas, jug_colour_fade (canvas->palette->accent, 0.15));
      cairo_fill_preserve (canvas->cr);
      jug_stroke (canvas, 0.08, canvas->palette->dim);
      if (grid->frame->scene->playing && jug_grid_shows (grid, to))
        jug_frame_add_spot (grid->frame, (JugSpot){ jug_box_around (to, 1.4 * radius),
                                                    JUG_SPOT_STATE, .state = step.after });
    }
  cairo_restore (canvas->cr);
  for (guint i = 0; i < count; i++)
    name_move (grid, jug_move_apply (grid->plane->puzzle, state, moves[i]), canvas->palette->dim);
}

/* Lights the wall, and marks the two equal angles that the path makes with it. */
static void
draw_bounce (const JugGrid *grid, const JugPlaneLine *side, const JugState *state)
{
  JugCanvas *canvas = grid->canvas;
  JugColour colour = canvas->palette->series[side->jug];
  JugPoint from = jug_grid_locate (grid, &side->ends[0]);
  JugPoint to = jug_grid_locate (grid, &side->ends[1]);
  JugPoint at = jug_grid_locate (grid, state);
  double wall = atan2 (to.y - from.y, to.x - from.x);
  double radius = 2.9 * canvas->em;

  jug_draw_line (canvas, from, to, 0.5, jug_colour_fade (colour, 0.35));
  for (guint i = 0; i < 2; i++)
    {
      double start = wall - (1 + 2 * i) * G_PI / 3;

      cairo_move_to (canvas->cr, at.x, at.y);
      cairo_arc (canvas->cr, at.x, at.y, radius, start, start + G_PI / 3);
      jug_fill (canvas, jug_colour_fade (colour, 0.2));
      jug_label_try (canvas, grid->box,
                     (JugPoint){ at.x + 0.7 * radius * cos (start + G_PI / 6),
                                 at.y + 0.7 * radius * sin (start + G_PI / 6) },
                     "60°", (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE });
    }
}

void
jug_draw_grid_trail (const JugGrid *grid)
{
  const JugFrame *frame = grid->frame;
  const JugScene *scene = frame->scene;
  const JugPalette *palette = grid->canvas->palette;
  guint64 latest = jug_moment_get_latest (frame->now);
  guint64 count = MIN (latest, frame->exported ? JUG_GRID_MOST_MOVES : LATEST_MOVES);
  JugState state = jug_solution_get_state (scene->path, frame->now.move);
  gboolean arrived = jug_graph_has_arrived (scene, frame->now.move);
  gboolean choosing = scene->playing && frame->now.phase == 0 && !frame->exported && !arrived;
  const JugPlaneLine *side =
      grid->shown.billiard ? jug_state_plane_find_bounce (grid->plane, scene->path, frame->now.move)
                           : NULL;
  g_autofree char *wall = side != NULL ? jug_say_side (side) : NULL;
  g_autofree char *caption =
      jug_say_plane_caption (scene, grid->plane, grid->shown, frame->now, frame->exported);

  jug_draw_caption (grid->canvas, grid->areas.caption, caption, (JugTextStyle){ 0 });
  jug_grid_clip (grid);
  if (side != NULL)
    draw_bounce (grid, side, &state);
  for (guint64 age = count; age-- > 0;)
    jug_grid_draw_move (
        grid, latest - age, age == 0 && !arrived ? 0.66 : 0.46,
        jug_colour_mix (palette->accent, palette->card, arrived ? 0 : FADING * MIN (age, 3) / 3));
  cairo_restore (grid->canvas->cr);
  for (guint k = 0; k < 2 && !grid->shown.billiard; k++)
    jug_frame_add_spot (frame,
                        (JugSpot){ jug_grid_get_gauge (grid, k, jug_grid_locate (grid, &state)),
                                   JUG_SPOT_LEVEL, .has_amount = TRUE,
                                   .amount = state.level[grid->plane->jug[k]] });
  if (choosing)
    jug_draw_grid_choices (grid, &state);
  else if (side != NULL)
    name_line (grid, side->ends, wall, palette->series[side->jug]);
  else if (latest > 0 && !arrived)
    name_move (grid, jug_solution_get_step (scene->path, latest), palette->accent);
}

static void
draw_water (const JugGrid *grid, JugPoint at)
{
  for (guint k = 0; k < 2; k++)
    {
      JugBox water = jug_grid_get_gauge (grid, k, at);
      JugPoint surface = { k == 0 ? at.x : water.x, k == 0 ? water.y + water.height : at.y };

      jug_fill_rounded (grid->canvas, water, 0, grid->canvas->palette->water);
      if (!jug_grid_shows (grid, at))
        continue;
      jug_trace_line (grid->canvas, surface, at);
      jug_stroke_dashed (grid->canvas, 0.07, 2, grid->canvas->palette->series[grid->plane->jug[k]]);
    }
}

static void
draw_ball (JugCanvas *canvas, JugPoint at)
{
  double radius = 0.7 * canvas->em;

  jug_trace_circle (canvas, at, radius);
  jug_fill (canvas, canvas->palette->accent);
  jug_trace_circle (canvas, (JugPoint){ at.x - radius / 3, at.y - radius / 3 }, radius / 4);
  jug_fill (canvas, (JugColour){ 1, 1, 1, 0.8 });
}

static void
draw_levels (const JugGrid *grid, const JugStep *step, double flowed)
{
  const JugPuzzle *puzzle = grid->plane->puzzle;
  JugAmount moved = MIN (step->amount, (JugAmount) round (flowed * (double) step->amount));
  double slot = MIN (grid->levels.width / puzzle->n_jugs, 8 * grid->canvas->em);
  JugBox row = jug_box_inset (grid->levels, (grid->levels.width - slot * puzzle->n_jugs) / 2, 0);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount level =
          step->before.level[j] + (j == step->move.to) * moved - (j == step->move.from) * moved;
      g_autofree char *text = jug_say_level_in (puzzle, level, j);

      jug_text_fit (grid->canvas, jug_box_take_left (&row, slot), text,
                    (JugTextStyle){ .colour = grid->canvas->palette->series[j], .bold = TRUE });
    }
}

void
jug_draw_grid_dot (const JugGrid *grid)
{
  const JugScene *scene = grid->frame->scene;
  JugMoment now = grid->frame->now;
  JugState state = jug_solution_get_state (scene->path, now.move);
  JugStep step = now.phase > 0 ? jug_solution_get_step (scene->path, now.move + 1)
                               : (JugStep){ .before = state, .after = state };
  double flowed = jug_frame_get_flowed (grid->frame);
  JugPoint at =
      jug_point_mix (jug_grid_locate (grid, &state), jug_grid_locate (grid, &step.after), flowed);
  double radius = 0.36 * grid->canvas->em;

  if (!grid->shown.billiard)
    draw_water (grid, at);
  draw_levels (grid, &step, flowed);
  jug_grid_clip (grid);
  if (jug_graph_has_arrived (scene, now.move))
    jug_draw_mark (grid->canvas, at, 1.3 * radius, JUG_MARK_GOAL);
  else if (grid->shown.billiard)
    draw_ball (grid->canvas, at);
  else
    jug_draw_mark (grid->canvas, at, radius, JUG_MARK_CURRENT);

  cairo_restore (grid->canvas->cr);
}
