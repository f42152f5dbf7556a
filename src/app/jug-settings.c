#include "app/jug-settings.h"

#include "core/jug-locale.h"

GSettings *
jug_settings_new (void)
{
  g_autofree char *folder = jug_find_in_build ("data");
  g_autoptr (GSettingsSchemaSource) source =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL)
                     : NULL;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, JUG_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (JUG_APP_ID);
}

static gboolean
save_size (GtkWindow *window, GSettings *settings)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
  return GDK_EVENT_PROPAGATE;
}

void
jug_settings_remember_size (GtkWindow *window)
{
  GSettings *settings = jug_settings_new ();
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, CLAMP (width, 1, 16384), CLAMP (height, 1, 16384));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
  g_object_set_data_full (G_OBJECT (window), "settings", settings, g_object_unref);
  g_signal_connect (window, "close-request", G_CALLBACK (save_size), settings);
}
