/* Painters for the things on the bench. */
#pragma once

#include "views/jugs/jug-pour.h"

/* A glass jug with an outline of its own colour, @share full. */
void jug_draw_vessel (JugCanvas *canvas, const JugVessel *vessel, guint jug, JugPose pose,
                      double share);

/* A dashed line across an upright jug at each level that the goal asks of it. */
void jug_draw_target (JugCanvas *canvas, const JugBench *bench, const JugPuzzle *puzzle, guint jug);

/* The level that the goal asks of @jug, if it asks for one that fits. */
gboolean jug_get_target (const JugPuzzle *puzzle, guint jug, JugAmount *level);

void jug_draw_shelf (JugCanvas *canvas, const JugBench *bench, gboolean drain);
void jug_draw_tap (JugCanvas *canvas, const JugBench *bench, JugPoint spout);
void jug_draw_stream (JugCanvas *canvas, const JugPour *pour, double width);

/* A small finished picture of a state in @box, with each level under its jug, for strips, work
 * sheets and proofs. Returns where the jugs stand. */
JugBench jug_draw_state (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle,
                         const JugState *state);
