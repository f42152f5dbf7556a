/* Every method on one puzzle, each given the same time. */
#pragma once

#include "views/search/jug-trial.h"

typedef enum
{
  JUG_MEASURE_MOVES,
  JUG_MEASURE_COST,
  JUG_MEASURE_EXPANDED,
  JUG_N_MEASURES,
} JugMeasure;

typedef struct
{
  const JugPuzzle *puzzle;
  guint64 microseconds; /* allowed to each */
  guint n_trials;
  JugTrial trials[]; /* in the order of the table of methods, without "auto" */
} JugRace;

/* Borrows @puzzle. */
JugRace *jug_race_new (const JugPuzzle *puzzle, guint64 microseconds, GCancellable *cancellable);
void jug_race_free (JugRace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugRace, jug_race_free)

/* The length of a bar: the trial's share of the greatest value of @measure, from 0 to 1. */
double jug_race_get_share (const JugRace *self, const JugTrial *trial, JugMeasure measure);

/* Of the searches that proved their answer, the first that expanded the fewest states; or NULL. */
const JugTrial *jug_race_get_winner (const JugRace *self);
