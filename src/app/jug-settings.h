/* What Decant remembers between runs. */
#pragma once

#include "core/lessons/jug-course.h"
#include "model/jug-play.h"

#include <gtk/gtk.h>

GSettings *jug_settings_get (void);

/* Gives @window the size that the last one had when it closed, and saves its own in turn. */
void jug_settings_remember_size (GtkWindow *window);

/* The number of pages finished in a lesson. It never goes down. */
guint jug_settings_get_progress (const JugLesson *lesson);
void jug_settings_set_progress (const JugLesson *lesson, guint pages);

/* How well a puzzle was done, and in how many moves. Only an improvement is stored. */
JugResult jug_settings_get_result (const JugPuzzle *puzzle, guint64 *moves);
void jug_settings_set_result (const JugPuzzle *puzzle, JugResult result, guint64 moves);

/* What was open when the last window closed: "watch", "try" or a lesson's id, and the puzzle. Both
 * are "" before the first launch. */
char *jug_settings_dup_last_mode (void);
char *jug_settings_dup_last_puzzle (void);
void jug_settings_set_last (const char *mode, const JugPuzzle *puzzle);

/* The URIs of the sets last used, the latest first. */
GStrv jug_settings_dup_recent (void);
void jug_settings_add_recent (const char *uri);
