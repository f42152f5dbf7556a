#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/jug-notation.h"
#include "explain/play/jug-play-words.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <inttypes.h>

static struct
{
  char *file;
  gboolean json;
} given;

/* One byte past the limit is enough to refuse the text. */
static char *
read_text (GError **error)
{
  FILE *stream = given.file != NULL ? fopen (given.file, "rb") : stdin;
  g_autofree char *text = g_malloc0 (JUG_WRITTEN_MAX_BYTES + 2);
  gsize size = stream != NULL ? fread (text, 1, JUG_WRITTEN_MAX_BYTES + 1, stream) : 0;
  const char *name = given.file != NULL ? given.file : _ ("standard input");
  const char *cause = NULL;

  if (stream == NULL || ferror (stream))
    cause = g_strerror (errno);
  else if (size <= JUG_WRITTEN_MAX_BYTES && !g_utf8_validate_len (text, size, NULL))
    cause = _ ("it is not UTF-8 text; save it again with the encoding UTF-8");
  if (stream != NULL)
    (void) fclose (stream);
  if (cause == NULL)
    return g_steal_pointer (&text);
  g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT, _ ("Could not read %1$s: %2$s"), name, cause);
  return NULL;
}

static void
print_json (const JugWritten *written, gboolean solved)
{
  g_autofree char *puzzle = jug_notation_print (jug_solution_get_puzzle (written->attempt));
  guint64 length = jug_solution_get_length (written->attempt);
  gboolean illegal = written->fault.kind != JUG_FAULT_NONE;

  printf ("{\"puzzle\": ");
  jug_print_json_string (puzzle);
  printf (", \"outcome\": \"%s\", \"move_count\": \"%" PRIu64 "\"",
          solved    ? "solved"
          : illegal ? "illegal"
                    : "unfinished",
          length);
  if (illegal)
    printf (", \"bad_move\": \"%" PRIu64 "\", \"line\": \"%u\"", length + 1, written->line);
  jug_print_json_moves (written->attempt, 0, length);
  printf ("}\n");
}

static void
print_text (const JugWritten *written)
{
  jug_print_puzzle (jug_solution_get_puzzle (written->attempt));
  jug_print_moves (written->attempt, 0, jug_solution_get_length (written->attempt));
  printf ("\n");
  jug_print_line (jug_say_written (written));
  if (written->fault.kind == JUG_FAULT_NONE)
    {
      g_autoptr (JugReview) review = jug_review_new (written->attempt, NULL, NULL, NULL);

      jug_print_line (jug_say_review (review));
    }
}

static JugExit
run (const char *notation, GError **error)
{
  g_autoptr (JugWritten) written = NULL;
  g_autofree char *text = NULL;
  JugPuzzle puzzle;
  JugState last;
  gboolean solved;

  if (jug_notation_parse (notation, &puzzle, error))
    text = read_text (error);
  if (text != NULL)
    written = jug_written_parse (&puzzle, text, error);
  if (written == NULL)
    return JUG_EXIT_FAILED;

  last = jug_solution_get_state (written->attempt, jug_solution_get_length (written->attempt));
  solved = written->fault.kind == JUG_FAULT_NONE && jug_puzzle_is_goal (&puzzle, &last);
  if (given.json)
    print_json (written, solved);
  else
    print_text (written);
  return solved ? JUG_EXIT_DONE : JUG_EXIT_IMPOSSIBLE;
}

const JugCommand jug_command_check = {
  .name = "check",
  .arguments = N_ ("PUZZLE"),
  .summary = N_ ("Check a written solution, from standard input or a file"),
  .options =
      (const GOptionEntry[]){
          { "file", 0, 0, G_OPTION_ARG_FILENAME, &given.file, N_ ("Read the solution from FILE"),
            N_ ("FILE") },
          JUG_OPTION_JSON (&given.json),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
