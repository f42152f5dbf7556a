/* A table for programs. */
#include "export/jug-data-table.h"

/* A spreadsheet may take whatever does not begin with a letter for a formula, a number or a date,
 * so that keeps its apostrophe. */
static void
write_text (JugOutput *output, const char *cell)
{
  g_autoptr (GString) text = g_string_new (cell + g_unichar_isalpha (g_utf8_get_char (cell + 1)));

  g_string_replace (text, "\"", "\"\"", 0);
  jug_output_print (output, "\"%s\"", text->str);
}

void
jug_write_csv (JugOutput *output, const JugDataTable *table)
{
  for (guint row = 0; row < table->n_rows && jug_output_advance (output, row, table->n_rows); row++)
    {
      g_auto (GStrv) cells = table->dup_row (table->data, row);

      for (char **cell = cells; *cell != NULL; cell++)
        {
          if (**cell == '\'')
            write_text (output, *cell);
          else if (strchr (*cell, ',') != NULL)
            jug_output_print (output, "\"%s\"", *cell);
          else
            jug_output_append (output, *cell, strlen (*cell));
          jug_output_append (output, cell[1] != NULL ? "," : "\r\n", cell[1] != NULL ? 1 : 2);
        }
    }
}
