#include "views/common/jug-amount-row.h"

#include "draw/jug-axis.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-jugs-words.h"
#include "views/common/jug-glass.h"

#define MOST_CELLS 120
#define NEAR_CELLS 4    /* either side of the target, where there are more */
#define WIDEST_CELL 3.4 /* ems */
#define WIDEST_TARGET 10

typedef struct
{
  JugAmount first, last;
  double left, pitch;
} RowCells;

static gboolean
has_one_target (const JugPuzzle *puzzle)
{
  return puzzle->goal.kind == JUG_GOAL_ANY || puzzle->goal.kind == JUG_GOAL_TOTAL;
}

static RowCells
fit_cells (const JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle)
{
  JugAmount target = has_one_target (puzzle) ? puzzle->goal.amount : 1;
  RowCells cells = { MIN (1, target), MAX (jug_puzzle_get_room (puzzle), target) };
  double count;

  if (cells.last > MOST_CELLS)
    {
      cells.first = target > NEAR_CELLS ? target - NEAR_CELLS : cells.first;
      cells.last = cells.first + NEAR_CELLS + NEAR_CELLS;
    }
  count = (double) (cells.last - cells.first + 1);
  cells.pitch = MIN (box.width / count, WIDEST_CELL * canvas->em);
  cells.left = box.x + (box.width - count * cells.pitch) / 2;
  return cells;
}

/* While the target is dragged, the cells stay where they were for as long as they fit. */
static RowCells
lay_out (const JugCanvas *canvas, const JugFrame *frame, JugBox box)
{
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  const JugPuzzle *before = frame->before_drag;
  JugAmount target = puzzle->goal.amount;
  RowCells cells = fit_cells (canvas, box, before != NULL ? before : puzzle);

  if (before == NULL || before->goal.amount == target || before->unit != puzzle->unit
      || target < cells.first || target - cells.first >= MOST_CELLS)
    return fit_cells (canvas, box, puzzle);
  cells.last = MAX (cells.last, target);
  cells.pitch =
      MIN (cells.pitch, (box.x + box.width - cells.left) / (double) (cells.last - cells.first + 1));
  return cells;
}

static double
get_centre (const RowCells *cells, JugAmount amount)
{
  return cells->left + ((double) (amount - cells->first) + 0.5) * cells->pitch;
}

/* Neighbours differ only at the end, so that is what a long number keeps. */
static char *
name_cell (const JugPuzzle *puzzle, JugAmount amount)
{
  g_autofree char *text = jug_puzzle_number_to_string (puzzle, amount);
  gsize length = strlen (text);

  if (length > 4 && puzzle->unit == 1)
    return g_strconcat ("…", text + length - 2, NULL);
  return g_steal_pointer (&text);
}

/* Finds a size at which each cell holds its number, if there is one. */
static gboolean
fit_numbers (const JugCanvas *canvas, const JugPuzzle *puzzle, const RowCells *cells,
             JugTextSize *size)
{
  double longest = 0;

  for (JugAmount amount = cells->first; amount <= cells->last && cells->pitch > canvas->em;
       amount++)
    {
      g_autofree char *text = name_cell (puzzle, amount);

      longest = MAX (longest, JUG_DIGIT_WIDTH * (double) g_utf8_strlen (text, -1));
    }
  *size = JUG_TEXT_HEADING;
  while (*size > JUG_TEXT_SMALL
         && (longest + 0.5) * jug_text_get_pixels (canvas, *size) > cells->pitch)
    (*size)--;
  return longest > 0 && (longest + 0.1) * jug_text_get_pixels (canvas, *size) <= cells->pitch;
}

static void
draw_cell (JugCanvas *canvas, JugBox box, JugPossibility possibility, gboolean made)
{
  const JugPalette *palette = canvas->palette;
  gboolean thin = box.width < 0.6 * canvas->em;
  double radius = thin ? 0 : MIN (0.35 * canvas->em, 0.2 * box.width);

  if (made)
    jug_fill_rounded (canvas, box, radius, palette->water);
  else if (possibility == JUG_AMOUNT_UNKNOWN)
    jug_fill_rounded (canvas, box, radius, palette->card);
  else if (possibility == JUG_AMOUNT_IMPOSSIBLE)
    jug_draw_line (canvas, (JugPoint){ box.x + 0.15 * box.width, box.y + 0.8 * box.height },
                   (JugPoint){ box.x + 0.85 * box.width, box.y + 0.2 * box.height },
                   thin ? 0 : 0.07, jug_colour_fade (palette->warning, 0.55));
  else if (thin)
    jug_fill_rounded (canvas, box, 0, palette->faint);
  else
    {
      jug_trace_rounded (canvas, jug_box_inset (box, 0.04 * canvas->em, 0.04 * canvas->em), radius);
      jug_stroke (canvas, 0.08, palette->dim);
    }
}

static char *
name_amount (gconstpointer puzzle, gint64 amount)
{
  return jug_puzzle_number_to_string (puzzle, amount);
}

static void
draw_axis (JugCanvas *canvas, const JugShelf *shelf, const RowCells *cells, double y)
{
  jug_axis_draw (canvas, &(JugAxis){ .first = (gint64) cells->first,
                                     .last = (gint64) cells->last,
                                     .start = { get_centre (cells, cells->first), y },
                                     .end = { get_centre (cells, cells->last), y },
                                     .outward = { 0, 0.01 },
                                     .bounds = jug_box_inset (shelf->row, -canvas->em, -canvas->em),
                                     .name = name_amount,
                                     .data = shelf->puzzle });
}

void
jug_draw_amount_row (JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf,
                     const JugAmounts *amounts, gboolean lit)
{
  RowCells cells = lay_out (canvas, frame, shelf->row);
  JugTextStyle style = { 0 };
  gboolean numbered = fit_numbers (canvas, shelf->puzzle, &cells, &style.size);
  JugBox box = { 0, shelf->row.y, cells.pitch - MIN (0.1 * cells.pitch, 0.3 * canvas->em),
                 shelf->row.height - (numbered ? 0.15 : 1.15) * canvas->em };

  for (JugAmount amount = cells.first; amount <= cells.last; amount++)
    {
      JugPossibility possibility = jug_amounts_judge (amounts, amount);
      g_autofree char *text = numbered ? name_cell (shelf->puzzle, amount) : NULL;

      box.x = get_centre (&cells, amount) - box.width / 2;
      style.bold = lit ? jug_amounts_find_move (amounts, amount) <= frame->now.move
                       : possibility == JUG_AMOUNT_POSSIBLE;
      style.colour =
          possibility == JUG_AMOUNT_IMPOSSIBLE ? canvas->palette->dim : canvas->palette->ink;
      draw_cell (canvas, box, possibility, lit && style.bold);
      if (numbered)
        jug_text_draw (canvas, jug_box_get_centre (box), text, style);
      /* In Try only a lesson's page, which has its own heading, has a use for them. */
      if (!frame->scene->playing || canvas->unheaded)
        jug_frame_add_spot (
            frame, (JugSpot){ box, JUG_SPOT_AMOUNT, amount, .has_amount = TRUE, .amount = amount });
    }
  if (!numbered)
    draw_axis (canvas, shelf, &cells, box.y + box.height);
}

/* A label in @bounds, as near @x as it can be. Where that is narrow, it is the number alone.
 * Returns its box. */
static JugBox
draw_target (JugCanvas *canvas, const JugFrame *frame, JugBox bounds, double x, JugSpot spot)
{
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  double em = canvas->em;
  double ends = (jug_frame_has_handles (frame) ? 2.2 : 1.2) * em;
  JugTextStyle style = { .colour = canvas->palette->background, .bold = TRUE };
  g_autofree char *text = jug_say_target (puzzle, spot.amount);
  double width = jug_text_get_width (canvas, text, style) + ends;

  if (width > MIN (bounds.width, WIDEST_TARGET * em))
    {
      g_free (text);
      text = jug_say_brief_amount (puzzle, spot.amount);
      style.size = JUG_TEXT_SMALL;
      ends *= 0.6;
      width = MIN (bounds.width, jug_text_get_width (canvas, text, style) + ends);
    }
  spot.box = (JugBox){ CLAMP (x - width / 2, bounds.x, bounds.x + bounds.width - width),
                       bounds.y + (has_one_target (puzzle) ? 0.3 : 0.05) * em, width, 1.5 * em };
  jug_fill_rounded (canvas, spot.box, 0.5 * em, canvas->palette->goal);
  jug_text_fit (canvas, spot.box, text, style);
  if (!jug_frame_has_handles (frame))
    return spot.box;
  jug_draw_handle_arrows (canvas, jug_box_get_centre (spot.box),
                          (JugPoint){ MAX (1, width / 2 - 0.15 * ends), 0 }, style.colour);
  jug_frame_add_spot (frame, spot);
  return spot.box;
}

void
jug_draw_targets (JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf,
                  const char *caption)
{
  const JugGoal *goal = &shelf->puzzle->goal;
  RowCells cells = lay_out (canvas, frame, shelf->row);
  JugSpot spot = { .kind = JUG_SPOT_HANDLE, .id = JUG_OUTSIDE, .has_amount = TRUE };
  JugTextStyle style = { JUG_TEXT_SMALL, canvas->palette->dim };
  JugBox band = jug_box_inset (shelf->foot, -0.7 * canvas->em, 0);
  double em = canvas->em;

  if (has_one_target (shelf->puzzle))
    {
      JugPoint tip = { get_centre (&cells, goal->amount), band.y - 0.15 * em };
      JugPoint pointer[] = { tip,
                             { tip.x - 0.5 * em, tip.y + 0.6 * em },
                             { tip.x + 0.5 * em, tip.y + 0.6 * em } };
      JugBox taken;

      jug_trace_polygon (canvas, pointer, G_N_ELEMENTS (pointer));
      jug_fill (canvas, canvas->palette->goal);
      spot.amount = goal->amount;
      spot.handle = (JugHandle){ { JUG_FIELD_TARGET }, { cells.pitch, 0 } };
      taken = jug_box_inset (draw_target (canvas, frame, band, tip.x, spot), -0.6 * em, 0);
      style.across = tip.x < canvas->width / 2 ? JUG_ALIGN_START : JUG_ALIGN_END;
      if (style.across == JUG_ALIGN_START)
        jug_box_take_left (&band, taken.x + taken.width - band.x);
      else
        band.width = taken.x - band.x;
    }
  jug_text_fit (canvas, band, caption, style);
  for (guint j = 0; j < shelf->puzzle->n_jugs && goal->kind == JUG_GOAL_STATE; j++)
    {
      band = jug_box_inset (jug_shelf_get_slot (shelf, j, shelf->targets), 0.02 * shelf->slot, 0);
      spot.id = JUG_OUTSIDE + j;
      spot.amount = goal->state.level[j];
      spot.handle = (JugHandle){ { JUG_FIELD_GOAL_LEVEL, j }, { em, 0 } };
      if (!(goal->wild >> j & 1))
        draw_target (canvas, frame, band, shelf->vessel[j].x, spot);
    }
}

char *
jug_name_shelf_spot (const JugAmounts *amounts, const JugSpot *spot)
{
  return spot->kind == JUG_SPOT_HANDLE ? jug_field_to_string (spot->handle.field)
                                       : jug_say_about_amount (amounts, spot->amount);
}
