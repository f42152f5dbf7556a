/* The second half of each proof, which stands under the jugs or beside them. */
#pragma once

#include "views/jug-old.h"
#include "views/why-not/jug-why-not.h"

/* One move of each kind, before and after. */
void jug_draw_examples (JugCanvas *canvas, const JugWhyNot *proof, JugBox box);

/* The room in the jugs against the target, as two bars. */
void jug_draw_room (JugCanvas *canvas, const JugWhyNot *proof, JugBox box);

/* As many states of the closed set as fit, each a spot whose id is its index. */
void jug_draw_closed_set (JugCanvas *canvas, const JugWhyNot *proof, JugBox box);

/* Over that picture, an arrow for each move from state @index. */
void jug_draw_closed_set_moves (JugCanvas *canvas, const JugWhyNot *proof, JugBox box,
                                guint32 index);
