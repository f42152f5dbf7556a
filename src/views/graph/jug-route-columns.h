/* For states that no plane can hold: the path as a column of small jugs, and beside it a column of
 * the other moves, which opens afresh at each stop. It costs the same however many states there
 * are.
 */
#pragma once

#include "views/jug-view.h"

void jug_draw_route_columns (JugCanvas *canvas, const JugFrame *frame, JugLayer layer);
