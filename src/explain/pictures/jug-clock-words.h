/* The words on the clock. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/analysis/jug-clock.h"
#include "core/jug-scene.h"

/* Why there is no clock, or no picture of the inverse; NULL if there is one. */
char *jug_clock_say_unavailable (const JugScene *scene);
char *jug_clock_say_no_inverse (const JugScene *scene);

enum
{
  JUG_CLOCK_HEADING,
  JUG_CLOCK_SUM,
  JUG_CLOCK_REASON,  /* under the sum */
  JUG_CLOCK_CAPTION, /* the rule or, at the end, the result */
  JUG_N_CLOCK_TEXTS,
};

/* Those texts, in that order. */
GStrv jug_clock_say_step (const JugClock *self, guint64 position);

/* "target 4", or just the amount. */
char *jug_clock_say_mark (const JugClock *self, JugAmount amount);
char *jug_clock_say_arrow (const JugClock *self);

/* A heading in the list of stops: the jugfuls, then the level. */
char *jug_clock_say_column (const JugClock *self, guint column);
char *jug_clock_name_step (gconstpointer clock, guint64 position);
