#include "core/play/jug-review.h"
#include "core/play/jug-written.h"
#include "explain/play/jug-mark-words.h"
#include "support/jug-test-homework.h"
#include "support/jug-test.h"

#define BEST "(0, 0) -> (0, 5) -> (3, 2)"
#define SET "Two: 3 5 to 2\n#: answer gcd\nScoop: 4 6 to 3\nOdd: 4 6 to 3\n"
#define WORK "#: attempt " BEST "\nTwo: 3 5 to 2\n#: answer gcd\n#: attempt 3\n4 6 to 3\n"
#define DONE WORK "#: attempt impossible\n4 6 to 3\n"

/* The hand-ins are named a.jugs, b.jugs and so on. */
static void
assert_marks (const char *set_text, const char *const *hand_ins, const char *expected)
{
  g_autoptr (JugSet) set = set_text != NULL ? jug_test_parse_set (set_text) : NULL;
  g_autoptr (JugClassWork) work = jug_class_work_new ();
  g_autoptr (JugMarking) marking = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (char file[] = "a.jugs"; *hand_ins != NULL; hand_ins++, file[0]++)
    {
      g_autoptr (JugSet) hand_in = jug_test_parse_set (*hand_ins);

      jug_class_work_add (work, file, hand_in);
    }
  marking = jug_marking_new (set, work, NULL);
  for (guint row = 0; row < marking->pupils->len; row++)
    {
      const JugPupil *pupil = marking->pupils->pdata[row];

      g_string_append_printf (text, "%s %u", pupil->name, pupil->n_right);
      for (guint i = 0; i < marking->markers->len; i++)
        g_string_append_printf (text, ", %s", jug_name_mark (pupil->marks[i]));
      g_string_append_c (text, '\n');
    }
  for (guint i = 0; i < marking->unmarked->len; i++)
    {
      g_autofree char *line = jug_say_unmarked (marking->unmarked->pdata[i]);

      g_string_append_printf (text, "%s\n", line);
    }
  if (!g_pattern_match_simple (expected, text->str))
    g_assert_cmpstr (text->str, ==, expected);
}

#define FILES(...) ((const char *[]){ __VA_ARGS__, NULL })
#define MARKS " 2, solved, wrong, rightly called impossible\n"

static void
test_every_kind_of_mark (void)
{
  static const char *const cases[][4] = {
    { "3 5 to 2", NULL, "–|", "Not tried." },
    { "3 5 to 2", "(0, 0)", "–|", "Not tried." },
    { "3 5 to 2", BEST, "★ 2 moves|", "Solved in 2 moves. No solution is shorter." },
    { "3 5 to 0", "(0, 0)", "★ 0 moves|", "Solved in 0 moves. *" },
    { "3 5 to 2", "fill B\nempty B\nfill B\npour B into A", "✓ 4 moves|detour at move 2",
      "Solved in 4 moves. The fewest is 2. The first wasted move was move 2." },
    { "3 5 to 2", "(0, 5)", "… Unfinished|1 move", "Unfinished after 1 move." },
    { "3 5 to 2", "(3, 0)", "… Unfinished|detour at move 1", "*was move 1." },
    { "3 5 to 2", "(0, 5) (0, 2)", "✗ Move 2|not allowed", "Move 2 is not allowed. The jugs*" },
    { "3 5 to 2", "(0, 0) (3, 2)", "✗ Move 1|not allowed", "*No single fill*" },
    { "3 3 to 3 _", "(0, 0) (0, 3)", "… Unfinished|detour at move 1", "Unfinished *" },
    { "3 5 to 2", "solved, honestly", "? Unreadable|", "The attempt cannot be read. *" },
    { "3 5 to 2", "Impossible.", "✗ Impossible|it can be done", "*but it can be done." },
    { "4 6 to 3", "impossible", "✓ Impossible|", "Rightly called impossible." },
    { "4 6 to 3", "(4, 0)", "… Unfinished|1 move", "Unfinished after 1 move." },
    { "3 5 to 2 cost tap", "(3,0) (0,3) (3,3) (1,5) (1,0) (0,1) (0,5) (3,2)",
      "✓ Cost 10|detour at move 3", "Solved at a cost of 10. The least cost is 5. *" },
    { "3 5 to 4 cost tap",
      "(3,0) (0,3) (3,0) (0,3) (3,3) (1,5) (1,0) (0,1) (3,1) (0,1) (3,1) (0,4)",
      "✓ Cost 12|detour at move 10", "*The least cost is 9. *" },
    { "#: answer gcd\n4 6 to 3 unit \"fl oz\"", "2 fl oz", "✓ 2 fl oz|", "*is right." },
    { "#: answer gcd\n4 6 to 3", "2", "✓ 2|", "The first reply, “2”, is right." },
    { "#: answer gcd\n4 6 to 3", "3", "✗ 3|first reply",
      "The first reply, “3”, is wrong. The answer is 2." },
    { "#: answer gcd\n4 6 to 3", "impossible", "? Unreadable|", "*Type a number*" },
    { "#: answer possible\n4 6 to 3", "No", "✓ No|", "*is right." },
    { "#: answer state B\n3 5 from 0 5 to 2", "(3, 2)", "✓ (3, 2)|", "*is right." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugSet) set = jug_test_parse_set (cases[i][0]);
      g_autoptr (JugMarker) marker = jug_marker_new (set, 0, NULL);
      const JugPupilMark *mark = jug_marker_mark (marker, cases[i][1], NULL);
      g_autofree char *result = jug_say_mark (marker, mark);
      g_autofree char *detail = jug_say_mark_detail (marker, mark);
      g_autofree char *cell = g_strjoin ("|", result, detail, NULL);
      g_autofree char *words = jug_explain_mark (marker, mark);

      g_assert_cmpstr (cell, ==, cases[i][2]);
      if (!g_pattern_match_simple (cases[i][3], words))
        g_assert_cmpstr (words, ==, cases[i][3]);
    }
}

static void
test_nothing_is_claimed_past_the_limit (void)
{
  g_autoptr (JugSet) set = jug_test_parse_set ("3 5 to 2");
  g_autoptr (JugMarker) marker = jug_marker_new (set, 0, NULL);

  jug_outcome_unref (marker->best);
  marker->best = jug_outcome_new_unsolved (jug_set_get_puzzle (set, 0), JUG_REASON_WORK);
  g_assert_cmpint (jug_marker_mark (marker, "impossible", NULL)->kind, ==, JUG_MARKED_UNCHECKED);
  g_assert_cmpint (jug_marker_mark (marker, BEST, NULL)->kind, ==, JUG_MARKED_SOLVED);
  g_assert_cmpuint (jug_marker_mark (marker, "(3, 0)", NULL)->wrong_move, ==, 0);
  g_assert_cmpuint (marker->n_right, ==, 1);
}

static void
test_shared_work_agrees_with_a_review_of_each (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  guint n_wasted = 0;

  for (guint round = 0; round < 150; round++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 9);
      g_autoptr (JugSet) set = jug_set_new ();
      g_autoptr (JugMarker) marker = NULL;

      if (!jug_set_append (set, "", &puzzle, NULL))
        continue;
      marker = jug_marker_new (set, 0, NULL);
      for (guint pupil = 0; pupil < 25; pupil++)
        {
          g_autoptr (JugSolution) attempt =
              jug_test_make_attempt (rand, jug_set_get_puzzle (set, 0), pupil % 2 == 1);
          g_autofree char *text = jug_written_print (attempt, NULL);
          g_autoptr (JugReview) review = jug_review_new_by_cost (attempt, NULL, NULL);
          const JugPupilMark *mark = jug_marker_mark (marker, text, NULL);
          gboolean cheapest =
              review->won
              && mpz_cmp (jug_solution_get_cost (attempt), jug_solution_get_cost (review->best))
                     == 0;

          g_assert_cmpint (jug_pupil_mark_is_right (mark), ==, review->won);
          g_assert_cmpint (mark->kind == JUG_MARKED_BEST, ==, cheapest);
          g_assert_cmpuint (mark->moves, ==, jug_solution_get_length (attempt));
          g_assert_cmpuint (mark->wrong_move, ==, cheapest ? 0 : review->wasted);
          n_wasted += mark->wrong_move > 1;
        }
    }
  g_assert_cmpuint (n_wasted, >, 100);
}

static void
test_a_changed_set_still_matches (void)
{
  assert_marks ("0.5 1.5 to 1.5\n", FILES ("#: pupil Ann\n#: attempt fill B\n1/2 3/2 to 3/2\n"),
                "Ann 1, solved\n");
  assert_marks (SET, FILES ("#: pupil Ann\n" DONE), "Ann" MARKS);
  assert_marks ("奇数：4 6 to 3\n#: question 多大？\n#: answer GCD.\n4, 6 to 3\n二：3 5 to 2\n",
                FILES ("#: pupil Ann\n" DONE), "Ann 2, rightly called impossible, wrong, solved\n");
  assert_marks ("Two: 3 5 to 2\nOdd: 4 6 to 3\nNew: 7 9 to 8\n", FILES ("#: pupil Ann\n" DONE),
                "Ann 2, solved, rightly called impossible, not in the file\n");
  assert_marks ("3 5 to 2\n3 5 to 2\n", FILES ("#: pupil A\n3 5 to 2\n" WORK),
                "A 1, not tried, solved\n");
}

static void
test_an_easier_puzzle_earns_nothing (void)
{
  assert_marks (SET,
                FILES ("#: pupil Sly\n#: attempt (0, 5)\nTwo: 3 5 to 5\n"
                       "#: answer gcd\n4 6 to 3\n4 6 to 3\n"),
                "Sly 0, not in the file, not tried, not tried\n");
}

static void
test_names (void)
{
  assert_marks (SET,
                FILES ("#: pupil Zoe\n" DONE, "#: pupil Ann\n" DONE, "#: pupil ann\n" SET, DONE,
                       "#: pupil Zoe\n" DONE, DONE),
                "Ann (b.jugs)" MARKS "ann (c.jugs) 0, *\nd.jugs" MARKS "f.jugs" MARKS "Zoe" MARKS
                "e.jugs: It is a copy of “a.jugs”\n");
}

static void
test_bad_files_are_named (void)
{
  assert_marks (SET,
                FILES ("#: pupil A\n3 5 to\n", "#: pupil B\n7 9 to 8\n2 3 to 1\n3 5 to 2\n", "",
                       SET, "#: pupil E\n" DONE "#: pupil F\n" DONE, "#: pupil G\n" DONE,
                       "#: pupil H\n" WORK "#: attempt imp"),
                "G" MARKS "H 1, solved, wrong, not in the file\n"
                "a.jugs: Line 2: *\nb.jugs: It is from another set\nc.jugs: It has no puzzles\n"
                "d.jugs: It is a set with no *\ne.jugs: Line 9: This is a second pupil’s name\n");
}

static void
test_the_commonest_set_is_used (void)
{
  assert_marks (
      NULL, FILES ("#: pupil A\n7 9 to 8\n", "#: pupil B\n" DONE, "#: pupil C\n4 6 to 3\n" WORK),
      "B" MARKS "C 1, solved, wrong, not tried\na.jugs: It is from another set\n");
  assert_marks (NULL, FILES (SET), "a.jugs: It is a set with no *\n");
}

static char *
look_up (const JugFact *fact, gpointer work)
{
  return g_strdup (((char **) work)[fact->reply != JUG_REPLY_POURED]);
}

static void
assert_hand_in (const char *set_text, const char *moves, const char *reply, const char *expected)
{
  g_autoptr (JugSet) set = jug_test_parse_set (set_text);
  g_autoptr (JugSet) hand_in =
      jug_hand_in_new (set, " Ann\nLee ", look_up, (const char *[]){ moves, reply }, NULL);
  g_autofree char *text = jug_test_print_set (hand_in);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_hand_in_has_nothing_private (void)
{
  assert_hand_in ("# secret\n#: teacher secret\n#: Teacher: secret\n#: teachr secret\n"
                  "#: note Pour.\n#: pupil Bob\n #1: 3 5 to 2\nsecret: 3 5\n"
                  "#: answer gcd\n4 6 to 3\n#: teacher secret\n",
                  BEST, "2",
                  "#: pupil Ann Lee\n\n#: note Pour.\n#: attempt " BEST "\n #1: 3 5 to 2\n\n"
                  "#: answer gcd\n#: attempt 2\n4 6 to 3\n");
}

static void
test_earlier_attempts_are_kept (void)
{
  static const char *const cases[][3] = {
    { "fill B\n#: attempt pour B into A", NULL, "fill B\n#: attempt pour B into A" },
    { "(3, 0)", "(0, 5)", "(0, 5)" },
    { BEST, "(3, 0)", BEST },
    { "impossible", BEST, BEST },
    { BEST, "(3, 0) (0, 0) (0, 5) (3, 2)", BEST },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *set = g_strdup_printf (
          "#: attempt %s\n3 5 to 2\n#: answer gcd\n#: attempt 3\n4 6 to 3\n", cases[i][0]);
      g_autofree char *expected = g_strdup_printf (
          "#: pupil Ann Lee\n\n#: attempt %s\n3 5 to 2\n\n#: answer gcd\n#: attempt 3\n4 6 to 3\n",
          cases[i][2]);

      assert_hand_in (set, cases[i][1], "2", expected);
    }
}

static void
test_a_long_attempt_is_whole (void)
{
  g_autoptr (JugSet) set = jug_test_parse_set ("997 1009 to 500");
  g_autoptr (JugOutcome) best = jug_fact_solve (jug_set_get_puzzle (set, 0));
  g_autofree char *moves = jug_written_print (best->solution, NULL);
  g_autoptr (JugSet) hand_in = jug_hand_in_new (set, "Ann", look_up, &moves, NULL);
  g_autofree char *text = jug_test_print_set (hand_in);

  g_assert_cmpuint (strlen (moves), >, 2L * JUG_MAX_TEXT);
  assert_marks ("997 1009 to 500", FILES (text), "Ann 1, solved\n");
}

static void
test_cancelling (void)
{
  g_autoptr (JugSet) set = jug_test_parse_set (SET);
  g_autoptr (JugClassWork) work = jug_class_work_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (jug_marking_new (set, work, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marking/every-kind-of-mark", test_every_kind_of_mark);
  g_test_add_func ("/marking/nothing-is-claimed-past-the-limit",
                   test_nothing_is_claimed_past_the_limit);
  g_test_add_func ("/marking/shared-work-agrees-with-a-review-of-each",
                   test_shared_work_agrees_with_a_review_of_each);
  g_test_add_func ("/marking/a-changed-set-still-matches", test_a_changed_set_still_matches);
  g_test_add_func ("/marking/an-easier-puzzle-earns-nothing", test_an_easier_puzzle_earns_nothing);
  g_test_add_func ("/marking/names", test_names);
  g_test_add_func ("/marking/bad-files-are-named", test_bad_files_are_named);
  g_test_add_func ("/marking/the-commonest-set-is-used", test_the_commonest_set_is_used);
  g_test_add_func ("/marking/cancelling", test_cancelling);
  g_test_add_func ("/hand-in/has-nothing-private", test_a_hand_in_has_nothing_private);
  g_test_add_func ("/hand-in/earlier-attempts-are-kept", test_earlier_attempts_are_kept);
  g_test_add_func ("/hand-in/a-long-attempt-is-whole", test_a_long_attempt_is_whole);
  return g_test_run ();
}
