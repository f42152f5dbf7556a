/* The map's two charts. Each entry gets a spot whose id is its index. */
#pragma once

#include "core/analysis/jug-map.h"
#include "views/jug-view.h"

void jug_map_draw_bars (JugCanvas *canvas, const JugFrame *frame, JugBox box, const JugMap *map);
void jug_map_draw_grid (JugCanvas *canvas, const JugFrame *frame, JugBox box, const JugMap *map);
