/* What goes into a page, and what is refused. test_page.py uses the page itself. */
#include "export/web/jug-publish.h"
#include "export/web/jug-web-table.h"
#include "support/jug-test.h"

static void
check_state (const JugWebTable *table, guint32 index)
{
  g_autoptr (JugSolution) way = jug_web_table_find_way (table, index);
  const JugPuzzle *puzzle = jug_solution_get_puzzle (way);
  guint64 made = jug_solution_get_length (way);
  JugState state = jug_web_table_get_state (table, index);
  JugState reached = jug_solution_get_state (way, made);
  g_autoptr (JugHint) searched = jug_hint_find (way, made, NULL, NULL, NULL);
  g_autoptr (JugHint) tabled = jug_web_table_find_hint (table, index);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (puzzle, &state, moves);

  g_assert_true (jug_state_equal (&reached, &state));
  g_assert_cmpint (tabled->kind, ==, searched->kind);
  g_assert_cmpuint (tabled->moves_left, ==, searched->moves_left);
  g_assert_cmpint (mpz_cmp (tabled->cost_left, searched->cost_left), ==, 0);
  if (tabled->moves_left > 0)
    {
      JugStep step = jug_hint_get_step (tabled);

      g_assert_true (jug_web_table_is_best (table, &step));
    }
  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (puzzle, &state, moves[i]);
      g_autoptr (JugHint) next = NULL;

      if (jug_web_table_leaves_out (puzzle, &state, moves[i]))
        continue;
      next = jug_web_table_find_hint (table, jug_web_table_find (table, &step.after));
      mpz_add_ui (next->cost_left, next->cost_left,
                  jug_move_get_cost (puzzle, step.move, step.amount));
      g_assert_cmpint (jug_web_table_is_best (table, &step), ==,
                       next->kind == JUG_HINT_FOUND && next->moves_left + 1 == searched->moves_left
                           && mpz_cmp (next->cost_left, searched->cost_left) == 0);
    }
}

static void
test_table_agrees_with_hints (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (15);

  for (guint round = 0; round < 300; round++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (random, 3, 7);
      g_autoptr (JugWebTable) table = jug_web_table_new (&puzzle, NULL);

      for (guint i = 0; i < 8; i++)
        check_state (table, g_rand_int (random) % jug_web_table_get_size (table));
    }
}

static void
test_endless_vats (void)
{
  static const char *const puzzles[] = { "2 7 vat to 3",
                                         "3 5 vat to 7 whole-jugs",
                                         "3 5 vat vat to 4 cost moved",
                                         "3 5 vat to 7 no-drain",
                                         "3 5 vat to 7 cost 1 2 1",
                                         "3 5 vat to total 9 no-drain",
                                         "3 5 vat to _ 1 6 no-drain" };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (JugWebTable) table = NULL;
      JugPuzzle puzzle;

      g_assert_true (jug_notation_parse (puzzles[i], &puzzle, NULL));
      table = jug_web_table_new (&puzzle, NULL);
      for (guint32 index = 0; index < jug_web_table_get_size (table); index += 7)
        check_state (table, index);
    }
}

/* Returns the page's size. On failure, the file must still be empty. */
static gsize
publish (const char *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JugSet) set = jug_set_parse (bytes, NULL);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  _Atomic double progress = 0;
  gboolean done =
      jug_publish (set, &(JugPublishOptions){ "\xff", TRUE }, file, &progress, cancellable, error);
  g_autoptr (GBytes) page = g_file_load_bytes (file, NULL, NULL, NULL);

  g_file_delete (file, NULL, NULL);
  g_assert_cmpint (done, ==, g_bytes_get_size (page) > 0);
  g_assert_true (!done || progress == 1);
  g_assert_true (!done || g_utf8_validate (g_bytes_get_data (page, NULL), -1, NULL));
  return g_bytes_get_size (page);
}

static void
test_ten_puzzles_are_small (void)
{
  gsize size = publish ("3 5 to 4\n6 10 to 9\n13 21 to 1\n19 20 to 10\n6 10 15 to 7\n"
                        "7 11 13 to total 20\n12 8 5 from 12 0 0 to 6 6 0 no-tap no-drain\n"
                        "2/3 5/4 to 1/12\n3 7 to 5 cost tap\n23 49 3 to 20\n",
                        NULL, NULL);

  g_assert_cmpuint (size, >, 0);
  g_assert_cmpuint (size, <, 2000000);
}

static void
test_refusals (void)
{
  g_autoptr (GString) many = g_string_new (NULL);
  const struct
  {
    const char *text;
    JugError code;
    const char *message;
  } cases[] = {
    { "", JUG_ERROR_INPUT, "*no puzzles*" },
    { "3 5 to 4\nnonsense\n", JUG_ERROR_INPUT, "Line 2: *" },
    { "3 5 to 4\nTanks: 2500 2501 to 1\n", JUG_ERROR_TOO_LARGE,
      "Puzzle 2, “Tanks”*10?000 states*" },
    { "1000000007 998244353 to 1\n", JUG_ERROR_TOO_LARGE, "Puzzle 1, “Measure 1 with*" },
    { NULL, JUG_ERROR_TOO_LARGE, "*at most 200 puzzles*201*" },
  };

  for (guint i = 0; i <= JUG_PUBLISH_MAX_PUZZLES; i++)
    g_string_append (many, "3 5 to 4\n");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      publish (cases[i].text != NULL ? cases[i].text : many->str, NULL, &error);
      g_assert_error (error, JUG_ERROR, (int) cases[i].code);
      g_assert_true (g_pattern_match_simple (cases[i].message, error->message));
    }
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (G_USEC_PER_SEC / 20);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  GThread *thread = g_thread_new (NULL, cancel_soon, cancellable);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < JUG_PUBLISH_MAX_PUZZLES; i++)
    g_string_append (text, "6 10 15 to 7\n");
  publish (text->str, cancellable, &error);
  g_thread_join (thread);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/publish/table-agrees-with-hints", test_table_agrees_with_hints);
  g_test_add_func ("/publish/endless-vats", test_endless_vats);
  g_test_add_func ("/publish/ten-puzzles-are-small", test_ten_puzzles_are_small);
  g_test_add_func ("/publish/refusals", test_refusals);
  g_test_add_func ("/publish/cancelling", test_cancelling);
  return g_test_run ();
}
