/* decant-cli mark, with its spreadsheets read back by Gnumeric. */
#include "jug-cli-path.h"
#include "jug-readers.h"
#include "support/jug-test-homework.h"

#define SET "=Two <b>&: 3 5 to 2\n#: teacher Private\n#: answer gcd\n4 6 to 3\n"
#define WORK                                                                                       \
  "#: attempt (3, 0) (0, 0) (0, 5) (3, 2)\n3 5 to 2\n#: answer gcd\n#: attempt 3\n4 6 to 3\n"
#define ROW "|1|solved|4|2|1|wrong|3|2\n"

static void
put (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (name, text, -1, NULL));
}

/* @line is the rest of a shell command; both streams and then the status must match @pattern. */
static void
assert_mark (const char *line, const char *pattern)
{
  g_autofree char *output =
      jug_test_read ("sh -c 'LC_ALL=C \"$0\" mark %s 2>&1; echo $?' '%s'", line, JUG_CLI_PATH);

  if (!g_pattern_match_simple (pattern, output))
    g_assert_cmpstr (output, ==, pattern);
}

static char *
read_sheet (const char *name)
{
  return jug_test_read ("env GSETTINGS_BACKEND=memory ssconvert -T Gnumeric_stf:stf_assistant "
                        "-O 'separator=| quoting-mode=never eol=unix' %s fd://1",
                        name);
}

static void
test_the_table (void)
{
  put ("my set.jugs", SET);
  put ("Ann Lee.jugs", "#: pupil Ann\n" WORK);
  put ("Ann Lee (1).jugs", "#: pupil Ann\n" WORK);
  assert_mark ("my* *.jugs Ann*", "decant-cli: Ann Lee (1).jugs: It is a copy of “Ann Lee.jugs”\n"
                                  " 1  =Two <b>& (1 of 1 right)\n 2  *? (0 of 1 right)\n\n"
                                  "                  1                 2\n"
                                  "                  fewest: 2         answer: 2\n\n"
                                  "Ann               ✓ 4 moves         ✗ 3\n"
                                  "1 of 2 right      detour at move 1*\n0\n");
  jug_test_empty_folder ();
}

static void
test_bad_files_do_not_stop_the_rest (void)
{
  g_autofree char *sheet = NULL;

  put ("set", SET);
  put ("ann.jugs", "#: pupil Ann\n" WORK);
  put ("bob.jugs", "#: pupil Bob\n\xFF\xFE");
  put ("cat.jugs", "#: pupil Cat\n7 9 to 8\n");
  put ("notes.txt", "no hand-in");
  assert_mark ("set . gone.jugs --output=marks.csv",
               "decant-cli: bob.jugs: Line 2 is not UTF-8*\n"
               "decant-cli: cat.jugs: It is from another set\n"
               "decant-cli: gone.jugs: No such file or directory\n2\n");
  sheet = read_sheet ("marks.csv");
  g_assert_cmpstr (strchr (sheet, '\n'), ==, "\nAnn|ann.jugs" ROW);
  assert_mark ("set cat.jugs --output=none.csv", "*another set\n*no hand-in to mark.\n2\n");
  g_assert_false (g_file_test ("none.csv", G_FILE_TEST_EXISTS));
  assert_mark ("set", "*then the hand-ins*\n2\n");
  assert_mark ("set ann.jugs --output=ann.jugs", "*.xlsx or .csv.\n2\n");
  assert_mark ("set ann.jugs --output=no/marks.csv", "*no/marks.csv*\n2\n");
  assert_mark ("notes.txt ann.jugs", "*notes.txt, line 1: *\n2\n");
  jug_test_empty_folder ();
}

static void
test_names_stay_text (void)
{
  static const char *const names[] = {
    "=1+1", "+1+1", "-1+1", "@SUM(1)", "007", "1/2", "O\"Neil, <b>&amp;", "'t Hart", "韩信",
  };

  put ("set", SET);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = g_strdup_printf ("#: pupil %s\n" WORK, names[i]);
      g_autofree char *file = g_strdup_printf ("=%u.jugs", i);

      put (file, text);
    }
  put ("odd\n\xFF.jugs", "#: pupil \xEF\xBF\xBF\n" WORK);
  assert_mark ("set . --output=marks.csv", "0\n");
  assert_mark ("set . --output=marks.xlsx", "0\n");
  for (guint xlsx = 0; xlsx < 2; xlsx++)
    {
      g_autofree char *sheet = read_sheet (xlsx ? "marks.xlsx" : "marks.csv");

      g_assert_true (g_str_has_prefix (sheet, "Pupil|File|Number right|Puzzle 1: =Two <b>&|"));
      g_assert_cmpuint (jug_test_count (sheet, ROW), ==, G_N_ELEMENTS (names) + 1);
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        {
          g_autofree char *row = g_strdup_printf ("\n%s|=%u.jugs" ROW, names[i], i);

          g_assert_cmpuint (jug_test_count (sheet, row), ==, 1);
        }
    }
  jug_test_empty_folder ();
}

static void
test_wide_sheets_agree (void)
{
  g_autoptr (JugSet) set = jug_test_make_set (200); /* past the column ZZ */
  g_autofree char *text = jug_test_print_set (set);
  g_autofree char *csv = NULL;
  g_autofree char *xlsx = NULL;

  put ("set", text);
  jug_test_write_class (set, 3, ".");
  assert_mark ("set . --output=marks.csv", "0\n");
  assert_mark ("set . --output=marks.xlsx", "0\n");
  csv = read_sheet ("marks.csv");
  xlsx = read_sheet ("marks.xlsx");
  g_assert_nonnull (strstr (csv, "Puzzle 200: first wrong move\nPupil 1|"));
  g_assert_cmpstr (csv, ==, xlsx);
  jug_test_empty_folder ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mark/the-table", test_the_table);
  g_test_add_func ("/mark/bad-files-do-not-stop-the-rest", test_bad_files_do_not_stop_the_rest);
  g_test_add_func ("/mark/names-stay-text", test_names_stay_text);
  g_test_add_func ("/mark/wide-sheets-agree", test_wide_sheets_agree);
  return jug_test_run_in_folder ();
}
