/* The heat map of the fewest moves over pairs of capacities. */
#include "explain/jug-words.h"
#include "views/jug-old.h"
#include "views/map/jug-map-charts.h"

#include <glib/gi18n-lib.h>

/* A cell has room for two digits, and more once there are enough rows to show the pattern. */
#define SMALLEST_CELL 1.15 /* ems */
#define LARGEST_CELL 1.45
#define ENOUGH_ROWS 12

#define WIDEST_LABEL 3.2 /* ems */

typedef struct
{
  const JugMap *map;
  JugBox plot;
  double side; /* of a cell */
  guint first[2];
  guint count[2];
  guint64 least, most; /* moves, among the cells shown */
  gboolean offsets[2]; /* the capacities are too long, so the axis counts from this puzzle's */
} Heat;

static JugBox
get_cell (const Heat *heat, guint across, guint up)
{
  return (JugBox){ heat->plot.x + across * heat->side,
                   heat->plot.y + heat->plot.height - (up + 1) * heat->side, heat->side,
                   heat->side };
}

static JugAnswer
get_answer (const Heat *heat, guint across, guint up)
{
  return heat->map->cell[heat->first[0] + across][heat->first[1] + up];
}

static char *
say_capacity (const Heat *heat, guint axis, guint index)
{
  const JugRange *range = &heat->map->capacities[axis];
  const JugPuzzle *puzzle = &heat->map->puzzle;
  g_autofree char *gap = NULL;

  if (!heat->offsets[axis])
    return jug_puzzle_amount_to_string (puzzle, jug_range_get (range, index));
  if (index == range->own)
    return g_strdup (jug_name (heat->map->jug[axis]));
  gap = jug_puzzle_amount_to_string (
      puzzle, range->step * (MAX (index, range->own) - MIN (index, range->own)));
  return g_strconcat (index < range->own ? "−" : "+", gap, NULL);
}

/* The width of the longest label on an axis, in ems. */
static double
measure_labels (const Heat *heat, guint axis)
{
  glong longest = 0;

  for (guint i = 0; i < heat->map->capacities[axis].count; i++)
    {
      g_autofree char *text = say_capacity (heat, axis, i);

      longest = MAX (longest, g_utf8_strlen (text, -1));
    }
  return 0.45 * (double) longest;
}

static Heat
fit_heat (const JugMap *map, JugBox box, double em)
{
  Heat heat = { map, .least = G_MAXUINT64 };
  double room[2];

  for (guint axis = 0; axis < 2; axis++)
    heat.offsets[axis] = measure_labels (&heat, axis) > WIDEST_LABEL;
  jug_box_take_left (&box, (1.7 + MIN (measure_labels (&heat, 1), WIDEST_LABEL)) * em);
  jug_box_take_bottom (&box, 2.5 * em);
  room[0] = box.width;
  room[1] = box.height;
  heat.side = CLAMP (box.height / ENOUGH_ROWS, SMALLEST_CELL * em, LARGEST_CELL * em);
  heat.side = floor (box.height / MAX (1, floor (box.height / heat.side + 0.01)));
  for (guint axis = 0; axis < 2; axis++)
    {
      const JugRange *range = &map->capacities[axis];
      guint count = CLAMP ((guint) (room[axis] / MAX (1, heat.side)), 1, range->count);

      heat.count[axis] = count;
      if (range->own >= count)
        heat.first[axis] = MIN (range->own - count / 2, range->count - count);
    }
  heat.plot = jug_box_inset (box, (box.width - heat.count[0] * heat.side) / 2,
                             (box.height - heat.count[1] * heat.side) / 2);
  heat.plot.x = round (heat.plot.x);
  heat.plot.y = round (heat.plot.y);

  for (guint across = 0; across < heat.count[0]; across++)
    for (guint up = 0; up < heat.count[1]; up++)
      if (get_answer (&heat, across, up).kind == JUG_ANSWER_FEWEST)
        {
          heat.least = MIN (heat.least, get_answer (&heat, across, up).moves);
          heat.most = MAX (heat.most, get_answer (&heat, across, up).moves);
        }
  return heat;
}

static JugColour
get_shade (const JugCanvas *canvas, double share)
{
  return jug_colour_mix (canvas->palette->background, canvas->palette->accent, 0.12 + 0.88 * share);
}

static void
draw_cell (JugCanvas *canvas, const Heat *heat, guint across, guint up)
{
  JugAnswer answer = get_answer (heat, across, up);
  JugBox box = get_cell (heat, across, up);
  JugPoint centre = jug_box_get_centre (box);
  double share = (double) (answer.moves - heat->least) / (double) MAX (1, heat->most - heat->least);

  if (answer.kind == JUG_ANSWER_IMPOSSIBLE)
    jug_draw_cross (canvas, centre, 0.15 * box.width);
  else if (answer.kind == JUG_ANSWER_UNKNOWN)
    jug_draw_mark (canvas, centre, 0.18 * box.width, JUG_MARK_STATE);
  else
    jug_fill_rounded (canvas, (JugBox){ box.x, box.y, box.width - 1, box.height - 1 },
                      0.14 * box.width, get_shade (canvas, share));
  if (answer.kind == JUG_ANSWER_FEWEST && heat->most < 100)
    {
      g_autofree char *text = jug_say_count (answer.moves);

      jug_text_draw (canvas, (JugPoint){ centre.x - 0.5, centre.y - 0.5 }, text,
                     (JugTextStyle){ .ems = 0.57 * box.width / canvas->em,
                                     .colour = share > 0.65 ? canvas->palette->background
                                                            : canvas->palette->ink });
    }
  jug_canvas_add_spot (canvas, (JugSpot){ box, JUG_SPOT_CELL,
                                          (guint64) (heat->first[0] + across) * JUG_MAX_CELLS
                                              + heat->first[1] + up });
}

static void
label_capacity (JugCanvas *canvas, const Heat *heat, GArray *taken, JugBox bounds, guint axis,
                guint index)
{
  gboolean own = index == heat->map->capacities[axis].own;
  guint place = index - heat->first[axis];
  g_autofree char *text = say_capacity (heat, axis, index);
  JugPoint at = jug_box_get_centre (get_cell (heat, place, place));
  JugTextStyle style = { .ems = 0.72,
                         .colour = own ? canvas->palette->series[heat->map->jug[axis]]
                                       : canvas->palette->dim,
                         .bold = own,
                         .across = axis == 0 ? JUG_ALIGN_CENTRE : JUG_ALIGN_END };

  if (axis == 0)
    at.y = heat->plot.y + heat->plot.height + 0.6 * canvas->em;
  else
    at.x = heat->plot.x - 0.3 * canvas->em;
  jug_text_draw_if_free (canvas, taken, bounds, at, text, style);
}

static void
draw_axes (JugCanvas *canvas, const Heat *heat, JugBox box)
{
  const JugMap *map = heat->map;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  double em = canvas->em;
  JugPoint centre = jug_box_get_centre (heat->plot);

  jug_old_badge (canvas, (JugPoint){ centre.x, heat->plot.y + heat->plot.height + 1.85 * em },
                 0.6 * em, map->jug[0]);
  jug_old_badge (
      canvas,
      (JugPoint){ heat->plot.x - (1.1 + MIN (measure_labels (heat, 1), WIDEST_LABEL)) * em,
                  centre.y },
      0.6 * em, map->jug[1]);
  jug_box_take_left (&box, 1.2 * em);
  for (guint axis = 0; axis < 2; axis++)
    {
      const JugRange *range = &map->capacities[axis];
      guint64 stride =
          axis == 1 ? 1 : jug_round_stride ((measure_labels (heat, 0) + 0.2) * em / heat->side);
      JugAmount origin = heat->offsets[axis] ? jug_range_get (range, range->own) / range->step : 0;

      label_capacity (canvas, heat, taken, box, axis, range->own);
      for (guint i = heat->first[axis]; i < heat->first[axis] + heat->count[axis]; i++)
        if (jug_range_get (range, i) / range->step % stride == origin % stride)
          label_capacity (canvas, heat, taken, box, axis, i);
    }
}

/* Where the cells have no room for their numbers, a key to the shades. */
static void
draw_ramp (JugCanvas *canvas, const Heat *heat)
{
  double em = canvas->em;
  JugBox half = { heat->plot.x, heat->plot.y + heat->plot.height + 1.25 * em,
                  heat->plot.width / 2 - em, 1.2 * em };

  for (guint end = 0; end <= (heat->most > heat->least); end++)
    {
      g_autofree char *text = heat->most < 1000000000
                                  ? jug_say_moves (end ? heat->most : heat->least)
                                  : g_strdup (end ? _ ("More moves") : _ ("Fewer moves"));
      JugBox box = half;
      JugBox swatch =
          end ? jug_box_take_right (&box, 1.2 * em) : jug_box_take_left (&box, 1.2 * em);

      jug_fill_rounded (canvas, jug_box_inset (swatch, 0.2 * em, 0.2 * em), 0.15 * em,
                        get_shade (canvas, end));
      jug_text_fit (canvas, box, text,
                    (JugTextStyle){ .ems = 0.75,
                                    .colour = canvas->palette->dim,
                                    .across = end ? JUG_ALIGN_END : JUG_ALIGN_START });
      half.x += half.width + 2 * em;
    }
}

gboolean
jug_draw_heat (JugCanvas *canvas, const JugMap *map, JugBox box)
{
  Heat heat = fit_heat (map, box, canvas->em);
  guint across = map->capacities[0].own - heat.first[0];
  guint up = map->capacities[1].own - heat.first[1];
  JugBox own = get_cell (&heat, across, up);
  gboolean unknown = FALSE;

  for (guint row = heat.count[1]; row-- > 0;)
    for (guint column = 0; column < heat.count[0]; column++)
      {
        draw_cell (canvas, &heat, column, row);
        unknown |= get_answer (&heat, column, row).kind == JUG_ANSWER_UNKNOWN;
      }
  jug_trace_rounded (canvas, (JugBox){ own.x - 1, own.y - 1, own.width + 1, own.height + 1 },
                     0.2 * own.width);
  jug_stroke (canvas, 0.15, canvas->palette->goal);
  jug_draw_mark (canvas, (JugPoint){ own.x + own.width, own.y - 1 }, 0.25 * canvas->em,
                 get_answer (&heat, across, up).kind == JUG_ANSWER_IMPOSSIBLE ? JUG_MARK_MISSED
                                                                              : JUG_MARK_GOAL);
  draw_axes (canvas, &heat, box);
  if (heat.most >= 100)
    draw_ramp (canvas, &heat);
  return unknown;
}
