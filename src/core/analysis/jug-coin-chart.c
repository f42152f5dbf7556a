#include "core/analysis/jug-coin-chart.h"

#include "core/arithmetic/jug-coins.h"

#define LEAST_ROWS 4
#define SPARE_ROWS 4 /* that are added to reach the target */

gboolean
jug_coin_chart_init (JugCoinChart *self, const JugPuzzle *puzzle)
{
  JugAmount smallest = G_MAXUINT64;
  g_autoptr (JugCoins) coins = NULL;
  JugAmount rows = LEAST_ROWS;
  JugAmount target_rows;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->capacity[j] > 0)
      smallest = MIN (smallest, puzzle->capacity[j]);
  if (!jug_coins_applies (puzzle) || smallest < 2 || smallest > JUG_MAX_COIN_COLUMNS)
    return FALSE;
  *self = (JugCoinChart){ *puzzle, smallest };
  coins = jug_coins_new (puzzle);
  for (guint column = 0; column < self->columns; column++)
    {
      JugAmount row = 0;

      if ((column + 1) % coins->gcd != 0)
        continue;
      while (!jug_coins_can_pay (coins, row * smallest + column + 1))
        if (++row + 2 > JUG_MAX_COIN_ROWS)
          return FALSE;
      self->first[column] = row * smallest + column + 1;
      rows = MAX (rows, row + 2);
    }
  target_rows = (puzzle->goal.amount + smallest - 1) / smallest;
  self->target_is_far = target_rows > MIN (rows + SPARE_ROWS, JUG_MAX_COIN_ROWS);
  self->rows = self->target_is_far ? rows : MAX (rows, target_rows);
  jug_coins_find_largest_gap (puzzle, &self->largest_gap);
  return TRUE;
}

gboolean
jug_coin_chart_applies (const JugPuzzle *puzzle)
{
  JugCoinChart chart;

  return jug_coin_chart_init (&chart, puzzle);
}

gboolean
jug_coin_chart_can_pay (const JugCoinChart *self, JugAmount amount)
{
  JugAmount first = self->first[(amount - 1) % self->columns];

  return first > 0 && first <= amount;
}

JugCombination
jug_coin_chart_pay (const JugCoinChart *self, JugAmount amount)
{
  JugPuzzle puzzle = self->puzzle;
  JugCombination times = { 0 };

  /* A coin that is past the chart may be large, and could make this slow, so it is left out. */
  for (guint j = 0; j < puzzle.n_jugs; j++)
    if (puzzle.capacity[j] > (JugAmount) JUG_MAX_COIN_ROWS * self->columns)
      puzzle.capacity[j] = 0;
  puzzle.goal.amount = amount;
  jug_coins_find_fewest (&puzzle, NULL, times.capacity);
  return times;
}
