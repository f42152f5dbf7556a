/* Tables for a student to write moves and levels in. */
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "export/jug-exercise.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define GAP (1.2 * EM)
#define ROW JUG_PAGE_ROW /* at least */
#define HEAD_HEIGHT (1.5 * EM)
#define NUMBER_WIDTH (1.6 * EM)
#define MOVE_WIDTH (5.5 * EM) /* at least */

double
jug_blank_tables_get_level_width (const JugPuzzle *puzzle)
{
  gsize digits = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *capacity = jug_puzzle_number_to_string (puzzle, puzzle->capacity[j]);

      digits = MAX (digits, strlen (capacity));
    }
  return MAX (MAX (2.3, 0.55 * jug_count_widest_name (puzzle) + 0.3),
              0.55 * (double) (digits + (puzzle->unit > 1)) + 0.6)
         * EM;
}

/* Rows for the moves from @first on, of which move 0 is the start, already filled in. */
static void
draw_table (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle, guint first, guint rows)
{
  const JugPalette *palette = canvas->palette;
  JugTextStyle small = { .size = JUG_TEXT_SMALL, .colour = palette->dim };
  double width = MIN (jug_blank_tables_get_level_width (puzzle),
                      (box.width - NUMBER_WIDTH - MOVE_WIDTH) / puzzle->n_jugs);
  double left = box.x + box.width - puzzle->n_jugs * width;
  JugBox head = jug_box_take_top (&box, HEAD_HEIGHT);
  JugBox words = { box.x + NUMBER_WIDTH, head.y, left - box.x - NUMBER_WIDTH, head.height };
  double height = box.height / rows;

  jug_fill_rounded (canvas, head, 0, palette->card);
  jug_text_fit (canvas, words, C_ ("noun", "Move"),
                (JugTextStyle){ .size = JUG_TEXT_SMALL, .bold = TRUE, .across = JUG_ALIGN_START });
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      double x = left + j * width;
      g_autofree char *level = jug_puzzle_number_to_string (puzzle, puzzle->start.level[j]);

      jug_text_fit (
          canvas, (JugBox){ x, head.y, width, head.height }, jug_get_brief_name (puzzle, j),
          (JugTextStyle){ .size = JUG_TEXT_SMALL, .colour = palette->series[j], .bold = TRUE });
      jug_draw_line (canvas, (JugPoint){ x, box.y }, (JugPoint){ x, box.y + box.height },
                     JUG_PAGE_HAIRLINE, palette->faint);
      if (first == 0)
        jug_text_fit (canvas, (JugBox){ x, box.y, width, height }, level, (JugTextStyle){ 0 });
    }
  jug_page_underline (canvas, head, JUG_PAGE_HAIRLINE, palette->dim);

  for (guint n = first; n < first + rows; n++)
    {
      JugBox row = jug_box_take_top (&box, height);
      g_autofree char *number = jug_say_count (n);

      jug_page_underline (canvas, row, JUG_PAGE_HAIRLINE, palette->faint);
      if (n > 0)
        jug_text_fit (canvas, jug_box_take_left (&row, NUMBER_WIDTH), number, small);
      else
        jug_text_fit (canvas, (JugBox){ words.x, row.y, words.width, height },
                      C_ ("state", "Start"), (JugTextStyle){ .across = JUG_ALIGN_START });
    }
}

static guint
count_tables (const JugPuzzle *puzzle, double width, guint most)
{
  double least =
      NUMBER_WIDTH + MOVE_WIDTH + puzzle->n_jugs * jug_blank_tables_get_level_width (puzzle);

  return (guint) CLAMP ((width + GAP) / (least + GAP), 1, most);
}

static guint
count_table_rows (double height)
{
  return (guint) MAX (0, (height - HEAD_HEIGHT) / ROW);
}

guint
jug_blank_tables_count_rows (const JugPuzzle *puzzle, JugBox box, guint most)
{
  return count_tables (puzzle, box.width, most) * count_table_rows (box.height);
}

/* The extra point keeps rounding from losing a row. */
double
jug_blank_tables_get_height (const JugPuzzle *puzzle, double width, guint most, guint rows)
{
  return HEAD_HEIGHT + ceil ((double) rows / count_tables (puzzle, width, most)) * ROW + 1;
}

void
jug_draw_blank_tables (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle, guint most,
                       guint first_row)
{
  guint count = count_tables (puzzle, box.width, most);
  guint rows = count_table_rows (box.height);
  double width = (box.width + GAP) / count - GAP;

  for (guint i = 0; i < count && rows > 0; i++)
    draw_table (canvas, (JugBox){ box.x + i * (width + GAP), box.y, width, box.height }, puzzle,
                first_row + i * rows, rows);
}
