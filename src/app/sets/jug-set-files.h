/* A set's life as a file: the actions file.new, open, open-uri, save, save-as and close, recent
 * files, a file dropped on the window, the question before unsaved changes are lost, holding up
 * a logout while there are any, and the offer to restore those of an earlier run. */
#pragma once

#include "app/jug-window.h"

/* Keeps @recent filled with the files last used. */
void jug_set_files_attach (JugWindow *window, GMenu *recent);
