/* Puzzle sets: an untouched set saves byte for byte, and an edited one loads again as what the same
 * edits make of a plain list, with its line numbers right and its bad lines kept. Any puzzle is a
 * page of a lesson, which takes any reply. */
#include "explain/play/jug-lesson-words.h"
#include "jug-fuzz.h"

enum
{
  N_EDITS = 4,
  LONGEST_TITLE = 24,
};

/* What must stay with a puzzle whatever is done to the set. */
static char *
describe (const JugSet *set, guint index)
{
  g_autofree char *puzzle = jug_notation_print (jug_set_get_puzzle (set, index));
  g_autofree char *note = jug_set_dup_property (set, index, JUG_KEY_NOTE);
  char *text = g_strjoin ("|", puzzle, jug_set_get_title (set, index), note, NULL);

  jug_fuzz_assert_one_line (text);
  return text;
}

/* Makes one edit to both @set and @list. A new title is a slice of the file. */
static void
edit (JugSet *set, GPtrArray *list, GRand *rand, const char *data, gsize size)
{
  guint cut = g_rand_int (rand) % (size + 1);
  g_autofree char *title = g_strndup (data + cut, MIN (size - cut, cut % LONGEST_TITLE));
  guint action = list->len > 0 ? g_rand_int (rand) % 5 : 0;
  guint from = g_rand_int (rand) % MAX (list->len, 1);
  guint to = g_rand_int (rand) % MAX (list->len, 1);
  JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 9);

  if (action == 0 && jug_set_append (set, title, &puzzle, NULL))
    {
      g_assert_true (jug_puzzle_equal (jug_set_get_puzzle (set, list->len), &puzzle));
      g_ptr_array_add (list, describe (set, list->len));
    }
  else if (action == 1)
    {
      jug_set_retitle (set, from, title);
      g_free (list->pdata[from]);
      list->pdata[from] = describe (set, from);
    }
  else if (action == 4)
    {
      jug_set_set_property (set, from, g_rand_int (rand) % JUG_KEY_UNKNOWN, title);
      jug_set_replace_puzzle (set, from, &puzzle, NULL);
      g_free (list->pdata[from]);
      list->pdata[from] = describe (set, from);
    }
  else if (action == 2)
    {
      jug_set_move (set, from, to);
      g_ptr_array_insert (list, (int) to, g_ptr_array_steal_index (list, from));
    }
  else if (action == 3)
    {
      jug_set_remove (set, from);
      g_ptr_array_remove_index (list, from);
    }
}

static void
assert_loads_as (const JugSet *set, const GPtrArray *list, const JugSet *original)
{
  g_autoptr (GBytes) saved = jug_set_to_bytes (set);
  g_autoptr (JugSet) loaded = jug_set_parse (saved, NULL);

  g_assert_nonnull (loaded);
  g_assert_cmpuint (jug_set_get_size (loaded), ==, list->len);
  for (guint i = 0; i < list->len; i++)
    {
      g_autofree char *found = describe (loaded, i);

      g_assert_cmpstr (found, ==, list->pdata[i]);
      g_assert_cmpuint (jug_set_get_line (loaded, i), ==, jug_set_get_line (set, i));
    }

  g_assert_cmpuint (jug_set_get_n_problems (loaded), ==, jug_set_get_n_problems (original));
  for (guint i = 0; i < jug_set_get_n_problems (loaded); i++)
    {
      guint line = 0;
      guint expected_line = 0;
      const char *problem = jug_set_get_problem (loaded, i, &line);

      jug_fuzz_assert_one_line (problem);
      g_assert_cmpstr (problem, ==, jug_set_get_problem (set, i, &expected_line));
      g_assert_cmpuint (line, ==, expected_line);
    }
}

static char *
refuse_view (const char *id, const JugPuzzle *puzzle)
{
  return g_strdup (id);
}

static void
run_page (const JugSet *set, guint index)
{
  g_autoptr (JugLessonPage) page = jug_lesson_page_new (set, index);
  g_autofree char *question = jug_say_page_question (page);
  g_autofree char *explanation = jug_say_explanation (page);
  g_autofree char *mistake = NULL;
  g_auto (JugIllustration) shown = jug_illustrate_answer (&page->fact, &page->asked, &page->then);
  JugReply reply;

  jug_fuzz_assert_one_line (question);
  g_assert_cmpint (explanation != NULL, ==, page->explanation != NULL);
  if (!jug_fact_read_reply (&page->fact, page->title, &reply, NULL)
      || jug_fact_is_right (&page->fact, &reply))
    return;
  jug_illustration_clear (&shown);
  shown = jug_illustrate_mistake (&page->fact, &page->asked, &reply);
  mistake = jug_say_mistake (&page->fact, &reply);
  jug_fuzz_assert_one_line (mistake);
}

static void
run_as_lesson (const JugSet *set)
{
  g_auto (GStrv) problems = jug_set_list_problems (set, refuse_view, NULL);

  for (char **problem = problems; *problem != NULL; problem++)
    jug_fuzz_assert_one_line (*problem);
  for (guint i = 0; i < jug_set_get_size (set); i++)
    run_page (set, i);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (JugSet) original = jug_set_parse (bytes, &error);

  if (original == NULL)
    {
      jug_fuzz_assert_refusal (error);
      return 0;
    }

  g_autoptr (JugSet) set = jug_set_copy (original);
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_bytes_hash (bytes));

  for (guint i = 0; i < jug_set_get_size (set); i++)
    g_ptr_array_add (list, describe (set, i));
  for (guint i = 0; i < N_EDITS; i++)
    edit (set, list, rand, (const char *) data, size);
  assert_loads_as (set, list, original);
  run_as_lesson (set);

  g_autoptr (GBytes) untouched = jug_set_to_bytes (original);

  g_assert_true (g_bytes_equal (untouched, bytes));
  return 0;
}
