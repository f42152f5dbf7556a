#pragma once

#include "app/jug-context.h"

/* Classic puzzles, lessons and random puzzles, to open in the window. */
void jug_library_dialog_present (JugContext *context);
