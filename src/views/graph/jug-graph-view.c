/* The Graph tab: states as places, and moves as arrows between them. */
#include "views/graph/jug-graph-parts.h"

#include <glib/gi18n-lib.h>

#define MOST_QUICK_MOVES 200
#define ROOMY_UNIT 6    /* ems of canvas for each unit, at which zooming stops */
#define MOST_PIXELS 4e6 /* cairo's coordinates end at twice that */

/* NULL for a puzzle that is drawn as columns. */
static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_state_plane_suits (&scene->puzzle) ? jug_state_plane_new (scene) : NULL;
}

static gboolean
is_slow (const JugScene *scene)
{
  return jug_solution_get_length (scene->path) > MOST_QUICK_MOVES;
}

static void
paint_grid (JugGrid grid, JugLayer layer)
{
  static void (*const painters[]) (const JugGrid *) = { jug_draw_grid_backdrop, jug_draw_grid_trail,
                                                        jug_draw_grid_dot };
  const JugFrame *frame = grid.frame;
  g_autofree char *heading = jug_say_graph_heading (frame->scene, grid.plane, grid.shown.billiard);
  g_autofree char *caption =
      jug_say_plane_caption (frame->scene, grid.plane, grid.shown, frame->now, frame->exported);

  if (layer == JUG_LAYER_STILL)
    jug_draw_heading (grid.canvas, grid.areas.heading, heading, (JugTextStyle){ 0 });
  if (layer == JUG_LAYER_STEP)
    jug_draw_caption (grid.canvas, grid.areas.caption, caption, (JugTextStyle){ 0 });
  jug_save_and_clip (grid.canvas, grid.areas.body);
  painters[layer](&grid);
  cairo_restore (grid.canvas->cr);
}

static void
paint (gconstpointer plane, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  if (plane != NULL)
    paint_grid (jug_grid_make (plane, canvas, frame, FALSE), layer);
  else
    jug_draw_route_columns (canvas, frame, layer);
}

static void
paint_table (gconstpointer plane, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  paint_grid (jug_grid_make (plane, canvas, frame, TRUE), layer);
}

static char *
describe (gconstpointer plane, const JugScene *scene, guint64 position)
{
  return jug_say_graph (scene, position);
}

static JugPoint
get_zoom_limit (gconstpointer data, const JugCanvas *canvas)
{
  const JugStatePlane *plane = data;
  double span = plane != NULL ? (double) MAX (plane->span[0], plane->span[1]) : 0;
  double limit = MIN (ROOMY_UNIT * canvas->em * span, MOST_PIXELS) / canvas->height;

  return (JugPoint){ MAX (1, limit), MAX (1, limit) };
}

static char *
name_spot (gconstpointer plane, const JugScene *scene, const JugSpot *spot)
{
  return spot->has_amount ? NULL : jug_puzzle_state_to_string (&scene->puzzle, &spot->state);
}

static void
highlight (gconstpointer plane, JugCanvas *canvas, const JugFrame *frame, const JugSpot *spot)
{
  JugGrid grid;

  /* A student's own choices are drawn already, and a second set would hide them. */
  if (plane == NULL || spot->kind == JUG_SPOT_LEVEL || frame->scene->playing)
    return;
  grid = jug_grid_make (plane, canvas, &(JugFrame){ frame->scene }, FALSE);
  jug_draw_grid_choices (&grid, &spot->state);
}

static JugAction
activate (gconstpointer plane, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  JugState state = jug_solution_get_state (scene->path, position);
  JugAction action = { .kind = JUG_ACTION_MOVE, .position = spot->id };

  if (spot->kind == JUG_SPOT_LEVEL || !scene->playing
      || !jug_find_move (&scene->puzzle, &state, &spot->state, &action.move))
    action.kind = spot->kind == JUG_SPOT_PATH ? JUG_ACTION_SEEK : JUG_ACTION_NONE;
  return action;
}

static const JugView graph_view = {
  .id = "graph",
  .title = N_ ("Route"),
  .is_slow = is_slow,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .get_zoom_limit = get_zoom_limit,
  .name_spot = name_spot,
  .highlight = highlight,
  .activate = activate,
};

static const JugView billiard_view = {
  .id = "graph-billiard",
  .title = N_ ("Billiard Table"),
  .unavailable_reason = jug_say_why_no_table,
  .is_slow = is_slow,
  .prepare = prepare,
  .free = g_free,
  .paint = paint_table,
  .describe = describe,
  .name_spot = name_spot,
  .activate = activate,
};

const JugTab jug_graph_tab = { N_ ("Graph"), { &graph_view, &billiard_view } };
