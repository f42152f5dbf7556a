/* The Clock tab: jugfuls going round a dial, to the target or to 1, and the list of their stops. */
#include "draw/jug-caption.h"
#include "draw/jug-label.h"
#include "draw/jug-text-table.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-clock-words.h"
#include "views/common/jug-marks.h"
#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

#define MOST_ROWS 6
#define ROW_HEIGHT 1.61 /* ems, enough for a row of the list */
#define MOST_NUMBERS 12
#define MOST_MARKS 100 /* ticks, or stops */
#define ROOMY_HOURS 20
#define SEGMENTS 64    /* along a strip */
#define FIRST_BEND 0.6 /* of a whole turn */
#define ARROW_WIDTH 0.22

/* The jug's scale, bent evenly to the right. */
typedef struct
{
  const JugClock *clock;
  JugPoint middle;
  double heading; /* at the middle, clockwise from up */
  double turn;    /* from end to end */
  double length, width;
} Strip;

/* @out is from the centre line, to the left: that is, out of the ring. */
static JugPoint
locate (const Strip *strip, double amount, double out)
{
  double along = amount / (double) strip->clock->hours - 0.5;
  double half = strip->turn * along / 2;
  double chord = strip->length * along * (half == 0 ? 1 : sin (half) / half);
  double way = strip->heading + half;

  return (JugPoint){ strip->middle.x + chord * sin (way) - out * cos (way + half),
                     strip->middle.y - chord * cos (way) - out * sin (way + half) };
}

/* Goes on from cairo's current point, if there is one. */
static void
trace_along (JugCanvas *canvas, const Strip *strip, double from, double to, double out)
{
  int count = 1 + (int) (SEGMENTS * fabs (to - from) / (double) strip->clock->hours);

  for (int i = 0; i <= count; i++)
    {
      JugPoint at = locate (strip, from + (to - from) * i / count, out);

      cairo_line_to (canvas->cr, at.x, at.y);
    }
}

/* Down one wall from @level, across the bottom and up the other. */
static void
trace_walls (JugCanvas *canvas, const Strip *strip, double level)
{
  trace_along (canvas, strip, level, 0, strip->width / 2);
  trace_along (canvas, strip, 0, level, -strip->width / 2);
}

static void
draw_glass (JugCanvas *canvas, const Strip *strip)
{
  const JugClock *clock = strip->clock;
  JugColour colour = canvas->palette->series[clock->large];

  trace_walls (canvas, strip, (double) clock->hours);
  jug_fill (canvas, jug_colour_fade (colour, 0.07));
  for (JugAmount mark = 1; mark <= clock->hours && clock->hours <= MOST_MARKS; mark++)
    jug_trace_line (canvas, locate (strip, (double) mark, strip->width / 2),
                    locate (strip, (double) mark, -strip->width / 2));
  jug_stroke (canvas, 0.07, jug_colour_fade (colour, 0.6));
  trace_walls (canvas, strip, (double) clock->hours);
  jug_stroke (canvas, 0.16, colour);
}

/* The target is needed; any other number gives way to what is there. */
static void
draw_number (JugCanvas *canvas, const Strip *strip, JugAmount amount, JugColour colour)
{
  const JugClock *clock = strip->clock;
  gboolean bent = strip->turn > 0;
  gboolean target = bent && clock->has_target && amount == clock->target;
  g_autofree char *text = bent ? jug_clock_say_mark (clock, amount)
                               : jug_puzzle_number_to_string (&clock->puzzle, amount);
  JugTextStyle style = { .colour = target ? canvas->palette->goal : colour, .bold = TRUE };
  JugBox area = jug_canvas_get_area (canvas);
  JugPoint at = locate (strip, (double) amount, strip->width / 2 + 0.55 * canvas->em);
  JugPoint beyond = locate (strip, (double) amount, strip->width / 2 + 0.55 * canvas->em + 1);
  JugPoint side = { 2 * amount < clock->hours ? 1 : -1, strip->turn < 2 * G_PI ? -4 : 0 };
  JugBox size = jug_text_measure (canvas, at, text, style);
  gboolean end = bent && (amount == 0 || amount == clock->hours);

  at.y += (beyond.y - at.y) * size.height / 2;
  /* The two ends meet, so each keeps to its own side. */
  at.x += end ? side.x * (size.width + 0.7 * canvas->em) / 2
              : CLAMP (1.3 * (beyond.x - at.x), -1, 1) * size.width / 2;
  if (!jug_label_try (canvas, area, at, text, style) && target)
    jug_label_place (canvas, area, jug_box_around (at, 1), side, text, style);
}

/* Above the two ends' numbers, so as to leave room for those next to them. */
static void
name_ends (JugCanvas *canvas, const Strip *ring)
{
  JugTextStyle style = { .colour = canvas->palette->series[ring->clock->large] };

  for (int full = 0; full <= 1; full++)
    {
      /* Translators: these label the two ends of a jug's scale. */
      const char *text = full ? C_ ("jug", "full") : C_ ("jug", "empty");
      JugPoint at =
          locate (ring, full * (double) ring->clock->hours, ring->width / 2 + 2.5 * canvas->em);

      at.x += (full ? -1 : 1) * (jug_text_get_width (canvas, text, style) + 0.7 * canvas->em) / 2;
      jug_label_try (canvas, jug_canvas_get_area (canvas), at, text, style);
    }
}

/* The numbers that matter go first, so that the round ones give way to them. */
static void
draw_numbers (JugCanvas *canvas, const Strip *strip, JugClockStep step)
{
  const JugClock *clock = strip->clock;
  JugAmount stride = jug_round_stride ((double) clock->hours / MOST_NUMBERS);
  JugAmount star = strip->turn > 0 && clock->has_target ? clock->target : 0;

  draw_number (canvas, strip, 0, canvas->palette->series[clock->large]);
  draw_number (canvas, strip, clock->hours, canvas->palette->series[clock->large]);
  if (star > 0 && star < clock->hours)
    draw_number (canvas, strip, star, canvas->palette->goal);
  if (step.to != star && step.to > 0)
    draw_number (canvas, strip, step.to, canvas->palette->ink);
  for (JugAmount mark = stride; mark < clock->hours; mark += stride)
    if (mark != star && (strip->turn > 0 || step.jugfuls == 0))
      draw_number (canvas, strip, mark, canvas->palette->dim);
}

/* The stops so far, and the arrow's label: by its middle, but well behind where the hand rests. */
static void
draw_stops (JugCanvas *canvas, const Strip *ring, JugMoment now, JugClockStep step)
{
  const JugClock *clock = ring->clock;
  JugColour colour = canvas->palette->series[clock->small];
  g_autofree char *text = jug_clock_say_arrow (clock);
  guint64 last = now.move;
  double behind = MAX ((double) step.turn / 2, 0.2 * (double) clock->hours);

  for (guint64 i = last; i > clock->start && last - i < MOST_MARKS; i--)
    jug_trace_circle (canvas,
                      locate (ring, (double) jug_clock_get_step (clock, i).to, ring->width / 2),
                      (clock->hours > ROOMY_HOURS ? 0.2 : 0.3) * canvas->em);
  jug_fill (canvas, colour);
  if (step.turn > 0)
    jug_text_draw (canvas,
                   locate (ring, (double) step.to - behind, -0.58 * ring->length / ring->turn),
                   text, (JugTextStyle){ .colour = colour, .bold = TRUE });
}

static void
draw_arc (JugCanvas *canvas, const Strip *ring, double from, double to)
{
  JugColour colour = canvas->palette->series[ring->clock->small];
  double out = -ring->width / 2 - 0.8 * canvas->em;
  double head = 0.6 * canvas->em * (double) ring->clock->hours / ring->length;

  if (to - from < head / 2)
    return;
  trace_along (canvas, ring, from, MAX (from, to - head), out);
  jug_stroke (canvas, ARROW_WIDTH, colour);
  jug_draw_arrowhead (canvas, locate (ring, to - head, out), locate (ring, to, out), ARROW_WIDTH,
                      colour);
}

static void
draw_motion (JugCanvas *canvas, const JugFrame *frame, const Strip *jug, const Strip *ring)
{
  const JugClock *clock = ring->clock;
  JugClockStep step = jug_clock_get_step (clock, jug_moment_get_latest (frame->now));
  double flowed = frame->now.phase > 0 ? jug_ease (frame->now.phase, 0, 1) : 1;
  double hand = (double) step.from + flowed * (double) step.turn;
  double level = flowed < 1 ? fmod (hand, (double) clock->hours) : (double) step.to;
  gboolean missed = clock->missed && frame->now.move == clock->length;

  trace_walls (canvas, jug, level);
  cairo_new_sub_path (canvas->cr);
  trace_walls (canvas, ring, level);
  jug_fill (canvas, jug_colour_fade (canvas->palette->water, 0.7));
  draw_arc (canvas, ring, (double) step.from, hand);
  if (frame->now.move >= clock->start)
    jug_draw_arrow (canvas, locate (ring, hand, -1.08 * ring->length / ring->turn),
                    locate (ring, hand, -ring->width / 2), 0, 0.26, canvas->palette->ink);
  if (clock->has_target)
    jug_draw_mark (canvas, locate (ring, (double) clock->target, 0), 0.32 * ring->width,
                   missed ? JUG_MARK_MISSED : JUG_MARK_GOAL);
}

static Strip
fit_ring (const JugCanvas *canvas, JugBox box, const JugClock *clock, double closed)
{
  double width = 1.7 * canvas->em;
  double outer = MIN (box.width / 2 - 5 * canvas->em, box.height / 2 - 3.2 * canvas->em);
  double radius = MAX (canvas->em, outer - width / 2);
  double turn = 2 * G_PI * (FIRST_BEND + (1 - FIRST_BEND) * closed);
  JugPoint middle = { box.x + box.width / 2, box.y + box.height / 2 + radius };

  return (Strip){ clock, middle, -G_PI_2, turn, turn * radius * (1.1 - 0.1 * closed), width };
}

static void
draw_dial (JugCanvas *canvas, const JugFrame *frame, JugLayer layer, JugBox box,
           const JugClock *clock)
{
  double em = canvas->em;
  gboolean bending = frame->now.move < clock->start;

  JugClockStep step = jug_clock_get_step (clock, jug_moment_get_latest (frame->now));
  g_autofree char *full = jug_puzzle_number_to_string (&clock->puzzle, clock->hours);
  JugBox left = jug_box_take_left (&box, (4.5 + 0.7 * (double) strlen (full)) * em);
  Strip ring = fit_ring (canvas, box, clock, bending ? jug_ease (frame->now.phase, 0, 1) : 1);
  JugPoint middle = { left.x + left.width - 1.6 * em, left.y + left.height / 2 };
  Strip jug = { clock, middle, .length = MAX (em, left.height - 5 * em), .width = 3 * em };

  if (layer == JUG_LAYER_STILL)
    {
      draw_glass (canvas, &jug);
      jug_draw_badge (canvas, (JugPoint){ middle.x, middle.y + jug.length / 2 + 1.2 * em },
                      clock->large);
    }
  if (layer == JUG_LAYER_STEP)
    draw_numbers (canvas, &jug, step);
  if (layer == (bending ? JUG_LAYER_MOTION : JUG_LAYER_STEP))
    {
      draw_glass (canvas, &ring);
      if (clock->has_target)
        jug_canvas_reserve (canvas,
                            jug_box_around (locate (&ring, (double) clock->target, 0), 0.75 * em));
      draw_numbers (canvas, &ring, step);
      name_ends (canvas, &ring);
      draw_stops (canvas, &ring, frame->now, step);
    }
  if (layer == JUG_LAYER_MOTION)
    draw_motion (canvas, frame, &jug, &ring);
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_clock_new (&scene->puzzle, FALSE);
}

static gpointer
prepare_inverse (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_clock_new (&scene->puzzle, TRUE);
}

static char *
get_cell (gconstpointer data, guint64 row, guint column, JugTextStyle *style)
{
  const JugClock *clock = data;
  JugClockStep step = jug_clock_get_step (clock, clock->start + 1 + row);

  style->bold = column == 1;
  return column == 0 ? jug_say_count (step.jugfuls)
                     : jug_puzzle_number_to_string (&clock->puzzle, step.to);
}

/* A row's spot has its position as its id. */
static void
draw_list (JugCanvas *canvas, const JugFrame *frame, JugBox box, const JugClock *clock)
{
  g_autofree char *jugfuls = jug_clock_say_column (clock, 0);
  g_autofree char *level = jug_clock_say_column (clock, 1);
  guint64 count = frame->now.move - clock->start;
  JugTextTable table = {
    2, count, 0, count - 1, { jugfuls, level }, .get_cell = get_cell, .data = clock
  };
  JugShownRows shown = jug_text_table_draw (canvas, box, &table);
  JugBox rows = { shown.box.x, shown.box.y, shown.box.width, box.height };

  for (guint i = 0; i < shown.count; i++)
    jug_frame_add_spot (frame, (JugSpot){ jug_box_take_top (&rows, shown.box.height),
                                          .id = clock->start + 1 + shown.first + i });
}

/* As on a phone. The sum and the list then stand side by side, under the dial. */
static gboolean
is_upright (const JugCanvas *canvas)
{
  return canvas->height > canvas->width;
}

static void
draw_words (JugCanvas *canvas, const JugFrame *frame, JugAreas areas, JugBox side,
            const JugClock *clock)
{
  double em = canvas->em;
  g_auto (GStrv) words = jug_clock_say_step (clock, jug_moment_get_latest (frame->now));
  /* A result waits until the hand has stopped. */
  g_auto (GStrv) landed = jug_clock_say_step (clock, frame->now.move);
  JugTextStyle caption = { JUG_TEXT_HEADING, .bold = frame->now.move == clock->length };
  JugBox list = jug_box_take_right (&side, is_upright (canvas) ? side.width / 2 : 0);

  if (caption.bold && (clock->found || clock->missed))
    caption.colour = clock->found ? canvas->palette->goal : canvas->palette->warning;
  jug_draw_heading (canvas, areas.heading, words[JUG_CLOCK_HEADING], (JugTextStyle){ 0 });
  jug_draw_caption (canvas, areas.caption, landed[JUG_CLOCK_CAPTION], caption);
  side =
      jug_box_inset (side, 0, MAX (0, side.height - ((MOST_ROWS + 1) * ROW_HEIGHT + 10) * em) / 2);
  jug_text_fit (canvas, jug_box_take_top (&side, 4.5 * em), words[JUG_CLOCK_SUM],
                (JugTextStyle){ JUG_TEXT_LARGE, .bold = TRUE, .down = JUG_ALIGN_END });
  jug_text_fit (canvas, jug_box_take_top (&side, 4.5 * em), words[JUG_CLOCK_REASON],
                (JugTextStyle){ JUG_TEXT_HEADING });
  side.height = MIN (side.height, (1 + MOST_ROWS) * ROW_HEIGHT * em);
  if (frame->now.move > clock->start)
    draw_list (canvas, frame, is_upright (canvas) ? list : side, clock);
}

static void
paint (gconstpointer clock, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  JugAreas areas = jug_canvas_divide (canvas, 1, 2);
  JugBox side = is_upright (canvas) ? jug_box_take_bottom (&areas.body, 9 * canvas->em)
                                    : jug_box_take_right (&areas.body, 0.35 * areas.body.width);

  if (layer == JUG_LAYER_STEP)
    draw_words (canvas, frame, areas, side, clock);
  draw_dial (canvas, frame, layer, areas.body, clock);
}

static char *
describe (gconstpointer clock, const JugScene *scene, guint64 position)
{
  g_auto (GStrv) words = jug_clock_say_step (clock, position);

  return g_strjoinv ("\n", words);
}

static JugAction
activate (gconstpointer clock, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ JUG_ACTION_SEEK, spot->id };
}

static guint64
count_steps (gconstpointer clock)
{
  return ((const JugClock *) clock)->length;
}

static const JugView clock_view = {
  .id = "clock",
  .title = N_ ("Clock"),
  .flags = JUG_VIEW_SPOILS | JUG_VIEW_WIDE,
  .unavailable_reason = jug_clock_say_unavailable,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .count_steps = count_steps,
  .name_step = jug_clock_name_step,
  .activate = activate,
};

static const JugView inverse_view = {
  .id = "clock-inverse",
  .title = N_ ("Inverse"),
  .flags = JUG_VIEW_SPOILS | JUG_VIEW_WIDE,
  .unavailable_reason = jug_clock_say_no_inverse,
  .prepare = prepare_inverse,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .count_steps = count_steps,
  .name_step = jug_clock_name_step,
  .activate = activate,
};

const JugTab jug_clock_tab = { N_ ("Clock"), { &clock_view, &inverse_view } };
