/* Text in pictures. Drawing one costs about 50 µs. */
#pragma once

#include "draw/jug-canvas.h"

typedef enum
{
  JUG_ALIGN_CENTRE,
  JUG_ALIGN_START, /* left or top */
  JUG_ALIGN_END,
} JugAlign;

/* The only sizes. The small one is 14 px in a 1366×768 window. A line is about 1.3 times as tall.
 */
typedef enum
{
  JUG_TEXT_SMALL = -1, /* 0.88 em */
  JUG_TEXT_BODY,       /* 1 em */
  JUG_TEXT_HEADING,    /* 1.25 em */
  JUG_TEXT_LARGE,      /* 1.6 em */
  JUG_TEXT_HUGE,       /* 2.2 em */
} JugTextSize;

double jug_text_get_pixels (const JugCanvas *canvas, JugTextSize size);

/* All zeros is ordinary centred text in ink. */
typedef struct
{
  JugTextSize size;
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

/* Text that stays inside @box: it wraps if there is room for more lines, steps down through the
 * sizes, and only then loses its middle or its end, which fails the layout test. Returns the box it
 * covers. */
JugBox jug_text_fit (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style);

/* The height of @text wrapped to @width at the style's size. */
double jug_text_get_height (const JugCanvas *canvas, double width, const char *text,
                            JugTextStyle style);

double jug_text_get_width (const JugCanvas *canvas, const char *text, JugTextStyle style);

/* One bold line on a rounded plate of the style's colour, moved as needed to stay in @bounds. */
JugBox jug_text_draw_pill (JugCanvas *canvas, JugBox bounds, JugPoint anchor, const char *text,
                           JugTextStyle style);
