#include "views/bezout/jug-line-plot.h"

#include "explain/jug-words.h"
#include "views/bezout/jug-close-up.h"
#include "views/bezout/jug-line-words.h"
#include "views/jug-old.h"
#include "views/jugs/jug-pour.h"

#include <glib/gi18n-lib.h>

#define LONG_FRAME 1e6 /* cells in a quarter: past this, numbers crowd the picture */
#define LONGEST_CHIP 6 /* characters of a neighbouring target */

static JugPaper
fit_paper (const JugCanvas *canvas, JugBox box, const JugLine *line, JugBox *heading)
{
  *heading = jug_box_take_top (&box, 1.9 * canvas->em);
  jug_box_take_top (&box, 0.5 * canvas->em);
  return jug_paper_fit (line, box, canvas->em);
}

static double
get_target (const JugTargetLine *line)
{
  return (double) line->puzzle.goal.amount;
}

static JugColour
get_line_colour (const JugCanvas *canvas, const JugTargetLine *line)
{
  return line->count > 0 ? canvas->palette->goal : canvas->palette->warning;
}

static JugPoint
place_point (const JugPaper *paper, const JugIdentity *point)
{
  return jug_paper_place (paper, jug_line_locate (paper->line, point->x));
}

static char *
mark_up_term (const JugCanvas *canvas, const JugLine *line, guint axis)
{
  const JugPuzzle *puzzle = &line->own.puzzle;
  g_autofree char *term =
      jug_say_product (puzzle, axis == 0 ? "x" : "y", puzzle->capacity[line->jug[axis]]);

  return jug_colour_markup (canvas->palette->series[line->jug[axis]], term);
}

/* The equation, between buttons for the neighbouring targets. */
static void
draw_heading (JugCanvas *canvas, JugBox box, const JugLine *line)
{
  const JugPuzzle *puzzle = &line->own.puzzle;
  g_autofree char *first = mark_up_term (canvas, line, 0);
  g_autofree char *second = mark_up_term (canvas, line, 1);
  g_autofree char *target = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);
  g_autofree char *sum = jug_colour_markup (get_line_colour (canvas, &line->own), target);
  g_autofree char *equation = g_strdup_printf ("%s + %s =\u00a0%s", first, second, sum);
  gboolean wordy = strlen (target) <= LONGEST_CHIP;
  double width = (wordy ? 4.6 : 1.8) * canvas->em;
  JugBox chips[] = { jug_box_take_left (&box, width), jug_box_take_right (&box, width) };

  jug_text_fit (canvas, jug_box_inset (box, 0.3 * canvas->em, -0.3 * canvas->em), equation,
                (JugTextStyle){ .ems = 1.25, .bold = TRUE, .markup = TRUE });
  for (guint i = 0; i < line->n_neighbours && OLD (canvas)->spots != NULL; i++)
    {
      JugAmount amount = line->neighbour[i].puzzle.goal.amount;
      gboolean higher = amount > puzzle->goal.amount;
      JugBox chip = jug_box_inset (chips[higher], 0, 0.15 * canvas->em);
      g_autofree char *number = jug_puzzle_amount_to_string (puzzle, amount);
      g_autofree char *text = g_strdup_printf (higher ? _ ("Try %s ›") : _ ("‹ Try %s"), number);

      jug_fill_rounded (canvas, chip, 0.6 * canvas->em, canvas->palette->card);
      jug_text_fit (canvas, chip, wordy ? text : higher ? "›" : "‹", (JugTextStyle){ .ems = 0.9 });
      jug_canvas_add_spot (canvas, (JugSpot){ chip, JUG_SPOT_NEIGHBOUR, i });
    }
}

/* Only for a target with no points: beside one that has some, theirs would pass for its own. */
static void
draw_neighbours (JugCanvas *canvas, const JugPaper *paper)
{
  const JugLine *line = paper->line;
  double radius = 0.45 * canvas->em;

  for (guint i = 0; i < line->n_neighbours; i++)
    {
      const JugTargetLine *other = &line->neighbour[i];

      jug_paper_draw_line (canvas, paper, get_target (other), 0.05,
                           jug_colour_fade (canvas->palette->dim, 0.45));
      for (guint k = 0; k < other->count; k++)
        {
          JugPoint at = place_point (paper, &other->point[k]);

          jug_trace_circle (canvas, at, 0.15 * canvas->em);
          jug_fill (canvas, canvas->palette->dim);
          jug_canvas_add_spot (canvas,
                               (JugSpot){ jug_box_around (at, radius), JUG_SPOT_NEIGHBOUR, i });
        }
    }
}

static gboolean
is_long (const JugLine *line)
{
  return line->reach.x * line->reach.y > LONG_FRAME;
}

/* Its moves, and under them its laps or, if @placed, its x and y. */
static char *
mark_up_label (const JugLine *line, const JugIdentity *point, gboolean placed)
{
  g_autofree char *moves = jug_say_rough_moves (point->moves);
  g_autofree char *laps = jug_say_laps (point);
  g_autofree char *x = jug_say_integer (point->x[line->jug[0]]);
  g_autofree char *y = jug_say_integer (point->x[line->jug[1]]);

  if (laps != NULL)
    return g_markup_printf_escaped ("%s\n<small>%s</small>", moves, laps);
  if (placed)
    return g_markup_printf_escaped ("<small>(%s, %s)</small>\n<b>%s</b>", x, y, moves);
  return g_markup_printf_escaped ("<b>%s</b>", moves);
}

static void
label_point (JugCanvas *canvas, const JugPaper *paper, GArray *taken, const JugIdentity *point)
{
  JugMark mark = jug_line_choose_mark (paper->line, point);
  JugPoint at = place_point (paper, point);
  JugPoint gap = { 0.9 * canvas->em, 0.45 * canvas->em };
  gboolean brief = is_long (paper->line);
  g_autofree char *text = mark_up_label (paper->line, point, !brief);
  JugTextStyle style = { .ems = brief || mark == JUG_MARK_STATE ? 0.8 : 0.95, .markup = TRUE };

  style.colour = mark == JUG_MARK_GOAL   ? canvas->palette->goal
                 : mark == JUG_MARK_PATH ? canvas->palette->accent
                                         : canvas->palette->ink;

  for (guint i = 0; i < 6; i++)
    {
      /* Above to the right, below to the left, level on either side, then the other corners. */
      gboolean right = i % 2 == 0;
      int rise = i < 2 ? (right ? 1 : -1) : i < 4 ? 0 : (right ? -1 : 1);
      double reach = rise == 0 ? 2 * gap.x : gap.x;

      style.across = right ? JUG_ALIGN_START : JUG_ALIGN_END;
      style.down = rise > 0 ? JUG_ALIGN_END : rise < 0 ? JUG_ALIGN_START : JUG_ALIGN_CENTRE;
      if (jug_paper_draw_label (canvas, paper, taken,
                                (JugPoint){ at.x + (right ? reach : -reach), at.y - rise * gap.y },
                                text, style))
        return;
    }
}

static void
draw_points (JugCanvas *canvas, const JugPaper *paper, GArray *taken)
{
  const JugLine *line = paper->line;

  for (guint i = 0; i < line->own.count; i++)
    {
      JugPoint at = place_point (paper, &line->own.point[i]);
      JugBox mark = jug_box_around (at, 0.4 * canvas->em);

      jug_draw_mark (canvas, at, 0.36 * canvas->em,
                     jug_line_choose_mark (line, &line->own.point[i]));
      jug_canvas_add_spot (
          canvas, (JugSpot){ jug_box_around (at, 0.8 * canvas->em), JUG_SPOT_IDENTITY, i });
      g_array_append_val (taken, mark);
    }
  for (guint i = 0; i < line->own.count; i++)
    label_point (canvas, paper, taken, &line->own.point[i]);
}

static void
draw_route (JugCanvas *canvas, const JugPaper *paper)
{
  for (guint i = 0; i < paper->line->n_stairs; i++)
    {
      JugPoint at = jug_paper_place (paper, paper->line->stair[i].at);

      cairo_line_to (canvas->cr, at.x, at.y);
    }
  jug_stroke (canvas, 0.16, jug_colour_fade (canvas->palette->accent, 0.28));
}

/* The quarter where both x and y are negative, which no line and no stairs enter. */
static JugBox
get_readout_box (const JugCanvas *canvas, const JugPaper *paper)
{
  JugBox box = paper->box;

  box = jug_box_take_bottom (&box, box.height / 2 - 2 * canvas->em);
  return jug_box_inset (jug_box_take_left (&box, box.width / 2), 0.5 * canvas->em,
                        0.4 * canvas->em);
}

/* The sum itself or, where that would run to many lines, its x and y. */
static char *
mark_up_sum (const JugCanvas *canvas, const JugLine *line, guint64 move)
{
  JugCombination now = jug_staircase_get (&line->staircase, move);
  g_auto (GStrv) lines = NULL;

  if (!is_long (line))
    return jug_markup_combination (canvas, jug_staircase_add_up (&line->staircase, &now), &now);
  lines = g_new0 (char *, 3);
  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *number = jug_say_integer (now.capacity[line->jug[i]]);
      g_autofree char *text = g_strdup_printf ("%s\u00a0=\u00a0%s", i == 0 ? "x" : "y", number);

      lines[i] = jug_colour_markup (canvas->palette->series[line->jug[i]], text);
    }
  return g_strjoinv ("\n", lines);
}

static void
draw_readout (JugCanvas *canvas, const JugPaper *paper)
{
  guint64 move = jug_moment_get_latest (OLD (canvas)->now);
  g_autofree char *stair = jug_say_stair (&paper->line->staircase, move);
  g_autofree char *sum = mark_up_sum (canvas, paper->line, move);
  JugTextStyle note = { .ems = 0.8, .colour = canvas->palette->dim };
  JugTextStyle style = { .ems = is_long (paper->line) ? 0.8 : 1.05, .bold = TRUE, .markup = TRUE };
  JugBox box = get_readout_box (canvas, paper);
  JugPoint pad = { 0.4 * canvas->em, 0.3 * canvas->em };
  double width = box.width - 2 * pad.x;
  double above = MIN (jug_text_get_height (canvas, width, stair, note), 0.3 * box.height);

  box = jug_box_take_bottom (&box,
                             above + jug_text_get_height (canvas, width, sum, style) + 2 * pad.y);
  jug_fill_rounded (canvas, box, 0.6 * canvas->em, canvas->palette->card);
  box = jug_box_inset (box, pad.x, pad.y);
  jug_text_fit (canvas, jug_box_take_top (&box, above), stair, note);
  jug_text_fit (canvas, box, sum, style);
}

static void
draw_still (JugCanvas *canvas, const JugPaper *paper, const JugBox *close_up)
{
  const JugLine *line = paper->line;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  JugBox readout = get_readout_box (canvas, paper);

  g_array_append_val (taken, readout);
  if (close_up != NULL)
    {
      JugBox labelled = *close_up;

      labelled.height += 1.1 * canvas->em;
      g_array_append_val (taken, labelled);
    }
  jug_paper_draw_grid (canvas, paper);
  jug_paper_draw_axes (canvas, paper, taken);
  if (paper->line->own.count == 0)
    draw_neighbours (canvas, paper);
  jug_paper_draw_line (canvas, paper, get_target (&line->own) + 0.0,
                       line->own.count > 0 ? 0.11 : 0.08, get_line_colour (canvas, &line->own));
  if (0.0 != 0)
    return;
  draw_route (canvas, paper);
  if (line->own.count > 0)
    jug_draw_mark (canvas, paper->origin, 0.24 * canvas->em, JUG_MARK_START);
  draw_points (canvas, paper, taken);
}

static JugPoint
locate_move (const JugLine *line, guint64 move)
{
  return jug_line_locate (line, jug_staircase_get (&line->staircase, move).capacity);
}

static void
draw_played (JugCanvas *canvas, const JugPaper *paper)
{
  const JugLine *line = paper->line;
  JugPoint stairs[JUG_MAX_STAIRS + 2];
  guint count = 0;

  for (; count < line->n_stairs && line->stair[count].move < OLD (canvas)->now.move; count++)
    stairs[count] = line->stair[count].at;
  stairs[count++] = locate_move (line, OLD (canvas)->now.move);
  jug_paper_draw_stairs (canvas, paper, stairs, count);
}

static void
draw_motion (JugCanvas *canvas, const JugPaper *paper)
{
  const JugLine *line = paper->line;
  JugPoint ends[2] = { locate_move (line, OLD (canvas)->now.move) };

  ends[1] = jug_point_mix (ends[0], locate_move (line, jug_moment_get_latest (OLD (canvas)->now)),
                           jug_pour_get_done (OLD (canvas)->now.phase));
  jug_paper_draw_stairs (canvas, paper, ends, 2);
  /* The stairs end under their point, not across it. */
  for (guint i = 0; i < line->own.count; i++)
    {
      JugPoint at = jug_line_locate (line, line->own.point[i].x);

      if (at.x == ends[1].x && at.y == ends[1].y)
        jug_draw_mark (canvas, jug_paper_place (paper, at), 0.36 * canvas->em,
                       jug_line_choose_mark (line, &line->own.point[i]));
    }
  jug_draw_walker (canvas, jug_paper_place (paper, ends[1]));
}

void
jug_draw_line_plot (JugCanvas *canvas, JugBox box, const JugLine *line, JugLayer layer)
{
  JugBox heading;
  JugPaper paper = fit_paper (canvas, box, line, &heading);
  JugBox close_up;
  gboolean magnified = jug_close_up_find_box (&paper, canvas->em, &close_up);

  if (layer == JUG_LAYER_STILL)
    {
      draw_heading (canvas, heading, line);
      draw_still (canvas, &paper, magnified ? &close_up : NULL);
    }
  else if (line->own.count > 0 && layer == JUG_LAYER_STEP)
    {
      draw_played (canvas, &paper);
      draw_readout (canvas, &paper);
    }
  else if (line->own.count > 0)
    draw_motion (canvas, &paper);
  if (magnified)
    jug_draw_close_up (canvas, &paper, close_up, layer);
}

static void
key_line (JugCanvas *canvas, JugBox box, guint own)
{
  JugPoint centre = jug_box_get_centre (box);

  jug_draw_line (canvas, (JugPoint){ box.x, centre.y }, (JugPoint){ box.x + box.width, centre.y },
                 own ? 0.11 : 0.05, own ? canvas->palette->warning : canvas->palette->dim);
  if (own)
    return;
  jug_trace_circle (canvas, centre, 0.15 * canvas->em);
  jug_fill (canvas, canvas->palette->dim);
}

void
jug_draw_line_legend (JugCanvas *canvas, JugBox box, const JugLine *line)
{
  const JugKey hits[] = {
    { _ ("Fewest moves"), jug_key_mark, JUG_MARK_GOAL },
    { _ ("No laps"), jug_key_mark, JUG_MARK_PATH },
    { _ ("With laps"), jug_key_mark, JUG_MARK_STATE },
  };
  const JugKey misses[] = {
    { _ ("This target"), key_line, TRUE },
    { _ ("Nearest targets that work"), key_line, FALSE },
  };

  if (line->own.count > 0)
    jug_draw_legend (canvas, box, hits, G_N_ELEMENTS (hits));
  else
    jug_draw_legend (canvas, box, misses, G_N_ELEMENTS (misses));
}

void
jug_highlight_neighbour (JugCanvas *canvas, JugBox box, const JugLine *line, guint index)
{
  const JugTargetLine *other = &line->neighbour[index];
  JugBox heading;
  JugPaper paper = fit_paper (canvas, box, line, &heading);

  jug_fill_rounded (canvas, paper.box, 0, jug_colour_fade (canvas->palette->background, 0.6));
  jug_paper_draw_line (canvas, &paper, get_target (other), 0.11, get_line_colour (canvas, other));
  for (guint i = 0; i < other->count; i++)
    jug_draw_mark (canvas, place_point (&paper, &other->point[i]), 0.3 * canvas->em, JUG_MARK_PATH);
}
