/* Runs the real program, in the C locale, as a script would. */
#include "jug-cli-path.h"

#include <glib.h>
#include <sys/wait.h>

/* @pattern, with ' for ", is for the output and the errors together. */
static void
assert_targets (const char *arguments, int status, const char *pattern)
{
  g_autofree char *script = g_strconcat ("LC_ALL=C \"$0\" targets ", arguments, " 2>&1", NULL);
  g_autofree char *wanted = g_strdelimit (g_strdup (pattern), "'", '"');
  const char *argv[] = { "/bin/sh", "-c", script, JUG_CLI_PATH, NULL };
  g_autofree char *shown = g_utf8_make_valid (arguments, -1);
  g_autofree char *out = NULL;
  int ended;

  g_assert_true (
      g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &out, NULL, &ended, NULL));
  g_assert_true (g_utf8_validate (out, -1, NULL));
  g_test_message ("%s: %s", shown, out);
  g_assert_true (WIFEXITED (ended));
  g_assert_cmpint (WEXITSTATUS (ended), ==, status);
  g_assert_true (g_pattern_match_simple (wanted, out));
}

static void
test_text (void)
{
  assert_targets ("3 5", 0,
                  "Jugs of 3 and 5\n5 amounts up to 5 can be measured.\n\n"
                  "amount  fewest moves\n"
                  "     1             4\n"
                  "     2             2\n"
                  "     3             1\n"
                  "     4             6\n"
                  "     5             1\n");
  assert_targets ("3 5 to total 1 cost tap", 0, "*\ntotal  least cost\n*\n    8           8\n");
  assert_targets ("3 5 no-tap", 0, "*\n0 amounts up to 5 can be measured.\n");
}

static void
test_json (void)
{
  assert_targets ("4 6 --json", 0,
                  "{'targets': [{'amount': '2', 'cost': '2'}, {'amount': '4', 'cost': '1'}, "
                  "{'amount': '6', 'cost': '1'}]}\n");
  assert_targets (
      "1.5 2.5 cost tap --upto=1.2 --json", 0,
      "{'targets': [{'amount': '0.5', 'cost': '3'}, {'amount': '1', 'cost': '2.5'}]}\n");
  assert_targets ("0 0 --json", 0, "{'targets': []}\n");
  assert_targets ("3 5 --upto=0 --json", 0, "{'targets': []}\n");
  assert_targets ("3 --upto=99999999999999999999999 --json", 0,
                  "{'targets': [{'amount': '3', 'cost': '1'}]}\n");
}

static void
test_vats (void)
{
  assert_targets ("3 5 vat", 0, "*\n16 amounts up to 16 can be measured.*");
  assert_targets ("11 13 vat whole-jugs", 0, "*\n70 amounts up to 130 can be measured.*");
  assert_targets ("3 5 vat to 20 whole-jugs", 0, "*\n16 amounts up to 20 can be measured.*");
  assert_targets ("12 5 vat from 12 0 0 no-tap", 0, "* up to 12 can be measured.*");
}

static void
test_limits (void)
{
  assert_targets ("999999999 1000000000", 2, "*more than 1?000?000 amounts*--upto*");
  assert_targets ("999999999 1000000000 --upto=1 --json", 0,
                  "{'targets': [{'amount': '1', 'cost': '2'}]}\n");
  assert_targets ("10007 20011 30011 40009 no-drain cost 3 0 1 --memory=1 --json", 3,
                  "{'targets': [{*}], 'outcome': 'limit', 'limit': 'memory'}\n");
  assert_targets ("3 5 --upto=-1", 2, "*--upto needs an amount*");
  assert_targets ("3 5 --upto=\xFF", 2, "*--upto needs an amount*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/targets/as-a-table", test_text);
  g_test_add_func ("/targets/as-json", test_json);
  g_test_add_func ("/targets/limits-and-bad-input", test_limits);
  g_test_add_func ("/targets/vats", test_vats);
  return g_test_run ();
}
