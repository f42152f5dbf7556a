#include "views/map/jug-map-charts.h"

#include "draw/jug-axis.h"
#include "draw/jug-label.h"
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-map-words.h"

#define MOST_COUNTED 15 /* bars that each carry their number; more get a scale instead */
#define MOST_LINES 4    /* on that scale */
#define LEAST_TOP 4     /* moves, so that one move is never a tower */
#define WIDEST 5        /* ems, of a bar or a cell */
#define DEEPEST_TINT 0.5

typedef struct
{
  const JugMap *map;
  JugBox plot;
  double slot; /* the width of a bar and its gap */
  double move; /* the height of one */
} Bars;

static JugColour
get_own_colour (const JugCanvas *canvas, const JugMap *map)
{
  gboolean impossible = map->own < map->count && map->entry[map->own].kind == JUG_MAP_IMPOSSIBLE;

  return impossible ? canvas->palette->warning : canvas->palette->goal;
}

static JugBox
get_bar (const Bars *bars, guint index)
{
  double height = bars->move * (double) bars->map->entry[index].moves;

  return (JugBox){ bars->plot.x + (index + 0.12) * bars->slot,
                   bars->plot.y + bars->plot.height - height, 0.76 * bars->slot, height };
}

static char *
name_count (guint64 moves)
{
  g_autofree char *exact = jug_say_integer ((gint64) moves);

  return jug_say_brief_number (exact);
}

static char *
name_amount (gconstpointer data, gint64 value)
{
  const JugMap *map = data;
  guint index = value - (map->across.first > 0);

  return jug_puzzle_number_to_string (&map->puzzle, jug_map_range_get (&map->across, index));
}

static void
draw_scale (JugCanvas *canvas, const Bars *bars)
{
  guint64 stride = jug_round_stride ((double) bars->map->most / MOST_LINES);

  for (guint64 moves = 0; moves <= bars->map->most; moves += stride)
    {
      g_autofree char *text = name_count (moves);
      JugPoint left = { bars->plot.x,
                        bars->plot.y + bars->plot.height - bars->move * (double) moves };

      jug_draw_line (canvas, left, (JugPoint){ left.x + bars->plot.width, left.y }, 0.06,
                     canvas->palette->faint);
      jug_text_draw (
          canvas, (JugPoint){ left.x - 0.3 * canvas->em, left.y }, text,
          (JugTextStyle){ JUG_TEXT_SMALL, canvas->palette->dim, .across = JUG_ALIGN_END });
    }
}

static void
draw_bar (JugCanvas *canvas, const JugFrame *frame, const Bars *bars, guint index)
{
  const JugMap *map = bars->map;
  const JugPalette *palette = canvas->palette;
  JugBox bar = get_bar (bars, index);
  JugBox column = { bar.x, bars->plot.y, bar.width, bars->plot.height };
  JugColour tint = jug_colour_mix (palette->background, palette->dim, 0.5);
  double radius = MIN (0.45 * canvas->em, 0.4 * bar.width);

  if (map->entry[index].kind == JUG_MAP_IMPOSSIBLE)
    jug_draw_cross (canvas, (JugPoint){ bar.x + bar.width / 2, bar.y - radius - 0.3 * canvas->em },
                    radius);
  jug_fill_rounded (canvas, bar, 0.2 * canvas->em, index == map->own ? palette->goal : tint);
  jug_canvas_reserve (canvas, bar);
  jug_frame_add_spot (frame, (JugSpot){ jug_box_inset (column, -0.12 * bars->slot, 0), .id = index,
                                        .has_amount = TRUE,
                                        .amount = jug_map_range_get (&map->across, index) });
}

/* The label stands above all the bars, with a line down to its own. */
static void
draw_own (JugCanvas *canvas, const Bars *bars, JugBox bounds)
{
  JugBox bar = get_bar (bars, bars->map->own);
  g_autofree char *text = jug_map_say_own (bars->map);
  JugColour colour = get_own_colour (canvas, bars->map);
  JugPoint top = { bar.x + bar.width / 2, bounds.y + 0.9 * canvas->em };

  jug_trace_line (canvas, top,
                  (JugPoint){ top.x, bar.y - (bar.height > 0 ? 0 : 1.5 * canvas->em) });
  jug_stroke_dashed (canvas, 0.1, 2, colour);
  jug_text_draw_pill (canvas, bounds, top, text, (JugTextStyle){ .colour = colour });
}

static void
draw_count (JugCanvas *canvas, const Bars *bars, JugBox bounds, guint index)
{
  JugMapEntry entry = bars->map->entry[index];
  JugBox bar = get_bar (bars, index);
  g_autofree char *text = entry.kind == JUG_MAP_FEWEST ? name_count (entry.moves) : g_strdup ("?");

  jug_label_try (canvas, bounds, (JugPoint){ bar.x + bar.width / 2, bar.y - 0.1 * canvas->em },
                 text,
                 (JugTextStyle){ bars->slot > 2 * canvas->em ? JUG_TEXT_BODY : JUG_TEXT_SMALL,
                                 .down = JUG_ALIGN_END });
}

static void
draw_amounts (JugCanvas *canvas, const Bars *bars, JugBox bounds)
{
  const JugMap *map = bars->map;
  JugBox centres = jug_box_inset (bars->plot, bars->slot / 2, 0);
  gint64 first = map->across.first > 0; /* bars are counted, as an axis is exact only to 2^53 */
  JugAxis axis = { first, first + map->count - 1, .name = name_amount, .data = map };

  axis.start = (JugPoint){ centres.x, centres.y + centres.height };
  axis.end = (JugPoint){ centres.x + centres.width, axis.start.y };
  axis.outward.y = 0.25 * canvas->em;
  axis.bounds = bounds;
  axis.has_marked = map->own < map->count;
  axis.marked = first + map->own;
  axis.marked_colour = get_own_colour (canvas, map);
  axis.colour = canvas->palette->ink;
  jug_axis_draw (canvas, &axis);
}

void
jug_map_draw_bars (JugCanvas *canvas, const JugFrame *frame, JugBox box, const JugMap *map)
{
  double em = canvas->em;
  g_autofree char *title = jug_map_say_axis (map, 0);
  g_autofree char *most = name_count (map->most);
  g_autofree char *last = name_amount (map, map->count);
  JugTextStyle small = { JUG_TEXT_SMALL, .bold = TRUE };
  double widest = jug_text_get_width (canvas, most, small) + 0.4 * em;
  double overhang = jug_text_get_width (canvas, last, small) / 2 - em;
  gboolean counted = map->count <= MOST_COUNTED && widest * map->count <= box.width;
  Bars bars = { map };

  jug_text_fit (canvas, jug_box_take_bottom (&box, 1.5 * em), title,
                (JugTextStyle){ .colour = canvas->palette->dim });
  bars.plot = box;
  jug_box_take_top (&bars.plot, 3.2 * em);
  jug_box_take_bottom (&bars.plot, 1.7 * em);
  jug_box_take_left (&bars.plot, counted ? 0 : widest + 0.4 * em);
  bars.plot = jug_box_inset (bars.plot, MAX (0, overhang), 0);
  bars.slot = MIN (bars.plot.width / map->count, WIDEST * em);
  bars.plot = jug_box_inset (bars.plot, (bars.plot.width - bars.slot * map->count) / 2, 0);
  bars.move = bars.plot.height / (double) MAX (map->most, LEAST_TOP);

  if (!counted)
    draw_scale (canvas, &bars);
  for (guint i = 0; i < map->count; i++)
    draw_bar (canvas, frame, &bars, i);
  draw_amounts (canvas, &bars, jug_box_inset (box, -em, 0));
  if (map->own < map->count)
    draw_own (canvas, &bars, box);
  for (guint i = 0; i < map->count; i++)
    if (map->entry[i].kind == JUG_MAP_UNKNOWN
        || (counted && i != map->own && map->entry[i].kind == JUG_MAP_FEWEST))
      draw_count (canvas, &bars, box, i);
}

static void
draw_cell (JugCanvas *canvas, const JugFrame *frame, JugBox box, const JugMap *map, guint index)
{
  const JugPalette *palette = canvas->palette;
  JugMapEntry entry = map->entry[index];
  gboolean own = index == map->own;
  double tint = DEEPEST_TINT * (double) entry.moves / (double) MAX (map->most, 1);
  g_autofree char *text = jug_say_integer ((gint64) entry.moves);
  JugBox tile = jug_box_inset (box, 0.1 * canvas->em, 0.1 * canvas->em);

  jug_fill_rounded (canvas, tile, 0.3 * canvas->em,
                    jug_colour_mix (palette->card, palette->dim, tint));
  if (own)
    {
      jug_trace_rounded (canvas, tile, 0.3 * canvas->em);
      jug_stroke (canvas, 0.22, get_own_colour (canvas, map));
    }
  if (entry.kind != JUG_MAP_IMPOSSIBLE)
    jug_text_fit (canvas, box, text, (JugTextStyle){ .bold = own });
  else if (!entry.too_small)
    jug_draw_cross (canvas, jug_box_get_centre (box), 0.25 * canvas->em);
  jug_frame_add_spot (frame, (JugSpot){ box, .id = index });
}

/* A capacity at the head of a column for jug A, or of a row for jug B. */
static void
draw_size (JugCanvas *canvas, JugBox box, const JugMap *map, guint jug, guint index)
{
  const JugMapRange *range = jug == 0 ? &map->across : &map->down;
  g_autofree char *text = jug_say_brief_amount (&map->puzzle, jug_map_range_get (range, index));

  if (jug_map_range_get (range, index) == map->puzzle.capacity[jug])
    jug_fill_rounded (canvas, jug_box_inset (box, 0.1 * canvas->em, 0.1 * canvas->em),
                      0.3 * canvas->em, jug_colour_fade (canvas->palette->series[jug], 0.18));
  jug_text_fit (canvas, box, text,
                (JugTextStyle){ .colour = canvas->palette->series[jug], .bold = TRUE });
}

void
jug_map_draw_grid (JugCanvas *canvas, const JugFrame *frame, JugBox box, const JugMap *map)
{
  double em = canvas->em;
  g_autofree char *across = jug_map_say_axis (map, 0);
  g_autofree char *down = jug_map_say_axis (map, 1);
  JugBox side, top;
  double width, height;

  box = jug_box_inset (box, MAX (0, box.width - (JUG_MAP_SIDE + 1) * WIDEST * em) / 2, 0);
  side = jug_box_take_left (&box, 3.2 * em);
  width = box.width / (JUG_MAP_SIDE + 1);
  top = jug_box_take_top (&box, 1.5 * em);
  jug_box_take_left (&top, width);
  jug_text_fit (canvas, top, across, (JugTextStyle){ .colour = canvas->palette->series[0] });
  jug_text_fit (canvas, side, down, (JugTextStyle){ .colour = canvas->palette->series[1] });
  top = jug_box_take_top (&box, 1.6 * em);
  side = jug_box_take_left (&box, width);
  height = box.height / JUG_MAP_SIDE;
  jug_box_take_left (&top, width);
  for (guint i = 0; i < JUG_MAP_SIDE; i++)
    {
      draw_size (canvas, jug_box_take_left (&top, width), map, 0, i);
      draw_size (canvas, jug_box_take_top (&side, height), map, 1, i);
    }
  for (guint i = 0; i < map->count; i++)
    {
      JugPoint at = { i % JUG_MAP_SIDE * width, floor ((double) i / JUG_MAP_SIDE) * height };

      draw_cell (canvas, frame, (JugBox){ box.x + at.x, box.y + at.y, width, height }, map, i);
    }
}
