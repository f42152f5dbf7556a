/* The map: the bars and the heat map, with a legend and a caption. */
#include "core/jug-notation.h"
#include "views/jug-old.h"
#include "views/map/jug-map-charts.h"
#include "views/map/jug-map-words.h"

#include <glib/gi18n-lib.h>

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_map_new (scene, cancellable);
}

static void
draw_heading (JugCanvas *canvas, JugBox *box, const char *text)
{
  jug_text_fit (canvas, jug_box_take_top (box, 1.6 * canvas->em), text,
                (JugTextStyle){ .ems = 0.95, .bold = TRUE, .down = JUG_ALIGN_START });
}

static void
draw_footer (JugCanvas *canvas, const JugMap *map, JugBox box, gboolean unknown)
{
  const JugOutcome *outcome = OLD (canvas)->scene->outcome;
  gboolean missed = outcome != NULL && outcome->kind == JUG_OUTCOME_IMPOSSIBLE;
  g_autofree char *caption = jug_map_say_caption (map);
  JugKey keys[] = {
    { _ ("This puzzle"), jug_key_mark, missed ? JUG_MARK_MISSED : JUG_MARK_GOAL },
    { C_ ("target", "Hardest"), jug_key_hardest },
    { C_ ("outcome", "Impossible"), jug_key_cross },
    { _ ("Not worked out"), jug_key_mark, JUG_MARK_STATE },
  };

  jug_draw_legend (canvas, jug_box_take_top (&box, 1.7 * canvas->em), keys, unknown ? 4 : 3);
  jug_text_fit (canvas, box, caption, (JugTextStyle){ .ems = 0.95 });
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, JugLayer layer)
{
  const JugMap *map = data;
  JugBox bars = jug_canvas_get_area (canvas);
  JugBox footer = jug_box_take_bottom (&bars, 4.3 * canvas->em);
  g_autofree char *heading = NULL;
  gboolean unknown = FALSE;

  if (layer != JUG_LAYER_STILL)
    return;
  if (map->capacities[0].count > 0)
    {
      gboolean wide = bars.width > 1.6 * bars.height;
      JugBox cells = wide ? jug_box_take_right (&bars, 0.54 * bars.width)
                          : jug_box_take_bottom (&bars, 0.61 * bars.height);
      g_autofree char *title = jug_map_say_cells (map);

      if (wide)
        jug_box_take_right (&bars, 1.5 * canvas->em);
      else
        jug_box_take_bottom (&bars, 0.5 * canvas->em);
      draw_heading (canvas, &cells, title);
      unknown = jug_draw_heat (canvas, map, cells);
    }
  heading = jug_map_say_bars (map);
  draw_heading (canvas, &bars, heading);
  unknown |= jug_draw_bars (canvas, map, bars);
  draw_footer (canvas, map, footer, unknown);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  return jug_map_describe (data);
}

static JugAnswer
look_up (const JugMap *map, const JugSpot *spot, JugPuzzle *puzzle)
{
  guint column = spot->id / JUG_MAX_CELLS;
  guint row = spot->id % JUG_MAX_CELLS;

  if (spot->kind == JUG_SPOT_BAR)
    {
      *puzzle = jug_map_get_bar_puzzle (map, spot->id);
      return map->bar[spot->id];
    }
  *puzzle = jug_map_get_cell_puzzle (map, column, row);
  return map->cell[column][row];
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  JugPuzzle puzzle;
  JugAnswer answer = look_up (data, spot, &puzzle);

  return jug_map_say_answer (&puzzle, answer);
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  JugAction action = { .kind = JUG_ACTION_OPEN };
  g_autofree char *text = NULL;

  /* Read back, so that it has the least common denominator, as if it had been typed. */
  look_up (data, spot, &action.puzzle);
  text = jug_notation_print (&action.puzzle);
  jug_notation_parse (text, &action.puzzle, NULL);
  return action;
}

const JugView jug_map_view = {
  .id = "map",
  .title = N_ ("Map"),
  .tip = N_ ("Click a bar or a square to open that puzzle"),
  .flags = JUG_VIEW_SPOILS,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .activate = activate,
};

const JugTab jug_map_tab = { N_ ("Map"), { &jug_map_view } };
