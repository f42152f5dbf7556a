/* Bézout's identity: a line over the grid for two jugs, and a ranked list for more. */
#include "core/arithmetic/jug-plan.h"
#include "views/bezout/jug-line-plot.h"
#include "views/bezout/jug-line-words.h"
#include "views/bezout/jug-shortlist.h"
#include "views/jug-old.h"

#include <glib/gi18n-lib.h>

/* One of the first two is NULL, and the rest lend from the other. */
typedef struct
{
  JugLine *line;
  JugShortlist *list;
  const JugStaircase *staircase;
  const JugIdentity *identities;
  guint count;
} Data;

static char *
get_unavailable_reason (const JugScene *scene)
{
  return jug_say_no_identities (&scene->puzzle);
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  guint jugs[JUG_MAX_JUGS];
  gboolean two = jug_list_usable (&scene->puzzle, jugs) == 2;
  JugLine *line = two ? jug_line_new (scene) : NULL;
  JugShortlist *list = two ? NULL : jug_shortlist_new (scene, cancellable);
  Data data = two ? (Data){ line, NULL, &line->staircase, line->own.point, line->own.count }
                  : (Data){ NULL, list, &list->staircase, list->identity, list->count };

  return g_memdup2 (&data, sizeof data);
}

static void
data_free (gpointer memory)
{
  Data *data = memory;

  g_free (data->line);
  g_free (data->list);
  g_free (data);
}

static char *
say_caption (const Data *data)
{
  if (data->line != NULL)
    return jug_say_line (data->line);
  return jug_say_shortlist (&data->staircase->scene->puzzle, data->identities, data->list->proved);
}

static void
paint (gconstpointer memory, JugCanvas *canvas, const JugFrame *unused_frame, JugLayer layer)
{
  const Data *data = memory;
  JugBox footer;
  JugBox box = jug_canvas_split_footer (canvas, &footer);
  JugBox legend = jug_box_take_top (&footer, 1.7 * canvas->em);
  g_autofree char *caption = NULL;

  if (data->line != NULL)
    jug_draw_line_plot (canvas, box, data->line, layer);
  else
    jug_draw_shortlist (canvas, box, data->list, layer);
  if (layer != JUG_LAYER_STILL)
    return;

  if (data->line != NULL)
    jug_draw_line_legend (canvas, legend, data->line);
  else
    jug_draw_shortlist_legend (canvas, legend, data->list);
  caption = say_caption (data);
  jug_text_fit (canvas, footer, caption, (JugTextStyle){ .ems = 0.95 });
}

static char *
describe (gconstpointer memory, const JugScene *scene, guint64 position)
{
  const Data *data = memory;
  g_autofree char *caption = say_caption (data);

  return jug_say_identities (caption, data->staircase, position, data->identities, data->count);
}

static char *
name_spot (gconstpointer memory, const JugScene *scene, const JugSpot *spot)
{
  const Data *data = memory;
  g_autofree char *target = NULL;

  if (spot->kind == JUG_SPOT_IDENTITY)
    return jug_say_identity_moves (&scene->puzzle, &data->identities[spot->id]);
  target = jug_puzzle_goal_to_string (&data->line->neighbour[spot->id].puzzle);
  return g_strdup_printf (_ ("Change the target to %s"), target);
}

static void
highlight (gconstpointer memory, JugCanvas *canvas, const JugFrame *unused_frame,
           const JugSpot *spot)
{
  const Data *data = memory;
  JugBox footer;

  if (spot->kind == JUG_SPOT_NEIGHBOUR)
    jug_highlight_neighbour (canvas, jug_canvas_split_footer (canvas, &footer), data->line,
                             spot->id);
}

static JugAction
activate (gconstpointer memory, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  const Data *data = memory;

  if (spot->kind == JUG_SPOT_NEIGHBOUR)
    return (JugAction){ .kind = JUG_ACTION_OPEN, .puzzle = data->line->neighbour[spot->id].puzzle };
  return (JugAction){ .kind = JUG_ACTION_SHOW,
                      .solution = jug_identity_play (&data->identities[spot->id], &scene->puzzle) };
}

const JugView jug_bezout_view = {
  .id = "bezout",
  .title = N_ ("Bézout"),
  .tip = N_ ("Click an identity to play it"),
  .flags = JUG_VIEW_SPOILS,
  .unavailable_reason = get_unavailable_reason,
  .prepare = prepare,
  .free = data_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .highlight = highlight,
  .activate = activate,
};

const JugTab jug_bezout_tab = { N_ ("Bézout"), { &jug_bezout_view } };
