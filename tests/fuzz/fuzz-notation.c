/* The notation: a refusal leaves the puzzle alone, and what is accepted is within the limits and
 * prints and reads back as the same numbers and rules. */
#include "jug-fuzz.h"

static void
assert_within_limits (const JugPuzzle *puzzle)
{
  g_assert_true (puzzle->n_jugs >= 1 && puzzle->n_jugs <= JUG_MAX_JUGS);
  g_assert_true (puzzle->unit > 0 && puzzle->cost.unit > 0);
  g_assert_cmpuint (puzzle->goal.amount, <=, JUG_MAX_AMOUNT);
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    {
      JugAmount most = j < puzzle->n_jugs ? JUG_MAX_AMOUNT : 0;

      g_assert_cmpuint (puzzle->capacity[j], <=, most);
      g_assert_cmpuint (puzzle->goal.state.level[j], <=, most);
      g_assert_cmpuint (puzzle->start.level[j], <=,
                        jug_puzzle_is_vat (puzzle, j) ? most : puzzle->capacity[j]);
      g_assert_true (g_utf8_validate (puzzle->name[j], -1, NULL));
    }
  for (guint kind = 0; kind < JUG_N_MOVE_KINDS; kind++)
    g_assert_cmpuint (puzzle->cost.price[kind], <=, JUG_MAX_AMOUNT);
}

/* Not jug_puzzle_equal (), which trusts the printer. */
static void
assert_same (const JugPuzzle *a, const JugPuzzle *b)
{
  g_assert_true (a->n_jugs == b->n_jugs && a->unit == b->unit);
  g_assert_true (a->tap == b->tap && a->drain == b->drain);
  g_assert_true (a->unit == 1 || a->fractions == b->fractions);
  g_assert_cmpmem (a->capacity, sizeof a->capacity, b->capacity, sizeof b->capacity);
  g_assert_true (jug_state_equal (&a->start, &b->start));
  g_assert_true (a->goal.kind == b->goal.kind && a->goal.amount == b->goal.amount);
  g_assert_true (a->goal.wild == b->goal.wild && jug_state_equal (&a->goal.state, &b->goal.state));
  g_assert_true (a->vats == b->vats && a->whole_jugs == b->whole_jugs);
  g_assert_cmpuint (a->goal.holders, ==, b->goal.holders);
  g_assert_cmpmem (a->name, sizeof a->name, b->name, sizeof b->name);
  g_assert_cmpstr (a->unit_name, ==, b->unit_name);
  g_assert_true (a->cost.kind == b->cost.kind && a->cost.unit == b->cost.unit);
  g_assert_cmpmem (a->cost.price, sizeof a->cost.price, b->cost.price, sizeof b->cost.price);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const JugPuzzle before = jug_puzzle_make (2, (JugAmount[]){ 1234, 5678 }, 9);
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autofree char *printed = NULL;
  g_autoptr (GError) error = NULL;
  JugPuzzle puzzle = before;
  JugPuzzle again;

  if (!jug_notation_parse_jugs (text, &puzzle, &error))
    {
      jug_fuzz_assert_refusal (error);
      assert_same (&puzzle, &before);
      return 0;
    }

  assert_within_limits (&puzzle);
  g_assert_true (jug_notation_parse (text, &again, NULL) == (puzzle.goal.kind != JUG_GOAL_NONE));
  printed = jug_notation_print (&puzzle);
  again = jug_test_parse (printed);
  assert_same (&puzzle, &again);
  return 0;
}
