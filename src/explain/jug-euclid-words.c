#include "explain/jug-euclid-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

char *
jug_say_euclid_table (const JugPuzzle *puzzle, const JugEuclid *euclid)
{
  JugAmount pair[] = { euclid->a, euclid->b };
  g_autofree char *both = jug_say_amounts (puzzle, pair, 2);
  g_autofree char *first = jug_say_multiple (puzzle, euclid->a, "x");
  g_autofree char *second = jug_say_multiple (puzzle, euclid->b, "y");

  /* Translators: %1$s is like "3 and 5"; %2$s and %3$s are like "3x" and "5y". */
  return g_strdup_printf (_ ("Euclid’s algorithm on %1$s. In every row, remainder = %2$s + %3$s."),
                          both, first, second);
}

/* @amount as a combination of the first @n_jugs capacities, whose gcd divides it. */
static char *
say_combined (const JugPuzzle *puzzle, guint n_jugs, JugAmount amount)
{
  g_autoptr (JugEquation) equation = jug_equation_new (puzzle, FALSE);
  g_auto (JugCoefficients) x;

  jug_coefficients_init (&x);
  jug_euclid_combine (puzzle, n_jugs, amount, &x);
  jug_equation_add_amount (equation, amount, JUG_ROLE_PLAIN);
  jug_equation_add_text (equation, "=", JUG_ROLE_PLAIN);
  for (int sign = 1; sign >= -1; sign -= 2)
    for (guint j = 0; j < n_jugs; j++)
      if (mpz_sgn (x.times[j]) == sign)
        jug_equation_add_long_term (equation, x.times[j], puzzle->capacity[j], j);
  return jug_equation_to_string (equation, NULL, NULL);
}

char *
jug_say_gcd (const JugPuzzle *puzzle, guint n_jugs)
{
  JugPuzzle first = jug_puzzle_make (n_jugs, puzzle->capacity, 0);
  JugAmount gcd = jug_puzzle_get_gcd (&first);
  g_autofree char *capacities = jug_say_amounts (puzzle, puzzle->capacity, n_jugs);
  g_autofree char *amount = jug_puzzle_amount_to_string (puzzle, gcd);
  g_autofree char *equation = say_combined (puzzle, n_jugs, gcd);

  if (n_jugs == 1)
    return g_strdup_printf (_ ("With one jug, the gcd is its capacity, %s."), amount);
  if (gcd == 0)
    return g_strdup_printf (_ ("The gcd of %s is 0."), capacities);
  /* Translators: %1$s is like "3 and 5"; %3$s is an equation, like "1 = 2 × 3 − 1 × 5". */
  return g_strdup_printf (_ ("The gcd of %1$s is %2$s, and %3$s."), capacities, amount, equation);
}

char *
jug_say_scaling (const JugPuzzle *puzzle)
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  JugAmount target = puzzle->goal.amount;
  g_autofree char *factor = NULL;
  g_autofree char *equation = NULL;

  if (gcd == 0 || target <= gcd || target % gcd != 0)
    return NULL;
  factor = jug_say_integer ((gint64) (target / gcd));
  equation = say_combined (puzzle, puzzle->n_jugs, target);
  /* Translators: %2$s is an equation, like "4 = 8 × 3 − 4 × 5". */
  return g_strdup_printf (_ ("Multiplying by %1$s gives %2$s."), factor, equation);
}
