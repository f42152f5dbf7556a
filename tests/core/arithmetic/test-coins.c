#include "core/arithmetic/jug-coins.h"
#include "core/solve/jug-large-vat.h"
#include "core/solve/jug-nearest.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test.h"

#define MOST_PAID 3000 /* past every gap of coins up to 50 */

static JugPuzzle
make_coins (GRand *rand, guint most)
{
  JugAmount capacity[JUG_MAX_JUGS] = { 0 };
  guint n = g_rand_int_range (rand, 2, 6);
  guint vat = g_rand_int_range (rand, 0, (gint32) n);
  guint factor = g_rand_int_range (rand, 0, 5) == 0 ? 2 : 1;
  JugPuzzle puzzle;

  for (guint j = 0; j < n; j++)
    if (j != vat)
      capacity[j] = (JugAmount) factor * g_rand_int_range (rand, 1, (gint32) (most / factor));
  puzzle = jug_puzzle_make (n, capacity, 0);
  puzzle.vats = 1U << vat;
  puzzle.whole_jugs = TRUE;
  puzzle.drain = g_rand_boolean (rand);
  return puzzle;
}

static void
assert_agrees_with_dijkstra (const JugPuzzle *puzzle)
{
  g_autoptr (JugOutcome) ours =
      jug_solve (puzzle, &(JugSolveOptions){ jug_method_find ("bezout") }, NULL);
  g_autoptr (JugOutcome) theirs =
      jug_solve (puzzle, &(JugSolveOptions){ jug_method_find ("dijkstra") }, NULL);

  g_assert_cmpint (ours->kind, ==, theirs->kind);
  if (ours->solution == NULL)
    return;
  g_assert_true (ours->optimal && ours->shortest);
  g_assert_cmpint (jug_solution_compare (ours->solution, theirs->solution), ==, 0);
  jug_test_replay (ours->solution);
}

static void
test_best_at_every_cost (void)
{
  static const char *const costs[] = {
    "1 1 1", "0 0 0", "0 5 2", "3 0 0", "tap", "poured", "moved"
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (guint i = 0; i < 1500; i++)
    {
      g_autofree char *text = g_strconcat ("1 2 to 1 cost ", costs[i % G_N_ELEMENTS (costs)], NULL);
      JugPuzzle puzzle = make_coins (rand, 16);

      puzzle.cost = jug_test_parse (text).cost;
      puzzle.goal.amount = g_rand_int_range (rand, 0, i % 4 ? 50 : 250);
      assert_agrees_with_dijkstra (&puzzle);
    }
}

/* G_MAXINT where there is no way. */
static void
count_plainly (const JugPuzzle *puzzle, int *fewest)
{
  fewest[0] = 0;
  for (guint amount = 1; amount < MOST_PAID; amount++)
    {
      fewest[amount] = G_MAXINT;
      for (const JugAmount *coin = puzzle->capacity; coin < puzzle->capacity + JUG_MAX_JUGS; coin++)
        if (*coin <= amount && fewest[amount - *coin] < fewest[amount])
          fewest[amount] = fewest[amount - *coin] + 1;
    }
}

static void
check_amount (JugPuzzle puzzle, const JugCoins *coins, const int *fewest, JugAmount amount)
{
  gint64 times[JUG_MAX_JUGS];
  gint64 count = 0;
  JugAmount below, above;

  puzzle.goal.amount = amount;
  if (jug_coins_find_fewest (&puzzle, NULL, times) != JUG_REASON_NONE)
    count = G_MAXINT;
  for (guint j = 0; j < puzzle.n_jugs; j++)
    count += times[j];
  g_assert_cmpint (count, ==, fewest[amount]);
  g_assert_true (jug_coins_find_neighbours (coins, amount, &below, &above));
  g_assert_true (below <= amount && amount < above);
  for (JugAmount other = below; other <= above; other++)
    g_assert_cmpint (fewest[other] < G_MAXINT, ==, other == below || other == above);
}

static void
test_gaps_and_neighbours (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);

  for (guint i = 0; i < 400; i++)
    {
      JugPuzzle puzzle = make_coins (rand, 50);
      g_autoptr (JugCoins) coins = jug_coins_new (&puzzle);
      int fewest[MOST_PAID];
      JugAmount count = 0, last = 0, gap = 0;
      JugWide largest = 0;

      count_plainly (&puzzle, fewest);
      for (JugAmount amount = 0; amount < MOST_PAID; amount++)
        {
          g_assert_cmpint (jug_coins_can_pay (coins, amount), ==, fewest[amount] < G_MAXINT);
          if (fewest[amount] == G_MAXINT && amount % coins->gcd == 0)
            {
              count++;
              last = amount;
            }
          if (amount % 13 == i % 13 && amount < MOST_PAID - 50)
            check_amount (puzzle, coins, fewest, amount);
        }
      g_assert_true (jug_coins_count_gaps (coins, &largest) == count && largest == last);
      g_assert_cmpint (jug_coins_find_largest_gap (&puzzle, &gap), ==, coins->gcd == 1 && last > 0);
      g_assert_cmpuint (gap, ==, coins->gcd == 1 ? last : 0);
    }
}

static void
test_huge (void)
{
  static const struct
  {
    const char *text;
    guint64 moves;
  } cases[] = {
    { "1 vat to 1000000000000000000 whole-jugs", 2000000000000000000 },
    { "3 5 vat to 999999999999999999 whole-jugs", 400000000000000002 },
    { "3 5 vat to 999999999999999999", 400000000000000002 },
    { "1 3 4 vat to 999999999999999998 whole-jugs", 500000000000000000 },
    { "999999937 1000000007 vat to 999999941999999616 whole-jugs", 1999999896 },
    { "999999937 1000000007 vat to 999999941999999615 whole-jugs", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i].text);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      JugAmount gap = 0;
      JugState last;

      if (cases[i].moves == 0)
        {
          g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_IMPOSSIBLE);
          g_assert_true (jug_coins_find_largest_gap (&puzzle, &gap));
          g_assert_cmpuint (gap, ==, puzzle.goal.amount);
          continue;
        }
      g_assert_true (outcome->optimal);
      g_assert_cmpuint (jug_solution_get_length (outcome->solution), ==, cases[i].moves);
      jug_test_replay_range (outcome->solution, cases[i].moves - 9, 10);
      last = jug_solution_get_state (outcome->solution, cases[i].moves);
      g_assert_true (jug_puzzle_is_goal (&puzzle, &last));
    }
}

static void
test_limits_prove_nothing (void)
{
  JugPuzzle puzzle = jug_test_parse ("1000003 1700021 2900017 vat to 99999999999999 whole-jugs");
  JugSolveOptions options = { jug_method_find ("bezout"), .work = 1000 };
  g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, &options, NULL);
  JugAmount gap;

  g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_LIMIT);
  g_assert_false (jug_coins_find_largest_gap (&puzzle, &gap));
}

static void
test_other_rules_are_not_coins (void)
{
  static const char *const others[] = {
    "3 5 vat to 7",
    "3 5 vat from 1 0 0 to 7 whole-jugs",
    "3 5 vat to total 8 whole-jugs",
    "3 5 vat to 3 0 5 whole-jugs",
    "3 5 vat vat to 8 in any 2 whole-jugs",
    "3 5 vat to 8 whole-jugs no-tap",
  };

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      JugPuzzle puzzle = jug_test_parse (others[i]);

      g_assert_false (jug_coins_applies (&puzzle));
    }
}

static void
test_large_vat (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (16);
  guint searched = 0;

  for (guint i = 0; i < 320; i++)
    {
      JugPuzzle puzzle = make_coins (rand, i % 2 ? 7 : 14);
      g_autoptr (JugOutcome) ours = NULL;
      g_autoptr (JugOutcome) theirs = NULL;

      if (puzzle.n_jugs > 4 - (i % 2 == 0) || (puzzle.n_jugs == 2 && i % 5 > 0))
        continue;
      puzzle.whole_jugs = FALSE;
      puzzle.goal.amount = g_rand_int_range (rand, 700, 1500);
      g_assert_true (jug_large_vat_applies (&puzzle));
      ours = jug_solve (&puzzle, NULL, NULL);
      theirs = jug_solve (&puzzle, &(JugSolveOptions){ jug_method_find ("dijkstra") }, NULL);
      g_assert_cmpint (ours->kind, ==, theirs->kind);
      if (ours->solution == NULL)
        continue;
      g_assert_true (ours->optimal);
      g_assert_cmpint (jug_solution_compare (ours->solution, theirs->solution), ==, 0);
      jug_test_replay (ours->solution);
      searched += ours->method->search != NULL;
    }
  g_assert_cmpuint (searched, >, 20);
}

static void
test_large_vat_out_of_work (void)
{
  JugPuzzle puzzle = jug_test_parse ("11 20 vat to 20001");
  g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, &(JugSolveOptions){ .work = 5000 }, NULL);

  g_assert_false (outcome->optimal);
  g_assert_nonnull (outcome->solution);
  jug_test_replay (outcome->solution);
}

static void
test_vat_is_never_left_without (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);
  guint unproved = 0;

  for (guint i = 0; i < 60; i++)
    {
      JugAmount sizes[] = { 1009, 0, g_rand_int_range (rand, 2, 1000) };
      JugPuzzle puzzle =
          jug_puzzle_make (3, sizes, g_rand_int_range (rand, 0, i % 2 ? 40 : 200000));
      g_autoptr (JugOutcome) ours = NULL;
      g_autoptr (JugOutcome) theirs = NULL;

      puzzle.vats = 1U << 1;
      ours = jug_solve (&puzzle, &(JugSolveOptions){ .work = 1 }, NULL);
      jug_test_replay (ours->solution);
      unproved += !ours->optimal;
      if (i % 2 == 0)
        continue;
      theirs = jug_solve (&puzzle, &(JugSolveOptions){ jug_method_find ("bfs") }, NULL);
      g_assert_cmpint (mpz_cmp (ours->lower_bound, theirs->lower_bound), <=, 0);
    }
  g_assert_cmpuint (unproved, >, 30);
}

static void
test_nearest (void)
{
  JugPuzzle puzzle = jug_test_parse ("6 9 20 vat to 22 whole-jugs");
  JugPuzzle nearest[JUG_MAX_NEAREST];

  g_assert_cmpuint (jug_find_nearest (&puzzle, nearest, NULL), ==, 2);
  g_assert_cmpuint (nearest[0].goal.amount, ==, 21);
  g_assert_cmpuint (nearest[1].goal.amount, ==, 24);
  puzzle.goal.amount = 2;
  g_assert_cmpuint (jug_find_nearest (&puzzle, nearest, NULL), ==, 1);
  g_assert_cmpuint (nearest[0].goal.amount, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coins/best-at-every-cost", test_best_at_every_cost);
  g_test_add_func ("/coins/gaps-and-neighbours", test_gaps_and_neighbours);
  g_test_add_func ("/coins/huge", test_huge);
  g_test_add_func ("/coins/limits-prove-nothing", test_limits_prove_nothing);
  g_test_add_func ("/coins/other-rules-are-not-coins", test_other_rules_are_not_coins);
  g_test_add_func ("/coins/nearest", test_nearest);
  g_test_add_func ("/coins/large-vat", test_large_vat);
  g_test_add_func ("/coins/large-vat-out-of-work", test_large_vat_out_of_work);
  g_test_add_func ("/coins/vat-is-never-left-without", test_vat_is_never_left_without);
  return g_test_run ();
}
