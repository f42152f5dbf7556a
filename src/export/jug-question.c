/* A puzzle on a worksheet: the task, the jugs, a table for the moves and a line for the result. */
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "export/jug-exercise.h"
#include "export/jug-page.h"
#include "export/jug-room.h"
#include "views/common/jug-marks.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define GAP (1.2 * EM)
#define ROW (1.6 * EM) /* at least; room for handwriting */
#define JUGS_HEIGHT (7 * EM)
#define HEAD_HEIGHT (1.5 * EM)
#define RESULT_HEIGHT (1.5 * EM)
#define GRID_WIDTH (17 * EM)
#define GRID_HEIGHT (32 * EM) /* at most */
#define MARGIN (2.8 * EM)
#define NUMBER_WIDTH (1.6 * EM)
#define MOVE_WIDTH (5.5 * EM) /* at least */

void
jug_take_exercise_number (JugCanvas *canvas, JugBox *box, guint number)
{
  JugBox plate = jug_box_take_left (box, MARGIN);
  g_autofree char *text = jug_say_count (number);

  if (canvas->cr == NULL)
    return;
  plate.width = 2.1 * EM;
  plate.height = 1.6 * EM;
  jug_fill_rounded (canvas, plate, 0.35 * EM, canvas->palette->accent);
  jug_text_fit (canvas, plate, text,
                (JugTextStyle){ .colour = canvas->palette->background, .bold = TRUE });
}

/* Of a column for one jug's levels. */
static double
get_level_width (const JugPuzzle *puzzle)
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

static void
draw_jugs (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle)
{
  JugState full;

  memcpy (full.level, puzzle->capacity, sizeof full.level);
  jug_draw_small_jugs (canvas, box, puzzle, &puzzle->start, &full);
  if (!jug_small_jugs_are_to_scale (puzzle))
    jug_text_fit (canvas, (JugBox){ box.x, box.y + box.height - 0.4 * EM, box.width, 1.3 * EM },
                  _ ("Not to scale"), (JugTextStyle){ JUG_TEXT_SMALL, canvas->palette->dim });
}

/* Rows for the moves from @first on, of which move 0 is the start, already filled in. */
static void
draw_table (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle, guint first, guint rows)
{
  const JugPalette *palette = canvas->palette;
  JugTextStyle small = { .size = JUG_TEXT_SMALL, .colour = palette->dim };
  double width =
      MIN (get_level_width (puzzle), (box.width - NUMBER_WIDTH - MOVE_WIDTH) / puzzle->n_jugs);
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
  double least = NUMBER_WIDTH + MOVE_WIDTH + puzzle->n_jugs * get_level_width (puzzle);

  return (guint) CLAMP ((width + GAP) / (least + GAP), 1, most);
}

static guint
count_table_rows (double height)
{
  return (guint) MAX (0, (height - HEAD_HEIGHT) / ROW);
}

static void
draw_tables (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle, guint count, guint first)
{
  guint rows = count_table_rows (box.height);
  double width = (box.width + GAP) / count - GAP;

  for (guint i = 0; i < count && rows > 0; i++)
    draw_table (canvas, (JugBox){ box.x + i * (width + GAP), box.y, width, box.height }, puzzle,
                first + i * rows, rows);
}

/* A box to tick, the words, and a line to write on. */
static void
draw_choice (JugCanvas *canvas, JugBox box, const char *words)
{
  JugBox tick = jug_box_take_left (&box, 1.4 * EM);
  JugBox used =
      jug_text_fit (canvas, (JugBox){ box.x, box.y, box.width - 2.5 * EM, box.height }, words,
                    (JugTextStyle){ .size = JUG_TEXT_SMALL, .across = JUG_ALIGN_START });

  jug_trace_rounded (
      canvas,
      jug_box_around ((JugPoint){ tick.x + 0.45 * EM, tick.y + tick.height / 2 }, 0.42 * EM),
      0.12 * EM);
  jug_stroke (canvas, 0.07, canvas->palette->dim);
  jug_box_take_left (&box, used.width + 0.5 * EM);
  jug_page_underline (canvas, jug_box_inset (box, 0, 0.2 * EM), JUG_PAGE_HAIRLINE,
                      canvas->palette->dim);
}

static void
write_task (JugCanvas *canvas, JugBox *box, const char *title, const JugPuzzle *puzzle)
{
  g_autofree char *task = jug_page_say_task (puzzle);
  gboolean titled = *title != '\0';

  jug_page_write (canvas, box, title, 3.2,
                  (JugTextStyle){ .size = JUG_TEXT_HEADING, .bold = TRUE });
  jug_page_write (
      canvas, box, task, 8,
      (JugTextStyle){ .size = titled ? JUG_TEXT_BODY : JUG_TEXT_HEADING, .bold = !titled });
}

/* The words go beside the jugs or, if they are too long for that, above them. */
static void
take_task (JugCanvas *canvas, JugBox *box, const char *title, const JugPuzzle *puzzle)
{
  JugCanvas ruler = jug_page_make_canvas (NULL, canvas->width, canvas->height);
  double width = MIN (box->width, puzzle->n_jugs * MAX (3.6 * EM, get_level_width (puzzle)));
  JugBox words = { box->x, box->y, box->width - width - GAP, box->height };
  JugBox rest = words;
  JugBox jugs;

  write_task (&ruler, &rest, title, puzzle);
  write_task (canvas,
              words.width >= 10 * EM && rest.y - words.y <= JUGS_HEIGHT + 0.7 * EM ? &words : box,
              title, puzzle);
  jugs = jug_box_take_top (box, JUGS_HEIGHT);
  if (canvas->cr != NULL)
    draw_jugs (canvas, jug_box_take_right (&jugs, width), puzzle);
  jug_box_take_top (box, 0.7 * EM);
}

static gboolean
has_grid (const JugPuzzle *puzzle)
{
  return puzzle->n_jugs == 2 && puzzle->capacity[0] > 0 && puzzle->capacity[1] > 0;
}

void
jug_question_measure (JugQuestion *self)
{
  JugCanvas ruler = jug_page_make_canvas (NULL, JUG_PAGE_WIDTH, G_MAXINT16);
  double width = JUG_PAGE_WIDTH - MARGIN;
  JugBox box = { 0, 0, has_grid (self->puzzle) ? width - GRID_WIDTH - GAP : width, G_MAXINT16 };

  take_task (&ruler, &box, self->title, self->puzzle);
  self->task_height = box.y;
  self->tables = count_tables (self->puzzle, box.width, 2);
  self->extra_tables = count_tables (self->puzzle, width, 3);
}

guint
jug_question_count_rows (const JugQuestion *self, double height, guint first)
{
  if (first > 0)
    return self->extra_tables * count_table_rows (height);
  return self->tables * count_table_rows (height - RESULT_HEIGHT - GAP - self->task_height);
}

static void
take_result (JugCanvas *canvas, JugBox *box)
{
  JugBox result = jug_box_take_bottom (box, RESULT_HEIGHT);

  jug_box_take_bottom (box, GAP);
  draw_choice (canvas, jug_box_take_left (&result, 15 * EM), _ ("Solved. Number of moves:"));
  jug_box_take_left (&result, GAP);
  draw_choice (canvas, result, _ ("Impossible, because"));
}

static void
take_grid (JugCanvas *canvas, JugBox *box, const JugPuzzle *puzzle)
{
  JugBox side = jug_box_take_right (box, GRID_WIDTH);

  side.height = MIN (side.height, GRID_HEIGHT);
  jug_draw_blank_grid (canvas, side, puzzle);
  jug_box_take_right (box, GAP);
}

void
jug_question_draw (const JugQuestion *self, JugCanvas *canvas, JugBox box, guint first)
{
  jug_take_exercise_number (canvas, &box, self->number);
  if (first == 0)
    {
      take_result (canvas, &box);
      if (has_grid (self->puzzle))
        take_grid (canvas, &box, self->puzzle);
      take_task (canvas, &box, self->title, self->puzzle);
    }
  if (self->moves == JUG_ROOM_UNBOUNDED)
    jug_text_fit (canvas, jug_box_take_bottom (&box, ROW),
                  _ ("If you need more rows, continue on another sheet."),
                  (JugTextStyle){ .size = JUG_TEXT_SMALL,
                                  .colour = canvas->palette->dim,
                                  .across = JUG_ALIGN_START });
  draw_tables (canvas, box, self->puzzle, first == 0 ? self->tables : self->extra_tables, first);
}
