#include "core/arithmetic/jug-coins.h"

#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-score.h"

#define UNPAID (~(JugWide) 0 / 2)
#define POLL_SUMS 4096

gboolean
jug_coins_applies (const JugPuzzle *puzzle)
{
  return puzzle->whole_jugs && puzzle->vats != 0 && jug_puzzle_get_largest (puzzle) > 0
         && jug_puzzle_uses_only (puzzle, JUG_FEATURE_VATS | JUG_FEATURE_WHOLE_JUGS
                                              | JUG_FEATURE_NO_DRAIN
                                              | JUG_FEATURE_GOAL (JUG_GOAL_ANY) | JUG_LINEAR_COSTS);
}

/* Those up to @most, without the table. */
static JugCoins
list_coins (const JugPuzzle *puzzle, JugAmount most)
{
  JugCoins coins = { 0 };

  for (JugAmount last = 0;; last = coins.size[coins.n++])
    {
      guint next = JUG_OUTSIDE;

      for (guint j = 0; j < puzzle->n_jugs; j++)
        if (puzzle->capacity[j] > last && puzzle->capacity[j] <= most
            && (next == JUG_OUTSIDE || puzzle->capacity[j] < puzzle->capacity[next]))
          next = j;
      if (next == JUG_OUTSIDE)
        break;
      coins.jug[coins.n] = next;
      coins.size[coins.n] = puzzle->capacity[next];
      coins.gcd = jug_gcd (coins.gcd, puzzle->capacity[next]);
    }
  for (guint i = 0; i < coins.n; i++)
    coins.size[i] /= coins.gcd;
  return coins;
}

/* Adding @coin again and again goes round a cycle of remainders. Twice round passes the cycle's
 * least entry, which cannot improve, and then every other. */
static void
add_to_table (JugCoins *self, JugAmount coin)
{
  JugAmount modulus = self->size[0];
  JugAmount n_cycles = jug_gcd (modulus, coin);

  for (JugAmount first = 0; first < n_cycles; first++)
    for (JugAmount i = 0, from = first; i < 2 * modulus / n_cycles; i++)
      {
        JugAmount to = (from + coin) % modulus;

        self->least[to] = MIN (self->least[to], self->least[from] + coin);
        from = to;
      }
}

JugCoins *
jug_coins_new (const JugPuzzle *puzzle)
{
  JugCoins coins = list_coins (puzzle, JUG_MAX_AMOUNT);
  JugAmount rows = coins.n > 2 ? coins.size[0] : 0;
  JugCoins *self;

  if (rows > JUG_MAX_SMALLEST_COIN)
    return NULL;
  self = g_malloc (sizeof *self + rows * sizeof *self->least);
  *self = coins;
  for (JugAmount rest = 0; rest < rows; rest++)
    self->least[rest] = rest == 0 ? 0 : UNPAID;
  for (guint i = 1; rows > 0 && i < self->n; i++)
    add_to_table (self, self->size[i]);
  return self;
}

/* For one or two coins: the fewest of the smaller that leave a multiple of the larger. */
static gboolean
pay_with_two (const JugCoins *self, JugAmount amount, JugAmount *smaller)
{
  return jug_divide_modulo (amount, self->size[0], self->size[self->n - 1], smaller)
         && (JugWide) *smaller * self->size[0] <= amount;
}

gboolean
jug_coins_can_pay (const JugCoins *self, JugAmount amount)
{
  JugAmount smaller;

  if (amount % self->gcd != 0)
    return FALSE;
  amount /= self->gcd;
  return self->n > 2 ? self->least[amount % self->size[0]] <= amount
                     : pay_with_two (self, amount, &smaller);
}

JugWide
jug_coins_count_gaps (const JugCoins *self, JugWide *largest)
{
  JugAmount smallest = self->size[0];
  JugWide highest = self->n > 2 ? 0 : (JugWide) (smallest - 1) * self->size[1];
  JugWide count = self->n > 2 ? 0 : (highest - (smallest - 1)) / 2;

  for (JugAmount rest = 0; self->n > 2 && rest < smallest; rest++)
    {
      highest = MAX (highest, self->least[rest]);
      count += self->least[rest] / smallest;
    }
  if (count > 0)
    *largest = (highest - smallest) * self->gcd;
  return count;
}

/* Every payable amount is the least with its remainder, plus some of the smallest coin. With two
 * coins those are the multiples of the larger, which come in order. */
gboolean
jug_coins_find_neighbours (const JugCoins *self, JugAmount amount, JugAmount *below,
                           JugAmount *above)
{
  JugAmount smallest = self->size[0];
  JugAmount wanted = amount / self->gcd;
  JugAmount count = self->n == 2 ? MIN (smallest, wanted / self->size[1] + 2) : smallest;
  JugAmount low = 0;
  JugWide high = UNPAID;

  if (count > JUG_MAX_SMALLEST_COIN)
    return FALSE;
  for (JugAmount i = 0; i < count; i++)
    {
      JugWide sum = self->n > 2 ? self->least[i] : (JugWide) i * self->size[1];

      if (sum <= wanted)
        {
          sum = wanted - (wanted - (JugAmount) sum) % smallest;
          low = MAX (low, (JugAmount) sum);
          sum += smallest;
        }
      high = MIN (high, sum);
    }
  *below = low * self->gcd;
  *above = (JugAmount) high * self->gcd;
  return TRUE;
}

gboolean
jug_coins_find_largest_gap (const JugPuzzle *puzzle, JugAmount *gap)
{
  g_autoptr (JugCoins) self = jug_puzzle_get_gcd (puzzle) == 1 ? jug_coins_new (puzzle) : NULL;
  JugWide largest = 0;

  if (self == NULL || jug_coins_count_gaps (self, &largest) == 0 || largest > JUG_MAX_AMOUNT)
    return FALSE;
  *gap = (JugAmount) largest;
  return TRUE;
}

/* A sum of coins other than the largest. Its waste is how far it falls short of as many of the
 * largest, and the fewer coins a payment has, the less it wastes. */
typedef struct
{
  JugAmount value;
  guint32 count;
  guint32 before : 29; /* the sum without its last coin */
  guint32 coin : 3;
} Sum;

/* The least wasteful sum that has not been tried. Sums are kept in order of waste, so each coin
 * need only remember the @next that it has not been added to. Returns FALSE if there is none. */
static gboolean
take_sum (const JugCoins *coins, const GArray *sums, guint32 *next, Sum *best)
{
  JugWide least = UNPAID;

  for (guint i = 0; i + 1 < coins->n; i++)
    if (next[i] < sums->len)
      {
        const Sum *from = &g_array_index (sums, Sum, next[i]);
        Sum sum = { from->value + coins->size[i], from->count + 1, next[i], i };
        JugWide waste = (JugWide) sum.count * coins->size[coins->n - 1] - sum.value;

        if (waste < least || (waste == least && sum.value < best->value))
          {
            least = waste;
            *best = sum;
          }
      }
  if (least < UNPAID)
    next[best->coin]++;
  return least < UNPAID;
}

/* Adds to @sums until the last leaves a multiple of the largest coin. A sum is kept only if it is
 * less than each earlier one with its remainder, and not even then if no best sum can be too much.
 */
static JugReason
find_sum (const JugCoins *coins, JugAmount target, const JugSolveOptions *options, GArray *sums)
{
  JugAmount largest = coins->size[coins->n - 1];
  gboolean roomy = (JugWide) (largest - 1) * coins->size[coins->n - 2] <= target;
  guint64 most = options->work > 0 ? MIN (options->work, JUG_MAX_COIN_SUMS) : JUG_MAX_COIN_SUMS;
  g_autoptr (GHashTable) least = g_hash_table_new (NULL, NULL); /* 1 + the value, by remainder */
  guint32 next[JUG_MAX_JUGS] = { 0 };
  Sum sum = { 0 };

  do
    {
      gpointer rest = GSIZE_TO_POINTER (sum.value % largest);
      JugAmount earlier = GPOINTER_TO_SIZE (g_hash_table_lookup (least, rest));

      if (sum.value > target || (earlier > 0 && (roomy || earlier <= sum.value + 1)))
        continue;
      g_array_append_val (sums, sum);
      if (sum.value % largest == target % largest)
        return JUG_REASON_NONE;
      if (sums->len > most + 1
          || (sums->len % POLL_SUMS == 0 && g_cancellable_is_cancelled (options->cancellable)))
        return JUG_REASON_WORK;
      g_hash_table_insert (least, rest, GSIZE_TO_POINTER (sum.value + 1));
    }
  while (take_sum (coins, sums, next, &sum));
  return JUG_REASON_UNREACHABLE;
}

JugReason
jug_coins_find_fewest (const JugPuzzle *puzzle, const JugSolveOptions *options,
                       gint64 times[JUG_MAX_JUGS])
{
  JugAmount left = puzzle->goal.amount;
  JugCoins coins = list_coins (puzzle, left);
  JugAmount smaller = 0;

  memset (times, 0, JUG_MAX_JUGS * sizeof *times);
  if (coins.n == 0 || left % coins.gcd != 0)
    return left == 0 ? JUG_REASON_NONE : JUG_REASON_UNREACHABLE;
  left /= coins.gcd;
  if (coins.n > 2)
    {
      g_autoptr (GArray) sums = g_array_new (FALSE, FALSE, sizeof (Sum));
      JugReason reason =
          find_sum (&coins, left, options != NULL ? options : &(JugSolveOptions){ 0 }, sums);

      if (reason != JUG_REASON_NONE)
        return reason;
      left -= g_array_index (sums, Sum, sums->len - 1).value;
      for (guint32 i = sums->len - 1; i > 0; i = g_array_index (sums, Sum, i).before)
        times[coins.jug[g_array_index (sums, Sum, i).coin]]++;
    }
  else if (!pay_with_two (&coins, left, &smaller))
    return JUG_REASON_UNREACHABLE;
  times[coins.jug[0]] += (gint64) smaller;
  times[coins.jug[coins.n - 1]] +=
      (gint64) ((left - smaller * coins.size[0]) / coins.size[coins.n - 1]);
  return JUG_REASON_NONE;
}

static guint
get_vat (const JugPuzzle *puzzle)
{
  return g_bit_nth_lsf (puzzle->vats, -1);
}

static JugMove
get_move (gconstpointer data, const JugPuzzle *puzzle, guint64 n)
{
  const guint64 *times = data;
  guint jug = 0;

  while (n > 2 * times[jug])
    n -= 2 * times[jug++];
  return n % 2 ? (JugMove){ JUG_OUTSIDE, jug } : (JugMove){ jug, get_vat (puzzle) };
}

static void
locate (gconstpointer data, const JugPuzzle *puzzle, guint64 n, JugState *state, JugLedger *ledger)
{
  const guint64 *times = data;
  guint vat = get_vat (puzzle);

  *state = (JugState){ 0 };
  if (ledger != NULL)
    *ledger = (JugLedger){ 0 };
  for (guint jug = 0; n > 0; jug++)
    {
      guint64 moves = MIN (n, 2 * times[jug]);

      n -= moves;
      state->level[vat] += moves / 2 * puzzle->capacity[jug];
      state->level[jug] += moves % 2 * puzzle->capacity[jug];
      if (ledger == NULL)
        continue;
      ledger->jug[vat].capacity[jug] = (gint64) (moves / 2);
      ledger->jug[jug].capacity[jug] = (gint64) (moves % 2);
    }
}

JugSolution *
jug_coins_play (const JugPuzzle *puzzle, const gint64 *times)
{
  static const JugSolutionKind kind = { locate, get_move, g_free };
  g_auto (JugInteger) cost;
  JugWide paid = 0;
  guint64 length = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount coin = puzzle->capacity[j];

      length += 2 * times[j];
      paid += (JugWide) times[j]
              * (jug_move_get_cost (puzzle, (JugMove){ JUG_OUTSIDE, j }, coin)
                 + jug_move_get_cost (puzzle, (JugMove){ j, get_vat (puzzle) }, coin));
    }
  mpz_init (cost);
  jug_integer_set_wide (cost, paid);
  return jug_solution_new (puzzle, &kind, g_memdup2 (times, puzzle->n_jugs * sizeof *times), length,
                           cost);
}
