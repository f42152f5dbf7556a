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

#define JUG_GRID_RIM 1.7   /* ems across a wall, or from an axis to the far side of its jug */
#define JUG_GRAPH_PALE 0.4 /* of the accent, for moves long past or still to come */

/* A plane of states on the canvas: an upright grid or, leaning at 60°, a billiard table. */
typedef struct
{
  JugCanvas *canvas;
  const JugFrame *frame;
  const JugStatePlane *plane;
  JugPlaneShown shown;
  JugAreas areas;
  JugBox sum;        /* for the jug that has no axis */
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

/* Where the line of the grid through @point leaves the rim, at the numbers of @axis. */
JugPoint jug_grid_project (const JugGrid *self, guint axis, JugPoint point);

/* A bold label near @at, on a plate that hides the lines behind it. */
void jug_grid_label (const JugGrid *self, JugPoint at, JugPoint towards, const char *text,
                     JugColour colour);

/* A grid's three layers. */
void jug_draw_grid_backdrop (const JugGrid *grid);
void jug_draw_grid_trail (const JugGrid *grid);
void jug_draw_grid_dot (const JugGrid *grid);

/* A named arrow for each move from @state. */
void jug_draw_grid_choices (const JugGrid *grid, const JugState *state);

void jug_draw_route_columns (JugCanvas *canvas, const JugFrame *frame, JugLayer layer);
