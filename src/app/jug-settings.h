/* What Decant remembers between runs. */
#pragma once

#include <gtk/gtk.h>

/* Gives @window the size that the last one had when it closed, and saves its own in turn. */
void jug_settings_remember_size (GtkWindow *window);

/* The number of pages finished in a lesson. It never goes down. */
guint jug_settings_get_progress (const char *lesson);
void jug_settings_set_progress (const char *lesson, guint pages);

/* The URIs of the sets last used, the latest first. */
GStrv jug_settings_dup_recent (void);
void jug_settings_add_recent (const char *uri);
