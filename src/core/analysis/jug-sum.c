#include "core/analysis/jug-sum.h"

#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-identity.h"
#include "core/arithmetic/jug-plan.h"

#define MISS_WORK 20000 /* sums of coins */

gboolean
jug_sum_applies (const JugPuzzle *puzzle)
{
  return jug_identity_suits (puzzle) || jug_coins_applies (puzzle);
}

gboolean
jug_sum_to_tally (const JugPuzzle *puzzle, const gint64 *times, JugTally *tally)
{
  JugSignedWide left = 0;

  *tally = (JugTally){ 0 };
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      if (times[j] < 0 && jug_coins_applies (puzzle))
        return FALSE;
      tally->added[j] = MAX (times[j], 0);
      tally->emptied[j] = -(guint64) MIN (times[j], 0);
      left += (JugSignedWide) times[j] * puzzle->capacity[j];
    }
  tally->left = (JugAmount) left;
  return left >= 0 && left <= G_MAXINT64;
}

static JugSolution *
pour_coins (const JugPuzzle *puzzle, const gint64 *times)
{
  JugTally sum;

  if (!jug_sum_to_tally (puzzle, times, &sum) || sum.left == 0 || sum.left != puzzle->goal.amount)
    return NULL;
  return jug_coins_play (puzzle, times);
}

JugSolution *
jug_sum_pour (const JugPuzzle *puzzle, const gint64 *times)
{
  JugIdentity identity;

  if (jug_coins_applies (puzzle))
    return pour_coins (puzzle, times);
  if (!jug_identity_applies (puzzle) || !jug_identity_init (&identity, puzzle, times))
    return NULL;
  return identity.moves > 0 ? jug_identity_play (&identity, puzzle) : NULL;
}

JugCombination
jug_sum_line_get_times (const JugSumLine *self, gint64 k)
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

/* The origin has the least x ≥ 0, so the points with no negative count run from there until y is
 * below 0. One more is shown at each end. */
static void
find_payments (JugSumLine *self)
{
  self->coins = self->fits = TRUE;
  self->last = self->origin[1] < 0 ? 0 : self->origin[1] / -self->step[1] + 1;
  if (self->last > 0 && self->step[0] < -self->step[1])
    self->best = self->last - 1;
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
  self.first = self.rest > 0 ? 0 : -1;
  self.last = 1;
  if (self.rest == 0 && jug_coins_applies (puzzle))
    find_payments (&self);
  return g_memdup2 (&self, sizeof self);
}

guint64
jug_sum_line_count_moves (const JugSumLine *self, const JugPuzzle *puzzle, gint64 k)
{
  JugIdentity identity;

  if (self->coins)
    return jug_sum_line_bars (self, k)
               ? 0
               : 2 * (jug_sum_line_get (self, k, 0) + jug_sum_line_get (self, k, 1));
  return self->fits
                 && jug_identity_init (&identity, puzzle, jug_sum_line_get_times (self, k).capacity)
             ? identity.moves
             : 0;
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

void
jug_near_misses_init (JugNearMisses *self, const JugPuzzle *puzzle)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  JugAmount target = puzzle->goal.amount;
  JugPuzzle others = *puzzle;
  g_autoptr (JugCoins) coins = NULL;

  *self = (JugNearMisses){ .whole = target / largest < JUG_MAX_NEAR_MISSES };
  for (guint j = puzzle->n_jugs; j-- > 0;)
    if (puzzle->capacity[j] == largest)
      {
        self->jug = j;
        others.capacity[j] = 0;
      }
  if (jug_puzzle_get_largest (&others) > 0)
    coins = jug_coins_new (&others);
  for (; self->count < JUG_MAX_NEAR_MISSES && self->count <= target / largest; self->count++)
    {
      JugAmount rest = target - self->count * largest;
      gint64 *times = self->times[self->count];
      JugAmount above;

      if (coins == NULL || !jug_coins_find_neighbours (coins, rest, &others.goal.amount, &above)
          || jug_coins_find_fewest (&others, &(JugSolveOptions){ .work = MISS_WORK }, times)
                 != JUG_REASON_NONE)
        {
          self->whole = FALSE;
          break;
        }
      times[self->jug] = self->count;
      self->missing[self->count] = rest - others.goal.amount;
    }
}
