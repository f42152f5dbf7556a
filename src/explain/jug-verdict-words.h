/* The words for outcomes. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/jug-outcome.h"

/* A few words: "6 moves", "Impossible" or "Stopped at the limit". */
char *jug_say_headline (const JugOutcome *outcome);

/* One or two sentences with this puzzle's numbers: whether the solution is proved best, or else
 * its lower bound, and, if moves are not the cost, what it costs; why the puzzle is impossible; or
 * which limit was hit. */
char *jug_say_verdict (const JugOutcome *outcome);

/* "4 = 2 × 5 − 2 × 3": how a solution makes its target. NULL if there is no one such equation. */
char *jug_say_identity (const JugOutcome *outcome);
