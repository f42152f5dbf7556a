/* The bar chart of the fewest moves for each target. */
#include "explain/jug-words.h"
#include "views/jug-old.h"
#include "views/map/jug-map-charts.h"

typedef struct
{
  const JugMap *map;
  JugBox box;  /* for all of it */
  JugBox plot; /* for the bars, the tallest of which fills it */
  double pitch;
  GArray *taken;
} Bars;

static void
draw_flag (JugCanvas *canvas, JugPoint centre, double radius)
{
  JugPoint corners[] = { { centre.x - radius, centre.y - 0.8 * radius },
                         { centre.x + radius, centre.y - 0.8 * radius },
                         { centre.x, centre.y + 0.9 * radius } };

  jug_trace_polygon (canvas, corners, G_N_ELEMENTS (corners));
  jug_fill (canvas, canvas->palette->ink);
}

void
jug_key_hardest (JugCanvas *canvas, JugBox box, guint unused)
{
  draw_flag (canvas, (JugPoint){ box.x + box.width - box.height / 2, box.y + box.height / 2 },
             0.35 * box.height);
}

static JugPoint
locate (const Bars *bars, guint index, guint64 moves)
{
  double share = (double) moves / (double) MAX (bars->map->most, 1);

  return (JugPoint){ bars->plot.x + (index + 0.5) * bars->pitch,
                     bars->plot.y + (1 - share) * bars->plot.height };
}

static char *
say_moves_briefly (guint64 moves)
{
  guint power = 0;
  g_autofree char *lead = NULL;
  guint64 rest = moves;

  for (; rest > 0 && rest % 10 == 0; rest /= 10)
    power++;
  if (moves < 1000000)
    return jug_say_count (moves);
  lead = jug_say_count (rest);
  return g_strdup_printf ("%s·10<sup>%u</sup>", lead, power);
}

static void
draw_scale (JugCanvas *canvas, const Bars *bars)
{
  guint64 most = bars->map->most;
  guint64 stride = jug_round_stride (2.2 * canvas->em * (double) most / bars->plot.height);

  for (guint64 moves = stride; moves <= most; moves += stride)
    {
      g_autofree char *text = say_moves_briefly (moves);
      JugPoint at = { bars->plot.x, locate (bars, 0, moves).y };

      jug_draw_line (canvas, at, (JugPoint){ at.x + bars->plot.width, at.y }, 0.05,
                     canvas->palette->faint);
      at.x -= 0.4 * canvas->em;
      jug_text_draw_if_free (canvas, bars->taken, jug_box_inset (bars->box, -canvas->em, 0), at,
                             text,
                             (JugTextStyle){ .ems = 0.75,
                                             .colour = canvas->palette->dim,
                                             .markup = TRUE,
                                             .across = JUG_ALIGN_END });
    }
}

static void
draw_bar (JugCanvas *canvas, const Bars *bars, guint index, gboolean counted)
{
  const JugPalette *palette = canvas->palette;
  JugAnswer answer = bars->map->bar[index];
  gboolean own = index == bars->map->targets.own;
  double em = canvas->em;
  double width = MIN (0.76 * bars->pitch, 3 * em);
  double radius = MIN (0.3 * em, 0.36 * bars->pitch);
  JugPoint top = locate (bars, index, answer.moves);
  JugPoint foot = locate (bars, index, 0);
  JugColour colour =
      own ? palette->accent : jug_colour_mix (palette->background, palette->accent, 0.42);

  jug_fill_rounded (canvas, (JugBox){ top.x - width / 2, top.y, width, foot.y - top.y },
                    0.08 * width, colour);
  if (answer.kind == JUG_ANSWER_IMPOSSIBLE)
    jug_draw_cross (canvas, (JugPoint){ foot.x, foot.y - 0.55 * em }, radius);
  if (answer.kind == JUG_ANSWER_UNKNOWN)
    jug_draw_mark (canvas, (JugPoint){ foot.x, foot.y - 0.55 * em }, radius, JUG_MARK_STATE);
  if (answer.kind == JUG_ANSWER_FEWEST && counted)
    {
      g_autofree char *text = jug_say_count (answer.moves);

      jug_text_draw (canvas, top, text,
                     (JugTextStyle){ .ems = 0.8, .bold = own, .down = JUG_ALIGN_END });
    }
  if (answer.kind != JUG_ANSWER_FEWEST || counted)
    top.y -= em;

  if (jug_map_is_hardest (bars->map, index))
    {
      draw_flag (canvas, (JugPoint){ top.x, top.y - 0.4 * em }, MAX (radius, 0.22 * em));
      top.y -= 0.7 * em;
    }
  if (own)
    jug_draw_mark (canvas, (JugPoint){ top.x, top.y - 0.55 * em }, 0.3 * em,
                   answer.kind == JUG_ANSWER_IMPOSSIBLE ? JUG_MARK_MISSED : JUG_MARK_GOAL);
  jug_canvas_add_spot (canvas, (JugSpot){ { top.x - bars->pitch / 2, bars->plot.y, bars->pitch,
                                            bars->plot.height + 1.2 * em },
                                          JUG_SPOT_BAR,
                                          index });
}

static void
name_target (JugCanvas *canvas, const Bars *bars, guint index)
{
  const JugMap *map = bars->map;
  gboolean own = index == map->targets.own;
  g_autofree char *text =
      jug_puzzle_amount_to_string (&map->puzzle, jug_range_get (&map->targets, index));
  JugPoint at = locate (bars, index, 0);

  at.y += 0.15 * canvas->em;
  jug_text_draw_if_free (
      canvas, bars->taken, jug_box_inset (bars->box, -0.8 * canvas->em, 0), at, text,
      (JugTextStyle){ .ems = 0.8,
                      .colour = own ? canvas->palette->goal : canvas->palette->dim,
                      .bold = own,
                      .down = JUG_ALIGN_START });
}

gboolean
jug_draw_bars (JugCanvas *canvas, const JugMap *map, JugBox box)
{
  const JugRange *targets = &map->targets;
  double em = canvas->em;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  g_autofree char *most = jug_say_count (map->most);
  g_autofree char *last =
      jug_puzzle_amount_to_string (&map->puzzle, jug_range_get (targets, targets->count - 1));
  double digits = 0.5 * em * (double) g_utf8_strlen (most, -1);
  gboolean counted = digits + 0.2 * em < box.width / targets->count;
  gboolean both = targets->own < targets->count && jug_map_is_hardest (map, targets->own);
  Bars bars = { map, box, box, 0, taken };
  guint64 stride;

  jug_box_take_top (&bars.plot, (1.1 + counted + 0.7 * both) * em);
  jug_box_take_bottom (&bars.plot, 1.3 * em);
  if (!counted)
    jug_box_take_left (&bars.plot, MIN (digits, 2.6 * em) + 0.4 * em);
  bars.pitch = bars.plot.width / targets->count;

  if (!counted)
    draw_scale (canvas, &bars);
  for (guint i = 0; i < targets->count; i++)
    if (i != targets->own)
      draw_bar (canvas, &bars, i, counted);
  if (targets->own < targets->count)
    {
      draw_bar (canvas, &bars, targets->own, counted);
      name_target (canvas, &bars, targets->own);
    }
  jug_draw_line (canvas, (JugPoint){ bars.plot.x, bars.plot.y + bars.plot.height },
                 (JugPoint){ bars.plot.x + bars.plot.width, bars.plot.y + bars.plot.height }, 0.07,
                 canvas->palette->dim);

  stride = jug_round_stride ((0.5 * (double) strlen (last) + 0.4) * em / bars.pitch);
  for (guint i = 0; i < targets->count; i++)
    if (jug_range_get (targets, i) / targets->step % stride == 0)
      name_target (canvas, &bars, i);
  return jug_map_count_bars (map, JUG_ANSWER_UNKNOWN) > 0;
}
