/* A lesson's table of ways to leave the target: x, y and their sum, a step apart. */
#include "core/lessons/jug-ways.h"
#include "draw/jug-shapes.h"
#include "draw/jug-text.h"
#include "explain/pictures/jug-ways-words.h"
#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

#define WIDTH 40 /* ems */
#define ROW 4.2
#define GAP 2.8

static char *
say_why_not (const JugScene *scene)
{
  JugFact fact;
  g_autofree char *largest = jug_puzzle_amount_to_string (&scene->puzzle, JUG_WAYS_LARGEST_JUG);

  if (jug_ways_find_third (&scene->puzzle, &fact))
    return NULL;
  return g_strdup_printf (_ ("This picture needs two jugs up to %s, the usual rules, and a target "
                             "that can be made and is less than the larger jug."),
                          largest);
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  JugWays ways = jug_ways_make (&scene->puzzle, choices->work);

  return g_memdup2 (&ways, sizeof ways);
}

static JugBox
get_cell (JugBox row, guint column)
{
  return (JugBox){ row.x + 0.29 * column * row.width, row.y, (column < 2 ? 0.29 : 0.42) * row.width,
                   row.height };
}

static JugColour
get_colour (const JugCanvas *canvas, guint column)
{
  return column < 2 ? canvas->palette->series[column] : canvas->palette->ink;
}

/* @tint is unset, with an alpha of 0, for a row that is not asked about. */
static void
draw_row (JugCanvas *canvas, JugBox box, GStrv words, JugColour tint)
{
  jug_fill_rounded (canvas, box, 0.6 * canvas->em, tint);
  box = jug_box_inset (box, 0, 0.05 * box.height);
  for (guint column = 0; column < 3; column++)
    {
      JugBox cell = get_cell (box, column);
      const char *remark = words[3 + column];

      jug_text_fit (canvas, jug_box_take_top (&cell, (*remark != '\0' ? 0.6 : 1) * cell.height),
                    words[column],
                    (JugTextStyle){ JUG_TEXT_LARGE, get_colour (canvas, column), TRUE });
      if (*remark != '\0')
        jug_text_fit (canvas, cell, remark, (JugTextStyle){ .colour = canvas->palette->dim });
    }
}

static void
draw_step (JugCanvas *canvas, JugBox box, GStrv words, gboolean upwards)
{
  for (guint column = 0; column < 3; column++)
    {
      JugBox cell = get_cell (box, column);
      JugPoint ends[] = { { cell.x + cell.width / 2, cell.y },
                          { cell.x + cell.width / 2, cell.y + cell.height } };

      if (column < 2)
        {
          jug_draw_arrow (canvas, ends[upwards], ends[!upwards], 0.15 * cell.height, 0.13,
                          get_colour (canvas, column));
          jug_box_take_left (&cell, cell.width / 2 + 0.6 * canvas->em);
        }
      jug_text_fit (canvas, cell, words[column],
                    (JugTextStyle){ JUG_TEXT_HEADING, get_colour (canvas, column),
                                    .across = column < 2 ? JUG_ALIGN_START : JUG_ALIGN_CENTRE });
    }
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugWays *ways = data;
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  const JugPalette *palette = canvas->palette;
  g_auto (GStrv) headings = NULL;
  g_auto (GStrv) step = NULL;
  JugBox area = jug_canvas_get_area (canvas);
  double height = ROW + ways->count * (ROW + GAP) - GAP / 2;
  double em = MIN (canvas->em, area.height / height);

  if (layer != JUG_LAYER_STILL)
    return;
  headings = jug_say_ways_headings (puzzle);
  step = jug_say_ways_step (puzzle, ways);
  area = jug_box_inset (area, MAX (0, area.width - WIDTH * canvas->em) / 2,
                        (area.height - height * em) / 2);
  draw_row (canvas, jug_box_take_top (&area, ROW * em), headings, (JugColour){ 0 });
  jug_box_take_top (&area, GAP / 4 * em);
  jug_draw_line (canvas, (JugPoint){ area.x, area.y }, (JugPoint){ area.x + area.width, area.y },
                 0.08, palette->dim);
  jug_box_take_top (&area, GAP / 4 * em);
  for (guint row = 0; row < ways->count; row++)
    {
      g_auto (GStrv) words = jug_say_way (puzzle, ways, row);
      JugBox gap = jug_box_take_top (&area, row > 0 ? GAP * em : 0);
      JugColour tint = ways->guess > 0 ? palette->warning : palette->accent;

      if (row > 0 && ways->guess == 0)
        draw_step (canvas, gap, step, ways->jug == 1);
      draw_row (canvas, jug_box_take_top (&area, ROW * em), words,
                jug_colour_fade (tint, row == ways->asked ? 0.12 : 0));
    }
}

static char *
describe (gconstpointer ways, const JugScene *scene, guint64 position)
{
  return jug_say_ways (&scene->puzzle, ways);
}

const JugView jug_ways_view = {
  .id = "ways",
  .title = N_ ("Table of Ways"),
  .flags = JUG_VIEW_SPOILS | JUG_VIEW_NO_ANSWER | JUG_VIEW_WIDE,
  .unavailable_reason = say_why_not,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
};
