/* A table for the spreadsheet writers. A cell that begins with an apostrophe holds any one line
 * after it, which stays text. The others hold only letters, digits, spaces and “.,/();”, so none
 * can be a formula, and one that begins with a digit is a number. */
#pragma once

#include "export/jug-output.h"

#define JUG_MAX_DATA_COLUMNS (5 + JUG_MAX_JUGS)

typedef struct
{
  const char *name;
  guint n_rows; /* row 0 is the headings */
  GStrv (*dup_row) (gconstpointer data, guint row);
  gconstpointer data;
  gsize widths[JUG_MAX_DATA_COLUMNS]; /* in characters; a wider heading wins */
} JugDataTable;

void jug_write_csv (JugOutput *output, const JugDataTable *table);
void jug_write_xlsx (JugOutput *output, const JugDataTable *table);

static inline void
jug_write_data_table (JugOutput *output, JugFormat format, const JugDataTable *table)
{
  (format == JUG_FORMAT_CSV ? jug_write_csv : jug_write_xlsx) (output, table);
}
