#include "export/jug-paragraph.h"

#include "draw/jug-fonts.h"
#include "draw/jug-shapes.h"
#include "export/jug-page.h"

#include <pango/pangocairo.h>

#define MOST_HEIGHT (12 * JUG_PAGE_EM) /* of a piece */
#define SPACE_AFTER (0.25 * JUG_PAGE_EM)

static void
paragraph_clear (gpointer data)
{
  JugParagraph *self = data;

  g_free (self->text);
  g_clear_pointer (&self->moves, jug_solution_unref);
}

GArray *
jug_paragraphs_new (void)
{
  GArray *paragraphs = g_array_new (FALSE, FALSE, sizeof (JugParagraph));

  g_array_set_clear_func (paragraphs, paragraph_clear);
  return paragraphs;
}

/* A hyphen would change a web address that is broken across lines. */
static PangoLayout *
lay_out (const char *text, double width, JugTextStyle style)
{
  JugCanvas ruler = jug_page_make_canvas (NULL, JUG_PAGE_WIDTH, G_MAXINT16);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoLayout *layout = jug_fonts_new_layout ();

  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  jug_fonts_set (layout, jug_text_get_pixels (&ruler, style.size), style.bold);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_attributes (layout, attributes);
  if (style.markup)
    pango_layout_set_markup (layout, text, -1);
  else
    pango_layout_set_text (layout, text, -1);
  return layout;
}

void
jug_paragraphs_add (GArray *paragraphs, double width, const char *text, JugTextStyle style)
{
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (PangoLayoutIter) lines = NULL;
  JugParagraph piece = { .style = style, .width = width };
  int start = 0;

  if (text == NULL || *text == '\0')
    return;
  layout = lay_out (text, width, style);
  lines = pango_layout_get_iter (layout);
  do
    {
      int next = pango_layout_iter_get_line_readonly (lines)->start_index;
      int top;
      int bottom;

      if (piece.height > MOST_HEIGHT && !style.markup)
        {
          piece.text = g_strndup (text + start, next - start);
          g_array_append_val (paragraphs, piece);
          piece.height = 0;
          start = next;
        }
      pango_layout_iter_get_line_yrange (lines, &top, &bottom);
      piece.height += pango_units_to_double (bottom - top);
    }
  while (pango_layout_iter_next_line (lines));
  piece.text = g_strdup (text + start);
  piece.height += SPACE_AFTER;
  g_array_append_val (paragraphs, piece);
}

double
jug_paragraphs_get_height (const GArray *paragraphs)
{
  double height = 0;

  for (guint i = 0; i < paragraphs->len; i++)
    height += g_array_index (paragraphs, JugParagraph, i).height;
  return height;
}

void
jug_paragraph_draw (const JugParagraph *self, JugCanvas *canvas, JugBox box)
{
  g_autoptr (PangoLayout) layout = lay_out (self->text, self->width, self->style);

  jug_set_colour (canvas, self->style.colour.alpha > 0 ? self->style.colour : canvas->palette->ink);
  cairo_move_to (canvas->cr, box.x, box.y);
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
}
