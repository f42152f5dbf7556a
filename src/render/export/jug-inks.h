/* The few colours that a GIF may use, chosen to suit its pictures. There is no dithering: flat
 * areas keep their exact colour, so they neither shimmer nor swell the file. */
#pragma once

#include <glib.h>

#define JUG_MAX_INKS 255
#define JUG_INK_CLEAR JUG_MAX_INKS /* lets the frame before show through */

typedef struct _JugInks JugInks;

/* NULL if there is no memory. */
JugInks *jug_inks_new (void);
void jug_inks_free (JugInks *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugInks, jug_inks_free)

/* Pixels are cairo's RGB24. Sample first, choose once, and then match. */
void jug_inks_sample (JugInks *self, const guint32 *pixels, gsize count);

/* Fills in red, green and blue for each ink it needs. */
void jug_inks_choose (JugInks *self, guint8 table[3 * JUG_MAX_INKS]);

/* The nearest ink to each pixel that differs from @shown, which it brings up to date, and
 * JUG_INK_CLEAR for the rest. */
void jug_inks_match (JugInks *self, const guint32 *pixels, guint32 *shown, guint8 *inks,
                     gsize count);
