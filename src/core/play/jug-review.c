#include "core/play/jug-review.h"

typedef int (*Comparison) (const JugSolution *a, const JugSolution *b);

static int
compare_costs (const JugSolution *a, const JugSolution *b)
{
  return mpz_cmp (jug_solution_get_cost (a), jug_solution_get_cost (b));
}

static guint64
count_shared_moves (const JugSolution *a, const JugSolution *b)
{
  guint64 most = MIN (jug_solution_get_length (a), jug_solution_get_length (b));

  for (guint64 n = 1; n <= most; n++)
    {
      JugState first = jug_solution_get_state (a, n);
      JugState second = jug_solution_get_state (b, n);

      if (!jug_state_equal (&first, &second))
        return n - 1;
    }
  return most;
}

/* The best finish never improves from one move to the next, so the sound moves are a prefix. Its
 * end is usually near the first departure from @whole: gallop from there, then bisect. */
static gboolean
find_waste (JugReview *self, const JugOutcome *whole, Comparison compare, GCancellable *cancellable,
            GError **error)
{
  g_autoptr (JugSolution) finish = jug_solution_ref (self->best); /* begins with the sound moves */
  guint64 sound = count_shared_moves (self->attempt, self->best);
  guint64 unsound = jug_solution_get_length (self->attempt) + 1;

  self->kind = JUG_REVIEW_PERFECT;
  for (guint64 stride = 1; sound + 1 < unsound; stride = MIN (2 * stride, unsound))
    {
      guint64 probe = sound + MIN (stride, (unsound - sound) / 2);
      g_autoptr (JugHint) hint = jug_hint_find (self->attempt, probe, whole, cancellable, error);

      if (hint == NULL)
        return FALSE;
      if (hint->kind == JUG_HINT_TOO_LARGE)
        {
          self->kind = JUG_REVIEW_UNKNOWN;
          return TRUE;
        }
      if (hint->kind == JUG_HINT_FOUND && compare (hint->solution, self->best) <= 0)
        {
          sound = probe;
          jug_solution_unref (finish);
          finish = jug_solution_ref (hint->solution);
        }
      else
        {
          unsound = probe;
          self->kind = hint->kind == JUG_HINT_FOUND ? JUG_REVIEW_WASTED : JUG_REVIEW_LOST;
        }
    }

  if (self->kind != JUG_REVIEW_PERFECT)
    self->wasted = unsound;
  if (self->wasted > 0 && self->wasted <= jug_solution_get_length (finish))
    self->better = jug_solution_get_step (finish, self->wasted);
  return TRUE;
}

static JugReview *
review (JugSolution *attempt, const JugOutcome *best, Comparison compare, GCancellable *cancellable,
        GError **error)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (attempt);
  g_autoptr (JugOutcome) whole = jug_hint_solve (puzzle, best, cancellable, error);
  g_autoptr (JugReview) self = NULL;
  JugState last = jug_solution_get_state (attempt, jug_solution_get_length (attempt));

  if (whole == NULL)
    return NULL;
  self = g_new0 (JugReview, 1);
  self->attempt = jug_solution_ref (attempt);
  self->won = jug_puzzle_is_goal (puzzle, &last);
  if (!whole->shortest)
    {
      self->kind =
          whole->kind == JUG_OUTCOME_IMPOSSIBLE ? JUG_REVIEW_IMPOSSIBLE : JUG_REVIEW_UNKNOWN;
      return g_steal_pointer (&self);
    }

  self->best = jug_solution_ref (whole->solution);
  if (self->won && compare (attempt, self->best) <= 0)
    self->kind = JUG_REVIEW_PERFECT;
  else if (!find_waste (self, whole, compare, cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

JugReview *
jug_review_new (JugSolution *attempt, const JugOutcome *best, GCancellable *cancellable,
                GError **error)
{
  return review (attempt, best, jug_solution_compare, cancellable, error);
}

JugReview *
jug_review_new_by_cost (JugSolution *attempt, const JugOutcome *best, GCancellable *cancellable)
{
  return review (attempt, best, compare_costs, cancellable, NULL);
}

void
jug_review_free (JugReview *self)
{
  jug_solution_unref (self->attempt);
  g_clear_pointer (&self->best, jug_solution_unref);
  g_free (self);
}
