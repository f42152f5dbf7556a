#include "support/jug-test.h"

JugPuzzle
jug_test_parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  JugPuzzle puzzle = { 0 };

  jug_notation_parse_jugs (text, &puzzle, &error);
  g_assert_no_error (error);
  return puzzle;
}

static guint
up_to (GRand *rand, JugAmount most)
{
  return g_rand_int_range (rand, 0, (gint32) most + 1);
}

/* A vat beside a tap has no end of states, which would stall the tests that list them all. */
static void
add_rules (GRand *rand, JugPuzzle *puzzle)
{
  if (puzzle->n_jugs > 1 && up_to (rand, 5) == 0)
    {
      puzzle->tap = FALSE;
      puzzle->vats = 1 + up_to (rand, (1U << puzzle->n_jugs) - 3);
    }
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (jug_puzzle_is_vat (puzzle, j))
      puzzle->capacity[j] = 0;
  puzzle->whole_jugs = up_to (rand, 11) == 0;
  if (puzzle->goal.kind == JUG_GOAL_ANY && puzzle->n_jugs > 1 && up_to (rand, 5) == 0)
    puzzle->goal.holders = 2 + up_to (rand, puzzle->n_jugs - 2);
  if (puzzle->cost.kind == JUG_COST_POURED && g_rand_boolean (rand))
    puzzle->cost.kind = JUG_COST_MOVED;
}

static void
add_words (GRand *rand, JugPuzzle *puzzle)
{
  static const char *const units[] = { "L", "gallons", "升", "fl oz", "<b>&" };
  static const char *const names[JUG_MAX_JUGS] = { "small",   "大壶", "<i>&", "my cup",
                                                   "+SUM(1)", "to",   "a\\b", "vat" };

  if (up_to (rand, 3) == 0)
    g_strlcpy (puzzle->unit_name, units[up_to (rand, G_N_ELEMENTS (units) - 1)], JUG_WORD_SIZE);
  for (guint j = 0, named = up_to (rand, 3) == 0; j < puzzle->n_jugs && named; j++)
    g_strlcpy (puzzle->name[j], up_to (rand, 3) > 0 ? names[j] : "", JUG_WORD_SIZE);
}

JugPuzzle
jug_test_random_puzzle (GRand *rand, guint max_jugs, guint max_capacity)
{
  JugAmount capacity[JUG_MAX_JUGS];
  guint n_jugs = 1 + up_to (rand, max_jugs - 1);
  gboolean classic = g_rand_boolean (rand);
  JugPuzzle puzzle;

  for (guint j = 0; j < n_jugs; j++)
    capacity[j] = up_to (rand, max_capacity);
  puzzle = jug_puzzle_make (n_jugs, capacity, 0);
  puzzle.tap = classic || g_rand_boolean (rand);
  puzzle.drain = classic || g_rand_boolean (rand);
  for (guint j = 0; j < n_jugs && !classic; j++)
    puzzle.start.level[j] = up_to (rand, capacity[j]);

  puzzle.goal.kind = up_to (rand, n_jugs > 1 ? JUG_GOAL_STATE : JUG_GOAL_TOTAL);
  if (puzzle.goal.kind == JUG_GOAL_ANY)
    puzzle.goal.amount = up_to (rand, jug_puzzle_get_largest (&puzzle) + 1);
  else if (puzzle.goal.kind == JUG_GOAL_TOTAL)
    puzzle.goal.amount = up_to (rand, jug_puzzle_get_total_capacity (&puzzle) + 1);
  else
    for (guint j = 0; j < n_jugs; j++)
      {
        if (up_to (rand, 2) == 0)
          puzzle.goal.wild |= 1U << j;
        else
          puzzle.goal.state.level[j] = up_to (rand, capacity[j]);
      }

  if (g_rand_boolean (rand))
    {
      puzzle.cost.kind = up_to (rand, JUG_COST_POURED);
      for (guint kind = 0; kind < JUG_N_MOVE_KINDS; kind++)
        puzzle.cost.price[kind] = puzzle.cost.kind == JUG_COST_PRICES ? up_to (rand, 5) : 0;
    }

  /* From a copy, so that a further rule does not change the puzzles that follow. */
  g_autoptr (GRand) extra = g_rand_copy (rand);

  add_rules (extra, &puzzle);
  add_words (extra, &puzzle);
  return puzzle;
}

static void
assert_ledger (const JugSolution *solution, guint64 n, const JugState *state)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (solution);
  JugLedger ledger;

  jug_solution_get_ledger (solution, n, &ledger);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugSignedWide sum = 0;

      for (guint k = 0; k < puzzle->n_jugs; k++)
        sum += (JugSignedWide) ledger.jug[j].capacity[k] * puzzle->capacity[k]
               + (JugSignedWide) ledger.jug[j].start[k] * puzzle->start.level[k];
      g_assert_true (sum == state->level[j]);
    }
}

void
jug_test_replay_range (const JugSolution *solution, guint64 first, guint64 count)
{
  for (guint64 n = first; n < first + count; n++)
    {
      JugStep step = jug_solution_get_step (solution, n);
      JugState reported = jug_solution_get_state (solution, n);

      g_assert_cmpuint (step.amount, >, 0);
      g_assert_true (jug_state_equal (&step.after, &reported));
      assert_ledger (solution, n, &reported);
    }
}

void
jug_test_replay (const JugSolution *solution)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (solution);
  guint64 length = jug_solution_get_length (solution);
  JugState first = jug_solution_get_state (solution, 0);
  JugState last = jug_solution_get_state (solution, length);
  g_auto (JugInteger) cost;

  mpz_init (cost);
  g_assert_true (jug_state_equal (&first, &puzzle->start));
  g_assert_true (jug_puzzle_is_goal (puzzle, &last));
  jug_test_replay_range (solution, 1, length);
  for (guint64 n = 1; n <= length; n++)
    {
      JugStep step = jug_solution_get_step (solution, n);

      mpz_add_ui (cost, cost, jug_move_get_cost (puzzle, step.move, step.amount));
    }
  g_assert_cmpint (mpz_cmp (cost, jug_solution_get_cost (solution)), ==, 0);
}
