#pragma once

#include "app/easel/jug-easel.h"

/* Hovering, clicking, panning and zooming, by pointer, touch and keyboard. */
void jug_easel_add_input (JugEasel *easel);
