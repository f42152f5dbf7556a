/* A surface to paint on. A picture is a function of its arguments: no clock, no globals, no theme.
 */
#pragma once

#include "draw/jug-geometry.h"
#include "draw/jug-palette.h"

#include <cairo.h>

/* A text or a mark that is on the canvas. Labels keep off these, and tests check the layout by
 * them.
 */
typedef struct
{
  JugBox box;
  char *text;  /* without markup; NULL for a mark */
  double size; /* in pixels */
  gboolean cut_short;
} JugDrawn;

typedef struct
{
  cairo_t *cr;
  double width, height;
  double em; /* the size of ordinary text; size everything from it */
  const JugPalette *palette;
  JugZoom zoom;
  gboolean uncaptioned; /* a figure for a page that has its own words */
  gboolean unheaded;    /* and its own heading too */
  GArray *drawn;        /* from jug_drawn_list_new (), or NULL to keep no record */
} JugCanvas;

/* A canvas that is not zoomed, with text sized to suit. Fill in cr before painting. */
JugCanvas jug_canvas_make (double width, double height, const JugPalette *palette);

/* Multiplies the size of text, as far as that leaves room for a picture. */
void jug_canvas_scale_text (JugCanvas *canvas, double scale);

/* The canvas less its margin. */
JugBox jug_canvas_get_area (const JugCanvas *canvas);

JugPoint jug_canvas_apply_zoom (const JugCanvas *canvas, JugPoint point);

GArray *jug_drawn_list_new (void);

/* These keep labels off a shape or a line. */
void jug_canvas_reserve (JugCanvas *canvas, JugBox box);
void jug_canvas_reserve_line (JugCanvas *canvas, JugPoint from, JugPoint to);

/* Whether @box touches no text and nothing reserved. */
gboolean jug_canvas_is_free (const JugCanvas *canvas, JugBox box);
