/* Written solutions: every accepted move is legal, the attempt prints and reads back the same, and
 * a fault can be put into one line of words. */
#include "explain/play/jug-play-words.h"
#include "jug-fuzz.h"

static void
check (const JugPuzzle *puzzle, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JugWritten) written = jug_written_parse (puzzle, text, &error);

  if (written == NULL)
    {
      jug_fuzz_assert_refusal (error);
      return;
    }

  g_autofree char *words = jug_say_written (written);
  g_autofree char *printed = jug_written_print (written->attempt, NULL);
  g_autoptr (JugWritten) again = jug_written_parse (puzzle, printed, NULL);
  guint64 length = jug_solution_get_length (written->attempt);

  jug_fuzz_assert_one_line (words);
  g_assert_true ((written->line == 0) == (written->fault.kind == JUG_FAULT_NONE));
  jug_test_replay_range (written->attempt, 1, length);
  g_assert_nonnull (again);
  g_assert_cmpint (again->fault.kind, ==, JUG_FAULT_NONE);
  g_assert_cmpuint (jug_solution_get_length (again->attempt), ==, length);
  for (guint64 n = 0; n <= length; n++)
    {
      JugState state = jug_solution_get_state (written->attempt, n);
      JugState found = jug_solution_get_state (again->attempt, n);

      g_assert_true (jug_state_equal (&state, &found));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char *const notations[] = {
    "3 5 to 4", "3 to 3", "2.5 4 to 1.5", "2/3 5/2 to 1/6", "8 5 3 from 8 0 0 to 4 no-tap no-drain",
  };
  static JugPuzzle puzzles[G_N_ELEMENTS (notations)];
  g_autofree char *text = g_strndup ((const char *) data, size);

  for (guint i = 0; i < G_N_ELEMENTS (notations); i++)
    {
      if (puzzles[i].n_jugs == 0)
        puzzles[i] = jug_test_parse (notations[i]);
      check (&puzzles[i], text);
    }
  return 0;
}
