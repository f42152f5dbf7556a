/* The moves as a table. */
#include "export/jug-data-table.h"
#include "export/jug-writers.h"

#include <inttypes.h>

#define FROM_COLUMN 2
#define AMOUNT_COLUMN 4 /* the levels follow it */

/* A CSV is for programs, so only the spreadsheet has the user's own words. */
static char *
name_jug (const JugExport *request, guint jug)
{
  if (jug == JUG_OUTSIDE || request->format == JUG_FORMAT_CSV)
    return g_strdup (jug == JUG_OUTSIDE ? "" : jug_letter (jug));
  return g_strconcat ("'", jug_puzzle_get_name (&request->scene->puzzle, jug), NULL);
}

static void
add_headings (GPtrArray *cells, const JugExport *request)
{
  static const char *const headings[] = { "number", "move", "from", "to" };
  const JugPuzzle *puzzle = &request->scene->puzzle;
  gboolean with_unit = request->format != JUG_FORMAT_CSV && *puzzle->unit_name != '\0';

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (cells, g_strdup (headings[i]));
  for (guint i = 0; i <= puzzle->n_jugs; i++)
    {
      g_autofree char *name =
          i > 0 ? name_jug (request, i - 1) : g_strdup (with_unit ? "'amount" : "amount");

      g_ptr_array_add (cells, with_unit ? g_strdup_printf ("%s (%s)", name, puzzle->unit_name)
                                        : g_steal_pointer (&name));
    }
}

static void
add_move (GPtrArray *cells, const JugExport *request, guint64 number)
{
  static const char *const kinds[JUG_N_MOVE_KINDS] = { "fill", "empty", "pour" };
  const JugScene *scene = request->scene;
  JugStep step = jug_solution_get_step (scene->path, number);
  JugMove move = step.move;

  g_ptr_array_add (cells, g_strdup_printf ("%" PRIu64, number));
  g_ptr_array_add (cells, g_strdup (kinds[jug_move_get_kind (move)]));
  g_ptr_array_add (cells, name_jug (request, move.from));
  g_ptr_array_add (cells, name_jug (request, move.to));
  g_ptr_array_add (cells, jug_puzzle_amount_to_notation (&scene->puzzle, step.amount));
  for (guint j = 0; j < scene->puzzle.n_jugs; j++)
    g_ptr_array_add (cells, jug_puzzle_amount_to_notation (&scene->puzzle, step.after.level[j]));
}

static GStrv
dup_row (gconstpointer data, guint row)
{
  const JugExport *request = data;
  GPtrArray *cells = g_ptr_array_new_null_terminated (16, NULL, TRUE);

  if (row == 0)
    add_headings (cells, request);
  else
    add_move (cells, request, request->first + row - 1);
  return (GStrv) g_ptr_array_free (cells, FALSE);
}

/* No amount is longer than the largest count of units and the smallest amount together. */
void
jug_write_move_table (JugOutput *output, const JugExport *request)
{
  const JugPuzzle *puzzle = &request->scene->puzzle;
  g_autofree char *last = g_strdup_printf ("%" PRIu64, request->first + request->count);
  g_autofree char *largest = g_strdup_printf ("%" PRIu64, jug_puzzle_get_highest (puzzle));
  g_autofree char *smallest = jug_puzzle_amount_to_notation (puzzle, 1);
  JugDataTable table = { "moves", request->count + 1, dup_row, request, { strlen (last) } };

  for (guint i = 0; i <= puzzle->n_jugs; i++)
    table.widths[AMOUNT_COLUMN + i] = strlen (largest) + strlen (smallest);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    table.widths[FROM_COLUMN] = table.widths[FROM_COLUMN + 1] =
        MAX (table.widths[FROM_COLUMN], strlen (jug_puzzle_get_name (puzzle, j)));
  jug_write_data_table (output, request->format, &table);
}
