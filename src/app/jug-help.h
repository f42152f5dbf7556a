/* The keyboard shortcuts and their list. */
#pragma once

#include <gtk/gtk.h>

/* Each works wherever the focused widget has no use for the key itself. */
void jug_add_shortcuts (GtkWidget *window);

void jug_show_shortcuts (GtkWindow *parent);
