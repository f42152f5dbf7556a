#include "core/sets/jug-set-properties.h"
#include "support/jug-test.h"

#include <unistd.h>

static JugSet *
parse (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  JugSet *set = jug_set_parse (bytes, &error);

  g_assert_no_error (error);
  return set;
}

static char *
print (const JugSet *set)
{
  g_autoptr (GBytes) bytes = jug_set_to_bytes (set);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_text (const JugSet *set, const char *expected)
{
  g_autofree char *text = print (set);

  g_assert_cmpstr (text, ==, expected);
}

/* Everything a reader can learn from the set. */
static char *
describe (const JugSet *set)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < jug_set_get_size (set); i++)
    {
      g_autofree char *puzzle = jug_notation_print (jug_set_get_puzzle (set, i));
      g_autofree char *note = jug_set_dup_property (set, i, JUG_KEY_NOTE);

      g_string_append_printf (text, "%u[%s|%s|%s]", jug_set_get_line (set, i),
                              jug_set_get_title (set, i), puzzle, note != NULL ? note : "-");
    }
  for (guint i = 0; i < jug_set_get_n_problems (set); i++)
    {
      guint line = 0;

      g_assert_cmpstr (jug_set_get_problem (set, i, &line), !=, "");
      g_string_append_printf (text, "bad %u", line);
    }
  return g_string_free (text, FALSE);
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    "# Set\n#: note a b\n\n倒水: 一: 3 5 to 4\n#: note lost\n3 5\n#: notes x\n6 10 to 9\n",
    "\uFEFF# Set\r\n#: note a b\r\n\r\n倒水: 一：３，５ to ４\r\n#\r\n3 5\r\n#\r\n6 10 to 9",
    "#: note a\r#:note b\r\r倒水: 一:3 5 to 4\r\r3 5\r\r6 10 to 9\r\r\r",
    "  # Set\n  #:  Note: a b \n \t\n\u3000倒水: 一\u00A0:\t3  5 to 4 \n\nx\n\n : 6 10 to 9\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (JugSet) set = parse (texts[i]);
      g_autofree char *found = describe (set);

      g_assert_cmpstr (found, ==, "4[倒水: 一|3 5 to 4|a b]8[|6 10 to 9|-]bad 6");
      assert_text (set, texts[i]);
    }
}

static void
assert_refused (const char *data, gsize size, const char *cause)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (jug_set_parse (bytes, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "GBK", "LATIN1" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size = 0;
      g_autofree char *data =
          g_convert ("#\r\nCafé: 3 5 to 4\r\n", -1, encodings[i], "UTF-8", NULL, &size, NULL);

      assert_refused (data, size, i < 3 ? "Line 1 is not UTF-8" : "Line 2 is not UTF-8");
    }
}

static void
test_editing (void)
{
  g_autoptr (JugSet) set = parse ("# Heading\r\nA:3,5 -> 4\r\noops\r\n# Loose\r\n\r\n"
                                  "# Own\r\n#: colour red\r\nB: 2 6 to 5\r\n#: note later");
  g_autoptr (JugSet) before = jug_set_copy (set);
  g_autofree char *original = print (set);
  JugPuzzle puzzle = jug_test_parse ("4 9 to 6");

  g_assert_true (jug_set_append (set, "C", &puzzle, NULL));
  jug_set_retitle (set, 0, "First");
  jug_set_move (set, 1, 2);
  assert_text (set, "# Heading\r\nFirst: 3,5 -> 4\r\noops\r\n# Loose\r\n\r\nC: 4 9 to 6\r\n"
                    "# Own\r\n#: colour red\r\nB: 2 6 to 5\r\n#: note later");
  jug_set_remove (set, 2);
  jug_set_remove (set, 0);
  assert_text (set, "# Heading\r\noops\r\n# Loose\r\n\r\nC: 4 9 to 6\r\n#: note later");
  assert_text (before, original);

  puzzle.goal.kind = JUG_GOAL_NONE;
  g_assert_false (jug_set_append (set, "No goal", &puzzle, NULL));
}

static void
test_joined_files (void)
{
  g_autoptr (JugSet) set = parse ("\uFEFF3 5 to 4\r2 6 to 5\n\n\uFEFF# Year: 9\n\n4 9 to 6\n");

  g_assert_cmpuint (jug_set_get_n_problems (set), ==, 0);
  jug_set_remove (set, 1);
  g_assert_cmpuint (jug_set_get_line (set, 1), ==, 5);
  assert_text (set, "\uFEFF3 5 to 4\r\n\n\uFEFF# Year: 9\n\n4 9 to 6\n");
}

static void
test_titles (void)
{
  static const char *const cases[][2] = {
    { "a: b：" },
    { "#1" },
    { "#" },
    { "#: note x" },
    { ":" },
    { "<b>&\"=1+1" },
    { "3 5 to 4" },
    { "a  b" },
    { "" },
    { " a\r\nb\n", "a b" },
    { "\uFEFF#x", "#x" },
    { "\xFF", "\uFFFD" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugSet) set = parse ("Old: 3 5 to 4\n");
      g_autoptr (JugSet) again = NULL;
      g_autofree char *text = NULL;

      jug_set_retitle (set, 0, cases[i][0]);
      text = print (set);
      again = parse (text);
      g_assert_cmpstr (jug_set_get_title (again, 0), ==, cases[i][cases[i][1] != NULL]);
    }
}

static void
test_doubtful_lines (void)
{
  /* A line, and the start of its puzzle or of the complaint; NULL for a comment. */
  static const char *const cases[][2] = {
    { "Small: 2, Large: 7 to 3", "Everything before the last colon" },
    { "A:2, B:7 -> 3", "Everything before the last colon" },
    { "Jug 1: 2 Jug 2: 7 to 3", "Everything before the last colon" },
    { "小：2，大：7 to 3", "Everything before the last colon" },
    { "2:7 to 3", "Everything before the last colon" },
    { "Week 2: part 1: 2 7 to 3", "2 7 to 3" },
    { "Week 2: 3 jugs: 8 5 3 to 4", "8 5 3 to 4" },
    { "10:30 class: 7 to 7", "7 to 7" },
    { "1: 7 to 7", "7 to 7" },
    { "1 \t3 5 to 4", "“1  3” is split by a tab" },
    { "#1: 3 5 to 4", "A line that starts with “#”" },
    { "#\n\uFEFF#1: 3 5 to 4", "A line that starts with “#”" },
    { "#12. 3 5 to 4", "A line that starts with “#”" },
    { " #1: 3 5 to 4", "3 5 to 4" },
    { "# 1: 3 5 to 4" },
    { "  #: teacher Give Tom the easy one: 3 5 to 2" },
    { "#3 5 to 4" },
    { "#1.5 4 to 1" },
    { "#1: do these in pairs" },
  };
  g_autoptr (JugSet) one_jug = parse ("7 to 7\n");
  g_autofree char *saved = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugSet) set = parse (cases[i][0]);
      g_autofree char *found = NULL;
      guint line;

      if (jug_set_get_size (set) > 0)
        found = jug_notation_print (jug_set_get_puzzle (set, 0));
      else if (jug_set_get_n_problems (set) > 0)
        found = g_strdup (jug_set_get_problem (set, 0, &line));
      if (found == NULL || cases[i][1] == NULL || !g_str_has_prefix (found, cases[i][1]))
        g_assert_cmpstr (found, ==, cases[i][1]);
    }

  jug_set_retitle (one_jug, 0, "Small: 2, Large");
  saved = print (one_jug);
  g_assert_cmpstr (saved, ==, "Small: 2, Large: \"7 to 7\"\n");
  jug_set_free (g_steal_pointer (&one_jug));
  one_jug = parse (saved);
  g_assert_cmpstr (jug_set_get_title (one_jug, 0), ==, "Small: 2, Large");
}

static void
test_endless_title (void)
{
  g_autofree char *words = g_strnfill (JUG_MAX_TEXT - 1, 'x');
  g_autofree char *text =
      g_strdup_printf ("#: note %s水\n#: note 水\n%s水水: 3 5 to 4", words, words);
  g_autofree char *expected = g_strdup_printf ("3[%s…|3 5 to 4|%s…]", words, words);
  g_autoptr (JugSet) set = parse (text);
  g_autofree char *found = describe (set);

  g_assert_cmpstr (found, ==, expected);
  assert_text (set, text);
}

static char *
random_text (GRand *rand, guint most)
{
  static const char *const pieces[] = {
    "\n", "\n", "\r\n", "#", "#: note ", ":", "：", " ", "x", "水", "3 5 to 4\n", "\n2 6 to 5\n",
  };
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 0, (int) most); n > 0; n--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static void
edit (JugSet *set, GRand *rand)
{
  g_autofree char *title = random_text (rand, 4);
  JugPuzzle puzzle = jug_test_random_puzzle (rand, 4, 9);
  int size = (int) jug_set_get_size (set);
  int action = size > 0 ? g_rand_int_range (rand, 0, 4) : 0;
  guint index = size > 0 ? g_rand_int_range (rand, 0, size) : 0;

  if (action == 0)
    g_assert_true (jug_set_append (set, title, &puzzle, NULL));
  else if (action == 1)
    jug_set_retitle (set, index, title);
  else if (action == 2)
    jug_set_move (set, index, g_rand_int_range (rand, 0, size));
  else
    jug_set_remove (set, index);
}

static void
test_edits_survive_saving (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 1000; round++)
    {
      g_autofree char *text = random_text (rand, 30);
      g_autoptr (JugSet) set = parse (text);
      guint n_problems = jug_set_get_n_problems (set);

      assert_text (set, text);
      for (guint i = 0; i < 4; i++)
        edit (set, rand);

      g_autofree char *saved = print (set);
      g_autoptr (JugSet) again = parse (saved);
      g_autofree char *expected = describe (set);
      g_autofree char *found = describe (again);

      g_assert_cmpstr (found, ==, expected);
      g_assert_cmpuint (jug_set_get_n_problems (again), ==, n_problems);
    }
}

static void
test_limits (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JugSet) set = NULL;

  for (guint i = 0; i < JUG_SET_MAX_PUZZLES; i++)
    g_string_append (text, "3 5 to 4\n");
  set = parse (text->str);
  g_assert_cmpuint (jug_set_get_size (set), ==, JUG_SET_MAX_PUZZLES);
  g_assert_false (jug_set_append (set, "", jug_set_get_puzzle (set, 0), NULL));
  g_string_append (text, "x");
  assert_refused (text->str, text->len, "10000 puzzles");
}

static void
test_files (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (JugSet) set = parse ("A: 3 5 to 4\nbad\n");
  g_autoptr (JugSet) again = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *long_title = g_strnfill (JUG_SET_MAX_BYTES, 'x');

  g_assert_true (jug_set_save (set, file, NULL));
  jug_set_retitle (set, 0, long_title);
  g_assert_false (jug_set_save (set, file, NULL));
  again = jug_set_load (file, NULL, NULL);
  assert_text (again, "A: 3 5 to 4\nbad\n");

  g_assert_no_errno (truncate (g_file_peek_path (file), JUG_SET_MAX_BYTES + 1));
  g_assert_null (jug_set_load (file, NULL, &error));
  g_assert_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE);
  g_assert_true (g_file_delete (file, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set/every-spelling-reads-alike", test_spellings);
  g_test_add_func ("/set/other-encodings-are-named", test_encodings);
  g_test_add_func ("/set/editing-keeps-other-lines", test_editing);
  g_test_add_func ("/set/joined-files-keep-their-lines", test_joined_files);
  g_test_add_func ("/set/any-title-round-trips", test_titles);
  g_test_add_func ("/set/endless-title-is-shown-short-and-saved-whole", test_endless_title);
  g_test_add_func ("/set/edits-survive-saving", test_edits_survive_saving);
  g_test_add_func ("/set/limits", test_limits);
  g_test_add_func ("/set/files", test_files);
  g_test_add_func ("/set/doubtful-lines-are-reported", test_doubtful_lines);
  return g_test_run ();
}
