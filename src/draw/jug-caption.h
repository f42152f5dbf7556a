/* The words around a picture: its heading, its caption and, as a last resort, a legend. */
#pragma once

#include "draw/jug-shapes.h"
#include "draw/jug-text.h"

typedef struct
{
  JugBox heading, body, caption;
} JugAreas;

/* Divides the canvas, less its margin, keeping room for that many lines. The areas do not depend on
 * the words, so that the body stays still while those change. */
JugAreas jug_canvas_divide (const JugCanvas *canvas, guint heading_lines, guint caption_lines);

/* The picture's one idea, in bold. Of @style, only the colour and the markup count. */
void jug_draw_heading (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style);

/* A sentence or two, unless the canvas leaves captions out. */
void jug_draw_caption (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style);

typedef struct
{
  const char *label; /* translated */
  void (*draw) (JugCanvas *canvas, JugBox box, guint value);
  guint value;
} JugKey;

/* Swatches for a JugKey whose value is a JugMark, and for the cross. */
void jug_key_mark (JugCanvas *canvas, JugBox box, guint mark);
void jug_key_cross (JugCanvas *canvas, JugBox box, guint unused);

/* A centred legend: one row, or two if it needs them. */
void jug_draw_legend (JugCanvas *canvas, JugBox box, const JugKey *keys, guint count);
