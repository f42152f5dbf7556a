/* Text of any length, measured once and then placed on pages. */
#pragma once

#include "core/jug-solution.h"
#include "draw/jug-text.h"

typedef struct
{
  char *text;
  JugTextStyle style;
  JugSolution *moves; /* in the key, a list of moves may stand in place of the text */
  double width, height;
} JugParagraph;

/* Of JugParagraph, which it owns. */
GArray *jug_paragraphs_new (void);

/* Appends @text, wrapped to @width, in pieces that each take a small part of a page. Even one long
 * word wraps. NULL and "" add nothing. */
void jug_paragraphs_add (GArray *paragraphs, double width, const char *text, JugTextStyle style);

double jug_paragraphs_get_height (const GArray *paragraphs);

/* Writes one that has text, with its top left corner at that of @box. */
void jug_paragraph_draw (const JugParagraph *self, JugCanvas *canvas, JugBox box);
