/* The dialogs whose successors are missing from GTK 4.8 and libadwaita 1.2. */
#pragma once

#include <gtk/gtk.h>

/* @file is NULL if the user cancelled. */
typedef void (*JugFileFunc) (gpointer owner, GFile *file);

/* Asks where to save if there is a @suggestion for the name, and otherwise what to open. @func is
 * not called if the GObject @owner has gone by then. A new name that lacks @extension gains it, and
 * if a file has the longer name, the user is asked before it is replaced. */
void jug_choose_file (GtkWindow *parent, const char *suggestion, const char *kind,
                      const char *extension, JugFileFunc func, gpointer owner);

/* Asks for several files to open, starting among the downloads. @func gets a list of GFiles, and is
 * not called if the user cancels or the GObject @owner has gone. */
typedef void (*JugFilesFunc) (gpointer owner, GListModel *files);
void jug_choose_files (GtkWindow *parent, const char *kind, const char *extension,
                       JugFilesFunc func, gpointer owner);

/* Presents the dialog @id of messages.ui, and lends it for its "response" signal. */
GtkWidget *jug_show_message (GtkWindow *parent, const char *id, const char *body);

void jug_show_about (GtkWindow *parent);
