/* Text in pictures. Drawing one costs about 50 µs. */
#pragma once

#include "render/jug-canvas.h"

typedef enum
{
  JUG_ALIGN_CENTRE,
  JUG_ALIGN_START, /* left or top */
  JUG_ALIGN_END,
} JugAlign;

/* All zeros is ordinary centred text in ink. */
typedef struct
{
  double size;      /* in ems */
  JugColour colour; /* unset while its alpha is 0 */
  gboolean bold;
  gboolean markup; /* never for users' text */
  JugAlign across, down;
} JugTextStyle;

/* One line, with @anchor at the edge or centre that the style's alignment names. Both return the
 * box it covers. */
JugBox jug_text_measure (const JugCanvas *canvas, JugPoint anchor, const char *text,
                         JugTextStyle style);
JugBox jug_text_draw (JugCanvas *canvas, JugPoint anchor, const char *text, JugTextStyle style);

/* Text that stays inside @box: it wraps if there is room for more lines, shrinks to no less than
 * 0.65 em, and only then loses its middle or its end. Returns the box it covers. */
JugBox jug_text_fit (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style);

/* The height of @text wrapped to @width at the style's size. */
double jug_text_get_height (const JugCanvas *canvas, double width, const char *text,
                            JugTextStyle style);

/* Draws one line unless it would leave @bounds or touch a JugBox in @taken, which it joins. */
gboolean jug_text_draw_if_free (JugCanvas *canvas, GArray *taken, JugBox bounds, JugPoint anchor,
                                const char *text, JugTextStyle style);

/* One bold line on a rounded plate of the style's colour, moved as needed to stay in @bounds. */
JugBox jug_text_draw_pill (JugCanvas *canvas, JugBox bounds, JugPoint anchor, const char *text,
                           JugTextStyle style);

/* Markup for "2 = 1·5 − 1·3", each term in its jug's colour. */
char *jug_markup_combination (const JugCanvas *canvas, JugAmount level,
                              const JugCombination *combination);
