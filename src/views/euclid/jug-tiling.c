#include "views/euclid/jug-tiling.h"

#include "core/jug-move.h"
#include "views/jug-old.h"

#include <glib/gi18n-lib.h>

#define MAX_LABELS 24 /* on the squares of one division */
#define FINEST 4      /* pixels: smaller squares merge into a block */

typedef struct
{
  JugCanvas *canvas;
  const JugLesson *lesson;
  const JugEuclid *table;
  JugBox box; /* the part of the rectangle that shows */
  double scale;
} Frame;

/* The piece that is left once the first @known rows are known. */
static JugPoint
get_piece (const JugEuclid *table, guint known)
{
  double longer = (double) table->row[known - 2].remainder;
  double shorter = (double) table->row[known - 1].remainder;

  return known % 2 == 0 ? (JugPoint){ longer, shorter } : (JugPoint){ shorter, longer };
}

static double
fit_piece (const JugEuclid *table, guint known, JugBox box)
{
  JugPoint piece = get_piece (table, known);

  return MIN (box.width / piece.x, box.height / piece.y);
}

double
jug_tiling_get_scale (const JugEuclid *table, guint row, JugBox box, double em)
{
  double scale = fit_piece (table, 2, box);

  for (guint i = 2; i <= row; i++)
    {
      double side = (double) table->row[i - 1].remainder;
      double label = MIN ((1.1 + 0.5 * floor (log10 (side))) * em, 0.35 * box.height);

      if (side * scale < MAX (label, 0.7 * em))
        scale = MAX (scale, 0.85 * fit_piece (table, i, box));
      /* Too many squares to show at once: the run carries on out of the box. */
      if (side * scale < 0.7 * em)
        scale = MIN (3 * em, 0.8 * box.height) / side;
    }
  return scale;
}

static double
get_step_scale (const JugLesson *lesson, JugLessonStep step, JugBox box, double em)
{
  gboolean close = step.kind == JUG_LESSON_DIVIDE || step.kind == JUG_LESSON_SUBSTITUTE;

  return jug_tiling_get_scale (&lesson->fold[step.fold].table, close ? step.row : 2, box, em);
}

/* The part that shows of the box between two offsets from the corner, on whole pixels. */
static JugBox
place (const Frame *frame, JugPoint near, JugPoint far)
{
  JugBox box = frame->box;
  double right = box.x + box.width - round (MIN (near.x * frame->scale, box.width));
  double bottom = box.y + box.height - round (MIN (near.y * frame->scale, box.height));
  double left = box.x + box.width - round (MIN (far.x * frame->scale, box.width));
  double top = box.y + box.height - round (MIN (far.y * frame->scale, box.height));

  return (JugBox){ left, top, right - left, bottom - top };
}

static JugColour
get_edge_colour (const JugPalette *palette, JugTile tile)
{
  return tile == JUG_TILE_GCD       ? palette->goal
         : tile == JUG_TILE_CURRENT ? palette->accent
                                    : jug_colour_mix (palette->background, palette->dim, 0.7);
}

static JugColour
get_face_colour (const JugPalette *palette, JugTile tile)
{
  if (tile == JUG_TILE_CUT)
    return jug_colour_mix (palette->background, palette->water, 0.2);
  return tile == JUG_TILE_UNCUT ? palette->background : get_edge_colour (palette, tile);
}

static void
fill_box (JugCanvas *canvas, JugBox box, JugColour colour)
{
  cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
  jug_fill (canvas, colour);
}

static void
draw_tile (JugCanvas *canvas, JugBox box, JugTile tile, double alpha)
{
  const JugPalette *palette = canvas->palette;
  JugColour face = jug_colour_mix (palette->background, get_face_colour (palette, tile), alpha);
  JugColour edge = tile >= JUG_TILE_CURRENT ? palette->background : get_edge_colour (palette, tile);

  if (MIN (box.width, box.height) < FINEST)
    {
      fill_box (canvas, (JugBox){ box.x, box.y, MAX (box.width, 1), MAX (box.height, 1) },
                get_edge_colour (palette, tile));
      return;
    }
  /* Neighbours share an edge. */
  fill_box (canvas, (JugBox){ box.x, box.y, box.width + 1, box.height + 1 }, edge);
  fill_box (canvas, (JugBox){ box.x + 1, box.y + 1, box.width - 1, box.height - 1 }, face);
}

void
jug_key_tile (JugCanvas *canvas, JugBox box, guint tile)
{
  double side = round (0.9 * box.height);

  draw_tile (canvas, (JugBox){ round (box.x + box.width - side), round (box.y), side, side }, tile,
             1);
}

/* Writes @amount in @box if there is room. */
static void
label_tile (JugCanvas *canvas, JugBox box, JugAmount amount, JugTile tile)
{
  g_autofree char *text = jug_puzzle_amount_to_string (&OLD (canvas)->scene->puzzle, amount);
  double room = MIN (box.height / 1.25, box.width / (0.68 * (double) strlen (text) + 0.25));
  JugTextStyle style = { .ems = room >= 1.8 * canvas->em ? 1.2
                                : room >= canvas->em     ? 0.9
                                                         : 0.7,
                         .bold = tile >= JUG_TILE_CURRENT };

  if (room < 0.7 * canvas->em)
    return;
  if (tile >= JUG_TILE_CURRENT)
    style.colour = canvas->palette->background;
  jug_text_draw (canvas, jug_box_get_centre (box), text, style);
}

/* The squares that give @row, appearing one by one as @done goes from 0 to 1. */
static void
draw_division (const Frame *frame, guint row, JugTile tile, double done)
{
  const JugEuclidRow *rows = frame->table->row;
  gboolean across = row % 2 == 0;
  double side = (double) rows[row - 1].remainder;
  double start = (double) rows[row].remainder;
  double room = (across ? frame->box.width : frame->box.height) / frame->scale - start;
  double shown = MIN ((double) rows[row].quotient, ceil (room / side));
  guint count = shown <= 0 ? 0 : side * frame->scale < FINEST ? 1 : (guint) shown;
  double run = count == 1 ? shown * side : side;

  for (guint i = 0; i < count; i++)
    {
      double near = start + i * run;
      double alpha = CLAMP (done * count - (count - 1 - i), 0, 1);
      JugBox box = across ? place (frame, (JugPoint){ near, 0 }, (JugPoint){ near + run, side })
                          : place (frame, (JugPoint){ 0, near }, (JugPoint){ side, near + run });

      if (alpha == 0 || box.width + box.height == 0)
        continue;
      draw_tile (frame->canvas, box, tile, alpha);
      if (count <= MAX_LABELS)
        label_tile (frame->canvas, box, rows[row - 1].remainder, tile);
    }
}

/* Faint lines that show the gcd's square tiling the whole. */
static void
draw_grid (const Frame *frame)
{
  JugCanvas *canvas = frame->canvas;
  JugBox box = frame->box;
  double side = (double) jug_euclid_get_gcd_row (frame->table)->remainder * frame->scale;
  JugColour colour = jug_colour_fade (canvas->palette->goal, 0.14);

  if (side < 0.5 * canvas->em)
    return;
  for (guint i = 1; i * side < box.width - 1; i++)
    fill_box (canvas, (JugBox){ box.x + box.width - round (i * side), box.y, 1, box.height },
              colour);
  for (guint i = 1; i * side < box.height - 1; i++)
    fill_box (canvas, (JugBox){ box.x, box.y + box.height - round (i * side), box.width, 1 },
              colour);
}

/* Fades @box out towards its left or its top, where what it shows carries on. */
static void
fade_edge (JugCanvas *canvas, JugBox box, gboolean left)
{
  JugColour colour = canvas->palette->background;
  double depth = round (MIN (1.4 * canvas->em, 0.2 * (left ? box.width : box.height)));
  cairo_pattern_t *fade = cairo_pattern_create_linear (box.x, box.y, box.x + (left ? depth : 0),
                                                       box.y + (left ? 0 : depth));

  cairo_pattern_add_color_stop_rgba (fade, 0.1, colour.red, colour.green, colour.blue, 1);
  cairo_pattern_add_color_stop_rgba (fade, 1, colour.red, colour.green, colour.blue, 0);
  cairo_set_source (canvas->cr, fade);
  cairo_rectangle (canvas->cr, box.x, box.y, left ? depth : box.width + 1,
                   left ? box.height + 1 : depth);
  cairo_fill (canvas->cr);
  cairo_pattern_destroy (fade);
}

static void
draw_squares (const Frame *frame, JugLessonStep step, double done)
{
  guint known = jug_lesson_count_known (frame->lesson, step);
  gboolean dividing = step.kind == JUG_LESSON_DIVIDE;
  JugBox box = frame->box;

  for (guint row = 2; row < known; row++)
    {
      gboolean current = row == step.row && step.kind <= JUG_LESSON_SUBSTITUTE;

      draw_division (frame, row,
                     row == frame->table->n_rows - 1 ? JUG_TILE_GCD
                     : current                       ? JUG_TILE_CURRENT
                                                     : JUG_TILE_CUT,
                     current && dividing ? done : 1);
    }
  if (known == frame->table->n_rows && (!dividing || done == 1))
    draw_grid (frame);
  cairo_rectangle (frame->canvas->cr, box.x + 0.5, box.y + 0.5, box.width, box.height);
  jug_stroke (frame->canvas, 1 / frame->canvas->em,
              get_edge_colour (frame->canvas->palette, JUG_TILE_CUT));
}

static char *
mark_up_side (const Frame *frame, const JugFold *fold, guint row)
{
  const JugPalette *palette = frame->canvas->palette;
  guint jug = jug_fold_get_jug (fold, row);
  g_autofree char *text =
      jug_puzzle_amount_to_string (&frame->lesson->puzzle, fold->table.row[row].remainder);

  return jug_colour_markup (jug == JUG_OUTSIDE ? palette->ink : palette->series[jug], text);
}

/* Each side by its edge if the whole rectangle shows and there is room; otherwise a title. */
static void
label_sides (const Frame *frame, const JugFold *fold, JugBox bounds, gboolean whole)
{
  JugCanvas *canvas = frame->canvas;
  JugBox box = frame->box;
  JugPoint centre = jug_box_get_centre (box);
  JugPoint beside = { box.x - 0.4 * canvas->em, centre.y };
  JugTextStyle style = { .bold = TRUE, .markup = TRUE, .across = JUG_ALIGN_END };
  g_autofree char *longer = mark_up_side (frame, fold, 0);
  g_autofree char *shorter = mark_up_side (frame, fold, 1);
  g_autofree char *title = NULL;

  if (whole && jug_text_measure (canvas, beside, shorter, style).x >= bounds.x)
    {
      jug_text_draw (canvas, beside, shorter, style);
      title = g_steal_pointer (&longer);
    }
  else
    /* Translators: the sides of a rectangle. This is Pango markup. */
    title = g_strdup_printf (whole ? _ ("%1$s × %2$s") : _ ("Close-up of %1$s × %2$s"), longer,
                             shorter);
  style.across = JUG_ALIGN_CENTRE;
  jug_text_fit (canvas,
                (JugBox){ bounds.x, box.y - 1.5 * canvas->em, bounds.width, 1.4 * canvas->em },
                title, style);
}

/* Under the corner: what is left there. */
static void
label_corner (const Frame *frame, JugBox strip, guint known)
{
  const JugPuzzle *puzzle = &frame->lesson->puzzle;
  const JugPalette *palette = frame->canvas->palette;
  const JugEuclidRow *rows = frame->table->row;
  gboolean finished = known == frame->table->n_rows;
  g_autofree char *longer = jug_puzzle_amount_to_string (puzzle, rows[known - 2].remainder);
  g_autofree char *shorter = jug_puzzle_amount_to_string (puzzle, rows[known - 1].remainder);
  g_autofree char *text = finished ? g_strdup_printf (_ ("gcd = %s"), longer)
                                   : g_strdup_printf (_ ("%1$s × %2$s to cut"), longer, shorter);

  strip.width = frame->box.x + frame->box.width - strip.x;
  jug_text_fit (frame->canvas, strip, text,
                (JugTextStyle){ .ems = 0.9,
                                .colour = finished ? palette->goal : palette->dim,
                                .bold = finished,
                                .across = JUG_ALIGN_END });
}

/* The target as a length, with the gcd laid along it: it ends on the star, or a piece is left. */
static void
draw_ruler (JugCanvas *canvas, JugBox box, const JugLesson *lesson, double done)
{
  const JugPalette *palette = canvas->palette;
  JugAmount rest = lesson->target % lesson->gcd;
  JugAmount copies = lesson->target / lesson->gcd;
  double length = (double) lesson->target / (double) lesson->gcd;
  g_autofree char *target = jug_puzzle_amount_to_string (&lesson->puzzle, lesson->target);
  JugTextStyle style = { .bold = TRUE, .across = JUG_ALIGN_START };
  double label =
      MIN (jug_text_measure (canvas, (JugPoint){ 0 }, target, style).width + 1, 0.45 * box.width);
  double room = MAX (box.width - label - 1.8 * canvas->em, canvas->em);
  double side = length * 0.6 * canvas->em > room ? 2 * canvas->em
                                                 : MIN (room / MAX (length, 1), 3.4 * canvas->em);
  double width = round (MIN (room, length * side));
  Frame frame = { .box = { round (box.x + (room - width) / 2), round (box.y), width,
                           round (box.height) },
                  .scale = side };
  double start = (double) rest / (double) lesson->gcd;
  guint count = (guint) MIN ((double) copies, ceil (width / side - start));
  double end = frame.box.x + width;

  draw_tile (canvas, frame.box, JUG_TILE_UNCUT, 1);
  for (guint i = 0; i < count; i++)
    {
      JugBox tile = place (&frame, (JugPoint){ start + i, 0 }, (JugPoint){ start + i + 1, 1e3 });
      double alpha = CLAMP (done * count - (count - 1 - i), 0, 1);

      if (alpha > 0)
        draw_tile (canvas, tile, JUG_TILE_GCD, alpha);
      if (alpha > 0 && count <= MAX_LABELS)
        label_tile (canvas, tile, lesson->gcd, JUG_TILE_GCD);
    }
  if (rest > 0 && done == 1)
    {
      JugBox gap = place (&frame, (JugPoint){ 0 }, (JugPoint){ MAX (start, 2 / side), 1e3 });

      fill_box (canvas, gap, jug_colour_mix (palette->background, palette->warning, 0.18));
      cairo_rectangle (canvas->cr, gap.x + 1, gap.y + 1, gap.width, gap.height - 1);
      jug_stroke (canvas, 0.11, palette->warning);
      label_tile (canvas, gap, rest, JUG_TILE_UNCUT);
    }
  if (length * side > room + 1)
    fade_edge (canvas, frame.box, TRUE);
  jug_draw_mark (canvas, (JugPoint){ end + 0.95 * canvas->em, box.y + box.height / 2 },
                 0.36 * canvas->em, rest > 0 ? JUG_MARK_MISSED : JUG_MARK_GOAL);
  jug_text_fit (canvas, (JugBox){ end + 1.8 * canvas->em, box.y, label, box.height }, target,
                style);
}

void
jug_draw_tiling (JugCanvas *canvas, JugBox box, const JugLesson *lesson)
{
  JugLessonStep before = lesson->step[OLD (canvas)->now.move];
  JugLessonStep step = lesson->step[jug_moment_get_latest (OLD (canvas)->now)];
  const JugFold *fold = &lesson->fold[step.fold];
  double em = canvas->em;
  double phase = OLD (canvas)->now.phase > 0 ? OLD (canvas)->now.phase : 1;
  JugBox room = { box.x + 2.4 * em, box.y + 1.5 * em, MAX (box.width - 4.8 * em, em),
                  MAX (box.height - 3.4 * em, em) };
  double to = get_step_scale (lesson, step, room, em);
  double from = before.fold == step.fold ? get_step_scale (lesson, before, room, em) : to;
  double done = jug_ease (phase, from == to ? 0 : 0.45, 0.9);
  Frame frame = { canvas, lesson, &fold->table, .scale = from };
  JugPoint size = get_piece (&fold->table, 2);
  gboolean cut_left;
  gboolean cut_top;
  JugBox strip;

  frame.scale *= pow (to / from, jug_ease (phase, 0, step.kind == JUG_LESSON_DIVIDE ? 0.45 : 0.8));
  cut_left = size.x * frame.scale > room.width + 1;
  cut_top = size.y * frame.scale > room.height + 1;
  frame.box.width = round (MIN (size.x * frame.scale, room.width));
  frame.box.height = round (MIN (size.y * frame.scale, room.height));
  frame.box.x = round (room.x + (room.width - frame.box.width) / 2);
  frame.box.y = round (room.y + (room.height - frame.box.height) / 2);
  strip = (JugBox){ box.x, frame.box.y + frame.box.height + 0.45 * em, box.width, 1.4 * em };

  draw_squares (&frame, step, done);
  if (cut_left)
    fade_edge (canvas, frame.box, TRUE);
  if (cut_top)
    fade_edge (canvas, frame.box, FALSE);
  label_sides (&frame, fold, box, !cut_left && !cut_top);
  if (step.kind == JUG_LESSON_SCALE)
    draw_ruler (canvas, strip, lesson, done);
  else
    label_corner (&frame, strip,
                  jug_lesson_count_known (lesson, step)
                      - (step.kind == JUG_LESSON_DIVIDE && done < 1));
}
