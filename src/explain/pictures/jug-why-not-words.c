#include "explain/pictures/jug-why-not-words.h"

#include "core/arithmetic/jug-coins.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_why_not_say_claim (const JugWhyNot *self)
{
  const JugPuzzle *puzzle = &self->outcome->puzzle;
  g_autofree char *target = jug_say_brief_quantity (puzzle, self->target);
  g_autofree char *divisor = jug_say_brief_amount (puzzle, self->amounts->reach->divisor);

  switch (self->kind)
    {
    case JUG_WHY_NOT_MULTIPLE:
      /* A rounded number is neither a multiple nor not one. */
      if (g_str_has_prefix (target, "≈") || g_str_has_prefix (divisor, "≈"))
        return g_strdup (_ ("Impossible: the water skips the target"));
      return g_strdup_printf (_ ("Impossible: %1$s is not a multiple of %2$s"), target, divisor);
    case JUG_WHY_NOT_ROOM:
      return g_strdup (_ ("Impossible: the target is too big"));
    case JUG_WHY_NOT_STOP:
      return g_strdup (_ ("Impossible: no move stops at these levels"));
    case JUG_WHY_NOT_TAP:
      return g_strdup (_ ("Impossible: there is too little water"));
    case JUG_WHY_NOT_DRAIN:
      return g_strdup (_ ("Impossible: there is too much water"));
    case JUG_WHY_NOT_SHARING:
    case JUG_WHY_NOT_AMONG_ALL:
      return g_strdup (_ ("Impossible: never every target at once"));
    default:
      if (!jug_puzzle_has_plain_goal (puzzle))
        {
          JugPuzzle brief = jug_make_brief_puzzle (puzzle);
          g_autofree char *wanted = jug_say_wanted (&brief);

          /* Translators: %s is a goal, such as "3 in a vat". */
          return g_strdup_printf (_ ("Impossible: never %s"), wanted);
        }
      if (g_str_has_prefix (target, "≈"))
        return g_strdup (_ ("Impossible: the water skips the target"));
      if (puzzle->goal.kind == JUG_GOAL_STATE)
        return g_strdup_printf (_ ("Impossible: %1$s never holds %2$s"),
                                jug_get_brief_name (puzzle, self->jug), target);
      return g_strdup_printf (puzzle->goal.kind == JUG_GOAL_TOTAL
                                  ? _ ("Impossible: the total is never %s")
                                  : _ ("Impossible: no jug ever holds %s"),
                              target);
    }
}

static char *
say_multiples (const JugWhyNot *self)
{
  const JugPuzzle *puzzle = &self->outcome->puzzle;
  g_autofree char *divisor = jug_puzzle_amount_to_string (puzzle, self->amounts->reach->divisor);

  return g_strdup_printf (jug_state_get_total (&puzzle->start) > 0
                              ? _ ("The sizes and the water start as multiples of %s, and every "
                                   "move keeps it so.")
                              : _ ("Jugs hold whole blocks of %s, so water moves in whole blocks."),
                          divisor);
}

static char *
say_remainders (const JugPuzzle *puzzle)
{
  g_autofree char *gcd = jug_puzzle_amount_to_string (puzzle, jug_puzzle_get_gcd (puzzle));

  /* Translators: %s is the gcd of the capacities. */
  return g_strdup_printf (_ ("Only the starting water can add part of a block of %s."), gcd);
}

static char *
say_tried (const JugWhyNot *self)
{
  g_autofree char *count = jug_say_count (self->n_states);

  if (self->n_states == 0)
    return g_strdup (_ ("Every way to move the water has been ruled out."));
  return g_strdup_printf (ngettext ("Trying every move finds just %s way to share the water.",
                                    "Trying every move finds just %s ways to share the water.",
                                    self->n_states),
                          count);
}

char *
jug_why_not_say_reason (const JugWhyNot *self, gboolean lined)
{
  g_autofree char *first = NULL;

  if (self->kind == JUG_WHY_NOT_MULTIPLE)
    return say_multiples (self);
  if (jug_coins_applies (&self->outcome->puzzle))
    return g_strdup (
        _ ("Whole jugfuls can only be added, and every mix of them is too little or too much."));
  if (self->outcome->reason == JUG_REASON_CAPACITY || self->kind == JUG_WHY_NOT_TAP
      || self->kind == JUG_WHY_NOT_DRAIN || jug_puzzle_is_endless (&self->outcome->puzzle))
    return jug_say_verdict (self->outcome);
  if (self->outcome->reason == JUG_REASON_INTERIOR)
    return g_strdup (
        _ ("Every move ends with a jug empty or full. This target leaves every jug partly full."));
  first = self->outcome->reason == JUG_REASON_REMAINDER ? say_remainders (&self->outcome->puzzle)
                                                        : say_tried (self);
  if (self->kind == JUG_WHY_NOT_SHARING)
    return JUG_SAY_ALL (first, _ ("It cannot do so for every target."));
  if (self->kind == JUG_WHY_NOT_REMAINDER && !lined)
    return JUG_SAY_ALL (first, _ ("It cannot make the part needed."));
  if (self->kind == JUG_WHY_NOT_AMONG_ALL && self->n_states > 0)
    return JUG_SAY_ALL (first, _ ("None meets every dashed line."));
  return JUG_SAY_ALL (first, lined ? _ ("The water always stops on a solid line.") : NULL);
}

char *
jug_why_not_say_excess (const JugWhyNot *self)
{
  g_autofree char *excess = jug_say_brief_quantity (&self->outcome->puzzle, self->excess);

  return g_strdup_printf (_ ("%s too much"), excess);
}

char *
jug_say_why_no_proof (const JugScene *scene)
{
  if (scene->outcome == NULL || scene->outcome->kind == JUG_OUTCOME_LIMIT)
    return g_strdup (_ ("This puzzle has not been proved impossible."));
  if (scene->outcome->kind == JUG_OUTCOME_SOLVED)
    return g_strdup (_ ("This puzzle has a solution, so there is nothing to rule out."));
  return NULL;
}
