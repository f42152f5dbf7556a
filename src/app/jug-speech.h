/* What a screen reader is told.
 *
 * GTK 4.8 cannot make announcements, and Orca speaks changes to the focused widget only. So news
 * becomes that widget's description until the focus moves on, which every version speaks. */
#pragma once

#include <gtk/gtk.h>

/* Has @text spoken in a moment, with whatever else its window has to say by then. It replaces what
 * the widget @source has yet to say, and NULL withdraws that. A source that is hidden says nothing,
 * but one inside something hidden does. */
void jug_announce (gpointer source, const char *text);

/* Sets or, with NULL, removes the description of @widget. A change is spoken if it has the focus.
 */
void jug_describe (gpointer widget, const char *text);
