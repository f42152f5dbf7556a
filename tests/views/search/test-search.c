#include "core/analysis/jug-trace.h"
#include "core/search/jug-search.h"
#include "explain/pictures/jug-search-words.h"
#include "support/jug-test-picture.h"
#include "support/jug-test.h"

static JugTrace *
trace_text (const char *text, JugTraceKind kind)
{
  JugPuzzle puzzle = jug_test_parse (text);

  return jug_trace_new (&puzzle, kind, NULL);
}

/* What waits after each step but the last, with states as digits. */
static void
assert_by_hand (const char *text, JugTraceKind kind, const char *expected)
{
  g_autoptr (JugTrace) trace = trace_text (text, kind);
  g_autoptr (GString) written = g_string_new (NULL);

  for (guint step = 0; step < trace->last; step++)
    {
      g_autoptr (GArray) waiting = jug_trace_list_waiting (trace, step);

      for (guint i = 0; i < waiting->len; i++)
        {
          const JugAmount *level = trace->nodes[g_array_index (waiting, guint, i)].state.level;

          g_string_append_printf (written, "%s%u%u", i > 0 ? " " : "", (guint) level[0],
                                  (guint) level[1]);
        }
      g_string_append_c (written, ';');
    }
  g_assert_cmpstr (written->str, ==, expected);
}

static void
test_by_hand (void)
{
  assert_by_hand ("3 5 to 2", JUG_TRACE_BREADTH_FIRST, "00;30 05;05 35 03;35 03 32;");
  assert_by_hand ("3 5 to 2", JUG_TRACE_DEPTH_FIRST,
                  "00;30 00;35 30 00;05 35 30 00;32 05 35 30 00;");
  assert_by_hand ("1 2 to 3", JUG_TRACE_DEPTH_FIRST,
                  "00;10 00;12 10 00;02 12 10 00;11 02 12 10 00;01 11 02 12 10 00;"
                  "11 02 12 10 00;02 12 10 00;12 10 00;10 00;00;;");
  assert_by_hand ("3 5 to 5", JUG_TRACE_DEEPENING, "00;;00;30 00;00;05 00;");
  assert_by_hand ("3 5 to 2 cost tap", JUG_TRACE_DIJKSTRA, "00;30 05;03 05 35;05 33 35;32 33 35;");
  assert_by_hand ("3 5 to 2", JUG_TRACE_ASTAR, "00;05 30;32 35 30;");
}

static guint
count_taken (const JugTrace *trace)
{
  guint count = trace->solution != NULL && jug_trace_has_costs (trace);

  for (guint step = 1; step < trace->last; step++)
    count += trace->steps[step].first_tried == 0;
  return count;
}

static void
test_matches_the_solver (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  guint solved = 0;

  for (guint round = 0; round < 2500; round++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 4, 9);
      JugTraceKind kind = round % JUG_N_TRACE_KINDS;
      g_autoptr (JugTrace) trace = jug_trace_new (&puzzle, kind, NULL);
      g_autoptr (JugOutcome) outcome = jug_search_run (jug_trace_kind_get_method (kind)->search,
                                                       &puzzle, &(JugSolveOptions){ 0 }, NULL);

      if (trace->end == JUG_OUTCOME_LIMIT)
        continue;
      g_assert_cmpint (trace->end, ==, outcome->kind);
      /* The solver's deepening also remembers its earlier rounds, and so takes fewer. */
      if (kind != JUG_TRACE_DEEPENING)
        g_assert_cmpuint (count_taken (trace), ==, outcome->effort.expanded);
      if (trace->solution == NULL)
        continue;
      jug_test_replay (trace->solution);
      g_assert_true (jug_trace_ends_on (trace, outcome->solution));
      solved += jug_solution_get_length (trace->solution) > 2;
    }
  g_assert_cmpuint (solved, >, 100);
}

static void
assert_sum_adds_up (const JugPuzzle *puzzle, const JugTraceNode *node)
{
  gint64 total = 0;
  guint64 moves = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      gint64 level = (gint64) node->state.level[j];
      gint64 capacity = (gint64) puzzle->capacity[j];
      gint64 terms[] = { [JUG_TERM_KEPT] = level,
                         [JUG_TERM_FILLED] = capacity,
                         [JUG_TERM_WATER] = level,
                         [JUG_TERM_ROOM] = level - capacity };

      total += terms[node->sum.term[j]] + node->sum.jugfuls[j] * capacity;
      moves += (node->sum.term[j] > JUG_TERM_KEPT) + 2 * ABS (node->sum.jugfuls[j]);
    }
  g_assert_cmpint (total, ==, node->sum.target);
  g_assert_cmpuint (moves, ==, node->priority.moves - node->depth);
}

static void
test_sums_add_up (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (JugTrace) classic = trace_text ("3 5 to 4", JUG_TRACE_ASTAR);
  g_autofree char *said = jug_say_node (classic, &classic->nodes[2]);

  g_assert_nonnull (strstr (said, "4 = 5 (in B: 0 moves) − 3 (top up A: 1 move) + 1 × 5 (2 moves) "
                                  "− 1 × 3 (2 moves), so h = 5."));
  for (guint round = 0; round < 400; round++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 20);
      g_autoptr (JugTrace) trace = jug_trace_new (&puzzle, JUG_TRACE_ASTAR, NULL);

      for (const JugTraceNode *node = trace->nodes; node < trace->nodes + trace->n_nodes; node++)
        if (node->priority.moves > node->depth)
          assert_sum_adds_up (&puzzle, node);
    }
}

static void
test_why_hopeless (void)
{
  static const char *const cases[][2] = {
    { "3 5 to 7", "will fit, so h = ∞" }, /* though 7 = 4 × 3 − 5 */
    { "3 5 to 4 0", "will fit, so h = ∞" },
    { "4 6 to 3", "No sum of these levels" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugTrace) trace = trace_text (cases[i][0], JUG_TRACE_ASTAR);
      g_autofree char *said = jug_say_node (trace, trace->nodes);

      g_assert_nonnull (strstr (said, cases[i][1]));
    }
}

static void
assert_ending (const char *puzzle, guint choice, const char *expected)
{
  g_autoptr (JugPicture) picture = jug_test_prepare ("search", puzzle, &(JugChoices){ { choice } });
  g_autofree char *description = jug_picture_describe (picture, G_MAXUINT64);

  if (expected != NULL ? strstr (description, expected) == NULL
                       : strstr (description, "on the left") != NULL)
    jug_test_complain ("%s ends with %s", puzzle, description);
}

static void
test_endings (void)
{
  assert_ending ("3 5 to 4", 0, NULL);
  assert_ending ("8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain", 0, NULL);
  assert_ending ("3 5 to 4", JUG_TRACE_DEPTH_FIRST + 1, "a shorter way");
  assert_ending ("6 10 15 to 7", 0, "just as short");
  assert_ending ("6 10 to 9", 0, "is even, and 9 is not");
  assert_ending ("8 12 to 10", 0, "multiple of 4, and 10 is not");
  assert_ending ("4 6 from 1 0 to 7", 0, NULL);
  assert_ending ("8 12 from 2 0 to 7", 0, "is even, and 7 is not");
  assert_ending ("9973 10007 to 5000", 0, "has the answer");
}

/* How many texts at @back steps before the end begin with @start. */
static guint
count_texts (const char *view, const char *puzzle, guint back, const char *start)
{
  g_autoptr (JugPicture) picture = jug_test_prepare (view, puzzle, NULL);
  g_autoptr (GArray) drawn =
      jug_test_record (picture, jug_test_get_screen (JUG_TEST_LAPTOP),
                       (JugMoment){ jug_picture_get_length (picture) - back });
  guint count = 0;

  for (guint i = 0; i < drawn->len; i++)
    {
      const char *text = g_array_index (drawn, JugDrawn, i).text;

      count += text != NULL && g_str_has_prefix (text, start);
    }
  return count;
}

static void
test_route (gconstpointer view)
{
  /* Every other one of the 14 moves is a pour. */
  g_assert_cmpuint (count_texts (view, "7 11 to 2", 0, "Pour"), ==, 7);
  g_assert_cmpuint (count_texts (view, "7 11 to 2", 0, "Fill")
                        + count_texts (view, "7 11 to 2", 0, "Empty"),
                    ==, 7);
  g_assert_cmpuint (count_texts (view, "7 11 to 2", 1, "Pour A → B, and A holds 2!"), ==, 1);
}

/* Clicks the last spot that is drawn at @position. */
static JugAction
click (const char *view, guint64 position)
{
  g_autoptr (JugPicture) picture = jug_test_prepare (view, "3 5 to 4", NULL);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (JugSpot));
  JugCanvas canvas = jug_test_make_canvas (picture, jug_test_get_screen (JUG_TEST_LAPTOP));

  cairo_surface_destroy (
      jug_test_paint (picture, &canvas, &(JugFrame){ .now.move = position, .spots = spots }));
  return picture->view->activate (picture->data, picture->scene, position,
                                  &g_array_index (spots, JugSpot, spots->len - 1));
}

static void
test_clicks (void)
{
  g_assert_cmpuint (click ("search", 1).position, ==, 3);
  g_assert_cmpuint (click ("search-table", 4).position, ==, 4);
  g_assert_cmpuint (click ("search-table", 13).position, ==, 12);
}

static void
test_layout (gconstpointer view)
{
  static const char *const puzzles[] = {
    "3 5 to 4",
    "6 10 to 9",
    "3 5 to 0",
    "2/3 5/4 to 1/12",
    "3 5 to 1 5",
    "2 1000000000 to 6",
    "6 10 15 to total 7",
    "3 4 7 to 5 cost tap",
    "8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain",
    "23 29 31 37 41 43 47 53 to 1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    for (guint choice = 2; choice <= JUG_N_TRACE_KINDS; choice++)
      {
        g_autoptr (JugPicture) picture =
            jug_test_prepare (view, puzzles[i], &(JugChoices){ { choice } });

        jug_test_check_picture (picture);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/matches-traces-done-by-hand", test_by_hand);
  g_test_add_func ("/trace/matches-the-solver", test_matches_the_solver);
  g_test_add_func ("/trace/sums-add-up-to-the-estimate", test_sums_add_up);
  g_test_add_func ("/search/says-why-h-is-infinite", test_why_hopeless);
  g_test_add_func ("/search/says-how-it-ends", test_endings);
  g_test_add_data_func ("/search/tree-ends-on-the-route", "search", test_route);
  g_test_add_data_func ("/search/table-ends-on-the-route", "search-table", test_route);
  g_test_add_func ("/search/clicks", test_clicks);
  g_test_add_data_func ("/search/tree-fits-every-method", "search", test_layout);
  g_test_add_data_func ("/search/table-fits-every-method", "search-table", test_layout);
  return g_test_run ();
}
