/* Rows and columns of text. With more rows than fit, it shows those that end at the current one. */
#pragma once

#include "draw/jug-text.h"

#define JUG_MAX_COLUMNS 12
#define JUG_ROW_HEIGHT 1.6 /* ems, for ordinary text */

typedef struct
{
  guint n_columns;
  guint64 n_rows;
  guint64 n_hidden;                      /* the last rows keep their place but are not drawn yet */
  guint64 current;                       /* on a tinted band; past the last row for none */
  const char *headings[JUG_MAX_COLUMNS]; /* all NULL for no header */
  JugAlign align[JUG_MAX_COLUMNS];

  /* A new string, or NULL for an empty cell. It may set the colour, the weight and the markup. */
  char *(*get_cell) (gconstpointer data, guint64 row, guint column, JugTextStyle *style);
  gconstpointer data;

  JugTextSize size; /* of the cells, unless that is too wide */
} JugTextTable;

/* The rows that were drawn. Each lies directly below the one before. */
typedef struct
{
  guint64 first;
  guint count;
  JugBox box; /* of the first */
} JugShownRows;

/* Centred across @box, from its top. */
JugShownRows jug_text_table_draw (JugCanvas *canvas, JugBox box, const JugTextTable *table);
