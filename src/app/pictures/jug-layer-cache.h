/* A picture painted at one size. Its still layer is painted once, on any thread; after that it
 * belongs to the main thread, and each frame repaints only the layers that are out of date. */
#pragma once

#include "views/jug-picture.h"

typedef struct _JugLayerCache JugLayerCache;

JugLayerCache *jug_layer_cache_new (JugPicture *picture, const JugCanvas *canvas, int scale);
JugLayerCache *jug_layer_cache_ref (JugLayerCache *self);
void jug_layer_cache_unref (JugLayerCache *self);

void jug_layer_cache_paint_still (JugLayerCache *self);

/* Whether another thread finishes that in time. It says so only once. */
gboolean jug_layer_cache_wait (JugLayerCache *self, guint64 microseconds);

JugPicture *jug_layer_cache_get_picture (const JugLayerCache *self);
int jug_layer_cache_get_scale (const JugLayerCache *self);

/* Whether a new sheet with these arguments would have the same still layer. */
gboolean jug_layer_cache_matches (const JugLayerCache *self, const JugPicture *picture,
                                  const JugCanvas *canvas, int scale);

/* Lends the whole picture, or returns NULL if it is the same as last time. @spot may be NULL. */
cairo_surface_t *jug_layer_cache_paint_frame (JugLayerCache *self, JugMoment now, JugHeld grip,
                                              const JugSpot *spot);

/* Those of the last frame, lent until the next; NULL past the last. */
const JugSpot *jug_layer_cache_get_spot (const JugLayerCache *self, guint index);

/* The topmost spot at @point or, where spots crowd, the one whose centre is nearest. */
const JugSpot *jug_layer_cache_find_spot (const JugLayerCache *self, JugPoint point);

/* The nearest spot roughly in @direction, a unit vector, from @point. */
const JugSpot *jug_layer_cache_find_next_spot (const JugLayerCache *self, JugPoint point,
                                               JugPoint direction);

/* The point to zoom about, under a @lens that may be ahead of the sheet's: a spot near @pointer, so
 * that a deep zoom does not drift off it, or else @pointer; without one, the topmost spot. */
JugPoint jug_layer_cache_find_anchor (const JugLayerCache *self, const JugZoom *lens,
                                      const JugPoint *pointer);
