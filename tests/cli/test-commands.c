/* Runs the real program, in the C locale, as a script would. */
#include "jug-cli-path.h"
#include "jug-readers.h"

#include <json-glib/json-glib.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} Run;

static void
run_clear (Run *self)
{
  g_free (self->out);
  g_free (self->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

/* @line is the rest of a shell command. */
static Run
run (const char *line)
{
  g_autofree char *script = g_strconcat ("LC_ALL=C \"$0\" ", line, NULL);
  const char *argv[] = { "/bin/sh", "-c", script, JUG_CLI_PATH, NULL };
  g_autoptr (GError) error = NULL;
  Run self = { 0 };

  g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &self.out, &self.err, &self.status,
                &error);
  g_assert_no_error (error);
  g_assert_true (WIFEXITED (self.status));
  g_assert_true (g_utf8_validate (self.out, -1, NULL));
  g_assert_true (g_utf8_validate (self.err, -1, NULL));
  self.status = WEXITSTATUS (self.status);
  return self;
}

/* Every member of @expected, which is JSON with ' for ", is in the output. */
static void
assert_json (const char *line, int status, const char *expected)
{
  g_auto (Run) result = run (line);
  g_autofree char *text = g_strdelimit (g_strdup (expected), "'", '"');
  g_autoptr (JsonNode) wanted = json_from_string (text, NULL);
  g_autoptr (JsonNode) given = json_from_string (result.out, NULL);
  JsonObjectIter iter;
  const char *key;
  JsonNode *value;

  g_test_message ("%s: %s", line, result.out);
  g_assert_cmpint (result.status, ==, status);
  g_assert_cmpstr (result.err, ==, "");
  g_assert_cmpstr (strchr (result.out, '\n'), ==, "\n");
  g_assert_nonnull (given);
  json_object_iter_init (&iter, json_node_get_object (wanted));
  while (json_object_iter_next (&iter, &key, &value))
    g_assert_true (
        json_node_equal (value, json_object_get_member (json_node_get_object (given), key)));
}

static void
assert_text (const char *line, int status, const char *pattern)
{
  g_auto (Run) result = run (line);

  g_test_message ("%s: %s", line, result.out);
  g_assert_cmpint (result.status, ==, status);
  g_assert_cmpstr (result.err, ==, "");
  g_assert_true (g_pattern_match_simple (pattern, result.out));
}

static void
test_words_and_vats (void)
{
  g_auto (Run) endless = run ("explore 3 5 vat");

  assert_json (
      "solve '\"a\\b\"=3 gal, 5 gal to 4' --json", 0,
      "{'puzzle': '\\'a\\\\b\\'=3 5 to 4 unit gal', 'unit': 'gal', 'names': ['a\\\\b', 'B']}");
  assert_text ("solve small=3 big=5 to 2 unit litres", 0,
               "Measure 2 litres with jugs of 3 litres (small) and 5 litres (big)\n*"
               "2 = 1 × 5 − 1 × 3\n*2  Pour big → small  (3, 2)\n");
  assert_text ("explain 6 10 vat to 9", 1,
               "With jugs of 6 and 10, get 9 in a vat\n*The gcd of 6 and 10 is 2*");
  g_assert_cmpint (endless.status, ==, 2);
  g_assert_nonnull (strstr (endless.err, "no end to the states"));
}

static void
test_check (void)
{
  g_auto (Run) unreadable = run ("check 3 5 to 2 <<END\n(0,5)\n(3,2,1)\nEND");
  g_auto (Run) missing = run ("check 3 5 to 2 --file=/no/such/file");
  g_auto (Run) utf16 = run ("check 3 5 to 2 <<END\n\xFF\xFE(\nEND");

  assert_json ("check 3 5 to 2 --json <<END\nfill B\npour B A\nEND", 0,
               "{'outcome': 'solved', 'move_count': '2'}");
  assert_json (
      "check 3 5 to 2 --json --file=/dev/stdin <<END\n(0,5)\nEND", 1,
      "{'outcome': 'unfinished', 'moves': [{'move': 'fill', 'to': 'B', 'state': ['0', '5']}]}");
  assert_json ("check '\"a b\"=3 5 to 5' --json <<END\nfill B\nEND", 0, "{'outcome': 'solved'}");
  assert_json ("check 3 5 to 2 --json <<END\nA B\n0 5\n3 3\nEND", 1,
               "{'outcome': 'illegal', 'move_count': '1', 'bad_move': '2', 'line': '3'}");
  assert_text ("solve 8 5 3 from 8 0 0 to 4 no-tap no-drain cost 3 0 1 "
               "| \"$0\" check 8 5 3 from 8 0 0 to 4 no-tap no-drain",
               0,
               "*\n6  Pour B → C  (1, 4, 3)\n\nEvery move is allowed.\n*No solution is shorter.\n");
  g_assert_cmpint (unreadable.status, ==, 2);
  g_assert_nonnull (strstr (unreadable.err, "Line 2 could not be read"));
  g_assert_cmpint (missing.status, ==, 2);
  g_assert_nonnull (strstr (missing.err, "/no/such/file"));
  g_assert_nonnull (strstr (utf16.err, "not UTF-8"));
}

static void
test_solve_gives_json (void)
{
  assert_json ("solve 3 5 to 4 --json --count=3", 0,
               "{'puzzle': '3 5 to 4', 'outcome': 'solved', 'method': 'bezout', 'optimal': true,"
               " 'move_count': '6', 'cost': '6', 'identity': ['-2', '2'], 'more': true, 'moves': ["
               "  {'move': 'fill', 'to': 'B', 'state': ['0', '5']},"
               "  {'move': 'pour', 'from': 'B', 'to': 'A', 'state': ['3', '2']},"
               "  {'move': 'empty', 'from': 'A', 'state': ['0', '2']}]}");
  assert_json ("solve --json 2/3 5/4 to 7/12 cost tap --first=2", 0,
               "{'method': 'bezout', 'cost': '5/4', 'more': false, 'moves': ["
               "  {'move': 'pour', 'from': 'B', 'to': 'A', 'state': ['2/3', '7/12']}]}");
  assert_json (
      "solve --json 6 10 to 9", 1,
      "{'outcome': 'impossible', 'reason': 'gcd', 'nearest': ['6 10 to 8', '6 10 to 10']}");
  assert_json ("solve --json 3 5 to 8", 1, "{'reason': 'capacity'}");
  assert_json ("solve --json 6 9 from 1 0 to 5", 1, "{'reason': 'remainder'}");
  assert_json ("solve --json --method=bezout 2 2 3 to total 6", 0,
               "{'optimal': false, 'cost': '4', 'lower_bound': '3'}");
  assert_json ("solve --json 3 5 to 1 2", 1, "{'reason': 'interior'}");
  assert_json ("solve --json 8 7 6 from 8 2 0 to 5 no-tap no-drain", 1,
               "{'reason': 'unreachable'}");
  assert_json ("solve --json --method=bfs --memory=1 10007 20011 30011 to 15000", 3,
               "{'outcome': 'limit', 'limit': 'memory', 'method': 'bfs'}");
}

static void
test_all_best_solutions (void)
{
  g_auto (Run) stopped = run ("solve --all --json --memory=1 10007 20011 30011 to 15000");

  assert_json ("solve --all --json 3 5 to total 8 --count=1", 0,
               "{'solution_count': '2', 'solutions': ["
               "  {'move_count': '2', 'cost': '2', 'more': true,"
               "   'moves': [{'move': 'fill', 'to': 'A', 'state': ['3', '0']}]},"
               "  {'move_count': '2', 'cost': '2', 'more': true,"
               "   'moves': [{'move': 'fill', 'to': 'B', 'state': ['0', '5']}]}]}");
  assert_json ("solve --all --json 3 5 to 4 --count=0", 0,
               "{'solution_count': '1',"
               " 'other_way': {'move_count': '8', 'cost': '8', 'moves': [], 'more': true}}");
  assert_json ("solve --all --json --count=0 "
               "432645789861809469 684993987280849964 to 346588237196215943",
               0, "{'solution_count': '1'}");
  assert_json ("solve --all --json --count=0 197 199 211 to 100", 0,
               "{'solution_count': '410172'}");
  assert_json ("solve --all --json 6 10 to 9", 1, "{'solution_count': '0', 'solutions': []}");
  g_assert_cmpint (stopped.status, ==, 0);
  g_assert_nonnull (strstr (stopped.out, "\"count_limit\": \"memory\""));
  g_assert_null (strstr (stopped.out, "solution_count"));

  assert_text ("solve --all 3 5 to total 8", 0,
               "*\n1  Fill A *\nThere are 2 best solutions.\n\nBest solution 2\n\n1  Fill B *");
  assert_text ("solve --all 3 5 to 4", 0, "*other way takes 8 moves.\n\n1  Fill A *(0, 4)\n");
  assert_text ("solve --all --memory=1 10007 20011 30011 to 15000", 0,
               "*could not be counted within the limit on memory.\n");
  assert_text ("solve --method=bezout 2 2 3 to total 6", 0, "*none is shorter than 3 moves.\n*");
}

static void
test_any_range_of_moves (void)
{
  assert_json ("solve --json 432645789861809469 684993987280849964 to 346588237196215943 "
               "--first=846605880789482401",
               0, "{'move_count': '846605880789482400', 'moves': [], 'more': false}");
  assert_json ("solve --json 3 5 to 4 --first=18446744073709551615 --count=18446744073709551615", 0,
               "{'moves': [], 'more': false}");
  assert_json ("solve --json 3 5 to 4 --count=0", 0, "{'moves': [], 'more': true}");
  assert_text ("solve 997 1009 to 500", 0,
               "*\n1000  *\nThere are 502 more moves. Use --first=1001 *");
}

static void
test_puzzle_as_typed (void)
{
  static const char *const lines[] = {
    "solve --json '3 5 to 4'", "solve 3 5 '->' 4 --json",   "solve 3 --first 2 5 --json TO 4",
    "solve --json -- 3,5 → 4", "solve --json ３，５ to ４", "solve --json '' 3 5 '->4'",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    assert_json (lines[i], 0, "{'puzzle': '3 5 to 4', 'move_count': '6'}");
}

static void
test_words (void)
{
  assert_text ("solve 3 5 to 2", 0,
               "Measure 2 with jugs of 3 and 5\n2 moves. No solution has fewer moves.\n"
               "2 = 1 × 5 − 1 × 3\n\n1  Fill B      (0, 5)\n2  Pour B → A  (3, 2)\n");
  assert_text ("explain 3 5 to 4", 0,
               "*quotient  remainder   x   y\n*\n         1          1   2  −1\n*"
               "1 = 2 × 3 − 1 × 5*4 = 8 × 3 − 4 × 5*4 = 2 × 5 − 2 × 3*6 moves*");
  assert_text ("explain 6 10 14 to 9", 1, "*on 6 and 10*on 2 and 14*9 is not a multiple of 2*");
  assert_text ("explain 0 to 0", 0, "*already meets the goal*");
  assert_text ("explain 4 6 from 1 0 to 3", 0, "*gcd alone does not decide*2 moves*");
  assert_text ("--help", 0, "*solve*explain*explore*export*worksheet*");
  assert_text ("solve 3 5 --help", 0, "*--method=NAME*--json*");
  assert_text ("--version", 0, "decant-cli " JUG_VERSION "\n");
}

static void
test_explore (void)
{
  assert_json ("explore 3 5 --json", 0,
               "{'states': '16', 'layers': ['1', '2', '3', '2', '2', '2', '2', '2']}");
  assert_json ("explore --json 6 10 to 9", 0, "{'states': '16'}");
  assert_json ("explore --json --memory=1 10007 20011 30011", 3, "{'outcome': 'limit'}");
  assert_text ("explore 3 5", 0, "*16 states can be reached*\n    2       3\n*");
  assert_text ("explore --memory=1 10007 20011 30011", 3, "*limit on memory*2202240552*");
}

static void
test_failure_is_one_line (void)
{
  static const char *const cases[][2] = {
    { "", "Give a command" },
    { "pour 3 5", "“pour”" },
    { "solve", "No capacities" },
    { "solve -3 5 to 4", "“-3” is negative" },
    { "solve '-3 5 to 4 cost 1 1 h'", "“h” is not a number" },
    { "solve 3 5 to 4 --fast", "“--fast”" },
    { "explain 3 5 to 4 --json", "“--json”" },
    { "solve 3 5 to 4 --first", "--first" },
    { "solve 3 5 to 4 --first=0", "--first" },
    { "solve 3 5 to 4 --count=-1", "--count" },
    { "solve 3 5 to 4 --memory=99999999999999", "--memory" },
    { "solve 3 5 to 4 '--method=é\n\xff'", "“é " },
    { "solve 3 5 to '\xff'", "UTF-8" },
    { "solve 3 5 7 to 4 no-tap --method=bezout", "needs a tap" },
    { "solve 3 5 to 4 >/dev/full", "Could not write" },
    { "solve --file=none.jugs", "none.jugs" },
    { "solve --file=.", "directory" },
    { "solve --file=none.jugs 3 5 to 4", "either" },
    { "export 3 5 to 4 --output=a.pdf", "--view" },
    { "export 3 5 to 4 --view=jugs", "--output" },
    { "export 3 5 to 4 --view=jug --output=a.pdf", "“jug”" },
    { "export 3 5 to 4 --view=jugs --output=a.csv", ".png and .gif" },
    { "export 3 5 to 4 --view=graph --output=a", ".gif and .dot" },
    { "export 3 5 to 4 --view=steps --output=a.csv --count=0", "--count" },
    { "export 3 5 to 4 --view=steps --output=a.csv --first=7", "no move 7" },
    { "export 3 5 to 4 --view=steps --output=none/a.csv", "does not exist" },
    { "export 2 1000001 to 1 --view=jugs --output=a.gif", "--first and --count" },
    { "export 1009 2003 3001 4001 to 500 cost tap --view=graph --output=a.dot", "states" },
    { "worksheet --output=a.pdf", "either" },
    { "worksheet a.jugs --random=3 --output=a.pdf", "either" },
    { "worksheet a.jugs --seed=3 --output=a.pdf", "--seed" },
    { "worksheet --random=3 --output=a.png", ".pdf" },
    { "worksheet --random=1001 --output=a.pdf", "1000" },
    { "worksheet --random=3 --part=all --output=a.pdf", "questions, key or both" },
    { "worksheet /dev/null --output=a.pdf", "at least one" },
    { "--help >/dev/full", "Could not write" },
    { "solve 2 999999999999999999 to 1 --count=999999999999999999 >/dev/full", "Could not write" },
    { "solve 1 999999999999999999 to 500000000000000000 --json --count=999999999999999999 >&-",
      "Could not write" },
  };

  jug_test_empty_folder ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Run) result = run (cases[i][0]);

      g_test_message ("%s", result.err);
      g_assert_cmpint (result.status, ==, 2);
      g_assert_cmpstr (result.out, ==, "");
      g_assert_cmpstr (strchr (result.err, '\n'), ==, "\n");
      g_assert_nonnull (strstr (result.err, cases[i][1]));
    }
  assert_text ("--version >/dev/null && ls -A", 0, "");
}

static void
write_set (const char *text)
{
  g_assert_true (g_file_set_contents ("Year 9.jugs", text, -1, NULL));
}

static void
assert_complaint (const char *line, int status, const char *out, const char *err)
{
  g_auto (Run) result = run (line);

  g_test_message ("%s: %s%s", line, result.out, result.err);
  g_assert_cmpint (result.status, ==, status);
  g_assert_true (g_pattern_match_simple (out, result.out));
  g_assert_true (g_pattern_match_simple (err, result.err));
}

static void
test_solve_a_set (void)
{
  write_set ("\xef\xbb\xbf# Tuesday\r\n\r\n<b>&\"=1+1\\\t\x1f\x1b韩信： ３，５ to 4\r\n");
  assert_json ("solve --file 'Year 9.jugs' --json", 0,
               "{'title': '<b>&\\'=1+1\\\\ 韩信', 'line': '3', 'move_count': '6'}");

  assert_complaint ("solve --file=/dev/null", 0, "", "*no puzzles*");

  write_set ("First: 3 5 to 2\n6 10 to 9\n");
  assert_text ("solve --file='Year 9.jugs'", 0,
               "First\nMeasure 2 *(3, 2)\n\nMeasure 9 *Impossible*");
  assert_text ("solve --file='Year 9.jugs' --json", 0, "{*\"solved\"*}\n{*\"impossible\"*}\n");

  write_set ("10007 20011 30011 to 15000\n3 5 to 4\n");
  assert_text ("solve --file='Year 9.jugs' --method=bfs --memory=1", 3, "*limit*6 moves*");

  write_set ("10007 20011 30011 to 15000\n3 x to 4\n3 5 7 to 4 no-tap\n3 5 to 4\n");
  assert_complaint ("solve --file='Year 9.jugs' --method=bfs --memory=1", 2, "*limit*6 moves*",
                    "*Year 9.jugs, line 2: *“x”*");
  assert_complaint ("solve --file='Year 9.jugs' --method=bezout", 2, "*6 moves*",
                    "*line 2: *\n*line 3: *needs a tap*");
}

static void
test_export (void)
{
  assert_text ("export 3 5 to 4 --view=steps --output=a.CSV --first=2 --count=2 && cat a.CSV", 0,
               "number,*\r\n2,pour,B,A,3,3,2\r\n3,empty,A,,3,0,2\r\n");
  assert_text ("export 3 5 to 4 --view=steps --output=a.pdf --title='<b>é' && pdftotext a.pdf -", 0,
               "<b>é\n*");
  assert_text ("export 6 10 to 9 --view=graph --output=a.dot && gc -n a.dot", 0, "* 16 states*");
  assert_text (
      "export 2 1000001 to 1 --view=jugs --output=a.gif --first=999 --count=1 && gifsicle -I a.gif",
      0, "* 29 images*loop forever*");
  assert_complaint ("export 6 10 to 9 --view=steps --output=a.pdf", 1, "",
                    "*not a multiple of 2.\n");
}

/* Its search stops at the limit, so the status or the message shows whether one was run. */
#define HARD "1009 2003 3001 4001 to 500 no-drain cost tap --memory=1"

static void
test_export_searches_last (void)
{
  assert_complaint ("export " HARD " --view=steps --output=a.csv", 3, "", "*limit*");
  assert_complaint ("export " HARD " --view=jugs --output=b.pdf; echo $?; pdftotext b.pdf -", 0,
                    "3\n*Measure 500*", "*limit*");
  assert_text ("export " HARD " --view=euclid --output=a.pdf", 0, "");
  assert_complaint ("export " HARD " --view=clock --output=a.pdf", 2, "", "*two jugs*");
  assert_complaint ("export 1009 2003 3001 4001 to 500 cost tap --view=why-not --output=a.pdf", 2,
                    "", "*has a solution*");
  assert_complaint ("export " HARD " --view=steps --output=none/a.csv", 2, "", "*does not exist*");
  assert_complaint ("export " HARD " --view=steps --output=b.pdf/a.csv", 2, "", "*Cannot save*");
}

static void
test_export_picks_the_moment (void)
{
  static const char *const cases[][2] = {
    { "", "*that is the goal*" },
    { "--count=0", "*Measure 4*" },
    { "--first=2", "*Pour B into A until A is full*" },
    { "--first=2 --count=2", "*Empty 3 from A*" },
    { "--first=3 --count=18446744073709551615", "*that is the goal*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line = g_strdup_printf (
          "export 3 5 to 4 --view=jugs --output=a.pdf %s && pdftotext a.pdf -", cases[i][0]);

      assert_text (line, 0, cases[i][1]);
    }
}

static void
test_worksheet (void)
{
  write_set ("First: 3 5 to 4\n");
  assert_text ("worksheet 'Year 9.jugs' --output=a.pdf && pdftotext -raw a.pdf -", 0,
               "*Year 9*First*\f*Answer Key*4 = 2 × 5 − 2 × 3*");
  assert_text ("worksheet --random=5 --seed=7 --output=a.pdf && pdftotext a.pdf -", 0,
               "*seed 7*Page 3 of 3*blank on purpose*Answer Key*Page 1 of 2*");
  assert_text ("worksheet 'Year 9.jugs' --part=questions --title='<9>' --compact --output=a.pdf && "
               "pdftotext a.pdf - | grep -cE '^<9>$|Year|Answer Key|Start'",
               0, "2\n");
  assert_text ("worksheet 'Year 9.jugs' --part=key --output=a.pdf && "
               "pdftotext a.pdf - | grep -E 'Answer Key|Solved'",
               0, "Answer Key\n");
  write_set ("#: colour red\n3 5 to 4\n");
  assert_complaint ("worksheet 'Year 9.jugs' --output=a.pdf", 0, "", "*Line 1: *colour*");
  write_set ("3 5 to 4\n3 5 to\n");
  assert_complaint ("worksheet 'Year 9.jugs' --output=b.pdf", 2, "", "*line 2: *");
  assert_complaint ("worksheet 'Year 9.jugs' --output=none/b.pdf", 2, "", "*does not exist\n");
  write_set ("3 5 to 4\n1009 2003 3001 4001 to 500 no-drain cost tap\n6 10 to 9\n");
  assert_complaint ("worksheet 'Year 9.jugs' --memory=1 --output=a.pdf; echo $?; pdftotext a.pdf -",
                    0, "3\n*Stopped at the limit*", "*no answer to puzzle 2: *");
}

static void
test_failed_write_keeps_the_old_file (void)
{
  jug_test_empty_folder ();
  assert_complaint ("--version >a.pdf; ulimit -f 1; \"$0\" worksheet --random=1 --output=a.pdf; "
                    "echo $?; ls -A; cat a.pdf",
                    0, "2\na.pdf\ndecant-cli " JUG_VERSION "\n", "*Cannot save*a.pdf*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/words-and-vats", test_words_and_vats);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/solve-gives-json", test_solve_gives_json);
  g_test_add_func ("/cli/all-best-solutions", test_all_best_solutions);
  g_test_add_func ("/cli/any-range-of-moves", test_any_range_of_moves);
  g_test_add_func ("/cli/puzzle-as-typed", test_puzzle_as_typed);
  g_test_add_func ("/cli/words", test_words);
  g_test_add_func ("/cli/explore", test_explore);
  g_test_add_func ("/cli/failure-is-one-line", test_failure_is_one_line);
  g_test_add_func ("/cli/solve-a-set", test_solve_a_set);
  g_test_add_func ("/cli/export", test_export);
  g_test_add_func ("/cli/export-searches-last", test_export_searches_last);
  g_test_add_func ("/cli/export-picks-the-moment", test_export_picks_the_moment);
  g_test_add_func ("/cli/worksheet", test_worksheet);
  g_test_add_func ("/cli/failed-write-keeps-the-old-file", test_failed_write_keeps_the_old_file);
  return jug_test_run_in_folder ();
}
