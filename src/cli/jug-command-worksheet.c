#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/sets/jug-file.h"
#include "export/jug-export.h"
#include "export/jug-worksheet.h"

#include <glib/gi18n-lib.h>

#define FRESH_SEEDS 100000 /* short enough to copy from the page */

static struct
{
  char *random;
  char *seed;
  char *output;
  char *memory;
} given;

static JugWorksheet *
make_from_file (const char *path, gsize memory, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (JugSet) set = jug_set_load (file, NULL, error);
  g_autofree char *name = g_path_get_basename (path);

  if (set == NULL || jug_print_bad_lines (path, set) > 0)
    return NULL;
  if (strrchr (name, '.') != NULL)
    *strrchr (name, '.') = '\0';
  return jug_worksheet_new (set, name, memory, NULL, NULL, error);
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
  g_autoptr (GFile) file = NULL;
  g_autofree char *warning = NULL;
  JugSolveOptions options = { 0 };

  if (!jug_option_require ("--output", given.output, error))
    return JUG_EXIT_FAILED;
  if (find_misuse (text) != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, find_misuse (text));
      return JUG_EXIT_FAILED;
    }
  file = g_file_new_for_path (given.output);
  if (!jug_option_parse_memory (given.memory, &options, error)
      || !jug_file_check_writable (file, error))
    return JUG_EXIT_FAILED;
  worksheet =
      given.random != NULL ? make_at_random (error) : make_from_file (text, options.memory, error);
  if (worksheet == NULL
      || !jug_worksheet_save (worksheet, jug_paper_size_get_default (), file, NULL, NULL, error))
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
          { "output", 0, 0, G_OPTION_ARG_FILENAME, &given.output, N_ ("The PDF to write"),
            N_ ("FILE") },
          JUG_OPTION_MEMORY (&given.memory),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
