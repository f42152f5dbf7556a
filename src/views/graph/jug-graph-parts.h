/* The painters that make up the Graph tab. */
#pragma once

#include "draw/jug-caption.h"
#include "explain/pictures/jug-graph-words.h"
#include "views/jug-view.h"

typedef enum
{
  JUG_SPOT_STATE,
  JUG_SPOT_PATH,  /* a state too; its id is its position on the path */
  JUG_SPOT_LEVEL, /* one jug's amount */
} JugGraphSpot;

#define JUG_GRID_MOST_MOVES 400 /* more of a path would paint the grid solid */
#define JUG_GAUGE_FAR 1.6       /* ems from an axis to the far side of the jug that lies along it */
#define JUG_GRAPH_PALE 0.5      /* of the accent, for moves still to come */

/* A plane of states on the canvas: an upright grid or, leaning at 60°, a billiard table. */
typedef struct
{
  JugCanvas *canvas;
  const JugFrame *frame;
  const JugStatePlane *plane;
  JugPlaneShown shown;
  JugAreas areas;
  JugPoint origin;   /* where both levels are least */
  JugPoint along[2]; /* one unit of each level */
  JugPoint ends[2];  /* of the axes */
  double radius;     /* of a state's mark */
} JugGrid;

JugGrid jug_grid_make (const JugStatePlane *plane, JugCanvas *canvas, const JugFrame *frame,
                       gboolean billiard);
JugPoint jug_grid_locate (const JugGrid *self, const JugState *state);

/* The jug along an upright axis, filled as far as @point. */
JugBox jug_grid_get_gauge (const JugGrid *self, guint axis, JugPoint point);

/* Move @n of the path, @weight times as wide as a mark's radius. */
void jug_grid_draw_move (const JugGrid *self, guint64 n, double weight, double strength);

/* A grid's three layers. */
void jug_draw_grid_backdrop (const JugGrid *grid);
void jug_draw_grid_trail (const JugGrid *grid);
void jug_draw_grid_dot (const JugGrid *grid);

/* A named arrow for each move from @state. */
void jug_draw_grid_choices (const JugGrid *grid, const JugState *state);

void jug_draw_route_columns (JugCanvas *canvas, const JugFrame *frame, JugLayer layer);
