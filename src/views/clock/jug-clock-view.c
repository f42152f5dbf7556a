/* The clock: the latest turn in words, the dial, a legend and a caption. */
#include "core/arithmetic/jug-plan.h"
#include "explain/jug-words.h"
#include "views/clock/jug-clock-words.h"
#include "views/clock/jug-dial.h"
#include "views/jug-old.h"

#include <glib/gi18n-lib.h>

static char *
get_unavailable_reason (const JugScene *scene)
{
  guint jugs[JUG_MAX_JUGS];

  if (jug_list_usable (&scene->puzzle, jugs) != 2)
    return g_strdup (
        _ ("The clock needs exactly two jugs that can hold water: one is its face, and "
           "the other turns its hand."));
  if (!scene->puzzle.tap || !scene->puzzle.drain)
    return g_strdup (_ ("The clock needs a tap and a drain to keep its hand going round."));
  return NULL;
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  JugClock clock = jug_clock_make (&scene->puzzle);

  return g_memdup2 (&clock, sizeof clock);
}

static void
draw_legend (JugCanvas *canvas, const JugDial *dial, JugBox box)
{
  const JugClock *clock = dial->clock;
  gboolean whole = jug_solution_get_length (OLD (canvas)->scene->path) <= JUG_MAX_CLOCK_TRAIL;
  gboolean open = !OLD (canvas)->scene->concealed;
  JugKey keys[4] = { { whole ? C_ ("hour", "Visited") : C_ ("hour", "Visited lately"), jug_key_mark,
                       JUG_MARK_PATH } };
  guint count = 1;

  if (jug_dial_shows_stars (dial, canvas))
    keys[count++] = (JugKey){ C_ ("hour", "In reach"), jug_key_mark, JUG_MARK_STATE };
  if (open && jug_dial_shows_hours (dial, canvas) && jug_clock_count_reached (clock) < clock->hours)
    keys[count++] = (JugKey){ C_ ("hour", "Missed"), jug_key_cross };
  if (dial->n_goals > 0)
    keys[count++] = (JugKey){ C_ ("hour", "Goal"), jug_key_mark,
                              open && !jug_clock_reaches (clock, clock->goal[0]) ? JUG_MARK_MISSED
                                                                                 : JUG_MARK_GOAL };
  jug_draw_legend (canvas, box, keys, count);
}

static void
draw_words (JugCanvas *canvas, const JugDial *dial, JugBox box)
{
  const JugScene *scene = OLD (canvas)->scene;
  g_autofree char *rule = jug_clock_say_rule (dial->clock, scene);
  g_autofree char *reach = scene->concealed ? NULL : jug_clock_say_reach (dial->clock);
  g_autofree char *caption = JUG_SAY_ALL (rule, reach);

  draw_legend (canvas, dial, jug_box_take_top (&box, 1.7 * canvas->em));
  jug_text_fit (canvas, box, caption, (JugTextStyle){ .ems = 0.95 });
}

static void
draw_heading (JugCanvas *canvas, const JugClock *clock, JugBox box)
{
  JugTurn turn = jug_clock_get_turn (clock, OLD (canvas)->scene->path,
                                     jug_moment_get_latest (OLD (canvas)->now));
  g_autofree char *text = jug_clock_say_turn (clock, &turn);
  JugTextStyle style = { .ems = strlen (text) > 60 ? 0.8 : 1.2, .bold = TRUE };

  if (turn.kind == JUG_TURN_ON || turn.kind == JUG_TURN_BACK)
    style.colour = canvas->palette->series[clock->small];
  jug_text_fit (canvas, box, text, style);
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, JugLayer layer)
{
  double em = canvas->em;
  JugBox box = jug_canvas_get_area (canvas);
  JugBox heading;
  JugBox words;
  JugDial dial;

  if (box.width > 1.5 * box.height)
    {
      words = jug_box_take_right (&box, 0.42 * box.width);
      words = jug_box_inset (words, 0.5 * em, MAX (0, words.height / 2 - 7 * em));
      heading = jug_box_take_top (&words, 3 * em);
    }
  else
    {
      heading = jug_box_take_top (&box, 2 * em);
      words = jug_box_take_bottom (&box, (box.width < 36 * em ? 6.6 : 5.4) * em);
    }
  dial = jug_dial_fit (data, canvas, box);

  if (layer == JUG_LAYER_STILL)
    {
      jug_dial_draw_face (&dial, canvas);
      draw_words (canvas, &dial, words);
    }
  else if (layer == JUG_LAYER_STEP)
    {
      draw_heading (canvas, data, heading);
      jug_dial_draw_trail (&dial, canvas);
    }
  else
    jug_dial_draw_hand (&dial, canvas);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  return jug_clock_describe (data, scene, position);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  g_autofree char *number = jug_say_count (spot->id);

  return spot->id == 0 ? g_strdup (C_ ("state", "Start"))
                       : g_strdup_printf (_ ("After move %s"), number);
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ .kind = JUG_ACTION_SEEK, .position = spot->id };
}

const JugView jug_clock_view = {
  .id = "clock",
  .title = N_ ("Clock"),
  .unavailable_reason = get_unavailable_reason,
  .prepare = prepare,
  .free = g_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
  .activate = activate,
};

const JugTab jug_clock_tab = { N_ ("Clock"), { &jug_clock_view } };
