/* Vats, whole jugs, several holders and water moved, against methods that share no code with the
 * searches. */
#include "core/play/jug-fault.h"
#include "core/search/jug-space.h"
#include "core/solve/jug-solve.h"
#include "support/jug-test.h"

#define NEVER G_MAXUINT
#define MOST_JUG 5
#define MOST_VAT 40 /* far above any goal here, so that a spare vat can take what it must */

/* The fewest coins that pay each amount. A coin costs a fill and a pour. */
static void
test_coins (void)
{
  JugPuzzle puzzle = jug_test_parse ("6 9 20 vat to 0 whole-jugs");
  guint coins[70] = { 0 };

  for (guint amount = 1; amount < G_N_ELEMENTS (coins); amount++)
    {
      g_autoptr (JugOutcome) outcome = NULL;

      coins[amount] = NEVER;
      for (guint j = 0; j < 3; j++)
        if (puzzle.capacity[j] <= amount && coins[amount - puzzle.capacity[j]] != NEVER)
          coins[amount] = MIN (coins[amount], coins[amount - puzzle.capacity[j]] + 1);
      puzzle.goal.amount = amount;
      outcome = jug_solve (&puzzle, NULL, NULL);
      g_assert_cmpint (outcome->kind, ==,
                       coins[amount] == NEVER ? JUG_OUTCOME_IMPOSSIBLE : JUG_OUTCOME_SOLVED);
      if (outcome->solution != NULL)
        g_assert_cmpuint (jug_solution_get_length (outcome->solution), ==,
                          2 * (guint64) coins[amount]);
    }
}

static guint
number_state (const JugState *state)
{
  const JugAmount *level = state->level;

  return ((level[0] * (MOST_JUG + 1) + level[1]) * (MOST_VAT + 1) + level[2]) * (MOST_VAT + 1)
         + level[3];
}

/* The least cost over the true levels of two jugs and up to two vats, or NEVER. */
static guint
find_least (const JugPuzzle *puzzle)
{
  guint size = 1 + number_state (&(JugState){ { MOST_JUG, MOST_JUG, MOST_VAT, MOST_VAT } });
  g_autofree guint *cost = memset (g_new (guint, size), 0xFF, size * sizeof (guint));
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (JugState));
  guint least = NEVER;

  cost[number_state (&puzzle->start)] = 0;
  g_array_append_val (queue, puzzle->start);
  for (guint i = 0; i < queue->len; i++)
    {
      JugState state = g_array_index (queue, JugState, i);
      guint spent = cost[number_state (&state)];
      JugMove moves[JUG_MAX_MOVES];
      guint count = spent < least ? jug_list_moves (puzzle, &state, moves) : 0;

      if (jug_puzzle_is_goal (puzzle, &state))
        least = MIN (least, spent);
      for (guint m = 0; m < count; m++)
        {
          JugStep step = jug_move_apply (puzzle, &state, moves[m]);
          guint total = spent + jug_move_get_cost (puzzle, step.move, step.amount);

          if (MAX (step.after.level[2], step.after.level[3]) > MOST_VAT
              || cost[number_state (&step.after)] <= total)
            continue;
          cost[number_state (&step.after)] = total;
          g_array_append_val (queue, step.after);
        }
    }
  return least;
}

static JugPuzzle
draw_with_tap (GRand *rand)
{
  static const char *const goals[2][4] = { { "%d", "total %d", "_ %d _", "0 _ %d" },
                                           { "%d", "%d in any 2", "_ %d _ _", "_ _ %d 1" } };
  static const char *const rules[] = { "", "no-drain", "no-drain", "whole-jugs" };
  static const char *const costs[] = { "1 1 1", "1 1 1", "2 9 1", "tap", "poured", "moved" };
  guint spare = g_rand_int_range (rand, 0, 3) == 0;
  int first = g_rand_int_range (rand, 1, MOST_JUG + 1);
  int second = g_rand_int_range (rand, 1, MOST_JUG + 1);
  int start = g_rand_boolean (rand) ? 0 : g_rand_int_range (rand, 0, 5);
  const char *rule = rules[g_rand_int_range (rand, 0, G_N_ELEMENTS (rules))];
  const char *cost = costs[g_rand_int_range (rand, 0, G_N_ELEMENTS (costs))];
  const char *form = goals[spare][g_rand_int_range (rand, 0, 4)];
  g_autofree char *goal = g_strdup_printf (form, g_rand_int_range (rand, 0, 8));
  g_autofree char *text =
      g_strdup_printf ("%d %d vat %s from 0 0 %d %s to %s %s cost %s", first, second,
                       spare ? "vat" : "", start, spare ? "0" : "", goal, rule, cost);

  return jug_test_parse (text);
}

static void
test_ceiling_loses_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  guint impossible = 0;

  for (guint round = 0; round < 150; round++)
    {
      JugPuzzle puzzle = draw_with_tap (rand);
      guint least = find_least (&puzzle);

      impossible += least == NEVER;
      for (guint i = 0; jug_method_get (i) != NULL; i++)
        {
          const JugMethod *method = jug_method_get (i);
          g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, &(JugSolveOptions){ method }, NULL);

          if (outcome == NULL)
            {
              g_assert_cmpstr (method->id, ==, "bezout");
              continue;
            }
          g_assert_cmpint (outcome->kind, ==,
                           least == NEVER ? JUG_OUTCOME_IMPOSSIBLE : JUG_OUTCOME_SOLVED);
          if (outcome->solution == NULL)
            continue;
          jug_test_replay (outcome->solution);
          g_assert_true (outcome->optimal || i > 0);
          if (outcome->optimal)
            g_assert_cmpint (mpz_cmp_ui (jug_solution_get_cost (outcome->solution), least), ==, 0);
        }
    }
  g_assert_cmpuint (impossible, >, 15);
  g_assert_cmpuint (impossible, <, 100);
}

static void
test_overfull_vat_is_in_the_space (void)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 vat to 8");
  g_autoptr (JugSpace) space = jug_space_new (&puzzle, 1000, NULL);
  guint32 over = jug_space_find (space, &(JugState){ { 0, 5, 9 } });

  g_assert_true (jug_space_is_complete (space));
  g_assert_cmpuint (over, !=, JUG_NO_STATE);
  g_assert_cmpuint (over, ==, jug_space_find (space, &(JugState){ { 0, 5, 500 } }));
  g_assert_cmpuint (over, !=, jug_space_find (space, &(JugState){ { 0, 5, 8 } }));
}

static void
test_faults (void)
{
  static const struct
  {
    JugMove move;
    JugFaultKind kind;
  } cases[] = {
    { { 0, 2 }, JUG_FAULT_NONE },
    { { 0, 1 }, JUG_FAULT_WHOLE_JUGS },
    { { 1, 2 }, JUG_FAULT_SOURCE_EMPTY },
    { { 2, 1 }, JUG_FAULT_FROM_VAT },
    { { 2, JUG_OUTSIDE }, JUG_FAULT_FROM_VAT },
    { { JUG_OUTSIDE, 2 }, JUG_FAULT_TAP_TO_VAT },
  };
  JugPuzzle puzzle = jug_test_parse ("3 5 vat from 3 0 9 to 8 whole-jugs");
  JugState brimming = { { 3, 0, JUG_MAX_AMOUNT - 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (jug_check_move (&puzzle, &puzzle.start, cases[i].move).kind, ==,
                     cases[i].kind);
  g_assert_cmpint (jug_check_move (&puzzle, &brimming, cases[0].move).kind, ==,
                   JUG_FAULT_VAT_LIMIT);
  g_assert_cmpint (jug_check_step (&puzzle, &puzzle.start, &(JugState){ { 1, 0, 11 } }).kind, ==,
                   JUG_FAULT_STOPPED_EARLY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/whole-jugs-are-coins", test_coins);
  g_test_add_func ("/rules/a-vats-ceiling-loses-no-solution", test_ceiling_loses_nothing);
  g_test_add_func ("/rules/an-overfull-vat-is-in-the-space", test_overfull_vat_is_in_the_space);
  g_test_add_func ("/rules/faults-name-the-rule", test_faults);
  return g_test_run ();
}
