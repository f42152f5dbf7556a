#include "views/search/jug-race-table.h"

#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "views/search/jug-diagram.h"
#include "views/search/jug-search-words.h"

#include <glib/gi18n-lib.h>

/* The cells of a row. Where every move costs 1 the cost is the moves, and has no bar of its own. */
typedef struct
{
  JugBox name, bar[JUG_N_MEASURES], result, bars, frontier, time, proof;
} Cells;

static const JugTextStyle number_style = { .ems = 0.95, .bold = TRUE, .across = JUG_ALIGN_START };

/* A narrow table gives each method two lines, with the bars on the second. */
static gboolean
is_narrow (const JugCanvas *canvas)
{
  return canvas->width < 44 * canvas->em;
}

static Cells
divide (const JugCanvas *canvas, const JugRace *race, JugBox row)
{
  gboolean priced = !jug_puzzle_counts_moves (race->puzzle);
  gboolean narrow = is_narrow (canvas);
  double em = canvas->em;
  JugBox line;
  JugBox *words = narrow ? &line : &row;
  Cells cells;
  double width;

  row = jug_box_inset (row, 0.6 * em, 0.15 * em);
  line = jug_box_take_top (&row, narrow ? 0.48 * row.height : 0);
  cells.proof = jug_box_take_right (words, (narrow ? 4.8 : 3.6) * em);
  jug_box_take_right (words, 0.6 * em);
  cells.time = jug_box_take_right (words, 4.2 * em);
  cells.frontier = jug_box_take_right (words, (narrow ? 6.6 : 4.8) * em);
  cells.name = jug_box_take_left (words, narrow ? line.width : 10.6 * em);

  width = row.width / (2 + priced);
  cells.bars = cells.result = row;
  cells.result.width -= width;
  for (guint measure = 0; measure < JUG_N_MEASURES; measure++)
    {
      cells.bar[measure] =
          jug_box_take_left (&row, measure != JUG_MEASURE_COST || priced ? width : 0);
      jug_box_take_right (&cells.bar[measure], 0.8 * em);
    }
  return cells;
}

static void
draw_headings (JugCanvas *canvas, const JugRace *race, JugBox row)
{
  Cells cells = divide (canvas, race, row);
  JugTextStyle style = { .ems = 0.8,
                         .colour = canvas->palette->dim,
                         .bold = TRUE,
                         .across = JUG_ALIGN_START,
                         .down = JUG_ALIGN_END };
  gboolean priced = cells.bar[JUG_MEASURE_COST].width > 0;

  jug_text_fit (canvas, cells.name, C_ ("column", "Method"), style);
  jug_text_fit (canvas, cells.bar[JUG_MEASURE_MOVES],
                priced ? C_ ("column", "Moves") : _ ("Moves (each costs 1)"), style);
  if (priced)
    jug_text_fit (canvas, cells.bar[JUG_MEASURE_COST], C_ ("column", "Cost"), style);
  jug_text_fit (canvas, cells.bar[JUG_MEASURE_EXPANDED], _ ("States expanded"), style);
  style.across = JUG_ALIGN_END;
  jug_text_fit (canvas, cells.frontier, _ ("Most waiting"), style);
  jug_text_fit (canvas, cells.time, C_ ("column", "Time"), style);
  jug_text_fit (canvas, cells.proof, _ ("Proved best"), style);
}

static double
measure_numbers (const JugCanvas *canvas, const JugRace *race, JugMeasure measure)
{
  double width = 0;

  for (guint i = 0; i < race->n_trials; i++)
    if (measure == JUG_MEASURE_EXPANDED || jug_trial_get_solution (&race->trials[i]) != NULL)
      {
        g_autofree char *number = jug_say_measure (race, &race->trials[i], measure);

        width = MAX (width, jug_text_measure (canvas, (JugPoint){ 0 }, number, number_style).width);
      }
  return width + 0.4 * canvas->em;
}

/* The number stands above its bar or, in a low row, before it. A count that was cut short gets
 * a hollow bar. */
static void
draw_bar (JugCanvas *canvas, JugBox box, const JugRace *race, const JugTrial *trial,
          JugMeasure measure)
{
  const JugPalette *palette = canvas->palette;
  const JugColour colours[] = { palette->accent, palette->water,
                                jug_get_frontier_colour (canvas, FALSE) };
  g_autofree char *number = jug_say_measure (race, trial, measure);
  double share = jug_race_get_share (race, trial, measure);
  double em = canvas->em;
  JugBox label;

  box = jug_box_inset (box, 0, MAX (0, box.height / 2 - 1.05 * em));
  if (box.height < 1.8 * em)
    label =
        jug_box_take_left (&box, MIN (measure_numbers (canvas, race, measure), 0.75 * box.width));
  else
    label = jug_box_take_top (&box, 0.64 * box.height);
  jug_text_fit (canvas, label, number, number_style);
  box = jug_box_inset (box, 0, MAX (0, box.height / 2 - 0.28 * em));
  if (share == 0)
    return;
  box.width = MAX (share * box.width, 0.12 * em);
  jug_trace_rounded (canvas, box, 0.15 * em);
  if (jug_trial_was_stopped (trial))
    jug_stroke (canvas, 0.08, colours[measure]);
  else
    jug_fill (canvas, colours[measure]);
}

static void
draw_result (JugCanvas *canvas, const Cells *cells, const JugRace *race, const JugTrial *trial)
{
  const JugPalette *palette = canvas->palette;
  JugTextStyle style = { .ems = 0.9, .colour = palette->dim, .across = JUG_ALIGN_START };
  g_autofree char *headline = NULL;

  if (jug_trial_was_stopped (trial))
    jug_text_fit (canvas, cells->result, _ ("Stopped, no answer"), style);
  else if (trial->outcome->solution == NULL)
    {
      headline = jug_say_headline (trial->outcome);
      style.colour = palette->warning;
      jug_text_fit (canvas, cells->result, headline, style);
    }
  else
    {
      gboolean best = trial->outcome->optimal;

      for (guint measure = 0; measure < JUG_MEASURE_EXPANDED; measure++)
        if (cells->bar[measure].width > 0)
          draw_bar (canvas, cells->bar[measure], race, trial, measure);
      jug_text_fit (canvas, cells->proof,
                    best ? C_ ("proved best", "Yes") : C_ ("proved best", "No"),
                    (JugTextStyle){ .ems = 0.9,
                                    .colour = best ? palette->goal : palette->dim,
                                    .bold = best,
                                    .across = JUG_ALIGN_END });
    }
}

static void
draw_row (JugCanvas *canvas, JugBox row, const JugRace *race, const JugTrial *trial)
{
  Cells cells = divide (canvas, race, row);
  JugTextStyle style = { .ems = 0.9, .colour = canvas->palette->dim, .across = JUG_ALIGN_START };
  g_autofree char *frontier = jug_say_count (trial->effort.frontier);
  g_autofree char *time = jug_say_duration (trial->effort.microseconds);

  jug_fill_rounded (canvas, row, 0.6 * canvas->em, canvas->palette->card);
  jug_text_fit (canvas, cells.name, _ (trial->method->title),
                (JugTextStyle){ .ems = 0.95, .bold = TRUE, .across = JUG_ALIGN_START });
  if (trial->objection != NULL)
    {
      cells.bars.width = cells.proof.x + cells.proof.width - cells.bars.x;
      jug_text_fit (canvas, cells.bars, trial->objection, style);
      return;
    }
  draw_result (canvas, &cells, race, trial);
  if (trial->method->searches)
    draw_bar (canvas, cells.bar[JUG_MEASURE_EXPANDED], race, trial, JUG_MEASURE_EXPANDED);
  else
    jug_text_fit (canvas, cells.bar[JUG_MEASURE_EXPANDED], _ ("None: it calculates"), style);
  style = (JugTextStyle){ .ems = 0.9, .across = JUG_ALIGN_END };
  if (trial->method->searches && trial->outcome != NULL)
    jug_text_fit (canvas, cells.frontier, frontier, style);
  jug_text_fit (canvas, cells.time, time, style);
}

void
jug_draw_race (JugCanvas *canvas, const JugRace *race)
{
  g_autofree char *caption = jug_say_race (race, OLD (canvas)->spots != NULL);
  JugBox box = jug_canvas_get_area (canvas);
  double em = canvas->em;
  double height;

  jug_text_fit (canvas, jug_box_take_bottom (&box, (is_narrow (canvas) ? 3.8 : 2.9) * em), caption,
                (JugTextStyle){ .ems = 0.95 });
  draw_headings (canvas, race, jug_box_take_top (&box, 2.6 * em));
  height = box.height / race->n_trials;
  for (guint i = 0; i < race->n_trials; i++)
    {
      JugBox row = jug_box_inset (jug_box_take_top (&box, height), 0, 0.12 * em);

      draw_row (canvas, row, race, &race->trials[i]);
      if (race->trials[i].method->searches)
        jug_canvas_add_spot (canvas, (JugSpot){ row, JUG_SPOT_METHOD, i + 1 });
    }
}
