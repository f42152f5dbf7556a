#pragma once

#include "app/jug-context.h"

/* Asks for a written solution, and has Play check it. */
void jug_check_dialog_present (JugContext *context);
