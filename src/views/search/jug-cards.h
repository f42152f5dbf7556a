/* The lists beside a replay, against which a trace on paper can be checked: the moves that a step
 * tried, and the queue, stack or heap after it. */
#pragma once

#include "views/jug-old.h"
#include "views/search/jug-replay.h"

/* The size at which every step's card is whole; for the frontier, the width of one list. */
JugPoint jug_measure_tries_card (const JugCanvas *canvas, const JugReplay *replay);
double jug_measure_frontier_card (const JugCanvas *canvas, const JugReplay *replay);

/* Height to spare lists the states expanded. At the end, the card lists the solution. */
void jug_draw_tries_card (JugCanvas *canvas, JugBox box, JugCue cue);

/* Two queues share @box, side by side if there is room. */
void jug_draw_frontier_cards (JugCanvas *canvas, JugBox box, JugCue cue);
