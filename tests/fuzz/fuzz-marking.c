/* Hand-ins: any file is marked or refused in one line, a puzzle is solved only by legal moves that
 * reach its goal, and handing the file in again changes no mark and leaks no private note. */
#include "core/play/jug-written.h"
#include "explain/play/jug-mark-words.h"
#include "jug-fuzz.h"
#include "support/jug-test-homework.h"

static char *
do_nothing (const JugFact *fact, gpointer data)
{
  return NULL;
}

static void
check_mark (const JugMarker *marker, const JugPupilMark *mark)
{
  g_autofree char *result = jug_say_mark (marker, mark);
  g_autofree char *words = jug_explain_mark (marker, mark);
  g_autoptr (JugWritten) written = NULL;

  jug_fuzz_assert_one_line (result);
  jug_fuzz_assert_one_line (words);
  if (mark->kind == JUG_MARKED_RIGHTLY_IMPOSSIBLE)
    g_assert_cmpuint (marker->page->fact.puzzle.capacity[0], ==, 4);
  if (mark->kind != JUG_MARKED_BEST && mark->kind != JUG_MARKED_SOLVED)
    return;
  written = jug_written_parse (&marker->page->fact.puzzle, mark->attempt, NULL);
  jug_test_replay (written->attempt);
  g_assert_true ((mark->kind == JUG_MARKED_BEST) == (mark->wrong_move == 0));
  g_assert_cmpuint (mark->wrong_move, <=, mark->moves);
}

static void
check (const JugSet *set, const JugSet *file)
{
  g_autoptr (JugClassWork) work = jug_class_work_new ();
  g_autoptr (JugSet) again = jug_hand_in_new (file, "", do_nothing, NULL, NULL);
  g_autoptr (JugMarking) marking = NULL;
  JugPupil **pupils;

  g_assert_cmpuint (jug_set_get_size (again), ==, jug_set_get_size (file));
  for (guint i = 0; i < jug_set_get_size (again); i++)
    g_assert_cmpuint (jug_set_find_property (again, i, JUG_KEY_TEACHER), ==, 0);
  jug_class_work_add (work, "first", file);
  jug_class_work_add (work, "second", again);
  marking = jug_marking_new (set, work, NULL);
  pupils = (JugPupil **) marking->pupils->pdata;
  g_assert_cmpuint (marking->pupils->len + marking->unmarked->len, ==, 2);
  for (guint i = 0; i < marking->unmarked->len; i++)
    jug_fuzz_assert_one_line (((JugUnmarked *) marking->unmarked->pdata[i])->reason);
  for (guint row = 0; row < marking->pupils->len; row++)
    {
      jug_fuzz_assert_one_line (pupils[row]->name);
      for (guint i = 0; i < marking->markers->len; i++)
        {
          check_mark (marking->markers->pdata[i], pupils[row]->marks[i]);
          g_assert_true (pupils[row]->marks[i] == pupils[0]->marks[i]);
        }
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static JugSet *set;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (JugSet) file = jug_set_parse (bytes, NULL);

  if (set == NULL)
    set = jug_test_parse_set (
        "3 5 to 2\n4 6 to 3\n#: answer gcd\n4 6 to 3\n2.5 4 to 1.5 cost tap\n"
        "#: answer state B\n3 5 from 0 5 to 2\n#: answer possible\n3 5 to 1 2\n");
  if (file != NULL)
    check (set, file);
  return 0;
}
