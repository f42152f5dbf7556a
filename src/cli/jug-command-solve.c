/* JSON is written as it goes, since the list of moves can be longer than memory. */
#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/jug-notation.h"
#include "core/solve/jug-nearest.h"
#include "explain/jug-alternatives-words.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

#define DEFAULT_COUNT 1000
#define LISTED_SOLUTIONS 5

static struct
{
  char *file;
  char *method;
  char *first;
  char *count;
  char *memory;
  gboolean all;
  gboolean json;
} given;

typedef struct
{
  JugSolveOptions options;
  guint64 first;
  guint64 count;
} SolveRequest;

/* The moves to list: those after @skipped, up to and including @last. */
typedef struct
{
  guint64 skipped;
  guint64 last;
} MoveRange;

static MoveRange
find_range (const JugSolution *solution, const SolveRequest *request)
{
  guint64 length = jug_solution_get_length (solution);
  guint64 skipped = MIN (request->first - 1, length);

  return (MoveRange){ skipped, skipped + MIN (request->count, length - skipped) };
}

static void
print_json_solution (const char *before, const JugSolution *solution, const SolveRequest *request,
                     const char *after)
{
  g_autofree char *cost = jug_puzzle_cost_to_notation (jug_solution_get_puzzle (solution),
                                                       jug_solution_get_cost (solution));
  guint64 length = jug_solution_get_length (solution);
  MoveRange range = find_range (solution, request);

  printf ("%s\"move_count\": \"%" PRIu64 "\", \"cost\": \"%s\"", before, length, cost);
  jug_print_json_moves (solution, range.skipped, range.last);
  printf (", \"more\": %s%s", range.last < length ? "true" : "false", after);
}

static void
print_json_solved (const JugOutcome *outcome, const SolveRequest *request)
{
  const JugPuzzle *puzzle = &outcome->puzzle;
  g_autofree char *bound = jug_puzzle_cost_to_notation (puzzle, outcome->lower_bound);

  printf (", \"optimal\": %s", outcome->optimal ? "true" : "false");
  if (!outcome->optimal)
    printf (", \"lower_bound\": \"%s\"", bound);
  for (guint j = 0; outcome->has_identity && j < puzzle->n_jugs; j++)
    printf ("%s\"%" PRId64 "\"%s", j == 0 ? ", \"identity\": [" : ", ", outcome->identity[j],
            j + 1 == puzzle->n_jugs ? "]" : "");
  print_json_solution (", ", outcome->solution, request, "");
}

static void
print_json_alternatives (const JugOutcome *outcome, const SolveRequest *request)
{
  g_autoptr (JugAlternatives) found = jug_alternatives_new (outcome, &request->options, NULL);

  if (found->other_way != NULL)
    print_json_solution (", \"other_way\": {", found->other_way, request, "}");
  if (found->limit != JUG_REASON_NONE)
    {
      printf (", \"count_limit\": \"%s\"", jug_reason_get_id (found->limit));
      return;
    }
  gmp_printf (", \"solution_count\": \"%Zd\", \"solutions\": [", found->count);
  for (guint i = 0; i < MIN (found->n_listed, LISTED_SOLUTIONS); i++)
    {
      g_autoptr (JugSolution) solution = jug_alternatives_dup (found, i);

      print_json_solution (i > 0 ? ", {" : "{", solution, request, "}");
    }
  printf ("]");
}

static void
print_json_nearest (const JugPuzzle *puzzle)
{
  JugPuzzle nearest[JUG_MAX_NEAREST];
  guint count = jug_find_nearest (puzzle, nearest, NULL);

  printf (", \"nearest\": [");
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *text = jug_notation_print (&nearest[i]);

      printf ("%s", i > 0 ? ", " : "");
      jug_print_json_string (text);
    }
  printf ("]");
}

static void
print_json_words (const JugPuzzle *puzzle)
{
  if (*puzzle->unit_name != '\0')
    {
      printf (", \"unit\": ");
      jug_print_json_string (puzzle->unit_name);
    }
  if (!jug_puzzle_has_names (puzzle))
    return;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      printf ("%s", j == 0 ? ", \"names\": [" : ", ");
      jug_print_json_string (jug_puzzle_get_name (puzzle, j));
    }
  printf ("]");
}

/* All but the opening brace. */
static void
print_json (const JugOutcome *outcome, const SolveRequest *request)
{
  static const char *const kinds[] = { "solved", "impossible", "limit" };
  g_autofree char *text = jug_notation_print (&outcome->puzzle);

  printf ("\"puzzle\": ");
  jug_print_json_string (text);
  print_json_words (&outcome->puzzle);
  printf (", \"outcome\": \"%s\", \"method\": \"%s\"", kinds[outcome->kind], outcome->method->id);
  if (outcome->kind == JUG_OUTCOME_SOLVED)
    print_json_solved (outcome, request);
  else
    printf (", \"%s\": \"%s\"", outcome->kind == JUG_OUTCOME_LIMIT ? "limit" : "reason",
            jug_reason_get_id (outcome->reason));
  if (outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
    print_json_nearest (&outcome->puzzle);
  if (given.all)
    print_json_alternatives (outcome, request);
  printf (", \"expanded\": \"%" PRIu64 "\", \"frontier\": \"%" PRIu64
          "\", \"microseconds\": \"%" PRId64 "\"}\n",
          outcome->effort.expanded, outcome->effort.frontier, outcome->effort.microseconds);
}

static void
print_moves (const JugSolution *solution, const SolveRequest *request)
{
  MoveRange range = find_range (solution, request);
  guint64 rest = jug_solution_get_length (solution) - range.last;

  jug_print_moves (solution, range.skipped, range.last);
  if (rest > 0)
    {
      g_autofree char *count = jug_say_count (rest);
      g_autofree char *option = g_strdup_printf ("--first=%" PRIu64, range.last + 1);

      jug_print_line (g_strdup_printf (ngettext ("There is %1$s more move. Use %2$s to go on.",
                                                 "There are %1$s more moves. Use %2$s to go on.",
                                                 jug_plural (rest)),
                                       count, option));
    }
}

/* The outcome's own moves are above, and are not listed twice. */
static void
print_alternatives (const JugOutcome *outcome, const SolveRequest *request)
{
  g_autoptr (JugAlternatives) found = jug_alternatives_new (outcome, &request->options, NULL);

  printf ("\n");
  jug_print_line (jug_say_best_count (found));
  for (guint i = 0; request->count > 0 && i < MIN (found->n_listed, LISTED_SOLUTIONS); i++)
    {
      g_autoptr (JugSolution) solution = jug_alternatives_dup (found, i);

      if (solution == outcome->solution)
        continue;
      printf ("\n");
      jug_print_line (jug_say_best_heading (i));
      print_moves (solution, request);
    }
  if (found->other_way == NULL)
    return;
  printf ("\n");
  jug_print_line (jug_say_other_way (found->other_way));
  print_moves (found->other_way, request);
}

static void
print_text (const JugOutcome *outcome, const SolveRequest *request)
{
  g_autofree char *expanded = jug_say_count (outcome->effort.expanded);
  g_autofree char *frontier = jug_say_count (outcome->effort.frontier);

  jug_print_puzzle (&outcome->puzzle);
  jug_print_verdict (outcome);
  jug_print_line (jug_say_identity (outcome));
  if (outcome->effort.expanded > 0)
    /* Translators: %1$s is a method, such as "Breadth-first search". */
    jug_print_line (
        g_strdup_printf (ngettext ("%1$s expanded %2$s state, with at most %3$s waiting at once.",
                                   "%1$s expanded %2$s states, with at most %3$s waiting at once.",
                                   jug_plural (outcome->effort.expanded)),
                         _ (outcome->method->title), expanded, frontier));
  if (outcome->solution == NULL)
    return;
  print_moves (outcome->solution, request);
  if (given.all && fflush (stdout) == 0)
    print_alternatives (outcome, request);
}

static gboolean
parse_method (const char *id, JugSolveOptions *options, GError **error)
{
  g_autoptr (GPtrArray) ids = NULL;
  g_autofree char *known = NULL;

  options->method = jug_method_find (id != NULL ? id : "auto");
  if (options->method != NULL)
    return TRUE;
  ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  while (jug_method_get (ids->len) != NULL)
    g_ptr_array_add (ids, (gpointer) jug_method_get (ids->len)->id);
  known = jug_say_list ((const char *const *) ids->pdata);
  return jug_refuse (error, JUG_ERROR_INPUT, _ ("There is no method “%1$s”. The methods are %2$s."),
                     id, known);
}

static void
print_answer (const JugOutcome *outcome, const SolveRequest *request)
{
  (given.json ? print_json : print_text) (outcome, request);
}

static JugExit
solve_one (const char *text, const SolveRequest *request, GError **error)
{
  g_autoptr (JugOutcome) outcome = NULL;
  JugPuzzle puzzle;

  if (jug_notation_parse (text, &puzzle, error))
    outcome = jug_solve (&puzzle, &request->options, error);
  if (outcome == NULL)
    return JUG_EXIT_FAILED;
  printf ("%s", given.json ? "{" : "");
  print_answer (outcome, request);
  return jug_outcome_get_exit (outcome);
}

/* A set's titles hold no control characters. */
static void
print_json_origin (const JugSet *set, guint index)
{
  printf ("{\"title\": ");
  jug_print_json_string (jug_set_get_title (set, index));
  printf (", \"line\": \"%u\", ", jug_set_get_line (set, index));
}

/* An impossible puzzle is an answer like any other here, and one bad line stops no other. */
static JugExit
solve_set (const JugSet *set, const SolveRequest *request)
{
  gboolean failed = jug_print_bad_lines (given.file, set) > 0;
  gboolean limited = FALSE;

  if (!failed && jug_set_get_size (set) == 0)
    jug_print_error (_ ("The set holds no puzzles."));
  for (guint i = 0; i < jug_set_get_size (set) && fflush (stdout) == 0 && !ferror (stdout); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (JugOutcome) outcome =
          jug_solve (jug_set_get_puzzle (set, i), &request->options, &error);

      if (outcome == NULL)
        {
          jug_print_line_error (given.file, jug_set_get_line (set, i), error->message);
          failed = TRUE;
          continue;
        }
      if (given.json)
        print_json_origin (set, i);
      else
        {
          printf ("%s", i > 0 ? "\n" : "");
          jug_print_line (g_strdup (jug_set_get_title (set, i)));
        }
      print_answer (outcome, request);
      limited |= outcome->kind == JUG_OUTCOME_LIMIT;
    }
  if (failed)
    return JUG_EXIT_FAILED;
  return limited ? JUG_EXIT_LIMIT : JUG_EXIT_DONE;
}

static JugExit
run (const char *text, GError **error)
{
  SolveRequest request = { .first = 1, .count = DEFAULT_COUNT };
  g_autoptr (GFile) file = NULL;
  g_autoptr (JugSet) set = NULL;

  if (!parse_method (given.method, &request.options, error)
      || !jug_option_parse_memory (given.memory, &request.options, error)
      || !jug_option_parse_count ("--first", given.first, 1, G_MAXUINT64, &request.first, error)
      || !jug_option_parse_count ("--count", given.count, 0, G_MAXUINT64, &request.count, error))
    return JUG_EXIT_FAILED;
  if (given.file == NULL)
    return solve_one (text, &request, error);
  if (*text != '\0')
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give either a puzzle or --file."));
      return JUG_EXIT_FAILED;
    }
  file = g_file_new_for_path (given.file);
  set = jug_set_load (file, NULL, error);
  return set != NULL ? solve_set (set, &request) : JUG_EXIT_FAILED;
}

const JugCommand jug_command_solve = {
  .name = "solve",
  .arguments = N_ ("PUZZLE"),
  .summary = N_ ("Find the best solution and list its moves"),
  .options =
      (const GOptionEntry[]){
          { "file", 0, 0, G_OPTION_ARG_FILENAME, &given.file,
            N_ ("Solve every puzzle of a set instead"), N_ ("FILE.jugs") },
          { "method", 0, 0, G_OPTION_ARG_FILENAME, &given.method,
            N_ ("auto (the default), bezout, bfs, dfs, iddfs, bidirectional, astar or dijkstra"),
            N_ ("NAME") },
          { "all", 0, 0, G_OPTION_ARG_NONE, &given.all,
            N_ ("Also count the best solutions, and list the first few"), NULL },
          { "first", 0, 0, G_OPTION_ARG_FILENAME, &given.first, N_ ("List from move N (default 1)"),
            "N" },
          { "count", 0, 0, G_OPTION_ARG_FILENAME, &given.count,
            N_ ("List at most N moves (default 1000)"), "N" },
          JUG_OPTION_MEMORY (&given.memory),
          JUG_OPTION_JSON (&given.json),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
