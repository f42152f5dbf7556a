#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/jug-notation.h"
#include "core/search/jug-explore.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

static struct
{
  char *memory;
  gboolean json;
} given;

/* Two jugs can have millions of layers, and printf () would take longer than finding them. */
static void
print_count_cell (const char *before, guint64 count, int width, const char *after)
{
  char digits[20];
  int length = 0;

  do
    digits[length++] = (char) ('0' + count % 10);
  while ((count /= 10) > 0);
  for (; *before != '\0'; before++)
    putchar_unlocked (*before);
  for (; width > length; width--)
    putchar_unlocked (' ');
  while (length > 0)
    putchar_unlocked (digits[--length]);
  for (; *after != '\0'; after++)
    putchar_unlocked (*after);
}

static void
print_json (const JugExploration *found)
{
  printf ("{\"states\": \"%" PRIu64 "\", \"layers\": [", found->states);
  for (gsize i = 0; i < found->n_layers && !ferror_unlocked (stdout); i++)
    print_count_cell (i > 0 ? ", \"" : "\"", found->layers[i], 0, "\"");
  printf ("]");
  if (found->limit != JUG_REASON_NONE)
    printf (", \"outcome\": \"limit\", \"limit\": \"%s\"", jug_reason_get_id (found->limit));
  printf ("}\n");
}

static void
print_count (const JugPuzzle *puzzle, const JugExploration *found)
{
  g_autofree char *states = jug_say_count (found->states);
  gulong plural = jug_plural (found->states);
  const char *format;
  g_auto (JugInteger) all;

  mpz_init (all);
  if (found->limit == JUG_REASON_NONE)
    format = ngettext ("%s state can be reached.", "%s states can be reached.", plural);
  else if (found->limit == JUG_REASON_MEMORY)
    format = ngettext ("The search reached its limit on memory after %s state.",
                       "The search reached its limit on memory after %s states.", plural);
  else
    format = ngettext ("The search reached its limit on work after %s state.",
                       "The search reached its limit on work after %s states.", plural);
  jug_print_line (g_strdup_printf (format, states));
  if (found->limit != JUG_REASON_NONE && jug_count_states (puzzle, all))
    {
      g_autofree char *number = jug_number_to_string (all, 1, FALSE);

      jug_print_line (g_strdup_printf (_ ("By arithmetic, the number of states is %s."), number));
    }
}

static void
print_text (const JugPuzzle *puzzle, const JugExploration *found)
{
  const char *titles[] = { C_ ("layers", "moves"), C_ ("layers", "states") };
  int left = MAX (jug_count_columns (titles[0]), g_snprintf (NULL, 0, "%zu", found->n_layers));
  int right = MAX (jug_count_columns (titles[1]), g_snprintf (NULL, 0, "%" PRIu64, found->states));

  jug_print_puzzle (puzzle);
  print_count (puzzle, found);
  printf ("\n");
  jug_print_cell (titles[0], left);
  jug_print_cell (titles[1], right + 2);
  printf ("\n");
  for (gsize i = 0; i < found->n_layers && !ferror_unlocked (stdout); i++)
    {
      print_count_cell ("", i, left, "");
      print_count_cell ("  ", found->layers[i], right, "\n");
    }
}

static JugExit
run (const char *text, GError **error)
{
  g_autoptr (JugExploration) found = NULL;
  JugSolveOptions options = { 0 };
  JugPuzzle puzzle;

  if (!jug_option_parse_memory (given.memory, &options, error)
      || !jug_notation_parse_jugs (text, &puzzle, error))
    return JUG_EXIT_FAILED;
  if (jug_puzzle_is_endless (&puzzle))
    {
      jug_refuse (error, JUG_ERROR_DECLINED,
                  _ ("A vat can rise for ever, so there is no end to the states."));
      return JUG_EXIT_FAILED;
    }
  puzzle.goal = (JugGoal){ .kind = JUG_GOAL_NONE };
  found = jug_explore (&puzzle, &options, error);
  if (found == NULL)
    return JUG_EXIT_FAILED;
  if (given.json)
    print_json (found);
  else
    print_text (&puzzle, found);
  return found->limit == JUG_REASON_NONE ? JUG_EXIT_DONE : JUG_EXIT_LIMIT;
}

const JugCommand jug_command_explore = {
  .name = "explore",
  .arguments = N_ ("PUZZLE"),
  .summary = N_ ("Count the states that can be reached; the goal may be left out"),
  .options =
      (const GOptionEntry[]){
          JUG_OPTION_MEMORY (&given.memory),
          JUG_OPTION_JSON (&given.json),
          G_OPTION_ENTRY_NULL,
      },
  .run = run,
};
