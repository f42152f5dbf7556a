#include "app/jug-theme.h"

#include "model/jug-signal.h"

#include <adwaita.h>

const JugPalette *
jug_theme_get_palette (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (manager);

  if (adw_style_manager_get_high_contrast (manager))
    return jug_palette_get (dark ? JUG_PALETTE_CONTRAST_DARK : JUG_PALETTE_CONTRAST_LIGHT);
  return jug_palette_get (dark ? JUG_PALETTE_DARK : JUG_PALETTE_LIGHT);
}

double
jug_theme_get_text_scale (GtkWidget *widget)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return MAX (1, dpi / (96. * 1024));
}

void
jug_theme_redraw_on_change (GtkWidget *widget)
{
  jug_listen (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
              widget);
  jug_listen (gtk_widget_get_settings (widget), "notify::gtk-xft-dpi",
              G_CALLBACK (gtk_widget_queue_draw), widget);
}
