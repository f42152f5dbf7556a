/* A puzzle on a worksheet: the task, the jugs, a table for the moves and a line for the result. */
#include "explain/jug-words.h"
#include "render/export/jug-exercise.h"
#include "render/export/jug-page.h"
#include "render/jug-shapes.h"
#include "render/jugs/jug-props.h"

#include <glib/gi18n-lib.h>

#define EM JUG_PAGE_EM
#define GAP (1.2 * EM)
#define ROW (1.6 * EM) /* at least; room for handwriting */
#define JUGS_HEIGHT (7 * EM)
#define NUMBER_WIDTH (1.6 * EM)
#define MOVE_WIDTH (5.5 * EM) /* at least */

void
jug_take_exercise_number (JugCanvas *canvas, JugBox *box, guint number)
{
  JugBox plate = jug_box_take_left (box, 2.8 * EM);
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
      g_autofree char *capacity = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[j]);

      digits = MAX (digits, strlen (capacity));
    }
  return MAX (2.3, 0.55 * (double) (digits + (puzzle->unit > 1)) + 0.6) * EM;
}

static void
draw_jugs (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle)
{
  JugBox labels = jug_box_take_bottom (&box, 1.6 * EM);
  JugBench bench;

  jug_box_take_top (&box, EM);
  bench = jug_bench_lay_out (puzzle, box, EM, FALSE);
  labels.width = bench.slot;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *capacity = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[j]);

      jug_draw_vessel (canvas, &bench.vessel[j], j, jug_pose_at_rest (&bench, j),
                       jug_get_share (puzzle, j, puzzle->start.level[j]));
      labels.x = bench.vessel[j].x - bench.slot / 2;
      jug_text_fit (canvas, jug_box_inset (labels, 0.1 * EM, 0), capacity,
                    (JugTextStyle){ .colour = canvas->palette->jug[j], .bold = TRUE });
    }
  jug_page_letter_jugs (canvas, &bench, puzzle->n_jugs);
  if (!bench.to_scale)
    jug_text_fit (canvas, (JugBox){ box.x, labels.y + 1.3 * EM, box.width, EM }, _ ("Not to scale"),
                  (JugTextStyle){ .size = 0.7, .colour = canvas->palette->dim });
}

/* Rows for the moves from @first on, of which move 0 is the start, already filled in. */
static void
draw_table (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle, guint first, guint rows)
{
  const JugPalette *palette = canvas->palette;
  JugTextStyle small = { .size = 0.8, .colour = palette->dim };
  double width =
      MIN (get_level_width (puzzle), (box.width - NUMBER_WIDTH - MOVE_WIDTH) / puzzle->n_jugs);
  double left = box.x + box.width - puzzle->n_jugs * width;
  JugBox head = jug_box_take_top (&box, 1.5 * EM);
  JugBox words = { box.x + NUMBER_WIDTH, head.y, left - box.x - NUMBER_WIDTH, head.height };
  double height = box.height / rows;

  jug_fill_rounded (canvas, head, 0, palette->card);
  jug_text_fit (canvas, words, C_ ("noun", "Move"),
                (JugTextStyle){ .size = 0.85, .bold = TRUE, .across = JUG_ALIGN_START });
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      double x = left + j * width;
      g_autofree char *level = jug_puzzle_amount_to_string (puzzle, puzzle->start.level[j]);

      jug_text_fit (canvas, (JugBox){ x, head.y, width, head.height }, jug_name (j),
                    (JugTextStyle){ .size = 0.85, .colour = palette->jug[j], .bold = TRUE });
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

static void
draw_tables (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle)
{
  double least = NUMBER_WIDTH + MOVE_WIDTH + puzzle->n_jugs * get_level_width (puzzle);
  guint count = (guint) CLAMP ((box.width + GAP) / (least + GAP), 1, 2);
  guint rows = (guint) MAX (0, (box.height - 1.5 * EM) / ROW);
  double width = (box.width + GAP) / count - GAP;

  for (guint i = 0; i < count && rows > 0; i++)
    draw_table (canvas, (JugBox){ box.x + i * (width + GAP), box.y, width, box.height }, puzzle,
                i * rows, rows);
}

/* A box to tick, the words, and a line to write on. */
static void
draw_choice (JugCanvas *canvas, JugBox box, const char *words)
{
  JugBox tick = jug_box_take_left (&box, 1.4 * EM);
  JugBox used = jug_text_fit (canvas, (JugBox){ box.x, box.y, box.width - 2.5 * EM, box.height },
                              words, (JugTextStyle){ .size = 0.9, .across = JUG_ALIGN_START });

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

  jug_page_write (canvas, box, title, 3.2, (JugTextStyle){ .size = 1.15, .bold = TRUE });
  jug_page_write (canvas, box, task, 8,
                  (JugTextStyle){ .size = titled ? 1 : 1.15, .bold = !titled });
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
  draw_jugs (canvas, jug_box_take_right (&jugs, width), puzzle);
  jug_box_take_top (box, 0.7 * EM);
}

void
jug_draw_question (JugCanvas *canvas, JugBox box, guint number, const char *title,
                   const JugPuzzle *puzzle)
{
  JugBox result;

  jug_take_exercise_number (canvas, &box, number);
  result = jug_box_take_bottom (&box, 1.5 * EM);
  jug_box_take_bottom (&box, GAP);
  draw_choice (canvas, jug_box_take_left (&result, 15 * EM), _ ("Solved. Number of moves:"));
  jug_box_take_left (&result, GAP);
  draw_choice (canvas, result, _ ("Impossible, because"));

  if (puzzle->n_jugs == 2 && puzzle->capacity[0] > 0 && puzzle->capacity[1] > 0)
    {
      jug_draw_blank_grid (canvas, jug_box_take_right (&box, 17 * EM), puzzle);
      jug_box_take_right (&box, GAP);
    }

  take_task (canvas, &box, title, puzzle);
  draw_tables (canvas, box, puzzle);
}
