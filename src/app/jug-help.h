/* The keyboard shortcuts, their list, and About. */
#pragma once

#include <gtk/gtk.h>

/* Each works wherever the focused widget has no use for the key itself. */
void jug_add_shortcuts (GtkWidget *window);

void jug_show_shortcuts (GtkWindow *parent);
void jug_show_about (GtkWindow *parent);
