#include "core/play/jug-hint.h"

#include "core/play/jug-join.h"
#include "core/solve/jug-solve.h"

#define HINT_MEMORY ((gsize) 256 << 20)
#define HINT_MOVES_TRIED 24000000

JugOutcome *
jug_hint_solve (const JugPuzzle *puzzle, const JugOutcome *known, GCancellable *cancellable,
                GError **error)
{
  JugSolveOptions options = {
    .memory = HINT_MEMORY,
    .work = HINT_MOVES_TRIED / (puzzle->n_jugs * (puzzle->n_jugs + 1)),
    .cancellable = cancellable,
  };

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (known != NULL && (known->shortest || known->kind == JUG_OUTCOME_IMPOSSIBLE))
    return jug_outcome_ref ((JugOutcome *) known);
  return jug_solve (puzzle, &options, error);
}

static JugHint *
hint_new (JugHintKind kind, guint64 made)
{
  JugHint *self = g_new0 (JugHint, 1);

  self->kind = kind;
  self->made = made;
  mpz_init (self->cost_left);
  return self;
}

static JugHint *
hint_new_found (JugSolution *attempt, guint64 made, JugSolution *tail, guint64 skip)
{
  JugHint *self = hint_new (JUG_HINT_FOUND, made);

  self->solution = jug_solution_join (attempt, made, tail, skip);
  self->moves_left = jug_solution_get_length (tail) - skip;
  jug_solution_sum_cost (tail, skip, self->cost_left);
  mpz_sub (self->cost_left, jug_solution_get_cost (tail), self->cost_left);
  return self;
}

/* What is left of a best solution is itself best. When moves are the cost, a state reached in @made
 * moves cannot come later than that on a best solution, so looking no further misses nothing. */
static gboolean
find_on_path (const JugSolution *path, const JugState *state, guint64 made, guint64 *place)
{
  for (*place = MIN (made, jug_solution_get_length (path)) + 1; (*place)-- > 0;)
    {
      JugState there = jug_solution_get_state (path, *place);

      if (jug_state_equal (&there, state))
        return TRUE;
    }
  return FALSE;
}

JugHint *
jug_hint_find (JugSolution *attempt, guint64 made, const JugOutcome *best,
               GCancellable *cancellable, GError **error)
{
  JugPuzzle onward = *jug_solution_get_puzzle (attempt);
  g_autoptr (JugOutcome) whole = jug_hint_solve (&onward, best, cancellable, error);
  g_autoptr (JugOutcome) rest = NULL;
  JugState state = jug_solution_get_state (attempt, made);
  guint64 place = 0;

  if (whole == NULL)
    return NULL;
  if (whole->kind == JUG_OUTCOME_IMPOSSIBLE)
    return hint_new (JUG_HINT_IMPOSSIBLE, made);
  if (whole->shortest && find_on_path (whole->solution, &state, made, &place))
    return hint_new_found (attempt, made, whole->solution, place);
  if (jug_state_equal (&state, &onward.start))
    return hint_new (JUG_HINT_TOO_LARGE, made);

  onward.start = state;
  rest = jug_hint_solve (&onward, NULL, cancellable, error);
  if (rest == NULL)
    return NULL;
  if (rest->shortest)
    return hint_new_found (attempt, made, rest->solution, 0);
  return hint_new (rest->kind == JUG_OUTCOME_IMPOSSIBLE ? JUG_HINT_LOST : JUG_HINT_TOO_LARGE, made);
}

void
jug_hint_free (JugHint *self)
{
  g_clear_pointer (&self->solution, jug_solution_unref);
  mpz_clear (self->cost_left);
  g_free (self);
}

JugStep
jug_hint_get_step (const JugHint *self)
{
  g_return_val_if_fail (self->moves_left > 0, (JugStep){ 0 });
  return jug_solution_get_step (self->solution, self->made + 1);
}
