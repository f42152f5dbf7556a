/* A picture painted at one size. Its still layer is painted once, on any thread; after that it
 * belongs to the main thread, and each frame repaints only the layers that are out of date. */
#pragma once

#include "render/jug-picture.h"

typedef struct _JugSheet JugSheet;

JugSheet *jug_sheet_new (JugPicture *picture, const JugCanvas *canvas, int scale);
JugSheet *jug_sheet_ref (JugSheet *self);
void jug_sheet_unref (JugSheet *self);

void jug_sheet_paint_still (JugSheet *self);

/* Whether another thread finishes that in time. It says so only once. */
gboolean jug_sheet_wait (JugSheet *self, guint64 microseconds);

JugPicture *jug_sheet_get_picture (const JugSheet *self);
int jug_sheet_get_scale (const JugSheet *self);

/* Whether a new sheet with these arguments would have the same still layer. */
gboolean jug_sheet_matches (const JugSheet *self, const JugPicture *picture,
                            const JugCanvas *canvas, int scale);

/* Lends the whole picture, or returns NULL if it is the same as last time. @spot may be NULL. */
cairo_surface_t *jug_sheet_paint_frame (JugSheet *self, JugMoment now, JugGrip grip,
                                        const JugSpot *spot);

/* Those of the last frame, lent until the next; NULL past the last. */
const JugSpot *jug_sheet_get_spot (const JugSheet *self, guint index);

/* The topmost spot at @point or, where spots crowd, the one whose centre is nearest. */
const JugSpot *jug_sheet_find_spot (const JugSheet *self, JugPoint point);

/* The nearest spot roughly in @direction, a unit vector, from @point. */
const JugSpot *jug_sheet_find_next_spot (const JugSheet *self, JugPoint point, JugPoint direction);

/* The point to zoom about, under a @lens that may be ahead of the sheet's: a spot near @pointer, so
 * that a deep zoom does not drift off it, or else @pointer; without one, the topmost spot. */
JugPoint jug_sheet_find_anchor (const JugSheet *self, const JugLens *lens, const JugPoint *pointer);
