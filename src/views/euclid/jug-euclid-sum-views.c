/* From Euclid's divisions to a sum of jugfuls: by working back, and by the extended table. */
#include "draw/jug-text-table.h"
#include "views/common/jug-marks.h"
#include "views/euclid/jug-euclid-tab.h"

#include <glib/gi18n-lib.h>

static char *
get_unavailable_reason (const JugScene *scene)
{
  for (guint j = 0; j < scene->puzzle.n_jugs; j++)
    if (scene->puzzle.capacity[j] == jug_puzzle_get_gcd (&scene->puzzle))
      return g_strdup (_ ("One jug is itself the biggest scoop, so there is no sum to find."));
  return NULL;
}

static guint64
count_back_steps (gconstpointer data)
{
  const JugEuclidSteps *steps = data;

  return steps->n_swaps - 1 + (steps->meaning != JUG_GCD_NO_TARGET);
}

static void
paint_back (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  guint position = jug_moment_get_latest (frame->now);
  g_auto (JugWorking) working = jug_write_working (data, position);
  JugAreas areas = jug_euclid_tab_divide (canvas);
  double height = areas.body.height / JUG_MAX_WORKING_LINES;
  JugBox box = jug_box_inset (areas.body, 0, (areas.body.height - working.count * height) / 2);

  if (layer != JUG_LAYER_STEP)
    return;
  jug_euclid_tab_draw_words (canvas, areas, jug_say_back_step (data, position));
  for (guint i = 0; i < working.count; i++)
    {
      g_autofree char *markup = jug_equation_to_markup (working.line[i], canvas->palette);
      gboolean result = i == working.count - 1;
      JugBox row = jug_box_take_top (&box, height);

      if (result)
        jug_fill_rounded (canvas, row, 0.5 * canvas->em, canvas->palette->card);
      jug_text_fit (
          canvas, jug_box_inset (jug_box_take_left (&row, 0.34 * row.width), canvas->em, 0),
          working.reason[i],
          (JugTextStyle){ JUG_TEXT_HEADING, canvas->palette->dim, .across = JUG_ALIGN_END });
      jug_text_fit (canvas, row, markup,
                    (JugTextStyle){ JUG_TEXT_HUGE, .bold = result, .markup = TRUE,
                                    .across = JUG_ALIGN_START });
    }
}

static char *
describe_back (gconstpointer data, const JugScene *scene, guint64 position)
{
  g_auto (JugWorking) working = jug_write_working (data, position);

  return jug_euclid_tab_describe (jug_say_back_step (data, position),
                                  working.line[working.count - 1]);
}

const JugView jug_working_back_view = {
  .id = "euclid-back",
  .title = N_ ("Working Back"),
  JUG_EUCLID_VIEW (JUG_VIEW_SPOILS),
  .unavailable_reason = get_unavailable_reason,
  .paint = paint_back,
  .describe = describe_back,
  .count_steps = count_back_steps,
};

typedef struct
{
  const JugEuclidSteps *steps;
  const JugCanvas *canvas;
} Cells;

static char *
get_cell (gconstpointer data, guint64 row, guint column, JugTextStyle *style)
{
  const Cells *cells = data;
  g_autoptr (JugEquation) cell = jug_write_table_cell (cells->steps, row, column);

  style->markup = TRUE;
  return jug_equation_to_markup (cell, cells->canvas->palette);
}

static void
paint_table (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugEuclidSteps *steps = data;
  guint position = jug_moment_get_latest (frame->now);
  JugAreas areas = jug_euclid_tab_divide (canvas);
  gboolean roomy = JUG_IS_WIDE (canvas) && jug_euclid_table_is_short (steps);
  g_auto (GStrv) headings = jug_say_table_headings (steps, roomy);
  JugCanvas large = *canvas; /* the kit's tables have one size of text */
  JugShownRows shown;
  JugTextTable table = {
    .n_columns = g_strv_length (headings),
    .n_rows = steps->n_jugs + steps->n_leftovers,
    .n_hidden = steps->n_leftovers - position,
    .current = position > 0 ? steps->n_jugs + position - 1 : G_MAXUINT64,
    .get_cell = get_cell,
    .data = &(Cells){ steps, canvas },
  };

  if (layer != JUG_LAYER_STEP)
    return;
  memcpy (table.headings, headings, table.n_columns * sizeof *headings);
  large.em = jug_text_get_pixels (canvas, roomy ? JUG_TEXT_HEADING : JUG_TEXT_BODY);
  shown = jug_text_table_draw (&large, jug_box_inset (areas.body, 0, 0.5 * canvas->em), &table);
  areas.caption.y = MIN (areas.caption.y, shown.box.y + (shown.count + 0.5) * shown.box.height);
  jug_euclid_tab_draw_words (canvas, areas, jug_say_table_step (steps, position));
}

static char *
describe_table (gconstpointer data, const JugScene *scene, guint64 position)
{
  const JugEuclidSteps *steps = data;
  g_autoptr (JugEquation) sum =
      jug_write_table_cell (steps, steps->n_jugs + position - 1, steps->n_jugs + 1);

  return jug_euclid_tab_describe (jug_say_table_step (steps, position), sum);
}

static guint64
count_table_steps (gconstpointer data)
{
  return ((const JugEuclidSteps *) data)->n_leftovers;
}

const JugView jug_euclid_table_view = {
  .id = "euclid-table",
  .title = N_ ("Table"),
  JUG_EUCLID_VIEW (JUG_VIEW_SPOILS),
  .unavailable_reason = get_unavailable_reason,
  .paint = paint_table,
  .describe = describe_table,
  .count_steps = count_table_steps,
};
