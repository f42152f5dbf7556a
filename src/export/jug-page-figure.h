/* The picture that a lesson's page asks with, as it is before anybody touches it, cropped and
 * shrunk to stand beside a student's working. */
#pragma once

#include "core/lessons/jug-lesson-page.h"
#include "views/jug-picture.h"

typedef struct
{
  JugPicture *picture;
  guint64 step;
  gboolean wide; /* it goes above the working instead */
  JugBox crop;
  double width, height; /* on the page */
} JugPageFigure;

/* May block. NULL if the page has no picture, or if cancelled. */
JugPageFigure *jug_page_figure_new (const JugLessonPage *page, GCancellable *cancellable);
void jug_page_figure_free (JugPageFigure *self);

/* With its top left corner at that of @box. */
void jug_page_figure_draw (const JugPageFigure *self, cairo_t *cr, JugBox box);
