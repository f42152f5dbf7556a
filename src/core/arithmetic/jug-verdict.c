/* docs/mathematics.md proves each test made here. */
#include "core/arithmetic/jug-verdict.h"

static gboolean
goal_fits (const JugPuzzle *puzzle)
{
  if (puzzle->goal.kind != JUG_GOAL_STATE)
    return puzzle->goal.amount <= jug_puzzle_get_room (puzzle);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->goal.state.level[j] > puzzle->capacity[j])
      return FALSE;
  return TRUE;
}

static JugAmount
gcd_with_levels (JugAmount gcd, const JugState *state)
{
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    gcd = jug_gcd (gcd, state->level[j]);
  return gcd;
}

static gboolean
divides_goal (JugAmount divisor, const JugGoal *goal)
{
  if (goal->kind == JUG_GOAL_STATE)
    return gcd_with_levels (divisor, &goal->state) == divisor;
  return jug_gcd (divisor, goal->amount) == divisor;
}

/* A jug of capacity 0 is always empty, but no move ever leaves it so: it does not count. */
static gboolean
is_interior (const JugPuzzle *puzzle, const JugState *state)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0 && state->level[j] % puzzle->capacity[j] == 0)
      return FALSE;
  return TRUE;
}

JugVerdict
jug_decide (const JugPuzzle *puzzle)
{
  const JugGoal *goal = &puzzle->goal;
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugVerdict verdict = { TRUE, JUG_REASON_NONE, gcd_with_levels (gcd, &puzzle->start) };

  if (!jug_puzzle_uses_only (puzzle, JUG_BASIC_RULES | JUG_BASIC_GOALS | JUG_EVERY_COST))
    return (JugVerdict){ FALSE, JUG_REASON_NONE, 1 };
  if (jug_puzzle_is_goal (puzzle, &puzzle->start))
    return verdict;

  /* A wild jug's goal level is 0, which fits, is on the divisor and keeps the state off the
   * interior, just as the jug's freedom does. */
  if (goal->kind == JUG_GOAL_NONE)
    verdict.decided = FALSE;
  else if (!goal_fits (puzzle))
    verdict.reason = JUG_REASON_CAPACITY;
  else if (!divides_goal (verdict.divisor, goal))
    verdict.reason = JUG_REASON_GCD;
  else if (goal->kind == JUG_GOAL_STATE && is_interior (puzzle, &goal->state))
    verdict.reason = JUG_REASON_INTERIOR;
  else /* Emptying every jug turns any start into the classic one. */
    verdict.decided = puzzle->tap && puzzle->drain && divides_goal (gcd, goal);
  return verdict;
}

gboolean
jug_reaches_every_multiple (const JugPuzzle *puzzle)
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);

  return jug_puzzle_uses_only (puzzle, JUG_FEATURE_START | JUG_EVERY_GOAL | JUG_EVERY_COST)
         && gcd_with_levels (gcd, &puzzle->start) == gcd;
}

gboolean
jug_count_states (const JugPuzzle *puzzle, mpz_t count)
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  g_auto (JugInteger) interior;

  mpz_init_set_ui (interior, 1);
  if (!jug_reaches_every_multiple (puzzle))
    return FALSE;

  mpz_set_ui (count, 1);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0)
      {
        mpz_mul_ui (count, count, puzzle->capacity[j] / gcd + 1);
        mpz_mul_ui (interior, interior, puzzle->capacity[j] / gcd - 1);
      }
  mpz_sub (count, count, interior);
  mpz_add_ui (count, count, is_interior (puzzle, &puzzle->start));
  return TRUE;
}
