#include "cli/jug-print.h"

#include "core/jug-notation.h"
#include "core/solve/jug-nearest.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

/* A message may quote any bytes that were typed, and must still be one line of UTF-8. */
void
jug_print_error (const char *message)
{
  g_autofree char *line = g_utf8_make_valid (message, -1);

  for (char *at = line; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';
  (void) fprintf (stderr, "%s: %s\n", JUG_PROGRAM, line);
}

void
jug_print_line_error (const char *path, guint line, const char *cause)
{
  /* Translators: %1$s is a file; %3$s is what is wrong with one of its lines. */
  g_autofree char *message = g_strdup_printf (_ ("%1$s, line %2$u: %3$s"), path, line, cause);

  jug_print_error (message);
}

guint
jug_print_bad_lines (const char *path, const JugSet *set)
{
  for (guint i = 0; i < jug_set_get_n_problems (set); i++)
    {
      guint line;
      const char *cause = jug_set_get_problem (set, i, &line);

      jug_print_line_error (path, line, cause);
    }
  return jug_set_get_n_problems (set);
}

void
jug_print_line (char *text)
{
  if (text != NULL && *text != '\0')
    printf ("%s\n", text);
  g_free (text);
}

void
jug_print_cell (const char *text, int width)
{
  int padding = MAX (abs (width) - jug_count_columns (text), 0);

  printf ("%*s%s%*s", width > 0 ? padding : 0, "", text, width < 0 ? padding : 0, "");
}

void
jug_print_json_string (const char *text)
{
  putchar ('"');
  for (; *text != '\0'; text++)
    printf ("%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
  putchar ('"');
}

void
jug_print_puzzle (const JugPuzzle *puzzle)
{
  jug_print_line (jug_say_puzzle (puzzle));
  jug_print_line (jug_say_rules (puzzle));
}

void
jug_print_verdict (const JugOutcome *outcome)
{
  g_autofree char *headline = jug_say_headline (outcome);
  g_autofree char *verdict = jug_say_verdict (outcome);
  JugPuzzle nearest[JUG_MAX_NEAREST];
  guint count = 0;

  /* Translators: a headline, such as "6 moves" or "Impossible", and whole sentences about it. */
  jug_print_line (g_strdup_printf (C_ ("verdict", "%1$s. %2$s"), headline, verdict));
  if (outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
    count = jug_find_nearest (&outcome->puzzle, nearest, NULL);
  if (count > 0)
    printf ("%s\n", _ ("Try instead:"));
  for (guint i = 0; i < count; i++)
    {
      printf ("  ");
      jug_print_line (jug_notation_print (&nearest[i]));
    }
}

static void
print_json_step (const JugPuzzle *puzzle, const JugStep *step)
{
  static const char *const kinds[JUG_N_MOVE_KINDS] = { "fill", "empty", "pour" };

  printf ("{\"move\": \"%s\"", kinds[jug_move_get_kind (step->move)]);
  if (step->move.from != JUG_OUTSIDE)
    printf (", \"from\": \"%s\"", jug_letter (step->move.from));
  if (step->move.to != JUG_OUTSIDE)
    printf (", \"to\": \"%s\"", jug_letter (step->move.to));
  printf (", \"state\": [");
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *level = jug_puzzle_amount_to_notation (puzzle, step->after.level[j]);

      printf ("%s\"%s\"", j > 0 ? ", " : "", level);
    }
  printf ("]}");
}

void
jug_print_json_moves (const JugSolution *solution, guint64 skipped, guint64 last)
{
  printf (", \"moves\": [");
  for (guint64 done = skipped; done < last && !ferror (stdout); done++)
    {
      JugStep step = jug_solution_get_step (solution, done + 1);

      printf ("%s", done > skipped ? ", " : "");
      print_json_step (jug_solution_get_puzzle (solution), &step);
    }
  printf ("]");
}

void
jug_print_moves (const JugSolution *solution, guint64 skipped, guint64 last)
{
  const JugPuzzle *puzzle = jug_solution_get_puzzle (solution);
  int digits = g_snprintf (NULL, 0, "%" PRIu64, last);
  int width = 0;

  for (guint from = 0; from <= JUG_OUTSIDE; from++)
    for (guint to = 0; to <= JUG_OUTSIDE; to++)
      if (from != to)
        {
          g_autofree char *sample = jug_say_move (puzzle, (JugMove){ from, to });

          width = MAX (width, jug_count_columns (sample));
        }
  if (skipped < last)
    printf ("\n");
  for (guint64 done = skipped; done < last && !ferror (stdout); done++)
    {
      JugStep step = jug_solution_get_step (solution, done + 1);
      g_autofree char *move = jug_say_move (puzzle, step.move);

      printf ("%*" PRIu64 "  ", digits, done + 1);
      jug_print_cell (move, -width - 2);
      jug_print_line (jug_puzzle_state_to_string (puzzle, &step.after));
    }
}
