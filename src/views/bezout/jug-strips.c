#include "views/bezout/jug-strips.h"

#include "draw/jug-label.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-bezout-words.h"

/* In ems. */
#define TALLEST_STRIP 7.5
#define LABEL_ROOM 2.3
#define TALLEST_ROW 7
#define NOTE_ROOM 7
#define GAP 0.3
#define EDGE 0.13

#define MOST_NUMBERED 10.5 /* jugfuls side by side */
#define MOST_PIECES 10     /* that are numbered in one bar */
#define SPARE_JUGFULS 4    /* that stay in sight of a strip too long to show */

/* A stretch of a strip. Its box is cut to the canvas. */
typedef struct
{
  JugPartKind kind;
  guint jug;
  guint64 times;    /* jugfuls; 0 if it is not made of them */
  JugAmount amount; /* of one jugful, or in all */
  JugBox box;
  double growth; /* the pixels that the move under way has added, or taken */
} Part;

typedef struct
{
  JugCanvas *canvas;
  const JugPuzzle *puzzle;
  const JugStrips *strips;
  JugBox box;
  double scale; /* pixels for each unit of water */
  guint n_parts;
  Part parts[3 * JUG_MAX_JUGS + 4];
} Layout;

/* In jugfuls if it has them, and otherwise in units. */
static guint64
measure (const JugTally *tally, JugPartKind kind, guint jug)
{
  const guint64 sizes[] = {
    [JUG_PART_START] = tally->start,
    [JUG_PART_ADDED] = tally->added[jug],
    [JUG_PART_TOPPED_UP] = tally->topped_up,
    [JUG_PART_SPILT] = tally->spilt,
    [JUG_PART_EMPTIED] = tally->emptied[jug],
    [JUG_PART_HELD] = tally->state.level[jug],
    [JUG_PART_LEFT] = tally->left,
  };

  return sizes[kind];
}

static double
get_length (const JugPuzzle *puzzle, const JugTally *tally)
{
  double length = (double) tally->start + (double) tally->topped_up;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    length += (double) tally->added[j] * (double) puzzle->capacity[j];
  return length;
}

/* Parts are laid from the right, where a double is still exact after 10^18 jugfuls. */
static void
add_part (Layout *self, JugBox *rest, JugPartKind kind, guint jug)
{
  const JugStrips *strips = self->strips;
  gboolean jugfuls = kind == JUG_PART_ADDED || kind == JUG_PART_EMPTIED;
  guint64 size = measure (&strips->before, kind, jug);
  JugAmount capacity = self->puzzle->capacity[jug];
  double scale = self->scale * (jugfuls ? (double) capacity : 1);
  double growth = (double) (gint64) (measure (&strips->after, kind, jug) - size) * strips->flowed;
  JugBox box = jug_box_take_right (rest, MIN (rest->width, ((double) size + growth) * scale));

  if (box.width > 0)
    self->parts[self->n_parts++] =
        (Part){ kind, jug, jugfuls ? size : 0, jugfuls ? capacity : size, box, growth * scale };
}

/* From left to right, the lower strip has what is poured off, the water in jugs that are poured
 * into, and that in jugs the tap fills: so a pour only moves the cut between two neighbours. */
static void
lay_out (Layout *self, JugBox upper, JugBox lower)
{
  const JugTally *end = &self->strips->end;

  add_part (self, &upper, JUG_PART_TOPPED_UP, 0);
  for (guint j = JUG_MAX_JUGS; j-- > 0;)
    add_part (self, &upper, JUG_PART_ADDED, j);
  add_part (self, &upper, JUG_PART_START, 0);

  if (self->strips->making)
    add_part (self, &lower, JUG_PART_LEFT, 0);
  for (int tapped = TRUE; tapped >= FALSE; tapped--)
    for (guint j = JUG_MAX_JUGS; j-- > 0;)
      if (!end->waiting[j] && (end->added[j] > 0) == tapped)
        add_part (self, &lower, JUG_PART_HELD, j);
  for (guint j = JUG_MAX_JUGS; j-- > 0;)
    {
      if (end->waiting[j])
        add_part (self, &lower, JUG_PART_HELD, j);
      add_part (self, &lower, JUG_PART_EMPTIED, j);
    }
  add_part (self, &lower, JUG_PART_SPILT, 0);
}

static gboolean
is_waiting (const Layout *self, const Part *part)
{
  return part->kind == JUG_PART_HELD && self->strips->before.waiting[part->jug];
}

static gboolean
is_water (const Layout *self, const Part *part)
{
  return part->kind == JUG_PART_LEFT || (part->kind == JUG_PART_HELD && !is_waiting (self, part));
}

static gboolean
is_goal (const Layout *self, const Part *part)
{
  const JugGoal *goal = &self->puzzle->goal;
  JugAmount amount = goal->kind == JUG_GOAL_TOTAL ? self->strips->before.left : part->amount;

  return is_water (self, part) && self->strips->flowed == 0 && amount == goal->amount
         && (part->kind == JUG_PART_LEFT || jug_puzzle_takes_target (self->puzzle, part->jug));
}

static JugColour
get_colour (const Layout *self, const Part *part)
{
  const JugPalette *palette = self->canvas->palette;

  if (is_goal (self, part))
    return palette->goal;
  if (part->kind == JUG_PART_START || part->kind == JUG_PART_TOPPED_UP
      || part->kind == JUG_PART_SPILT)
    return palette->dim;
  return is_water (self, part) ? palette->accent : palette->series[part->jug];
}

/* Cuts @box into cells of @amount, from the right. If @numbered, and there is room, each gets that
 * number and any @word under it. */
static void
draw_cells (const Layout *self, JugBox box, JugAmount amount, double line, JugColour colour,
            gboolean numbered, const char *word)
{
  JugCanvas *canvas = self->canvas;
  double em = canvas->em;
  double width = (double) amount * self->scale;
  gboolean tall = box.height > 3.5 * em;
  g_autofree char *number = jug_say_brief_amount (self->puzzle, amount);
  JugTextStyle bold = { tall && width > 4 * em ? JUG_TEXT_LARGE : JUG_TEXT_BODY, colour, TRUE };
  JugTextStyle small = { JUG_TEXT_SMALL, colour };
  gboolean worded = tall && word != NULL && jug_text_get_width (canvas, word, small) + 4 < width;

  numbered = numbered && box.width < MOST_NUMBERED * width
             && jug_text_get_width (canvas, number, bold) + GAP * em < width;
  while (width > GAP * em && box.width > width - 0.5)
    {
      JugBox cell = jug_box_take_right (&box, width);
      JugPoint at = jug_box_get_centre (cell);

      jug_trace_rounded (canvas, cell, 0);
      jug_stroke (canvas, line, colour);
      if (!numbered || cell.x < 0)
        continue;
      jug_text_draw (canvas, at, number, bold);
      at.y += MIN (1.4 * em, box.height / 2 - 0.6 * em);
      if (worded)
        jug_text_draw (canvas, at, word, small);
    }
}

static void
draw_part (const Layout *self, const Part *part)
{
  JugCanvas *canvas = self->canvas;
  const JugPalette *palette = canvas->palette;
  JugColour colour = get_colour (self, part);
  gboolean water = is_water (self, part);
  g_autofree char *word = NULL;
  JugBox whole = part->box;

  if (is_waiting (self, part) || (part->kind == JUG_PART_EMPTIED && !self->strips->making))
    word = jug_say_part (self->puzzle, is_waiting (self, part) ? JUG_PART_WAITING : JUG_PART_GONE,
                         part->jug, "");
  jug_fill_rounded (canvas, part->box, 0, water ? palette->water : jug_colour_fade (colour, 0.14));
  whole.width -= part->growth;
  if (part->times > 0 || part->growth == 0)
    draw_cells (self, whole, part->amount, water ? 0 : EDGE, water ? palette->ink : colour, TRUE,
                word);
  jug_trace_rounded (canvas, part->box, 0);
  jug_stroke (canvas, EDGE, colour);
}

/* In the middle of @box, or as near as the picture's edges allow. */
static gboolean
try_label (const Layout *self, JugBox box, const char *text, JugTextStyle style)
{
  double half = jug_text_get_width (self->canvas, text, style) / 2 + 1;
  JugPoint at = jug_box_get_centre (box);

  at.x = CLAMP (at.x, self->box.x + half, self->box.x + self->box.width - half);
  return jug_label_try (self->canvas, self->box, at, text, style);
}

/* A bracket with words or, short of room, the bare size; the equation has whatever is left out. */
static void
draw_label (const Layout *self, const Part *part)
{
  JugCanvas *canvas = self->canvas;
  double em = canvas->em;
  double gap = (part->kind < JUG_PART_SPILT ? -GAP : GAP) * em;
  double y = part->box.y + (gap > 0 ? part->box.height : 0) + gap;
  JugBox row = { part->box.x, y + 3.8 * gap, part->box.width, 0 };
  JugTextStyle style = { JUG_TEXT_BODY, get_colour (self, part), .bold = TRUE };
  g_autofree char *size = jug_say_part_size (self->puzzle, part->times, part->amount);
  g_autofree char *words = jug_say_part (self->puzzle, part->kind, part->jug, size);
  g_autofree char *text = g_strconcat (is_goal (self, part) ? "★ " : "", words, NULL);

  cairo_move_to (canvas->cr, row.x + 1, y);
  cairo_rel_line_to (canvas->cr, 0, gap);
  cairo_rel_line_to (canvas->cr, MAX (0, row.width - 2), 0);
  cairo_rel_line_to (canvas->cr, 0, -gap);
  jug_stroke (canvas, 0.08, style.colour);
  if (part->times == 0 && part->growth != 0)
    try_label (self, row, part->kind == JUG_PART_HELD ? jug_letter (part->jug) : "", style);
  else if ((part->times > 0 && jug_text_get_width (canvas, text, style) > row.width + em)
           || !try_label (self, row, text, style))
    try_label (self, row, size, style);
}

/* The goal's first. A full jug shares a bracket with the jugfuls that it has emptied. */
static void
draw_labels (const Layout *self)
{
  for (guint i = 0; i < self->n_parts; i++)
    if (is_goal (self, &self->parts[i]))
      draw_label (self, &self->parts[i]);
  for (guint i = 0; i < self->n_parts; i++)
    {
      Part part = self->parts[i];
      const Part *next = &self->parts[MIN (i + 1, self->n_parts - 1)];

      if (is_waiting (self, &part))
        {
          part = (Part){ JUG_PART_EMPTIED, part.jug, 1, part.amount, part.box };
          if (next->kind == part.kind && next->jug == part.jug)
            {
              part.box.width += next->box.width;
              part.box.x = next->box.x;
              part.times += next->times;
              i++;
            }
        }
      if (!is_goal (self, &part))
        draw_label (self, &part);
    }
}

void
jug_draw_strips (JugCanvas *canvas, const JugFrame *frame, JugBox box, const JugStrips *strips)
{
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  double em = canvas->em;
  double fixed = (2 * LABEL_ROOM + GAP) * em;
  double height = CLAMP ((box.height - fixed) / 2, 1, TALLEST_STRIP * em);
  double largest = (double) jug_puzzle_get_largest (puzzle);
  double whole = get_length (puzzle, &strips->end);
  double least = strips->open_ended || whole == 0 ? 2 * largest : MIN (whole, 2 * largest);
  double most = SPARE_JUGFULS * largest + (double) strips->end.left
                + (double) jug_puzzle_get_total_capacity (puzzle);
  double length = (1 - strips->flowed) * get_length (puzzle, &strips->before)
                  + strips->flowed * get_length (puzzle, &strips->after);
  double span = CLAMP (length, least, most);
  Layout self = { canvas, puzzle, strips, box, MAX (1, box.width) / span };
  double right = box.x + MIN (length, span) * self.scale;
  double spare = box.x + box.width - right;
  double top = box.y + (box.height - fixed) / 2 - height + LABEL_ROOM * em;
  JugBox upper = { -em, top, right + em, height };
  JugBox lower = { -em, top + height + GAP * em, right + em, height };

  for (guint i = 0; i < 2; i++)
    jug_fill_rounded (canvas, (JugBox){ right, i == 0 ? top : lower.y, spare, height }, 0,
                      canvas->palette->card);
  lay_out (&self, upper, lower);
  for (guint i = self.n_parts; i-- > 0;)
    {
      const Part *part = &self.parts[i];

      draw_part (&self, part);
      if (part->kind == JUG_PART_HELD && frame->now.phase == 0)
        jug_frame_add_spot (frame, (JugSpot){ part->box, .has_amount = TRUE, part->amount });
    }
  draw_labels (&self);
}

/* The bar of a jug or, past the last, of the target. One that is too long runs off to the left. */
static void
draw_bar (const Layout *self, JugBox row, guint jug, JugAmount piece, gboolean numbered)
{
  JugCanvas *canvas = self->canvas;
  const JugPalette *palette = canvas->palette;
  gboolean is_target = jug == self->puzzle->n_jugs;
  JugAmount amount = is_target ? self->puzzle->goal.amount : self->puzzle->capacity[jug];
  JugAmount odd = piece > 0 ? amount % piece : 0;
  JugColour colour = is_target ? palette->goal : palette->series[jug];
  JugTextStyle style = { JUG_TEXT_HEADING, colour, TRUE, .across = JUG_ALIGN_START };
  g_autofree char *size = jug_say_brief_amount (self->puzzle, amount);
  g_autofree char *title = jug_say_part (self->puzzle, is_target ? JUG_PART_TARGET : JUG_PART_JUG,
                                         is_target ? 0 : jug, size);
  g_autofree char *rest = jug_say_brief_amount (self->puzzle, odd);
  g_autofree char *over = jug_say_part (self->puzzle, JUG_PART_ODD, 0, rest);
  double length = (double) amount * self->scale;
  double right = row.x + MIN (length, row.width);
  JugBox end;

  jug_text_fit (canvas, jug_box_take_top (&row, MAX (1.3 * canvas->em, 0.3 * row.height)), title,
                style);
  row.x = MAX (right - length, -canvas->em);
  row.width = right - row.x;
  row.height *= 0.8;
  end = jug_box_take_right (&row, odd > 0 ? MAX (3, (double) odd * self->scale) : 0);
  jug_fill_rounded (canvas, row, 0, jug_colour_fade (colour, 0.14));
  draw_cells (self, row, piece, EDGE, colour, numbered, NULL);
  jug_trace_rounded (canvas, row, 0);
  jug_stroke (canvas, EDGE, colour);
  if (odd == 0)
    return;
  jug_fill_rounded (canvas, jug_box_inset (end, 0, -1), 0, palette->warning);
  draw_cells (self, end, odd, 0, palette->background, numbered, NULL);
  style = (JugTextStyle){ JUG_TEXT_HEADING, palette->warning, .bold = TRUE };
  try_label (self, (JugBox){ end.x, end.y + end.height + 1.1 * canvas->em, end.width, 0 }, over,
             style);
}

void
jug_draw_gcd_bars (JugCanvas *canvas, const JugPuzzle *puzzle, JugBox box, JugAmount piece)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  JugAmount longest = MAX (largest, puzzle->goal.amount);
  Layout self = { canvas, puzzle, NULL, box,
                  box.width / (double) MIN (longest, SPARE_JUGFULS * largest) };
  double room = box.height - LABEL_ROOM * canvas->em;
  guint rows = puzzle->n_jugs + 1 - __builtin_popcount (puzzle->vats);
  double height = MIN (room / rows, TALLEST_ROW * canvas->em);
  gboolean numbered = piece > 0 && longest / piece <= MOST_PIECES && height > 3.5 * canvas->em;

  jug_box_take_top (&box, (room - height * rows) / 2);
  for (guint j = 0; j <= puzzle->n_jugs; j++)
    if (!jug_puzzle_is_vat (puzzle, j))
      draw_bar (&self, jug_box_take_top (&box, height), j, piece, numbered);
}

/* The largest jugfuls come first, so that they line up from row to row. */
static void
draw_miss (const Layout *self, JugBox row, const JugNearMisses *misses, guint index)
{
  JugCanvas *canvas = self->canvas;
  const JugPuzzle *puzzle = self->puzzle;
  JugColour warning = canvas->palette->warning;
  JugBox note = jug_box_take_right (&row, NOTE_ROOM * canvas->em);
  g_autofree char *size = jug_say_brief_amount (puzzle, misses->missing[index]);
  g_autofree char *text = jug_say_part (puzzle, JUG_PART_SHORT, 0, size);

  for (guint i = 0; i < puzzle->n_jugs; i++)
    {
      guint j = (misses->jug + puzzle->n_jugs - i) % puzzle->n_jugs;
      guint64 times = misses->times[index][j];
      JugAmount coin = puzzle->capacity[j];
      JugBox box = jug_box_take_left (&row, (double) (times * coin) * self->scale);

      if (times > 0)
        draw_part (self, &(Part){ JUG_PART_ADDED, j, times, coin, box });
    }
  row.width = MAX (row.width, 3);
  jug_fill_rounded (canvas, row, 0, jug_colour_fade (warning, 0.08));
  jug_trace_rounded (canvas, row, 0);
  jug_stroke_dashed (canvas, 0.1, 2.5, warning);
  jug_box_take_left (&note, 0.5 * canvas->em);
  jug_text_fit (canvas, note, text,
                (JugTextStyle){ .colour = warning, .bold = TRUE, .across = JUG_ALIGN_START });
}

void
jug_draw_near_misses (JugCanvas *canvas, const JugPuzzle *puzzle, JugBox box,
                      const JugNearMisses *misses)
{
  double width = box.width - NOTE_ROOM * canvas->em;
  Layout self = { canvas, puzzle, &(JugStrips){ .flowed = 0 }, box,
                  width / (double) puzzle->goal.amount };
  double height = MIN (box.height / (misses->count + 1.5), 0.7 * TALLEST_ROW * canvas->em);

  jug_box_take_top (&box, (box.height - height * (misses->count + 1.5)) / 2);
  draw_bar (&self, jug_box_take_top (&box, 1.3 * height), puzzle->n_jugs, 0, FALSE);
  for (guint i = 0; i < misses->count; i++)
    draw_miss (&self, jug_box_inset (jug_box_take_top (&box, height), 0, 0.12 * height), misses, i);
}
