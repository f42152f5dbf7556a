#include "core/search/jug-best-solutions.h"
#include "jug-reference.h"
#include "support/jug-test.h"

typedef struct
{
  JugState state;
  JugWide cost;
} End;

static void
free_count (gpointer count)
{
  mpz_clear (count);
  g_free (count);
}

static GHashTable *
make_ends (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                free_count);
}

static mpz_ptr
get_count (GHashTable *ends, const JugState *state, JugWide cost)
{
  g_autoptr (GBytes) key = g_bytes_new (&(End){ *state, cost }, sizeof (End));
  mpz_ptr count = g_hash_table_lookup (ends, key);

  if (count == NULL)
    {
      count = g_malloc (sizeof (mpz_t));
      mpz_init (count);
      g_hash_table_insert (ends, g_steal_pointer (&key), count);
    }
  return count;
}

/* Counts every sequence of so many moves by its last state and its cost, wasteful or not. */
static void
count_plainly (const JugPuzzle *puzzle, guint length, JugWide cost, mpz_t total)
{
  GHashTable *ends = make_ends ();

  mpz_set_ui (get_count (ends, &puzzle->start, 0), 1);
  for (guint done = 0; done <= length; done++)
    {
      GHashTable *next = make_ends ();
      GHashTableIter iter;
      gpointer key;
      gpointer count;

      for (g_hash_table_iter_init (&iter, ends); g_hash_table_iter_next (&iter, &key, &count);)
        {
          const End *end = g_bytes_get_data (key, NULL);
          JugMove moves[JUG_MAX_MOVES];
          guint n_moves = done < length ? jug_list_moves (puzzle, &end->state, moves) : 0;

          if (done == length && end->cost == cost && jug_puzzle_is_goal (puzzle, &end->state))
            mpz_add (total, total, count);
          for (guint i = 0; i < n_moves; i++)
            {
              JugStep step = jug_move_apply (puzzle, &end->state, moves[i]);
              JugWide spent = end->cost + jug_move_get_cost (puzzle, moves[i], step.amount);
              mpz_ptr sum = spent <= cost ? get_count (next, &step.after, spent) : NULL;

              if (sum != NULL)
                mpz_add (sum, sum, count);
            }
        }
      g_hash_table_unref (ends);
      ends = next;
    }
  g_hash_table_unref (ends);
}

/* A letter for each move: its place in the list of moves. */
static char *
spell (const JugSolution *solution)
{
  GString *text = g_string_new (NULL);

  for (guint64 n = 1; n <= jug_solution_get_length (solution); n++)
    {
      JugStep step = jug_solution_get_step (solution, n);
      JugMove moves[JUG_MAX_MOVES];
      guint count = jug_list_moves (jug_solution_get_puzzle (solution), &step.before, moves);

      for (guint i = 0; i < count; i++)
        if (moves[i].from == step.move.from && moves[i].to == step.move.to)
          g_string_append_c (text, (char) ('0' + i));
    }
  return g_string_free (text, FALSE);
}

static void
assert_listed (const JugBestSolutions *found, guint length, JugWide cost)
{
  g_autofree char *previous = NULL;

  g_assert_cmpuint (found->n_listed, ==,
                    MIN (mpz_get_d (found->count), (double) JUG_MAX_LISTED_SOLUTIONS));
  for (guint i = 0; i < found->n_listed; i++)
    {
      g_autoptr (JugSolution) solution = jug_best_solutions_dup (found, i);
      char *letters = spell (solution);

      jug_test_replay (solution);
      g_assert_cmpuint (jug_solution_get_length (solution), ==, length);
      g_assert_true (jug_integer_get_wide (jug_solution_get_cost (solution)) == cost);
      g_assert_cmpstr (previous, <, letters);
      g_free (previous);
      previous = letters;
    }
}

/* Returns the count, roughly. */
static double
assert_count (const JugPuzzle *puzzle)
{
  g_autoptr (GArray) reached = jug_reference_reach (puzzle, G_MAXUINT);
  const JugReached *best = jug_reference_get_cheapest (puzzle, reached);
  g_autoptr (JugBestSolutions) found = jug_best_solutions_new (puzzle, NULL, NULL);
  g_auto (JugInteger) count;

  mpz_init (count);
  if (best != NULL)
    count_plainly (puzzle, best->moves, best->cost, count);
  g_assert_cmpint (found->limit, ==, JUG_REASON_NONE);
  g_assert_cmpint (mpz_cmp (found->count, count), ==, 0);
  assert_listed (found, best != NULL ? best->moves : 0, best != NULL ? best->cost : 0);
  return mpz_get_d (count);
}

static void
test_any_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (31);
  guint several = 0;

  for (guint round = 0; round < 1500; round++)
    {
      JugPuzzle puzzle = jug_reference_random_puzzle (rand);

      several += assert_count (&puzzle) > 1;
    }
  g_assert_cmpuint (several, >, 100);
}

static void
test_many (void)
{
  JugPuzzle known = jug_test_parse ("197 199 211 to 100");
  JugPuzzle past_64_bits = jug_test_parse ("1 1 1 70 to 35 no-drain");
  g_autoptr (JugBestSolutions) found = jug_best_solutions_new (&known, NULL, NULL);

  g_assert_cmpuint (mpz_get_ui (found->count), ==, 410172);
  assert_listed (found, 29, 29);
  g_assert_cmpfloat (assert_count (&past_64_bits), >, 1e20);
}

/* Wherever the memory runs out, the count is whole or there is none. */
static void
test_limits (void)
{
  JugPuzzle puzzle = jug_test_parse ("1 1 1 70 to 35 no-drain");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (JugBestSolutions) whole = jug_best_solutions_new (&puzzle, NULL, NULL);
  g_autoptr (JugBestSolutions) work =
      jug_best_solutions_new (&puzzle, &(JugSolveOptions){ .work = 5 }, NULL);
  g_autoptr (GError) error = NULL;

  for (gsize memory = 1;; memory += 1000)
    {
      g_autoptr (JugBestSolutions) found =
          jug_best_solutions_new (&puzzle, &(JugSolveOptions){ .memory = memory }, NULL);

      if (found->limit != JUG_REASON_MEMORY)
        {
          g_assert_cmpuint (memory, >, 1);
          g_assert_cmpint (mpz_cmp (found->count, whole->count), ==, 0);
          break;
        }
      g_assert_true (mpz_sgn (found->count) == 0 && found->n_listed == 0);
    }
  g_assert_cmpint (work->limit, ==, JUG_REASON_WORK);

  g_cancellable_cancel (cancellable);
  g_assert_null (
      jug_best_solutions_new (&puzzle, &(JugSolveOptions){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/best-solutions/match-a-plain-count-under-any-rules", test_any_rules);
  g_test_add_func ("/best-solutions/large-counts-are-exact", test_many);
  g_test_add_func ("/best-solutions/stop-at-limits", test_limits);
  return g_test_run ();
}
