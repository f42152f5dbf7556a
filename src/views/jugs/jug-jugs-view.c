#include "views/jugs/jug-jugs-view.h"

#include "draw/jug-caption.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-jugs-words.h"
#include "views/common/jug-amount-row.h"
#include "views/jugs/jug-pour.h"

#include <glib/gi18n-lib.h>

#define LONGEST_BARE_ROW 20

G_STATIC_ASSERT ((int) JUG_SPOT_DRAIN < (int) JUG_SPOT_HANDLE);

typedef struct
{
  const JugFrame *frame;
  JugShelf shelf;
  JugStep step; /* under way; at rest, no water moves and both its states are the current one */
  JugPour pour;
} JugsInstant;

static JugsInstant
find_instant (const JugCanvas *canvas, const JugFrame *frame)
{
  const JugScene *scene = frame->scene;
  JugsInstant now = { frame, jug_shelf_lay_out (canvas, &scene->puzzle, frame->before_drag) };

  now.pour.tap = now.shelf.tap;
  now.step.before = now.step.after = jug_solution_get_state (scene->path, frame->now.move);
  if (frame->now.phase > 0)
    {
      now.step = jug_solution_get_step (scene->path, frame->now.move + 1);
      now.pour = jug_pour_at (&now.shelf, &now.step, frame->now.phase);
      if (now.step.move.from != JUG_OUTSIDE)
        now.shelf.vessel[now.step.move.from] = now.pour.vessel;
    }
  return now;
}

static gboolean
is_held (const JugsInstant *now, guint jug)
{
  return now->frame->held.active && now->frame->held.jug == jug;
}

/* A jug, or the tap as JUG_OUTSIDE, belongs to the motion layer if it may move or change. */
static JugLayer
get_layer (const JugsInstant *now, guint jug)
{
  JugMove move = now->step.move;
  gboolean busy =
      now->step.amount > 0 && (jug == move.from || jug == move.to || jug == JUG_OUTSIDE);

  return busy || is_held (now, jug) ? JUG_LAYER_MOTION : JUG_LAYER_STEP;
}

/* Counts in whole units, so that what leaves one number arrives in the other. */
static JugAmount
get_level (const JugsInstant *now, guint jug)
{
  const JugStep *step = &now->step;
  JugAmount moved = (JugAmount) (now->pour.flowed * (double) step->amount + 0.1);

  moved = now->pour.flowed < 1 ? MIN (moved, step->amount) : step->amount;
  if (jug == step->move.from)
    return step->before.level[jug] - moved;
  return step->before.level[jug] + (jug == step->move.to ? moved : 0);
}

static gboolean
is_won (const JugsInstant *now)
{
  return now->step.amount == 0 && jug_puzzle_is_goal (now->shelf.puzzle, &now->step.after);
}

static gboolean
meets_goal (const JugsInstant *now, guint jug)
{
  const JugGoal *goal = &now->shelf.puzzle->goal;

  return is_won (now)
         && (goal->kind == JUG_GOAL_ANY ? now->step.after.level[jug] == goal->amount
                                              && jug_puzzle_takes_target (now->shelf.puzzle, jug)
                                        : !(goal->wild >> jug & 1));
}

/* How much the pointer decides where a thing is. Once let go, it glides into its move. */
static double
get_hold (const JugsInstant *now, guint jug)
{
  if (now->frame->held.jug != jug || now->frame->held.active)
    return is_held (now, jug);
  if (now->step.amount == 0 || hypot (now->frame->held.offset.x, now->frame->held.offset.y) == 0)
    return 0;
  return 1 - jug_ease (now->frame->now.phase, 0, JUG_FLOW_START);
}

static JugPose
get_pose (const JugCanvas *canvas, const JugsInstant *now, guint jug)
{
  JugPose pose = jug_pose_at_rest (&now->shelf, jug);
  JugBox box = jug_box_inset (jug_shelf_get_box (&now->shelf, jug), -canvas->em, -canvas->em);
  JugPoint offset = now->frame->held.offset;
  JugPoint held = {
    pose.base.x + CLAMP (offset.x, -box.x, canvas->width - box.x - box.width),
    pose.base.y + CLAMP (offset.y - 0.8 * canvas->em, -box.y, canvas->height - box.y - box.height),
  };
  double hold = get_hold (now, jug);

  if (now->shelf.vessel[jug].vat)
    return pose;
  if (now->step.amount > 0 && jug == now->step.move.from)
    pose = now->pour.pose;
  return (JugPose){ jug_point_mix (pose.base, held, hold), pose.angle * (1 - hold) };
}

static void
draw_stream (JugCanvas *canvas, const JugsInstant *now)
{
  JugPoint from = now->pour.spout;
  JugPoint to = now->pour.splash;

  /* A parabola: level at the lip, and falling ever faster. */
  cairo_save (canvas->cr);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_curve_to (canvas->cr, from.x + (to.x - from.x) * 0.6, from.y,
                  from.x + (to.x - from.x) * 0.9, from.y + (to.y - from.y) / 4, to.x, to.y);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (canvas->cr, 0.26 * now->shelf.fitting * now->pour.flow);
  jug_set_colour (canvas, canvas->palette->water);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

static void
draw_jug (JugCanvas *canvas, const JugsInstant *now, guint jug)
{
  const JugShelf *shelf = &now->shelf;
  gboolean still = get_layer (now, jug) == JUG_LAYER_STEP;
  double before = jug_shelf_get_share (shelf, jug, now->step.before.level[jug]);
  double after = jug_shelf_get_share (shelf, jug, now->step.after.level[jug]);
  JugPose pose = get_pose (canvas, now, jug);
  JugSpot spot = { .kind = JUG_SPOT_AMOUNT, .has_amount = TRUE, .amount = get_level (now, jug) };

  jug_draw_glass (canvas, shelf, jug, pose, before + (after - before) * now->pour.flowed);
  jug_draw_vat_target (canvas, shelf, jug, canvas->palette->goal);
  if (now->pour.flow > 0 && jug == now->step.move.to)
    draw_stream (canvas, now);
  spot.box = jug_draw_level (canvas, shelf, jug, pose, spot.amount, meets_goal (now, jug));
  spot.id = G_MAXUINT64 - jug; /* unlike any cell's */
  if (still && !now->frame->scene->playing && shelf->puzzle->goal.kind != JUG_GOAL_TOTAL
      && jug_puzzle_takes_target (shelf->puzzle, jug))
    jug_frame_add_spot (now->frame, spot);
  jug_draw_size_handle (canvas, now->frame, shelf, jug,
                        still ? 1 : 1 - jug_ease (now->pour.away, 0, 0.2));
}

/* See-through while dragged, so that it does not hide where it is going. */
static void
draw_held_jug (JugCanvas *canvas, const JugsInstant *now, guint jug)
{
  JugPoint offset = now->frame->held.offset;
  JugPoint base = get_pose (canvas, now, jug).base;
  JugBox box = jug_shelf_get_box (&now->shelf, jug);

  box.x = base.x - box.width / 2;
  box.y = base.y - box.height;
  jug_save_and_clip (canvas, jug_box_inset (box, -3 * canvas->em, -3 * canvas->em));
  cairo_push_group (canvas->cr);
  draw_jug (canvas, now, jug);
  cairo_pop_group_to_source (canvas->cr);
  cairo_paint_with_alpha (
      canvas->cr, 1 - 0.45 * jug_ease (hypot (offset.x, offset.y), canvas->em, 4 * canvas->em));
  cairo_restore (canvas->cr);
}

static void
draw_pointer (JugCanvas *canvas, const JugsInstant *now)
{
  static const JugPoint arrow[] = { { 0, 0 },    { 0, 1.7 },   { 0.42, 1.3 }, { 0.72, 1.95 },
                                    { 1, 1.82 }, { 0.7, 1.2 }, { 1.25, 1.2 } };
  guint jug = now->frame->held.jug;
  JugPoint tip = get_pose (canvas, now, jug).base;
  JugPoint corners[G_N_ELEMENTS (arrow)];
  double em = canvas->em;

  tip.y -= jug_shelf_get_box (&now->shelf, jug).height / 2;
  for (guint i = 0; i < G_N_ELEMENTS (arrow); i++)
    corners[i] = (JugPoint){ tip.x + 1.2 * em * arrow[i].x, tip.y + 1.2 * em * arrow[i].y };
  jug_trace_polygon (canvas, corners, G_N_ELEMENTS (corners));
  jug_fill (canvas, canvas->palette->ink);
  jug_text_draw_pill (
      canvas, jug_canvas_get_area (canvas), (JugPoint){ tip.x + 2 * em, tip.y + 2 * em },
      _ ("Drag a jug to the tap"),
      (JugTextStyle){ .colour = canvas->palette->accent, .across = JUG_ALIGN_START });
}

static void
draw_jugs (JugCanvas *canvas, const JugsInstant *now, JugLayer layer)
{
  guint count = now->shelf.puzzle->n_jugs;
  guint last = now->frame->held.active ? now->frame->held.jug : now->step.move.from;
  JugPoint tap = now->pour.tap;

  if (layer == JUG_LAYER_MOTION && now->pour.flow > 0 && now->step.move.to == JUG_OUTSIDE)
    draw_stream (canvas, now);
  for (guint i = 1; i <= count; i++)
    {
      guint jug = (last + i) % count; /* what moves lies on top */

      if (get_layer (now, jug) == layer)
        (is_held (now, jug) ? draw_held_jug : draw_jug) (canvas, now, jug);
    }
  tap.x +=
      get_hold (now, JUG_OUTSIDE) * (now->shelf.tap.x + MAX (0, now->frame->held.offset.x) - tap.x);
  if (now->shelf.puzzle->tap && get_layer (now, JUG_OUTSIDE) == layer)
    jug_draw_tap (canvas, &now->shelf, tap);
}

static void
draw_words (JugCanvas *canvas, const JugsInstant *now, const JugAmounts *amounts)
{
  const JugPalette *palette = canvas->palette;
  const JugFrame *frame = now->frame;
  g_autofree char *heading =
      jug_say_jugs_heading (frame->scene, jug_moment_get_latest (frame->now));
  g_autofree char *note = jug_say_jugs_note (frame->scene, frame->now.move);
  g_autofree char *made = jug_say_made_amounts (amounts, frame->now.move);
  JugBox box = now->shelf.note;
  JugTextStyle style = { .colour = palette->dim, .down = JUG_ALIGN_START };

  jug_draw_heading (canvas, now->shelf.heading, heading, (JugTextStyle){ 0 });
  if (now->step.amount > 0 || box.height == 0)
    return;
  if (*note != '\0' && *made != '\0')
    jug_draw_caption (canvas, jug_box_take_bottom (&box, box.height / 2), made, style);
  if (is_won (now))
    style = (JugTextStyle){ JUG_TEXT_HEADING, palette->goal, .bold = TRUE, .down = style.down };
  jug_draw_caption (canvas, box, *note != '\0' ? note : made, style);
}

static void
add_play_spots (const JugCanvas *canvas, const JugFrame *frame, const JugShelf *shelf)
{
  double size = shelf->fitting;
  JugPoint tap = { shelf->tap.x - 0.2 * size, shelf->tap.y - 0.35 * size };

  if (shelf->puzzle->tap)
    jug_frame_add_spot (frame, (JugSpot){ jug_box_around (tap, size), JUG_SPOT_TAP, JUG_OUTSIDE });
  if (shelf->puzzle->drain)
    jug_frame_add_spot (frame, (JugSpot){ jug_box_inset (shelf->drain, -0.1 * size, -size),
                                          JUG_SPOT_DRAIN, JUG_OUTSIDE });
  for (guint j = 0; j < shelf->puzzle->n_jugs; j++)
    {
      JugBox box = jug_shelf_get_box (shelf, j);

      box = jug_box_inset (box, -0.1 * box.width,
                           -MAX (0.4 * canvas->em, 1.5 * canvas->em - box.height / 2));
      jug_frame_add_spot (frame, (JugSpot){ box, JUG_SPOT_JUG, j });
    }
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  JugsInstant now = find_instant (canvas, frame);
  const JugPuzzle *puzzle = &frame->scene->puzzle;
  /* With no target on it, a long row is only noise. */
  gboolean has_row = puzzle->goal.kind != JUG_GOAL_NONE
                     || (puzzle->vats == 0 && jug_puzzle_get_largest (puzzle) <= LONGEST_BARE_ROW);

  if (layer == JUG_LAYER_STILL)
    {
      add_play_spots (canvas, frame, &now.shelf);
      jug_draw_shelf (canvas, frame, &now.shelf);
      if (has_row)
        jug_draw_targets (canvas, frame, &now.shelf, jug_say_row (data, TRUE));
      return;
    }
  if (layer == JUG_LAYER_STEP)
    {
      draw_words (canvas, &now, data);
      if (has_row)
        jug_draw_amount_row (canvas, frame, &now.shelf, data, TRUE);
    }
  draw_jugs (canvas, &now, layer);
  if (layer == JUG_LAYER_MOTION && frame->held.demonstrated)
    draw_pointer (canvas, &now);
}

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_amounts_new (scene, cancellable);
}

/* The transport calls this without data. */
static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  return jug_say_jugs (scene, position);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  if (spot->kind >= JUG_SPOT_HANDLE)
    return jug_name_shelf_spot (data, spot);
  if (spot->kind == JUG_SPOT_JUG)
    return jug_say_jug (&scene->puzzle, spot->id);
  return g_strdup (spot->kind == JUG_SPOT_TAP ? C_ ("noun", "Tap") : C_ ("noun", "Drain"));
}

const JugView jug_jugs_view = {
  .id = "jugs",
  .title = N_ ("Jugs"),
  .prepare = prepare,
  .free = (GDestroyNotify) jug_amounts_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
};
