#include "explain/pictures/jug-euclid-sums.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define LONG_AMOUNT 2000
#define MOST_IN_FULL 2 /* jugs; with more, counts multiply up to a hundred digits */

static const mpz_t one = MPZ_ROINIT_N ((mp_limb_t[]){ 1 }, 1);

typedef enum
{
  FORM_PLAIN,   /* 1 = 3 − 2 */
  FORM_SWAPPED, /* 1 = 3 − (5 − 3) */
  FORM_OPENED,  /* 1 = 3 − 5 + 3 */
} Form;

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

static void
add_length (JugEquation *equation, const JugEuclidSteps *steps, JugLength length)
{
  jug_equation_add_amount (equation, length.amount, jug_length_get_role (steps, length));
}

/* It has a sign only if @sign is set. */
static void
add_integer (JugEquation *equation, const mpz_t value, gboolean sign)
{
  g_autofree char *exact = jug_number_to_string (value, 1, FALSE);
  const char *digits = exact + (*exact == '-');
  g_autofree char *size = equation->brief ? jug_say_brief_number (digits) : g_strdup (digits);
  g_autofree char *text = g_strconcat (sign && *exact == '-' ? "−" : "", size, NULL);

  jug_equation_add_text (equation, text, JUG_ROLE_PLAIN);
}

/* “− 2 ×”, for @times × @factor. The first term of a sum is positive, and follows the “=”. */
static void
add_count (JugEquation *equation, const mpz_t times, gint64 factor)
{
  const char *sign = (mpz_sgn (times) < 0) != (factor < 0) ? "−" : "+";
  g_auto (JugInteger) product;

  mpz_init (product);
  mpz_mul_si (product, times, factor);
  jug_equation_add_text (equation, equation->parts->len == 1 ? "=" : sign, JUG_ROLE_PLAIN);
  if (mpz_cmpabs_ui (product, 1) == 0)
    return;
  add_integer (equation, product, FALSE);
  jug_equation_add_text (equation, "×", JUG_ROLE_PLAIN);
}

/* “5 − 3” for the leftover 2, with @times as many of the 3. */
static void
add_source (JugEquation *equation, const JugEuclidSteps *steps, guint id, const mpz_t times)
{
  add_length (equation, steps, steps->source[id].whole);
  add_count (equation, times, -(gint64) steps->source[id].times);
  add_length (equation, steps, steps->source[id].part);
}

/* @value after @n_swaps swaps, times @factor; that is 1 unless it leads to the target. */
static JugEquation *
write_sum (const JugEuclidSteps *steps, JugLength value, guint n_swaps, Form form, guint64 factor)
{
  JugEquation *equation = jug_equation_new (&steps->puzzle, steps->n_jugs > MOST_IN_FULL);
  g_auto (JugLengthSum) sum;

  jug_length_sum_init (&sum, steps, value, n_swaps);
  jug_equation_add_amount (equation, factor * value.amount,
                           factor > 1 ? JUG_ROLE_GOAL : jug_length_get_role (steps, value));
  for (int sign = 1; sign >= -1; sign -= 2)
    for (guint id = 0; id <= sum.latest; id++)
      {
        JugLength length = steps->source[id].left;

        if (mpz_sgn (sum.times[id]) != sign)
          continue;
        add_count (equation, sum.times[id], (gint64) factor);
        if (id < sum.latest || form == FORM_PLAIN)
          add_length (equation, steps, length);
        else if (form == FORM_OPENED)
          add_source (equation, steps, id, sum.times[id]);
        else
          {
            jug_equation_add_text (equation, "(", jug_length_get_role (steps, length));
            add_source (equation, steps, id, one);
            jug_equation_add_text (equation, ")", jug_length_get_role (steps, length));
          }
      }
  return equation;
}

static char *
say_swap (const JugEuclidSteps *steps, guint n_swaps)
{
  g_autoptr (JugEquation) source = NULL;
  g_autofree char *text = NULL;
  g_auto (JugLengthSum) sum;

  jug_length_sum_init (&sum, steps, steps->gcd, n_swaps);
  source = write_sum (steps, steps->source[sum.latest].left, 1, FORM_PLAIN, 1);
  text = jug_equation_to_string (source, NULL, NULL);
  /* Translators: %s is an equation, like "2 = 5 − 3". */
  return g_strdup_printf (_ ("Swap in %s"), text);
}

JugWorking
jug_write_working (const JugEuclidSteps *steps, guint position)
{
  JugLength gcd = steps->gcd;
  JugEquation *so_far = write_sum (steps, gcd, MAX (position, 1), FORM_PLAIN, 1);
  g_autofree char *factor = jug_say_integer ((gint64) (steps->target / gcd.amount));

  if (position == 0)
    return (JugWorking){ 1, { so_far }, { g_strdup (_ ("Start from the last leftover")) } };
  if (position < steps->n_swaps)
    return (JugWorking){
      4,
      { so_far, write_sum (steps, gcd, position, FORM_SWAPPED, 1),
        write_sum (steps, gcd, position, FORM_OPENED, 1),
        write_sum (steps, gcd, position + 1, FORM_PLAIN, 1) },
      { g_strdup (_ ("So far")), say_swap (steps, position), g_strdup (_ ("Open the brackets")),
        g_strdup (_ ("Collect like terms")) },
    };
  if (steps->target <= gcd.amount || steps->target % gcd.amount != 0)
    return (JugWorking){ 1, { so_far }, { g_strdup (_ ("So far")) } };
  return (JugWorking){
    2,
    { so_far, write_sum (steps, gcd, position, FORM_PLAIN, steps->target / gcd.amount) },
    { g_strdup (_ ("So far")), g_strdup_printf (_ ("Multiply by %s to get the target"), factor) },
  };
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

gboolean
jug_euclid_table_is_short (const JugEuclidSteps *steps)
{
  return steps->n_jugs <= 3
         && MAX (jug_puzzle_get_largest (&steps->puzzle), steps->puzzle.unit) < LONG_AMOUNT;
}

JugEquation *
jug_write_table_cell (const JugEuclidSteps *steps, guint row, guint column)
{
  JugLength length = row < steps->n_jugs ? steps->jugs[row]
                                         : steps->source[JUG_MAX_JUGS + row - steps->n_jugs].left;
  JugEquation *cell;
  g_auto (JugLengthSum) sum;

  jug_length_sum_init (&sum, steps, length, G_MAXUINT);
  if (column > steps->n_jugs
      || (column == 0 && row >= steps->n_jugs && jug_euclid_table_is_short (steps)))
    return write_sum (steps, length, column == 0 ? 1 : G_MAXUINT, FORM_PLAIN, 1);
  cell = jug_equation_new (&steps->puzzle, steps->n_jugs > MOST_IN_FULL);
  if (column == 0)
    add_length (cell, steps, length);
  else
    add_integer (cell, sum.times[steps->jugs[column - 1].id], TRUE);
  return cell;
}
