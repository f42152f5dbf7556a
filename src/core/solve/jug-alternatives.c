#include "core/solve/jug-alternatives.h"

#include "core/arithmetic/jug-two-jugs.h"
#include "core/search/jug-search.h"

#define CORNER_MOVES 2     /* no state with both jugs empty or full takes more */
#define BYTES_PER_STATE 16 /* the least that the count needs */

/* Takes @best, and keeps @own in its place if that is as good. */
static void
set_first (JugAlternatives *self, JugSolution *best, JugSolution *own)
{
  self->first = jug_solution_ref (jug_solution_compare (own, best) == 0 ? own : best);
  jug_solution_unref (best);
}

/* By Theorem 5, a best solution that ends off the corners follows one of the two walks to the first
 * goal on it. Equal prices rank solutions just as moves do. */
static gboolean
is_a_walk (const JugSolution *best)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (best);

  return jug_puzzle_is_classic (puzzle) && jug_search_has_equal_prices (puzzle)
         && jug_solution_get_length (best) > CORNER_MOVES;
}

static gboolean
other_way_ties (const JugAlternatives *self)
{
  return self->other_way != NULL && jug_solution_compare (self->other_way, self->first) == 0;
}

static void
count_walks (JugAlternatives *self)
{
  if (other_way_ties (self))
    self->tie = g_steal_pointer (&self->other_way);
  self->n_listed = 1 + (self->tie != NULL);
  mpz_set_ui (self->count, self->n_listed);
}

static gboolean
is_listed_at (const JugBestSolutions *searched, guint index, const JugSolution *solution)
{
  for (gsize n = 0; n < searched->length; n++)
    {
      JugMove listed = searched->moves[index * searched->length + n];
      JugMove move = jug_solution_get_step (solution, n + 1).move;

      if (move.from != listed.from || move.to != listed.to)
        return FALSE;
    }
  return TRUE;
}

static void
count_searched (JugAlternatives *self, JugSolution *own)
{
  self->limit = self->searched->limit;
  self->n_listed = self->searched->n_listed;
  mpz_set (self->count, self->searched->count);
  if (self->n_listed == 0)
    return;
  if (self->first == NULL)
    set_first (self, jug_best_solutions_dup (self->searched, 0), own);
  while (self->skipped + 1 < self->n_listed
         && !is_listed_at (self->searched, self->skipped, self->first))
    self->skipped++;
  if (other_way_ties (self))
    g_clear_pointer (&self->other_way, jug_solution_unref);
}

/* The count holds every state of a best solution at once. */
static gboolean
is_too_long (const JugOutcome *outcome, const JugSolveOptions *options)
{
  gsize memory = options != NULL && options->memory > 0 ? options->memory : JUG_DEFAULT_MEMORY;

  return outcome->shortest
         && jug_solution_get_length (outcome->solution) > memory / BYTES_PER_STATE;
}

JugAlternatives *
jug_alternatives_new (const JugOutcome *outcome, const JugSolveOptions *options, GError **error)
{
  g_autoptr (JugAlternatives) self = g_atomic_rc_box_new0 (JugAlternatives);

  mpz_init (self->count);
  if (outcome->kind != JUG_OUTCOME_SOLVED)
    {
      self->limit = outcome->kind == JUG_OUTCOME_LIMIT ? outcome->reason : JUG_REASON_NONE;
      return g_steal_pointer (&self);
    }
  if (jug_two_jugs_apply (&outcome->puzzle))
    {
      set_first (self, jug_two_jugs_solve (&outcome->puzzle), outcome->solution);
      self->other_way = jug_two_jugs_solve_other_way (self->first);
    }
  if (self->first != NULL && is_a_walk (self->first))
    count_walks (self);
  else if (is_too_long (outcome, options))
    self->limit = JUG_REASON_MEMORY;
  else
    {
      self->searched = jug_best_solutions_new (&outcome->puzzle, options, error);
      if (self->searched == NULL)
        return NULL;
      count_searched (self, outcome->solution);
    }
  return g_steal_pointer (&self);
}

JugAlternatives *
jug_alternatives_ref (JugAlternatives *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
alternatives_clear (gpointer memory)
{
  JugAlternatives *self = memory;

  mpz_clear (self->count);
  g_clear_pointer (&self->other_way, jug_solution_unref);
  g_clear_pointer (&self->first, jug_solution_unref);
  g_clear_pointer (&self->tie, jug_solution_unref);
  g_clear_pointer (&self->searched, jug_best_solutions_free);
}

void
jug_alternatives_unref (JugAlternatives *self)
{
  g_atomic_rc_box_release_full (self, alternatives_clear);
}

JugSolution *
jug_alternatives_dup (const JugAlternatives *self, guint index)
{
  g_return_val_if_fail (index < self->n_listed, NULL);
  if (index == 0 || self->tie != NULL)
    return jug_solution_ref (index == 0 ? self->first : self->tie);
  return jug_best_solutions_dup (self->searched, index - (index <= self->skipped));
}
