#pragma once

#include "views/graph/jug-grid.h"

/* What stays still: the grid, its axes, the goal, the states in reach and, pale, the whole path. */
void jug_draw_grid_backdrop (const JugGrid *grid);
