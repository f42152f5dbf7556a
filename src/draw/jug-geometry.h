/* Points, boxes and zooming. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} JugPoint;

typedef struct
{
  double x, y, width, height;
} JugBox;

/* Zoom and pan: a point of the fitted picture appears at point × scale + shift. */
typedef struct
{
  JugPoint scale;
  JugPoint shift;
} JugZoom;

gboolean jug_zoom_equal (const JugZoom *a, const JugZoom *b);

/* Panning stops at the edges of a picture of @size. Zooming keeps @anchor where it is. */
void jug_zoom_pan (JugZoom *zoom, JugPoint distance, JugPoint size);
void jug_zoom_to (JugZoom *zoom, JugPoint scale, JugPoint anchor);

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
gboolean jug_box_encloses (JugBox outer, JugBox inner);
gboolean jug_box_overlaps (JugBox a, JugBox b);

JugPoint jug_point_mix (JugPoint a, JugPoint b, double amount);

/* Rises smoothly from 0 at @start to 1 at @end. */
double jug_ease (double time, double start, double end);

/* The first of 1, 2, 5, 10, 20, 50… that is at least @least, up to 10^18: for an axis's ticks. */
guint64 jug_round_stride (double least);
