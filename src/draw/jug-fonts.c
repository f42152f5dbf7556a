#include "draw/jug-fonts.h"

#include <pango/pangocairo.h>

G_LOCK_DEFINE_STATIC (pool);
static GSList *pool; /* of PangoContext, the warmest first */

static PangoContext *
make_context (void)
{
  g_autoptr (PangoFontMap) map = pango_cairo_font_map_new ();
  PangoContext *context = pango_font_map_create_context (map);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

static void
give_back (gpointer context)
{
  G_LOCK (pool);
  pool = g_slist_prepend (pool, context);
  G_UNLOCK (pool);
}

PangoLayout *
jug_fonts_new_layout (void)
{
  PangoContext *context = NULL;
  PangoLayout *layout;

  G_LOCK (pool);
  if (pool != NULL)
    context = pool->data;
  pool = g_slist_delete_link (pool, pool);
  G_UNLOCK (pool);
  if (context == NULL)
    context = make_context ();

  /* An object's data is cleared last of all, when the layout has let go of its fonts. */
  layout = pango_layout_new (context);
  g_object_set_data_full (G_OBJECT (layout), "context", context, give_back);
  return layout;
}

void
jug_fonts_set (PangoLayout *layout, double size, gboolean bold)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font, "Cantarell,Sans");
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
}

void
jug_fonts_warm_up (void)
{
  /* Two at once, as the jugs and the tab are painted side by side. */
  PangoLayout *layouts[] = { jug_fonts_new_layout (), jug_fonts_new_layout () };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      pango_layout_set_text (layouts[i], "0", -1);
      for (guint size = 14; size <= 20; size++)
        for (gboolean bold = FALSE; bold <= TRUE; bold++)
          {
            jug_fonts_set (layouts[i], size, bold);
            pango_layout_get_extents (layouts[i], NULL, NULL);
          }
      g_object_unref (layouts[i]);
    }
}
