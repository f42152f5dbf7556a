#include "core/jug-outcome.h"

JugOutcome *
jug_outcome_new_solved (JugSolution *solution, gboolean optimal)
{
  JugOutcome *self = g_atomic_rc_box_new0 (JugOutcome);

  self->puzzle = *jug_solution_get_puzzle (solution);
  self->kind = JUG_OUTCOME_SOLVED;
  self->solution = solution;
  self->optimal = self->shortest = optimal;
  mpz_init (self->lower_bound);
  if (optimal)
    mpz_set (self->lower_bound, jug_solution_get_cost (solution));
  return self;
}

JugOutcome *
jug_outcome_new_unsolved (const JugPuzzle *puzzle, JugReason reason)
{
  JugOutcome *self = g_atomic_rc_box_new0 (JugOutcome);
  gboolean stopped = reason == JUG_REASON_MEMORY || reason == JUG_REASON_WORK;

  self->puzzle = *puzzle;
  self->kind = stopped ? JUG_OUTCOME_LIMIT : JUG_OUTCOME_IMPOSSIBLE;
  self->reason = reason;
  mpz_init (self->lower_bound);
  return self;
}

JugOutcome *
jug_outcome_ref (JugOutcome *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
outcome_clear (gpointer memory)
{
  JugOutcome *self = memory;

  g_clear_pointer (&self->solution, jug_solution_unref);
  mpz_clear (self->lower_bound);
}

void
jug_outcome_unref (JugOutcome *self)
{
  g_atomic_rc_box_release_full (self, outcome_clear);
}
