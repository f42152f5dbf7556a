#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/jug-notation.h"
#include "explain/jug-euclid-words.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 4

static void
print_table (const JugPuzzle *puzzle, const JugEuclid *euclid)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  int width[N_COLUMNS] = { 0 };

  g_ptr_array_add (cells, g_strdup (C_ ("Euclid’s table", "quotient")));
  g_ptr_array_add (cells, g_strdup (C_ ("Euclid’s table", "remainder")));
  g_ptr_array_add (cells, g_strdup ("x"));
  g_ptr_array_add (cells, g_strdup ("y"));
  for (guint i = 0; i < euclid->n_rows; i++)
    {
      const JugEuclidRow *row = &euclid->row[i];

      g_ptr_array_add (cells, i < 2 ? g_strdup ("") : jug_say_integer ((gint64) row->quotient));
      g_ptr_array_add (cells, jug_puzzle_number_to_string (puzzle, row->remainder));
      g_ptr_array_add (cells, jug_say_integer (row->x));
      g_ptr_array_add (cells, jug_say_integer (row->y));
    }

  for (guint i = 0; i < cells->len; i++)
    width[i % N_COLUMNS] = MAX (width[i % N_COLUMNS], jug_count_columns (cells->pdata[i]));
  for (guint i = 0; i < cells->len; i++)
    {
      jug_print_cell (cells->pdata[i], width[i % N_COLUMNS] + 2);
      if (i % N_COLUMNS == N_COLUMNS - 1)
        printf ("\n");
    }
}

/* A vat has no capacity to divide. */
static JugPuzzle
leave_out_vats (const JugPuzzle *puzzle)
{
  JugPuzzle jugs = *puzzle;

  jugs.n_jugs = jugs.vats = 0;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!jug_puzzle_is_vat (puzzle, j))
      jugs.capacity[jugs.n_jugs++] = puzzle->capacity[j];
  return jugs;
}

static void
print_euclid (const JugPuzzle *puzzle)
{
  for (guint j = puzzle->n_jugs > 1; j < puzzle->n_jugs; j++)
    {
      JugEuclid euclid;

      printf ("\n");
      if (j > 0)
        {
          jug_euclid_init_fold (&euclid, puzzle, j);
          jug_print_line (jug_say_euclid_table (puzzle, &euclid));
          print_table (puzzle, &euclid);
        }
      jug_print_line (jug_say_gcd (puzzle, j + 1));
    }
  jug_print_line (jug_say_scaling (puzzle));
}

static JugExit
run (const char *text, GError **error)
{
  g_autoptr (JugOutcome) outcome = NULL;
  g_autofree char *identity = NULL;
  JugPuzzle puzzle;
  JugPuzzle jugs;

  if (!jug_notation_parse (text, &puzzle, error))
    return JUG_EXIT_FAILED;
  outcome = jug_solve (&puzzle, NULL, error);
  if (outcome == NULL)
    return JUG_EXIT_FAILED;

  jug_print_puzzle (&puzzle);
  jugs = leave_out_vats (&puzzle);
  print_euclid (&jugs);
  printf ("\n");
  if (outcome->kind == JUG_OUTCOME_SOLVED && !jug_reaches_every_multiple (&puzzle))
    printf ("%s\n", _ ("Under these rules the gcd alone does not decide."));
  identity = jug_say_identity (outcome);
  if (identity != NULL)
    /* Translators: %s is an equation, like "4 = 2 × 5 − 2 × 3". */
    jug_print_line (g_strdup_printf (_ ("The solution plays out %s."), identity));
  jug_print_verdict (outcome);
  return jug_outcome_get_exit (outcome);
}

const JugCommand jug_command_explain = {
  .name = "explain",
  .arguments = N_ ("PUZZLE"),
  .summary = N_ ("Show Euclid’s table, the identity and the verdict"),
  .run = run,
};
