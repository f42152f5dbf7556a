/* The few colours that a GIF may use, chosen to suit its pictures. There is no dithering: flat
 * areas keep their exact colour, so they neither shimmer nor swell the file. */
#pragma once

#include <glib.h>

#define JUG_MAX_GIF_COLOURS 255
#define JUG_GIF_CLEAR JUG_MAX_GIF_COLOURS /* lets the frame before show through */

typedef struct _JugGifPalette JugGifPalette;

/* NULL if there is no memory. */
JugGifPalette *jug_gif_palette_new (void);
void jug_gif_palette_free (JugGifPalette *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugGifPalette, jug_gif_palette_free)

/* Pixels are cairo's RGB24. Sample first, choose once, and then match. */
void jug_gif_palette_sample (JugGifPalette *self, const guint32 *pixels, gsize count);

/* Fills in red, green and blue for each ink it needs. */
void jug_gif_palette_choose (JugGifPalette *self, guint8 table[3 * JUG_MAX_GIF_COLOURS]);

/* The nearest ink to each pixel that differs from @shown, which it brings up to date, and
 * JUG_GIF_CLEAR for the rest. */
void jug_gif_palette_match (JugGifPalette *self, const guint32 *pixels, guint32 *shown,
                            guint8 *palette, gsize count);
