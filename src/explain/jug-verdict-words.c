#include "explain/jug-verdict-words.h"

#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/solve/jug-method.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_say_headline (const JugOutcome *outcome)
{
  if (outcome->kind == JUG_OUTCOME_SOLVED)
    return jug_say_moves (jug_solution_get_length (outcome->solution));
  return g_strdup (outcome->kind == JUG_OUTCOME_IMPOSSIBLE ? C_ ("outcome", "Impossible")
                                                           : _ ("Stopped at the limit"));
}

static char *
say_bounded (const JugOutcome *outcome)
{
  const JugPuzzle *puzzle = &outcome->puzzle;
  g_autofree char *cost =
      jug_puzzle_cost_to_string (puzzle, jug_solution_get_cost (outcome->solution));
  g_autofree char *bound = jug_puzzle_cost_to_string (puzzle, outcome->lower_bound);

  if (jug_puzzle_counts_moves (puzzle))
    {
      guint64 moves = jug_integer_get_wide (outcome->lower_bound) / puzzle->cost.unit;
      g_autofree char *count = jug_say_count (moves);

      return g_strdup_printf (
          ngettext ("There may be a shorter solution, but none is shorter than %s move.",
                    "There may be a shorter solution, but none is shorter than %s moves.",
                    jug_plural (moves)),
          count);
    }
  switch (puzzle->cost.kind)
    {
    case JUG_COST_TAP:
      /* Translators: %1$s and %2$s are amounts of water. */
      return g_strdup_printf (
          _ ("It draws %1$s from the tap. Another solution may draw less, but not less than %2$s."),
          cost, bound);
    case JUG_COST_POURED:
      /* Translators: %1$s and %2$s are amounts of water. */
      return g_strdup_printf (
          _ ("It pours %1$s between jugs. Another solution may pour less, but not less than %2$s."),
          cost, bound);
    case JUG_COST_MOVED:
      /* Translators: %1$s and %2$s are amounts of water. */
      return g_strdup_printf (
          _ ("It moves %1$s in all. Another solution may move less, but not less than %2$s."), cost,
          bound);
    default:
      /* Translators: %1$s and %2$s are costs, such as "12". */
      return g_strdup_printf (
          _ ("It costs %1$s. Another solution may cost less, but not less than %2$s."), cost,
          bound);
    }
}

static char *
say_solved (const JugOutcome *outcome)
{
  const JugPuzzle *puzzle = &outcome->puzzle;
  gboolean best = outcome->optimal;
  g_autofree char *cost = NULL;

  if (jug_solution_get_length (outcome->solution) == 0)
    return g_strdup (_ ("The start already meets the goal."));
  if (!best && mpz_sgn (outcome->lower_bound) > 0)
    return say_bounded (outcome);
  if (jug_puzzle_counts_moves (puzzle))
    return g_strdup (best ? _ ("No solution has fewer moves.")
                          : _ ("This solution is not proved shortest."));

  cost = jug_puzzle_cost_to_string (puzzle, jug_solution_get_cost (outcome->solution));
  switch (puzzle->cost.kind)
    {
    case JUG_COST_TAP:
      return g_strdup_printf (best ? _ ("It draws %s from the tap. No solution draws less.")
                                   : _ ("It draws %s from the tap, which is not proved least."),
                              cost);
    case JUG_COST_POURED:
      return g_strdup_printf (best ? _ ("It pours %s between jugs. No solution pours less.")
                                   : _ ("It pours %s between jugs, which is not proved least."),
                              cost);
    case JUG_COST_MOVED:
      return g_strdup_printf (best ? _ ("It moves %s in all. No solution moves less.")
                                   : _ ("It moves %s in all, which is not proved least."),
                              cost);
    default:
      return g_strdup_printf (best ? _ ("It costs %s. No solution costs less.")
                                   : _ ("It costs %s, which is not proved least."),
                              cost);
    }
}

static char *
say_not_a_multiple (const JugPuzzle *puzzle)
{
  JugAmount divisor = jug_decide (puzzle).divisor;
  JugAmount stray = puzzle->goal.amount;
  g_autofree char *step = jug_puzzle_amount_to_string (puzzle, divisor);
  g_autofree char *target = NULL;

  for (guint j = puzzle->n_jugs; puzzle->goal.kind == JUG_GOAL_STATE && j-- > 0;)
    if (puzzle->goal.state.level[j] % divisor != 0)
      stray = puzzle->goal.state.level[j];
  target = jug_puzzle_amount_to_string (puzzle, stray);
  return g_strdup_printf (jug_state_get_total (&puzzle->start) > 0
                              ? _ ("Every capacity and starting level is a multiple of %1$s, so "
                                   "every level always is too. %2$s is not a multiple of %1$s.")
                              : _ ("Every capacity is a multiple of %1$s, so every level always is "
                                   "too. %2$s is not a multiple of %1$s."),
                          step, target);
}

static char *
say_wrong_remainder (const JugPuzzle *puzzle)
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  g_autofree char *step = jug_puzzle_amount_to_string (puzzle, gcd);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount level =
          puzzle->goal.kind == JUG_GOAL_STATE ? puzzle->goal.state.level[j] : puzzle->goal.amount;
      g_autofree char *target = jug_puzzle_amount_to_string (puzzle, level);
      g_autofree char *rest = jug_puzzle_amount_to_string (puzzle, level % gcd);

      if (!jug_start_has_remainder (puzzle, level))
        /* Translators: %1$s is the gcd, %2$s the target and %3$s the remainder. */
        return g_strdup_printf (
            _ ("Every capacity is a multiple of %1$s, but %2$s leaves a remainder "
               "of %3$s. No starting level, or sum of them, leaves that remainder."),
            step, target, rest);
    }
  /* Translators: %s is the gcd. */
  return g_strdup_printf (
      _ ("Every capacity is a multiple of %s, so any remainder must come from the "
         "starting levels. They cannot give every jug its remainder at once."),
      step);
}

static char *
say_too_large (const JugPuzzle *puzzle)
{
  gboolean total = puzzle->goal.kind == JUG_GOAL_TOTAL;
  g_autofree char *target = NULL;
  g_autofree char *room = NULL;

  for (guint j = 0; puzzle->goal.kind == JUG_GOAL_STATE && j < puzzle->n_jugs; j++)
    if (!jug_puzzle_can_hold (puzzle, j, puzzle->goal.state.level[j]))
      {
        target = jug_puzzle_amount_to_string (puzzle, puzzle->goal.state.level[j]);
        room = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[j]);
        return g_strdup_printf (_ ("%1$s does not fit in jug %2$s, which holds only %3$s."), target,
                                jug_puzzle_get_name (puzzle, j), room);
      }
  target = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);
  if (puzzle->goal.amount <= jug_puzzle_get_room (puzzle))
    return g_strdup_printf (puzzle->vats != 0 ? _ ("There are too few vats to hold %s each.")
                                              : _ ("Too few jugs are large enough to hold %s."),
                            target);
  room = jug_puzzle_amount_to_string (puzzle, jug_puzzle_get_room (puzzle));
  return g_strdup_printf (total ? _ ("%1$s does not fit: together the jugs hold only %2$s.")
                                : _ ("%1$s does not fit in any jug: the largest holds only %2$s."),
                          target, room);
}

static char *
say_unpaid (const JugPuzzle *puzzle)
{
  g_autofree char *target = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);
  g_autofree char *reason = g_strdup_printf (
      _ ("Whole jugfuls can only be added, and no mix of them adds up to %s."), target);
  g_autofree char *largest = NULL;
  g_autofree char *beyond = NULL;
  JugAmount gap;

  if (puzzle->unit > 1 || !jug_coins_find_largest_gap (puzzle, &gap))
    return g_steal_pointer (&reason);
  largest = jug_puzzle_amount_to_string (puzzle, gap);
  beyond = g_strdup_printf (_ ("Every whole amount above %s can be made."), largest);
  return JUG_SAY_ALL (reason, beyond);
}

/* The amount of water is the better reason when it is one. */
static char *
say_unreachable (const JugPuzzle *puzzle)
{
  const JugGoal *goal = &puzzle->goal;
  JugAmount water = jug_state_get_total (&puzzle->start);
  JugAmount needed =
      goal->kind == JUG_GOAL_STATE ? jug_state_get_total (&goal->state) : goal->amount;
  gboolean exact =
      goal->kind == JUG_GOAL_TOTAL || (goal->kind == JUG_GOAL_STATE && goal->wild == 0);
  g_autofree char *start = jug_puzzle_amount_to_string (puzzle, water);
  g_autofree char *end = jug_puzzle_amount_to_string (puzzle, needed);

  if (!puzzle->tap && needed > water)
    return g_strdup_printf (_ ("With no tap, the jugs never hold more than %1$s in total, and the "
                               "goal needs %2$s."),
                            start, end);
  if (!puzzle->drain && exact && needed < water)
    return g_strdup_printf (
        _ ("With no drain, the jugs never hold less than %1$s in total, and the "
           "goal allows only %2$s."),
        start, end);
  if (jug_coins_applies (puzzle))
    return say_unpaid (puzzle);
  if (jug_puzzle_is_endless (puzzle) && (puzzle->vats & ~goal->wild) != 0)
    return g_strdup (_ ("A vat never goes down, and every way up misses the target."));
  return g_strdup (_ ("No state that can be reached meets the goal. Under these rules the "
                      "gcd alone does not decide."));
}

char *
jug_say_verdict (const JugOutcome *outcome)
{
  switch (outcome->reason)
    {
    case JUG_REASON_NONE:
      return say_solved (outcome);
    case JUG_REASON_GCD:
      return say_not_a_multiple (&outcome->puzzle);
    case JUG_REASON_CAPACITY:
      return say_too_large (&outcome->puzzle);
    case JUG_REASON_INTERIOR:
      return g_strdup (_ ("Every move leaves a jug it uses empty or full. In this goal, every jug "
                          "that can hold water is only partly full."));
    case JUG_REASON_REMAINDER:
      return say_wrong_remainder (&outcome->puzzle);
    case JUG_REASON_UNREACHABLE:
      return say_unreachable (&outcome->puzzle);
    case JUG_REASON_MEMORY:
      return g_strdup (
          _ ("The search reached its limit on memory. There may still be a solution."));
    default:
      if (outcome->method == jug_method_find ("bezout") && !jug_coins_applies (&outcome->puzzle))
        return g_strdup (_ ("There is a solution, but the one found has too many moves to count."));
      return g_strdup (_ ("The search reached its limit on work. There may still be a solution."));
    }
}

char *
jug_say_identity (const JugOutcome *outcome)
{
  const JugPuzzle *puzzle = &outcome->puzzle;
  guint64 length = outcome->solution != NULL ? jug_solution_get_length (outcome->solution) : 0;
  JugCombination combination = { 0 };

  if (length == 0 || puzzle->goal.amount == 0)
    return NULL;
  if (outcome->has_identity)
    memcpy (combination.capacity, outcome->identity, sizeof outcome->identity);
  else
    {
      JugState last = jug_solution_get_state (outcome->solution, length);
      JugLedger ledger;

      jug_solution_get_ledger (outcome->solution, length, &ledger);
      for (guint j = 0; j < puzzle->n_jugs; j++)
        if (puzzle->goal.kind == JUG_GOAL_TOTAL)
          jug_combination_add (&combination, &ledger.jug[j]);
        else if (last.level[j] == puzzle->goal.amount && jug_puzzle_takes_target (puzzle, j))
          combination = ledger.jug[j];
    }
  return jug_say_combination (puzzle, puzzle->goal.amount, &combination);
}
