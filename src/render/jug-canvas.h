/* What a painter is given. A picture is a function of its canvas: no clock, no globals, no theme.
 */
#pragma once

#include "core/jug-scene.h"
#include "render/jug-palette.h"

#include <cairo.h>
#include <math.h>

typedef struct
{
  double x, y;
} JugPoint;

typedef struct
{
  double x, y, width, height;
} JugBox;

/* Zoom and pan: a point of the fitted picture appears at point·scale + shift. */
typedef struct
{
  JugPoint scale;
  JugPoint shift;
} JugLens;

/* A part of a picture that can be hovered, focused and clicked. Painters add spots as they draw,
 * so hit testing cannot disagree with the picture. Later spots lie on top. */
typedef struct
{
  JugBox box;
  guint kind; /* these three mean whatever the view likes */
  guint64 id;
  JugState state;
} JugSpot;

/* What a student has picked up: a jug or, as JUG_OUTSIDE, the tap. */
typedef struct
{
  gboolean active;
  guint jug;
  JugPoint offset;
} JugGrip;

typedef struct
{
  cairo_t *cr;
  double width, height;
  double em; /* the size of ordinary text; size everything from it */
  const JugPalette *palette;
  const JugScene *scene;
  JugMoment now; /* on the view's own steps if it has them, otherwise on the scene's path */
  JugLens lens;
  double lag; /* for JUG_VIEW_SLIDES: the target on screen less the puzzle's, while it catches up */
  JugGrip grip;
  GArray *spots; /* JugSpot; NULL in an export, which must not invite clicks */
  GArray *texts; /* JugBox of each text drawn, for tests; may be NULL */
} JugCanvas;

/* A canvas at the start, not zoomed, with text sized to suit. Fill in cr before painting. */
JugCanvas jug_canvas_make (double width, double height, const JugPalette *palette);

/* The canvas less its margin. */
JugBox jug_canvas_get_area (const JugCanvas *canvas);

/* The area less a @footer for a legend and a caption of two lines. */
JugBox jug_canvas_split_footer (const JugCanvas *canvas, JugBox *footer);

JugPoint jug_canvas_through_lens (const JugCanvas *canvas, JugPoint point);

/* Panning stops at the edges of a picture of @size. Zooming keeps @anchor where it is. */
void jug_lens_pan (JugLens *lens, JugPoint distance, JugPoint size);
void jug_lens_zoom (JugLens *lens, JugPoint scale, JugPoint anchor);

void jug_canvas_add_spot (JugCanvas *canvas, JugSpot spot);

/* These cut a strip off @box, and return the strip. */
JugBox jug_box_take_top (JugBox *box, double height);
JugBox jug_box_take_bottom (JugBox *box, double height);
JugBox jug_box_take_left (JugBox *box, double width);
JugBox jug_box_take_right (JugBox *box, double width);

/* A negative inset grows the box. */
JugBox jug_box_inset (JugBox box, double x, double y);
JugBox jug_box_around (JugPoint centre, double radius);
JugPoint jug_box_get_centre (JugBox box);
gboolean jug_box_contains (JugBox box, JugPoint point);
gboolean jug_box_overlaps (JugBox a, JugBox b);

JugPoint jug_point_mix (JugPoint a, JugPoint b, double amount);

/* Rises smoothly from 0 at @start to 1 at @end. */
double jug_ease (double time, double start, double end);

/* The first of 1, 2, 5, 10, 20, 50… that is at least @least, up to 10^18: for an axis's ticks. */
guint64 jug_round_stride (double least);
