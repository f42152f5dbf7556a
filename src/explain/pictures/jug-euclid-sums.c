#include "explain/pictures/jug-euclid-sums.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

guint
jug_length_get_role (const JugEuclidSteps *steps, JugLength length)
{
  guint spare = JUG_MAX_JUGS - steps->puzzle.n_jugs;

  if (length.id < JUG_MAX_JUGS)
    return length.id;
  if (length.id == steps->gcd.id)
    return JUG_ROLE_CURRENT;
  return spare > 0 ? steps->puzzle.n_jugs + (length.id - JUG_MAX_JUGS) % spare : JUG_ROLE_PLAIN;
}

static guint
get_role (const JugEuclidSteps *steps, guint row)
{
  return jug_length_get_role (steps, jug_euclid_steps_get_row (steps, row));
}

static void
add_row (JugEquation *equation, const JugEuclidSteps *steps, guint row)
{
  jug_equation_add_amount (equation, steps->table.row[row].remainder, get_role (steps, row));
}

/* “− 2 ×”. The first term of a sum is positive, and follows the “=”. */
static void
add_count (JugEquation *equation, gint64 times)
{
  g_autofree char *size = jug_say_integer (ABS (times));
  const char *sign = times < 0 ? "−" : "+";

  jug_equation_add_text (equation, equation->parts->len == 1 && times > 0 ? "=" : sign,
                         JUG_ROLE_PLAIN);
  if (ABS (times) == 1)
    return;
  jug_equation_add_text (equation, size, JUG_ROLE_PLAIN);
  jug_equation_add_text (equation, "×", JUG_ROLE_PLAIN);
}

/* “7 − 4” for the leftover 3, with @times as many of the 4. */
static void
add_source (JugEquation *equation, const JugEuclidSteps *steps, guint row, gint64 times)
{
  add_row (equation, steps, row - 2);
  add_count (equation, -times * (gint64) steps->table.row[row].quotient);
  add_row (equation, steps, row - 1);
}

/* How the later of a sum's two lengths is written. */
typedef enum
{
  FORM_PLAIN,   /* 1 = 4 − 3 */
  FORM_SWAPPED, /* 1 = 4 − (7 − 4) */
  FORM_OPENED,  /* 1 = 4 − 7 + 4 */
} Form;

/* @times[0] of @row and @times[1] of the next. One is positive, and comes first. */
static JugEquation *
write_sum (const JugEuclidSteps *steps, guint role, guint row, const gint64 times[2], Form form)
{
  JugEquation *equation = jug_equation_new (&steps->puzzle, FALSE);
  const JugEuclidRow *rows = &steps->table.row[row];

  jug_equation_add_amount (equation, times[0] * rows[0].remainder + times[1] * rows[1].remainder,
                           role);
  for (guint n = 0; n < 2; n++)
    {
      guint i = times[0] > 0 ? n : 1 - n;

      add_count (equation, times[i]);
      if (i == 0 || form == FORM_PLAIN)
        add_row (equation, steps, row + i);
      else if (form == FORM_OPENED)
        add_source (equation, steps, row + 1, times[1]);
      else
        {
          jug_equation_add_text (equation, "(", get_role (steps, row + 1));
          add_source (equation, steps, row + 1, 1);
          jug_equation_add_text (equation, ")", get_role (steps, row + 1));
        }
    }
  return equation;
}

JugEquation *
jug_write_leftover (const JugEuclidSteps *steps, guint division)
{
  const gint64 times[] = { 1, -(gint64) steps->division[division].times };

  return write_sum (steps, get_role (steps, division + 2), division, times, FORM_PLAIN);
}

JugEquation *
jug_write_row_sum (const JugEuclidSteps *steps, guint row)
{
  const gint64 times[] = { steps->table.row[row].x, steps->table.row[row].y };

  return write_sum (steps, get_role (steps, row), 0, times, FORM_PLAIN);
}

/* The gcd, from @row and the next. */
static JugEquation *
write_gcd (const JugEuclidSteps *steps, guint row, Form form)
{
  gint64 times[2];

  jug_euclid_substitute (&steps->table, row, times);
  return write_sum (steps, JUG_ROLE_CURRENT, row, times, form);
}

static JugWorking
write_swap (const JugEuclidSteps *steps, guint row)
{
  g_autoptr (JugEquation) source = jug_equation_new (&steps->puzzle, FALSE);
  g_autofree char *leftover =
      jug_puzzle_amount_to_string (&steps->puzzle, steps->table.row[row + 1].remainder);
  g_autofree char *text = NULL;

  add_source (source, steps, row + 1, 1);
  text = jug_equation_to_string (source, NULL, NULL);
  return (JugWorking){
    4,
    { write_gcd (steps, row, FORM_PLAIN), write_gcd (steps, row, FORM_SWAPPED),
      write_gcd (steps, row, FORM_OPENED), write_gcd (steps, row - 1, FORM_PLAIN) },
    /* Translators: as in "Swap 3 for 7 − 4". */
    { NULL, g_strdup_printf (_ ("Swap %1$s for %2$s"), leftover, text),
      g_strdup (_ ("Open the brackets")), g_strdup (_ ("Collect like terms")) },
  };
}

static JugWorking
write_target (const JugEuclidSteps *steps)
{
  const JugEuclidRow *row = jug_euclid_get_gcd_row (&steps->table);
  gint64 scoops = (gint64) (steps->target / row->remainder);
  g_autofree char *factor = jug_say_integer (scoops);
  JugWorking working = { 1, { write_gcd (steps, 0, FORM_PLAIN) }, { g_strdup (_ ("One scoop")) } };

  if (!jug_working_has_target (steps))
    return working;
  working.count++;
  if (steps->meaning == JUG_GCD_MAKES)
    {
      working.line[1] = write_sum (steps, JUG_ROLE_GOAL, 0,
                                   (gint64[]){ scoops * row->x, scoops * row->y }, FORM_PLAIN);
      working.reason[1] = g_strdup_printf (_ ("Multiply by %s to get the target"), factor);
      return working;
    }
  working.line[1] = jug_equation_new (&steps->puzzle, FALSE);
  jug_equation_add_amount (working.line[1], steps->target, JUG_ROLE_GOAL);
  jug_equation_add_text (working.line[1], "=", JUG_ROLE_PLAIN);
  jug_equation_add_term (working.line[1], scoops, row->remainder, JUG_ROLE_CURRENT);
  jug_equation_add_text (working.line[1], "+", JUG_ROLE_PLAIN);
  jug_equation_add_amount (working.line[1], steps->target % row->remainder, JUG_ROLE_PLAIN);
  working.reason[1] = g_strdup (_ ("The target is not a whole number of scoops"));
  return working;
}

gboolean
jug_working_has_target (const JugEuclidSteps *steps)
{
  return steps->meaning == JUG_GCD_RULES_OUT
         || (steps->meaning == JUG_GCD_MAKES && steps->target > steps->gcd.amount);
}

JugWorking
jug_write_working (const JugEuclidSteps *steps, guint position)
{
  if (position == 0)
    return (JugWorking){ 1,
                         { jug_write_leftover (steps, steps->n_leftovers - 1) },
                         { g_strdup (_ ("The last leftover is the biggest scoop")) } };
  return position < steps->n_leftovers ? write_swap (steps, steps->n_leftovers - position)
                                       : write_target (steps);
}

void
jug_working_clear (JugWorking *self)
{
  for (guint i = 0; i < self->count; i++)
    {
      jug_equation_free (self->line[i]);
      g_free (self->reason[i]);
    }
}

/* A negative number that @follows a sign needs brackets. */
static void
add_cell (JugEquation *equation, const JugEuclidSteps *steps, guint row, guint column,
          gboolean follows)
{
  gint64 count = column == 1 ? steps->table.row[row].x : steps->table.row[row].y;
  g_autofree char *number = jug_say_integer (count);
  g_autofree char *text = g_strdup_printf (follows && count < 0 ? "(%s)" : "%s", number);

  if (column == 0)
    add_row (equation, steps, row);
  else
    jug_equation_add_text (equation, text, get_role (steps, row));
}

JugEquation *
jug_write_table_cell (const JugEuclidSteps *steps, guint row, guint column, gboolean worked)
{
  JugEquation *cell = jug_equation_new (&steps->puzzle, FALSE);

  if (worked)
    {
      add_cell (cell, steps, row - 2, column, FALSE);
      add_count (cell, -(gint64) steps->table.row[row].quotient);
      add_cell (cell, steps, row - 1, column, TRUE);
      jug_equation_add_text (cell, "=", JUG_ROLE_PLAIN);
    }
  add_cell (cell, steps, row, column, FALSE);
  return cell;
}
