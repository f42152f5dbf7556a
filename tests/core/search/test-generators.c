/* Each fast generator of moves against their one definition. jug_test_replay () does the same for
 * the walks of the Bézout method. */
#include "core/search/jug-backward.h"
#include "core/search/jug-sweep.h"
#include "jug-reference.h"
#include "support/jug-test.h"

static void
assert_edges (const JugGraph *graph, const JugState *state)
{
  JugMove moves[JUG_MAX_MOVES];
  JugEdge edges[JUG_MAX_MOVES];
  guint count = jug_list_moves (graph->original, state, moves);
  guint64 key[JUG_MAX_JUGS];

  g_assert_true (jug_graph_import_state (graph, state, key));
  g_assert_cmpint (jug_graph_is_goal (graph, key), ==, jug_puzzle_is_goal (graph->original, state));
  g_assert_cmpuint (jug_graph_expand (graph, key, edges), ==, count);
  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (graph->original, state, moves[i]);
      JugState after = jug_graph_export_state (graph, edges[i].key);

      g_assert_cmpmem (&graph->original_moves[edges[i].move], sizeof *moves, &moves[i],
                       sizeof *moves);
      g_assert_cmpuint (edges[i].amount * graph->divisor, ==, step.amount);
      g_assert_true (jug_state_equal (&after, &step.after));
    }
}

static void
test_packed_graph (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  for (guint round = 0; round < 1000; round++)
    {
      JugPuzzle puzzle = round % 4 ? jug_reference_random_puzzle (rand)
                                   : jug_test_random_puzzle (rand, JUG_MAX_JUGS, 100000000);
      g_autoptr (GArray) reached = jug_reference_reach (&puzzle, 200);
      JugGraph graph;

      jug_graph_init (&graph, &puzzle);
      g_assert_cmpint (graph.general, ==, !jug_puzzle_has_basic_rules (&puzzle));
      for (guint i = 0; i < reached->len; i++)
        assert_edges (&graph, &g_array_index (reached, JugReached, i).state);
    }
}

/* Each way into @key that is listed is a move. */
static void
assert_arrivals_are_moves (const JugGraph *graph, const guint64 *key, const JugAmountRun *runs)
{
  JugState after = jug_graph_export_state (graph, key);

  for (guint i = 0; i < graph->n_moves; i++)
    for (JugAmount amount = runs[i].least; amount < runs[i].least + runs[i].count; amount++)
      {
        JugMove undo = { graph->moves[i].to, graph->moves[i].from };
        guint64 earlier[JUG_MAX_JUGS];
        JugState before;
        JugStep step;

        jug_graph_shift (graph, graph->words, key, undo, amount, earlier);
        before = jug_graph_export_state (graph, earlier);
        step = jug_move_apply (graph->original, &before, graph->original_moves[i]);
        g_assert_true (step.amount > 0 && jug_state_equal (&step.after, &after));
      }
}

static void
test_backward (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);

  for (guint round = 0; round < 500; round++)
    {
      JugPuzzle puzzle = jug_reference_random_puzzle (rand);
      g_autoptr (GArray) reached = jug_reference_reach (&puzzle, 60);
      JugGraph graph;

      if (!jug_backward_applies (&puzzle))
        continue;
      jug_graph_init (&graph, &puzzle);

      /* Not from the start, which need have no jug empty or full. */
      for (guint i = 1; i < reached->len; i++)
        {
          JugEdge edges[JUG_MAX_MOVES];
          guint64 key[JUG_MAX_JUGS];
          guint count;

          jug_graph_import_state (&graph, &g_array_index (reached, JugReached, i).state, key);
          count = jug_graph_expand (&graph, key, edges);
          for (const JugEdge *edge = edges; edge < edges + count; edge++)
            {
              JugAmountRun runs[JUG_MAX_MOVES];

              jug_graph_list_arrivals (&graph, edge->key, runs);
              g_assert_cmpuint (edge->amount - runs[edge->move].least, <, runs[edge->move].count);
              assert_arrivals_are_moves (&graph, edge->key, runs);
            }
        }
    }
}

#define IN_THE_BOX (JUG_SEEN_WIDE + 1)

/* The sweep queues the states in the plain order, each by a true move. Returns how it kept them, as
 * a JugSeenKind or IN_THE_BOX. */
static guint
assert_sweep (const JugPuzzle *puzzle)
{
  g_autoptr (GArray) reached = jug_reference_reach (puzzle, 3000);
  JugBudget budget;
  JugGraph graph;
  JugSweep sweep;

  jug_graph_init (&graph, puzzle);
  jug_budget_init (&budget, NULL);
  g_assert_true (jug_sweep_init (&sweep, &graph, &budget, TRUE));
  while (sweep.queue.tail < 3000 && !jug_sweep_is_done (&sweep))
    g_assert_true (jug_sweep_advance (&sweep));
  g_assert_cmpuint (MIN (sweep.queue.tail, 3000), ==, reached->len);
  for (guint row = 1; row < reached->len; row++)
    {
      guint64 link = jug_sweep_get_link (&sweep, row);
      JugState state = jug_graph_export_state (&graph, jug_sweep_get_key (&sweep, row));
      JugStep step = jug_move_apply (
          puzzle, &g_array_index (reached, JugReached, jug_link_get_parent (link)).state,
          graph.original_moves[jug_link_get_move (link)]);

      g_assert_true (jug_state_equal (&state, &g_array_index (reached, JugReached, row).state));
      g_assert_true (jug_state_equal (&state, &step.after));
    }
  jug_budget_clear (&budget);
  return sweep.kind == JUG_SEEN_BITMAP && sweep.bitmap.boxed ? IN_THE_BOX : sweep.kind;
}

static void
test_sweep (void)
{
  static const guint most[] = { 3, 40, 3000, 100000000 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  guint kinds = 0;

  for (guint round = 0; round < 200; round++)
    {
      JugPuzzle puzzle =
          jug_test_random_puzzle (rand, JUG_MAX_JUGS, most[round % G_N_ELEMENTS (most)]);

      kinds |= 1U << assert_sweep (&puzzle);
    }
  g_assert_cmphex (kinds, ==, (2U << IN_THE_BOX) - 1);
}

/* From a start with water, the search runs along up to three chains from both ends. */
static void
test_chain (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (15);
  guint chained = 0;

  for (guint round = 0; round < 600; round++)
    {
      JugAmount factor = 1 + round % 4;
      JugAmount capacity[] = { factor * g_rand_int_range (rand, 1, 50),
                               factor * g_rand_int_range (rand, 1, 50) };
      JugPuzzle puzzle = jug_puzzle_make (2, capacity, 0);

      for (guint j = 0; j < round % 3; j++)
        puzzle.start.level[j] = g_rand_int_range (rand, 0, (gint32) capacity[j] + 1);
      chained += assert_sweep (&puzzle) == JUG_SEEN_CHAIN;
    }
  g_assert_cmpuint (chained, >, 300);
}

/* A sweep that keeps its rows forgets old states, and must still match one that forgets none. */
static void
test_forgetting (void)
{
  static const char *const texts[] = { "100003 100000 100011", "5003 5000 5011 from 0 5000 3",
                                       "3 20000 20001", "1 2 40000 40001 from 1 0 0 9" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      JugPuzzle puzzle = jug_test_parse (texts[i]);
      gboolean forgot = FALSE;
      JugBudget budget;
      JugSweep plain;
      JugSweep sweep;
      JugGraph graph;

      jug_graph_init (&graph, &puzzle);
      jug_budget_init (&budget, NULL);
      g_assert_true (jug_sweep_init (&plain, &graph, &budget, FALSE));
      g_assert_true (jug_sweep_init (&sweep, &graph, &budget, TRUE));
      for (guint64 row = 0; row < 300000; row++)
        {
          while (row == plain.queue.tail)
            g_assert_true (jug_sweep_advance (&plain));
          while (row == sweep.queue.tail)
            g_assert_true (jug_sweep_advance (&sweep));
          g_assert_cmpmem (jug_sweep_get_key (&sweep, row), 2 * sizeof (guint64),
                           jug_sweep_get_key (&plain, row), 2 * sizeof (guint64));
          forgot |= sweep.kind == JUG_SEEN_HASH && sweep.n_hashed < sweep.queue.tail;
        }
      g_assert_true (forgot);
      jug_budget_clear (&budget);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generators/packed-graph-makes-the-defined-moves", test_packed_graph);
  g_test_add_func ("/generators/backward-lists-just-the-defined-moves", test_backward);
  g_test_add_func ("/generators/sweep-makes-the-defined-moves-with-every-set", test_sweep);
  g_test_add_func ("/generators/two-jugs-need-no-set", test_chain);
  g_test_add_func ("/generators/forgetting-changes-nothing", test_forgetting);
  return g_test_run ();
}
