#include "views/why-not/jug-marked-jugs.h"

#include "views/jug-old.h"
#include "views/jugs/jug-props.h"
#include "views/why-not/jug-why-not-words.h"

#include <glib/gi18n-lib.h>

#define CLOSEST_MARKS 3.0 /* pixels */

static guint64
count_marks (const JugWhyNot *proof, guint jug)
{
  if (proof->reason == JUG_REASON_GCD)
    return proof->puzzle.capacity[jug] / proof->divisor + 1;
  return proof->marks[jug] != NULL ? proof->marks[jug]->len : 0;
}

static JugAmount
get_mark (const JugWhyNot *proof, guint jug, guint64 index)
{
  return proof->reason == JUG_REASON_GCD ? index * proof->divisor
                                         : g_array_index (proof->marks[jug], JugAmount, index);
}

/* How many marks to draw: all of them or, if they would run together, none. */
static guint64
count_clear_marks (const JugWhyNot *proof, const JugBench *bench, guint jug)
{
  guint64 count = count_marks (proof, jug);

  return (double) count * CLOSEST_MARKS <= bench->vessel[jug].height + CLOSEST_MARKS ? count : 0;
}

void
jug_draw_marked_jug (JugCanvas *canvas, const JugWhyNot *proof, const JugBench *bench, guint jug,
                     JugAmount level)
{
  JugBox box = jug_bench_get_box (bench, jug);

  jug_draw_vessel (canvas, &bench->vessel[jug], jug, jug_pose_at_rest (bench, jug),
                   jug_get_share (&proof->puzzle, jug, level));
  for (guint64 i = 0; i < count_clear_marks (proof, bench, jug); i++)
    {
      double y = jug_bench_get_y (bench, &proof->puzzle, jug, get_mark (proof, jug, i));

      if (y < bench->shelf)
        jug_trace_line (canvas, (JugPoint){ box.x, y }, (JugPoint){ box.x + box.width, y });
    }
  jug_stroke (canvas, box.width > 3 * canvas->em ? 0.08 : 0.06,
              jug_colour_fade (canvas->palette->ink, 0.55));
}

void
jug_draw_excess (JugCanvas *canvas, JugBox box)
{
  double pitch = 0.6 * canvas->em;

  jug_fill_rounded (canvas, box, 0, jug_colour_fade (canvas->palette->warning, 0.1));
  jug_save_and_clip (canvas, box);
  for (guint i = 0; i * pitch < box.width + box.height; i++)
    jug_trace_line (canvas, (JugPoint){ box.x + i * pitch, box.y },
                    (JugPoint){ box.x + i * pitch - box.height, box.y + box.height });
  jug_stroke (canvas, 0.07, jug_colour_fade (canvas->palette->warning, 0.55));
  cairo_restore (canvas->cr);
  jug_trace_rounded (canvas, box, 0);
  jug_stroke (canvas, 0.08, canvas->palette->warning);
}

/* A dashed line from @left, ending in the star of a goal out of reach. Returns the star's box. */
static JugBox
draw_missed_level (JugCanvas *canvas, JugPoint left, double width, double radius)
{
  JugPoint star = { left.x + width + 2 * radius, left.y };

  jug_trace_line (canvas, left, (JugPoint){ left.x + width, left.y });
  jug_stroke_move (canvas, JUG_MOVE_EMPTY, 0.15, canvas->palette->warning);
  jug_draw_mark (canvas, star, radius, JUG_MARK_MISSED);
  return jug_box_around (star, 1.5 * radius);
}

static JugTextStyle
get_target_style (const JugCanvas *canvas)
{
  return (
      JugTextStyle){ .colour = canvas->palette->warning, .bold = TRUE, .across = JUG_ALIGN_START };
}

static void
draw_target (JugCanvas *canvas, const JugWhyNot *proof, const JugBench *bench, guint jug,
             GArray *taken)
{
  JugBox box = jug_bench_get_box (bench, jug);
  g_autofree char *text = NULL;
  JugAmount level;
  JugBox star;
  double y;

  if (!jug_get_target (&proof->puzzle, jug, &level))
    return;
  if (proof->reason == JUG_REASON_CAPACITY
      || (proof->reason == JUG_REASON_GCD && level % proof->divisor == 0))
    {
      jug_draw_target (canvas, bench, &proof->puzzle, jug);
      return;
    }
  y = jug_bench_get_y (bench, &proof->puzzle, jug, level);
  star = draw_missed_level (canvas, (JugPoint){ box.x, y }, box.width,
                            MIN (0.36 * canvas->em, 0.06 * bench->slot));
  text = jug_puzzle_amount_to_string (&proof->puzzle, level);
  jug_text_draw_if_free (canvas, taken, jug_box_inset (bench->box, 0, -0.6 * canvas->em),
                         (JugPoint){ star.x + star.width + 0.2 * canvas->em, y }, text,
                         get_target_style (canvas));
  g_array_append_val (taken, star);
}

static void
number_marks (JugCanvas *canvas, const JugWhyNot *proof, const JugBench *bench, guint jug,
              GArray *taken)
{
  JugTextStyle style = { .ems = 0.8, .colour = canvas->palette->dim, .across = JUG_ALIGN_END };
  guint64 count = count_clear_marks (proof, bench, jug);
  guint64 stride = 1;

  if (proof->reason == JUG_REASON_GCD && count > 1)
    stride = jug_round_stride (canvas->em * (double) (count - 1) / bench->vessel[jug].height);
  for (guint64 i = 0; i < count; i += stride)
    {
      JugAmount mark = get_mark (proof, jug, i);
      g_autofree char *text = jug_puzzle_amount_to_string (&proof->puzzle, mark);

      if (mark > 0)
        jug_text_draw_if_free (canvas, taken, bench->box,
                               (JugPoint){ jug_bench_get_box (bench, jug).x - 0.45 * canvas->em,
                                           jug_bench_get_y (bench, &proof->puzzle, jug, mark) },
                               text, style);
    }
}

static void
label_rung (JugCanvas *canvas, const JugWhyNot *proof, JugBox ruler, double y, JugAmount amount,
            JugTextStyle style)
{
  g_autofree char *text = jug_puzzle_amount_to_string (&proof->puzzle, amount);
  double em = canvas->em;

  style.ems = 0.85;
  jug_text_fit (canvas,
                (JugBox){ ruler.x + 2.4 * em, y - 0.55 * em, ruler.width - 2.4 * em, 1.1 * em },
                text, style);
}

/* The marks next to the target, evenly spaced up a ruler. Places on it count marks from the
 * first. */
static void
draw_gauge (JugCanvas *canvas, const JugWhyNot *proof, JugBox box)
{
  double em = canvas->em;
  int count = (int) proof->n_near;
  int above = 0;
  double place; /* of the target */
  double label; /* of its number, which stays clear of the marks' numbers */
  double first;
  double last;
  double gap;
  double zero;

  while (above < count && proof->near[above] < proof->target)
    above++;
  place = label = above == 0 ? -1 : above;
  if (above > 0 && above < count)
    {
      place -= (double) (proof->near[above] - proof->target)
               / (double) (proof->near[above] - proof->near[above - 1]);
      label -= 0.5;
    }

  jug_fill_rounded (canvas, box, 0.6 * em, canvas->palette->card);
  box = jug_box_inset (box, 0.5 * em, 0.3 * em);
  jug_text_fit (canvas, jug_box_take_top (&box, 1.4 * em),
                proof->jug == JUG_OUTSIDE ? C_ ("gauge", "Total") : C_ ("gauge", "Close up"),
                (JugTextStyle){ .ems = 0.85, .colour = canvas->palette->dim });
  box = jug_box_inset (box, 0, 0.7 * em);
  first = MIN (label, 0);
  last = MAX (label, count - 1);
  if (box.height < 2.2 * em * (last - first))
    {
      first = MAX (first, ceil (label - 1));
      last = MIN (last, floor (label + 1));
    }
  gap = box.height / (last - first);
  zero = box.y + last * gap;

  jug_draw_line (canvas, (JugPoint){ box.x, box.y }, (JugPoint){ box.x, box.y + box.height }, 0.09,
                 canvas->palette->dim);
  for (int i = MAX (0, (int) first); i < count && i <= last; i++)
    {
      jug_draw_line (canvas, (JugPoint){ box.x, zero - i * gap },
                     (JugPoint){ box.x + 2 * em, zero - i * gap }, 0.09, canvas->palette->dim);
      label_rung (canvas, proof, box, zero - i * gap, proof->near[i],
                  (JugTextStyle){ .across = JUG_ALIGN_START });
    }
  draw_missed_level (canvas, (JugPoint){ box.x, zero - place * gap }, 0.9 * em, 0.36 * em);
  label_rung (canvas, proof, box, zero - label * gap, proof->target, get_target_style (canvas));
}

static double
measure_gauge (const JugCanvas *canvas, const JugWhyNot *proof)
{
  g_autofree char *target = jug_puzzle_amount_to_string (&proof->puzzle, proof->target);

  return 4.2 * canvas->em
         + MAX (1.6 * canvas->em, jug_text_measure (canvas, (JugPoint){ 0 }, target,
                                                    (JugTextStyle){ .ems = 0.85, .bold = TRUE })
                                      .width);
}

/* Whether the jugs themselves show the target clear of the marks next to it. */
static gboolean
shows_gap (const JugWhyNot *proof, const JugBench *bench)
{
  if (proof->jug == JUG_OUTSIDE || count_clear_marks (proof, bench, proof->jug) == 0)
    return FALSE;
  for (guint i = 0; i < proof->n_near; i++)
    if (fabs ((double) proof->near[i] - (double) proof->target) * bench->vessel[proof->jug].height
        < 1.5 * CLOSEST_MARKS * (double) proof->room)
      return FALSE;
  return TRUE;
}

static JugState
choose_state (const JugWhyNot *proof)
{
  const JugPuzzle *puzzle = &proof->puzzle;
  JugState state = puzzle->start;

  if (proof->reason == JUG_REASON_CAPACITY)
    for (guint j = 0; j < puzzle->n_jugs; j++)
      state.level[j] = proof->jug == JUG_OUTSIDE || proof->jug == j ? puzzle->capacity[j] : 0;
  else if (proof->reason != JUG_REASON_GCD && puzzle->goal.kind == JUG_GOAL_STATE)
    state = puzzle->goal.state;
  else if (jug_state_get_total (&state) == 0 && proof->n_examples > 1)
    state = proof->example[1].after;
  return state;
}

static void
draw_label (JugCanvas *canvas, const JugWhyNot *proof, const JugBench *bench, guint jug, JugBox row)
{
  JugTextStyle style = { .ems = 0.9, .colour = canvas->palette->series[jug], .bold = TRUE };
  g_autofree char *amount =
      jug_puzzle_amount_to_string (&proof->puzzle, proof->puzzle.capacity[jug]);
  g_autofree char *text = g_strdup_printf (_ ("%1$s: capacity %2$s"), jug_name (jug), amount);
  g_autofree char *note = jug_why_not_say_note (proof, jug);
  gboolean roomy =
      jug_text_measure (canvas, (JugPoint){ 0 }, text, style).width < 1.1 * bench->slot;

  row.x = bench->vessel[jug].x - 0.48 * bench->slot;
  row.width = 0.96 * bench->slot;
  jug_text_fit (canvas, roomy ? jug_box_take_top (&row, 1.25 * canvas->em) : row,
                roomy ? text : amount, style);
  if (roomy && note != NULL)
    jug_text_fit (canvas, row, note, (JugTextStyle){ .ems = 0.85, .colour = canvas->palette->dim });
}

/* The water left over stands on the jug, as high as it would if the jug went on. */
static void
draw_overflow (JugCanvas *canvas, const JugWhyNot *proof, const JugBench *bench, double top)
{
  const JugVessel *vessel = &bench->vessel[proof->jug];
  double brim = bench->shelf - vessel->height;
  double height = vessel->height * (double) (proof->target - proof->room);
  JugBox column = jug_bench_get_box (bench, proof->jug);

  column.height = proof->room > 0 ? height / (double) proof->room : brim - top;
  column.height = CLAMP (column.height, 0.2 * canvas->em, brim - top);
  column.y = brim - column.height;
  jug_draw_excess (canvas, column);
  draw_missed_level (canvas, (JugPoint){ column.x, column.y }, column.width,
                     MIN (0.36 * canvas->em, 0.06 * bench->slot));
}

void
jug_draw_marked_jugs (JugCanvas *canvas, const JugWhyNot *proof, JugBox box)
{
  const JugPuzzle *puzzle = &proof->puzzle;
  gboolean notes = proof->reason == JUG_REASON_INTERIOR || proof->reason == JUG_REASON_GCD;
  gboolean overflows = proof->reason == JUG_REASON_CAPACITY && proof->jug != JUG_OUTSIDE;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  JugState state = choose_state (proof);
  JugBox whole = box;
  JugBox labels = jug_box_take_bottom (&box, (notes ? 2.4 : 1.3) * canvas->em);
  JugBench bench;

  jug_box_take_bottom (&box, 0.6 * canvas->em);
  if (overflows)
    jug_box_take_top (&box,
                      box.height * MIN (0.5, 1 - (double) proof->room / (double) proof->target));
  bench = jug_bench_lay_out (puzzle, box, canvas->em, FALSE);
  if (proof->n_near > 0 && !shows_gap (proof, &bench))
    {
      JugBox gauge =
          jug_box_take_right (&whole, MIN (measure_gauge (canvas, proof), 0.5 * box.width));

      draw_gauge (canvas, proof, gauge);
      jug_box_take_right (&box, gauge.width + 0.8 * canvas->em);
      bench = jug_bench_lay_out (puzzle, box, canvas->em, FALSE);
    }

  jug_draw_shelf (canvas, &bench, FALSE);
  if (overflows)
    draw_overflow (canvas, proof, &bench, whole.y + 0.6 * canvas->em);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugBox glass = jug_bench_get_box (&bench, j);

      g_array_append_val (taken, glass);
      jug_draw_marked_jug (canvas, proof, &bench, j, state.level[j]);
      draw_label (canvas, proof, &bench, j, labels);
    }
  if (!bench.to_scale || (overflows && proof->target / 2 > proof->room))
    jug_text_draw_if_free (canvas, taken, whole, (JugPoint){ whole.x, whole.y }, _ ("Not to scale"),
                           (JugTextStyle){ .ems = 0.8,
                                           .colour = canvas->palette->dim,
                                           .across = JUG_ALIGN_START,
                                           .down = JUG_ALIGN_START });
  for (guint j = 0; j < puzzle->n_jugs; j++)
    draw_target (canvas, proof, &bench, puzzle->n_jugs - 1 - j, taken);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    number_marks (canvas, proof, &bench, j, taken);
}
