/* Numbers along a line, in any direction, as many as there is room for. */
#pragma once

#include "draw/jug-text.h"

typedef struct
{
  gint64 first, last;
  JugPoint start, end; /* where those two lie; they may be far off the canvas */
  JugPoint outward;    /* from the line to the near edge of its labels, in pixels */
  JugBox bounds;       /* of the labels */
  JugColour colour;    /* dim, unless set */

  /* A new string for a value. Without it, the value itself. */
  char *(*name) (gconstpointer data, gint64 value);
  gconstpointer data;

  /* One value that is always labelled while it is in bounds, in bold and in its own colour. */
  gboolean has_marked;
  gint64 marked;
  JugColour marked_colour;
} JugAxis;

JugPoint jug_axis_locate (const JugAxis *axis, double value);

/* The round step at which the labels fit; also the one for grid lines. */
gint64 jug_axis_get_stride (const JugCanvas *canvas, const JugAxis *axis);

/* The labels alone: the marked one, the two ends, then the round ones between. */
void jug_axis_draw (JugCanvas *canvas, const JugAxis *axis);
