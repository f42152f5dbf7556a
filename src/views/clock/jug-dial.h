/* The clock's face and hand, with the strip of jugfuls wound round it. */
#pragma once

#include "core/analysis/jug-clock.h"
#include "views/jug-view.h"

/* Each number has a spot, whose id is the position at which a jugful ended there, or 0. */
void jug_dial_paint (JugCanvas *canvas, const JugFrame *frame, JugLayer layer, JugBox box,
                     const JugClock *clock);
