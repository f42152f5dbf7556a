/* Shows an image as a grid of render nodes, and keeps each node for as long as its pixels stay the
 * same. GTK then repaints only the tiles that changed, whatever the painter did. */
#pragma once

#include <gtk/gtk.h>

typedef struct _JugTiles JugTiles;

JugTiles *jug_tiles_new (void);
void jug_tiles_free (JugTiles *self);

/* @image is RGB24, with @scale pixels to each of the widget's. */
void jug_tiles_update (JugTiles *self, cairo_surface_t *image, int scale);
void jug_tiles_snapshot (const JugTiles *self, GtkSnapshot *snapshot);
