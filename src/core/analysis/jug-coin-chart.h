/* The amounts from 1, in rows as long as the smallest coin. Whatever lies under a payable amount is
 * payable too, so the first in each column says everything. */
#pragma once

#include "core/jug-ledger.h"

#define JUG_MAX_COIN_COLUMNS 24
#define JUG_MAX_COIN_ROWS 26

typedef struct
{
  JugPuzzle puzzle;
  guint columns;
  guint rows;                            /* they go on past the last gap */
  gboolean target_is_far;                /* it is in none of them */
  JugAmount first[JUG_MAX_COIN_COLUMNS]; /* payable; 0 if a common factor leaves none */
  JugAmount largest_gap;                 /* 0 if there is no largest */
} JugCoinChart;

/* Returns FALSE unless @puzzle has coins that make a chart of two columns or more, within the
 * limits. That does not depend on the target. It takes microseconds. */
gboolean jug_coin_chart_init (JugCoinChart *self, const JugPuzzle *puzzle);
gboolean jug_coin_chart_applies (const JugPuzzle *puzzle);

/* For an @amount above 0. */
gboolean jug_coin_chart_can_pay (const JugCoinChart *self, JugAmount amount);

/* A way to pay an @amount that can be paid, with few coins. */
JugCombination jug_coin_chart_pay (const JugCoinChart *self, JugAmount amount);
