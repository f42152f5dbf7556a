/* The words on the clock. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/analysis/jug-clock.h"

/* Why there is no clock, or no picture of the inverse; NULL if there is one. */
char *jug_clock_say_unavailable (const JugScene *scene);
char *jug_clock_say_no_inverse (const JugScene *scene);

char *jug_clock_say_heading (const JugClock *self);

/* On either side of the top. */
char *jug_clock_say_top (const JugClock *self, gboolean full);

/* What step @n does; for 0, what there is to see. */
char *jug_clock_say_step (const JugClock *self, guint64 n);

/* "2 × 3 = 6 ≡ 1". Lends in @sign what ≡ means, or "" if it has not appeared yet. */
char *jug_clock_say_product (const JugClock *self, guint64 n, const char **sign);

char *jug_clock_say_jugfuls (gconstpointer unused, guint64 n);
