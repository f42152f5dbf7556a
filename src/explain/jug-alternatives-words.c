#include "explain/jug-alternatives-words.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define MILLION 1000000

char *
jug_say_best_count (const JugAlternatives *alternatives)
{
  gboolean fits = mpz_sizeinbase (alternatives->count, 2) <= 64;
  guint64 count = fits ? (guint64) jug_integer_get_wide (alternatives->count) : G_MAXUINT64;
  g_autofree char *number =
      fits ? jug_say_count (count) : jug_number_to_string (alternatives->count, 1, FALSE);

  if (alternatives->limit == JUG_REASON_MEMORY)
    return g_strdup (_ ("The best solutions could not be counted within the limit on memory."));
  if (alternatives->limit == JUG_REASON_WORK)
    return g_strdup (_ ("The best solutions could not be counted within the limit on work."));
  return g_strdup_printf (
      ngettext ("There is %s best solution.", "There are %s best solutions.", jug_plural (count)),
      number);
}

char *
jug_say_best_place (const JugAlternatives *alternatives, guint index)
{
  g_autofree char *count = NULL;

  if (mpz_cmp_ui (alternatives->count, MILLION) > 0)
    /* Translators: which one of the equally good solutions is shown. Keep it short. */
    return g_strdup_printf (_ ("%u of over a million best"), index + 1);
  count = jug_say_count (mpz_get_ui (alternatives->count));
  /* Translators: which one of the equally good solutions is shown: "1 of 2 best". */
  return g_strdup_printf (_ ("%1$u of %2$s best"), index + 1, count);
}

char *
jug_say_best_heading (guint index)
{
  /* Translators: a heading; %u numbers one of the equally good solutions. */
  return g_strdup_printf (_ ("Best solution %u"), index + 1);
}

char *
jug_say_other_way (const JugSolution *other_way)
{
  g_autofree char *moves = jug_say_moves (jug_solution_get_length (other_way));

  /* Translators: %s is a count, such as "8 moves". The other way is from B to A, not A to B. */
  return g_strdup_printf (_ ("Pouring the other way takes %s."), moves);
}

char *
jug_say_brief_other_way (const JugSolution *other_way)
{
  g_autofree char *moves = jug_say_moves (jug_solution_get_length (other_way));

  /* Translators: a button; %s is a count, such as "8 moves". Keep it short. */
  return g_strdup_printf (_ ("Other Way: %s"), moves);
}
