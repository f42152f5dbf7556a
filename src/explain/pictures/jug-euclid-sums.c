#include "explain/pictures/jug-euclid-sums.h"

#include "explain/jug-words.h"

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

/* The table's rows are the larger jug, the smaller, then each leftover. */
static guint
get_role (const JugEuclidSteps *steps, guint row)
{
  return row < steps->n_divisions ? jug_length_get_role (steps, steps->division[row].whole)
                                  : JUG_ROLE_CURRENT;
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

/* Row @value as @times[0] of @row and @times[1] of the next, the positive one first. */
static JugEquation *
write_sum (const JugEuclidSteps *steps, guint value, guint row, const gint64 times[2],
           JugWorkingLine line)
{
  JugEquation *equation = jug_equation_new (&steps->puzzle, FALSE);
  gboolean opened = line == JUG_WORKING_OPENED;

  add_row (equation, steps, value);
  for (guint n = 0; n < 2; n++)
    {
      guint i = times[0] > 0 ? n : 1 - n;

      add_count (equation, times[i]);
      if (i == 1 && line == JUG_WORKING_SWAPPED)
        jug_equation_add_text (equation, "(", get_role (steps, row + 1));
      if (i == 1 && (opened || line == JUG_WORKING_SWAPPED))
        {
          add_row (equation, steps, row - 1);
          add_count (equation,
                     (opened ? -times[1] : -1) * (gint64) steps->table.row[row + 1].quotient);
          add_row (equation, steps, row);
          if (!opened)
            jug_equation_add_text (equation, ")", get_role (steps, row + 1));
        }
      else
        add_row (equation, steps, row + i);
    }
  return equation;
}

JugEquation *
jug_write_leftover (const JugEuclidSteps *steps, guint division)
{
  const gint64 times[] = { 1, -(gint64) steps->division[division].times };

  return write_sum (steps, division + 2, division, times, JUG_WORKING_RESULT);
}

JugEquation *
jug_write_working (const JugEuclidSteps *steps, guint position, JugWorkingLine line)
{
  guint row =
      steps->n_leftovers - MIN (position + (line == JUG_WORKING_RESULT), steps->n_leftovers);
  gint64 times[2];

  jug_euclid_substitute (&steps->table, row, times);
  return write_sum (steps, steps->n_divisions, row, times, line);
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
