/* What Decant remembers between runs. */
#pragma once

#include <gtk/gtk.h>

GSettings *jug_settings_new (void);

/* Gives @window the size that the last one had when it closed, and saves its own in turn. */
void jug_settings_remember_size (GtkWindow *window);
