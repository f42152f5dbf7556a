/* The part of the state graph that no path changes: its axes, its states and the moves between
 * them or, where they cannot be told apart, their density. Tens of milliseconds at most. */
#pragma once

#include "views/graph/jug-layout.h"
#include "views/jug-old.h"

/* The kinds of spot in the state graph. Each carries its state. */
typedef enum
{
  JUG_SPOT_STATE,
  JUG_SPOT_PATH, /* its id is its position on the path */
} JugGraphSpot;

/* The caller clips to the chart's box. */
void jug_draw_backdrop (JugCanvas *canvas, const JugChart *chart);

/* Its two cases. */
void jug_draw_plane (JugCanvas *canvas, const JugChart *chart);
void jug_draw_layers (JugCanvas *canvas, const JugChart *chart);

gboolean jug_plane_shows_moves (const JugLayout *layout);

/* Whether those write each state's levels beside it. */
gboolean jug_chart_names_states (const JugChart *chart, const JugCanvas *canvas);

/* A reachable state's mark: the start, a goal, or else @otherwise. */
JugMark jug_choose_mark (const JugPuzzle *puzzle, const JugState *state, JugMark otherwise);

/* Adds a spot if @at is in the chart's box. */
void jug_add_state_spot (JugCanvas *canvas, const JugChart *chart, JugPoint at, JugSpot spot);
