/* The rectangle that Euclid's algorithm cuts into squares, and the target measured in the last of
 * them. Squares come off the left and the top in turn, so what remains always shares the bottom
 * right corner. Lengths are measured from that corner, which keeps them precise at any zoom. */
#pragma once

#include "views/euclid/jug-lesson.h"
#include "views/jug-old.h"

typedef enum
{
  JUG_TILE_UNCUT,
  JUG_TILE_CUT,
  JUG_TILE_CURRENT,
  JUG_TILE_GCD,
} JugTile;

/* Pixels to the unit at which the squares that give @row, from 2, can be seen in @box. It starts
 * with the whole rectangle if it can, and zooms in only when the squares become too small. */
double jug_tiling_get_scale (const JugEuclid *table, guint row, JugBox box, double em);

/* Draws the canvas's moment. The rectangle and its labels stay inside @box. */
void jug_draw_tiling (JugCanvas *canvas, JugBox box, const JugLesson *lesson);

/* The swatch for a JugKey whose value is a JugTile. */
void jug_key_tile (JugCanvas *canvas, JugBox box, guint tile);
