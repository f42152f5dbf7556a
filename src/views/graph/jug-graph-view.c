/* The Graph tab: states as places, and moves as arrows between them. */
#include "views/graph/jug-grid-backdrop.h"
#include "views/graph/jug-grid-trail.h"
#include "views/graph/jug-route-columns.h"

#include <glib/gi18n-lib.h>

#define MOST_TABLE_ASPECT 10 /* a table cannot be stretched, as that would spoil its angles */
#define MOST_QUICK_MOVES 24

typedef struct
{
  JugStatePlane plane;
  gboolean billiard;
} Drawing;

/* NULL for a puzzle that is drawn as columns. */
static gpointer
prepare_grid (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  Drawing drawing = { 0 };

  if (!jug_state_plane_suits (&scene->puzzle))
    return NULL;
  drawing.plane = jug_state_plane_make (&scene->puzzle);
  jug_state_plane_explore (&drawing.plane, scene);
  return g_memdup2 (&drawing, sizeof drawing);
}

static gpointer
prepare_table (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  Drawing *drawing = prepare_grid (scene, choices, cancellable);

  drawing->billiard = TRUE;
  return drawing;
}

static char *
say_why_no_table (const JugScene *scene)
{
  if (jug_state_plane_suits (&scene->puzzle))
    {
      JugStatePlane plane = jug_state_plane_make (&scene->puzzle);
      JugAmount across = plane.high[JUG_PLANE_ACROSS] - plane.low[JUG_PLANE_ACROSS];
      JugAmount up = plane.high[JUG_PLANE_UP] - plane.low[JUG_PLANE_UP];

      if (MIN (across, up) > 0 && MAX (across, up) <= MOST_TABLE_ASPECT * MIN (across, up))
        return NULL;
    }
  return g_strdup (_ ("A billiard table needs two jugs of similar size, or three that share their "
                      "water with no tap or drain."));
}

static gboolean
is_slow (const JugScene *scene)
{
  return jug_solution_get_length (scene->path) > MOST_QUICK_MOVES;
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const Drawing *drawing = data;
  JugGrid grid;

  if (drawing == NULL)
    {
      jug_draw_route_columns (canvas, frame, layer);
      return;
    }
  grid = jug_grid_make (&drawing->plane, canvas, frame, drawing->billiard);
  if (layer == JUG_LAYER_STILL)
    jug_draw_grid_backdrop (&grid);
  else if (layer == JUG_LAYER_STEP)
    jug_draw_grid_trail (&grid);
  else
    jug_draw_grid_dot (&grid);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  return jug_say_graph (scene, position);
}

static JugPoint
get_zoom_limit (gconstpointer data, const JugCanvas *canvas)
{
  const Drawing *drawing = data;
  JugCanvas copy = *canvas;
  JugGrid grid;

  if (drawing == NULL)
    return (JugPoint){ 1, 1 };
  grid = jug_grid_make (&drawing->plane, &copy, NULL, FALSE);
  return jug_grid_get_zoom_limit (&grid);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  return spot->kind == JUG_SPOT_LEVEL
             ? NULL
             : jug_say_graph_state (&scene->puzzle, &spot->state, spot->id);
}

static void
highlight (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, const JugSpot *spot)
{
  const Drawing *drawing = data;
  JugGrid grid;

  /* A student's own choices are on show already, and a second set would hide them. */
  if (drawing == NULL || spot->kind == JUG_SPOT_LEVEL || frame->scene->playing)
    return;
  grid = jug_grid_make (&drawing->plane, canvas, frame, drawing->billiard);
  jug_draw_grid_choices (&grid, &spot->state);
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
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
  .prepare = prepare_grid,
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
  .unavailable_reason = say_why_no_table,
  .is_slow = is_slow,
  .prepare = prepare_table,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .highlight = highlight,
  .activate = activate,
};

const JugTab jug_graph_tab = { N_ ("Graph"), { &graph_view, &billiard_view } };
