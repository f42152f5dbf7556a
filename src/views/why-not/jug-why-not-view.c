/* Why a puzzle is impossible, drawn on the jugs as they start. */
#include "draw/jug-caption.h"
#include "draw/jug-label.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-jugs-words.h"
#include "explain/pictures/jug-why-not-words.h"
#include "views/common/jug-amount-row.h"
#include "views/common/jug-glass.h"
#include "views/jug-view.h"

#include <glib/gi18n-lib.h>

#define CLOSEST_LINES 3.0 /* pixels */
#define MOST_NUMBERED 12  /* blocks; with more, only the lowest in each jug has its number */

static gpointer
prepare (const JugScene *scene, const JugChoices *choices, GCancellable *cancellable)
{
  return jug_why_not_new (scene, cancellable);
}

/* Whether the proof is about levels, and the lines for them would not run together. */
static gboolean
is_lined (const JugWhyNot *proof, const JugShelf *shelf)
{
  gboolean listed = proof->kind == JUG_WHY_NOT_REMAINDER
                    || (proof->kind == JUG_WHY_NOT_LEVEL && proof->n_states > 0
                        && shelf->puzzle->vats == 0 && jug_puzzle_has_plain_goal (shelf->puzzle));

  return (proof->kind == JUG_WHY_NOT_MULTIPLE
          || (listed && shelf->puzzle->goal.kind != JUG_GOAL_TOTAL))
         && shelf->unit * (double) proof->amounts->reach->divisor >= CLOSEST_LINES;
}

/* A line across a jug at @level, with @text beside it if there is room. */
static void
draw_line (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugAmount level, const char *text)
{
  JugBox box = jug_shelf_get_box (shelf, jug);
  double room = MIN (box.x, shelf->slot - box.width);
  JugBox beside = { box.x - room, 0, room, canvas->height };
  double y = jug_shelf_get_y (shelf, jug, level);

  jug_draw_line (canvas, (JugPoint){ box.x, y }, (JugPoint){ box.x + box.width, y },
                 level > 0 ? 0.07 : 0, jug_colour_fade (canvas->palette->ink, 0.6));
  if (text != NULL && !shelf->crowded)
    jug_label_try (canvas, beside, (JugPoint){ box.x - 0.45 * canvas->em, y }, text,
                   (JugTextStyle){ .across = JUG_ALIGN_END,
                                   .down = level > 0 ? JUG_ALIGN_CENTRE : JUG_ALIGN_END });
}

/* A line at each level that the proof allows, numbered where there is room. */
static void
draw_lines (JugCanvas *canvas, const JugWhyNot *proof, const JugShelf *shelf, guint jug)
{
  JugAmount divisor = proof->amounts->reach->divisor;
  JugAmount stride =
      divisor * jug_round_stride (1.1 * canvas->em / (shelf->unit * (double) divisor));

  for (JugAmount level = divisor; level <= shelf->puzzle->capacity[jug]; level += divisor)
    {
      g_autofree char *text =
          level % stride == 0 ? jug_puzzle_number_to_string (shelf->puzzle, level) : NULL;

      if (jug_why_not_allows (proof, jug, level))
        draw_line (canvas, shelf, jug, level, text);
    }
}

/* The jug as a stack of blocks of the divisor. The one that @missed would split is red. */
static void
draw_blocks (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugAmount divisor,
             JugAmount missed)
{
  const JugPuzzle *puzzle = shelf->puzzle;
  g_autofree char *text = jug_say_brief_amount (puzzle, divisor);
  gboolean few = puzzle->n_jugs * (jug_puzzle_get_largest (puzzle) / divisor) <= MOST_NUMBERED;
  JugBox stack = jug_box_inset (jug_shelf_get_box (shelf, jug), 0.07 * shelf->vessel[jug].width, 0);
  double height = stack.height * jug_shelf_get_share (shelf, jug, divisor);
  JugTextStyle style = { height > 2 * canvas->em ? JUG_TEXT_HEADING : JUG_TEXT_SMALL };

  for (JugAmount level = 0; level < puzzle->capacity[jug]; level += divisor)
    {
      JugBox block = jug_box_take_bottom (&stack, height);
      gboolean split = missed > level && missed < level + divisor;
      JugColour colour = split ? canvas->palette->warning : canvas->palette->dim;

      jug_fill_rounded (canvas, jug_box_inset (block, 0, MIN (0.15 * canvas->em, 0.12 * height)),
                        MIN (0.5 * canvas->em, height / 4),
                        jug_colour_fade (colour, split ? 0.17 : 0.1));
      if (!shelf->crowded && (few || level == 0))
        jug_label_try (canvas, block, jug_box_get_centre (block), text, style);
    }
}

/* Finds the level that the goal asks of @jug, if that is part of what goes wrong. */
static gboolean
find_missed_level (const JugWhyNot *proof, const JugShelf *shelf, guint jug, JugAmount *level)
{
  if (!jug_goal_get_level (&shelf->puzzle->goal, jug, level) || shelf->vessel[jug].vat
      || (shelf->puzzle->goal.kind == JUG_GOAL_ANY && !jug_puzzle_takes_target (shelf->puzzle, jug))
      || *level > shelf->puzzle->capacity[jug] || proof->kind == JUG_WHY_NOT_ROOM)
    return FALSE;
  if (is_lined (proof, shelf))
    return !jug_why_not_allows (proof, jug, *level);
  return proof->kind != JUG_WHY_NOT_MULTIPLE;
}

static void
draw_missed_level (JugCanvas *canvas, const JugShelf *shelf, guint jug, JugAmount level)
{
  JugBox box = jug_shelf_get_box (shelf, jug);
  JugColour colour = canvas->palette->warning;
  double part = 0.38 * box.width; /* either side of a number */
  g_autofree char *text = jug_puzzle_number_to_string (shelf->puzzle, level);
  JugPoint end = { box.x + box.width, jug_shelf_get_y (shelf, jug, level) };

  jug_trace_line (canvas, (JugPoint){ box.x, end.y }, (JugPoint){ box.x + part, end.y });
  jug_trace_line (canvas, end, (JugPoint){ end.x - part, end.y });
  jug_stroke_dashed (canvas, 0.16, 2.5, colour);
  if (!shelf->crowded)
    jug_label_try (
        canvas, shelf->air, (JugPoint){ end.x + 0.45 * canvas->em, end.y }, text,
        (JugTextStyle){ JUG_TEXT_HEADING, colour, .bold = TRUE, .across = JUG_ALIGN_START });
}

/* What does not fit stands on the jug, as high as it would if the jug went on. Where that is
 * higher than there is room for, it has no top. */
static void
draw_excess (JugCanvas *canvas, const JugWhyNot *proof, const JugShelf *shelf)
{
  JugBox box = jug_shelf_get_box (shelf, proof->jug);
  double brim = box.y;
  double most = brim - shelf->note.y - shelf->note.height - 1.5 * canvas->em;
  double height = MAX (0.2 * canvas->em, shelf->unit * (double) proof->excess);
  g_autofree char *text = jug_why_not_say_excess (proof);
  double handle = box.y - shelf->clearance;

  box.height = MAX (0, MIN (height, most));
  box.y = brim - box.height;
  jug_fill_rounded (canvas, box, 0, jug_colour_fade (canvas->palette->warning, 0.12));
  cairo_move_to (canvas->cr, box.x, brim);
  cairo_line_to (canvas->cr, box.x, box.y);
  (height > most ? cairo_move_to : cairo_line_to) (canvas->cr, box.x + box.width, box.y);
  cairo_line_to (canvas->cr, box.x + box.width, brim);
  jug_stroke_dashed (canvas, 0.12, 2.5, canvas->palette->warning);
  jug_label_place (canvas, shelf->air, (JugBox){ box.x, MIN (box.y, handle), box.width, 0 },
                   (JugPoint){ 0, -1 }, text,
                   (JugTextStyle){ .colour = canvas->palette->warning, .bold = TRUE });
}

static void
draw_jugs (JugCanvas *canvas, const JugFrame *frame, const JugWhyNot *proof, const JugShelf *shelf)
{
  gboolean lined = is_lined (proof, shelf);

  for (guint j = 0; j < shelf->puzzle->n_jugs; j++)
    {
      JugAmount level = shelf->puzzle->start.level[j];
      JugPose pose = jug_pose_at_rest (shelf, j);
      JugAmount missed;
      gboolean misses = find_missed_level (proof, shelf, j, &missed);

      jug_draw_glass (canvas, shelf, j, pose, jug_shelf_get_share (shelf, j, level));
      jug_draw_vat_target (canvas, shelf, j, canvas->palette->warning);
      if (proof->excess > 0 && j == proof->jug)
        draw_excess (canvas, proof, shelf);
      if (lined && proof->kind == JUG_WHY_NOT_MULTIPLE)
        draw_blocks (canvas, shelf, j, proof->amounts->reach->divisor, misses ? missed : 0);
      if (misses)
        draw_missed_level (canvas, shelf, j, missed);
      if (proof->kind == JUG_WHY_NOT_STOP && shelf->puzzle->capacity[j] > 0)
        {
          draw_line (canvas, shelf, j, shelf->puzzle->capacity[j], C_ ("level", "full"));
          draw_line (canvas, shelf, j, 0, C_ ("level", "empty"));
        }
      if (lined && proof->kind != JUG_WHY_NOT_MULTIPLE)
        draw_lines (canvas, proof, shelf, j);
      if (!lined || shelf->crowded)
        jug_draw_level (canvas, shelf, j, pose, level, FALSE);
      jug_draw_size_handle (canvas, frame, shelf, j, 1);
    }
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugWhyNot *proof = data;
  g_autofree char *claim = NULL;
  g_autofree char *reason = NULL;
  JugShelf shelf;

  if (layer != JUG_LAYER_STILL)
    return;
  shelf = jug_shelf_lay_out (canvas, &frame->scene->puzzle, frame->before_drag);
  claim = jug_why_not_say_claim (proof);
  reason = jug_why_not_say_reason (proof, is_lined (proof, &shelf));
  jug_draw_heading (canvas, shelf.heading, claim,
                    (JugTextStyle){ .colour = canvas->palette->warning });
  if (shelf.note.height > 0)
    jug_draw_caption (canvas, shelf.note, reason, (JugTextStyle){ .down = JUG_ALIGN_START });
  jug_draw_shelf (canvas, frame, &shelf);
  jug_draw_targets (canvas, frame, &shelf, jug_say_row (proof->amounts, FALSE));
  jug_draw_amount_row (canvas, frame, &shelf, proof->amounts, FALSE);
  if (shelf.puzzle->tap)
    jug_draw_tap (canvas, &shelf, shelf.tap);
  draw_jugs (canvas, frame, proof, &shelf);
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  g_autofree char *claim = jug_why_not_say_claim (data);
  g_autofree char *verdict = jug_say_verdict (scene->outcome);

  return g_strjoin ("\n", claim, verdict, NULL);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  return jug_name_shelf_spot (((const JugWhyNot *) data)->amounts, spot);
}

const JugView jug_why_not_view = {
  .id = "why-not",
  .title = N_ ("Why Not"),
  .flags = JUG_VIEW_SPOILS | JUG_VIEW_DISPROVES,
  .unavailable_reason = jug_say_why_no_proof,
  .is_slow = jug_amounts_are_slow,
  .prepare = prepare,
  .free = (GDestroyNotify) jug_why_not_free,
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
};
