/* Small helpers that every widget uses for its actions and names. */
#pragma once

#include "model/jug-play.h"

#include <gtk/gtk.h>

#define JUG_RESOURCE(name) "/app/decant/Decant/" name

/* An action without a parameter. */
typedef struct
{
  const char *name;      /* NULL ends a list */
  GCallback run;         /* takes the list's data, and @argument if it has a use for it */
  const char *condition; /* a property of the list's model, which enables the action; or NULL */
  int argument;
} JugCommandEntry;

/* Adds @entries to the GActionMap @map. @data must last for as long as they can be activated. */
void jug_add_commands (gpointer map, const JugCommandEntry *entries, gpointer data, gpointer model);

/* Gives @widget and its descendants a group of actions. Returns: (transfer full). */
GSimpleActionGroup *jug_add_actions (GtkWidget *widget, const char *prefix,
                                     const GActionEntry *entries, int count, gpointer data);

void jug_set_action_state (gpointer map, const char *name, GVariant *state);

/* What a screen reader calls @widget. */
void jug_set_accessible_name (GtkWidget *widget, const char *name);

/* The same, and its tooltip. */
void jug_set_name (GtkWidget *widget, const char *name);

/* Names every descendant of @root that has a tooltip after it, so that a template says it once, and
 * stops buttons from taking the focus when clicked, so that Space plays rather than repeats them.
 */
void jug_finish_controls (GtkWidget *root);

void jug_set_css_class (GtkWidget *widget, const char *name, gboolean present);

/* If the focus is within @widget, hands it to the pictures. So does hiding @widget this way. */
void jug_release_focus (GtkWidget *widget);
void jug_set_visible (gpointer widget, gboolean visible);

/* Shows @label with @text, or hides it if that is NULL or empty. An alert is also spoken. */
void jug_show_text (GtkLabel *label, const char *text);

/* The same, on a card whose colour follows @tone. */
void jug_show_note (GtkLabel *label, const char *text, JugTone tone);

int jug_measure_least (GtkWidget *widget, GtkOrientation orientation, int for_size);

void jug_remove_children (GtkBox *box);

/* Reads a field's whole number, whose digits may be grouped by spaces or commas. One too large for
 * 64 bits gives the largest there is. */
gboolean jug_read_count (gpointer editable, guint64 *count);

/* Sets the size that @window opens at, or as much of it as the widest monitor holds. */
void jug_set_size_within_screen (GtkWindow *window, int width, int height);

/* Presents a large dialog in a later turn of the main loop than the one that built it. */
void jug_present_soon (GtkWindow *dialog);

/* A seed short enough to read out to a class, and one read from a field. */
guint32 jug_pick_seed (void);
gboolean jug_read_seed (gpointer editable, guint32 *seed, GError **error);
