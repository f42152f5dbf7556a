#include "views/search/jug-race.h"

JugRace *
jug_race_new (const JugPuzzle *puzzle, guint64 microseconds, GCancellable *cancellable)
{
  guint count = 0;
  JugRace *self;

  while (jug_method_get (count + 1) != NULL)
    count++;
  self = g_malloc0 (sizeof *self + count * sizeof *self->trials);
  *self = (JugRace){ puzzle, microseconds, count };
  for (guint i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++)
    self->trials[i] = jug_trial_run (
        puzzle, (JugSolveOptions){ jug_method_get (i + 1), .cancellable = cancellable },
        microseconds);
  return self;
}

void
jug_race_free (JugRace *self)
{
  for (guint i = 0; i < self->n_trials; i++)
    jug_trial_clear (&self->trials[i]);
  g_free (self);
}

static double
get_value (const JugTrial *trial, JugMeasure measure)
{
  const JugSolution *solution = jug_trial_get_solution (trial);

  if (measure == JUG_MEASURE_EXPANDED)
    return (double) trial->effort.expanded;
  if (solution == NULL)
    return 0;
  return measure == JUG_MEASURE_MOVES ? (double) jug_solution_get_length (solution)
                                      : mpz_get_d (jug_solution_get_cost (solution));
}

double
jug_race_get_share (const JugRace *self, const JugTrial *trial, JugMeasure measure)
{
  double most = 1;

  for (guint i = 0; i < self->n_trials; i++)
    most = MAX (most, get_value (&self->trials[i], measure));
  return get_value (trial, measure) / most;
}

const JugTrial *
jug_race_get_winner (const JugRace *self)
{
  const JugTrial *winner = NULL;

  for (const JugTrial *trial = self->trials; trial < self->trials + self->n_trials; trial++)
    if (trial->outcome != NULL && trial->method->searches
        && (trial->outcome->optimal || trial->outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
        && (winner == NULL || trial->effort.expanded < winner->effort.expanded))
      winner = trial;
  return winner;
}
