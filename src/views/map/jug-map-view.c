/* The Map tab: a bar for each target or a chart of what coins pay, then a grid of capacities. */
#include "draw/jug-caption.h"
#include "explain/pictures/jug-coin-words.h"
#include "explain/pictures/jug-map-words.h"
#include "views/map/jug-coin-columns.h"
#include "views/map/jug-map-charts.h"

#include <glib/gi18n-lib.h>

/* If so, the data is a JugCoinChart, and otherwise a JugMap. */
static gboolean
has_coins (const JugScene *scene)
{
  return jug_coin_chart_applies (&scene->puzzle);
}

static gboolean
bars_are_slow (const JugScene *scene)
{
  return !has_coins (scene) && jug_map_targets_are_slow (scene);
}

static gpointer
prepare_bars (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  JugCoinChart chart;

  if (jug_coin_chart_init (&chart, &scene->puzzle))
    return g_memdup2 (&chart, sizeof chart);
  return jug_map_new_targets (scene, cancellable);
}

static gpointer
prepare_grid (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_map_new_capacities (scene);
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugMap *map = data;
  gboolean coins = layer == JUG_LAYER_STILL && has_coins (frame->scene);
  JugAreas areas;
  g_autofree char *heading = NULL;
  g_autofree char *caption = NULL;

  if (layer != JUG_LAYER_STILL)
    return;
  areas = jug_canvas_divide (canvas, 1, 2 + (!coins && map->down.count > 0));
  heading = coins ? jug_coin_chart_say_heading (data) : jug_map_say_heading (map);
  caption = coins ? jug_coin_chart_say_caption (data) : jug_map_say_caption (map);
  jug_draw_heading (canvas, areas.heading, heading, (JugTextStyle){ 0 });
  jug_draw_caption (canvas, areas.caption, caption, (JugTextStyle){ 0 });
  if (coins)
    jug_draw_coin_columns (canvas, frame, areas.body, data);
  else if (map->down.count > 0)
    jug_map_draw_grid (canvas, frame, areas.body, map);
  else
    jug_map_draw_bars (canvas, frame, areas.body, map);
}

static char *
describe (gconstpointer map, const JugScene *scene, guint64 position)
{
  return has_coins (scene) ? jug_coin_chart_describe (map) : jug_map_describe (map);
}

static char *
name_spot (gconstpointer map, const JugScene *scene, const JugSpot *spot)
{
  return has_coins (scene) ? jug_coin_chart_say_amount (map, spot->amount)
                           : jug_map_say_entry (map, spot->id, "\n");
}

static JugAction
activate (gconstpointer map, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ JUG_ACTION_OPEN,
                      .puzzle = has_coins (scene) ? jug_map_retarget (&scene->puzzle, spot->amount)
                                                  : jug_map_get_puzzle (map, spot->id) };
}

static const JugView bars_view = {
  .id = "map",
  .title = N_ ("Other Amounts"),
  .flags = JUG_VIEW_SPOILS,
  .unavailable_reason = jug_map_say_no_bars,
  .is_slow = bars_are_slow,
  .prepare = prepare_bars,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .activate = activate,
};

static const JugView grid_view = {
  .id = "map-grid",
  .title = N_ ("Other Jugs"),
  .flags = JUG_VIEW_SPOILS,
  .unavailable_reason = jug_map_say_no_grid,
  .prepare = prepare_grid,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .activate = activate,
};

const JugTab jug_map_tab = { N_ ("Map"), { &bars_view, &grid_view } };
