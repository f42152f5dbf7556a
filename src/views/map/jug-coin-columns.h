/* The map for coins. Each amount gets a spot. */
#pragma once

#include "core/analysis/jug-coin-chart.h"
#include "views/jug-view.h"

void jug_draw_coin_columns (JugCanvas *canvas, const JugFrame *frame, JugBox box,
                            const JugCoinChart *chart);
