#include "core/jug-draft.h"
#include "support/jug-test.h"

static void
test_reads_what_people_type (void)
{
  static const char *const cases[][2] = {
    { "3,5 to 4", "3 5 to 4" },
    { "3, 5 TO 4", "3 5 to 4" },
    { "3 5 -> 4", "3 5 to 4" },
    { "3 5→4", "3 5 to 4" },
    { "３，５ to ４", "3 5 to 4" },
    { "3、5　ｔｏ　4", "3 5 to 4" },
    { "\xef\xbb\xbf  3 \t 5\xc2\xa0to 4.\r\n", "3 5 to 4" },
    { "3 and 5 to 4", "3 5 to 4" },
    { "3 5 from 0 0 to 4 cost 1 1 1", "3 5 to 4" },
    { "3 5 to (0, 4)", "3 5 to 0 4" },
    { "3,5 to _,4", "3 5 to _ 4" },
    { "3 5 to Total 8", "3 5 to total 8" },
    { "2.50 4 to .5", "2.5 4 to 0.5" },
    { "2½ 4 to ½", "5/2 4 to 1/2" },
    { "2 / 3 1.25 to 1/12", "2/3 5/4 to 1/12" },
    { "8 5 3 no drain from 8 0 0 No–Tap to 4 4 0", "8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain" },
    { "7 9 to 8 no-tap cost tap", "7 9 to 8 no-tap cost tap" },
    { "3 5 to 4 cost 0.5 0 3", "3 5 to 4 cost 0.5 0 3" },
    { "5 to _", "5 to _" },
    { "5 to *", "5 to _" },
    { "“3 5 to 4”", "3 5 to 4" },
    { "`3 & 5 to 4`!", "3 5 to 4" },
    { "3 5 to 4?", "3 5 to 4" },
    { "3 5 to (4, ?).", "3 5 to 4 _" },
    { "3 5 to 1.5.", "3 5 to 1.5" },
    { "3 5 to 4, no tap and no drain。", "3 5 to 4 no-tap no-drain" },
    { "【3，5】——》4", "3 5 to 4" },
    { "3 5 ➡\uFE0F 4", "3 5 to 4" },
    { "3 5 \uF0E0 4", "3 5 to 4" },
    { "3\v5 to 4", "3 5 to 4" },
    { "3、100 to 1", "3 100 to 1" },
    { "3。5 4 to 1", "3.5 4 to 1" },
    { "300 500 to 100", "300 500 to 100" },
    { "2 1/2 4 to 1", "2 1/2 4 to 1" },
    { "2 1/2, 4 to 1", "5/2 4 to 1" },
    { "2 1/2, 4 to 1 1/2", "5/2 4 to 3/2" },
    { "2 1/2 and 4 from 1 1/2, 0 to total 6 1/2", "5/2 4 from 3/2 0 to total 13/2" },
    { "3,5 to 1 1/2", "3 5 to 3/2" },
    { "3, 5 to 4 cost 1 1/2 2", "3 5 to 4 cost 1 1/2 2" },
    { "5/2 4 to 1 1/2", "5/2 4 to 1 1/2" },
    { "4, 2 1/2 to 1", "4 5/2 to 1" },
    { "4 3 to 2,0", "4 3 to 2 0" },
    { "1.5 4 to (0,4)", "1.5 4 to 0 4" },
    { "1.5 4 to 0, 4", "1.5 4 to 0 4" },
    { "3\t5\t8\tto\t4", "3 5 8 to 4" },
    { "３．５ ４ to １", "3.5 4 to 1" },
    { "3, 5 and 8 to 4", "3 5 8 to 4" },
    { "9 0 0 to 1 4 4", "9 0 0 to 1 4 4" },
    { "(3, 5) -> (3, 5)", "3 5 to 3 5" },
    { "2 ½ and 1 3⁄4 to 11⁄12", "5/2 7/4 to 11/12" },
    { "1000000000000000000 1 to 0", "1000000000000000000 1 to 0" },
    { "0.000000000000000000001 to 0", "0.000000000000000000001 to 0" },
    { "3 gal, 5 gal to 4 gal", "3 5 to 4 unit gal" },
    { "3L 5L to 4L.", "3 5 to 4 unit L" },
    { "3升和5升量出4升", "3 5 to 4 unit 升" },
    { "3-gallon and 5-gallon -> 4", "3 5 to 4 unit gallon" },
    { "3 gal. 5 gal. to 4 gal.", "3 5 to 4 unit gal" },
    { "3 and 5 litres to 4", "3 5 to 4 unit litres" },
    { "500 ml 2 L to 1.5 L", "500 2000 to 1500 unit ml" },
    { "1 gallon 3 pints to 1 quart", "8 3 to 2 unit pints" },
    { "500 mL 2 to 1 unit L", "0.5 2 to 1 unit L" },
    { "2 1/2 L 4 L to 1½ L", "5/2 4 to 3/2 unit L" },
    { "3 scoops 5 scoops to 1 scoop", "3 5 to 1 unit scoops" },
    { "3 fl oz 5 fl oz to 4", "3 5 to 4 unit \"fl oz\"" },
    { "3 5 to 4 unit cm³ no tap", "3 5 to 4 no-tap unit \"cm³\"" },
    { "Small = 3, BIG=5 L to 4", "Small=3 BIG=5 to 4 unit L" },
    { "小壶＝３，大壶＝５ to ４", "小壶=3 大壶=5 to 4" },
    { "“big  red”=5 to=3 to 4", "\"big red\"=5 to=3 to 4" },
    { "A=3 b=5 to 4", "3 5 to 4" },
    { "cup=2 B=1/2 to 1", "cup=2 B=1/2 to 1" },
    { "3 5=>4", "3 5 to 4" },
    { "3 5to4", "3 5 to 4" },
    { "Measure 4 with jugs of 3, 5 and 8.", "3 5 8 to 4" },
    { "measure 1 litre with a jug of 2 litres", "2 to 1 unit litres" },
    { "Hold 7 in total in jugs of 3 and 5", "3 5 to total 7" },
    { "用容量为 3、5 的壶量出 4", "3 5 to 4" },
    { "用容量为 3升、5升 的壶，使总水量为 7升", "3 5 to total 7 unit 升" },
    { "3, 5, Vat to 47 whole jugs", "3 5 vat to 47 whole-jugs" },
    { "3升 缸 to 6升", "3 vat to 6 unit 升" },
    { "3 tub=vat from 0 9 to _ 12", "3 tub=vat from 0 9 to _ 12" },
    { "6 10 15 to 1 L in any 2", "6 10 15 to 1 in any 2 unit L" },
    { "3 5 to 4 in any 1 cost moved", "3 5 to 4 cost moved" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i][0]);
      g_autofree char *text = jug_notation_print (&puzzle);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_refusals_name_the_cause (void)
{
  g_autofree char *endless = g_strnfill (JUG_MAX_TEXT + 1, '1');
  const char *const cases[][2] = {
    { "2,5 4 to 1,5", "*“2,5” is ambiguous*" },
    { "1.5 4 to 2,5", "“2,5” could be one number or two: use a point*" },
    { "1/2, 4 to total 2,5", "“2,5” could be one number or two*" },
    { "3 5 7 to 2,5", "“2,5” could be one number or two*" },
    { "2½ 4 to 1 1/2", "“1 1/2” could be one number or two: write*3/2*" },
    { "2.5 4 to 1 1/2", "“1 1/2” could be one number or two*" },
    { "2 1/2 4 to 1 1/2", "“1 1/2” could be one number or two*" },
    { "1\t3 5 to 4", "“1 3” is split by a tab*“1: 3 5 to 4”" },
    { "12\t3, 5 to 4", "“12 3” is split by a tab*" },
    { "3 5 to 4\t6", "“4 6” is split by a tab*" },
    { "１．3 5 to 4", "“１．3” is ambiguous*“1: 3 5 to 4”" },
    { "1．3 5 to 4", "“1．3” is ambiguous*" },
    { "1, 3 5 to 4", "“1, 3” is ambiguous*question's number*" },
    { "1、3, 5 to 4", "*in the same way" },
    { "(9,0,0) -> (1,4,4)", "*a start and a goal*from 8 0 0*" },
    { "0,0 → 4", "*a start and a goal*" },
    { "[4, 4] to [5, 3]", "*a start and a goal*" },
    { "2 7 to (n, 3)", "“n” is not a number: write _ for any level" },
    { "1,000 to 3", "*“1,000” is ambiguous*" },
    { "1 000 to 3", "*“1 000” is ambiguous*" },
    { "1\u202F500 3 to 1", "“1 500” is ambiguous*thousands*" },
    { "1,0000 to 3", "“1,0000” is ambiguous*thousands*" },
    { "3 5 to 1,05", "“1,05” is ambiguous*decimals*" },
    { "2,5;4 to 1", "“2,5” is ambiguous*decimals*" },
    { "2 ½ 4 to 1", "“2 ½” could be one number or two*" },
    { "2 1/2 3, 4 to 1", "“2 1/2” could be one number or two*" },
    { "21⁄2 4 to 1", "Jug A capacity: “21⁄2” is ambiguous*" },
    { "1. 3 5 to 4", "“1. 3” is ambiguous*question's number*" },
    { "(1) 3 5 to 4", "*brackets*" },
    { "1、3 5 to 4", "*in the same way" },
    { "0.(3) 1 to 1", "*brackets*" },
    { "3 5 to 0.333...", "Target: “0.333...” is not a number" },
    { "3 5 to 4 ?", "“4 ?” is ambiguous*" },
    { "3 5 to 4 cost 1升 1 1", "Price of a fill: *leave out the unit" },
    { "2 gal 7 L to 3", "Jug B capacity: “L” cannot be converted exactly to “gal”*" },
    { "500 ml 2 L to 1", "Target: *needs one too" },
    { "1 cup 3 pints to 1 pint", "*cannot be converted*" },
    { "1 L 500 ml 2 L to 1 L", "“1 L 500 ml” could be one amount or two*" },
    { "3 gal 5 gal to 1 gal 2 qt", "“1 gal 2 qt” could be one amount or two*" },
    { "3斤半 5斤半 to 1", "*“斤半” is not a unit*" },
    { "3 5 to 4 unit no-drain", "“unit” needs a word*" },
    { "1,5 L 4 L to 1", "“1,5 L” could be one amount or two*" },
    { "1 500 ml 2 L to 1 L", "“1 500 ml” could be*" },
    { "3 5 form 1 2 to 4", "*“form” is not a number or a known unit*" },
    { "3 5 to 4 unit", "“unit” needs a word*" },
    { "3 5 to 4 unit L unit L", "“unit” appears twice" },
    { "3 5 to 4 unit 7", "Unit: “7” cannot be*" },
    { "x=3 X=5 to 4", "Jug B capacity: “X” already stands for jug A" },
    { "B=3 5 to 4", "*“B” already stands for jug B" },
    { "abcdefghijklmnopqrstu=3 to 1", "*at most 20 characters" },
    { "\"a:b\"=3 to 1", "*cannot contain “:”" },
    { "3 5 to 4 no-tap 7 L", "“7 L” cannot follow*" },
    { "vat to 3", "*a vat needs a jug*" },
    { "3 5 to vat", "“vat” is not a number*" },
    { "3 5 to 1 2 in any 2", "“in any” goes between*" },
    { "3 5 to 1 in any 0", "*from 1 to 8*" },
    { "100000001 vat vat to 1", "*10^8*spare vat" },
    { "3 5 to \x1b", "Target: “\uFFFD” is not a number" },
    { "10² 3 to 1", "Jug A capacity: “10²” is not a number" },
    { "3 -3 to 1", "Jug B capacity: *negative" },
    { "3 abc to 1", "*“abc” is not a number*" },
    { "3 5 to 1/0", "Target: *zero" },
    { "3 5 to 1e3", "Target: “1e3”*" },
    { "", "No capacities*" },
    { "3 5", "The goal is missing*" },
    { "3 5 to", "A target is needed*" },
    { "3 5 to 4 to 2", "“to” appears twice" },
    { "3 5 from 4 0 to 1", "Jug A start: 4 is above its capacity of 3" },
    { "3 5 from 1 to 1", "“from”*2, not 1" },
    { "3 5 7 to 1 2", "*3, not 2" },
    { "3 5 to _", "*2, not 1" },
    { "3 5 to total 1 2", "“total”*" },
    { "3 5 to 4 cost 1 2", "“cost”*" },
    { "3 5 to 4 no-tap 7", "“7” cannot follow*" },
    { "1 2 3 4 5 6 7 8 9 to 1", "Too many jugs*" },
    { "1000000000000000001 to 1", "*limit of 10^18" },
    { "1000000000000000000 to 0.5", "*common denominator" },
    { "3 5 to \xff", "*UTF-8*" },
    { endless, "*1000 characters" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      JugPuzzle puzzle;

      g_assert_false (jug_notation_parse (cases[i][0], &puzzle, &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_test_fail_printf ("%s: %s", cases[i][0], error->message);
    }
}

static void
test_one_number_fields (void)
{
  static const char *const halves[] = {
    "2,5", "2.5", "5/2", "2 1/2", "２．５", "2½", " 2 ½ ", "5⁄2", "2\u20641/2",
  };
  static const char *const refused[] = {
    "1,000", "1 000", "", ".", "1/", "2.5.1", "1/2/3", "²", "2、5", "1 000/3", "1 500/3", "21⁄2",
  };
  g_auto (JugRational) value;

  mpq_init (value);
  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    {
      g_assert_true (jug_number_parse (halves[i], value, NULL, NULL));
      g_assert_cmpint (mpq_cmp_ui (value, 5, 2), ==, 0);
    }
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (jug_number_parse (refused[i], value, NULL, NULL));
}

/* One fraction among the prices makes every decimal print as a longer fraction. */
static void
test_what_would_print_too_long_is_refused (void)
{
  g_autoptr (GString) list = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *decimals = NULL;
  g_autofree char *fractions = NULL;
  JugPuzzle puzzle;

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    g_string_append (list, "0.000999999999999999999 ");
  decimals = g_strjoin (NULL, list->str, "from ", list->str, "to ", list->str, NULL);
  fractions = g_strconcat (decimals, "cost 1/2 1 1", NULL);
  g_assert_true (jug_notation_parse (decimals, &puzzle, NULL));
  g_assert_false (jug_notation_parse (fractions, &puzzle, &error));
  g_assert_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE);
}

static void
test_draft_points_at_the_field (void)
{
  JugDraft draft = { .n_jugs = 2, .text = { { "3", "5" }, { "", "6" }, { "4" } } };
  JugPuzzle puzzle;
  JugField culprit;

  g_assert_false (jug_draft_to_puzzle (&draft, &puzzle, &culprit, NULL));
  g_assert_cmpint (culprit.kind, ==, JUG_FIELD_START);
  g_assert_cmpuint (culprit.index, ==, 1);
}

static void
test_amounts_carry_their_unit (void)
{
  static const char *const cases[][2] = {
    { "3 to 1 unit litres", "1 litre" },   { "3 to 2 unit gallon", "2 gallons" },
    { "3 to 1/2 unit pints", "1/2 pint" }, { "3 to 0.5 unit cup", "0.5 cups" },
    { "3 to 2 unit 升", "2升" },           { "3 to 2 unit mL", "2 mL" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i][0]);
      g_autofree char *text = jug_puzzle_goal_to_string (&puzzle);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2000; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, JUG_MAX_JUGS, 2000);
      g_autofree char *text = jug_notation_print (&puzzle);
      JugPuzzle again = jug_test_parse (text);

      g_assert_true (jug_puzzle_equal (&puzzle, &again));
      g_assert_cmpmem (puzzle.capacity, sizeof puzzle.capacity, again.capacity,
                       sizeof again.capacity);
      g_assert_true (jug_state_equal (&puzzle.start, &again.start));
      g_assert_true (jug_state_equal (&puzzle.goal.state, &again.goal.state));
      g_assert_cmpuint (puzzle.goal.wild, ==, again.goal.wild);
      g_assert_true (puzzle.vats == again.vats && puzzle.whole_jugs == again.whole_jugs);
      g_assert_true (puzzle.goal.holders == again.goal.holders
                     && puzzle.cost.kind == again.cost.kind);
      g_assert_cmpmem (puzzle.name, sizeof puzzle.name, again.name, sizeof again.name);
      g_assert_cmpstr (puzzle.unit_name, ==, again.unit_name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/reads-what-people-type", test_reads_what_people_type);
  g_test_add_func ("/notation/refusals-name-the-cause", test_refusals_name_the_cause);
  g_test_add_func ("/notation/one-number-fields", test_one_number_fields);
  g_test_add_func ("/notation/what-would-print-too-long-is-refused",
                   test_what_would_print_too_long_is_refused);
  g_test_add_func ("/notation/draft-points-at-the-field", test_draft_points_at_the_field);
  g_test_add_func ("/notation/amounts-carry-their-unit", test_amounts_carry_their_unit);
  g_test_add_func ("/notation/round-trip", test_round_trip);
  return g_test_run ();
}
