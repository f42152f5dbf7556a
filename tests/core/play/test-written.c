#include "explain/jug-words.h"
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
    g_error ("“%s” gave “%s”, not “%s”", text, found, expected);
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
    "(0,0) -> (0,5)\n(0,5) -> (3,2)\nAnswer: (3,2)",
    "Jugs of 3, 5\nStart: (0,0)\nGoal: (0,4)\n(0,5)\n(3,2)",
    "3 | 5\n0 | 5\n3 | 2",
    "5L\t3L\n5\t0\n2\t3",
    "(5,0) (2,3)",
    "Jug 1 | Jug 2\n— | 5\n3 | 2",
    "0 - 5\n3 - 2",
    "0:5\n3:2",
    "0L 5L\n3 L, 2 L",
    "Step,Action,A,B\n0,start,0,0\n1,Fill 5,0,5\n2,Pour 5 -> 3,3,2",
    "1 | 0 0 | fill | 0 5\n2 | 0 5 | pour | 3 2",
    "A B total\n0 5 5\n3 2 5",
    "│ 1 │ 0 │ 5 │ 5 │\n│ 2 │ 3 │ 2 │ 5 │",
    "Step 0 1 2\nA 0 0 3\nB 0 5 2",
    "00 -> 05 -> 32",
    "B=5 A=0\nB=2 A=3",
    "x: 0, y: 5\nx: 3, y: 2",
    "Jug1: 0 Jug2: 5\nJug1: 3 Jug2: 2",
    "Fill it. The 5 jug has 5 and the 3 jug has 0.\nNow the 5 jug has 2 and the 3 jug has 3.",
    "Fill B\n(0,5)\nPour B into A\n(3,2)",
    "Start at (0,0)\nfill b pour b a",
    "1. Fill a 5-litre jug from the tap, then fill the 3 litre jug from the 5 litre jug.",
    "Fill the big jug and empty it into the small one until that is full",
    "fill 5\npour 5 3",
    "Fill the 5, filling 5 litres\nPour the 5 into the 3",
    "Fill B, that is, fill the 5\nPour B into A",
    "Fill the 5 litre jug. Use it to fill the 3 litre jug.",
    "Fill B\nFill A from it",
    "Fill jug 2\nTransfer 3 litres from jug 2 to jug 1, leaving 2 in jug 2",
    "Pour from the tap into B. B -> A.",
    "装满大桶，再把大桶的水倒入小桶",
    "1  装满 B  \n2  从 B 向 A 倒入 3",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads_as ("3 5 to 4", texts[i], "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("2.5 4", "(2,5; 0) (0, 2 1/2) (2½, 5/2)", "(0, 0) (2.5, 0) (0, 2.5) (2.5, 2.5)");
  assert_reads_as ("8 5 3 from 8 0 0", "A->B B->C", "(8, 0, 0) (3, 5, 0) (3, 2, 3)");
  assert_reads_as ("8 5 3 from 8 0 0", "3 5 8\n0 5 3\n3 2 3", "(8, 0, 0) (3, 5, 0) (3, 2, 3)");
  assert_reads_as ("1.5 4", "0 4\n1,5 2,5", "(0, 0) (0, 4) (1.5, 2.5)");
  assert_reads_as ("3", "(3) (0)", "(0) (3) (0)");
}

static void
test_mistakes (void)
{
  static const char *const cases[][3] = {
    { "3 5", "(0,5) (2,3) (9,9)",
      "Move 2 on line 1, from (0, 5) to (2, 3), is not allowed. The jugs have no marks, so a pour "
      "must go on "
      "until B is empty or A is full." },
    { "3 5", "(0,4)", "fill B to the top" },
    { "3 5", "(0,5) (0,4)", "B must be emptied completely" },
    { "3 5", "(6,0)", "A can hold only 3." },
    { "3 5", "(3.5,0)", "A can hold only 3." },
    { "3 5", "(18446744073709551619,0)", "A can hold only 3." },
    { "3 5", "(2.5,0)", "No single" },
    { "3 5", "(3,5)", "No single" },
    { "3 5", "(5,0) (2,3) (2,0) (1,1)", "from (0, 2) to (1, 1), is not allowed" },
    { "3 5", "(5,0) (2,3) (2,0) (1,1)", "read in the order (B, A)" },
    { "3 5", "Fill B\n(0,5)\nPour B into A\n(3,3)", "Move 2 on line 4" },
    { "3 5", "1 | fill B | 0 | 5\n2 | pour B A | 3 | 3", "Move 2 on line 2" },
    { "3 5", "Question 2\nfill B\npour A B",
      "Move 2 on line 3, “Pour A → B”, is not allowed from" },
    { "3 5 no-tap", "(3,0)", "no tap" },
    { "3 5 no-drain", "(3,0) (0,0)", "no drain" },
    { "3 5", "(0,5)\r\n(3,2,1)", "Line 2 could not be read: “(3,2,1)”" },
    { "3 5", "0 5\n3", "Line 2 could not be read: “3”" },
    { "3 5", "(0,-5)", "Line 1: “-5” is negative" },
    { "3 5", "(0,5)\nthen pour it over\n(0,2)", "Line 2 could not be read" },
    { "3 5", "Top up B\npour B A", "Line 1 could not be read" },
    { "3 5", "fill A\npour A B\nempty B, pouring away 3 litres", "Line 3 could not be read" },
    { "3 5", "fill B\npour B A\nempty it\npour B A", "Line 3 could not be read" },
    { "3 5", "fill A\npour A B\nrepeat", "Line 3 could not be read" },
    { "3 5", "Fill A and B", "Line 1 could not be read" },
    { "3 5", "fill B\nfill C", "Line 2 could not be read" },
    { "3 5", "0/3 5/5\n3/3 2/5", "Line 1 could not be read" },
    { "3 5", "Step,A\n1,0\n2,3\n3,0\n4,2", "Line 2 could not be read" },
    { "3 5", "fill B\npour from the tap into the drain", "Line 2 could not be read" },
    { "3 5", "1 9 9\n2 8 8", "Line 1 could not be read" },
    { "3 5", "fill B\x04 \xFF\nempty\x04", "Line 2 could not be read: “empty\uFFFD”" },
    { "3 5", "No idea", "No moves are given" },
    { "3 5", "", "No moves are given" },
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
test_names_units_and_vats (void)
{
  assert_reads_as ("red=3 \"milk can\"=5", "Fill the Milk Can, pour milk can into red",
                   "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("red=3 blue=5", "blue=5 red=0\nblue=2 red=3", "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("big=3 small=5", "fill big, pour A B", "(0, 0) (3, 0) (0, 3)");
  assert_reads_as ("甲=3 乙=5", "装满乙\n把乙倒入甲", "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("to=3 fill=5", "fill B, pour B to A", "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("sink=3 pump=5", "fill pump, pour pump into sink", "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("3 5", "fill B, pour B down the sink", "(0, 0) (0, 5) (0, 0)");
  assert_reads_as ("cup=3 pot=5 unit cup", "(0 cup, 5 cups)\ncup: 3 cups, pot: 2 cups",
                   "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("3 5 unit scoops", "(0 scoops, 5 scoops) (3 scoops, 2 scoops)",
                   "(0, 0) (0, 5) (3, 2)");
  assert_reads_as ("500 ml 2 L", "(0, 2 L) (500 ml, 1.5 L)", "(0, 0) (0, 2000) (500, 1500)");
  assert_reads_as ("3 5 vat", "fill the small jug and pour the 3 into the vat",
                   "(0, 0, 0) (3, 0, 0) (0, 0, 3)");
  assert_reads_as ("3 vat to 3", "(3,0) (0,3) (3,3) (0,6)", "(0, 0) (3, 0) (0, 3) (3, 3) (0, 6)");
  assert_reads_as ("3 tub=vat", "fill A\nfill tub", "only from a jug");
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

typedef enum
{
  STYLE_PAIRS,
  STYLE_TABLE,
  STYLE_CSV,
  STYLE_LABELS,
  STYLE_SENTENCES,
  STYLE_MOVES, /* from here on there are no states */
  STYLE_SIZES,
  N_STYLES,
} Style;

static void
write_levels (GString *text, const JugPuzzle *puzzle, const JugState *state, Style style)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (style == STYLE_LABELS)
      g_string_append_printf (text, " %s=%u", jug_letter (j), (guint) state->level[j]);
    else if (style == STYLE_TABLE && state->level[j] == 0)
      g_string_append (text, " | -");
    else
      g_string_append_printf (text, style == STYLE_TABLE ? " | %u" : ",%u",
                              (guint) state->level[j]);
}

static void
write_step (GString *text, const JugPuzzle *puzzle, guint n, const JugStep *step, Style style)
{
  g_autofree char *before = jug_puzzle_state_to_string (puzzle, &step->before);
  g_autofree char *after = jug_puzzle_state_to_string (puzzle, &step->after);
  g_autofree char *words = jug_say_step (puzzle, step);
  JugMove move = step->move;

  if (style == STYLE_PAIRS)
    g_string_append_printf (text, "%s -> %s", before, after);
  else if (style == STYLE_SENTENCES || style == STYLE_MOVES)
    g_string_append_printf (text, "%u. %s %s", n, words, style == STYLE_MOVES ? "" : after);
  else if (style == STYLE_SIZES && jug_move_get_kind (move) == JUG_MOVE_POUR)
    g_string_append_printf (text, "Pour the %u litre jug into the %u.",
                            (guint) puzzle->capacity[move.from], (guint) puzzle->capacity[move.to]);
  else if (style == STYLE_SIZES)
    g_string_append_printf (text, "Step %u: %s the %uL", n,
                            move.to == JUG_OUTSIDE ? "empty" : "fill",
                            (guint) puzzle->capacity[MIN (move.from, move.to)]);
  else
    {
      g_string_append_printf (text, style == STYLE_CSV ? "%u,move,,,%u" : "%u", n,
                              (guint) step->amount);
      write_levels (text, puzzle, &step->after, style);
    }
  g_string_append_c (text, '\n');
}

/* Right work reads as itself in every style. With one state spoilt, that move is the one blamed, or
 * else nothing is. */
static void
test_styles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint blamed = 0;

  for (guint round = 0; round < 2100; round++)
    {
      JugAmount capacity[4] = { 0 };
      Style style = round % N_STYLES;
      guint n_jugs = g_rand_int_range (rand, 2, 5);
      guint spoilt = style < STYLE_MOVES && round % 2 ? g_rand_int_range (rand, 1, 7) : 0;
      g_autoptr (GString) text = g_string_new ("Question 4\n");

      for (guint j = 0; j < n_jugs; j++)
        capacity[j] = (j > 0 ? capacity[j - 1] : 0) + g_rand_int_range (rand, 1, 7);

      JugPuzzle puzzle = jug_puzzle_make (n_jugs, capacity, 99);
      g_autoptr (JugSolution) attempt = jug_test_wander (&puzzle, rand, 12);
      guint length = jug_solution_get_length (attempt);
      g_autofree char *expected = jug_written_print (attempt, NULL);

      for (guint n = 1; n <= length; n++)
        {
          JugStep step = jug_solution_get_step (attempt, n);

          step.after.level[n % MAX (n_jugs, 1)] += n == spoilt ? 40 : 0;
          write_step (text, &puzzle, n, &step, style);
        }

      g_autoptr (JugWritten) written = jug_written_parse (&puzzle, text->str, NULL);
      g_autofree char *found = written != NULL ? jug_written_print (written->attempt, NULL) : NULL;

      if (length > 0 && (spoilt == 0 || spoilt > length))
        {
          if (written == NULL || g_strcmp0 (found, expected) != 0
              || written->fault.kind != JUG_FAULT_NONE)
            g_error ("%s was read as %s", text->str, found);
        }
      else if (written != NULL && length > 0)
        {
          if (written->line != spoilt + 1)
            g_error ("%s was blamed on line %u", text->str, written->line);
          blamed++;
        }
    }
  g_assert_cmpuint (blamed, >, 400);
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
  g_test_add_func ("/written/names-units-and-vats", test_names_units_and_vats);
  g_test_add_func ("/written/every-spelling-reads-alike", test_spellings);
  g_test_add_func ("/written/mistakes-are-named", test_mistakes);
  g_test_add_func ("/written/every-style-reads-as-written", test_styles);
  g_test_add_func ("/written/limit", test_limit);
  g_test_add_func ("/written/printing-round-trips", test_round_trip);
  g_test_add_func ("/written/refused-moves-say-why", test_refused_moves);
  return g_test_run ();
}
