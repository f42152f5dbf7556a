/* The words on the chart of coins. Every result is translated plain text that the caller frees. */
#pragma once

#include "core/analysis/jug-coin-chart.h"

char *jug_coin_chart_say_heading (const JugCoinChart *self);
char *jug_coin_chart_say_caption (const JugCoinChart *self);

/* The labels of the largest gap, of the target, and of the columns' open ends. */
char *jug_coin_chart_say_gap (const JugCoinChart *self);
char *jug_coin_chart_say_target (const JugCoinChart *self);
char *jug_coin_chart_say_onward (const JugCoinChart *self);

/* "5 + 5" or "4 × 7" for the first payable amount in a column; NULL if that is one coin. */
char *jug_coin_chart_say_sum (const JugCoinChart *self, JugAmount amount);

/* "8 = 1 × 3 + 1 × 5", or that it cannot be made. */
char *jug_coin_chart_say_amount (const JugCoinChart *self, JugAmount amount);

char *jug_coin_chart_describe (const JugCoinChart *self);
