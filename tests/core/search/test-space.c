#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-explore.h"
#include "core/search/jug-space.h"
#include "jug-reference.h"
#include "support/jug-test.h"

/* The space must be the reference's first states, in its order, up to the last whole layer. */
static void
assert_space (const JugPuzzle *puzzle, guint budget)
{
  g_autoptr (GArray) reached = jug_reference_reach (puzzle, budget + 1);
  g_autoptr (JugSpace) space = jug_space_new (puzzle, budget, NULL);
  guint last = g_array_index (reached, JugReached, reached->len - 1).distance;
  gboolean complete = reached->len <= budget;

  g_assert_cmpint (jug_space_is_complete (space), ==, complete);
  g_assert_cmpuint (jug_space_get_n_layers (space), ==, last + complete);
  for (guint i = 0; i < reached->len; i++)
    {
      const JugReached *at = &g_array_index (reached, JugReached, i);
      gboolean kept = complete || at->distance < last;

      g_assert_cmpuint (jug_space_find (space, &at->state), ==, kept ? i : JUG_NO_STATE);
      if (kept)
        {
          JugState state = jug_space_get_state (space, i);

          g_assert_true (jug_state_equal (&state, &at->state));
          g_assert_cmpuint (jug_space_get_layer_start (space, at->distance), <=, i);
          g_assert_cmpuint (jug_space_get_layer_start (space, at->distance + 1), >, i);
        }
    }
}

static void
test_small (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 1000; round++)
    {
      JugPuzzle puzzle = jug_reference_random_puzzle (rand);

      assert_space (&puzzle, round % 2 ? 100000 : g_rand_int_range (rand, 1, 60));
    }
}

/* These take the hash set, its growth, the move to the faces, and keys of several words. */
static void
test_large (void)
{
  static const guint most[] = { 30, 200, 5000, 2000000000 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  JugPuzzle widest = jug_puzzle_make (JUG_MAX_JUGS, (JugAmount[JUG_MAX_JUGS]){ 0 }, 1);

  for (guint round = 0; round < 80; round++)
    {
      guint capacity = most[round % G_N_ELEMENTS (most)];
      JugPuzzle puzzle =
          jug_test_random_puzzle (rand, capacity > 5000 ? 5 : 8, MIN (capacity, 5000));

      for (guint j = 0; j < puzzle.n_jugs && capacity > 5000; j++)
        puzzle.capacity[j] = puzzle.capacity[j] * capacity + j;
      assert_space (&puzzle, 6000);
    }
  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    widest.capacity[j] = JUG_MAX_AMOUNT - (JugAmount) j * j * j;
  assert_space (&widest, 6000);

  /* Keys of just 64 bits, which in the second would be all ones when the jugs are full. */
  widest = jug_test_parse ("65535 65534 40000 50001");
  assert_space (&widest, 6000);
  widest = jug_test_parse ("32767 65535 65535 131071");
  assert_space (&widest, 6000);
}

static void
test_foreign_states (void)
{
  JugPuzzle puzzle = jug_test_parse ("6 0 10");
  g_autoptr (JugSpace) space = jug_space_new (&puzzle, 100, NULL);

  g_assert_cmpuint (jug_space_find (space, &(JugState){ { 1, 0, 0 } }), ==, JUG_NO_STATE);
  g_assert_cmpuint (jug_space_find (space, &(JugState){ { 8, 0, 0 } }), ==, JUG_NO_STATE);
  g_assert_cmpuint (jug_space_find (space, &(JugState){ { 0, 2, 0 } }), ==, JUG_NO_STATE);
  g_assert_cmpuint (jug_space_find (space, &(JugState){ { 2, 0, 2 } }), ==, JUG_NO_STATE);
}

static void
test_explore (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint round = 0; round < 500; round++)
    {
      JugPuzzle puzzle =
          round % 10 ? jug_reference_random_puzzle (rand) : jug_test_random_puzzle (rand, 3, 400);
      g_autoptr (JugSpace) space = jug_space_new (&puzzle, G_MAXUINT32, NULL);
      g_autoptr (JugExploration) found = jug_explore (&puzzle, NULL, NULL);

      g_assert_cmpint (found->limit, ==, JUG_REASON_NONE);
      g_assert_cmpuint (found->states, ==, jug_space_get_size (space));
      g_assert_cmpuint (found->n_layers, ==, jug_space_get_n_layers (space));
      for (guint d = 0; d < found->n_layers; d++)
        g_assert_cmpuint (found->layers[d], ==,
                          jug_space_get_layer_start (space, d + 1)
                              - jug_space_get_layer_start (space, d));
    }
}

/* Each shape ends in a different set of states seen. The formula knows nothing of any. */
static void
test_explore_large (void)
{
  static const char *const texts[] = { "99989 100003", "101 211 307", "17 19 23 29", "7 8 9 11 13",
                                       "1 2 2 3 3 4 4 5" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      JugPuzzle puzzle = jug_test_parse (texts[i]);
      g_autoptr (JugExploration) found = jug_explore (&puzzle, NULL, NULL);
      g_auto (JugInteger) count;

      mpz_init (count);
      g_assert_true (jug_count_states (&puzzle, count));
      g_assert_cmpuint (found->states, ==, mpz_get_ui (count));
    }
}

static void
test_explore_limits (void)
{
  JugPuzzle puzzle = jug_test_parse ("1009 2003 3001 4001");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (JugExploration) memory =
      jug_explore (&puzzle, &(JugSolveOptions){ .memory = 1 << 20 }, NULL);
  g_autoptr (JugExploration) work = jug_explore (&puzzle, &(JugSolveOptions){ .work = 5 }, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (memory->limit, ==, JUG_REASON_MEMORY);
  g_assert_cmpint (work->limit, ==, JUG_REASON_WORK);
  g_assert_cmpuint (work->states, ==, 5);

  g_cancellable_cancel (cancellable);
  g_assert_null (jug_explore (&puzzle, &(JugSolveOptions){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (jug_space_new (&puzzle, G_MAXUINT32, cancellable));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/space/matches-plain-search", test_small);
  g_test_add_func ("/space/matches-plain-search-on-large-jugs", test_large);
  g_test_add_func ("/space/foreign-states-are-not-found", test_foreign_states);
  g_test_add_func ("/explore/counts-the-layers", test_explore);
  g_test_add_func ("/explore/matches-the-formula", test_explore_large);
  g_test_add_func ("/explore/stops-at-limits", test_explore_limits);
  return g_test_run ();
}
