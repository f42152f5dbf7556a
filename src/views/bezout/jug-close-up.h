/* A magnified corner of the plot, for what the whole frame is too coarse to show: the stairs round
 * the marker, or the gap between a line and the point that it misses. */
#pragma once

#include "views/bezout/jug-paper.h"
#include "views/jug-old.h"

/* Whether @paper needs one, and where it goes: in the quarter that the line never crosses. */
gboolean jug_close_up_find_box (const JugPaper *paper, double em, JugBox *box);

void jug_draw_close_up (JugCanvas *canvas, const JugPaper *paper, JugBox box, JugLayer layer);
