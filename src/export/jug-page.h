/* What the steps and the worksheets share. Pages are laid out at one width and scaled to the paper,
 * so text breaks in the same places on every sheet. */
#pragma once

#include "core/lessons/jug-lesson-page.h"
#include "draw/jug-text.h"
#include "export/jug-paper-size.h"
#include "views/common/jug-marks.h"

#define JUG_PAGE_EM 14.0
#define JUG_PAGE_WIDTH 680.0 /* between the margins */
#define JUG_PAGE_HAIRLINE 0.05
#define JUG_PAGE_ROW (1.6 * JUG_PAGE_EM) /* room for a line of handwriting */

/* A canvas in the paper palette. Without @cr it can only measure. */
JugCanvas jug_page_make_canvas (cairo_t *cr, double width, double height);

/* Between the margins and above the footer. It is never less than 880 high. */
JugBox jug_page_get_area (JugPaperSize paper);

/* Scales @cr until cairo_restore (), and writes the footer. @page counts from 0. */
JugCanvas jug_page_begin (cairo_t *cr, JugPaperSize paper, const char *title, guint page,
                          guint n_pages);

/* A line along the bottom of @box. */
void jug_page_underline (JugCanvas *canvas, JugBox box, double width, JugColour colour);

/* A label, and a line to write on in the rest of @box. */
void jug_page_draw_blank (JugCanvas *canvas, JugBox box, const char *label);

/* Left-aligned text that takes the height it needs from the top of @box, up to @most ems. On a
 * canvas that only measures, it takes the same height. NULL takes none. */
void jug_page_write (JugCanvas *canvas, JugBox *box, const char *text, double most,
                     JugTextStyle style);

/* The puzzle and its rules, in sentences. */
char *jug_page_say_task (const JugPuzzle *puzzle);

/* What @page asks besides that, or NULL if it only asks for a solution. */
char *jug_page_say_own_question (const JugLessonPage *page);
