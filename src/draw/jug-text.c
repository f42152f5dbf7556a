#include "draw/jug-text.h"

#include "draw/jug-fonts.h"
#include "draw/jug-shapes.h"

#include <pango/pangocairo.h>

double
jug_text_get_pixels (const JugCanvas *canvas, JugTextSize size)
{
  static const double ems[] = { 0.88, 1, 1.25, 1.6, 2.2 };

  return MAX (1, round (canvas->em * ems[size - JUG_TEXT_SMALL]));
}

static PangoLayout *
lay_out (const JugCanvas *canvas, const char *text, JugTextStyle style)
{
  static const PangoAlignment alignments[] = { PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT,
                                               PANGO_ALIGN_RIGHT };
  PangoLayout *layout = jug_fonts_new_layout ();

  jug_fonts_set (layout, jug_text_get_pixels (canvas, style.size), style.bold);
  pango_layout_set_alignment (layout, alignments[style.across]);
  if (style.markup)
    pango_layout_set_markup (layout, text, -1);
  else
    pango_layout_set_text (layout, text, -1);
  return layout;
}

static double
get_share (JugAlign align)
{
  return align == JUG_ALIGN_CENTRE ? 0.5 : align == JUG_ALIGN_END;
}

static JugBox
place (PangoLayout *layout, JugPoint anchor, JugTextStyle style)
{
  PangoRectangle extents;
  JugBox box;

  pango_layout_get_extents (layout, NULL, &extents);
  box.width = pango_units_to_double (extents.width);
  box.height = pango_units_to_double (extents.height);
  box.x = anchor.x - box.width * get_share (style.across);
  box.y = anchor.y - box.height * get_share (style.down);
  return box;
}

static double
get_leading (PangoLayout *layout, double size)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return MAX (0, pango_units_to_double (height) / pango_layout_get_line_count (layout) - size) / 2;
}

/* Cairo 1.16 breaks some Chinese glyphs, such as 如, as it embeds their font in a PDF. */
static gboolean
needs_outlines (const JugCanvas *canvas, PangoLayout *layout)
{
  if (cairo_surface_get_type (cairo_get_target (canvas->cr)) != CAIRO_SURFACE_TYPE_PDF)
    return FALSE;
  for (const char *at = pango_layout_get_text (layout); *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_iswide (g_utf8_get_char (at)))
      return TRUE;
  return FALSE;
}

/* The text itself stays, all but invisible, so that it can be searched and copied. */
static void
show_outlines (JugCanvas *canvas, PangoLayout *layout, JugColour colour)
{
  jug_set_colour (canvas, jug_colour_fade (colour, 0.01));
  pango_cairo_show_layout (canvas->cr, layout);
  pango_cairo_layout_path (canvas->cr, layout);
  jug_fill (canvas, colour);
}

static JugBox
show (JugCanvas *canvas, PangoLayout *layout, JugBox box, JugColour colour)
{
  const PangoFontDescription *font = pango_layout_get_font_description (layout);
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);
  colour = colour.alpha > 0 ? colour : canvas->palette->ink;
  jug_set_colour (canvas, colour);
  cairo_move_to (canvas->cr, box.x - pango_units_to_double (extents.x), box.y);
  if (needs_outlines (canvas, layout))
    show_outlines (canvas, layout, colour);
  else
    pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
  if (canvas->drawn != NULL)
    {
      /* A line's box has room above and below its letters, which a neighbour may use. */
      double size = pango_units_to_double (pango_font_description_get_size (font));
      JugDrawn drawn = { jug_box_inset (box, 0, get_leading (layout, size)),
                         g_strdup (pango_layout_get_text (layout)), size,
                         pango_layout_is_ellipsized (layout) };

      g_array_append_val (canvas->drawn, drawn);
    }
  return box;
}

JugBox
jug_text_measure (const JugCanvas *canvas, JugPoint anchor, const char *text, JugTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, style);

  return place (layout, anchor, style);
}

JugBox
jug_text_draw (JugCanvas *canvas, JugPoint anchor, const char *text, JugTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, style);

  return show (canvas, layout, place (layout, anchor, style), style.colour);
}

static void
shrink_to_fit (const JugCanvas *canvas, PangoLayout *layout, JugBox box, JugTextStyle style)
{
  pango_layout_set_width (layout, pango_units_from_double (MAX (1, box.width)));
  for (;;)
    {
      JugBox used = place (layout, (JugPoint){ 0 }, style);
      gboolean too_wide = used.width > box.width + 0.5;

      if (!too_wide && used.height <= box.height + 0.5)
        return;
      if (style.size == JUG_TEXT_SMALL)
        break;
      style.size--;
      jug_fonts_set (layout, jug_text_get_pixels (canvas, style.size), style.bold);
    }
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height (layout, pango_units_from_double (MAX (1, box.height)));
  pango_layout_set_ellipsize (layout, box.height < 2.5 * canvas->em ? PANGO_ELLIPSIZE_MIDDLE
                                                                    : PANGO_ELLIPSIZE_END);
}

JugBox
jug_text_fit (JugCanvas *canvas, JugBox box, const char *text, JugTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, style);
  JugPoint anchor = { box.x + box.width * get_share (style.across),
                      box.y + box.height * get_share (style.down) };

  shrink_to_fit (canvas, layout, box, style);
  return show (canvas, layout, place (layout, anchor, style), style.colour);
}

double
jug_text_get_height (const JugCanvas *canvas, double width, const char *text, JugTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, style);

  pango_layout_set_width (layout, pango_units_from_double (MAX (1, width)));
  return place (layout, (JugPoint){ 0 }, style).height;
}

double
jug_text_get_width (const JugCanvas *canvas, const char *text, JugTextStyle style)
{
  return jug_text_measure (canvas, (JugPoint){ 0 }, text, style).width;
}

JugBox
jug_text_draw_pill (JugCanvas *canvas, JugBox bounds, JugPoint anchor, const char *text,
                    JugTextStyle style)
{
  JugPoint pad = { 0.5 * canvas->em, 0.12 * canvas->em };
  g_autoptr (PangoLayout) layout = NULL;
  JugBox plate;

  style.bold = TRUE;
  layout = lay_out (canvas, text, style);
  shrink_to_fit (canvas, layout, jug_box_inset (bounds, pad.x, pad.y), style);
  plate = jug_box_inset (place (layout, anchor, style), -pad.x, -pad.y);
  plate.x = MAX (bounds.x, MIN (plate.x, bounds.x + bounds.width - plate.width));
  plate.y = MAX (bounds.y, MIN (plate.y, bounds.y + bounds.height - plate.height));
  jug_fill_rounded (canvas, plate, 0.7 * canvas->em,
                    style.colour.alpha > 0 ? style.colour : canvas->palette->ink);
  show (canvas, layout, jug_box_inset (plate, pad.x, pad.y), canvas->palette->background);
  return plate;
}
