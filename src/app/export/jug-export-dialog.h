#pragma once

#include "app/jug-context.h"

/* Saves or copies a picture, the steps, an animation or data of what the window shows now. */
void jug_export_dialog_present (JugContext *context);
