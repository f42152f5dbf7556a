#include "draw/jug-text-table.h"

#include "draw/jug-shapes.h"

#define LEAST_GAP 0.6
#define WIDEST_GAP 2.5

typedef struct
{
  JugTextSize size, heading_size;
  double width[JUG_MAX_COLUMNS];
  double total;
} Columns;

static Columns
measure (const JugCanvas *canvas, const JugTextTable *table, guint64 first, guint count,
         JugTextSize size)
{
  Columns columns = { size, MAX (size - 1, JUG_TEXT_SMALL) };

  for (guint column = 0; column < table->n_columns; column++)
    {
      double *width = &columns.width[column];

      if (table->headings[column] != NULL)
        *width = jug_text_get_width (canvas, table->headings[column],
                                     (JugTextStyle){ columns.heading_size });
      for (guint i = 0; i < count; i++)
        {
          JugTextStyle style = { size };
          g_autofree char *text = table->get_cell (table->data, first + i, column, &style);

          if (text != NULL)
            *width = MAX (*width, jug_text_get_width (canvas, text, style));
        }
      *width = ceil (*width) + 1;
      columns.total += *width;
    }
  return columns;
}

/* The header, if @row is NULL. */
static void
draw_row (JugCanvas *canvas, JugBox box, const JugTextTable *table, const Columns *columns,
          const guint64 *row)
{
  double gap = MAX (0, box.width - columns->total) / table->n_columns;
  double squeeze = MIN (1, box.width / columns->total);

  for (guint column = 0; column < table->n_columns; column++)
    {
      JugBox cell = jug_box_take_left (&box, squeeze * columns->width[column] + gap);
      JugTextStyle style = { columns->size, .across = table->align[column] };
      g_autofree char *text = row != NULL ? table->get_cell (table->data, *row, column, &style)
                                          : g_strdup (table->headings[column]);

      if (row == NULL)
        style =
            (JugTextStyle){ columns->heading_size, canvas->palette->dim, .across = style.across };
      if (text != NULL)
        jug_text_fit (canvas, jug_box_inset (cell, gap / 2, 0), text, style);
    }
}

JugShownRows
jug_text_table_draw (JugCanvas *canvas, JugBox box, const JugTextTable *table)
{
  double scale =
      jug_text_get_pixels (canvas, table->size) / jug_text_get_pixels (canvas, JUG_TEXT_BODY);
  double height = JUG_ROW_HEIGHT * scale * canvas->em;
  gboolean headed = table->headings[table->n_columns - 1] != NULL;
  guint room = (guint) MIN ((double) table->n_rows, MAX (1, floor (box.height / height) - headed));
  guint64 known = table->n_rows - table->n_hidden;
  guint64 end = table->current < known ? table->current + 1 : known;
  JugShownRows shown = { end - MIN (end, room) };
  Columns columns = measure (canvas, table, shown.first, room, table->size);
  double gaps = table->n_columns * canvas->em;

  while (columns.size > JUG_TEXT_SMALL && columns.total + LEAST_GAP * gaps > box.width)
    columns = measure (canvas, table, shown.first, room, columns.size - 1);
  box = jug_box_inset (box, MAX (0, box.width - columns.total - WIDEST_GAP * scale * gaps) / 2, 0);
  if (headed)
    {
      draw_row (canvas, jug_box_take_top (&box, height), table, &columns, NULL);
      jug_draw_line (canvas, (JugPoint){ box.x, box.y }, (JugPoint){ box.x + box.width, box.y },
                     0.06, canvas->palette->faint);
    }

  shown.count = MIN (room, known - shown.first);
  shown.box = (JugBox){ box.x, box.y, box.width, height };
  for (guint64 row = shown.first; row < shown.first + shown.count; row++)
    {
      JugBox band = jug_box_take_top (&box, height);

      if (row == table->current)
        jug_fill_rounded (canvas, band, 0.4 * canvas->em,
                          jug_colour_fade (canvas->palette->accent, 0.14));
      draw_row (canvas, band, table, &columns, &row);
    }
  return shown;
}
