/* The words of the map. Every result is translated plain text that the caller frees. */
#pragma once

#include "views/map/jug-map.h"

/* Headings, which also say what is left out. */
char *jug_map_say_bars (const JugMap *self);
char *jug_map_say_cells (const JugMap *self);

/* The hardest target, and what the crosses have in common. */
char *jug_map_say_caption (const JugMap *self);

/* "Measure 4 with jugs of 3 and 5" and "6 moves", on two lines. */
char *jug_map_say_answer (const JugPuzzle *puzzle, JugAnswer answer);

char *jug_map_describe (const JugMap *self);
