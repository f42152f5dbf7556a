/* The Clock tab: a dial with the strip of jugfuls wound round it, for the moves or the inverse. */
#include "draw/jug-caption.h"
#include "draw/jug-label.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-clock-words.h"
#include "views/common/jug-marks.h"
#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

#define MOST_NUMBERS 20
#define MOST_TICKS 100
#define SEGMENTS 72 /* in a lap of the strip */
#define THICK 1.5   /* ems: the width of the last jugful, which has no other outside it */

typedef struct
{
  const JugClock *clock;
  JugPoint centre;
  double outer, rim, numbers, hand; /* radii */
  double pitch;                     /* from one lap of the strip to the next */
} Dial;

static Dial
fit (const JugCanvas *canvas, JugBox box, const JugClock *clock)
{
  g_autofree char *widest = jug_say_brief_amount (&clock->scene->puzzle, clock->hours - 1);
  double em = canvas->em;
  double number = MAX (1, 0.55 * (double) strlen (widest)) * em;
  Dial dial = { clock, jug_box_get_centre (box), MIN (box.width, box.height - 1.5 * em) / 2 };

  dial.centre.y += 0.75 * em;
  dial.pitch = CLAMP (0.3 * dial.outer / (clock->laps + 1), 0.6 * em, 1.3 * em);
  dial.rim = MAX (em, dial.outer - (clock->laps + 0.5) * dial.pitch - THICK * em);
  dial.numbers = dial.rim - number / 2 - MIN (0.8 * em, 0.12 * dial.rim);
  dial.hand = MAX (0, dial.numbers - number / 2 - 0.3 * em);
  return dial;
}

static JugPoint
locate (const Dial *dial, double hour, double radius)
{
  double angle = 2 * G_PI * hour / (double) dial->clock->hours;

  return (JugPoint){ dial->centre.x + radius * sin (angle), dial->centre.y - radius * cos (angle) };
}

/* The point @along a jugful; @out is from its inner edge. */
static JugPoint
locate_on_strip (const Dial *dial, const JugClockJugful *jugful, double along, double out)
{
  double laps = ((double) jugful->behind + along) / (double) dial->clock->hours;

  return locate (dial, (double) jugful->from + (jugful->back ? -along : along),
                 dial->rim + dial->pitch * (laps + 0.5) + out);
}

/* An arrow along the strip, as far as @length. Only the last has a wide shaft. */
static void
trace_jugful (JugCanvas *canvas, const Dial *dial, const JugClockJugful *jugful, double length,
              gboolean last)
{
  double width = last ? THICK * canvas->em : dial->pitch;
  double inset = last ? 0 : 0.3;
  double hours = (double) dial->clock->hours;
  double head = hours * width / (dial->rim + dial->outer) / 4;
  double shaft = CLAMP ((double) jugful->length - head, 0, length);
  double taper = length > shaft ? (length - shaft) / ((double) jugful->length - shaft) / 2 : inset;
  guint count = 1 + (guint) (SEGMENTS * shaft / hours);
  JugPoint points[2 * (SEGMENTS + 4)];

  for (guint i = 0; i <= count + 2; i++)
    {
      double along = i <= count + 1 ? shaft * MIN (i, count) / count : length;
      double side = i == count + 2 ? taper : i <= count || length == shaft ? inset : -0.1;

      points[i] = locate_on_strip (dial, jugful, along, width * side);
      points[2 * count + 5 - i] = locate_on_strip (dial, jugful, along, width * (1 - side));
    }
  jug_trace_polygon (canvas, points, 2 * count + 6);
}

static void
draw_face (JugCanvas *canvas, const Dial *dial)
{
  const JugClock *clock = dial->clock;
  JugColour colour = canvas->palette->series[clock->large];
  JugPoint top = locate (dial, 0, dial->outer + 1.3 * canvas->em);

  jug_trace_circle (canvas, dial->centre, dial->hand);
  jug_fill (canvas, canvas->palette->card);
  for (JugAmount hour = 0; hour < clock->hours && clock->hours <= MOST_TICKS; hour++)
    jug_trace_line (canvas, locate (dial, (double) hour, dial->rim),
                    locate (dial, (double) hour, dial->rim - 0.35 * canvas->em));
  jug_trace_line (canvas, top, locate (dial, 0, dial->rim));
  jug_stroke (canvas, 0.08, colour);
  jug_trace_circle (canvas, dial->centre, dial->rim);
  jug_stroke (canvas, 0.16, colour);
  for (int full = 0; full < 2; full++)
    {
      g_autofree char *text = jug_clock_say_top (clock, full);

      jug_text_draw (canvas, (JugPoint){ top.x + (full ? -0.5 : 0.5) * canvas->em, top.y }, text,
                     (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE, .down = JUG_ALIGN_START,
                                     .across = full ? JUG_ALIGN_END : JUG_ALIGN_START });
    }
}

/* The spot's id is the position at which a jugful ended on @hour, or 0. */
static void
draw_number (JugCanvas *canvas, const JugFrame *frame, const Dial *dial, JugAmount hour,
             guint64 position, JugColour colour)
{
  g_autofree char *text = jug_say_brief_amount (&dial->clock->scene->puzzle, hour);
  JugPoint at = locate (dial, (double) hour, dial->numbers);
  gboolean roomy = dial->numbers > 0.3 * canvas->em * (double) dial->clock->hours;
  JugTextStyle style = { roomy ? JUG_TEXT_BODY : JUG_TEXT_SMALL, colour, .bold = TRUE };

  if (jug_label_try (canvas, jug_canvas_get_area (canvas), at, text, style))
    jug_frame_add_spot (frame, (JugSpot){ jug_box_around (at, 0.9 * canvas->em), .id = position,
                                          .has_amount = TRUE, .amount = hour });
}

/* The numbers that matter go first, so that the round ones give way to them. */
static void
draw_numbers (JugCanvas *canvas, const JugFrame *frame, const Dial *dial,
              const JugClockStrip *strip)
{
  const JugClock *clock = dial->clock;
  const JugPalette *palette = canvas->palette;
  double room = CLAMP (4.4 * dial->numbers / canvas->em, 1, MOST_NUMBERS);
  JugAmount stride = jug_round_stride ((double) clock->hours / room);

  if (clock->has_goal)
    draw_number (canvas, frame, dial, clock->goal, 0, palette->goal);
  for (guint i = strip->count; i-- > 0;)
    draw_number (canvas, frame, dial, strip->jugful[i].to, strip->jugful[i].position,
                 palette->series[clock->small]);
  for (JugAmount hour = 0; hour < clock->hours; hour += stride)
    draw_number (canvas, frame, dial, hour, 0, palette->dim);
}

/* The last jugful is an outline, for the water to fill. */
static void
draw_arrows (JugCanvas *canvas, const Dial *dial, const JugClockStrip *strip)
{
  const JugClock *clock = dial->clock;
  JugColour colour = canvas->palette->series[clock->small];

  for (guint i = 0; i < strip->count; i++)
    {
      const JugClockJugful *jugful = &strip->jugful[i];
      JugPoint end = locate (dial, (double) jugful->to, dial->rim);
      gboolean last = i + 1 == strip->count;
      double out = (last ? THICK * canvas->em : dial->pitch) / 2;

      trace_jugful (canvas, dial, jugful, (double) jugful->length, last);
      if (last)
        jug_stroke (canvas, 0.1, colour);
      else
        jug_fill (canvas, jug_colour_fade (colour, 0.45));
      jug_trace_line (canvas, locate_on_strip (dial, jugful, (double) jugful->length, out), end);
      jug_stroke_dashed (canvas, 0.08, 1.5, colour);
      jug_trace_circle (canvas, end, 0.25 * canvas->em);
      jug_fill (canvas, colour);
    }
  if (clock->has_goal)
    jug_draw_mark (canvas, locate (dial, (double) clock->goal, dial->rim + 0.15 * canvas->em),
                   MIN (0.42 * canvas->em, 0.06 * dial->rim),
                   clock->missed && !clock->inverting ? JUG_MARK_MISSED : JUG_MARK_GOAL);
}

static void
draw_water (JugCanvas *canvas, const Dial *dial, const JugClockStrip *strip, double flowed)
{
  const JugClockJugful *jugful = &strip->jugful[strip->count - 1];
  double waiting = (1 - flowed) * fabs ((double) strip->turn);
  g_autofree char *amount = jug_say_brief_amount (&dial->clock->scene->puzzle, jugful->length);
  g_autofree char *text = g_strconcat (jugful->back ? "−" : "+", amount, NULL);
  JugPoint at =
      locate_on_strip (dial, jugful, 0.4 * (double) jugful->length, THICK * canvas->em / 2);

  trace_jugful (canvas, dial, jugful, (double) jugful->poured - waiting, TRUE);
  jug_fill (canvas, jug_colour_fade (canvas->palette->water, 0.6));
  jug_label_try (canvas, jug_canvas_get_area (canvas), at, text, (JugTextStyle){ .bold = TRUE });
}

static void
draw_hand (JugCanvas *canvas, const Dial *dial, const JugClockStrip *strip, double flowed)
{
  double hours = (double) dial->clock->hours;
  double level = (double) strip->hand + flowed * (double) strip->turn;

  cairo_move_to (canvas->cr, dial->centre.x, dial->centre.y);
  cairo_arc (canvas->cr, dial->centre.x, dial->centre.y, dial->hand, -G_PI_2,
             2 * G_PI * (strip->wraps ? fmod (level, hours) : level) / hours - G_PI_2);
  jug_fill (canvas, canvas->palette->water);
  jug_draw_arrow (canvas, dial->centre, locate (dial, level, dial->hand), 0, 0.2,
                  canvas->palette->ink);
  jug_draw_badge (canvas, dial->centre, dial->clock->large);
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_clock_new (scene, FALSE);
}

static gpointer
prepare_inverse (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_clock_new (scene, TRUE);
}

static void
draw_words (JugCanvas *canvas, JugAreas areas, JugBox side, const JugClock *clock, JugMoment now)
{
  /* A product appears once its jugful has landed. */
  guint64 n = clock->inverting ? now.move : jug_moment_get_latest (now);
  g_autofree char *heading = jug_clock_say_heading (clock);
  const char *sign;
  g_autofree char *product = jug_clock_say_product (clock, n, &sign);
  g_autofree char *step = jug_clock_say_step (clock, n);

  jug_draw_heading (canvas, areas.heading, heading, (JugTextStyle){ 0 });
  if (!clock->inverting)
    {
      jug_draw_caption (canvas, areas.caption, step, (JugTextStyle){ 0 });
      return;
    }
  jug_text_fit (canvas, jug_box_take_top (&side, 0.4 * side.height), product,
                (JugTextStyle){ JUG_TEXT_HUGE, .bold = TRUE, .down = JUG_ALIGN_END });
  jug_text_fit (canvas, jug_box_take_top (&side, 3 * canvas->em), sign,
                (JugTextStyle){ .colour = canvas->palette->accent });
  jug_text_fit (canvas, jug_box_inset (side, canvas->em, 0), step,
                (JugTextStyle){ JUG_TEXT_HEADING, .down = JUG_ALIGN_START });
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugClock *clock = data;
  JugAreas areas = jug_canvas_divide (canvas, 1, clock->inverting ? 0 : 2);
  JugBox side = jug_box_take_right (&areas.body, clock->inverting ? 0.42 * areas.body.width : 0);
  Dial dial = fit (canvas, areas.body, clock);
  JugClockStrip strip = jug_clock_get_strip (clock, jug_moment_get_latest (frame->now));
  double flowed = frame->now.phase > 0 ? jug_frame_get_flowed (frame) : 1;

  if (layer == JUG_LAYER_STILL)
    draw_face (canvas, &dial);
  else if (layer == JUG_LAYER_STEP)
    {
      draw_words (canvas, areas, side, clock, frame->now);
      draw_numbers (canvas, frame, &dial, &strip);
      draw_arrows (canvas, &dial, &strip);
    }
  else
    {
      if (strip.count > 0)
        draw_water (canvas, &dial, &strip, strip.pouring ? flowed : 1);
      draw_hand (canvas, &dial, &strip, flowed);
    }
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  const JugClock *clock = data;
  g_autofree char *heading = jug_clock_say_heading (clock);
  g_autofree char *step = jug_clock_say_step (clock, position);
  const char *sign;
  g_autofree char *product = jug_clock_say_product (clock, position, &sign);

  return g_strjoin ("\n", heading, step, clock->inverting ? product : NULL, sign, NULL);
}

static JugAction
activate (gconstpointer clock, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ spot->id > 0 ? JUG_ACTION_SEEK : JUG_ACTION_NONE, spot->id };
}

static guint64
count_jugfuls (gconstpointer clock)
{
  return ((const JugClock *) clock)->jugfuls;
}

static const JugView clock_view = {
  .id = "clock",
  .title = N_ ("Clock"),
  .unavailable_reason = jug_clock_say_unavailable,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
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
  .count_steps = count_jugfuls,
  .name_step = jug_clock_say_jugfuls,
  .activate = activate,
};

const JugTab jug_clock_tab = { N_ ("Clock"), { &clock_view, &inverse_view } };
