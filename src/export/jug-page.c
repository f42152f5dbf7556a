#include "export/jug-page.h"

#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "explain/play/jug-lesson-words.h"

#include <glib/gi18n-lib.h>

#define MARGIN 57.0
#define FOOTER 22.0
#define LEAST_HEIGHT 1020.0

JugCanvas
jug_page_make_canvas (cairo_t *cr, double width, double height)
{
  JugCanvas canvas = jug_canvas_make (width, height, jug_palette_get (JUG_PALETTE_PAPER));

  canvas.cr = cr;
  canvas.em = JUG_PAGE_EM;
  return canvas;
}

static double
get_scale (JugPaperSize paper)
{
  return MIN (paper.width / (JUG_PAGE_WIDTH + 2 * MARGIN), paper.height / LEAST_HEIGHT);
}

JugBox
jug_page_get_area (JugPaperSize paper)
{
  double scale = get_scale (paper);

  return (JugBox){ (paper.width / scale - JUG_PAGE_WIDTH) / 2, MARGIN, JUG_PAGE_WIDTH,
                   paper.height / scale - 2 * MARGIN - FOOTER };
}

JugCanvas
jug_page_begin (cairo_t *cr, JugPaperSize paper, const char *title, guint page, guint n_pages)
{
  double scale = get_scale (paper);
  JugCanvas canvas = jug_page_make_canvas (cr, paper.width / scale, paper.height / scale);
  JugBox area = jug_page_get_area (paper);
  JugBox footer = { area.x, area.y + area.height + 0.6 * FOOTER, area.width, FOOTER };
  JugTextStyle style = { .size = JUG_TEXT_SMALL,
                         .colour = canvas.palette->dim,
                         .across = JUG_ALIGN_END };
  g_autofree char *number = g_strdup_printf (_ ("Page %1$u of %2$u"), page + 1, n_pages);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  jug_text_fit (&canvas, jug_box_take_right (&footer, 0.25 * area.width), number, style);
  style.across = JUG_ALIGN_START;
  jug_text_fit (&canvas, footer, title, style);
  return canvas;
}

void
jug_page_underline (JugCanvas *canvas, JugBox box, double width, JugColour colour)
{
  double y = box.y + box.height;

  jug_draw_line (canvas, (JugPoint){ box.x, y }, (JugPoint){ box.x + box.width, y }, width, colour);
}

void
jug_page_draw_blank (JugCanvas *canvas, JugBox box, const char *label)
{
  JugBox used =
      jug_text_fit (canvas, (JugBox){ box.x, box.y, box.width - 2.5 * canvas->em, box.height },
                    label, (JugTextStyle){ JUG_TEXT_SMALL, .across = JUG_ALIGN_START });

  jug_box_take_left (&box, used.width + 0.5 * canvas->em);
  jug_page_underline (canvas, jug_box_inset (box, 0, 0.2 * canvas->em), JUG_PAGE_HAIRLINE,
                      canvas->palette->dim);
}

void
jug_page_write (JugCanvas *canvas, JugBox *box, const char *text, double most, JugTextStyle style)
{
  JugBox strip;

  if (text == NULL || *text == '\0')
    return;
  style.across = style.down = JUG_ALIGN_START;
  strip = jug_box_take_top (
      box, MIN (most * canvas->em, jug_text_get_height (canvas, box->width, text, style)));
  if (canvas->cr != NULL)
    jug_text_fit (canvas, strip, text, style);
  jug_box_take_top (box, 0.2 * canvas->em);
}

char *
jug_page_say_task (const JugPuzzle *puzzle)
{
  g_autofree char *goal = jug_say_puzzle (puzzle);
  g_autofree char *rules = jug_say_rules (puzzle);

  /* Translators: a puzzle, and then its rules in whole sentences, if it has any. */
  return g_strchomp (g_strdup_printf (C_ ("puzzle and rules", "%1$s. %2$s"), goal, rules));
}

char *
jug_page_say_own_question (const JugLessonPage *page)
{
  return page->question != NULL || page->fact.kind != JUG_FACT_SOLVE ? jug_say_page_question (page)
                                                                     : NULL;
}
