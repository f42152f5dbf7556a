#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/analysis/jug-trace.h"
#include "core/jug-notation.h"
#include "core/sets/jug-file.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "export/jug-export.h"

#include <glib/gi18n-lib.h>

#define STEPS "steps" /* named like a view, though no tab shows it */

static struct
{
  char *view;
  char *output;
  char *first;
  char *count;
  char *title;
  char *method;
  char *memory;
  gboolean uncaptioned;
} given;

static gboolean
parse_view (const char *id, JugExport *request, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *known = NULL;

  request->view = jug_view_find (id);
  if (request->view != NULL || g_str_equal (id, STEPS))
    return TRUE;
  g_ptr_array_add (ids, STEPS);
  for (guint i = 0; jug_view_get (i) != NULL; i++)
    g_ptr_array_add (ids, (gpointer) jug_view_get (i)->id);
  known = jug_say_list ((const char *const *) ids->pdata);
  return jug_refuse (error, JUG_ERROR_INPUT, _ ("There is no view “%1$s”. The views are %2$s."), id,
                     known);
}

static JugSubject
choose_subject (const char *view, JugFormat format)
{
  gboolean graph = g_str_equal (view, "graph");

  if (format == JUG_FORMAT_GIF && (graph || g_str_equal (view, "jugs")))
    return JUG_SUBJECT_ANIMATION;
  if (format == JUG_FORMAT_DOT && graph)
    return JUG_SUBJECT_STATES;
  if (jug_format_takes (format, JUG_SUBJECT_TRACE) && g_str_equal (view, "search-table"))
    return JUG_SUBJECT_TRACE;
  return g_str_equal (view, STEPS) ? JUG_SUBJECT_STEPS : JUG_SUBJECT_VIEW;
}

static gboolean
parse_format (const char *view, const char *output, JugExport *request, GError **error)
{
  g_auto (GStrv) endings = g_new0 (char *, JUG_N_FORMATS + 1);
  g_autofree char *known = NULL;
  gboolean found = jug_format_find (output, &request->format);
  guint count = 0;

  request->subject = choose_subject (view, request->format);
  if (found && jug_format_takes (request->format, request->subject))
    return TRUE;
  for (JugFormat format = 0; format < JUG_N_FORMATS; format++)
    if (jug_format_takes (format, choose_subject (view, format)))
      endings[count++] = g_strconcat (".", jug_format_get_extension (format), NULL);
  known = jug_say_list ((const char *const *) endings);
  /* Translators: %1$s is a view, %2$s a file and %3$s a list, such as ".pdf, .svg and .png". */
  return jug_refuse (error, JUG_ERROR_INPUT,
                     _ ("The view “%1$s” cannot be saved as “%2$s”. Its formats are %3$s."), view,
                     output, known);
}

/* The method is the first option of the Search tab. Other tabs have their own meaning for that. */
static gboolean
parse_method (const char *id, JugExport *request, GError **error)
{
  const char *ids[JUG_N_TRACE_KINDS + 1] = { NULL };
  g_autofree char *known = NULL;

  if (id == NULL)
    return TRUE;
  for (JugTraceKind kind = 0; kind < JUG_N_TRACE_KINDS; kind++)
    {
      ids[kind] = jug_trace_kind_get_method (kind)->id;
      if (g_str_equal (ids[kind], id) && g_str_has_prefix (given.view, "search"))
        {
          request->choices.value[0] = kind + 1;
          return TRUE;
        }
    }
  known = jug_say_list (ids);
  return jug_refuse (error, JUG_ERROR_INPUT,
                     _ ("--method is for the views of a search, and its values are %s."), known);
}

/* A figure shows the moment that the range ends on. There, --first alone is a range of one. */
static gboolean
parse_range (JugExport *request, GError **error)
{
  gboolean figure = request->subject == JUG_SUBJECT_VIEW;

  request->first = 1;
  request->count = figure && given.first != NULL ? 1 : G_MAXUINT64;
  if (!jug_option_parse_count ("--first", given.first, 1, G_MAXUINT64, &request->first, error)
      || !jug_option_parse_count ("--count", given.count, !figure, G_MAXUINT64, &request->count,
                                  error))
    return FALSE;
  if (!g_uint64_checked_add (&request->position, request->first - 1, request->count))
    request->position = G_MAXUINT64;
  return TRUE;
}

/* A picture without its solution would pass for a finished one. */
static JugExit
report_limit (const JugOutcome *outcome)
{
  g_autofree char *verdict = NULL;

  if (outcome == NULL || outcome->kind != JUG_OUTCOME_LIMIT)
    return JUG_EXIT_DONE;
  verdict = jug_say_verdict (outcome);
  jug_print_error (verdict);
  return JUG_EXIT_LIMIT;
}

static JugExit
save (const JugExport *request, GFile *file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  const JugOutcome *outcome = request->scene->outcome;
  gboolean needs_moves =
      request->subject == JUG_SUBJECT_STEPS || request->subject == JUG_SUBJECT_ANIMATION;

  if (jug_export_save (request, file, NULL, NULL, &cause))
    return report_limit (outcome);
  if (needs_moves && outcome->kind != JUG_OUTCOME_SOLVED)
    {
      jug_print_error (cause->message);
      return jug_outcome_get_exit (outcome);
    }
  if (g_error_matches (cause, JUG_ERROR, JUG_ERROR_TOO_LARGE))
    /* Translators: %s is a message that ends by asking for a range of moves. */
    g_set_error (error, cause->domain, cause->code, _ ("%s Use --first and --count."),
                 cause->message);
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return JUG_EXIT_FAILED;
}

static JugExit
run (const char *text, GError **error)
{
  g_autoptr (JugOutcome) outcome = NULL;
  g_autoptr (JugScene) scene = NULL;
  JugExport request = { .title = given.title, .uncaptioned = given.uncaptioned };
  g_autoptr (GFile) file = NULL;
  JugSolveOptions options = { 0 };
  JugPuzzle puzzle;

  if (!jug_option_require ("--view", given.view, error)
      || !jug_option_require ("--output", given.output, error)
      || !parse_view (given.view, &request, error)
      || !parse_format (given.view, given.output, &request, error) || !parse_range (&request, error)
      || !parse_method (given.method, &request, error)
      || !jug_option_parse_memory (given.memory, &options, error)
      || !jug_notation_parse (text, &puzzle, error))
    return JUG_EXIT_FAILED;

  /* A search can take long, so whatever can be refused without one is refused first. */
  file = g_file_new_for_path (given.output);
  if (!jug_export_check_puzzle (&request, &puzzle, error) || !jug_file_check_writable (file, error))
    return JUG_EXIT_FAILED;
  if (jug_export_needs_answer (&request))
    {
      outcome = jug_solve (&puzzle, &options, error);
      if (outcome == NULL)
        return JUG_EXIT_FAILED;
    }
  scene = jug_scene_new (&puzzle, outcome, NULL, NULL);
  request.scene = scene;
  return save (&request, file, error);
}

const JugCommand jug_command_export = {
  .name = "export",
  .arguments = N_ ("PUZZLE"),
  .summary = N_ ("Save a picture, an animation or the data of a puzzle"),
  .options =
      (const GOptionEntry[]){
          { "view", 0, 0, G_OPTION_ARG_FILENAME, &given.view,
            N_ ("Such as jugs, steps, graph, euclid or bezout; a wrong name lists them all"),
            N_ ("VIEW") },
          { "output", 0, 0, G_OPTION_ARG_FILENAME, &given.output,
            N_ ("A .pdf, .svg or .png; or a .gif of jugs, an .xlsx or .csv of steps or "
                "search-table, or a .dot of graph"),
            N_ ("FILE") },
          { "first", 0, 0, G_OPTION_ARG_FILENAME, &given.first,
            N_ ("Start with move N; a still picture shows that step"), "N" },
          { "count", 0, 0, G_OPTION_ARG_FILENAME, &given.count,
            N_ ("Take at most N moves; a still picture shows the last of them"), "N" },
          { "title", 0, 0, G_OPTION_ARG_FILENAME, &given.title,
            N_ ("A heading for the steps or the .dot, and a PDF’s title"), N_ ("TEXT") },
          { "method", 0, 0, G_OPTION_ARG_FILENAME, &given.method,
            N_ ("The search to show: bfs, dfs, iddfs, dijkstra or astar"), N_ ("NAME") },
          { "no-caption", 0, 0, G_OPTION_ARG_NONE, &given.uncaptioned,
            N_ ("Leave out the sentence under a picture"), NULL },
          JUG_OPTION_MEMORY (&given.memory),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
