/* The words around a picture: its heading and its caption. There is no legend: label the thing
 * itself. */
#pragma once

#include "draw/jug-shapes.h"
#include "draw/jug-text.h"

typedef struct
{
  JugBox heading, body, caption;
} JugAreas;

/* Divides the canvas, less its margin, keeping room for that many lines. The areas do not depend on
 * the words, so that the body stays still while those change. With no words it has all the room. */
JugAreas jug_canvas_divide (const JugCanvas *canvas, guint heading_lines, guint caption_lines);

/* The picture's one idea, in bold. Of @style, only the colour and the markup count. */
void jug_draw_heading (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style);

/* A sentence or two, unless the canvas leaves captions out. */
void jug_draw_caption (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style);
