#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/sets/jug-file.h"
#include "export/jug-export.h"
#include "export/jug-printout.h"

#include <glib/gi18n-lib.h>

#define FRESH_SEEDS 100000 /* short enough to copy from the page */

static struct
{
  char *random;
  char *seed;
  char *output;
  char *part;
  char *title;
  char *memory;
  gboolean compact;
} given;

static gboolean
parse_part (const char *id, JugPrintoutPart *part, GError **error)
{
  static const char *const ids[] = {
    [JUG_PRINTOUT_BOTH] = "both",
    [JUG_PRINTOUT_QUESTIONS] = "questions",
    [JUG_PRINTOUT_KEY] = "key",
  };

  for (*part = 0; *part < G_N_ELEMENTS (ids); (*part)++)
    if (id == NULL || g_str_equal (id, ids[*part]))
      return TRUE;
  return jug_refuse (error, JUG_ERROR_INPUT, _ ("--part takes questions, key or both."));
}

/* Only a bad line stops the worksheet. With anything else wrong, the puzzle is still there. */
static JugWorksheet *
make_from_file (const char *path, gboolean with_key, gsize memory, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (JugSet) set = jug_set_load (file, NULL, error);
  g_auto (GStrv) problems = NULL;

  if (set == NULL || jug_print_bad_lines (path, set) > 0 || !jug_worksheet_check_set (set, error))
    return NULL;
  problems = jug_set_list_problems (set, jug_view_check, NULL);
  for (char **problem = problems; *problem != NULL; problem++)
    jug_print_error (*problem);
  return jug_worksheet_new (set, with_key, memory, NULL, NULL, error);
}

/* NULL for the usual one. */
static char *
choose_heading (const char *path)
{
  char *name;

  if (given.title != NULL || *path == '\0')
    return g_strdup (given.title);
  name = g_path_get_basename (path);
  if (strrchr (name, '.') != NULL)
    *strrchr (name, '.') = '\0';
  return name;
}

static JugWorksheet *
make_at_random (GError **error)
{
  guint64 count = 0;
  guint64 seed = g_random_int_range (0, FRESH_SEEDS);

  if (!jug_option_parse_count ("--random", given.random, 1, JUG_WORKSHEET_MAX_PUZZLES, &count,
                               error)
      || !jug_option_parse_count ("--seed", given.seed, 0, G_MAXUINT32, &seed, error))
    return NULL;
  return jug_worksheet_new_random (count, seed, NULL, NULL, error);
}

static const char *
find_misuse (const char *path)
{
  JugFormat format;

  if ((*path != '\0') == (given.random != NULL))
    return _ ("Give either a puzzle set or --random=N.");
  if (given.seed != NULL && given.random == NULL)
    return _ ("--seed goes with --random.");
  if (!jug_format_find (given.output, &format) || format != JUG_FORMAT_PDF)
    return _ ("A worksheet is a PDF, so the name after --output must end in .pdf.");
  return NULL;
}

static JugExit
run (const char *text, GError **error)
{
  g_autoptr (JugWorksheet) worksheet = NULL;
  g_autoptr (JugPrintout) printout = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *warning = NULL;
  g_autofree char *heading = choose_heading (text);
  JugPrintoutOptions layout = { jug_paper_size_get_default (), .compact = given.compact,
                                .heading = heading };
  JugSolveOptions options = { 0 };

  if (!jug_option_require ("--output", given.output, error))
    return JUG_EXIT_FAILED;
  if (find_misuse (text) != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, find_misuse (text));
      return JUG_EXIT_FAILED;
    }
  file = g_file_new_for_path (given.output);
  if (!parse_part (given.part, &layout.part, error)
      || !jug_option_parse_memory (given.memory, &options, error)
      || !jug_file_check_writable (file, error))
    return JUG_EXIT_FAILED;
  worksheet = given.random != NULL ? make_at_random (error)
                                   : make_from_file (text, layout.part != JUG_PRINTOUT_QUESTIONS,
                                                     options.memory, error);
  if (worksheet == NULL)
    return JUG_EXIT_FAILED;
  printout = jug_printout_new (worksheet, &layout);
  if (!jug_printout_save (printout, file, NULL, NULL, error))
    return JUG_EXIT_FAILED;
  warning = jug_worksheet_dup_warning (worksheet);
  if (warning == NULL)
    return JUG_EXIT_DONE;
  jug_print_error (warning);
  return JUG_EXIT_LIMIT;
}

const JugCommand jug_command_worksheet = {
  .name = "worksheet",
  .arguments = N_ ("[FILE.jugs]"),
  .summary = N_ ("Make a worksheet and its answer key, from a puzzle set or at random"),
  .options =
      (const GOptionEntry[]){
          { "random", 0, 0, G_OPTION_ARG_FILENAME, &given.random,
            N_ ("Make up N puzzles, from easy to hard"), "N" },
          { "seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed,
            N_ ("The same seed gives the same puzzles"), "N" },
          { "part", 0, 0, G_OPTION_ARG_FILENAME, &given.part,
            N_ ("What to write: questions, key or both (the default)"), N_ ("PART") },
          { "title", 0, 0, G_OPTION_ARG_FILENAME, &given.title,
            N_ ("The heading, in place of the set’s name"), N_ ("TEXT") },
          { "compact", 0, 0, G_OPTION_ARG_NONE, &given.compact,
            N_ ("Leave out the tables and grids, to save paper"), NULL },
          { "output", 0, 0, G_OPTION_ARG_FILENAME, &given.output, N_ ("The PDF to write"),
            N_ ("FILE") },
          JUG_OPTION_MEMORY (&given.memory),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
