#include "core/arithmetic/jug-verdict.h"
#include "core/solve/jug-nearest.h"
#include "jug-reference.h"
#include "support/jug-test.h"

static gboolean
is_one_of (const JugMethod *method, const char *ids)
{
  g_auto (GStrv) list = g_strsplit (ids, " ", -1);

  return g_strv_contains ((const char *const *) list, method->id);
}

static void
assert_method (const JugMethod *method, const JugPuzzle *puzzle, const GArray *reached)
{
  const JugReached *nearest = jug_reference_get_nearest (puzzle, reached);
  const JugReached *cheapest = jug_reference_get_cheapest (puzzle, reached);
  g_autoptr (GError) error = NULL;
  g_autoptr (JugOutcome) outcome = jug_solve (puzzle, &(JugSolveOptions){ method }, &error);
  guint64 length;

  if (is_one_of (method, "bezout") && g_error_matches (error, JUG_ERROR, JUG_ERROR_DECLINED))
    return;
  g_assert_no_error (error);
  g_assert_cmpstr (outcome->method->id, !=, "auto");
  g_assert_cmpint (outcome->kind, ==,
                   nearest != NULL ? JUG_OUTCOME_SOLVED : JUG_OUTCOME_IMPOSSIBLE);
  if (nearest == NULL)
    return;

  jug_test_replay (outcome->solution);
  length = jug_solution_get_length (outcome->solution);
  if (is_one_of (method, "bfs iddfs bidirectional"))
    g_assert_cmpuint (length, ==, nearest->distance);
  if (is_one_of (method, "auto dijkstra astar")
      || (jug_puzzle_counts_moves (puzzle) && !is_one_of (method, "dfs bezout")))
    g_assert_true (outcome->shortest);
  g_assert_true (jug_integer_get_wide (outcome->lower_bound) <= cheapest->cost);
  if (outcome->optimal)
    g_assert_true (jug_integer_get_wide (jug_solution_get_cost (outcome->solution))
                   == cheapest->cost);
  g_assert_true (outcome->shortest == outcome->optimal || is_one_of (method, "bezout"));
  if (outcome->shortest)
    g_assert_cmpuint (length, ==, cheapest->moves);
}

static void
assert_methods (const JugPuzzle *puzzle)
{
  g_autoptr (GArray) reached = jug_reference_reach (puzzle, G_MAXUINT);
  JugVerdict verdict = jug_decide (puzzle);

  if (verdict.decided)
    g_assert_cmpint (verdict.reason == JUG_REASON_NONE, ==,
                     jug_reference_get_nearest (puzzle, reached) != NULL);
  for (guint i = 0; jug_method_get (i) != NULL; i++)
    assert_method (jug_method_get (i), puzzle, reached);
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (guint round = 0; round < 4000; round++)
    {
      JugPuzzle puzzle = jug_reference_random_puzzle (rand);

      assert_methods (&puzzle);
    }
}

static void
test_awkward (void)
{
  static const char *const texts[] = {
    "500 501 to 250",
    "301 302 to 150 0",
    "0 0 to 0",
    "3 0 from 1 0 to 0 no-tap no-drain",
    "3 5 to 4 cost 0 0 0",
    "30 31 to 15 cost 1000000000000000000 999999999999999999 999999999999999998",
    "96 97 199 from 0 0 199 to 62 no-tap no-drain cost poured",
    "8 7 6 from 8 2 0 to 5 no-tap no-drain",
    "1 97 100 from 1 0 0 to 1 50 100 no-drain",
    "1000000000000000000 999999999999999999 3 5 from 0 0 3 4 to 2 2 _ _ no-tap",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      JugPuzzle puzzle = jug_test_parse (texts[i]);

      assert_methods (&puzzle);
    }
}

/* Too large for the plain reference, and large enough for every short cut of breadth-first search.
 */
static void
test_large (void)
{
  static const char *const rows[][3] = {
    { "701 1009 1511 to 600", "bezout", "bezout" },
    { "31 61 97 127 151 to 75", "bezout", "bezout" },
    { "99989 100003 to 50000", "bezout", "bezout" },
    { "1009 701 499 307 from 1009 0 0 0 to 504 no-tap no-drain", "bfs", "astar" },
    { "101 211 307 401 from 5 7 0 0 to 50", "bezout", "astar" },
    { "61 97 127 151 to total 333", "bezout", "astar" },
    { "41 53 67 79 to 20 30 40 0", "bidirectional", "bidirectional" },
  };

  /* A puzzle, the method that "auto" picks, and another to compare with. */
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      JugPuzzle puzzle = jug_test_parse (rows[i][0]);
      g_autoptr (JugOutcome) automatic = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugOutcome) expected =
          jug_solve (&puzzle, &(JugSolveOptions){ jug_method_find (rows[i][2]) }, NULL);
      g_autoptr (JugOutcome) outcome =
          jug_solve (&puzzle, &(JugSolveOptions){ jug_method_find ("bfs") }, NULL);

      g_assert_cmpstr (automatic->method->id, ==, rows[i][1]);
      g_assert_true (automatic->optimal);
      jug_test_replay (outcome->solution);
      g_assert_cmpuint (jug_solution_get_length (outcome->solution), ==,
                        jug_solution_get_length (expected->solution));
    }
}

/* Breadth-first search runs out of memory on this one. */
static void
test_estimate_is_tried_without_a_drain (void)
{
  JugPuzzle puzzle = jug_test_parse ("100 201 300 400 500 to 20 no-drain");
  g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);

  g_assert_cmpstr (outcome->method->id, ==, "astar");
  g_assert_true (outcome->optimal);
  jug_test_replay (outcome->solution);
}

static void
note_outcome (JugOutcome *outcome, gpointer data)
{
  g_ptr_array_add (data, jug_outcome_ref (outcome));
}

/* Each outcome beats the last, and the final one is no worse. Returns that. */
static JugOutcome *
assert_improves (const char *text, JugSolveOptions options, guint least_reports)
{
  JugPuzzle puzzle = jug_test_parse (text);
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func ((GDestroyNotify) jug_outcome_unref);
  JugOutcome *last;

  options.improved = note_outcome;
  options.improved_data = seen;
  last = jug_solve (&puzzle, &options, NULL);
  g_assert_cmpuint (seen->len, >=, least_reports);
  for (guint i = 0; i < seen->len; i++)
    {
      const JugOutcome *before = seen->pdata[i];
      const JugOutcome *after = i + 1 < seen->len ? seen->pdata[i + 1] : last;
      int order = jug_solution_compare (after->solution, before->solution);
      int rise = mpz_cmp (after->lower_bound, before->lower_bound);

      jug_test_replay (before->solution);
      g_assert_nonnull (before->method);
      g_assert_cmpint (mpz_sgn (before->lower_bound), >, 0);
      g_assert_true (order <= 0 && rise >= 0 && (order < 0 || rise > 0 || after == last));
    }
  return last;
}

static void
test_improves (void)
{
  g_autoptr (JugOutcome) reused =
      assert_improves ("101 211 307 to 50 cost 5 0 1", (JugSolveOptions){ 0 }, 1);
  g_autoptr (JugOutcome) cramped =
      assert_improves ("31 61 97 127 to 50 cost tap", (JugSolveOptions){ .memory = 1 << 18 }, 2);
  g_autoptr (JugOutcome) vast =
      assert_improves ("100003 200003 300007 to 50001 70002 0", (JugSolveOptions){ 0 }, 1);

  g_assert_true (reused->optimal);
  g_assert_cmpint (cramped->kind, ==, JUG_OUTCOME_SOLVED);
  g_assert_cmpint (vast->kind, ==, JUG_OUTCOME_SOLVED);
  g_assert_false (vast->optimal);
}

static void
test_too_long_to_count (void)
{
  JugPuzzle puzzle = jug_test_parse (
      "1000000000000000000 1000000000000000000 1000000000000000000 1000000000000000000 "
      "1000000000000000000 1000000000000000000 1000000000000000000 1 to 500000000000000000 "
      "500000000000000000 500000000000000000 500000000000000000 500000000000000000 "
      "500000000000000000 500000000000000000 0");
  g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);

  g_assert_cmpuint (jug_solution_get_length (outcome->solution), >, JUG_MAX_AMOUNT);
  puzzle.capacity[7] = JUG_MAX_AMOUNT - 1;
  jug_outcome_unref (outcome);
  outcome = jug_solve (&puzzle, NULL, NULL);
  g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_LIMIT);
}

static const char hopeless[] = "100003 200003 300007 400009 from 1 0 0 0 to 50001 70002 90003 0";

static void
test_limits (gconstpointer method)
{
  JugPuzzle puzzle = jug_test_parse (hopeless);
  g_autoptr (JugOutcome) work =
      jug_solve (&puzzle, &(JugSolveOptions){ method, .work = 100 }, NULL);

  g_assert_cmpint (work->kind, ==, JUG_OUTCOME_LIMIT);
  g_assert_cmpint (work->reason, ==, JUG_REASON_WORK);
  g_assert_cmpuint (work->effort.expanded, ==, 100);
  g_assert_cmpuint (work->effort.frontier, >, 1);
  for (gsize memory = 1; memory < 1 << 20; memory += memory / 2 + 1)
    {
      g_autoptr (JugOutcome) outcome =
          jug_solve (&puzzle, &(JugSolveOptions){ method, memory }, NULL);

      g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_LIMIT);
      g_assert_cmpint (outcome->reason, ==, JUG_REASON_MEMORY);
    }
}

static gpointer
cancel_once_under_way (gpointer data)
{
  JugSolveOptions *options = data;

  while (*options->progress < 1000)
    g_usleep (100);
  g_cancellable_cancel (options->cancellable);
  return NULL;
}

static void
test_cancel (gconstpointer method)
{
  JugPuzzle puzzle = jug_test_parse (hopeless);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  _Atomic guint64 progress = 0;
  JugSolveOptions options = { method, .cancellable = cancellable, .progress = &progress };
  GThread *thread = g_thread_new (NULL, cancel_once_under_way, &options);
  g_autoptr (GError) error = NULL;

  g_assert_null (jug_solve (&puzzle, &options, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}

/* The distance between two goals of one kind; signed for amounts. */
static gint64
get_offset (const JugGoal *from, const JugGoal *to)
{
  gint64 offset = (gint64) to->amount - (gint64) from->amount;

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    offset += ABS ((gint64) to->state.level[j] - (gint64) from->state.level[j]);
  return offset;
}

/* The puzzle with the goal that @state meets, by way of @jug if the goal is for some jug. */
static JugPuzzle
aim_at (JugPuzzle puzzle, const JugState *state, guint jug)
{
  if (puzzle.goal.kind != JUG_GOAL_STATE)
    puzzle.goal.amount =
        puzzle.goal.kind == JUG_GOAL_ANY ? state->level[jug] : jug_state_get_total (state);
  else
    for (guint j = 0; j < puzzle.n_jugs; j++)
      puzzle.goal.state.level[j] = puzzle.goal.wild >> j & 1 ? 0 : state->level[j];
  return puzzle;
}

static void
test_nearest (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint round = 0; round < 3000; round++)
    {
      JugPuzzle puzzle = jug_reference_random_puzzle (rand);
      g_autoptr (GArray) reached = jug_reference_reach (&puzzle, G_MAXUINT);
      JugPuzzle nearest[JUG_MAX_NEAREST];
      guint count;

      if (jug_reference_get_nearest (&puzzle, reached) != NULL
          || !jug_puzzle_has_basic_rules (&puzzle))
        continue;
      count = jug_find_nearest (&puzzle, nearest, NULL);
      for (guint i = 0; i < count; i++)
        g_assert_cmpuint (jug_reference_get_nearest (&nearest[i], reached)->distance, >, 0);

      /* Whatever could have been offered, something as near on the same side was. */
      for (guint i = 0; i < reached->len * puzzle.n_jugs; i++)
        {
          JugPuzzle other =
              aim_at (puzzle, &g_array_index (reached, JugReached, i / puzzle.n_jugs).state,
                      i % puzzle.n_jugs);
          gint64 offset = get_offset (&puzzle.goal, &other.goal);
          gboolean matched =
              jug_puzzle_is_goal (&other, &other.start) || other.goal.amount > JUG_MAX_AMOUNT;

          for (guint k = 0; k < count; k++)
            {
              gint64 offered = get_offset (&puzzle.goal, &nearest[k].goal);

              matched |= nearest[k].goal.kind == puzzle.goal.kind && (offered < 0) == (offset < 0)
                         && ABS (offered) <= ABS (offset);
            }
          g_assert_true (matched);
        }
    }
}

/* The first has too many states to list, and the second more than a search may try. */
static void
test_nearest_of_large_puzzles (void)
{
  static const char *const cases[][2] = {
    { "2000 4002 6004 to 3001 no-drain", "3000 3002" },
    { "200000 400002 600004 to 300001 no-drain", "" },
    { "30000000 70000000 from 1 5 to 20000003", "20000001 20000005" },
    { "2 1000000000 from 0 1000000000 to 999999991 no-tap", "999999990 999999992" },
    { "3 5 to 7", "5 7" },
    { "3 5 to 9", "5" },
    { "6 10 to 13", "10" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      JugPuzzle puzzle = jug_test_parse (cases[i][0]);
      JugPuzzle nearest[JUG_MAX_NEAREST];
      guint count = jug_find_nearest (&puzzle, nearest, NULL);
      g_autoptr (GString) found = g_string_new (NULL);

      for (guint k = 0; k < count; k++)
        {
          g_string_append_printf (found, "%s%u", k > 0 ? " " : "", (guint) nearest[k].goal.amount);
          g_assert_cmpint (nearest[k].goal.kind == JUG_GOAL_TOTAL, ==,
                           nearest[k].goal.amount == puzzle.goal.amount);
        }
      g_assert_cmpstr (found->str, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/every-method-matches-plain-search", test_random);
  g_test_add_func ("/solve/large-searches-agree", test_large);
  g_test_add_func ("/solve/a-first-solution-is-improved", test_improves);
  g_test_add_func ("/solve/a-solution-too-long-to-count-is-a-limit", test_too_long_to_count);
  g_test_add_func ("/solve/auto-tries-the-estimate-without-a-drain",
                   test_estimate_is_tried_without_a_drain);
  g_test_add_func ("/solve/awkward-puzzles", test_awkward);
  g_test_add_func ("/solve/nearest-goals-are-solvable-and-nearest", test_nearest);
  g_test_add_func ("/solve/only-proved-nearest-goals-are-offered", test_nearest_of_large_puzzles);
  for (guint i = 0; jug_method_get (i) != NULL; i++)
    if (jug_method_get (i)->search != NULL)
      {
        const JugMethod *method = jug_method_get (i);
        g_autofree char *limits = g_strdup_printf ("/solve/%s/stops-at-limits", method->id);
        g_autofree char *cancel = g_strdup_printf ("/solve/%s/can-be-cancelled", method->id);

        g_test_add_data_func (limits, method, test_limits);
        g_test_add_data_func (cancel, method, test_cancel);
      }
  return g_test_run ();
}
