/* The state graph where it cannot be drawn whole: a page of the path down the left, and every move
 * from the current state fanning out to the right. */
#pragma once

#include "views/jug-old.h"

void jug_draw_neighbourhood (JugCanvas *canvas, JugBox box, JugLayer layer);
