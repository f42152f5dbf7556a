/* From Euclid's divisions to a sum of jugfuls: by working back, and by the extended table. */
#include "draw/jug-text-table.h"
#include "views/common/jug-marks.h"
#include "views/euclid/jug-euclid-tab.h"

#include <glib/gi18n-lib.h>

#define LIST_SHARE 0.34 /* of the width */

typedef struct
{
  const JugEuclidSteps *steps;
  const JugPalette *palette;
  guint position;
} Cells;

static guint64
count_back_steps (gconstpointer data)
{
  return ((const JugEuclidSteps *) data)->n_leftovers;
}

static char *
get_leftover (gconstpointer data, guint64 row, guint column, JugTextStyle *style)
{
  const Cells *cells = data;
  g_autoptr (JugEquation) cell = jug_write_leftover (cells->steps, row);

  style->markup = TRUE;
  return jug_equation_to_markup (cell, cells->palette);
}

/* Where each leftover came from, with the one in use lit. */
static void
draw_leftovers (const JugEuclidSteps *steps, JugCanvas *canvas, JugBox box, guint position)
{
  JugTextTable table = {
    .n_columns = 1,
    .n_rows = steps->n_leftovers,
    .current = steps->n_leftovers - 1 - position,
    .headings = { _ ("Leftovers from scooping") },
    .size = JUG_TEXT_LARGE,
    .get_cell = get_leftover,
    .data = &(Cells){ steps, canvas->palette },
  };

  jug_box_take_top (&box, MAX (0, box.height / 2 - 1.3 * canvas->em * (steps->n_leftovers + 1)));
  jug_text_table_draw (canvas, box, &table);
}

static void
draw_working (const JugEuclidSteps *steps, JugCanvas *canvas, JugBox box, guint position)
{
  gboolean swaps = position > 0 && position < steps->n_leftovers;
  double height = box.height / (JUG_WORKING_RESULT + 1);

  jug_box_take_top (&box, swaps ? 0 : (box.height - height) / 2);
  for (guint line = swaps ? 0 : JUG_WORKING_RESULT; line <= JUG_WORKING_RESULT; line++)
    {
      g_autoptr (JugEquation) sum = jug_write_working (steps, position, line);
      g_autofree char *markup = jug_equation_to_markup (sum, canvas->palette);
      JugTextStyle style = { JUG_TEXT_HEADING, canvas->palette->dim, .across = JUG_ALIGN_START };
      JugBox row = jug_box_take_top (&box, height);

      if (line == JUG_WORKING_RESULT)
        jug_fill_rounded (canvas, row, 0.5 * canvas->em, canvas->palette->card);
      row = jug_box_inset (row, canvas->em, MAX (0, height - 4.8 * canvas->em) / 2);
      jug_text_fit (canvas, jug_box_take_top (&row, 0.37 * row.height),
                    jug_get_working_reason (steps, position, line), style);
      style = (JugTextStyle){ JUG_TEXT_HUGE, .markup = TRUE, .across = JUG_ALIGN_START };
      jug_text_fit (canvas, row, markup, style);
    }
}

static void
paint_back (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  guint position = jug_moment_get_latest (frame->now);
  JugAreas areas = jug_euclid_tab_divide (canvas);
  JugBox list = jug_box_take_left (&areas.body, LIST_SHARE * areas.body.width);

  if (layer != JUG_LAYER_STEP)
    return;
  jug_euclid_tab_draw_words (canvas, areas, jug_say_back_step (data, position));
  draw_leftovers (data, canvas, list, position);
  draw_working (data, canvas, jug_box_inset (areas.body, canvas->em, 0), position);
}

static char *
describe_back (gconstpointer data, const JugScene *scene, guint64 position)
{
  g_autoptr (JugEquation) sum = jug_write_working (data, position, JUG_WORKING_RESULT);

  return jug_euclid_tab_describe (jug_say_back_step (data, position), sum);
}

const JugView jug_working_back_view = {
  .id = "euclid-back",
  .title = N_ ("Working Back"),
  JUG_EUCLID_VIEW (JUG_VIEW_SPOILS),
  .unavailable_reason = jug_say_why_no_gcd_sum,
  .paint = paint_back,
  .describe = describe_back,
  .count_steps = count_back_steps,
};

/* Rows that are still hidden are measured as the last one's working, to keep the columns still. */
static char *
get_cell (gconstpointer data, guint64 row, guint column, JugTextStyle *style)
{
  const Cells *cells = data;
  g_autoptr (JugEquation) cell =
      jug_write_table_cell (cells->steps, MIN (row, cells->steps->n_divisions), column,
                            row >= MAX (cells->position + 1, 2));

  style->markup = TRUE;
  return jug_equation_to_markup (cell, cells->palette);
}

static void
paint_table (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugEuclidSteps *steps = data;
  guint position = jug_moment_get_latest (frame->now);
  guint latest = MIN (position, steps->n_leftovers) + 1;
  JugAreas areas = jug_euclid_tab_divide (canvas);
  g_autofree char *larger = jug_say_jugs_of (steps, steps->table.a);
  g_autofree char *smaller = jug_say_jugs_of (steps, steps->table.b);
  JugShownRows shown;
  JugTextTable table = {
    .n_columns = 3,
    .n_rows = steps->n_divisions + 2,
    .n_hidden = steps->n_divisions + 1 - latest,
    .current = position > 0 ? latest : G_MAXUINT64,
    .headings = { _ ("Amount"), larger, smaller },
    .size = JUG_TEXT_LARGE,
    .get_cell = get_cell,
    .data = &(Cells){ steps, canvas->palette, position },
  };

  if (layer != JUG_LAYER_STEP)
    return;
  shown = jug_text_table_draw (canvas, jug_box_inset (areas.body, 0, 0.5 * canvas->em), &table);
  for (guint row = MAX (latest, shown.first + 2) - 2;
       position > 0 && position < latest && row < latest; row++)
    {
      JugBox band = jug_box_inset (shown.box, 0, 0.15 * canvas->em);

      band.y += (double) (row - shown.first) * shown.box.height;
      jug_trace_rounded (canvas, band, 0.4 * canvas->em);
      jug_stroke (canvas, 0.1, jug_length_get_colour (canvas, steps, steps->division[row].whole));
    }
  areas.caption.y = MIN (areas.caption.y, shown.box.y + (shown.count + 0.5) * shown.box.height);
  jug_euclid_tab_draw_words (canvas, areas, jug_say_table_step (steps, position));
}

static char *
describe_table (gconstpointer data, const JugScene *scene, guint64 position)
{
  return jug_euclid_tab_describe (jug_say_table_step (data, position), NULL);
}

/* One for each leftover, and one to read the last row. */
static guint64
count_table_steps (gconstpointer data)
{
  return ((const JugEuclidSteps *) data)->n_leftovers + 1;
}

const JugView jug_euclid_table_view = {
  .id = "euclid-table",
  .title = N_ ("Table"),
  JUG_EUCLID_VIEW (JUG_VIEW_SPOILS),
  .unavailable_reason = jug_say_why_no_gcd_sum,
  .paint = paint_table,
  .describe = describe_table,
  .count_steps = count_table_steps,
};
