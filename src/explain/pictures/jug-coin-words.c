#include "explain/pictures/jug-coin-words.h"

#include "core/arithmetic/jug-coins.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define LONGEST_LIST 18  /* columns */
#define MOST_SPELT_OUT 2 /* coins of one size */

char *
jug_coin_chart_say_heading (const JugCoinChart *self)
{
  JugPuzzle brief = jug_make_brief_puzzle (&self->puzzle);
  g_autoptr (JugCoins) coins = jug_coins_new (&brief);
  g_autofree char *sizes = NULL;

  for (guint i = 0; i < coins->n; i++)
    coins->size[i] *= coins->gcd;
  sizes = jug_say_amounts (&brief, coins->size, coins->n);
  if (jug_count_columns (sizes) > LONGEST_LIST)
    return g_strdup (_ ("What whole jugfuls can make"));
  /* Translators: %s is a list of capacities, such as "3 and 5". */
  return g_strdup_printf (_ ("What jugfuls of %s can make"), sizes);
}

char *
jug_coin_chart_say_caption (const JugCoinChart *self)
{
  JugAmount gcd = jug_puzzle_get_gcd (&self->puzzle);
  g_autofree char *coin = jug_say_brief_amount (&self->puzzle, self->columns);
  g_autofree char *factor = jug_say_brief_amount (&self->puzzle, gcd);
  g_autofree char *gap = jug_say_brief_amount (&self->puzzle, self->largest_gap);

  if (gcd > 1)
    return g_strdup_printf (_ ("These jugs make only multiples of %s. The other columns never turn "
                               "blue, so the gaps never end."),
                            factor);
  /* Translators: %1$s is the smallest capacity; %2$s is the largest amount that cannot be made. */
  return g_strdup_printf (_ ("Each step down adds one jugful of %1$s, so below blue is always "
                             "blue. After %2$s, no column has a gap left."),
                          coin, gap);
}

char *
jug_coin_chart_say_gap (const JugCoinChart *self)
{
  g_autofree char *gap = jug_say_brief_amount (&self->puzzle, self->largest_gap);

  return g_strdup_printf (_ ("%s is the largest that cannot be made"), gap);
}

char *
jug_coin_chart_say_target (const JugCoinChart *self)
{
  g_autofree char *target = jug_say_brief_amount (&self->puzzle, self->puzzle.goal.amount);

  return g_strdup_printf (_ ("Target: %s"), target);
}

char *
jug_coin_chart_say_onward (const JugCoinChart *self)
{
  g_autofree char *coin = jug_say_brief_amount (&self->puzzle, self->columns);

  /* Translators: %s is the smallest capacity. */
  return g_strdup_printf (_ ("Blue can be made. Keep adding %s for ever."), coin);
}

char *
jug_coin_chart_say_sum (const JugCoinChart *self, JugAmount amount)
{
  JugCombination times = jug_coin_chart_pay (self, amount);
  g_autoptr (GString) sum = g_string_new (NULL);

  for (guint j = 0; j < self->puzzle.n_jugs; j++)
    {
      g_autofree char *coin = jug_say_brief_amount (&self->puzzle, self->puzzle.capacity[j]);
      int count = (int) times.capacity[j];

      if (self->puzzle.capacity[j] == amount)
        return NULL;
      if (count > MOST_SPELT_OUT)
        g_string_append_printf (sum, "%s%d × %s", sum->len > 0 ? " + " : "", count, coin);
      for (int i = 0; i < count && count <= MOST_SPELT_OUT; i++)
        g_string_append_printf (sum, "%s%s", sum->len > 0 ? " + " : "", coin);
    }
  return g_strdup (sum->str);
}

char *
jug_coin_chart_say_amount (const JugCoinChart *self, JugAmount amount)
{
  g_autofree char *text = jug_puzzle_amount_to_string (&self->puzzle, amount);
  JugCombination times;

  if (amount > 0 && !jug_coin_chart_can_pay (self, amount))
    return g_strdup_printf (_ ("%s cannot be made from whole jugfuls."), text);
  times = jug_coin_chart_pay (self, amount);
  return jug_say_combination (&self->puzzle, amount, &times);
}

char *
jug_coin_chart_describe (const JugCoinChart *self)
{
  g_autofree char *heading = jug_coin_chart_say_heading (self);
  g_autofree char *caption = jug_coin_chart_say_caption (self);
  g_autofree char *target = jug_coin_chart_say_amount (self, self->puzzle.goal.amount);
  g_autofree char *gap = self->largest_gap > 0 ? jug_coin_chart_say_gap (self) : NULL;

  return g_strjoin ("\n", heading, caption, target, gap, NULL);
}
