#pragma once

#include "app/jug-window.h"

/* Saves or copies a picture, the steps, an animation or data of what @window shows now. */
void jug_export_dialog_present (JugWindow *window);
