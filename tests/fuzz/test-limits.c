/* Takes the real program past each of its limits in an address space that runs from barely enough
 * to start in, as `ulimit -v` would leave it, to roomy. */
#include "core/sets/jug-set.h"
#include "jug-cli-path.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define MIB ((rlim_t) 1 << 20)
#define ENDLESS "100003 200003 300007 400009 500009 to 50001 no-drain" /* for any method */
#define LONGEST "999999999999999999 1000000000000000000 to 500000000000000000"

static rlim_t least;
static char *folder;

static void
confine (gpointer data)
{
  const rlim_t *bytes = data;

  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  setrlimit (RLIMIT_AS, &(struct rlimit){ *bytes, *bytes });
}

/* Returns the exit status, or -1 after a signal. @said is both outputs. */
static int
run (const char *arguments, rlim_t bytes, char **said)
{
  g_autofree char *line = g_strconcat ("decant-cli ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GError) error = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status = 0;

  g_free (argv[0]);
  argv[0] = g_strdup (JUG_CLI_PATH);
  g_spawn_sync (folder, argv, NULL, 0, confine, &bytes, &out, &err, &status, &error);
  g_assert_no_error (error);
  *said = g_strconcat (err, out, NULL);
  return WIFEXITED (status) ? WEXITSTATUS (status) : -1;
}

/* The least address space, in whole MiB, in which the smallest puzzle is solved. */
static rlim_t
find_least (void)
{
  for (rlim_t bytes = 8 * MIB;; bytes += MIB)
    {
      g_autofree char *said = NULL;

      if (run ("solve 3 5 to 4", bytes, &said) == 0)
        return bytes;
      g_assert_cmpuint (bytes, <, 1024 * MIB);
    }
}

/* With up to @most MiB to spare the program gives @status and @words, or refuses for lack of
 * memory; with @most to spare it must do the first. */
static void
assert_copes (const char *arguments, guint most, int status, const char *words)
{
  for (guint spare = most; spare > 0; spare /= 2)
    {
      g_autofree char *said = NULL;
      int found = run (arguments, least + spare * MIB, &said);
      gboolean refused = spare < most && found >= 2 && strstr (said, "memory") != NULL;

      if (!refused && (found != status || strstr (said, words) == NULL))
        g_test_fail_printf ("%.80s with %u MiB to spare: status %d, %.200s", arguments, spare,
                            found, said);
    }
}

static void
test_puzzles (void)
{
  g_autofree char *digits = g_strnfill (JUG_MAX_TEXT, '1');
  g_autofree char *wordy = g_strconcat ("solve 3 to ", digits, NULL);

  assert_copes ("solve 1 2 3 4 5 6 7 8 9 to 1", 2, 2, "Too many jugs");
  assert_copes ("explain 1000000000000000001 3 to 1", 2, 2, "10^18");
  assert_copes ("explore 1000000000000000000 1/2", 2, 2, "10^18");
  assert_copes ("solve 3 5 to 4 cost 1 1 1000000000000000001", 2, 2, "10^18");
  assert_copes (wordy, 2, 2, "1000 characters");
  assert_copes ("solve --json " LONGEST, 2, 0, "\"solved\"");
}

static void
test_searches (void)
{
  static const char *const commands[] = {
    "solve --method=auto",
    "solve --method=bfs",
    "solve --method=dfs",
    "solve --method=iddfs",
    "explain",
    "solve --method=astar",
    "solve --method=bidirectional",
    "solve --method=dijkstra",
    "explore",
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *arguments = g_strconcat (commands[i], " " ENDLESS, NULL);

      assert_copes (arguments, 8, 3, "memory");
    }
}

static void
assert_set_copes (guint n_lines, guint title_length, const char *rest, int status,
                  const char *words)
{
  g_autofree char *path = g_build_filename (folder, "set.jugs", NULL);
  g_autofree char *title = g_strnfill (title_length, 'x');
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++)
    g_string_append (g_string_append (text, title), rest);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  assert_copes ("solve --file=set.jugs --json --count=0", 64, status, words);
  g_assert_no_errno (g_remove (path));
}

static void
test_sets (void)
{
  assert_set_copes (JUG_SET_MAX_PUZZLES, 389, ": 3 5 to 4\n", 0, "\"solved\"");
  assert_set_copes (JUG_SET_MAX_PUZZLES, 399, "\n", 2, "line 10000");
  assert_set_copes (1, JUG_SET_MAX_BYTES - 11, ": 3 5 to 4\n", 0, "\"solved\"");
  assert_set_copes (1, JUG_SET_MAX_BYTES - 1, "\n", 2, "1000 characters");
  assert_set_copes (1, JUG_SET_MAX_BYTES, "\n", 2, "4 MB");
  assert_set_copes (JUG_SET_MAX_PUZZLES + 1, 0, "3 5 to 4\n", 2, "10000 puzzles");
}

static void
test_exports (void)
{
  g_autofree char *path = g_build_filename (folder, "out.pdf", NULL);

  assert_copes ("export 3 5 to 4 --view=graph --output=out.pdf", 256, 0, "");
  assert_copes ("export 499 701 997 to 5 --view=graph --output=out.png", 320, 0, "");
  g_assert_no_errno (g_remove (path));
  assert_copes ("worksheet --random=3 --seed=1 --output=out.pdf", 256, 0, "");
  g_assert_no_errno (g_remove (path));
  assert_copes ("export " LONGEST " --view=steps --output=out.pdf", 256, 2, "moves");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp (NULL, NULL);
  least = find_least ();
  g_test_add_func ("/limits/puzzles", test_puzzles);
  g_test_add_func ("/limits/searches", test_searches);
  g_test_add_func ("/limits/sets", test_sets);
  g_test_add_func ("/limits/exports", test_exports);
  status = g_test_run ();
  g_rmdir (folder);
  g_free (folder);
  return status;
}
