#include "core/analysis/jug-sum.h"

#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-identity.h"
#include "core/arithmetic/jug-plan.h"

gboolean
jug_sum_applies (const JugPuzzle *puzzle)
{
  return puzzle->goal.kind != JUG_GOAL_STATE && jug_bezout_applies (puzzle, NULL);
}

gboolean
jug_sum_to_tally (const JugPuzzle *puzzle, const gint64 *times, JugTally *tally)
{
  JugSignedWide left = 0;

  *tally = (JugTally){ 0 };
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      tally->added[j] = MAX (times[j], 0);
      tally->emptied[j] = -(guint64) MIN (times[j], 0);
      left += (JugSignedWide) times[j] * puzzle->capacity[j];
    }
  tally->left = (JugAmount) left;
  return left >= 0 && left <= G_MAXINT64;
}

JugSolution *
jug_sum_pour (const JugPuzzle *puzzle, const gint64 *times)
{
  JugIdentity identity;

  if (!jug_identity_applies (puzzle) || !jug_identity_init (&identity, puzzle, times))
    return NULL;
  return identity.moves > 0 ? jug_identity_play (&identity, puzzle) : NULL;
}

/* Whole jugfuls of the largest, and the shortest sum for the rest. */
gboolean
jug_sum_approach (const JugPuzzle *puzzle, JugTally *tally, GCancellable *cancellable)
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  JugAmount near = MAX (gcd, puzzle->goal.amount / gcd * gcd);
  JugPuzzle rest = jug_puzzle_make (puzzle->n_jugs, puzzle->capacity, near % largest);
  JugSolveOptions options = { .cancellable = cancellable };
  JugIdentity identity;
  gboolean proved;
  guint jug = 0;

  if (!jug_identity_init_shortest (&identity, &rest, &options, &proved, NULL))
    return FALSE;
  while (puzzle->capacity[jug] != largest)
    jug++;
  identity.x[jug] += (gint64) (near / largest);
  return jug_sum_to_tally (puzzle, identity.x, tally);
}

JugCombination
jug_sum_line_get_times (const JugSumLine *self, int k)
{
  JugCombination times = { 0 };

  for (guint axis = 0; axis < 2; axis++)
    times.capacity[self->jug[axis]] = jug_sum_line_get (self, k, axis);
  return times;
}

JugSumLine *
jug_sum_line_new (const JugSolution *path)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (path);
  g_autoptr (GArray) tallies = jug_list_tallies (path);
  JugTally end = jug_tally_get (path, tallies, jug_solution_get_length (path));
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugSumLine self = { .rest = puzzle->goal.amount % gcd, .fits = jug_identity_applies (puzzle) };
  JugAmount target = puzzle->goal.amount - self.rest;
  JugIdentity quickest;
  JugAmount a, b, x = 0;

  jug_list_usable (puzzle, self.jug);
  a = puzzle->capacity[self.jug[0]];
  b = puzzle->capacity[self.jug[1]];
  jug_divide_modulo (target, a, b, &x);
  self.origin[0] = (gint64) x;
  if (self.fits && jug_identity_init_on_line (&quickest, puzzle, 0))
    self.origin[0] = quickest.x[self.jug[0]];
  self.origin[1] = (gint64) ((target - (JugSignedWide) self.origin[0] * a) / b);
  self.step[0] = (gint64) (b / gcd);
  self.step[1] = -(gint64) (a / gcd);
  for (int k = -JUG_LINE_REACH; k <= JUG_LINE_REACH && end.left == target; k++)
    if ((gint64) (end.added[self.jug[0]] - jug_tally_get_taken (&end, self.jug[0]))
        == jug_sum_line_get (&self, k, 0))
      self.marked = k;
  return g_memdup2 (&self, sizeof self);
}
