#include "core/analysis/jug-trace.h"
#include "core/search/jug-explore.h"
#include "jug-readers.h"
#include "support/jug-test.h"

static char *
export_text (JugExport request)
{
  g_autoptr (GBytes) bytes = jug_export_to_bytes (&request, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_csv (const char *puzzle, guint64 first, guint64 count, const char *expected)
{
  g_autoptr (JugScene) scene = jug_test_make_scene (puzzle);
  g_autofree char *text = export_text ((JugExport){
      scene, JUG_TEST_TITLE, JUG_SUBJECT_STEPS, JUG_FORMAT_CSV, .first = first, .count = count });

  g_assert_cmpstr (text, ==, expected);
}

static void
test_csv_rows (void)
{
  assert_csv ("3 5 to 4", 0, 3,
              "number,move,from,to,amount,A,B\r\n"
              "1,fill,,B,5,0,5\r\n2,pour,B,A,3,3,2\r\n3,empty,A,,3,0,2\r\n");
  assert_csv ("2.5 4 to 1.5", 2, G_MAXUINT64,
              "number,move,from,to,amount,A,B\r\n2,pour,B,A,2.5,2.5,1.5\r\n");
  assert_csv ("7 to 0", 0, 0, "number,move,from,to,amount,A\r\n");
}

/* The rows alone must account for all the water, and end on the target. */
static void
test_csv_balances (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("997 1009 to 500");
  g_autofree char *text =
      export_text ((JugExport){ scene, NULL, JUG_SUBJECT_STEPS, JUG_FORMAT_CSV });
  g_auto (GStrv) rows = g_strsplit (g_strchomp (text), "\r\n", 0);
  gint64 level[2] = { 0 };

  g_assert_cmpuint (g_strv_length (rows), ==, 1 + jug_solution_get_length (scene->path));
  for (guint n = 1; rows[n] != NULL; n++)
    {
      g_auto (GStrv) fields = g_strsplit (rows[n], ",", 0);

      g_assert_cmpuint (g_strv_length (fields), ==, 7);
      g_assert_cmpint (g_ascii_strtoll (fields[0], NULL, 10), ==, n);
      for (guint j = 0; j < 2; j++)
        {
          level[j] +=
              g_ascii_strtoll (fields[4], NULL, 10)
              * (g_str_equal (fields[3], jug_letter (j)) - g_str_equal (fields[2], jug_letter (j)));
          g_assert_cmpint (g_ascii_strtoll (fields[5 + j], NULL, 10), ==, level[j]);
        }
    }
  g_assert_true (level[0] == 500 || level[1] == 500);
}

/* What Gnumeric makes of a.xlsx, in the format of @exporter. */
static char *
open_spreadsheet (const char *exporter)
{
  return jug_test_read ("env GSETTINGS_BACKEND=memory ssconvert -T %s a.xlsx fd://1", exporter);
}

static void
test_spreadsheet_shows_every_digit (void)
{
  static const struct
  {
    const char *puzzle;
    guint64 first;
  } cases[] = {
    { "3 5 to 4" },
    { "7 to 0" },
    { "2/3 5/4 to 1/12" },
    { "1/999 1/512 to 1/511488" },
    { "999999999/800 1/2 to 1/800" },
    { "0.1 123456.7 to 0.5" },
    { "0.000000000000000007 0.000000000000000011 to 0.000000000000000001" },
    { "0.123456789012345678 0.5 to 0.000000000000000002" },
    { "999999999999999 1000000000000001 to 1" },
    { "999999999999999000 1000000000000000000 to 5000" },
    { "999999999999999989 1000000000000000000 to 5", 9999999999999900 },
    { "2 3 5 7 11 13 17 19 to 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugScene) scene = jug_test_make_scene (cases[i].puzzle);
      JugExport request = { scene,          JUG_TEST_TITLE,          JUG_SUBJECT_STEPS,
                            JUG_FORMAT_CSV, .first = cases[i].first, .count = 2000 };
      g_autofree char *written = export_text (request);
      g_autofree char *padded = NULL;
      g_autoptr (GRegex) padding = g_regex_new ("[ \"]", 0, 0, NULL);
      g_autofree char *shown = NULL;

      jug_test_export (request, "a.xlsx");
      padded = open_spreadsheet ("Gnumeric_stf:stf_assistant -O 'format=preserve eol=windows'");
      shown = g_regex_replace_literal (padding, padded, -1, 0, "", 0, NULL);
      g_assert_cmpstr (shown, ==, written);
    }
}

static void
test_spreadsheet_has_names_and_units (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("small=3 大桶=5 to 2 unit gal");
  JugExport request = { scene, NULL, JUG_SUBJECT_STEPS, JUG_FORMAT_CSV };
  g_autofree char *written = export_text (request);
  g_autofree char *shown = NULL;

  jug_test_export (request, "a.xlsx");
  shown = open_spreadsheet ("Gnumeric_stf:stf_assistant -O 'quoting-mode=never charset=UTF-8'");
  g_assert_cmpstr (shown, ==,
                   "number,move,from,to,amount (gal),small (gal),大桶 (gal)\n"
                   "1,fill,,大桶,5,0,5\n2,pour,大桶,small,3,3,2\n");
  g_assert_cmpstr (written, ==,
                   "number,move,from,to,amount,A,B\r\n1,fill,,B,5,0,5\r\n2,pour,B,A,3,3,2\r\n");
}

static void
test_trace_rows (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("3 5 to 2");
  JugExport request = { scene, NULL, JUG_SUBJECT_TRACE, JUG_FORMAT_CSV };
  g_autofree char *plain = export_text (request);
  g_autofree char *guided = NULL;

  g_assert_cmpstr (plain, ==,
                   "step,from,moves,g,h,new,seen,waiting,count,result\r\n"
                   "0,,,,,,,\"(0, 0)\",1,\r\n"
                   "1,\"(0, 0)\",0,0,,\"fill A (3, 0); fill B (0, 5)\",,\"(3, 0); (0, 5)\",2,\r\n"
                   "2,\"(3, 0)\",1,1,,\"fill B (3, 5); pour A B (0, 3)\",\"empty A (0, 0)\","
                   "\"(0, 5); (3, 5); (0, 3)\",3,\r\n"
                   "3,\"(0, 5)\",1,1,,\"pour B A (3, 2)\",\"fill A (3, 5); empty B (0, 0)\","
                   "\"(3, 5); (0, 3); (3, 2)\",3,\r\n"
                   "4,\"(3, 2)\",2,2,,,,\"(3, 5); (0, 3)\",2,goal\r\n");
  request.choices.value[0] = JUG_TRACE_ASTAR + 1;
  guided = export_text (request);
  g_assert_nonnull (strstr (guided, "\r\n2,\"(0, 5)\",1,1,1,"));
  scene->concealed = TRUE;
  g_assert_false (jug_export_check (&request, NULL));
}

static void
test_spreadsheet_has_the_trace (void)
{
  static const char *const cases[][2] = {
    { "0.6 1 to 0.9", ",0,impossible\r\n" },
    { "101 211 307 401 503 to 50", ",stopped\r\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugScene) scene = jug_test_make_scene (cases[i][0]);
      JugExport request = { scene, NULL, JUG_SUBJECT_TRACE, JUG_FORMAT_CSV,
                            .choices.value = { JUG_TRACE_BREADTH_FIRST + 1 } };
      g_autofree char *written = export_text (request);
      g_autofree char *shown = NULL;

      jug_test_export (request, "a.xlsx");
      shown = open_spreadsheet ("Gnumeric_stf:stf_assistant -O 'format=preserve eol=windows'");
      g_assert_true (g_str_has_suffix (written, cases[i][1]));
      g_assert_cmpstr (shown, ==, written);
    }
}

static void
test_spreadsheet_keeps_numbers (void)
{
  static const char *const cases[][2] = {
    { "3 5 to 4", "\"40\">5<" },
    { "2.5 4 to 1.5", "\"40\">1.5<" },
    { "2/3 5/4 to 1/12", "\"40\">1.25<" },
    { "2/3 5/4 to 1/12", "\"60\">1/12<" },
    { "999999999999999 to 999999999999999", "\"40\">999999999999999<" },
    { "1000000000000001 to 1000000000000001", "\"60\">1000000000000001<" },
    { "1000000000000000000 to 1000000000000000000", "\"40\">1000000000000000000<" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JugScene) scene = jug_test_make_scene (cases[i][0]);
      g_autofree char *xml = NULL;

      jug_test_export ((JugExport){ scene, .subject = JUG_SUBJECT_STEPS }, "a.xlsx");
      xml = open_spreadsheet ("Gnumeric_XmlIO:sax:0");
      g_test_message ("%s: type 40 is a number, and 60 is text", cases[i][0]);
      g_assert_nonnull (strstr (xml, cases[i][1]));
    }
}

static void
test_dot_has_every_state (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint i = 0; i < 12; i++)
    {
      JugPuzzle puzzle = jug_test_random_puzzle (rand, 3, 3);
      g_autoptr (JugOutcome) outcome = jug_solve (&puzzle, NULL, NULL);
      g_autoptr (JugScene) scene = jug_scene_new (&puzzle, outcome, NULL, NULL);
      g_autoptr (JugExploration) exploration = jug_explore (&puzzle, NULL, NULL);
      g_autofree char *plain = NULL;
      g_autofree char *marked = NULL;

      jug_test_export ((JugExport){ scene, .subject = JUG_SUBJECT_STATES }, "a.dot");
      plain = jug_test_read ("dot -Tplain a.dot");
      g_assert_cmpuint (jug_test_count (plain, "\nnode "), ==, exploration->states);
      marked = jug_test_read ("gvpr -q 'E [$.label != \"\"] { print ($.label) }' a.dot");
      g_assert_cmpuint (jug_test_count (marked, "\n"), ==, jug_solution_get_length (scene->path));
    }
}

static void
test_dot_marks_the_path (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("3 5 to 4");
  g_autofree char *edges = NULL;
  g_autofree char *svg = NULL;

  jug_test_export ((JugExport){ scene, JUG_TEST_TITLE, JUG_SUBJECT_STATES }, "a.dot");
  edges = jug_test_read ("gvpr 'E { print (tail.label, head.label, $.label, $.tooltip) }' a.dot");
  g_assert_cmpuint (jug_test_count (edges, "\n"), ==, 58);
  g_assert_nonnull (strstr (edges, "(0, 0)(0, 5)1Fill B\n"));
  g_assert_nonnull (strstr (edges, "(2, 5)(3, 4)6Pour B → A\n"));
  g_assert_nonnull (strstr (edges, "(0, 0)(3, 0)\n"));

  svg = jug_test_read ("dot -Tsvg a.dot");
  g_assert_nonnull (strstr (svg, ">&lt;b&gt;&amp;amp;&quot;=1+1 \\N (韩信分油)</text>"));
}

/* Graphviz is quick because it has nothing to place: a state is where its levels say. */
static void
test_dot_is_laid_out (void)
{
  g_autoptr (JugScene) scene = jug_test_make_scene ("21 34 to 1");
  g_autofree char *unplaced = NULL;
  g_autofree char *plain = NULL;
  g_auto (GStrv) lines = NULL;
  JugPoint centres[22][35] = { 0 };

  jug_test_export ((JugExport){ scene, .subject = JUG_SUBJECT_STATES }, "a.dot");
  unplaced = jug_test_read ("gvpr 'E [$.pos == \"\"] { print ($.name) }' a.dot");
  g_assert_cmpstr (unplaced, ==, "");
  plain = jug_test_read ("dot -Tplain a.dot");
  lines =
      g_regex_split_simple ("node s\\d+ (\\S+) (\\S+) \\S+ \\S+ \"\\((\\d+), (\\d+)", plain, 0, 0);
  g_assert_cmpuint (g_strv_length (lines), ==, 5 * 110 + 1);
  for (char **at = lines; at[1] != NULL; at += 5)
    centres[g_ascii_strtoull (at[3], NULL, 10)][g_ascii_strtoull (at[4], NULL, 10)] =
        (JugPoint){ g_ascii_strtod (at[1], NULL), g_ascii_strtod (at[2], NULL) };
  for (guint a = 1; a <= 21; a++)
    {
      g_assert_cmpfloat (centres[a][0].x, >, centres[a - 1][0].x + 1);
      g_assert_cmpfloat (centres[a][34].x, ==, centres[a][0].x);
    }
  for (guint b = 1; b <= 34; b++)
    g_assert_cmpfloat (centres[0][b].y, >, centres[0][b - 1].y + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csv/rows", test_csv_rows);
  g_test_add_func ("/csv/balances", test_csv_balances);
  g_test_add_func ("/csv/spreadsheet-has-names-and-units", test_spreadsheet_has_names_and_units);
  g_test_add_func ("/csv/trace", test_trace_rows);
  g_test_add_func ("/xlsx/has-the-trace", test_spreadsheet_has_the_trace);
  g_test_add_func ("/xlsx/shows-every-digit", test_spreadsheet_shows_every_digit);
  g_test_add_func ("/xlsx/keeps-numbers", test_spreadsheet_keeps_numbers);
  g_test_add_func ("/dot/has-every-state", test_dot_has_every_state);
  g_test_add_func ("/dot/marks-the-path", test_dot_marks_the_path);
  g_test_add_func ("/dot/is-laid-out", test_dot_is_laid_out);
  return jug_test_run_in_folder ();
}
