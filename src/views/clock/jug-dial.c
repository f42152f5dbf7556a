#include "views/clock/jug-dial.h"

#include "draw/jug-label.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-clock-words.h"
#include "views/common/jug-marks.h"

#define MOST_NUMBERS 20
#define MOST_TICKS 100
#define SEGMENTS 72     /* in a lap of the strip */
#define THIN_INSET 0.33 /* of the earlier jugfuls */

typedef struct
{
  const JugClock *clock;
  JugBox box;
  JugPoint centre;
  double rim, numbers, hand; /* radii */
  double pitch;              /* from one lap of the strip to the next */
} Dial;

static Dial
fit (const JugCanvas *canvas, JugBox box, const JugClock *clock)
{
  g_autofree char *widest = jug_say_brief_amount (&clock->scene->puzzle, clock->hours - 1);
  double em = canvas->em;
  double number = MAX (1, 0.55 * (double) strlen (widest)) * em;
  double radius = MIN (box.width, box.height - 1.5 * em) / 2;
  Dial dial = { clock, box, jug_box_get_centre (box) };

  dial.centre.y += 0.75 * em;
  dial.pitch = CLAMP (0.4 * radius / (clock->laps + 1), 1.15 * em, 2 * em);
  dial.rim = MAX (em, radius - (clock->laps + 1) * dial.pitch - 0.3 * em);
  dial.numbers = dial.rim - number / 2 - MIN (0.8 * em, 0.12 * dial.rim);
  dial.hand = MAX (0, dial.numbers - number / 2 - 0.3 * em);
  dial.box = jug_box_around (dial.centre, radius);
  return dial;
}

static JugPoint
locate (const Dial *dial, double hour, double radius)
{
  double angle = 2 * G_PI * hour / (double) dial->clock->hours;

  return (JugPoint){ dial->centre.x + radius * sin (angle), dial->centre.y - radius * cos (angle) };
}

/* The point @along a jugful; @side runs across, from 0 to 1. */
static JugPoint
locate_on_strip (const Dial *dial, const JugClockJugful *jugful, double along, double side)
{
  double laps = ((double) jugful->behind + along) / (double) dial->clock->hours;

  return locate (dial, (double) jugful->from + (jugful->back ? -along : along),
                 dial->rim + dial->pitch * (laps + 0.3 + 0.85 * side));
}

/* An arrow along the strip, as far as @length. Its shaft is @inset from each side. */
static void
trace_jugful (JugCanvas *canvas, const Dial *dial, const JugClockJugful *jugful, double length,
              double inset)
{
  double hours = (double) dial->clock->hours;
  double head =
      hours * dial->pitch / (dial->rim + dial->pitch * ((double) jugful->behind / hours + 1)) / 8;
  double shaft = CLAMP ((double) jugful->length - head, 0, length);
  double taper = length > shaft ? (length - shaft) / ((double) jugful->length - shaft) / 2 : inset;
  guint count = 1 + (guint) (SEGMENTS * shaft / hours);
  JugPoint points[2 * (SEGMENTS + 4)];

  for (guint i = 0; i <= count + 2; i++)
    {
      double along = i <= count + 1 ? shaft * MIN (i, count) / count : length;
      double side = i == count + 2 ? taper : i <= count || length == shaft ? inset : -0.1;

      points[i] = locate_on_strip (dial, jugful, along, side);
      points[2 * count + 5 - i] = locate_on_strip (dial, jugful, along, 1 - side);
    }
  jug_trace_polygon (canvas, points, 2 * count + 6);
}

static void
draw_face (JugCanvas *canvas, const Dial *dial)
{
  const JugClock *clock = dial->clock;
  JugColour colour = canvas->palette->series[clock->large];
  JugPoint top = { dial->centre.x, dial->box.y - 1.3 * canvas->em };

  jug_trace_circle (canvas, dial->centre, dial->hand);
  jug_fill (canvas, canvas->palette->card);
  for (JugAmount hour = 0; hour < clock->hours && clock->hours <= MOST_TICKS; hour++)
    jug_trace_line (canvas, locate (dial, (double) hour, dial->rim),
                    locate (dial, (double) hour, dial->rim - 0.35 * canvas->em));
  jug_trace_line (canvas, top, locate (dial, 0, dial->rim));
  jug_stroke (canvas, 0.08, colour);
  jug_trace_circle (canvas, dial->centre, dial->rim);
  jug_stroke (canvas, 0.16, colour);
  for (guint full = 0; full < 2; full++)
    {
      g_autofree char *text = jug_clock_say_top (clock, full);

      jug_text_draw (canvas, (JugPoint){ top.x + (full ? -0.5 : 0.5) * canvas->em, top.y }, text,
                     (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE, .down = JUG_ALIGN_START,
                                     .across = full ? JUG_ALIGN_END : JUG_ALIGN_START });
    }
}

static void
draw_number (JugCanvas *canvas, const JugFrame *frame, const Dial *dial, JugAmount hour,
             guint64 position, JugColour colour)
{
  g_autofree char *text = jug_say_brief_amount (&dial->clock->scene->puzzle, hour);
  JugPoint at = locate (dial, (double) hour, dial->numbers);
  gboolean roomy = dial->numbers > 0.3 * canvas->em * (double) dial->clock->hours;
  JugTextStyle style = { roomy ? JUG_TEXT_BODY : JUG_TEXT_SMALL, colour, .bold = TRUE };

  if (jug_label_try (canvas, dial->box, at, text, style))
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
  JugColour colour = canvas->palette->series[dial->clock->small];

  for (guint i = 0; i < strip->count; i++)
    {
      const JugClockJugful *jugful = &strip->jugful[i];
      JugPoint end = locate (dial, (double) jugful->to, dial->rim);
      gboolean last = i + 1 == strip->count;

      trace_jugful (canvas, dial, jugful, (double) jugful->length, last ? 0 : THIN_INSET);
      if (last)
        jug_stroke (canvas, 0.1, colour);
      else
        jug_fill (canvas, jug_colour_fade (colour, 0.45));
      jug_trace_line (canvas, locate_on_strip (dial, jugful, (double) jugful->length, 0.5), end);
      jug_stroke_dashed (canvas, 0.08, 1.5, colour);
      jug_trace_circle (canvas, end, 0.25 * canvas->em);
      jug_fill (canvas, colour);
    }
}

static void
draw_water (JugCanvas *canvas, const Dial *dial, const JugClockJugful *jugful, double waiting)
{
  g_autofree char *amount = jug_say_brief_amount (&dial->clock->scene->puzzle, jugful->length);
  g_autofree char *text = g_strconcat (jugful->back ? "−" : "+", amount, NULL);

  trace_jugful (canvas, dial, jugful, (double) jugful->poured - waiting, 0);
  jug_fill (canvas, jug_colour_fade (canvas->palette->water, 0.6));
  jug_label_try (canvas, jug_canvas_get_area (canvas),
                 locate_on_strip (dial, jugful, 0.4 * (double) jugful->length, 0.5), text,
                 (JugTextStyle){ .bold = TRUE });
}

static void
draw_hand (JugCanvas *canvas, const Dial *dial, double level)
{
  cairo_move_to (canvas->cr, dial->centre.x, dial->centre.y);
  cairo_arc (canvas->cr, dial->centre.x, dial->centre.y, dial->hand, -G_PI_2,
             2 * G_PI * level / (double) dial->clock->hours - G_PI_2);
  jug_fill (canvas, canvas->palette->water);
  jug_draw_arrow (canvas, dial->centre, locate (dial, level, dial->hand), 0, 0.2, 0,
                  canvas->palette->ink);
  jug_draw_badge (canvas, dial->centre, dial->clock->large);
}

void
jug_dial_paint (JugCanvas *canvas, const JugFrame *frame, JugLayer layer, JugBox box,
                const JugClock *clock)
{
  Dial dial = fit (canvas, box, clock);
  JugClockStrip strip = jug_clock_get_strip (clock, jug_moment_get_latest (frame->now));
  double waiting =
      (double) strip.turn * (frame->now.phase > 0 ? 1 - jug_frame_get_flowed (frame) : 0);
  double level = (double) strip.hand + (double) strip.turn - waiting;

  if (layer == JUG_LAYER_STILL)
    draw_face (canvas, &dial);
  else if (layer == JUG_LAYER_STEP)
    {
      draw_numbers (canvas, frame, &dial, &strip);
      draw_arrows (canvas, &dial, &strip);
      if (clock->has_goal)
        jug_draw_mark (canvas, locate (&dial, (double) clock->goal, dial.rim + 0.15 * canvas->em),
                       MIN (0.42 * canvas->em, 0.06 * dial.rim),
                       clock->missed && !clock->inverting ? JUG_MARK_MISSED : JUG_MARK_GOAL);
    }
  else
    {
      if (strip.count > 0)
        draw_water (canvas, &dial, &strip.jugful[strip.count - 1],
                    strip.pouring ? fabs (waiting) : 0);
      draw_hand (canvas, &dial, strip.wraps ? fmod (level, (double) clock->hours) : level);
    }
}
