/* The scene's path, drawn on a chart. */
#pragma once

#include "views/graph/jug-layout.h"
#include "views/jug-old.h"

/* A longer path would cover the chart, so only its latest moves are drawn. */
#define JUG_MAX_TRAIL 2500

/* Still: the whole path, faintly. Step: the moves made. Motion: the marker. */
void jug_draw_trail (JugCanvas *canvas, const JugChart *chart, JugLayer layer);

/* An arrow for every move from @state and, with @spots, a spot where each arrives. */
void jug_draw_moves_from (JugCanvas *canvas, const JugChart *chart, const JugState *state,
                          double alpha, gboolean spots);
