#pragma once

#include "app/jug-context.h"

/* Saves or prints a worksheet of the open set, or of random puzzles. */
void jug_worksheet_dialog_present (JugContext *context);
