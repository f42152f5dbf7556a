/* The words on the map. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/analysis/jug-map.h"

/* Why there are no bars, or no grid; NULL if there are. */
char *jug_map_say_no_bars (const JugScene *scene);
char *jug_map_say_no_grid (const JugScene *scene);

char *jug_map_say_heading (const JugMap *self);
char *jug_map_say_caption (const JugMap *self);

/* The label of this puzzle's bar, which must be there. */
char *jug_map_say_own (const JugMap *self);

/* What runs along the bars, or along the side of the grid for @jug. */
char *jug_map_say_axis (const JugMap *self, guint jug);

/* An entry's puzzle and, after @separator, how many moves it takes. */
char *jug_map_say_entry (const JugMap *self, guint index, const char *separator);

char *jug_map_describe (const JugMap *self);
