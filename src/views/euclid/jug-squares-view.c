/* Euclid's algorithm as squares cut off a rectangle. */
#include "core/arithmetic/jug-plan.h"
#include "views/euclid/jug-euclid-tab.h"

#include <glib/gi18n-lib.h>

#define LEAST_TILE 4 /* pixels */

/* The rectangle of @division, as large as fits in @box, with its sides named. */
static JugBox
draw_rectangle (const JugEuclidSteps *steps, JugCanvas *canvas, JugBox box,
                const JugDivision *division)
{
  g_autofree char *whole = jug_say_length (steps, division->whole, division->zoom > 0);
  g_autofree char *part = jug_say_length (steps, division->part, FALSE);
  double ratio = (double) division->whole.amount / (double) division->part.amount;
  JugTextStyle style = { JUG_TEXT_HEADING, .bold = TRUE, .across = JUG_ALIGN_END };
  double margin = jug_text_get_width (canvas, part, style) + 0.5 * canvas->em;
  double width = MIN (box.width - margin, ratio * (box.height - 2 * canvas->em));

  jug_box_take_left (&box, MIN (margin, box.width - width));
  jug_box_take_top (&box, 1.5 * canvas->em);
  box = jug_box_inset (box, (box.width - width) / 2, (box.height - width / ratio) / 2);
  style.colour = jug_length_get_colour (canvas, steps, division->part);
  jug_text_draw (canvas, (JugPoint){ box.x - 0.5 * canvas->em, box.y + box.height / 2 }, part,
                 style);
  style.colour = jug_length_get_colour (canvas, steps, division->whole);
  style.across = JUG_ALIGN_CENTRE;
  jug_text_draw (canvas, (JugPoint){ box.x + width / 2, box.y - 0.9 * canvas->em }, whole, style);
  jug_draw_leftover (canvas, box, canvas->palette->dim, NULL);
  return box;
}

static void
draw_tiles (JugCanvas *canvas, JugBox box, double side)
{
  for (guint i = 1; side >= LEAST_TILE && (i + 0.5) * side < box.width; i++)
    {
      cairo_rectangle (canvas->cr, round (box.x + i * side), box.y, 1, box.height);
      cairo_rectangle (canvas->cr, box.x, round (box.y + MIN (i * side, box.height)), box.width, 1);
    }
  jug_fill (canvas, jug_colour_fade (canvas->palette->accent, 0.55));
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugEuclidSteps *steps = data;
  guint position = jug_moment_get_latest (frame->now);
  gboolean tiled = position > steps->n_divisions;
  guint end = MIN (position, steps->n_divisions);
  const JugDivision *division = steps->division;
  guint first = tiled ? 0 : division[MAX (end, 1) - 1].zoom;
  JugAreas areas = jug_euclid_tab_divide (canvas);
  JugBox box;
  double scale;

  if (layer != JUG_LAYER_STEP)
    return;
  jug_euclid_tab_draw_words (canvas, areas, jug_say_squares_step (steps, position));
  box = draw_rectangle (steps, canvas, areas.body, &division[first]);
  scale = box.width / (double) division[first].whole.amount;
  if (tiled)
    draw_tiles (canvas, box, scale * (double) steps->gcd.amount);
  for (guint i = first; i < end; i++)
    {
      g_autofree char *side = jug_say_brief_amount (&steps->puzzle, division[i].part.amount);
      gboolean down = (i - first) % 2 == 1;
      double cut = scale * (double) (division[i].times * division[i].part.amount);

      jug_draw_pieces (canvas, (down ? jug_box_take_top : jug_box_take_left) (&box, cut),
                       division[i].times, down,
                       jug_length_get_colour (canvas, steps, division[i].part),
                       tiled && i + 1 < end ? NULL : side);
    }
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  return jug_euclid_tab_describe (jug_say_squares_step (data, position), NULL);
}

const JugView jug_squares_view = {
  .id = "euclid-squares",
  .title = N_ ("Squares"),
  JUG_EUCLID_VIEW (0),
  .unavailable_reason = jug_say_why_no_squares,
  .paint = paint,
  .describe = describe,
  .count_steps = jug_euclid_tab_count_steps,
};
