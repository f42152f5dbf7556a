/* A plane of states on the canvas: an upright grid or, leaning at 60°, a billiard table. */
#pragma once

#include "draw/jug-caption.h"
#include "explain/pictures/jug-graph-words.h"
#include "views/graph/jug-graph-spots.h"
#include "views/jug-view.h"

#define JUG_GRID_MOST_MOVES 400 /* more of a path would paint the grid solid */
#define JUG_GAUGE_NEAR 0.85     /* ems from an axis to the jug that lies along it */
#define JUG_GAUGE_FAR 1.6

typedef struct
{
  JugCanvas *canvas;
  const JugFrame *frame;
  const JugStatePlane *plane;
  JugPlaneShown shown;
  JugAreas areas;
  JugBox levels;        /* the row that says where the dot is */
  JugBox box;           /* of the grid; zooming magnifies what is inside it */
  JugPoint origin;      /* where both levels are least */
  JugPoint along[2];    /* one unit of each level */
  JugAmount seen[2][2]; /* the least and the greatest of each level that is in the box */
  double radius;        /* of a state's mark */
} JugGrid;

JugGrid jug_grid_make (const JugStatePlane *plane, JugCanvas *canvas, const JugFrame *frame,
                       gboolean billiard);
JugPoint jug_grid_locate (const JugGrid *self, const JugState *state);
gboolean jug_grid_shows (const JugGrid *self, JugPoint point);
JugPoint jug_grid_get_zoom_limit (const JugGrid *self);

/* The jug along an upright axis, filled as far as @point. */
JugBox jug_grid_get_gauge (const JugGrid *self, guint axis, JugPoint point);

/* Clips to the box and its marks until cairo_restore (). */
void jug_grid_clip (const JugGrid *self);

/* Adds a spot for its state and returns TRUE, if that is in the box. */
gboolean jug_grid_add_spot (const JugGrid *self, JugSpot spot);

/* Move @n of the path, as an arrow if there is room for its head. */
void jug_grid_draw_move (const JugGrid *self, guint64 n, double weight, JugColour colour);
