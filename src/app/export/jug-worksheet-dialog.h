#pragma once

#include "app/jug-window.h"

/* Saves or prints a worksheet of the open set, or of random puzzles. */
void jug_worksheet_dialog_present (JugWindow *window);
