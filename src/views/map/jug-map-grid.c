#include "draw/jug-shapes.h"
#include "draw/jug-text.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-map-words.h"
#include "views/map/jug-map-charts.h"

#define WIDEST_CELL 5 /* ems */
#define DEEPEST_TINT 0.5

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
                    jug_colour_mix (palette->card, palette->accent, tint));
  if (own)
    {
      jug_trace_rounded (canvas, tile, 0.3 * canvas->em);
      jug_stroke (canvas, 0.22, palette->goal);
    }
  if (entry.kind == JUG_MAP_IMPOSSIBLE)
    jug_draw_cross (canvas, jug_box_get_centre (box), 0.25 * canvas->em);
  else
    jug_text_fit (canvas, box, text, (JugTextStyle){ .bold = own });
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

  box = jug_box_inset (box, MAX (0, box.width - (JUG_MAP_SIDE + 1) * WIDEST_CELL * em) / 2, 0);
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
      guint row = i / JUG_MAP_SIDE;

      draw_cell (canvas, frame,
                 (JugBox){ box.x + i % JUG_MAP_SIDE * width, box.y + row * height, width, height },
                 map, i);
    }
}
