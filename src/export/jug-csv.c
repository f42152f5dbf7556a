/* A table for programs. */
#include "export/jug-data-table.h"

void
jug_write_csv (JugOutput *output, const JugDataTable *table)
{
  for (guint row = 0; row < table->n_rows && jug_output_advance (output, row, table->n_rows); row++)
    {
      g_auto (GStrv) cells = table->dup_row (table->data, row);

      for (char **cell = cells; *cell != NULL; cell++)
        {
          if (strchr (*cell, ',') != NULL)
            jug_output_print (output, "\"%s\"", *cell);
          else
            jug_output_append (output, *cell, strlen (*cell));
          jug_output_append (output, cell[1] != NULL ? "," : "\r\n", cell[1] != NULL ? 1 : 2);
        }
    }
}
