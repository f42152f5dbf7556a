#include "views/euclid/jug-lesson-words.h"

#include "core/arithmetic/jug-verdict.h"
#include "explain/jug-euclid-words.h"
#include "explain/jug-words.h"
#include "views/euclid/jug-working.h"

#include <glib/gi18n-lib.h>

#define ROWS_READ_OUT 8

static char *
say_start (const JugLesson *lesson, guint index)
{
  const JugFold *fold = &lesson->fold[index];
  g_autofree char *a = jug_puzzle_amount_to_string (&lesson->puzzle, fold->table.a);
  g_autofree char *b = jug_puzzle_amount_to_string (&lesson->puzzle, fold->table.b);

  if (index > 0)
    /* Translators: %2$s is a jug, such as "C". */
    return g_strdup_printf (_ ("The gcd so far is %1$s. Bring in jug %2$s: find the gcd of %1$s "
                               "and %3$s in the same way."),
                            a, jug_name (fold->jug[1]), b);
  return g_strdup_printf (_ ("What is the largest square that tiles this rectangle? Its side is "
                             "the greatest common divisor (gcd) of %1$s and %2$s."),
                          a, b);
}

static char *
say_division (const JugLesson *lesson, const JugEuclidRow *row)
{
  g_autofree char *count = jug_say_count (row->quotient);
  g_autofree char *side = jug_puzzle_amount_to_string (&lesson->puzzle, row[-1].remainder);
  g_autofree char *left = jug_puzzle_amount_to_string (&lesson->puzzle, row->remainder);
  gulong n = jug_plural (row->quotient);

  if (row->remainder == 0)
    return g_strdup_printf (
        ngettext ("%1$s square of side %2$s fits with nothing left over, so the gcd is %2$s.",
                  "%1$s squares of side %2$s fit with nothing left over, so the gcd is %2$s.", n),
        count, side);
  return g_strdup_printf (ngettext ("Cut off %1$s square of side %2$s, which leaves %3$s. What "
                                    "tiles the piece that is left also tiles the whole.",
                                    "Cut off %1$s squares of side %2$s, which leaves %3$s. What "
                                    "tiles the piece that is left also tiles the whole.",
                                    n),
                          count, side, left);
}

static char *
say_substitution (const JugLesson *lesson, const JugEuclid *table, guint index)
{
  const JugEuclidRow *row = &table->row[index];
  g_autofree char *left = jug_puzzle_amount_to_string (&lesson->puzzle, row->remainder);
  g_autofree char *whole = jug_puzzle_amount_to_string (&lesson->puzzle, row[-2].remainder);
  g_autofree char *count = jug_say_integer ((gint64) row->quotient);
  g_autofree char *cut = jug_say_product (&lesson->puzzle, count, row[-1].remainder);

  if (index == table->n_rows - 2)
    /* Translators: %2$s is a product, such as "1·2". */
    return g_strdup_printf (
        _ ("Now work backwards. The gcd, %1$s, is what was left when %2$s was cut from %3$s."),
        left, cut, whole);
  /* Translators: %2$s is a product, such as "1·3". */
  return g_strdup_printf (_ ("%1$s was left when %2$s was cut from %3$s. Put that in its place, "
                             "and collect the terms."),
                          left, cut, whole);
}

static char *
say_combination (const JugLesson *lesson, guint index)
{
  const JugFold *fold = &lesson->fold[index];
  const JugEuclidRow *gcd = jug_euclid_get_gcd_row (&fold->table);
  g_autofree char *a = jug_puzzle_amount_to_string (&lesson->puzzle, fold->table.a);

  if (index == 0 || gcd->x == 0)
    return g_strdup_printf (_ ("The gcd is the capacity of jug %s, so that jug alone makes it."),
                            jug_name (fold->jug[gcd->y]));
  if (gcd->y == 0)
    return g_strdup_printf (_ ("Jug %1$s leaves the gcd at %2$s, so the sum does not need it."),
                            jug_name (fold->jug[1]), a);
  return g_strdup_printf (_ ("%s was itself made from the earlier jugs. Put that sum in its place, "
                             "so that only capacities appear."),
                          a);
}

/* What the scaled identity does and does not say about the puzzle; NULL if there is nothing to
 * add. */
static const char *
say_consequence (const JugLesson *lesson)
{
  const JugPuzzle *puzzle = &lesson->puzzle;
  JugVerdict verdict = jug_decide (puzzle);

  if (lesson->target % lesson->gcd != 0)
    return verdict.divisor == lesson->gcd
               ? _ ("Every level is a multiple of the gcd, so the goal cannot be reached.")
               : _ ("One of the starting levels is not either, so this does not decide.");
  if (verdict.reason == JUG_REASON_CAPACITY)
    return _ ("The sum is true, but the goal does not fit in the jugs.");
  if (verdict.reason == JUG_REASON_INTERIOR)
    return _ ("The sum is true, but no move leaves every jug partly full.");
  if (!verdict.decided)
    return _ ("Under these rules the gcd alone does not decide.");
  if (jug_puzzle_is_goal (puzzle, &puzzle->start))
    return _ ("The start already meets the goal.");
  if (!jug_puzzle_is_classic (puzzle) || puzzle->goal.kind == JUG_GOAL_STATE)
    return NULL;
  return _ ("Read + as fill and − as empty: that is a solution, though maybe not the shortest.");
}

static char *
say_scaling (const JugLesson *lesson)
{
  g_autofree char *target = jug_puzzle_amount_to_string (&lesson->puzzle, lesson->target);
  g_autofree char *gcd = jug_puzzle_amount_to_string (&lesson->puzzle, lesson->gcd);
  g_autofree char *factor = jug_say_integer ((gint64) (lesson->target / lesson->gcd));
  g_autofree char *fact = NULL;

  if (lesson->target % lesson->gcd != 0)
    fact = g_strdup_printf (_ ("%1$s is not a multiple of %2$s."), target, gcd);
  else if (lesson->target == lesson->gcd)
    fact = g_strdup_printf (_ ("%s is the gcd itself."), target);
  else
    fact =
        g_strdup_printf (_ ("Multiply the sum for the gcd by %1$s to get %2$s."), factor, target);
  return JUG_SAY_ALL (fact, say_consequence (lesson));
}

char *
jug_say_lesson_step (const JugLesson *lesson, JugLessonStep step)
{
  const JugEuclid *table = &lesson->fold[step.fold].table;

  switch (step.kind)
    {
    case JUG_LESSON_START:
      return say_start (lesson, step.fold);
    case JUG_LESSON_DIVIDE:
      return say_division (lesson, &table->row[step.row]);
    case JUG_LESSON_SUBSTITUTE:
      return say_substitution (lesson, table, step.row);
    case JUG_LESSON_COMBINE:
      return say_combination (lesson, step.fold);
    default:
      return say_scaling (lesson);
    }
}

char *
jug_say_lesson (const JugLesson *lesson, JugLessonStep step)
{
  const JugFold *fold = &lesson->fold[step.fold];
  g_autofree char *caption = jug_say_lesson_step (lesson, step);
  g_autofree char *heading = jug_say_euclid_table (&lesson->puzzle, &fold->table);
  g_auto (GStrv) lines = jug_working_write_step (lesson, step, NULL);
  GString *text = g_string_new (caption);

  for (guint i = 0; lines[i] != NULL; i++)
    g_string_append_printf (text, "\n%s", lines[i]);
  if (lesson->concealed)
    return g_string_free (text, FALSE);

  g_string_append_printf (text, "\n%s", heading);
  for (guint row = step.row + 1 - MIN (step.row + 1, ROWS_READ_OUT); row <= step.row; row++)
    {
      g_autofree char *equation = jug_working_write_row (lesson, fold, row);

      g_string_append_printf (text, "\n%s", equation);
    }
  return g_string_free (text, FALSE);
}
