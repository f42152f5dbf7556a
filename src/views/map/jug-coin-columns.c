#include "views/map/jug-coin-columns.h"

#include "draw/jug-label.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-coin-words.h"

/* In ems. */
#define WIDEST_CELL 8
#define TALLEST_CELL 4
#define NOTE_ROW 2.2
#define TAIL 1.3 /* of a column, under its last row */
#define LEAP 1.3 /* over the rows before a far target */

#define TINT 0.55 /* of the water's colour */

typedef struct
{
  JugCanvas *canvas;
  const JugFrame *frame;
  const JugCoinChart *chart;
  JugBox grid;
  double width, height, gap; /* of a cell, and round its tile */
  gboolean numbered;
  JugTextSize size;
} Columns;

/* The far target's row comes after the leap. */
static JugBox
get_cell (const Columns *self, JugAmount amount)
{
  guint row = MIN ((amount - 1) / self->chart->columns, self->chart->rows);
  guint column = (amount - 1) % self->chart->columns;
  double leap = row == self->chart->rows ? LEAP * self->canvas->em : 0;

  return (JugBox){ self->grid.x + column * self->width, self->grid.y + row * self->height + leap,
                   self->width, self->height };
}

static JugBox
get_tile (const Columns *self, JugAmount amount)
{
  return jug_box_inset (get_cell (self, amount), self->gap, MIN (self->gap, 0.06 * self->height));
}

/* The water of a column, from its first payable amount to an arrow's point. */
static void
draw_stream (const Columns *self, JugAmount first)
{
  JugCanvas *canvas = self->canvas;
  JugBox tile = get_tile (self, first);
  double bottom = self->grid.y + self->grid.height;
  double radius = MIN (0.4 * canvas->em, tile.width / 4);
  double right = tile.x + tile.width;

  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, tile.x + radius, tile.y + radius, radius, G_PI, -G_PI_2);
  cairo_arc (canvas->cr, right - radius, tile.y + radius, radius, -G_PI_2, 0);
  cairo_line_to (canvas->cr, right, bottom);
  cairo_line_to (canvas->cr, tile.x + tile.width / 2, bottom + TAIL * canvas->em);
  cairo_line_to (canvas->cr, tile.x, bottom);
  jug_fill (canvas, jug_colour_mix (canvas->palette->background, canvas->palette->water, TINT));
}

static void
draw_cell (const Columns *self, JugAmount amount)
{
  JugCanvas *canvas = self->canvas;
  const JugPalette *palette = canvas->palette;
  const JugCoinChart *chart = self->chart;
  JugBox tile = get_tile (self, amount);
  JugPoint at = jug_box_get_centre (tile);
  double radius = MIN (0.4 * canvas->em, tile.height / 4);
  gboolean first = amount == chart->first[(amount - 1) % chart->columns];
  g_autofree char *number = jug_puzzle_number_to_string (&chart->puzzle, amount);
  g_autofree char *sum = first ? jug_coin_chart_say_sum (chart, amount) : NULL;
  g_autofree char *equation = sum != NULL ? g_strdup_printf ("%s = %s", number, sum) : NULL;
  JugTextStyle style = { self->size, .bold = first || amount == chart->largest_gap };
  JugTextStyle small = { JUG_TEXT_SMALL };

  if (!jug_coin_chart_can_pay (chart, amount))
    {
      gboolean largest = amount == chart->largest_gap;

      jug_fill_rounded (canvas, tile, radius,
                        jug_colour_fade (palette->warning, largest ? 1 : 0.1));
      style.colour = largest ? palette->background : palette->warning;
    }
  if (amount == chart->puzzle.goal.amount)
    {
      jug_trace_rounded (canvas, jug_box_inset (tile, -0.06 * canvas->em, -0.06 * canvas->em),
                         radius);
      jug_stroke (canvas, 0.22, palette->goal);
    }
  jug_frame_add_spot (self->frame, (JugSpot){ get_cell (self, amount), .id = amount,
                                              .has_amount = TRUE, .amount = amount });
  if (!self->numbered)
    return;
  if (sum != NULL && jug_text_get_width (canvas, equation, style) + 4 < tile.width)
    jug_text_draw (canvas, at, equation, style);
  else if (sum != NULL && self->height > 2.3 * canvas->em
           && jug_text_get_width (canvas, sum, small) + 4 < tile.width)
    {
      g_autofree char *opening = g_strconcat (number, " =", NULL);

      jug_text_draw (canvas, (JugPoint){ at.x, at.y - 0.35 * canvas->em }, opening, style);
      jug_text_draw (canvas, (JugPoint){ at.x, at.y + 0.9 * canvas->em }, sum, small);
    }
  else if (jug_text_get_width (canvas, number, style) < self->width)
    jug_text_draw (canvas, at, number, style);
}

/* An arrow down to @amount from the one above it, and beside the first in a column, what it adds.
 */
static void
draw_step (const Columns *self, JugAmount amount, gboolean labelled)
{
  JugCanvas *canvas = self->canvas;
  JugBox cell = get_cell (self, amount);
  JugPoint at = { cell.x + cell.width / 2, cell.y };
  double half = MIN (0.6 * canvas->em, cell.height / 2 - 0.7 * canvas->em);
  g_autofree char *coin = jug_say_brief_amount (&self->chart->puzzle, self->chart->columns);
  g_autofree char *label = g_strconcat ("+", coin, NULL);
  JugBox box = jug_box_around (at, half);

  if (!self->numbered || half < 0.3 * canvas->em
      || !jug_canvas_is_free (canvas, jug_box_inset (box, 0, 0.2 * canvas->em)))
    return;
  jug_draw_arrow (canvas, (JugPoint){ at.x, at.y - half }, (JugPoint){ at.x, at.y + half }, 0, 0.09,
                  canvas->palette->ink);
  if (labelled)
    jug_label_try (canvas, (JugBox){ cell.x, cell.y - cell.height, cell.width, 2 * cell.height },
                   (JugPoint){ at.x + 0.6 * canvas->em, at.y }, label,
                   (JugTextStyle){ JUG_TEXT_SMALL, .across = JUG_ALIGN_START });
}

static void
draw_far_target (const Columns *self)
{
  const JugCoinChart *chart = self->chart;
  JugAmount target = chart->puzzle.goal.amount;
  JugAmount first = target - (target - 1) % chart->columns;

  for (JugAmount amount = first; amount < first + chart->columns; amount++)
    {
      JugBox cell = get_cell (self, amount);

      for (int dot = 1; dot <= 3; dot++)
        jug_trace_circle (
            self->canvas,
            (JugPoint){ cell.x + cell.width / 2, cell.y - dot * LEAP * self->canvas->em / 4 },
            0.08 * self->canvas->em);
      jug_fill (self->canvas, self->canvas->palette->ink);
      if (amount <= JUG_MAX_AMOUNT)
        draw_cell (self, amount);
    }
}

/* Each note looks like its cell: the largest gap's is solid, and the target's is a ring. */
static void
draw_notes (const Columns *self, JugBox row)
{
  JugCanvas *canvas = self->canvas;
  const JugPalette *palette = canvas->palette;
  g_autofree char *gap = jug_coin_chart_say_gap (self->chart);
  g_autofree char *target = jug_coin_chart_say_target (self->chart);
  JugTextStyle style = { .colour = palette->background, .bold = TRUE };
  double em = canvas->em;
  double left = self->chart->largest_gap > 0 ? jug_text_get_width (canvas, gap, style) + 2 * em : 0;
  double right = jug_text_get_width (canvas, target, style) + 2 * em;
  double share = MIN (1, row.width / (left + right));
  JugBox plate;

  row = jug_box_inset (row, (row.width - share * (left + right)) / 2, 0);
  row.height -= 0.5 * em;
  plate = jug_box_inset (jug_box_take_left (&row, share * left), 0.3 * em, 0);
  if (left > 0)
    {
      jug_fill_rounded (canvas, plate, 0.4 * em, palette->warning);
      jug_text_fit (canvas, plate, gap, style);
    }
  plate = jug_box_inset (row, 0.3 * em, 0);
  jug_trace_rounded (canvas, plate, 0.4 * em);
  jug_stroke (canvas, 0.16, palette->goal);
  style.colour = palette->goal;
  jug_text_fit (canvas, plate, target, style);
}

/* Finds a size at which each cell holds its number, if there is one. */
static gboolean
fit_numbers (Columns *self)
{
  const JugCoinChart *chart = self->chart;
  double widest = 0;

  for (guint column = 0; column < chart->columns; column++)
    {
      g_autofree char *text =
          jug_puzzle_number_to_string (&chart->puzzle, chart->rows * chart->columns - column);

      widest =
          MAX (widest, jug_text_get_width (self->canvas, text, (JugTextStyle){ .bold = TRUE }));
    }
  for (self->size = JUG_TEXT_HEADING; self->size >= JUG_TEXT_SMALL; self->size--)
    {
      double pixels = jug_text_get_pixels (self->canvas, self->size);
      double air = self->size == JUG_TEXT_SMALL ? 1.15 : 2;

      if (air * widest * pixels / self->canvas->em < self->width
          && MAX (air, 1.3) * pixels < self->height)
        return TRUE;
    }
  return FALSE;
}

void
jug_draw_coin_columns (JugCanvas *canvas, const JugFrame *frame, JugBox box,
                       const JugCoinChart *chart)
{
  double em = canvas->em;
  guint rows = chart->rows + chart->target_is_far;
  double leap = chart->target_is_far * LEAP * em;
  double fixed = (2 * NOTE_ROW + TAIL - 0.5) * em + leap;
  Columns self = { canvas, frame, chart,
                   .width = MIN (box.width / chart->columns, WIDEST_CELL * em),
                   .height = CLAMP ((box.height - fixed) / rows, 1, TALLEST_CELL * em) };
  g_autofree char *onward = jug_coin_chart_say_onward (chart);

  box = jug_box_inset (box, 0, MAX (0, box.height - fixed - rows * self.height) / 2);
  draw_notes (&self, jug_box_take_top (&box, NOTE_ROW * em));
  self.grid = jug_box_inset (jug_box_take_top (&box, rows * self.height + leap),
                             (box.width - chart->columns * self.width) / 2, 0);
  self.gap = MIN (0.25 * em, 0.05 * self.width);
  self.numbered = fit_numbers (&self);
  jug_box_take_top (&box, TAIL * em);
  jug_text_fit (canvas, box, onward,
                (JugTextStyle){ .colour = canvas->palette->accent, .bold = TRUE });

  for (guint column = 0; column < chart->columns; column++)
    if (chart->first[column] > 0)
      draw_stream (&self, chart->first[column]);
  for (guint amount = 1; amount <= chart->rows * chart->columns; amount++)
    draw_cell (&self, amount);
  for (guint above = 1; above <= (chart->rows - 1) * chart->columns; above++)
    if (jug_coin_chart_can_pay (chart, above))
      draw_step (&self, above + chart->columns,
                 above == chart->first[(above - 1) % chart->columns]);
  if (chart->target_is_far)
    draw_far_target (&self);
}
