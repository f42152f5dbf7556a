/* Pango layouts for any thread. A font map serves one thread at a time and is slow to fill, so the
 * maps are lent from a pool, and keep their fonts when a worker thread ends. */
#pragma once

#include <pango/pango.h>

/* Measures alike on every kind of surface. Unreferencing it returns its map to the pool. */
PangoLayout *jug_fonts_new_layout (void);

/* @size is a whole number of pixels: each new size costs more than a frame's worth of text. */
void jug_fonts_set (PangoLayout *layout, double size, gboolean bold);

/* Loads the usual sizes ahead of the first picture, for a thread with time to spare. */
void jug_fonts_warm_up (void);
