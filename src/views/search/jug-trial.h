/* One method's run against the clock. A bound on states would not do: one state may take ten
 * nanoseconds or ten milliseconds. */
#pragma once

#include "core/solve/jug-solve.h"

typedef struct
{
  const JugMethod *method;
  JugOutcome *outcome; /* NULL if the method declined, ran out of time or was cancelled */
  char *objection;     /* why it declined */
  JugEffort effort; /* without an outcome: the states it is known to have expanded, and the time */
} JugTrial;

/* Runs the method in @options for at most @microseconds, in a modest amount of memory. A search
 * runs even if arithmetic could decide the puzzle. */
JugTrial jug_trial_run (const JugPuzzle *puzzle, JugSolveOptions options, guint64 microseconds);
void jug_trial_clear (JugTrial *self);

/* Whether it ended with no answer, and not by declining. */
gboolean jug_trial_was_stopped (const JugTrial *self);

/* NULL unless solved. */
const JugSolution *jug_trial_get_solution (const JugTrial *self);
