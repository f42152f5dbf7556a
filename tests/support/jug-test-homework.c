#include "support/jug-test-homework.h"

#include "core/play/jug-hint.h"
#include "core/play/jug-written.h"

JugSet *
jug_test_parse_set (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  JugSet *set = jug_set_parse (bytes, NULL);

  g_assert_nonnull (set);
  return set;
}

char *
jug_test_print_set (const JugSet *set)
{
  g_autoptr (GBytes) bytes = jug_set_to_bytes (set);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

JugSet *
jug_test_make_set (guint n_puzzles)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_puzzles; i++)
    g_string_append_printf (text, "%s%u %u%s to %u\n", i % 10 == 3 ? "#: answer gcd\n" : "",
                            3 + i % 5, 8 + i % 7, i % 10 == 7 ? " 17" : "", 1 + i % 6);
  return jug_test_parse_set (text->str);
}

JugSolution *
jug_test_make_attempt (GRand *rand, const JugPuzzle *puzzle, gboolean finish)
{
  g_autoptr (JugOutcome) best = jug_hint_solve (puzzle, NULL, NULL, NULL);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (JugMove));
  guint length = best->solution != NULL ? jug_solution_get_length (best->solution) : 0;
  guint followed = g_rand_int_range (rand, 0, (int) length + 1);
  guint total = followed + g_rand_int_range (rand, 0, 4);
  g_autoptr (JugSolution) attempt = NULL;
  g_autoptr (JugHint) hint = NULL;
  JugState state = puzzle->start;
  JugMove legal[JUG_MAX_MOVES];

  for (guint count; moves->len < total && (count = jug_list_moves (puzzle, &state, legal)) > 0;)
    {
      JugMove move = moves->len < followed
                         ? jug_solution_get_step (best->solution, moves->len + 1).move
                         : legal[g_rand_int_range (rand, 0, (int) count)];

      g_array_append_val (moves, move);
      state = jug_move_apply (puzzle, &state, move).after;
    }
  attempt = jug_solution_new_from_moves (puzzle, (JugMove *) moves->data, moves->len);
  hint = finish ? jug_hint_find (attempt, moves->len, best, NULL, NULL) : NULL;
  return jug_solution_ref (hint != NULL && hint->solution != NULL ? hint->solution : attempt);
}

static char *
make_work (const JugFact *fact, gpointer rand)
{
  int luck = g_rand_int_range (rand, 0, 12);
  g_autoptr (JugSolution) attempt = NULL;
  g_autofree char *moves = NULL;

  if (luck == 0)
    return NULL;
  if (fact->reply != JUG_REPLY_POURED)
    return jug_fact_reply_to_notation (fact, luck < 4 ? &(JugReply){ 9 } : &fact->answer);
  if (luck == 1)
    return g_strdup ("impossible");
  attempt = jug_test_make_attempt (rand, &fact->puzzle, luck > 3);
  moves = jug_written_print (attempt, NULL);
  return g_strconcat (moves, luck == 2 ? " (1, 99)" : "", NULL);
}

void
jug_test_write_class (const JugSet *set, guint n_pupils, const char *folder)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  for (guint i = 1; i <= n_pupils; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i);
      g_autofree char *path = g_strdup_printf ("%s/%u.jugs", folder, i);
      g_autoptr (JugSet) hand_in = jug_hand_in_new (set, name, make_work, rand, NULL);
      g_autofree char *text = jug_test_print_set (hand_in);

      g_assert_true (g_file_set_contents_full (path, text, -1, 0, 0600, NULL));
    }
}

GListModel *
jug_test_list_files (const char *const *paths)
{
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  for (; *paths != NULL; paths++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*paths);

      g_list_store_append (files, file);
    }
  return G_LIST_MODEL (files);
}
