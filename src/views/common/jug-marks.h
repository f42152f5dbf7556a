/* How jugs, buttons and equations look in every picture. */
#pragma once

#include "draw/jug-text.h"
#include "explain/jug-equation.h"
#include "views/jug-frame.h"

/* How full a jug looks, from 0 to 1. A vat never looks full: past what the goal asks, or the
 * largest jugful, its water rises ever more slowly. */
double jug_get_share (const JugPuzzle *puzzle, guint jug, JugAmount level);

/* A jug's letter on a disc of its colour. */
void jug_draw_badge (JugCanvas *canvas, JugPoint centre, guint jug);
#define JUG_BADGE_RADIUS 0.62 /* ems */

/* Small jugs in @state, side by side in @box, each with its name or letter above and its level in
 * @numbers below; a vat has a number only if @numbers is @state. They need 4 ems of height, and 1.6
 * of width each. */
void jug_draw_small_jugs (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle,
                          const JugState *state, const JugState *numbers);
gboolean jug_small_jugs_are_to_scale (const JugPuzzle *puzzle);

/* Pango markup with each part in the colour of what it stands for. Lines break only between parts.
 */
char *jug_equation_to_markup (const JugEquation *equation, const JugPalette *palette);

/* A button that fills @spot's box, with that spot. An export has no buttons. */
void jug_draw_button (JugCanvas *canvas, const JugFrame *frame, JugSpot spot, const char *label,
                      JugColour colour);
