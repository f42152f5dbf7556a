#include "explain/play/jug-play-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

static char *
say_stopped_early (const JugPuzzle *puzzle, JugMove move)
{
  if (jug_puzzle_is_vat (puzzle, move.to))
    return g_strdup_printf (_ ("The jugs have no marks, so %s must be emptied completely."),
                            jug_puzzle_get_name (puzzle, move.from));
  switch (jug_move_get_kind (move))
    {
    case JUG_MOVE_FILL:
      return g_strdup_printf (_ ("The jugs have no marks, so the tap must fill %s to the top."),
                              jug_puzzle_get_name (puzzle, move.to));
    case JUG_MOVE_EMPTY:
      return g_strdup_printf (_ ("The jugs have no marks, so %s must be emptied completely."),
                              jug_puzzle_get_name (puzzle, move.from));
    default:
      return g_strdup_printf (
          _ ("The jugs have no marks, so a pour must go on until %1$s is empty or %2$s is full."),
          jug_puzzle_get_name (puzzle, move.from), jug_puzzle_get_name (puzzle, move.to));
    }
}

char *
jug_say_fault (const JugPuzzle *puzzle, JugFault fault)
{
  g_autofree char *capacity = NULL;

  switch (fault.kind)
    {
    case JUG_FAULT_SAME_JUG:
      return g_strdup (_ ("A jug cannot be poured into itself."));
    case JUG_FAULT_NO_JUG:
      return g_strdup (_ ("Water from the tap must go into a jug."));
    case JUG_FAULT_NO_TAP:
      return g_strdup (_ ("This puzzle has no tap, so no water can be added."));
    case JUG_FAULT_NO_DRAIN:
      return g_strdup (_ ("This puzzle has no drain, so no water can be thrown away."));
    case JUG_FAULT_FROM_VAT:
      return g_strdup (_ ("Water that is in a vat stays there."));
    case JUG_FAULT_TAP_TO_VAT:
      return g_strdup (_ ("A vat takes water only from a jug, not from the tap."));
    case JUG_FAULT_VAT_LIMIT:
      return g_strdup (_ ("That would take the vat past the limit of 10^18."));
    case JUG_FAULT_WHOLE_JUGS:
      return g_strdup (_ ("In this puzzle a jug may be poured only into a vat."));
    case JUG_FAULT_SOURCE_EMPTY:
      return g_strdup_printf (fault.move.to == JUG_OUTSIDE
                                  ? _ ("%s is already empty.")
                                  : _ ("%s is empty, so there is nothing to pour."),
                              jug_puzzle_get_name (puzzle, fault.move.from));
    case JUG_FAULT_DESTINATION_FULL:
      return g_strdup_printf (_ ("%s is already full."),
                              jug_puzzle_get_name (puzzle, fault.move.to));
    case JUG_FAULT_OVERFLOW:
      capacity = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[fault.move.to]);
      /* Translators: a jug and its capacity. */
      return g_strdup_printf (_ ("%1$s can hold only %2$s."),
                              jug_puzzle_get_name (puzzle, fault.move.to), capacity);
    case JUG_FAULT_STOPPED_EARLY:
      return say_stopped_early (puzzle, fault.move);
    case JUG_FAULT_NOT_ONE_MOVE:
      return g_strdup (_ ("No single fill, empty or pour does that."));
    default:
      return g_strdup ("");
    }
}

const char *
jug_say_how_to_pour (const JugPuzzle *puzzle)
{
  if (puzzle->tap && puzzle->drain)
    return _ ("Drag a jug to the tap, another jug or the drain. On a keyboard, A then T fills A, "
              "and A then X empties it.");
  return _ ("Drag a jug to where its water should go. Or press its letter, then another.");
}

static char *
say_distance (const JugHint *hint)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (hint->solution);
  g_autofree char *count = jug_say_count (hint->moves_left);
  g_autofree char *cost = jug_puzzle_cost_to_string (puzzle, hint->cost_left);
  gulong n = jug_plural (hint->moves_left);

  if (jug_puzzle_counts_moves (puzzle))
    return g_strdup_printf (ngettext ("The goal is %s move away.", "The goal is %s moves away.", n),
                            count);
  return g_strdup_printf (ngettext ("The cheapest way from here costs %1$s and takes %2$s move.",
                                    "The cheapest way from here costs %1$s and takes %2$s moves.",
                                    n),
                          cost, count);
}

static char *
say_next_move (const JugHint *hint)
{
  JugStep step = jug_hint_get_step (hint);
  g_autofree char *move = jug_say_step (jug_solution_get_puzzle (hint->solution), &step);

  /* Translators: %s is a move, such as "Pour 3 from B into A". */
  return g_strdup_printf (_ ("Try this: %s."), move);
}

char *
jug_say_hint (const JugHint *hint, JugHintGrade grade)
{
  if (hint->kind == JUG_HINT_LOST)
    return g_strdup (_ ("The goal can no longer be reached from here. Undo, and try another way."));
  if (hint->kind == JUG_HINT_IMPOSSIBLE)
    return g_strdup (_ ("No move will help. Can you show why it is impossible?"));
  if (hint->kind == JUG_HINT_TOO_LARGE)
    return g_strdup (_ ("This puzzle is too large for a hint from here."));
  if (hint->moves_left == 0)
    return g_strdup (_ ("You have already reached the goal."));
  if (grade == JUG_GRADE_DISTANCE)
    return say_distance (hint);
  if (grade == JUG_GRADE_NEXT_MOVE)
    return say_next_move (hint);
  return g_strdup (_ ("Here is a best way to finish."));
}

char *
jug_say_nudge (const JugSolution *attempt, guint64 made)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (attempt);
  JugState now = jug_solution_get_state (attempt, made);

  for (guint64 n = made; n-- > made - MIN (made, JUG_WRITTEN_MAX_MOVES);)
    {
      JugState earlier = jug_solution_get_state (attempt, n);

      if (jug_state_equal (&earlier, &now))
        return g_strdup (
            _ ("The jugs have been like this before. Try a different move this time."));
    }
  if (puzzle->whole_jugs)
    return g_strdup (_ ("How much is still missing? Which whole jugfuls add up to that?"));
  if (jug_state_get_total (&now) == 0 && puzzle->tap)
    return g_strdup (_ ("Fill the biggest jug and pour it into another. What stays behind?"));
  return g_strdup (_ ("Look for a move that makes an amount you have not had yet, and do not "
                      "undo your last move."));
}

static char *
say_scoop_claim (const JugPuzzle *puzzle, JugAmount amount, JugFlaw flaw)
{
  g_autofree char *scoop = jug_puzzle_amount_to_string (puzzle, amount);
  g_autofree char *goal = jug_puzzle_goal_to_string (puzzle);

  if (flaw.kind == JUG_FLAW_CAPACITY || flaw.kind == JUG_FLAW_START)
    return g_strdup_printf (
        flaw.kind == JUG_FLAW_CAPACITY
            ? _ ("Scoops of %1$s do not fill %2$s exactly. Try another size.")
            : _ ("Scoops of %1$s do not measure the water that starts in %2$s."),
        scoop, jug_puzzle_get_name (puzzle, flaw.jug));
  return g_strdup_printf (
      flaw.kind == JUG_FLAW_NONE
          ? _ ("Proved! The water only ever moves in whole scoops of %1$s, and they miss %2$s.")
          : _ ("Scoops of %1$s make %2$s too, so they prove nothing."),
      scoop, goal);
}

char *
jug_say_claim (const JugPuzzle *puzzle, JugClaim claim, JugFlaw flaw)
{
  gboolean proved = flaw.kind == JUG_FLAW_NONE;
  g_autofree char *state = NULL;
  g_autofree char *move = NULL;

  if (claim.kind == JUG_CLAIM_SCOOP)
    return say_scoop_claim (puzzle, claim.scoop, flaw);
  if (claim.kind == JUG_CLAIM_TOO_BIG)
    return g_strdup (proved ? _ ("Proved! The target does not fit.") : _ ("The target does fit."));
  if (claim.kind == JUG_CLAIM_EDGE)
    return g_strdup (proved ? _ ("Proved! Every move leaves a jug full or empty, and the target "
                                 "has neither.")
                            : _ ("This target allows a full or an empty jug."));
  if (flaw.kind != JUG_FLAW_UNTRIED)
    return g_strdup (proved ? _ ("Proved! No move leads anywhere that you have not been.")
                            : _ ("You have already reached the goal."));
  state = jug_puzzle_state_to_string (puzzle, &flaw.step.before);
  move = jug_say_move (puzzle, flaw.step.move);
  /* Translators: %1$s is like "Fill A" and %2$s is like "(3, 2)". */
  return g_strdup_printf (_ ("You have not tried “%1$s” from %2$s."), move, state);
}

/* Takes both sentences; the second may be NULL. */
static char *
say_both (char *first, char *second)
{
  g_autofree char *head = first;
  g_autofree char *tail = second;

  return JUG_SAY_ALL (head, tail);
}

static char *
say_used (const JugReview *review)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (review->attempt);
  guint64 length = jug_solution_get_length (review->attempt);
  g_autofree char *count = jug_say_count (length);
  g_autofree char *cost =
      jug_puzzle_cost_to_string (puzzle, jug_solution_get_cost (review->attempt));
  gulong n = jug_plural (length);

  if (!review->won)
    return g_strdup_printf (ngettext ("After %s move, you are not at the goal.",
                                      "After %s moves, you are not at the goal.", n),
                            count);
  if (jug_puzzle_counts_moves (puzzle))
    return g_strdup_printf (
        ngettext ("You reached the goal in %s move.", "You reached the goal in %s moves.", n),
        count);
  return g_strdup_printf (ngettext ("You reached the goal in %1$s move, at a cost of %2$s.",
                                    "You reached the goal in %1$s moves, at a cost of %2$s.", n),
                          count, cost);
}

static char *
say_best (const JugReview *review)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (review->best);
  guint64 length = jug_solution_get_length (review->best);
  g_autofree char *count = jug_say_count (length);
  g_autofree char *cost = jug_puzzle_cost_to_string (puzzle, jug_solution_get_cost (review->best));
  gboolean counts_moves = jug_puzzle_counts_moves (puzzle);
  gulong n = jug_plural (length);

  if (review->kind == JUG_REVIEW_PERFECT)
    return g_strdup (counts_moves ? _ ("No solution is shorter.") : _ ("No solution is cheaper."));
  if (counts_moves)
    return g_strdup_printf (
        ngettext ("It can be done in %s move.", "It can be done in %s moves.", n), count);
  return g_strdup_printf (ngettext ("It can be done in %1$s move, at a cost of %2$s.",
                                    "It can be done in %1$s moves, at a cost of %2$s.", n),
                          count, cost);
}

static char *
say_wasted_move (const JugReview *review)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (review->attempt);
  JugStep step = jug_solution_get_step (review->attempt, review->wasted);
  g_autofree char *number = jug_say_count (review->wasted);
  g_autofree char *move = jug_say_move (puzzle, step.move);
  g_autofree char *better = NULL;

  if (review->better.amount == 0)
    return g_strdup_printf (_ ("You were already at the goal before move %s."), number);
  better = jug_say_move (puzzle, review->better.move);
  /* Translators: %1$s is a number; %2$s and %3$s are moves, such as "Fill A". */
  return g_strdup_printf (
      review->kind == JUG_REVIEW_LOST
          ? _ ("Move %1$s, “%2$s”, put the goal out of reach; “%3$s” was better.")
          : _ ("The first wasted move was move %1$s, “%2$s”; “%3$s” was better."),
      number, move, better);
}

static char *
say_waste (const JugReview *review)
{
  switch (review->kind)
    {
    case JUG_REVIEW_PERFECT:
      return review->won ? NULL : g_strdup (_ ("No move has been wasted so far."));
    case JUG_REVIEW_IMPOSSIBLE:
      return g_strdup (_ ("No move will help: this puzzle is impossible."));
    case JUG_REVIEW_UNKNOWN:
      return g_strdup (_ ("This puzzle is too large to look for wasted moves."));
    default:
      return say_wasted_move (review);
    }
}

char *
jug_say_review (const JugReview *review)
{
  char *best = review->won && review->best != NULL ? say_best (review) : NULL;

  return say_both (say_both (say_used (review), best), say_waste (review));
}

/* NULL if the levels were written in the jugs' own order. */
static char *
say_order (const JugWritten *written)
{
  const char *names[JUG_MAX_JUGS + 1] = { NULL };
  g_autofree char *list = NULL;
  gboolean in_order = TRUE;

  for (guint j = 0; j < jug_solution_get_puzzle (written->attempt)->n_jugs; j++)
    {
      names[j] =
          jug_puzzle_get_name (jug_solution_get_puzzle (written->attempt), written->order[j]);
      in_order &= written->order[j] == j;
    }
  list = g_strjoinv (", ", (char **) names);
  /* Translators: %s is like "B, A". */
  return in_order ? NULL : g_strdup_printf (_ ("The levels were read in the order (%s)."), list);
}

static char *
say_illegal (const JugWritten *written)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (written->attempt);
  guint64 length = jug_solution_get_length (written->attempt);
  JugState last = jug_solution_get_state (written->attempt, length);
  g_autofree char *before = jug_puzzle_state_to_string (puzzle, &last);
  g_autofree char *number = jug_say_count (length + 1);
  g_autofree char *move = NULL;

  if (written->state != NULL)
    /* Translators: %1$s is a number; %3$s and %4$s are states, such as "(3, 2)". */
    return g_strdup_printf (_ ("Move %1$s on line %2$u, from %3$s to %4$s, is not allowed."),
                            number, written->line, before, written->state);
  move = jug_say_move (puzzle, written->fault.move);
  /* Translators: %1$s is a number, %3$s is like "Fill A" and %4$s is like "(3, 2)". */
  return g_strdup_printf (_ ("Move %1$s on line %2$u, “%3$s”, is not allowed from %4$s."), number,
                          written->line, move, before);
}

char *
jug_say_written (const JugWritten *written)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (written->attempt);
  char *verdict;

  if (written->fault.kind != JUG_FAULT_NONE)
    verdict = say_both (say_illegal (written), jug_say_fault (puzzle, written->fault));
  else
    verdict =
        g_strdup (jug_solution_get_length (written->attempt) > 0 ? _ ("Every move is allowed.")
                                                                 : _ ("That is only the start."));
  return say_both (verdict, say_order (written));
}
