#include "views/bezout/jug-close-up.h"

#include "views/jug-old.h"
#include "views/jugs/jug-pour.h"

#include <glib/gi18n-lib.h>

#define MOVES_IN_SIGHT 24 /* behind the marker */

/* From the nearest line that has points to the target's. */
static double
get_miss (const JugLine *line)
{
  return (double) ((gint64) line->own.puzzle.goal.amount
                   - (gint64) jug_line_get_nearest (line)->puzzle.goal.amount);
}

gboolean
jug_close_up_find_box (const JugPaper *paper, double em, JugBox *box)
{
  JugBox corner = paper->box;

  corner = jug_box_take_top (&corner, round (0.36 * corner.height));
  *box = jug_box_take_right (&corner, round (0.4 * corner.width));
  *box = (JugBox){ floor (box->x), floor (box->y), box->width, box->height };
  if (paper->line->own.count == 0)
    return fabs (jug_paper_get_distance (paper, get_miss (paper->line))) < 0.6 * em;
  return MIN (paper->cell.x, paper->cell.y) < 0.5 * em;
}

static void
draw_frame (JugCanvas *canvas, JugBox box)
{
  jug_trace_rounded (canvas, box, 0.3 * canvas->em);
  jug_stroke (canvas, 0.08, canvas->palette->dim);
}

static void
label_line (JugCanvas *canvas, const JugPaper *near, GArray *taken, const JugTargetLine *line,
            double amount, JugColour colour)
{
  g_autofree char *text = jug_puzzle_amount_to_string (&line->puzzle, line->puzzle.goal.amount);
  gboolean above = amount > 0 || (amount == 0 && get_miss (near->line) < 0);

  jug_text_draw_if_free (canvas, taken, near->box,
                         jug_paper_follow_line (near, amount, (above ? 0 : 0.9) * canvas->em), text,
                         (JugTextStyle){ .ems = 0.85,
                                         .colour = colour,
                                         .bold = TRUE,
                                         .across = above ? JUG_ALIGN_START : JUG_ALIGN_END,
                                         .down = above ? JUG_ALIGN_END : JUG_ALIGN_START });
}

static void
draw_miss (JugCanvas *canvas, const JugPaper *paper, JugBox box)
{
  const JugPalette *palette = canvas->palette;
  const JugLine *line = paper->line;
  const JugTargetLine *nearest = jug_line_get_nearest (line);
  double miss = get_miss (line);
  double zoom =
      MAX (0.19 * MIN (box.width, box.height), 1) / fabs (jug_paper_get_distance (paper, miss));
  JugPaper near = {
    line, box, jug_box_get_centre (box), { paper->cell.x * zoom, paper->cell.y * zoom }
  };
  JugPoint source = jug_paper_place (paper, jug_line_locate (line, nearest->point[0].x));
  JugPoint corner = { box.x, box.y + box.height };
  double ring = 0.75 * canvas->em;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));

  jug_trace_circle (canvas, source, ring);
  jug_trace_line (
      canvas, corner,
      jug_point_mix (source, corner, ring / hypot (source.x - corner.x, source.y - corner.y)));
  jug_stroke (canvas, 0.07, palette->dim);

  jug_fill_rounded (canvas, box, 0, palette->background);
  jug_paper_draw_grid (canvas, &near);
  jug_paper_draw_line (canvas, &near, miss, 0.16, palette->warning);
  label_line (canvas, &near, taken, &line->own, miss, palette->warning);
  for (guint i = 0; i < line->n_neighbours; i++)
    {
      double amount = (double) ((gint64) line->neighbour[i].puzzle.goal.amount
                                - (gint64) nearest->puzzle.goal.amount);

      jug_paper_draw_line (canvas, &near, amount, 0.07, palette->dim);
      label_line (canvas, &near, taken, &line->neighbour[i], amount, palette->dim);
    }
  jug_trace_circle (canvas, near.origin, 0.33 * canvas->em);
  jug_fill (canvas, palette->dim);
}

/* Counted from @centre, as doubles cannot tell far-off neighbours apart. */
static JugPoint
locate_from (const JugLine *line, const JugCombination *centre, const gint64 *coefficients)
{
  return (JugPoint){ (double) (coefficients[line->jug[0]] - centre->capacity[line->jug[0]]),
                     (double) (coefficients[line->jug[1]] - centre->capacity[line->jug[1]]) };
}

static void
draw_walk (JugCanvas *canvas, const JugLine *line, JugBox box)
{
  guint64 now = OLD (canvas)->now.move;
  JugCombination centre = jug_staircase_get (&line->staircase, now);
  JugCombination next =
      jug_staircase_get (&line->staircase, jug_moment_get_latest (OLD (canvas)->now));
  JugPoint marker = jug_point_mix ((JugPoint){ 0 }, locate_from (line, &centre, next.capacity),
                                   jug_pour_get_done (OLD (canvas)->now.phase));
  double cell = round (MAX (1.4 * canvas->em, box.width / 9));
  JugPoint middle = jug_box_get_centre (box);
  JugPaper near = {
    line, box, { middle.x - marker.x * cell, middle.y + marker.y * cell }, { cell, cell }
  };
  gint64 short_by = (gint64) line->own.puzzle.goal.amount
                    - (gint64) jug_staircase_add_up (&line->staircase, &centre);
  JugPoint stairs[MOVES_IN_SIGHT + 2];
  guint count = 0;

  for (guint64 n = now - MIN (now, MOVES_IN_SIGHT); n <= now; n++)
    stairs[count++] = locate_from (line, &centre, jug_staircase_get (&line->staircase, n).capacity);
  stairs[count++] = marker;

  jug_save_and_clip (canvas, box);
  jug_fill_rounded (canvas, box, 0, canvas->palette->background);
  jug_paper_draw_grid (canvas, &near);
  jug_paper_draw_line (canvas, &near, (double) short_by, 0.11, canvas->palette->goal);
  jug_paper_draw_stairs (canvas, &near, stairs, count);
  for (guint i = 0; i < line->own.count; i++)
    jug_draw_mark (canvas,
                   jug_paper_place (&near, locate_from (line, &centre, line->own.point[i].x)),
                   0.36 * canvas->em, jug_line_choose_mark (line, &line->own.point[i]));
  jug_draw_walker (canvas, middle);
  cairo_restore (canvas->cr);
}

void
jug_draw_close_up (JugCanvas *canvas, const JugPaper *paper, JugBox box, JugLayer layer)
{
  gboolean misses = paper->line->own.count == 0;

  if (layer == JUG_LAYER_STILL)
    jug_text_draw (canvas, (JugPoint){ box.x + box.width, box.y + box.height + 0.1 * canvas->em },
                   _ ("Close-up"),
                   (JugTextStyle){ .ems = 0.75,
                                   .colour = canvas->palette->dim,
                                   .across = JUG_ALIGN_END,
                                   .down = JUG_ALIGN_START });
  if (layer != (misses ? JUG_LAYER_STILL : JUG_LAYER_MOTION))
    return;
  if (misses)
    draw_miss (canvas, paper, box);
  else
    draw_walk (canvas, paper->line, box);
  draw_frame (canvas, box);
}
