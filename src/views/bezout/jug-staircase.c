#include "views/bezout/jug-staircase.h"

#define MAX_PROBES 256

/* A path too long to compare move by move can only have come from an identity, and two of those
 * that differ anywhere differ nearly everywhere. */
static gboolean
plays (const JugScene *scene, const JugIdentity *identity)
{
  guint64 probes = MIN (identity->moves, MAX_PROBES);
  g_autoptr (JugSolution) solution = NULL;

  if (identity->moves != jug_solution_get_length (scene->path))
    return FALSE;
  solution = jug_identity_play (identity, &scene->puzzle);
  for (guint i = 1; i <= probes; i++)
    {
      guint64 n = (JugWide) identity->moves * i / probes;
      JugState ours = jug_solution_get_state (solution, n);
      JugState theirs = jug_solution_get_state (scene->path, n);

      if (!jug_state_equal (&ours, &theirs))
        return FALSE;
    }
  return TRUE;
}

JugStaircase
jug_staircase_make (const JugScene *scene, const JugIdentity *identities, guint count)
{
  for (guint i = 0; i < count; i++)
    if (plays (scene, &identities[i]))
      return (JugStaircase){ scene, &identities[i] };
  return (JugStaircase){ scene, NULL };
}

JugCombination
jug_staircase_get (const JugStaircase *self, guint64 n)
{
  const JugPuzzle *puzzle = &self->scene->puzzle;
  JugSolution *path = self->scene->path;
  gboolean ends = puzzle->goal.kind == JUG_GOAL_ANY && n == jug_solution_get_length (path);
  JugCombination sum = { 0 };
  JugLedger ledger;
  JugState state;

  if (self->identity != NULL)
    {
      jug_identity_get_progress (self->identity, puzzle, n, sum.capacity);
      return sum;
    }
  state = jug_solution_get_state (path, n);
  jug_solution_get_ledger (path, n, &ledger);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      if (ends && state.level[j] == puzzle->goal.amount)
        return ledger.jug[j];
      jug_combination_add (&sum, &ledger.jug[j]);
    }
  return sum;
}

JugAmount
jug_staircase_add_up (const JugStaircase *self, const JugCombination *combination)
{
  JugSignedWide sum = 0;

  for (guint j = 0; j < self->scene->puzzle.n_jugs; j++)
    sum += (JugSignedWide) combination->capacity[j] * self->scene->puzzle.capacity[j];
  return (JugAmount) sum;
}

JugCombination
jug_identity_to_combination (const JugIdentity *identity)
{
  JugCombination combination = { 0 };

  memcpy (combination.capacity, identity->x, sizeof identity->x);
  return combination;
}
