/* The comparison of methods, as a table with bars. Each search's row is a JUG_SPOT_METHOD. */
#pragma once

#include "views/jug-old.h"
#include "views/search/jug-race.h"

void jug_draw_race (JugCanvas *canvas, const JugRace *race);
