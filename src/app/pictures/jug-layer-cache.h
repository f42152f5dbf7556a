/* A picture painted at one size. Its still layer is painted once, on any thread; after that it
 * belongs to the main thread, which repaints only the layers that are out of date. */
#pragma once

#include "views/jug-picture.h"

#include <gtk/gtk.h>

typedef struct _JugLayerCache JugLayerCache;

/* @scale is the number of pixels to each of the canvas's. */
JugLayerCache *jug_layer_cache_new (JugPicture *picture, const JugCanvas *canvas,
                                    const JugFrame *frame, int scale);
JugLayerCache *jug_layer_cache_ref (JugLayerCache *self);
void jug_layer_cache_unref (JugLayerCache *self);

/* Paints all that is a worker's to paint. */
void jug_layer_cache_fill (JugLayerCache *self);

/* Whether a new cache with these arguments would be filled with the same. */
gboolean jug_layer_cache_matches (const JugLayerCache *self, const JugPicture *picture,
                                  const JugCanvas *canvas, const JugFrame *frame, int scale);

/* Brings the step layer, and so the spots, up to @frame's moment. */
void jug_layer_cache_advance (JugLayerCache *self, const JugFrame *frame);

/* @highlight, which may be NULL, is outlined and named. So are the spots for *@amount, less the
 * name, unless that is NULL. */
void jug_layer_cache_snapshot (JugLayerCache *self, GtkSnapshot *snapshot, GskRenderer *renderer,
                               const JugSpot *highlight, const JugAmount *amount);

JugPicture *jug_layer_cache_get_picture (const JugLayerCache *self);
const JugCanvas *jug_layer_cache_get_canvas (const JugLayerCache *self);

/* Lends the JugSpots until the next advance. */
const GArray *jug_layer_cache_get_spots (const JugLayerCache *self);
