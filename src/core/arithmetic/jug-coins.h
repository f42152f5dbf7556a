/* The coin problem: whole jugfuls go into a vat and never come back, so each capacity is a coin.
 * docs/mathematics.md has the proofs. Everything here is safe on any thread. */
#pragma once

#include "core/solve/jug-solve-options.h"

/* Limits for three or more sizes of coin, counted in their gcd. Two have none. */
#define JUG_MAX_SMALLEST_COIN 100000
#define JUG_MAX_COIN_SUMS 2000000

/* Whether there are whole jugs, a tap, an empty start and a jug that holds something, and the goal
 * is an amount in one vat. The drain and the cost make no difference. */
gboolean jug_coins_applies (const JugPuzzle *puzzle);

/* The amounts that the capacities of a puzzle can pay, whatever its goal. */
typedef struct
{
  guint n;                      /* different sizes */
  JugAmount gcd;                /* the sizes and the table count in this */
  JugAmount size[JUG_MAX_JUGS]; /* the smallest first */
  guint jug[JUG_MAX_JUGS];
  JugWide least[]; /* for n > 2, the least sum with each remainder modulo the smallest */
} JugCoins;

/* Some capacity is above 0. Time O(n × the smallest) for n > 2.
 * Returns: (transfer full): NULL past JUG_MAX_SMALLEST_COIN. */
JugCoins *jug_coins_new (const JugPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugCoins, g_free)

gboolean jug_coins_can_pay (const JugCoins *self, JugAmount amount);

/* A gap is a multiple of the gcd that cannot be paid. Returns how many there are and, if any, sets
 * @largest, which for a gcd of 1 is the Frobenius number. */
JugWide jug_coins_count_gaps (const JugCoins *self, JugWide *largest);

/* The payable amounts nearest to @amount: at most it, and above it. Returns FALSE if that would
 * take over JUG_MAX_SMALLEST_COIN steps. */
gboolean jug_coins_find_neighbours (const JugCoins *self, JugAmount amount, JugAmount *below,
                                    JugAmount *above);

/* The largest amount that cannot be paid, whatever the goal. Returns FALSE if every amount can be,
 * if a common factor leaves no largest, if no vat could hold it, or past the limit. */
gboolean jug_coins_find_largest_gap (const JugPuzzle *puzzle, JugAmount *gap);

/* Sets @times, one for each jug, to the fewest coins that pay the target, which is the best
 * solution at every cost. Returns JUG_REASON_NONE, JUG_REASON_UNREACHABLE, or JUG_REASON_WORK if it
 * is cancelled or needs more sums than the work of @options, which may be NULL, or than
 * JUG_MAX_COIN_SUMS. It needs no more than the target, nor than the square of the largest coin. */
JugReason jug_coins_find_fewest (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                 gint64 times[JUG_MAX_JUGS]);

/* Fills and pours each jug in turn so many @times. They fit in a vat, and the start is empty. */
JugSolution *jug_coins_play (const JugPuzzle *puzzle, const gint64 *times);
