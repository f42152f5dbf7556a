/* The drawings of a web page, as SVG from our painters. What they have in common is stored once:
 * glyphs and clips as definitions, shapes as parts, and each pair of a light and a dark style as a
 * CSS class. So a drawing is only a list of parts, and it follows the reader's theme. */
#pragma once

#include "draw/jug-canvas.h"
#include "export/jug-output.h"
#include "export/web/jug-web-pool.h"

typedef struct
{
  JugOutput *output; /* is told of a failure, and lends its cancellable */
  JugWebPool definitions, parts, styles;
  GString *drawings; /* JSON */
  guint n_drawings;
} JugWebArt;

/* Is called twice for each drawing, and must paint the same shapes in either palette. */
typedef void (*JugWebPainter) (gconstpointer data, JugCanvas *canvas, guint index);

JugWebArt jug_web_art_make (JugOutput *output);
void jug_web_art_clear (JugWebArt *self);

/* Adds @count drawings on canvases of @size. Returns the first one's number; the others follow. */
guint jug_web_art_paint (JugWebArt *self, JugPoint size, guint count, JugWebPainter paint,
                         gconstpointer data);

/* Appends the JSON members "definitions", "parts" and "drawings". */
void jug_web_art_write (const JugWebArt *self, GString *json);

/* Appends the classes, and the palettes as variables such as --water. */
void jug_web_art_write_css (const JugWebArt *self, GString *css);
