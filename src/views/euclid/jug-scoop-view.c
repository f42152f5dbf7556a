/* Euclid's algorithm as the search for the biggest scoop, one leftover at a time. */
#include "views/common/jug-marks.h"
#include "views/euclid/jug-euclid-tab.h"

#include <glib/gi18n-lib.h>

#define LEAST_ROW 3.3 /* ems */
#define LEAST_SCOOPS_ROW 2.9
#define MOST_ROW 6.5
#define GUTTER 5.5 /* for the label of a leftover that is too short to hold it */

/* The whole, and under it the parts and the leftover. */
static void
draw_division (const JugEuclidSteps *steps, JugCanvas *canvas, JugBox row,
               const JugDivision *division)
{
  const JugDivision *zoom = &steps->division[division->zoom];
  JugAmount largest = jug_puzzle_get_largest (&steps->puzzle);
  JugAmount full = zoom->whole.amount < largest / JUG_ZOOM_RATIO ? zoom->whole.amount : largest;
  JugTextStyle style = { JUG_TEXT_SMALL, jug_length_get_colour (canvas, steps, division->whole),
                         TRUE, .across = JUG_ALIGN_START };
  g_autofree char *whole = jug_say_length (steps, division->whole, full < largest);
  g_autofree char *part = jug_say_brief_amount (&steps->puzzle, division->part.amount);
  g_autofree char *count = jug_say_brief_amount (&(JugPuzzle){ .unit = 1 }, division->times);
  g_autofree char *product = g_strconcat (count, " × ", part, NULL);
  g_autofree char *left = jug_say_left_over (steps, division->left.amount);
  double scale = (row.width - GUTTER * canvas->em) / (double) full;
  JugBox top = { row.x, row.y, scale * (double) division->whole.amount, 0.38 * row.height };
  JugBox rest = { top.x, top.y + 0.42 * row.height, top.width, top.height };
  JugBox parts =
      jug_box_take_left (&rest, scale * (double) (division->times * division->part.amount));
  JugPoint beside = { top.x + top.width + 0.4 * canvas->em, rest.y + rest.height / 2 };

  if (!jug_draw_pieces (canvas, top, 1, FALSE, style.colour, whole))
    jug_text_draw (canvas, (JugPoint){ beside.x, top.y + top.height / 2 }, whole, style);
  style.colour = jug_length_get_colour (canvas, steps, division->part);
  if (!jug_draw_pieces (canvas, parts, division->times, FALSE, style.colour, part)
      && parts.width > jug_text_get_width (canvas, product, style) + canvas->em)
    jug_text_draw_pill (canvas, row, jug_box_get_centre (parts), product,
                        (JugTextStyle){ style.size, style.colour });
  style.colour = jug_length_get_colour (canvas, steps, division->left);
  if (division->left.amount > 0 && !jug_draw_leftover (canvas, rest, style.colour, left))
    jug_text_fit (
        canvas,
        (JugBox){ beside.x, beside.y - 0.39 * row.height, GUTTER * canvas->em, 0.78 * row.height },
        left, style);
}

/* As many as fit of the divisions before @end. Returns the last one's row. */
static JugBox
draw_divisions (const JugEuclidSteps *steps, JugCanvas *canvas, JugBox box, guint end)
{
  guint room = MIN (steps->n_divisions, (guint) MAX (0, box.height / canvas->em / LEAST_ROW));
  double height = MIN (box.height / MAX (room, 1), MOST_ROW * canvas->em);
  JugBox row = { 0 };

  jug_box_take_top (&box, (box.height - (room - 0.2) * height) / 2);
  for (guint i = end - MIN (end, room); i < end; i++)
    {
      row = (JugBox){ box.x, box.y, box.width, height };
      draw_division (steps, canvas, row, &steps->division[i]);
      box.y += height;
    }
  return row;
}

/* Each jug and, @with_target, the target, measured out in scoops. */
static void
draw_in_scoops (const JugEuclidSteps *steps, JugCanvas *canvas, const JugFrame *frame, JugBox box,
                JugAmount scoop, gboolean with_target)
{
  const JugPalette *palette = canvas->palette;
  g_autofree char *size = jug_say_brief_amount (&steps->puzzle, scoop);
  guint count = steps->n_jugs + with_target;
  double height = MIN (box.height / count, MOST_ROW * canvas->em);
  double scale =
      box.width
      / (double) MAX (jug_puzzle_get_largest (&steps->puzzle), with_target * steps->target);

  box = jug_box_inset (box, 0, (box.height - count * height) / 2);
  for (guint i = 0; i < count; i++)
    {
      JugLength length =
          i < steps->n_jugs ? steps->jugs[i] : (JugLength){ steps->target, G_MAXUINT };
      JugColour colour = i < steps->n_jugs ? palette->series[length.id] : palette->goal;
      JugAmount over = length.amount % scoop;
      g_autofree char *name = jug_say_in_scoops (steps, length, scoop);
      g_autofree char *left = jug_say_brief_amount (&steps->puzzle, over);
      JugBox bar = jug_box_take_top (&box, height);

      jug_text_fit (canvas, jug_box_take_top (&bar, MAX (1.35 * canvas->em, 0.36 * height)), name,
                    (JugTextStyle){ JUG_TEXT_HEADING, colour, .across = JUG_ALIGN_START });
      bar = (JugBox){ bar.x, bar.y, scale * (double) length.amount, 0.7 * bar.height };
      jug_frame_add_spot (frame, (JugSpot){ bar, .has_amount = TRUE, .amount = length.amount });
      jug_draw_pieces (canvas, jug_box_take_left (&bar, scale * (double) (length.amount - over)),
                       length.amount / scoop, FALSE, colour, size);
      if (over > 0)
        jug_draw_leftover (canvas, bar, palette->warning, left);
    }
}

/* A button's spot has the guess that it leads to for its id. */
static void
draw_guess (const JugEuclidSteps *steps, JugCanvas *canvas, const JugFrame *frame, JugBox box)
{
  g_autofree char *text = jug_say_guess (steps);
  double em = canvas->em;
  JugBox row = jug_box_inset (jug_box_take_top (&box, 2.6 * em), box.width / 2 - 11 * em, 0.3 * em);
  JugSpot less = { jug_box_take_left (&row, 3 * em), .id = steps->guess - 1 };
  JugSpot more = { jug_box_take_right (&row, 3 * em), .id = steps->guess + 1 };

  jug_text_fit (canvas, row, text,
                (JugTextStyle){ JUG_TEXT_HEADING, canvas->palette->accent, TRUE });
  if (less.id > 0)
    jug_draw_button (canvas, frame, less, "−", canvas->palette->accent);
  if (more.id <= jug_puzzle_get_largest (&steps->puzzle))
    jug_draw_button (canvas, frame, more, "+", canvas->palette->accent);
  draw_in_scoops (steps, canvas, frame, box, steps->guess, FALSE);
}

/* The answer in scoops, beside or under the divisions that found it. */
static void
draw_answer (const JugEuclidSteps *steps, JugCanvas *canvas, const JugFrame *frame, JugBox box)
{
  double height = MIN (box.height, LEAST_SCOOPS_ROW * canvas->em * (steps->n_jugs + 1));
  JugBox scoops = JUG_IS_WIDE (canvas) ? jug_box_take_right (&box, 0.44 * box.width)
                                       : jug_box_take_bottom (&box, height);

  box.width -= canvas->em;
  draw_divisions (steps, canvas, box, steps->n_divisions);
  draw_in_scoops (steps, canvas, frame, scoops, steps->gcd.amount,
                  steps->meaning != JUG_GCD_NO_TARGET);
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugEuclidSteps *steps = data;
  guint position = jug_moment_get_latest (frame->now);
  JugAreas areas = jug_euclid_tab_divide (canvas);

  if (layer != JUG_LAYER_STEP)
    return;
  if (position == 0)
    draw_guess (steps, canvas, frame, areas.body);
  else if (position > steps->n_divisions)
    draw_answer (steps, canvas, frame, areas.body);
  else
    {
      JugBox row = draw_divisions (steps, canvas, areas.body, position);

      areas.caption.y = MIN (areas.caption.y, row.y + row.height);
    }
  jug_euclid_tab_draw_words (canvas, areas, jug_say_scoop_step (steps, position));
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  return jug_euclid_tab_describe (jug_say_scoop_step (data, position), NULL);
}

static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  return (JugAction){ spot->id > 0 ? JUG_ACTION_CHOOSE : JUG_ACTION_NONE,
                      .choices.work = { (gint64) spot->id } };
}

const JugView jug_scoop_view = {
  .id = "euclid",
  .title = N_ ("Biggest Scoop"),
  JUG_EUCLID_VIEW (0),
  .unavailable_reason = jug_euclid_tab_check_jugs,
  .paint = paint,
  .describe = describe,
  .count_steps = jug_euclid_tab_count_steps,
  .activate = activate,
};
