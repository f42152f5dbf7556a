/* What follows the moves on a grid. */
#pragma once

#include "views/graph/jug-grid.h"

/* The moves made so far, the caption and, for a student, the moves that can be made next. */
void jug_draw_grid_trail (const JugGrid *grid);

/* The dot, and the water that it stands for. */
void jug_draw_grid_dot (const JugGrid *grid);

/* A named arrow for each move from @state. */
void jug_draw_grid_choices (const JugGrid *grid, const JugState *state);
