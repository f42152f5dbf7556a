#include "views/euclid/jug-working.h"

#include "core/jug-move.h"
#include "explain/jug-words.h"

/* A line may break before a sign, but never after one. */
#define PLUS " +\u00a0"
#define MINUS " −\u00a0"
#define EQUALS " =\u00a0"

typedef struct
{
  const JugLesson *lesson;
  const JugFold *fold;
  const JugPalette *palette;
  GString *text;
  gboolean opening; /* the next term is the first of its sum */
} Pen;

static void
put_sign (Pen *pen, gboolean negative)
{
  if (pen->opening)
    g_string_append (pen->text, negative ? "−" : "");
  else
    g_string_append (pen->text, negative ? MINUS : PLUS);
  pen->opening = FALSE;
}

/* @times is a number or a letter, with a leading hyphen if it is negative. */
static void
put_product (Pen *pen, const char *times, JugAmount amount, guint jug)
{
  gboolean negative = times[0] == '-';
  g_autofree char *plain = jug_say_product (&pen->lesson->puzzle, times + negative, amount);
  g_autofree char *coloured = pen->palette != NULL && jug != JUG_OUTSIDE
                                  ? jug_colour_markup (pen->palette->series[jug], plain)
                                  : NULL;

  put_sign (pen, negative);
  g_string_append (pen->text, coloured != NULL ? coloured : plain);
}

static void
put_term (Pen *pen, gint64 times, JugAmount amount, guint jug)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GINT64_FORMAT, times);

  put_product (pen, digits, amount, jug);
}

static void
put_amount (Pen *pen, JugAmount amount)
{
  g_autofree char *text = jug_puzzle_amount_to_string (&pen->lesson->puzzle, amount);

  put_sign (pen, FALSE);
  g_string_append (pen->text, text);
}

static void
put_row (Pen *pen, gint64 times, guint row)
{
  put_term (pen, times, pen->fold->table.row[row].remainder, jug_fold_get_jug (pen->fold, row));
}

/* Starts a line with "@left =". */
static void
begin (Pen *pen, JugAmount left)
{
  g_autofree char *text = jug_puzzle_amount_to_string (&pen->lesson->puzzle, left);

  g_string_append_printf (pen->text, "%s%s" EQUALS, pen->text->len > 0 ? "\n" : "", text);
  pen->opening = TRUE;
}

static void
open_bracket (Pen *pen, gint64 times)
{
  put_sign (pen, times < 0);
  g_string_append_printf (pen->text, "%" G_GINT64_FORMAT "·(", ABS (times));
  pen->opening = TRUE;
}

/* @amount in terms of the first @n_jugs capacities, the terms that add first. */
static void
put_capacities (Pen *pen, guint n_jugs, JugAmount amount)
{
  const JugPuzzle *puzzle = &pen->lesson->puzzle;
  g_auto (JugCoefficients) x;

  jug_coefficients_init (&x);
  jug_euclid_combine (puzzle, n_jugs, amount, &x);
  for (int sign = 1; sign >= -1; sign--)
    for (guint j = 0; j < n_jugs; j++)
      if (mpz_sgn (x.times[j]) == sign && (sign != 0 || amount == 0))
        {
          g_autofree char *digits = jug_number_to_string (x.times[j], 1, FALSE);

          put_product (pen, digits, puzzle->capacity[j], j);
        }
}

static void
write_division (Pen *pen, guint row)
{
  const JugEuclidRow *rows = pen->fold->table.row;

  begin (pen, rows[row - 2].remainder);
  put_row (pen, (gint64) rows[row].quotient, row - 1);
  put_amount (pen, rows[row].remainder);
}

static void
write_substitution (Pen *pen, guint row)
{
  const JugEuclid *table = &pen->fold->table;
  JugAmount gcd = jug_euclid_get_gcd_row (table)->remainder;
  gint64 times[2];
  guint first;

  if (row < table->n_rows - 2)
    {
      jug_euclid_substitute (table, row - 1, times);
      begin (pen, gcd);
      if (times[0] > 0)
        put_row (pen, times[0], row - 1);
      open_bracket (pen, times[1]);
      put_amount (pen, table->row[row - 2].remainder);
      put_row (pen, -(gint64) table->row[row].quotient, row - 1);
      g_string_append_c (pen->text, ')');
      if (times[0] <= 0)
        put_row (pen, times[0], row - 1);
    }
  jug_euclid_substitute (table, row - 2, times);
  first = times[0] <= 0;
  begin (pen, gcd);
  put_row (pen, times[first], row - 2 + first);
  put_row (pen, times[!first], row - 2 + !first);
}

static void
write_combination (Pen *pen)
{
  const JugEuclid *table = &pen->fold->table;
  const JugEuclidRow *gcd = jug_euclid_get_gcd_row (table);
  guint jug = pen->fold->jug[1];

  if (pen->fold->jug[0] == JUG_OUTSIDE && gcd->x != 0 && gcd->y != 0)
    {
      begin (pen, gcd->remainder);
      open_bracket (pen, gcd->x);
      put_capacities (pen, jug, table->a);
      g_string_append_c (pen->text, ')');
      put_term (pen, gcd->y, table->b, jug);
    }
  begin (pen, gcd->remainder);
  put_capacities (pen, jug + 1, gcd->remainder);
}

static void
write_scaling (Pen *pen)
{
  const JugLesson *lesson = pen->lesson;
  gint64 factor = (gint64) (lesson->target / lesson->gcd);

  begin (pen, lesson->target);
  if (lesson->target % lesson->gcd != 0)
    {
      put_term (pen, factor, lesson->gcd, JUG_OUTSIDE);
      put_amount (pen, lesson->target % lesson->gcd);
      return;
    }
  if (factor > 1)
    {
      open_bracket (pen, factor);
      put_capacities (pen, lesson->puzzle.n_jugs, lesson->gcd);
      g_string_append_c (pen->text, ')');
      begin (pen, lesson->target);
    }
  put_capacities (pen, lesson->puzzle.n_jugs, lesson->target);
}

GStrv
jug_working_write_step (const JugLesson *lesson, JugLessonStep step, const JugPalette *palette)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Pen pen = { lesson, &lesson->fold[step.fold], palette, text };

  if (step.kind == JUG_LESSON_DIVIDE)
    write_division (&pen, step.row);
  else if (step.kind == JUG_LESSON_SUBSTITUTE)
    write_substitution (&pen, step.row);
  else if (step.kind == JUG_LESSON_COMBINE)
    write_combination (&pen);
  else if (step.kind == JUG_LESSON_SCALE)
    write_scaling (&pen);
  return g_strsplit (text->str, "\n", -1);
}

char *
jug_working_write_row (const JugLesson *lesson, const JugFold *fold, guint row)
{
  Pen pen = { lesson, fold, NULL, g_string_new (NULL) };

  begin (&pen, fold->table.row[row].remainder);
  put_term (&pen, fold->table.row[row].x, fold->table.a, fold->jug[0]);
  put_term (&pen, fold->table.row[row].y, fold->table.b, fold->jug[1]);
  return g_string_free (pen.text, FALSE);
}

char *
jug_working_write_columns (const JugLesson *lesson, const JugFold *fold, const JugPalette *palette)
{
  Pen pen = { lesson, fold, palette, g_string_new (NULL), TRUE };

  put_product (&pen, "x", fold->table.a, fold->jug[0]);
  put_product (&pen, "y", fold->table.b, fold->jug[1]);
  return g_string_free (pen.text, FALSE);
}
