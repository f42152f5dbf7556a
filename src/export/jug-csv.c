/* The table of moves, for programs. */
#include "export/jug-move-table.h"
#include "export/jug-writers.h"

void
jug_write_csv (JugOutput *output, const JugExport *request)
{
  guint64 rows = request->count + 1;

  for (guint64 row = 0; row < rows && jug_output_advance (output, row, rows); row++)
    {
      g_auto (GStrv) cells = jug_move_table_dup_row (request, row);
      g_autofree char *line = g_strjoinv (",", cells);

      jug_output_append (output, line, strlen (line));
      jug_output_append (output, "\r\n", 2);
    }
}
