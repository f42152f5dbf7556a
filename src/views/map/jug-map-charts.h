/* The map's two charts. Each returns whether it shows an answer that is not worked out. */
#pragma once

#include "views/jug-old.h"
#include "views/map/jug-map.h"

typedef enum
{
  JUG_SPOT_BAR,  /* the id is its index */
  JUG_SPOT_CELL, /* the id is column·JUG_MAX_CELLS + row */
} JugMapSpot;

gboolean jug_draw_bars (JugCanvas *canvas, const JugMap *map, JugBox box);

/* As many cells as fit, with this puzzle's among them. */
gboolean jug_draw_heat (JugCanvas *canvas, const JugMap *map, JugBox box);

/* The swatch for a JugKey to the hardest targets. */
void jug_key_hardest (JugCanvas *canvas, JugBox box, guint unused);
