/* The moves as a table, the same in every locale. No field can hold a comma, a quote or a formula,
 * so none is quoted. */
#include "render/export/jug-writers.h"

#include <inttypes.h>

static void
append_field (GString *row, const char *text)
{
  g_string_append (g_string_append_c (row, ','), text);
}

static void
append_amount (GString *row, const JugPuzzle *puzzle, JugAmount amount)
{
  g_autofree char *text = jug_puzzle_amount_to_string (puzzle, amount);

  append_field (row, text);
}

static void
end_row (JugOutput *output, GString *row)
{
  g_string_append (row, "\r\n");
  jug_output_append (output, row->str, row->len);
  g_string_truncate (row, 0);
}

void
jug_write_csv (JugOutput *output, const JugExport *request)
{
  static const char *const kinds[JUG_N_MOVE_KINDS] = { "fill", "empty", "pour" };
  const JugPuzzle *puzzle = &request->scene->puzzle;
  g_autoptr (GString) row = g_string_new ("number,move,from,to,amount");

  for (guint j = 0; j < puzzle->n_jugs; j++)
    append_field (row, jug_name (j));
  end_row (output, row);

  for (guint64 i = 0; i < request->count && jug_output_advance (output, i, request->count); i++)
    {
      JugStep step = jug_solution_get_step (request->scene->path, request->first + i);
      char number[24];

      g_snprintf (number, sizeof number, "%" PRIu64, request->first + i);
      g_string_append (row, number);
      append_field (row, kinds[jug_move_get_kind (step.move)]);
      append_field (row, step.move.from != JUG_OUTSIDE ? jug_name (step.move.from) : "");
      append_field (row, step.move.to != JUG_OUTSIDE ? jug_name (step.move.to) : "");
      append_amount (row, puzzle, step.amount);
      for (guint j = 0; j < puzzle->n_jugs; j++)
        append_amount (row, puzzle, step.after.level[j]);
      end_row (output, row);
    }
}
