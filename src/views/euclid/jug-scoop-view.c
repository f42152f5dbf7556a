/* Euclid's algorithm as the search for the biggest scoop, one leftover at a time. */
#include "core/arithmetic/jug-plan.h"
#include "views/common/jug-marks.h"
#include "views/euclid/jug-euclid-tab.h"

#include <glib/gi18n-lib.h>

#define LEAST_ROW 3.3 /* ems */
#define MOST_ROW 8
#define DONE_ROW 2.8
#define GUTTER 5.5       /* for the label of a leftover that is too short to hold it */
#define MOST_NUMBERED 22 /* scoops in one picture */
#define FADE 0.35

/* The whole, and under it the parts and the leftover, @poured of the way along. */
static void
draw_division (const JugEuclidSteps *steps, JugCanvas *canvas, JugBox row,
               const JugDivision *division, double poured)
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
  double shown = poured < 1 ? row.x + poured * top.width : canvas->width;
  JugPoint beside = { top.x + top.width + 0.4 * canvas->em, rest.y + rest.height / 2 };

  if (!jug_draw_pieces (canvas, top, 1, FALSE, style.colour, whole))
    jug_text_draw (canvas, (JugPoint){ beside.x, top.y + top.height / 2 }, whole, style);
  jug_save_and_clip (canvas, (JugBox){ 0, 0, shown, canvas->height });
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
  cairo_restore (canvas->cr);
}

/* As many as fit of the divisions that take in one jug, up to @latest, under a line for the jugs
 * before it. The latest is in the motion layer while it is poured. Returns its row. */
static JugBox
draw_divisions (const JugEuclidSteps *steps, JugCanvas *canvas, const JugFrame *frame,
                JugLayer layer, JugBox box, guint latest)
{
  const JugDivision *division = &steps->division[latest];
  gboolean moving = frame->now.phase > 0 && frame->now.move == latest;
  JugBox done = jug_box_take_top (&box, division->first > 0 ? DONE_ROW * canvas->em : 0);
  guint room =
      MIN (division->end - division->first, (guint) MAX (1, box.height / canvas->em / LEAST_ROW));
  double height = MIN (box.height / room, MOST_ROW * canvas->em);
  JugBox row = { box.x, box.y + 0.1 * height, box.width, height };

  if (layer == JUG_LAYER_STEP && division->first > 0)
    {
      g_autofree char *text = jug_say_jugs_done (steps, division);

      jug_text_fit (canvas, done, text,
                    (JugTextStyle){ JUG_TEXT_HEADING, .across = JUG_ALIGN_START });
    }
  for (guint i = latest - MIN (latest - division->first, room - 1); i < latest; i++)
    {
      if (layer == JUG_LAYER_STEP)
        draw_division (steps, canvas, row, &steps->division[i], 1);
      row.y += height;
    }
  if (layer == JUG_LAYER_STEP && !frame->exported)
    jug_fill_rounded (canvas, (JugBox){ 0, box.y, canvas->width, row.y - box.y - 0.1 * height }, 0,
                      jug_colour_fade (canvas->palette->background, FADE));
  if (layer == (moving ? JUG_LAYER_MOTION : JUG_LAYER_STEP))
    draw_division (steps, canvas, row, division,
                   moving ? jug_ease (frame->now.phase, 0, JUG_FLOW_END) : 1);
  return row;
}

/* Each jug and, @with_target, the target, measured out in scoops. */
static void
draw_in_scoops (const JugEuclidSteps *steps, JugCanvas *canvas, const JugFrame *frame, JugBox box,
                JugAmount scoop, gboolean with_target)
{
  guint count = steps->n_jugs + with_target;
  double height = MIN (box.height / count, MOST_ROW * canvas->em);
  double scale =
      box.width
      / (double) MAX (jug_puzzle_get_largest (&steps->puzzle), with_target * steps->target);
  JugAmount n_scoops = with_target * steps->target / scoop;

  for (guint i = 0; i < steps->n_jugs; i++)
    n_scoops += MIN (steps->jugs[i].amount / scoop, MOST_NUMBERED + 1);
  box = jug_box_inset (box, 0, (box.height - count * height) / 2);
  for (guint i = 0; i < count; i++)
    {
      JugLength length =
          i < steps->n_jugs ? steps->jugs[i] : (JugLength){ steps->target, G_MAXUINT };
      g_autofree char *name = jug_say_in_scoops (steps, length, scoop);
      JugBox bar = jug_draw_in_scoops (canvas, &steps->puzzle, jug_box_take_top (&box, height),
                                       name, length, scoop, scale, n_scoops <= MOST_NUMBERED);

      jug_frame_add_spot (frame, (JugSpot){ bar, .has_amount = TRUE, .amount = length.amount });
    }
}

/* The spot has the guess that it leads to for its id. Out of range, it is grey and does nothing. */
static void
draw_stepper (const JugEuclidSteps *steps, JugCanvas *canvas, JugFrame frame, JugSpot spot,
              const char *label)
{
  gboolean usable = spot.id > 0 && spot.id <= jug_puzzle_get_largest (&steps->puzzle);

  if (!usable)
    frame.spots = NULL;
  jug_draw_button (canvas, &frame, spot, label,
                   usable ? canvas->palette->accent : jug_colour_fade (canvas->palette->dim, 0.5));
}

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
  draw_stepper (steps, canvas, *frame, less, "−");
  draw_stepper (steps, canvas, *frame, more, "+");
  draw_in_scoops (steps, canvas, frame, box, steps->guess, FALSE);
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugEuclidSteps *steps = data;
  guint position = jug_moment_get_latest (frame->now);
  JugAreas areas = jug_euclid_tab_divide (canvas);

  if (position > 0 && position <= steps->n_divisions)
    {
      JugBox row = draw_divisions (steps, canvas, frame, layer, areas.body, position - 1);

      areas.caption.y = MIN (areas.caption.y, row.y + row.height);
    }
  if (layer != JUG_LAYER_STEP)
    return;
  /* A figure cannot step back, so it keeps the divisions beside the answer. */
  if (position > steps->n_divisions && frame->exported && JUG_IS_WIDE (canvas))
    draw_divisions (steps, canvas, frame, layer,
                    jug_box_take_left (&areas.body, 0.56 * areas.body.width),
                    steps->n_divisions - 1);
  if (position == 0)
    draw_guess (steps, canvas, frame, areas.body);
  else if (position > steps->n_divisions)
    draw_in_scoops (steps, canvas, frame, areas.body, steps->gcd.amount,
                    steps->meaning != JUG_GCD_NO_TARGET);
  jug_euclid_tab_draw_words (canvas, areas, jug_say_scoop_step (steps, position));
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  const JugEuclidSteps *steps = data;
  g_autofree char *words = jug_euclid_tab_describe (jug_say_scoop_step (steps, position), NULL);
  g_autofree char *guess = position == 0 ? jug_say_guess (steps) : NULL;

  return g_strjoin ("\n", words, guess, NULL);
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
  .unavailable_reason = jug_say_why_no_scoop,
  .paint = paint,
  .describe = describe,
  .count_steps = jug_euclid_tab_count_steps,
  .activate = activate,
};
