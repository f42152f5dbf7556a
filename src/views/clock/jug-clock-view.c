/* The Clock tab: the moves on a dial, then the search for the inverse. */
#include "draw/jug-caption.h"
#include "explain/pictures/jug-clock-words.h"
#include "views/clock/jug-dial.h"

#include <glib/gi18n-lib.h>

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
draw_words (JugCanvas *canvas, JugAreas areas, const JugClock *clock, JugMoment now)
{
  /* A product appears once its jugful has landed. */
  guint64 n = clock->inverting ? now.move : jug_moment_get_latest (now);
  g_autofree char *heading = jug_clock_say_heading (clock);
  g_autofree char *product = jug_clock_say_product (clock, n);
  g_autofree char *step = jug_clock_say_step (clock, n);

  jug_draw_heading (canvas, areas.heading, heading, (JugTextStyle){ 0 });
  if (!clock->inverting)
    {
      jug_draw_caption (canvas, areas.caption, step, (JugTextStyle){ 0 });
      return;
    }
  jug_text_fit (canvas, jug_box_take_top (&areas.caption, 0.4 * areas.caption.height), product,
                (JugTextStyle){ JUG_TEXT_HUGE, .bold = TRUE, .down = JUG_ALIGN_END });
  jug_text_fit (canvas, jug_box_take_top (&areas.caption, 3 * canvas->em),
                jug_clock_say_sign (clock, n), (JugTextStyle){ .colour = canvas->palette->accent });
  jug_text_fit (canvas, jug_box_inset (areas.caption, canvas->em, 0), step,
                (JugTextStyle){ JUG_TEXT_HEADING, .down = JUG_ALIGN_START });
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugClock *clock = data;
  JugAreas areas = jug_canvas_divide (canvas, 1, clock->inverting ? 0 : 2);

  if (clock->inverting)
    areas.caption = jug_box_take_right (&areas.body, 0.42 * areas.body.width);
  if (layer == JUG_LAYER_STEP)
    draw_words (canvas, areas, clock, frame->now);
  jug_dial_paint (canvas, frame, layer, areas.body, clock);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  const JugClock *clock = data;
  g_autofree char *heading = jug_clock_say_heading (clock);
  g_autofree char *step = jug_clock_say_step (clock, position);
  g_autofree char *product = clock->inverting ? jug_clock_say_product (clock, position) : NULL;

  return g_strjoin ("\n", heading, step, product, jug_clock_say_sign (clock, position), NULL);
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
