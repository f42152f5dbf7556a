#include "core/search/jug-trace.h"
#include "core/solve/jug-solve.h"
#include "jug-reference.h"
#include "support/jug-test.h"

static JugOutcome *
solve (const JugPuzzle *puzzle, const char *method, JugTrace *trace)
{
  return jug_solve (puzzle, &(JugSolveOptions){ jug_method_find (method), .trace = trace }, NULL);
}

/* Each step's frontier, as on paper: states as digits, the backward side's after a slash. */
static void
assert_on_paper (const char *text, const char *method, const char *expected)
{
  JugPuzzle puzzle = jug_test_parse (text);
  g_autoptr (JugTrace) trace = jug_trace_new ();
  g_autoptr (JugOutcome) outcome = solve (&puzzle, method, trace);
  g_autoptr (GString) paper = g_string_new (NULL);

  g_assert_nonnull (outcome);
  for (guint32 step = 0; step < jug_trace_get_n_steps (trace); step++)
    {
      for (gboolean backward = FALSE; backward <= TRUE; backward++)
        {
          guint32 entries[16];
          guint32 count = jug_trace_list_frontier (trace, step, backward, entries, 16);

          for (guint32 i = 0; i < count; i++)
            {
              const JugAmount *level = jug_trace_get_entry (trace, entries[i])->state.level;

              g_string_append (paper, i > 0 ? " " : backward ? "/" : "");
              g_string_append_printf (paper, "%u%u", (guint) level[0], (guint) level[1]);
            }
        }
      g_string_append_c (paper, ';');
    }
  g_assert_cmpstr (paper->str, ==, expected);
}

static void
test_on_paper (void)
{
  assert_on_paper ("3 5 to 2", "bfs", "00;30 05;05 35 03;35 03 32;");
  assert_on_paper ("3 5 to 1", "dfs", "00;30 05;35 03 05;03 05;33 05;15 05;");
  assert_on_paper ("3 5 to 2", "iddfs", "00;;00;30 05;05;;00;30 05;35 03 05;03 05;05;32;");
  assert_on_paper ("3 5 to 3 2", "bidirectional", "00/32;30 05/32;30 05/02;");
  assert_on_paper ("3 5 to 2 cost tap", "dijkstra", "00;30 05;03 05 35;05 33 35;32 33 35;33 35;");
  assert_on_paper ("3 5 to 2", "astar", "00;05 30;32 35 30;35 30;");
}

static void
assert_added (const JugPuzzle *puzzle, const JugTrace *trace, guint32 step, guint32 index)
{
  const JugTraceEntry *entry = jug_trace_get_entry (trace, index);
  const JugTraceEntry *parent;
  JugStep made;

  g_assert_cmpuint (entry->step, ==, step);
  g_assert_cmpuint (entry->parent, ==, jug_trace_get_step (trace, step)->taken);
  g_assert_cmpuint (jug_trace_find (trace, step, &entry->state), ==, index);
  g_assert_cmpint (jug_trace_get_status (trace, step, index), ==, JUG_TRACE_FRONTIER);
  if (entry->parent == JUG_NO_ENTRY)
    {
      g_assert_true (entry->backward ? jug_puzzle_is_goal (puzzle, &entry->state)
                                     : jug_state_equal (&entry->state, &puzzle->start));
      return;
    }
  parent = jug_trace_get_entry (trace, entry->parent);
  made = jug_move_apply (puzzle, entry->backward ? &entry->state : &parent->state, entry->move);
  g_assert_true (jug_state_equal (&made.after, entry->backward ? &parent->state : &entry->state));
  g_assert_cmpuint (jug_trace_find (trace, step - 1, &entry->state), ==, entry->replaces);
  g_assert_cmpint (jug_trace_get_status (trace, step - 1, index), ==, JUG_TRACE_UNSEEN);
}

/* The state a solver really took must be the one the trace shows at the front. */
static void
assert_step (const JugPuzzle *puzzle, const JugTrace *trace, guint32 k)
{
  const JugTraceStep *step = jug_trace_get_step (trace, k);

  if (step->taken != JUG_NO_ENTRY)
    {
      guint32 front = JUG_NO_ENTRY;

      jug_trace_list_frontier (trace, k - 1, jug_trace_get_entry (trace, step->taken)->backward,
                               &front, 1);
      g_assert_cmpuint (front, ==, step->taken);
      g_assert_cmpint (jug_trace_get_status (trace, k, step->taken), ==, JUG_TRACE_EXPANDED);
    }
  for (guint32 i = 0; i < step->n_added; i++)
    assert_added (puzzle, trace, k, step->first_added + i);
}

static void
assert_trace (const JugPuzzle *puzzle, const char *method)
{
  g_autoptr (JugTrace) trace = jug_trace_new ();
  g_autoptr (JugOutcome) traced = solve (puzzle, method, trace);
  g_autoptr (JugOutcome) plain = solve (puzzle, method, NULL);
  guint32 n_steps = jug_trace_get_n_steps (trace);
  guint32 widest = 0;

  g_assert_false (jug_trace_is_cut_short (trace));
  g_assert_cmpint (traced->reason, ==, plain->reason);
  g_assert_cmpuint (jug_trace_get_step (trace, n_steps - 1)->expanded, ==, traced->effort.expanded);
  g_assert_cmpint (jug_trace_get_found (trace) != JUG_NO_ENTRY, ==, traced->solution != NULL);
  if (plain->solution != NULL)
    g_assert_cmpuint (traced->effort.expanded, ==, plain->effort.expanded);
  for (guint32 k = 0; k < n_steps; k++)
    {
      guint32 waiting = jug_trace_list_frontier (trace, k, FALSE, NULL, 0)
                        + jug_trace_list_frontier (trace, k, TRUE, NULL, 0);

      assert_step (puzzle, trace, k);
      widest = MAX (widest, waiting);
    }
  g_assert_cmpuint (widest, ==, traced->effort.frontier);
}

static void
test_random (gconstpointer method)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (guint round = 0; round < 400; round++)
    {
      JugPuzzle puzzle = jug_reference_random_puzzle (rand);

      assert_trace (&puzzle, method);
    }
}

static void
test_impossible (gconstpointer method)
{
  JugPuzzle puzzle = jug_test_parse ("6 10 to 9");
  g_autoptr (GArray) reached = jug_reference_reach (&puzzle, G_MAXUINT);
  g_autoptr (JugTrace) trace = jug_trace_new ();
  g_autoptr (JugOutcome) outcome = solve (&puzzle, method, trace);
  guint32 last = jug_trace_get_n_steps (trace) - 1;

  g_assert_cmpint (outcome->reason, ==, JUG_REASON_GCD);
  for (guint i = 0; i < reached->len; i++)
    {
      guint32 entry = jug_trace_find (trace, last, &g_array_index (reached, JugReached, i).state);

      g_assert_cmpint (jug_trace_get_status (trace, last, entry), ==, JUG_TRACE_EXPANDED);
    }
}

static void
test_cut_short (gconstpointer method)
{
  JugPuzzle puzzle = jug_test_parse ("2018 4006 6002 8002 to 1");
  g_autoptr (JugTrace) trace = jug_trace_new ();
  g_autoptr (JugOutcome) outcome = solve (&puzzle, method, trace);

  g_assert_cmpint (outcome->kind, ==, JUG_OUTCOME_IMPOSSIBLE);
  g_assert_true (jug_trace_is_cut_short (trace));
  g_assert_cmpuint (jug_trace_get_n_entries (trace), <=, JUG_TRACE_MAX_ENTRIES);
  g_assert_cmpuint (jug_trace_get_n_entries (trace), >, JUG_TRACE_MAX_ENTRIES - JUG_MAX_MOVES);
  assert_step (&puzzle, trace, jug_trace_get_n_steps (trace) - 1);
}

static void
add_test (const char *method, const char *name, GTestDataFunc function)
{
  g_autofree char *path = g_strdup_printf ("/trace/%s/%s", method, name);

  g_test_add_data_func (path, method, function);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/matches-traces-on-paper", test_on_paper);
  for (guint i = 0; jug_method_get (i) != NULL; i++)
    if (jug_method_get (i)->searches)
      {
        add_test (jug_method_get (i)->id, "shows-what-the-solver-did", test_random);
        add_test (jug_method_get (i)->id, "exhausts-an-impossible-puzzle", test_impossible);
        add_test (jug_method_get (i)->id, "says-when-cut-short", test_cut_short);
      }
  return g_test_run ();
}
