/* Where each state goes in the state graph. Nothing is stored per state: a place follows from the
 * levels, or from the state's number, so the layout costs the same for 16 states or millions. */
#pragma once

#include "core/search/jug-space.h"
#include "views/jug-old.h"

#define JUG_LAYERS_BUDGET 4000000 /* the most states to enumerate */

typedef enum
{
  JUG_LAYOUT_RECTANGLE,     /* two jugs */
  JUG_LAYOUT_BILLIARD,      /* the same, sheared to 60° */
  JUG_LAYOUT_TRIANGLE,      /* three jugs with a fixed total */
  JUG_LAYOUT_LAYERS,        /* columns by distance from the start */
  JUG_LAYOUT_NEIGHBOURHOOD, /* no places: past the budget of states, or the rest is concealed */
} JugLayoutKind;

typedef struct
{
  JugLayoutKind kind;
  const JugScene *scene;
  const JugSpace *space; /* every reachable state; NULL if there are too many, or concealed */
  guint32 n_layers;      /* that are drawn */
  guint32 widest;        /* the size of the largest of those */

  /* The first three kinds are planes, which plot two of the levels on a grid. */
  guint axis[2];     /* the jugs plotted */
  JugAmount low[2];  /* the least level of each */
  JugAmount span[2]; /* from there to the greatest */
  JugAmount step;    /* between grid points */
} JugLayout;

/* A layout fitted into a box, and seen through the canvas's lens. */
typedef struct
{
  const JugLayout *layout;
  JugBox box;
  JugPoint origin;    /* planes: the least levels; layers: the middle of the first column */
  JugPoint along[2];  /* planes: one grid step on each axis; layers: a column, and the tallest */
  gboolean stretched; /* a plane's two axes have different scales */
  JugPoint spacing;   /* the least distance between neighbouring states, across and down */
  double radius;      /* of a state's mark */
  gboolean resolved;  /* states can be told apart */
} JugChart;

/* The kind that suits @puzzle, if its states can be enumerated. */
JugLayoutKind jug_layout_choose_kind (const JugPuzzle *puzzle);

/* May block to enumerate the states. The scene must outlive the layout. */
JugLayout jug_layout_make (const JugScene *scene, gboolean billiard, GCancellable *cancellable);

/* For layers: leaves out all but the first @n_layers. */
void jug_layout_crop (JugLayout *layout, guint32 n_layers);
guint32 jug_layout_get_layer_size (const JugLayout *layout, guint32 layer);

static inline gboolean
jug_layout_is_plane (const JugLayout *layout)
{
  return layout->kind < JUG_LAYOUT_LAYERS;
}

/* Leaves room inside @box for the axes' labels. */
JugChart jug_chart_fit (const JugLayout *layout, const JugCanvas *canvas, JugBox box);

/* @state is on the plane's grid or, for layers, reachable. */
JugPoint jug_chart_locate (const JugChart *chart, const JugState *state);

/* A plane's point @u and @v grid steps from the origin. */
JugPoint jug_chart_locate_grid (const JugChart *chart, double u, double v);

/* State @row of a layer, which may be fractional. */
JugPoint jug_chart_locate_row (const JugChart *chart, guint32 layer, double row);

/* The zoom at which the states of the chart, fitted without a lens, are well apart. */
JugPoint jug_chart_get_zoom_limit (const JugLayout *layout, const JugCanvas *canvas, JugBox box);
