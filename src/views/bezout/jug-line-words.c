#include "views/bezout/jug-line-words.h"

#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-plan.h"
#include "core/arithmetic/jug-verdict.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_say_no_identities (const JugPuzzle *puzzle)
{
  g_autoptr (JugOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;
  guint jugs[JUG_MAX_JUGS];
  guint n_usable = jug_list_usable (puzzle, jugs);
  JugReason reason;

  if (puzzle->goal.kind == JUG_GOAL_STATE)
    return g_strdup (
        _ ("A Bézout identity adds up to one amount, but this goal is a whole state."));
  if (!jug_bezout_applies (puzzle, &error))
    return g_strdup (error->message);
  if (n_usable < 2)
    return g_strdup (_ ("A Bézout identity combines capacities, so it needs two jugs that can hold "
                        "water."));
  reason = jug_decide (puzzle).reason;
  if (reason == JUG_REASON_NONE || (reason == JUG_REASON_GCD && n_usable == 2))
    return NULL;
  outcome = jug_outcome_new_unsolved (puzzle, reason);
  return jug_say_verdict (outcome);
}

char *
jug_say_line (const JugLine *line)
{
  const JugPuzzle *puzzle = &line->own.puzzle;
  g_autofree char *target = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);
  g_autofree char *gcd = jug_puzzle_amount_to_string (puzzle, jug_puzzle_get_gcd (puzzle));

  if (line->own.count == 0)
    return g_strdup_printf (_ ("The line misses every point of the grid. Whole jugs only make "
                               "multiples of %1$s, and %2$s is not one."),
                            gcd, target);
  return g_strdup_printf (_ ("Each dot on the line is a way to make %s. "
                             "A lap is a run of moves that only leads back to empty jugs."),
                          target);
}

char *
jug_say_shortlist (const JugPuzzle *puzzle, const JugIdentity *first, gboolean proved)
{
  g_autofree char *target = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);
  g_autofree char *moves = jug_say_moves (first->moves);

  /* Translators: %2$s is like "5 moves". */
  return g_strdup_printf (proved ? _ ("Each row is a way to make %1$s from whole jugs. "
                                      "No solution is shorter than %2$s.")
                                 : _ ("Each row is a way to make %1$s from whole jugs. "
                                      "The best found takes %2$s."),
                          target, moves);
}

char *
jug_say_rough_moves (guint64 count)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *number = NULL;

  if (count < 10000000)
    return jug_say_moves (count);
  /* "8.5e+07": the exponent always has two digits. */
  g_ascii_formatd (digits, sizeof digits, "%.1e", (double) count);
  number = g_strdup_printf ("≈ %.3s·10%s%s", digits, digits[5] == '1' ? raised[1] : "",
                            raised[digits[6] - '0']);
  return g_strdup_printf (ngettext ("%s move", "%s moves", jug_plural (JUG_MAX_AMOUNT)), number);
}

char *
jug_say_laps (const JugIdentity *identity)
{
  g_autofree char *number = jug_say_count (identity->laps);

  if (identity->laps == 0)
    return NULL;
  return g_strdup_printf (ngettext ("with %s lap", "with %s laps", jug_plural (identity->laps)),
                          number);
}

char *
jug_say_identity_moves (const JugPuzzle *puzzle, const JugIdentity *identity)
{
  JugCombination combination = jug_identity_to_combination (identity);
  g_autofree char *equation = jug_say_combination (puzzle, puzzle->goal.amount, &combination);
  g_autofree char *moves = jug_say_moves (identity->moves);
  g_autofree char *laps = jug_say_laps (identity);

  if (laps == NULL)
    /* Translators: an equation, then a count such as "6 moves". */
    return g_strdup_printf (C_ ("identity", "%1$s: %2$s"), equation, moves);
  /* Translators: an equation, "22 moves" and "with 1 lap". */
  return g_strdup_printf (_ ("%1$s: %2$s, %3$s back to empty jugs"), equation, moves, laps);
}

char *
jug_say_stair (const JugStaircase *staircase, guint64 n)
{
  const JugPuzzle *puzzle = &staircase->scene->puzzle;
  JugCombination before;
  JugCombination after;

  if (n == 0)
    return g_strdup (_ ("The sum starts at 0"));
  if (staircase->identity == NULL)
    return g_strdup (_ ("The water, as a sum of capacities"));
  before = jug_staircase_get (staircase, n - 1);
  after = jug_staircase_get (staircase, n);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (after.capacity[j] != before.capacity[j])
      {
        g_autofree char *amount = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[j]);

        /* Translators: a jug, then its capacity. */
        return g_strdup_printf (after.capacity[j] > before.capacity[j]
                                    ? _ ("%1$s fills from the tap: add %2$s")
                                    : _ ("%1$s is poured full: take away %2$s"),
                                jug_name (j), amount);
      }
  return g_strdup (_ ("This move leaves the sum as it is"));
}

char *
jug_say_identities (const char *caption, const JugStaircase *staircase, guint64 n,
                    const JugIdentity *identities, guint count)
{
  const JugPuzzle *puzzle = &staircase->scene->puzzle;
  JugCombination now = jug_staircase_get (staircase, n);
  g_autofree char *stair = jug_say_stair (staircase, n);
  g_autofree char *sum = jug_say_combination (puzzle, jug_staircase_add_up (staircase, &now), &now);
  GString *text = g_string_new (caption);

  if (count > 0)
    g_string_append_printf (text, "\n%s\n%s", stair, sum);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = jug_say_identity_moves (puzzle, &identities[i]);

      g_string_append_printf (text, "\n%s", name);
    }
  return g_string_free (text, FALSE);
}
