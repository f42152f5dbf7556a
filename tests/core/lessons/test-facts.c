#include "core/lessons/jug-lesson-page.h"
#include "core/lessons/jug-ways.h"
#include "core/solve/jug-solve.h"
#include "explain/play/jug-lesson-words.h"
#include "support/jug-test.h"

static const JugPictureName automatic = { "", JUG_ANY_STEP };

/* What is left after each jugful, found by pouring. */
static JugAmount
pour_jugful (const JugPuzzle *puzzle, JugState *state, guint8 from)
{
  guint8 to = !from;

  *state = jug_move_apply (puzzle, state, (JugMove){ JUG_OUTSIDE, from }).after;
  while (state->level[from] > 0)
    {
      *state = jug_move_apply (puzzle, state, (JugMove){ from, to }).after;
      if (state->level[to] == puzzle->capacity[to])
        state->level[to] = 0;
    }
  return state->level[to];
}

static guint64
find_by_pouring (const JugFact *fact)
{
  JugState state = { 0 };
  guint64 found = 0;
  guint64 poured = 0;

  while (found < fact->count)
    {
      JugAmount left = pour_jugful (&fact->puzzle, &state, fact->jug);

      poured++;
      found += fact->kind == JUG_FACT_REST || left == fact->puzzle.goal.amount;
    }
  return fact->kind == JUG_FACT_REST ? state.level[!fact->jug] : poured;
}

/* The fewest moves, or G_MAXUINT64. */
static guint64
search (JugPuzzle puzzle, JugGoal goal)
{
  g_autoptr (JugOutcome) outcome = NULL;

  puzzle.goal = goal;
  outcome = jug_solve (&puzzle, &(JugSolveOptions){ jug_method_find ("bfs") }, NULL);
  return outcome->solution != NULL ? jug_solution_get_length (outcome->solution) : G_MAXUINT64;
}

static void
check_answer (const JugFact *fact)
{
  JugAmount least = 1;

  if (fact->kind == JUG_FACT_REST || fact->kind == JUG_FACT_JUGFULS)
    g_assert_cmpuint (fact->answer.number, ==, find_by_pouring (fact));
  if (fact->kind == JUG_FACT_MOVES)
    g_assert_cmpuint (fact->answer.number, ==, search (fact->puzzle, fact->puzzle.goal));
  if (fact->kind == JUG_FACT_POSSIBLE)
    g_assert_cmpuint (fact->answer.number, ==,
                      search (fact->puzzle, fact->puzzle.goal) < G_MAXUINT64);
  for (JugAmount more = 0;
       fact->kind == JUG_FACT_GAP && more <= jug_puzzle_get_largest (&fact->puzzle); more++)
    g_assert_cmpint (search (fact->puzzle, (JugGoal){ JUG_GOAL_ANY, fact->answer.number + more })
                         < G_MAXUINT64,
                     ==, more > 0);
  if (fact->kind != JUG_FACT_GCD && fact->kind != JUG_FACT_SMALLEST)
    return;
  while (search (fact->puzzle, (JugGoal){ JUG_GOAL_ANY, least }) == G_MAXUINT64)
    least++;
  g_assert_cmpuint (fact->answer.number, ==, least);
}

static void
check_illustration (JugIllustration given)
{
  g_auto (JugIllustration) shown = given;

  if (shown.path != NULL && jug_solution_get_length (shown.path) > 0)
    jug_test_replay_range (shown.path, 1, jug_solution_get_length (shown.path));
  g_assert_true (shown.path == NULL
                 || jug_puzzle_equal (jug_solution_get_puzzle (shown.path), &shown.puzzle));
  g_assert_false (shown.revealed && shown.puzzle.goal.kind == JUG_GOAL_NONE);
}

static void
check_replies (const JugFact *fact, GRand *rand)
{
  g_autofree char *text = jug_fact_reply_to_notation (fact, &fact->answer);
  g_autofree char *words = NULL;
  JugReply reply;

  g_assert_true (jug_fact_read_reply (fact, text, &reply, NULL));
  g_assert_true (jug_fact_is_right (fact, &reply));
  if (fact->reply == JUG_REPLY_STATE)
    reply.state.level[0] += g_rand_int_range (rand, 1, 4);
  else if (fact->reply == JUG_REPLY_YES_NO)
    reply.number = !reply.number;
  else
    reply.number ^= (guint64) 1 << g_rand_int_range (rand, 0, g_rand_boolean (rand) ? 4 : 63);
  g_assert_false (jug_fact_is_right (fact, &reply));
  words = jug_say_mistake (fact, &reply);
  g_assert_nonnull (words);
  check_illustration (jug_illustrate_mistake (fact, &automatic, &reply));
}

/* Each row leaves the target, and trying every x between two rows finds no other way. */
static void
check_ways (const JugFact *fact)
{
  static const JugPictureName table = { "ways", JUG_ANY_STEP };
  g_auto (JugIllustration) shown = jug_illustrate_answer (fact, &table, &automatic);
  JugWays ways = jug_ways_make (&fact->puzzle, shown.work);
  gint64 a = (gint64) fact->puzzle.capacity[0];
  gint64 b = (gint64) fact->puzzle.capacity[1];
  gint64 target = (gint64) fact->puzzle.goal.amount;
  guint row = 0;

  for (gint64 x = ways.times[0][0]; x <= ways.times[ways.count - 1][0]; x++)
    if ((target - a * x) % b == 0)
      {
        g_assert_cmpint (ways.times[row][0], ==, x);
        g_assert_cmpint (ways.times[row++][1], ==, (target - a * x) / b);
      }
  g_assert_cmpuint (row, ==, ways.count);
  g_assert_cmpint (ways.times[ways.asked][fact->jug], ==, fact->answer.number);
}

static void
test_any_puzzle_has_right_facts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  guint seen[JUG_N_FACTS] = { 0 };

  for (guint i = 0; i < 400; i++)
    {
      JugAmount pair[] = { g_rand_int_range (rand, 1, 14), g_rand_int_range (rand, 1, 14) };
      JugPuzzle puzzle = i % 3 > 0 ? jug_test_random_puzzle (rand, 3, 9)
                                   : jug_puzzle_make (2, pair, g_rand_int_range (rand, 0, 9));
      g_autoptr (GArray) facts = NULL;

      if (i % 12 == 0)
        {
          puzzle.vats = 1U << puzzle.n_jugs++;
          puzzle.whole_jugs = TRUE;
        }
      facts = jug_list_facts (&puzzle);
      for (guint f = 0; f < facts->len; f++)
        {
          g_autofree char *name = jug_fact_to_notation (&g_array_index (facts, JugFact, f));
          JugFact fact;

          g_assert_true (jug_fact_init (&fact, name, &puzzle, NULL));
          seen[fact.kind]++;
          check_answer (&fact);
          check_illustration (jug_illustrate_answer (&fact, &automatic, &automatic));
          if (fact.kind == JUG_FACT_JUGFULS)
            check_ways (&fact);
          if (fact.reply != JUG_REPLY_POURED)
            check_replies (&fact, rand);
        }
    }
  for (guint kind = 0; kind < JUG_N_FACTS; kind++)
    g_assert_cmpuint (seen[kind], >, 10);
}

static void
test_replies_are_read_as_typed (void)
{
  static const char *const same[] = { "1.5",    "1,5",   "3/2",    " 1½ ",
                                      "１．５", "1.5 L", "1500ml", "1.5 litres." };
  static const char *const refused[] = { "", "L", "1.5 gal", "1.25", "-1.5", "1 5" };
  JugPuzzle puzzle = jug_test_parse ("1.5L 4.5L to 3L");
  JugFact fact;
  JugReply reply;

  g_assert_true (jug_fact_init (&fact, "gcd", &puzzle, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (same); i++)
    if (!jug_fact_read_reply (&fact, same[i], &reply, NULL) || !jug_fact_is_right (&fact, &reply))
      g_error ("“%s” is not right", same[i]);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    if (jug_fact_read_reply (&fact, refused[i], &reply, NULL))
      g_error ("“%s” is read", refused[i]);
}

static char *
allow_only_graph (const char *id, const JugPuzzle *puzzle)
{
  return g_str_equal (id, "graph") ? NULL : g_strdup ("no picture");
}

static void
test_problems_are_reported_by_line (void)
{
  static const char text[] = "#: qestion Why?\n#: answer gcd\n#: picture graph\n3 5 to 4\n"
                             "#: question Lost?\n#: answer moves\n6 10 to 9\n"
                             "bad: 3\n"
                             "#: ANSWER： Rest  ａ ２\n#: then grpah\n1/2 2/3 to 1/6\n"
                             "#: answer rest A\n3 5 7 to 1\n#: answer rest A 0\n3 5 to 1\n"
                             "#: answer 4\n3 5 to 1\n#: answer layer 3\n3 5 to 3\n";
  static const char *const expected[] = {
    "Line 1: *“qestion”",   "Line 6: *can be solved", "Line 8: *",
    "Line 10: no picture",  "Line 12: *two jugs*",    "Line 14: *1 to 1000",
    "Line 16: “4” is not*", "Line 18: *would stop*",
  };
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, sizeof text - 1);
  g_autoptr (JugSet) set = jug_set_parse (bytes, NULL);
  g_auto (GStrv) problems = jug_set_list_problems (set, allow_only_graph, NULL);
  g_autoptr (JugLessonPage) lost = jug_lesson_page_new (set, 1);
  g_autoptr (JugLessonPage) thirds = jug_lesson_page_new (set, 2);
  g_autofree char *answer = jug_say_reply (&thirds->fact, &thirds->fact.answer);
  g_autoptr (GBytes) saved = jug_set_to_bytes (set);

  g_assert_cmpuint (g_strv_length (problems), ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    if (!g_pattern_match_simple (expected[i], problems[i]))
      g_error ("“%s” does not match “%s”", problems[i], expected[i]);
  g_assert_cmpint (lost->fact.kind, ==, JUG_FACT_SOLVE);
  g_assert_null (lost->question);
  g_assert_cmpstr (answer, ==, "1/3");
  g_assert_true (g_bytes_equal (saved, bytes));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/facts/any-puzzle-has-right-facts", test_any_puzzle_has_right_facts);
  g_test_add_func ("/facts/replies-are-read-as-typed", test_replies_are_read_as_typed);
  g_test_add_func ("/facts/problems-are-reported-by-line", test_problems_are_reported_by_line);
  return g_test_run ();
}
