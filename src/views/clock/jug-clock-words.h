/* The words of the clock. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/jug-scene.h"
#include "views/clock/jug-clock.h"

/* "3 + 3 ≡ 1 on a clock of 5" or "The hand is on 3". */
char *jug_clock_say_turn (const JugClock *self, const JugTurn *turn);

/* What the hand shows, and how the scene's path turns it. */
char *jug_clock_say_rule (const JugClock *self, const JugScene *scene);

/* The hours reached and missed, and the inverse. It would give away a concealed answer. */
char *jug_clock_say_reach (const JugClock *self);

char *jug_clock_describe (const JugClock *self, const JugScene *scene, guint64 position);
