#include "explain/play/jug-play-words.h"
#include "jug-wander.h"
#include "support/jug-test.h"

static void
assert_reads_as (const char *notation, const char *text, const char *expected)
{
  JugPuzzle puzzle = jug_test_parse (notation);
  g_autoptr (GError) error = NULL;
  g_autoptr (JugWritten) written = jug_written_parse (&puzzle, text, &error);
  g_autofree char *found = NULL;

  if (written == NULL)
    found = g_strdup (error->message);
  else if (written->fault.kind != JUG_FAULT_NONE)
    found = jug_say_written (written);
  else
    found = jug_written_print (written->attempt, NULL);
  if (strstr (found, expected) == NULL || (*expected == '(' && !g_str_equal (found, expected)))
    g_assert_cmpstr (found, ==, expected);
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    "(0,0) (0,5) (3,2)",
    "(0,5)(3,2)",
    "0 0\r\n0 5\r\n\r\n3 2\r\n",
    "0,0 0,5 3,2",
    "0,0; 0,5; 3,2.",
    "0,0->0,5-->3,2",
    "[0, 0] → [0, 5] => {3; 2}",
    "[(0, 0),\n (0, 5),\n (3, 2)]",
    "<0,5> ↦ <3,2>",
    "\uFEFF（０，０）→（０，５）→【３、２】",
    "1. 0 5\n2. 3 2",
    "1) 0,5\n2) 3,2",
    "(1) 0 5\n(2) (3, 2)",
    "1、(0,5)\n2、(3,2)",
    "第1步：0，5\n第2步：3，2",
    "Start: (0, 0)\nStep 1: Fill B (0, 5)\nStep 2: Pour 3 from B into A (3, 2)",
    "A\tB\n0\t5\n3\t2",
    "| A | B |\n|---|---|\n| 0 | 5 |\n| 3 | 2 |",
    "- 0 5 (fill B)\n- 3.0 4/2",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads_as ("3 5 to 4", texts[i], "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("2.5 4", "(2,5; 0) (0, 2 1/2) (2½, 5/2)", "(0, 0) (2.5, 0) (0, 2.5) (2.5, 2.5)");
  assert_reads_as ("3", "(3) (0)", "(0) (3) (0)");
}

static void
test_mistakes (void)
{
  static const char *const cases[][3] = {
    { "3 5", "(0,5) (2,3) (9,9)",
      "Move 2, from (0, 5) to (2, 3), is not allowed. The jugs have no marks, so a pour must go on "
      "until B is empty or A is full." },
    { "3 5", "(0,4)", "fill B to the top" },
    { "3 5", "(0,5) (0,4)", "B must be emptied completely" },
    { "3 5", "(5,0)", "A can hold only 3." },
    { "3 5", "(3.5,0)", "A can hold only 3." },
    { "3 5", "(18446744073709551619,0)", "A can hold only 3." },
    { "3 5", "(2.5,0)", "No single" },
    { "3 5", "(3,5)", "No single" },
    { "3 5", "(0,0) (0,0)", "must change something" },
    { "3 5 no-tap", "(3,0)", "no tap" },
    { "3 5 no-drain", "(3,0) (0,0)", "no drain" },
    { "3 5", "(0,5)\r\n(3,2,1)", "Line 2: cannot read “3,2,1”: a state needs 2 levels" },
    { "3 5", "0 5\n3", "Line 2: cannot read “3”" },
    { "3 5", "(0,-5)", "Line 1: “-5” is negative" },
    { "3 5", "(0,5\x04)", "Line 1: “5\uFFFD” is not a number" },
    { "3 5", "B=5 A=0", "is not a number" },
    { "2.5 1.5", "2,5 1,5", "use a point for decimals" },
    { "3 5", "1. Fill B\n\xFF", "No states are given" },
    { "3 5", "", "No states are given" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads_as (cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_limit (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < JUG_WRITTEN_MAX_MOVES / 2; i++)
    g_string_append (text, "(3,0) (0,0) ");
  assert_reads_as ("3 5", text->str, " (3, 0) (0, 0)");
  g_string_append (text, "(3,0)");
  assert_reads_as ("3 5", text->str, "at most 10000 moves");
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 1000; round++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, JUG_MAX_JUGS, 2000);

      puzzle.fractions = g_rand_boolean (rand);
      puzzle.unit = puzzle.fractions ? 1 + round % 12 : 1 + 9 * (round % 2);

      g_autoptr (JugSolution) attempt = jug_test_wander (&puzzle, rand, 12);
      g_autofree char *text = jug_written_print (attempt, NULL);
      g_autoptr (JugWritten) written = jug_written_parse (&puzzle, text, NULL);
      g_autofree char *again = jug_written_print (written->attempt, NULL);

      g_assert_cmpint (written->fault.kind, ==, JUG_FAULT_NONE);
      g_assert_cmpstr (again, ==, text);
    }
}

static void
test_refused_moves (void)
{
  static const struct
  {
    const char *puzzle;
    JugMove move;
    const char *words;
  } cases[] = {
    { "3 5", { JUG_OUTSIDE, 0 }, "" },
    { "3 5 from 1 0", { 0, 0 }, "A jug cannot be poured into itself." },
    { "3 5", { JUG_OUTSIDE, JUG_OUTSIDE }, "Water from the tap must go into a jug." },
    { "3 5 no-tap", { JUG_OUTSIDE, 0 }, "This puzzle has no tap, so no water can be added." },
    { "3 5 no-drain",
      { 0, JUG_OUTSIDE },
      "This puzzle has no drain, so no water can be thrown away." },
    { "3 5", { 1, JUG_OUTSIDE }, "B is already empty." },
    { "3 5", { 1, 0 }, "B is empty, so there is nothing to pour." },
    { "3 5 from 3 1", { 1, 0 }, "A is already full." },
    { "3 5 from 3 1", { JUG_OUTSIDE, 0 }, "A is already full." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i].puzzle);
      g_autofree char *words =
          jug_say_fault (&puzzle, jug_check_move (&puzzle, &puzzle.start, cases[i].move));

      g_assert_cmpstr (words, ==, cases[i].words);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/written/every-spelling-reads-alike", test_spellings);
  g_test_add_func ("/written/mistakes-are-named", test_mistakes);
  g_test_add_func ("/written/limit", test_limit);
  g_test_add_func ("/written/printing-round-trips", test_round_trip);
  g_test_add_func ("/written/refused-moves-say-why", test_refused_moves);
  return g_test_run ();
}
