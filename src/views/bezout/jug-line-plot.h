/* The picture for two jugs: the line over the grid, its points, and the path as a staircase. */
#pragma once

#include "views/bezout/jug-line.h"
#include "views/jug-old.h"

typedef enum
{
  JUG_SPOT_IDENTITY,  /* its id counts the line's points, or the rows of a list */
  JUG_SPOT_NEIGHBOUR, /* its id counts the line's neighbours */
} JugIdentitySpot;

void jug_draw_line_plot (JugCanvas *canvas, JugBox box, const JugLine *line, JugLayer layer);
void jug_draw_line_legend (JugCanvas *canvas, JugBox box, const JugLine *line);

/* Shows where the line would slide to for a neighbouring target. */
void jug_highlight_neighbour (JugCanvas *canvas, JugBox box, const JugLine *line, guint index);
