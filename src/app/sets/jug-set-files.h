/* A set's life as a file: the actions file.new, open, open-uri, save, save-as and close, recent
 * files, homework, files dropped on the window, the question before unsaved changes are lost,
 * holding up a logout while there are any, and the offer to restore those of an earlier run. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_SET_FILES (jug_set_files_get_type ())
G_DECLARE_FINAL_TYPE (JugSetFiles, jug_set_files, JUG, SET_FILES, GObject)

JugSetFiles *jug_set_files_new (JugContext *context);

/* Fills @menu with the files last used. */
void jug_list_recent_sets (GMenu *menu);
