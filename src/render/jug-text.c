#include "render/jug-text.h"

#include "explain/jug-words.h"
#include "render/jug-fonts.h"
#include "render/jug-shapes.h"

#include <pango/pangocairo.h>

#define SMALLEST 0.65

static double
get_size (const JugCanvas *canvas, JugTextStyle style)
{
  return MAX (1, round (canvas->em * (style.size > 0 ? style.size : 1)));
}

static PangoLayout *
lay_out (const JugCanvas *canvas, const char *text, JugTextStyle style)
{
  static const PangoAlignment alignments[] = { PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT,
                                               PANGO_ALIGN_RIGHT };
  PangoLayout *layout = jug_fonts_new_layout ();

  jug_fonts_set (layout, get_size (canvas, style), style.bold);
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

static JugBox
show (JugCanvas *canvas, PangoLayout *layout, JugBox box, JugColour colour)
{
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);
  jug_set_colour (canvas, colour.alpha > 0 ? colour : canvas->palette->ink);
  cairo_move_to (canvas->cr, box.x - pango_units_to_double (extents.x), box.y);
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
  if (canvas->texts != NULL)
    g_array_append_val (canvas->texts, box);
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
  double size = get_size (canvas, style);
  double smallest = MIN (size, ceil (SMALLEST * canvas->em));

  pango_layout_set_width (layout, pango_units_from_double (MAX (1, box.width)));
  for (;;)
    {
      JugBox used = place (layout, (JugPoint){ 0 }, style);
      gboolean too_wide = used.width > box.width + 0.5;

      if (!too_wide && used.height <= box.height + 0.5)
        return;
      if (size <= smallest)
        break;
      size = MAX (smallest, floor (size * 0.9));
      jug_fonts_set (layout, size, style.bold);
    }
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_height (layout, pango_units_from_double (MAX (1, box.height)));
  pango_layout_set_ellipsize (layout, box.height < 2.5 * size ? PANGO_ELLIPSIZE_MIDDLE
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

gboolean
jug_text_draw_if_free (JugCanvas *canvas, GArray *taken, JugBox bounds, JugPoint anchor,
                       const char *text, JugTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (canvas, text, style);
  JugBox box = place (layout, anchor, style);
  JugBox padded = jug_box_inset (box, -0.2 * canvas->em, 0);

  if (!jug_box_contains (bounds, (JugPoint){ box.x, box.y })
      || !jug_box_contains (bounds, (JugPoint){ box.x + box.width, box.y + box.height }))
    return FALSE;
  for (guint i = 0; i < taken->len; i++)
    if (jug_box_overlaps (padded, g_array_index (taken, JugBox, i)))
      return FALSE;
  g_array_append_val (taken, box);
  show (canvas, layout, box, style.colour);
  return TRUE;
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

char *
jug_markup_combination (const JugCanvas *canvas, JugAmount level, const JugCombination *combination)
{
  const JugPuzzle *puzzle = &canvas->scene->puzzle;
  g_autofree char *amount = jug_puzzle_amount_to_string (puzzle, level);
  GString *markup = g_string_new (amount);
  JugTerm terms[JUG_MAX_TERMS];
  guint count = jug_list_terms (puzzle, combination, terms);

  if (count == 1 && g_str_equal (terms[0].text, amount))
    count = 0; /* a starting level, still where it was */
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *term = jug_colour_markup (canvas->palette->jug[terms[i].jug], terms[i].text);

      g_string_append_printf (markup, " %s %s", i == 0 ? "=" : terms[i].negative ? "−" : "+", term);
    }
  /* A small "1·5" reads as a decimal. */
  g_string_replace (markup, "·", "<span weight='bold' letter_spacing='3000'>·</span>", 0);
  return g_string_free (markup, FALSE);
}
