#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/lessons/jug-lesson-page.h"
#include "core/sets/jug-file.h"
#include "export/web/jug-publish.h"
#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

static struct
{
  char *output;
  gboolean no_hints;
} given;

static gboolean
check_use (const char *path, GError **error)
{
  if (*path == '\0')
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("Give the puzzle set to publish."));
  return jug_option_require ("--output", given.output, error)
         && (g_regex_match_simple ("\\.html?$", given.output, G_REGEX_CASELESS | G_REGEX_RAW, 0)
             || jug_refuse (error, JUG_ERROR_INPUT,
                            _ ("The name after --output must end in .html.")));
}

/* A question or a picture that does not apply is left out, which the teacher should know. */
static void
print_warnings (const JugSet *set)
{
  g_auto (GStrv) problems = jug_set_list_problems (set, jug_view_check, NULL);

  for (char **problem = problems; *problem != NULL; problem++)
    jug_print_error (*problem);
}

static JugExit
run (const char *path, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (path);
  g_autofree char *title = g_path_get_basename (path);
  g_autoptr (GFile) file = NULL;
  g_autoptr (JugSet) set = NULL;

  if (!check_use (path, error))
    return JUG_EXIT_FAILED;
  file = g_file_new_for_path (given.output);
  set = jug_set_load (source, NULL, error);
  if (set == NULL || jug_print_bad_lines (path, set) > 0 || !jug_file_check_writable (file, error))
    return JUG_EXIT_FAILED;
  if (strrchr (title, '.') != NULL)
    *strrchr (title, '.') = '\0';
  if (!jug_publish (set, &(JugPublishOptions){ title, !given.no_hints }, file, NULL, NULL, error))
    return JUG_EXIT_FAILED;
  print_warnings (set);
  return JUG_EXIT_DONE;
}

const JugCommand jug_command_publish = {
  .name = "publish",
  .arguments = N_ ("FILE.jugs"),
  .summary = N_ ("Make a puzzle set into one web page that pupils can take home"),
  .options =
      (const GOptionEntry[]){
          { "output", 0, 0, G_OPTION_ARG_FILENAME, &given.output, N_ ("The web page to write"),
            N_ ("FILE") },
          { "no-hints", 0, 0, G_OPTION_ARG_NONE, &given.no_hints, N_ ("Leave out the hints"),
            NULL },
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
