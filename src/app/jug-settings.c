#include "app/jug-settings.h"

#include "app/jug-widgets.h"
#include "core/jug-locale.h"

#define MAX_RECENT 5

/* The schema beside this very program, which need not be on the desktop's search path. */
static gpointer
open_settings (gpointer unused)
{
  g_autofree char *folder = jug_find_in_build ("data");
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (
      folder != NULL ? folder : JUG_SCHEMA_DIR, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, JUG_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (JUG_APP_ID);
}

static GSettings *
get_settings (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, open_settings, NULL);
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
  GSettings *settings = get_settings ();
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  jug_set_size_within_screen (window, MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
  g_signal_connect (window, "close-request", G_CALLBACK (save_size), settings);
}

guint
jug_settings_get_progress (const char *lesson)
{
  g_autoptr (GVariant) all = g_settings_get_value (get_settings (), "lesson-progress");
  guint32 pages = 0;

  g_variant_lookup (all, lesson, "u", &pages);
  return pages;
}

void
jug_settings_set_progress (const char *lesson, guint pages)
{
  g_autoptr (GVariant) all = g_settings_get_value (get_settings (), "lesson-progress");
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other;
  guint32 done;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{su}"));
  g_variant_builder_add (&builder, "{su}", lesson, MAX (pages, jug_settings_get_progress (lesson)));
  g_variant_iter_init (&iter, all);
  while (g_variant_iter_next (&iter, "{&su}", &other, &done))
    if (!g_str_equal (other, lesson))
      g_variant_builder_add (&builder, "{su}", other, done);
  g_settings_set_value (get_settings (), "lesson-progress", g_variant_builder_end (&builder));
}

GStrv
jug_settings_dup_recent (void)
{
  return g_settings_get_strv (get_settings (), "recent-sets");
}

void
jug_settings_add_recent (const char *uri)
{
  g_auto (GStrv) earlier = jug_settings_dup_recent ();
  const char *uris[MAX_RECENT + 1] = { uri };
  guint count = 1;

  for (char **other = earlier; *other != NULL && count < MAX_RECENT; other++)
    if (!g_str_equal (*other, uri))
      uris[count++] = *other;
  g_settings_set_strv (get_settings (), "recent-sets", uris);
}
