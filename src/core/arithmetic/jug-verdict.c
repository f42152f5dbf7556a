/* docs/mathematics.md proves each test made here. */
#include "core/arithmetic/jug-verdict.h"

/* As bits. */
static guint
find_possible_holders (const JugPuzzle *puzzle)
{
  guint possible = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (jug_puzzle_takes_target (puzzle, j) && jug_puzzle_can_hold (puzzle, j, puzzle->goal.amount))
      possible |= 1U << j;
  return possible;
}

gboolean
jug_next_holders (const JugPuzzle *puzzle, guint *holders, JugPuzzle *named)
{
  guint possible = find_possible_holders (puzzle);

  do
    *holders = (*holders - possible) & possible;
  while (*holders != 0 && (guint) __builtin_popcount (*holders) != MAX (puzzle->goal.holders, 1));
  *named = *puzzle;
  named->goal = (JugGoal){ JUG_GOAL_STATE, .wild = ((1U << puzzle->n_jugs) - 1) & ~*holders };
  for (guint j = 0; j < puzzle->n_jugs; j++)
    named->goal.state.level[j] = *holders >> j & 1 ? puzzle->goal.amount : 0;
  return *holders != 0;
}

JugPuzzle
jug_name_first_holders (const JugPuzzle *puzzle)
{
  JugPuzzle named = *puzzle;
  guint holders = 0;

  if (jug_puzzle_wants_several (puzzle))
    jug_next_holders (puzzle, &holders, &named);
  return named;
}

gboolean
jug_goal_fits (const JugPuzzle *puzzle)
{
  if (puzzle->goal.kind == JUG_GOAL_ANY)
    return (guint) __builtin_popcount (find_possible_holders (puzzle))
           >= MAX (puzzle->goal.holders, 1);
  if (puzzle->goal.kind != JUG_GOAL_STATE)
    return puzzle->goal.amount <= jug_puzzle_get_room (puzzle);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!jug_puzzle_can_hold (puzzle, j, puzzle->goal.state.level[j]))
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

#define N_SETS (1U << JUG_MAX_JUGS)

gboolean
jug_share_remainders (const JugPuzzle *puzzle, const JugState *wanted, guint parts[JUG_MAX_JUGS])
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugAmount remainder[N_SETS] = { 0 };
  gint16 last[JUG_MAX_JUGS + 1][N_SETS]; /* [j][set]: the last of j parts within the set, or −1 */
  guint n_sets = 1U << puzzle->n_jugs;

  for (guint set = 1; set < n_sets; set++)
    remainder[set] =
        (remainder[set & (set - 1)] + puzzle->start.level[g_bit_nth_lsf (set, -1)]) % gcd;
  memset (last[0], 0, sizeof last[0]);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount needed = wanted->level[j] % gcd;

      memset (last[j + 1], -1, sizeof last[j + 1]);
      for (guint part = 0; part < (needed > 0 ? n_sets : 1); part++)
        for (guint set = part; remainder[part] == needed && set < n_sets; set = (set + 1) | part)
          if (last[j + 1][set] < 0 && last[j][set ^ part] >= 0)
            last[j + 1][set] = (gint16) part;
    }
  for (guint j = puzzle->n_jugs, set = n_sets - 1; j > 0; set ^= parts[--j])
    {
      if (last[j][set] < 0)
        return FALSE;
      parts[j - 1] = last[j][set];
    }
  return TRUE;
}

gboolean
jug_start_has_remainder (const JugPuzzle *puzzle, JugAmount amount)
{
  guint parts[JUG_MAX_JUGS];

  return jug_share_remainders (puzzle, &(JugState){ { amount } }, parts);
}

static gboolean
has_remainders (const JugPuzzle *puzzle)
{
  guint parts[JUG_MAX_JUGS];

  return puzzle->goal.kind == JUG_GOAL_STATE
             ? jug_share_remainders (puzzle, &puzzle->goal.state, parts)
             : jug_start_has_remainder (puzzle, puzzle->goal.amount);
}

/* For a goal that fits and that the start does not meet. A wild jug's goal level is 0, which is on
 * the divisor and keeps the state off the interior, just as the jug's freedom does. */
static JugVerdict
decide_levels (const JugPuzzle *puzzle, JugAmount divisor)
{
  const JugGoal *goal = &puzzle->goal;
  gboolean basic = jug_puzzle_has_basic_rules (puzzle);
  JugVerdict verdict = { TRUE, JUG_REASON_NONE, divisor };

  if (!divides_goal (divisor, goal))
    verdict.reason = JUG_REASON_GCD;
  else if (basic && goal->kind == JUG_GOAL_STATE && is_interior (puzzle, &goal->state))
    verdict.reason = JUG_REASON_INTERIOR;
  else if (!basic || !puzzle->tap || !puzzle->drain)
    verdict.decided = FALSE;
  else if (!divides_goal (jug_puzzle_get_gcd (puzzle), goal) && !has_remainders (puzzle))
    verdict.reason = JUG_REASON_REMAINDER;
  return verdict;
}

JugVerdict
jug_decide (const JugPuzzle *puzzle)
{
  JugAmount divisor = gcd_with_levels (jug_puzzle_get_gcd (puzzle), &puzzle->start);
  guint understood = JUG_BASIC_RULES | JUG_BASIC_GOALS | JUG_EVERY_COST;
  JugPuzzle named;

  if (divisor > 0)
    understood |= JUG_FEATURE_VATS | JUG_FEATURE_WHOLE_JUGS | JUG_FEATURE_HOLDERS;
  if (!jug_puzzle_uses_only (puzzle, understood))
    return (JugVerdict){ FALSE, JUG_REASON_NONE, 1 };
  if (puzzle->goal.kind == JUG_GOAL_NONE || jug_puzzle_is_goal (puzzle, &puzzle->start))
    return (JugVerdict){ puzzle->goal.kind != JUG_GOAL_NONE, JUG_REASON_NONE, divisor };
  if (!jug_goal_fits (puzzle))
    return (JugVerdict){ TRUE, JUG_REASON_CAPACITY, divisor };
  named = jug_name_first_holders (puzzle);
  return decide_levels (&named, divisor);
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
