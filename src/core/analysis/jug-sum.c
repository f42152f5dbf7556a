#include "core/analysis/jug-sum.h"

#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-identity.h"
#include "core/arithmetic/jug-plan.h"

gboolean
jug_sum_applies (const JugPuzzle *puzzle)
{
  return jug_identity_suits (puzzle);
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

JugCombination
jug_sum_line_get_times (const JugSumLine *self, int k)
{
  JugCombination times = { 0 };

  for (guint axis = 0; axis < 2; axis++)
    times.capacity[self->jug[axis]] = jug_sum_line_get (self, k, axis);
  return times;
}

/* The solution with the least x ≥ 0, for an @amount that is a multiple of the gcd. */
static void
solve (JugAmount a, JugAmount b, JugAmount amount, gint64 *point)
{
  JugAmount x = 0;

  jug_divide_modulo (amount, a, b, &x);
  point[0] = (gint64) x;
  point[1] = (gint64) ((amount - (JugSignedWide) x * a) / b);
}

JugSumLine *
jug_sum_line_new (const JugSolution *path)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (path);
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugSumLine self = { .rest = puzzle->goal.amount % gcd, .fits = jug_identity_applies (puzzle) };
  JugIdentity identity;
  JugAmount a, b;

  jug_list_usable (puzzle, self.jug);
  a = puzzle->capacity[self.jug[0]];
  b = puzzle->capacity[self.jug[1]];
  solve (a, b, puzzle->goal.amount - self.rest, self.origin);
  solve (a, b, puzzle->goal.amount - self.rest + gcd, self.beyond);
  if (self.fits && jug_identity_init_on_line (&identity, puzzle, 0))
    for (guint axis = 0; axis < 2; axis++)
      self.origin[axis] = identity.x[self.jug[axis]];
  self.step[0] = (gint64) (b / gcd);
  self.step[1] = -(gint64) (a / gcd);
  self.tallies = jug_list_tallies (path);
  for (int k = -JUG_LINE_REACH; k <= JUG_LINE_REACH && self.fits; k++)
    if (jug_identity_init (&identity, puzzle, jug_sum_line_get_times (&self, k).capacity))
      self.moves[k + JUG_LINE_REACH] = identity.moves;
  return g_memdup2 (&self, sizeof self);
}

void
jug_sum_line_free (gpointer memory)
{
  g_clear_pointer (&((JugSumLine *) memory)->tallies, g_array_unref);
  g_free (memory);
}

gboolean
jug_sum_line_follow (const JugSumLine *self, const JugSolution *path, guint64 n, gint64 *point)
{
  JugTally tally = jug_tally_get (path, self->tallies, n);

  for (guint axis = 0; axis < 2; axis++)
    point[axis] =
        (gint64) (tally.added[self->jug[axis]] - jug_tally_get_taken (&tally, self->jug[axis]));
  return tally.topped_up == 0 && tally.spilt == 0;
}
