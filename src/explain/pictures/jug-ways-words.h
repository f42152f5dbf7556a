/* The words of a lesson's table of ways. Its columns are x, y and their sum. */
#pragma once

#include "core/lessons/jug-ways.h"

/* A row is three cells, then a remark for under each, which may be "". */
GStrv jug_say_ways_headings (const JugPuzzle *puzzle);
GStrv jug_say_way (const JugPuzzle *puzzle, const JugWays *ways, guint row);

/* "+5", "−3" and "+15 − 15". */
GStrv jug_say_ways_step (const JugPuzzle *puzzle, const JugWays *ways);

/* The whole table, for a screen reader. */
char *jug_say_ways (const JugPuzzle *puzzle, const JugWays *ways);
