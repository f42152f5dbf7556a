#include "app/jug-settings.h"

#include "app/jug-widgets.h"
#include "core/jug-locale.h"
#include "core/jug-notation.h"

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

GSettings *
jug_settings_get (void)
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
  GSettings *settings = jug_settings_get ();
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  jug_set_size_within_screen (window, MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
  g_signal_connect (window, "close-request", G_CALLBACK (save_size), settings);
}

/* Puts @value, which it sinks, under @name in the dictionary at @key. */
static void
set_entry (const char *key, const char *name, GVariant *value)
{
  g_autoptr (GVariant) all = g_settings_get_value (jug_settings_get (), key);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other;
  GVariant *kept;

  g_variant_builder_init (&builder, g_variant_get_type (all));
  g_variant_builder_add (&builder, "{s*}", name, value);
  g_variant_iter_init (&iter, all);
  while (g_variant_iter_loop (&iter, "{&s*}", &other, &kept))
    if (!g_str_equal (other, name))
      g_variant_builder_add (&builder, "{s*}", other, kept);
  g_settings_set_value (jug_settings_get (), key, g_variant_builder_end (&builder));
}

guint
jug_settings_get_progress (const JugLesson *lesson)
{
  g_autoptr (GVariant) first = g_settings_get_value (jug_settings_get (), "lesson-progress");
  g_autoptr (GVariant) latest = g_settings_get_value (jug_settings_get (), "course-progress");
  guint32 earlier = 0;
  guint32 pages = 0;

  g_variant_lookup (first, lesson->id, "u", &earlier);
  g_variant_lookup (latest, lesson->id, "u", &pages);
  return MAX (pages, jug_lesson_migrate_progress (lesson, earlier));
}

void
jug_settings_set_progress (const JugLesson *lesson, guint pages)
{
  if (pages > jug_settings_get_progress (lesson))
    set_entry ("course-progress", lesson->id, g_variant_new_uint32 (pages));
}

JugResult
jug_settings_get_result (const JugPuzzle *puzzle, guint64 *moves)
{
  g_autoptr (GVariant) all = g_settings_get_value (jug_settings_get (), "library-results");
  g_autofree char *name = jug_notation_print (puzzle);
  guint32 result = JUG_RESULT_NONE;

  *moves = 0;
  g_variant_lookup (all, name, "(ut)", &result, moves);
  return MIN (result, JUG_RESULT_DISPROVED);
}

void
jug_settings_set_result (const JugPuzzle *puzzle, JugResult result, guint64 moves)
{
  g_autofree char *name = jug_notation_print (puzzle);
  guint64 fewest;
  JugResult best = jug_settings_get_result (puzzle, &fewest);

  if (result > best || (result == best && moves < fewest))
    set_entry ("library-results", name, g_variant_new ("(ut)", result, moves));
}

char *
jug_settings_dup_last_mode (void)
{
  return g_settings_get_string (jug_settings_get (), "last-mode");
}

char *
jug_settings_dup_last_puzzle (void)
{
  return g_settings_get_string (jug_settings_get (), "last-puzzle");
}

void
jug_settings_set_last (const char *mode, const JugPuzzle *puzzle)
{
  g_autofree char *notation = jug_notation_print (puzzle);

  g_settings_set_string (jug_settings_get (), "last-mode", mode);
  g_settings_set_string (jug_settings_get (), "last-puzzle", notation);
}

GStrv
jug_settings_dup_recent (void)
{
  return g_settings_get_strv (jug_settings_get (), "recent-sets");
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
  g_settings_set_strv (jug_settings_get (), "recent-sets", uris);
}
