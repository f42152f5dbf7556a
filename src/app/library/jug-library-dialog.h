#pragma once

#include "app/jug-window.h"

/* Classic puzzles, lessons and random puzzles, to open in @window. */
void jug_library_dialog_present (JugWindow *window);
