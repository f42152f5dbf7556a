#include "model/jug-puzzle-work.h"

#include "core/play/jug-written.h"

JugPuzzleWork *
jug_puzzle_work_new (void)
{
  return g_memdup2 (&(JugPuzzleWork){ jug_attempts_new () }, sizeof (JugPuzzleWork));
}

void
jug_puzzle_work_free (JugPuzzleWork *self)
{
  jug_attempts_free (self->attempts);
  g_clear_pointer (&self->win, jug_solution_unref);
  g_clear_pointer (&self->unaided, jug_solution_unref);
  g_free (self);
}

gboolean
jug_puzzle_work_is_empty (const JugPuzzleWork *self)
{
  return !self->disproved && self->unaided == NULL && !jug_attempts_can_travel (self->attempts, -1)
         && !jug_attempts_can_travel (self->attempts, 1);
}

void
jug_puzzle_work_note_aid (JugPuzzleWork *self, JugSolution *attempt)
{
  self->helped = TRUE;
  if (self->unaided == NULL)
    self->unaided = jug_solution_ref (attempt);
}

void
jug_puzzle_work_note_win (JugPuzzleWork *self, JugSolution *attempt)
{
  if (self->unaided != NULL
      || (self->win != NULL
          && mpz_cmp (jug_solution_get_cost (attempt), jug_solution_get_cost (self->win)) >= 0))
    return;
  g_clear_pointer (&self->win, jug_solution_unref);
  self->win = jug_solution_ref (attempt);
}

char *
jug_puzzle_work_print (const JugPuzzleWork *self, const JugPuzzle *puzzle)
{
  JugSolution *kept = self->win != NULL ? self->win : self->unaided;
  g_autoptr (JugSolution) moves = NULL;

  if (self->disproved)
    return g_strdup ("impossible");
  moves = kept != NULL ? jug_solution_ref (kept) : jug_attempts_build (self->attempts, puzzle);
  return jug_solution_get_length (moves) > 0 ? jug_written_print (moves, NULL) : NULL;
}
