#include "views/jugs/jug-jugs-view.h"

#include "explain/jug-words.h"
#include "views/jug-old.h"
#include "views/jugs/jug-props.h"

#include <glib/gi18n-lib.h>

#define LEDGER_HEADING 1.1 /* ems */

typedef struct
{
  const JugPuzzle *puzzle;
  JugBench bench;
  JugBox note;    /* the total, or that the jugs are not to scale */
  JugBox labels;  /* under the shelf */
  JugBox caption; /* the move in words */
  JugBox ledger;
  JugBox heading, lines; /* inside it */
  guint columns;         /* of the ledger */
  JugStep step; /* under way; at rest, no water moves and both its states are the current one */
  double done;
} Stage;

static double
count_digits (const JugPuzzle *puzzle)
{
  g_autofree char *largest = jug_puzzle_amount_to_string (puzzle, jug_puzzle_get_largest (puzzle));

  return (double) strlen (largest);
}

static Stage
lay_out (const JugCanvas *canvas)
{
  const JugScene *scene = OLD (canvas)->scene;
  Stage stage = { .puzzle = &scene->puzzle };
  JugBox area = jug_canvas_get_area (canvas);
  double em = canvas->em;
  guint n = scene->puzzle.n_jugs;
  double digits = count_digits (stage.puzzle);
  double line = 0.5 * em * (digits + MIN (n, 4) * (1.8 * digits + 3));
  guint rows;
  double spare;

  stage.columns = n > 4 && line < 0.75 * area.width ? 2 : 1;
  rows = (n + stage.columns - 1) / stage.columns;
  stage.ledger = jug_box_take_bottom (
      &area, MIN (0.32 * area.height,
                  em * (0.7 + LEDGER_HEADING + rows * (line > 1.3 * area.width ? 2.7 : 1.6))));
  stage.caption = jug_box_take_bottom (&area, 3.3 * em);
  stage.labels = jug_box_take_bottom (&area, 3.6 * em);
  stage.note = jug_box_take_top (&area, 1.3 * em);
  stage.bench = jug_bench_lay_out (stage.puzzle, area, em, TRUE);

  /* Share any height that the jugs cannot use between top and bottom. */
  spare = stage.bench.spare / 2;
  stage.bench.shelf -= spare;
  stage.bench.tap.y -= spare;
  stage.bench.drain.y -= spare;
  stage.labels.y -= spare;
  stage.caption.y -= spare;
  stage.ledger.y -= spare;
  stage.lines = jug_box_inset (stage.ledger, 0.6 * em, 0.35 * em);
  stage.heading = jug_box_take_top (&stage.lines, LEDGER_HEADING * em);

  if (OLD (canvas)->now.phase > 0)
    {
      stage.step = jug_solution_get_step (scene->path, OLD (canvas)->now.move + 1);
      stage.done = jug_pour_get_done (OLD (canvas)->now.phase);
    }
  else
    stage.step.before = stage.step.after =
        jug_solution_get_state (scene->path, OLD (canvas)->now.move);
  return stage;
}

/* A jug that is moving or changing belongs to the motion layer. */
static JugLayer
get_layer (const JugCanvas *canvas, const Stage *stage, guint jug)
{
  JugMove move = stage->step.move;
  gboolean busy = stage->step.amount > 0 && (jug == move.from || jug == move.to);

  return busy || (OLD (canvas)->held.active && OLD (canvas)->held.jug == jug) ? JUG_LAYER_MOTION
                                                                              : JUG_LAYER_STEP;
}

/* Counts in whole units, so that what leaves one label arrives in the other. */
static JugAmount
get_level (const Stage *stage, guint jug)
{
  const JugStep *step = &stage->step;
  JugAmount moved = (JugAmount) round (stage->done * (double) step->amount);

  moved = stage->done < 1 ? MIN (moved, step->amount) : step->amount;
  if (step->after.level[jug] < step->before.level[jug])
    return step->before.level[jug] - moved;
  return step->before.level[jug] + (step->after.level[jug] > step->before.level[jug] ? moved : 0);
}

static gboolean
meets_goal (const Stage *stage, guint jug)
{
  JugAmount target;

  return stage->step.amount == 0 && jug_puzzle_is_goal (stage->puzzle, &stage->step.after)
         && (stage->puzzle->goal.kind == JUG_GOAL_TOTAL
             || (jug_get_target (stage->puzzle, jug, &target)
                 && target == stage->step.after.level[jug]));
}

static void
draw_label (JugCanvas *canvas, const Stage *stage, guint jug)
{
  const JugPalette *palette = canvas->palette;
  const JugBench *bench = &stage->bench;
  g_autofree char *level = jug_puzzle_amount_to_string (stage->puzzle, get_level (stage, jug));
  g_autofree char *capacity =
      jug_puzzle_amount_to_string (stage->puzzle, stage->puzzle->capacity[jug]);
  /* Translators: a jug's capacity, written under its level: "2", then "of 3". */
  g_autofree char *name = g_strdup_printf (C_ ("capacity", "of %s"), capacity);
  JugBox box = { bench->vessel[jug].x - 0.48 * bench->slot, stage->labels.y + 0.5 * canvas->em,
                 0.96 * bench->slot, stage->labels.height - 0.5 * canvas->em };
  double size = CLAMP (1.5 * box.width / (count_digits (stage->puzzle) * canvas->em), 0.65, 1.5);

  jug_text_fit (canvas, jug_box_take_top (&box, 1.9 * canvas->em), level,
                (JugTextStyle){ .ems = size,
                                .colour = meets_goal (stage, jug) ? palette->goal : palette->ink,
                                .bold = TRUE });
  jug_text_fit (canvas, box, name,
                (JugTextStyle){ .ems = MIN (size, 0.9), .colour = palette->series[jug] });
}

static void
draw_ledger_line (JugCanvas *canvas, const Stage *stage, const JugLedger *ledger, guint jug)
{
  guint rows = (stage->puzzle->n_jugs + stage->columns - 1) / stage->columns;
  guint column = jug / rows;
  JugBox all = stage->lines;
  JugBox box = { all.x + column * all.width / stage->columns,
                 all.y + jug % rows * all.height / rows, all.width / stage->columns,
                 all.height / rows };
  const JugState *state = stage->done > 0.5 ? &stage->step.after : &stage->step.before;
  g_autofree char *line = jug_markup_combination (canvas, state->level[jug], &ledger->jug[jug]);
  double radius = MIN (0.58 * canvas->em, 0.44 * box.height);

  jug_old_badge (canvas, jug_box_get_centre (jug_box_take_left (&box, 2 * radius)), radius, jug);
  jug_text_fit (
      canvas, jug_box_inset (box, 0.5 * canvas->em, 0), line,
      (JugTextStyle){
          .ems = 1.1, .bold = meets_goal (stage, jug), .markup = TRUE, .across = JUG_ALIGN_START });

  /* While the water runs the line fades out, and comes back rewritten. */
  if (stage->done > 0 && stage->step.before.level[jug] != stage->step.after.level[jug])
    jug_fill_rounded (
        canvas, box, 0,
        jug_colour_fade (canvas->palette->card, 0.85 * (1 - fabs (2 * stage->done - 1))));
}

static void
draw_jug (JugCanvas *canvas, const Stage *stage, guint jug, JugPose pose)
{
  const JugVessel *vessel = &stage->bench.vessel[jug];
  double before = jug_get_share (stage->puzzle, jug, stage->step.before.level[jug]);
  double after = jug_get_share (stage->puzzle, jug, stage->step.after.level[jug]);
  JugPose rest = jug_pose_at_rest (&stage->bench, jug);
  double radius =
      CLAMP (0.3 * MIN (vessel->width, vessel->height), 0.5 * canvas->em, 0.8 * canvas->em);
  gboolean roomy = MIN (vessel->width, vessel->height) > 2.6 * radius;

  jug_draw_vessel (canvas, vessel, jug, pose, before + (after - before) * stage->done);
  if (pose.angle == 0 && pose.base.x == rest.base.x && pose.base.y == rest.base.y)
    jug_draw_target (canvas, &stage->bench, stage->puzzle, jug);
  jug_old_badge (
      canvas,
      jug_pose_apply (pose, (JugPoint){ 0, roomy ? -MIN (1.7 * radius, vessel->height / 2)
                                                 : -vessel->height - vessel->neck - 1.5 * radius }),
      radius, jug);
}

static char *
say_reached (const JugPuzzle *puzzle, const JugState *state)
{
  g_autofree char *amount = jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);

  if (puzzle->goal.kind == JUG_GOAL_TOTAL)
    return g_strdup_printf (_ ("The jugs hold %s together: that is the goal."), amount);
  for (guint j = 0; j < puzzle->n_jugs && puzzle->goal.kind == JUG_GOAL_ANY; j++)
    if (state->level[j] == puzzle->goal.amount)
      return g_strdup_printf (_ ("%1$s holds %2$s: that is the goal."), jug_name (j), amount);
  return g_strdup (_ ("That is the goal."));
}

static char *
say_caption (const JugScene *scene, guint64 latest)
{
  JugStep step;

  if (latest == 0)
    return jug_say_puzzle (&scene->puzzle);
  step = jug_solution_get_step (scene->path, latest);
  return jug_say_step (&scene->puzzle, &step);
}

/* In the window the puzzle is stated above, so the caption says what to do. */
static const char *
get_prompt (const JugCanvas *canvas)
{
  if (OLD (canvas)->spots == NULL)
    return NULL;
  if (OLD (canvas)->scene->playing)
    return _ ("Your move");
  return jug_solution_get_length (OLD (canvas)->scene->path) > 0 ? _ ("Ready to pour") : NULL;
}

static void
draw_caption (JugCanvas *canvas, const Stage *stage)
{
  const JugPalette *palette = canvas->palette;
  guint64 latest = jug_moment_get_latest (OLD (canvas)->now);
  gboolean won = stage->step.amount == 0 && jug_puzzle_is_goal (stage->puzzle, &stage->step.after);
  const char *prompt = latest == 0 && !won ? get_prompt (canvas) : NULL;
  g_autofree char *caption =
      prompt != NULL ? g_strdup (prompt) : say_caption (OLD (canvas)->scene, latest);
  g_autofree char *aside = won           ? say_reached (stage->puzzle, &stage->step.after)
                           : latest == 0 ? jug_say_rules (stage->puzzle)
                                         : g_strdup ("");
  JugBox box = jug_box_inset (stage->caption, 0, 0.1 * canvas->em);

  if (*aside != '\0')
    jug_text_fit (canvas, jug_box_take_bottom (&box, 1.35 * canvas->em), aside,
                  (JugTextStyle){ .colour = won ? palette->goal : palette->dim, .bold = won });
  jug_text_fit (canvas, box, caption, (JugTextStyle){ .ems = 1.35, .bold = TRUE });
}

/* The goal in words at the top, with the mark that shows it on the jugs. */
static void
draw_note (JugCanvas *canvas, const Stage *stage)
{
  const JugPuzzle *puzzle = stage->puzzle;
  JugBox box = stage->note;
  g_autofree char *total =
      jug_puzzle_amount_to_string (puzzle, jug_state_get_total (&stage->step.before));
  g_autofree char *target = jug_puzzle_goal_to_string (puzzle);
  g_autofree char *text =
      puzzle->goal.kind == JUG_GOAL_TOTAL
          ? g_strdup_printf (_ ("Target: %1$s in total, now %2$s"), target, total)
          : g_strdup_printf (_ ("Target: %s"), target);
  JugBox used;

  if (!stage->bench.to_scale)
    jug_text_fit (
        canvas, jug_box_take_left (&box, 0.3 * box.width), _ ("Not to scale"),
        (JugTextStyle){ .ems = 0.85, .colour = canvas->palette->dim, .across = JUG_ALIGN_START });
  jug_box_take_left (&box, 1.4 * canvas->em);
  used = jug_text_fit (
      canvas, box, text,
      (JugTextStyle){ .colour = canvas->palette->goal, .bold = TRUE, .across = JUG_ALIGN_END });
  jug_draw_mark (canvas, (JugPoint){ used.x - 0.8 * canvas->em, jug_box_get_centre (used).y },
                 0.3 * canvas->em, JUG_MARK_GOAL);
}

static void
add_spots (JugCanvas *canvas, const JugBench *bench, const JugPuzzle *puzzle)
{
  JugPoint tap = { bench->tap.x - 0.2 * bench->fitting, bench->tap.y - 0.35 * bench->fitting };

  if (puzzle->tap)
    jug_canvas_add_spot (
        canvas, (JugSpot){ jug_box_around (tap, bench->fitting), JUG_SPOT_TAP, JUG_OUTSIDE });
  if (puzzle->drain)
    jug_canvas_add_spot (canvas, (JugSpot){ jug_box_around (bench->drain, bench->fitting),
                                            JUG_SPOT_DRAIN, JUG_OUTSIDE });
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugBox box = jug_bench_get_box (bench, j);
      double least = MIN (3 * canvas->em, 0.9 * bench->slot);

      box = jug_box_inset (box, -MAX (0.1 * box.width, (least - box.width) / 2),
                           -MAX (0.4 * canvas->em, (least - box.height) / 2));
      jug_canvas_add_spot (canvas, (JugSpot){ box, JUG_SPOT_JUG, j });
    }
}

static void
paint_still (JugCanvas *canvas, const Stage *stage)
{
  jug_draw_shelf (canvas, &stage->bench, stage->puzzle->drain);
  jug_fill_rounded (canvas, stage->ledger, 0.6 * canvas->em, canvas->palette->card);
  jug_text_fit (
      canvas, stage->heading, _ ("Each level, written with the capacities"),
      (JugTextStyle){ .ems = 0.75, .colour = canvas->palette->dim, .across = JUG_ALIGN_START });
  if (OLD (canvas)->scene->playing)
    add_spots (canvas, &stage->bench, stage->puzzle);
}

/* How far a held jug or tap is from its place. Once let go, it glides into its move. */
static JugPoint
get_offset (const JugCanvas *canvas, guint jug)
{
  const JugHeld *grip = &OLD (canvas)->held;
  double share = grip->active ? 1 : 1 - jug_ease (OLD (canvas)->now.phase, 0, 0.25);

  if (grip->jug != jug || !(grip->active || OLD (canvas)->now.phase > 0))
    return (JugPoint){ 0 };
  return (JugPoint){ share * grip->offset.x,
                     share * grip->offset.y - (grip->active ? 0.8 * canvas->em : 0) };
}

static JugPose
shift_pose (const JugCanvas *canvas, JugPose pose, guint jug)
{
  JugPoint offset = get_offset (canvas, jug);

  pose.base = (JugPoint){ pose.base.x + offset.x, pose.base.y + offset.y };
  return pose;
}

/* See-through while dragged, so that it does not hide where it is going. */
static void
draw_held_jug (JugCanvas *canvas, const Stage *stage, guint jug)
{
  JugPoint offset = get_offset (canvas, jug);
  JugBox box = jug_bench_get_box (&stage->bench, jug);

  box.x += offset.x;
  box.y += offset.y;
  jug_save_and_clip (canvas, jug_box_inset (box, -2.5 * canvas->em, -2.5 * canvas->em));
  cairo_push_group (canvas->cr);
  draw_jug (canvas, stage, jug, shift_pose (canvas, jug_pose_at_rest (&stage->bench, jug), jug));
  cairo_pop_group_to_source (canvas->cr);
  cairo_paint_with_alpha (
      canvas->cr, 1 - 0.45 * jug_ease (hypot (offset.x, offset.y), canvas->em, 4 * canvas->em));
  cairo_restore (canvas->cr);
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *unused_frame, JugLayer layer)
{
  Stage stage = lay_out (canvas);
  const JugBench *bench = &stage.bench;
  gboolean pouring = layer == JUG_LAYER_MOTION && stage.step.amount > 0;
  guint source = pouring ? stage.step.move.from : JUG_OUTSIDE;
  JugPour pour = { .tap = bench->tap };
  JugLedger ledger;

  if (layer == JUG_LAYER_STILL)
    {
      paint_still (canvas, &stage);
      return;
    }
  if (layer == JUG_LAYER_STEP)
    {
      draw_caption (canvas, &stage);
      draw_note (canvas, &stage);
    }

  if (pouring)
    pour = jug_pour_at (bench, stage.puzzle, &stage.step, OLD (canvas)->now.phase);
  jug_solution_get_ledger (OLD (canvas)->scene->path, OLD (canvas)->now.move + (stage.done > 0.5),
                           &ledger);
  for (guint j = 0; j < stage.puzzle->n_jugs; j++)
    if (get_layer (canvas, &stage, j) == layer)
      {
        draw_label (canvas, &stage, j);
        draw_ledger_line (canvas, &stage, &ledger, j);
        if (OLD (canvas)->held.active && OLD (canvas)->held.jug == j)
          draw_held_jug (canvas, &stage, j);
        else if (j != source)
          draw_jug (canvas, &stage, j, shift_pose (canvas, jug_pose_at_rest (bench, j), j));
      }

  if (pouring)
    {
      guint narrow = stage.step.move.to != JUG_OUTSIDE ? stage.step.move.to : source;

      jug_draw_stream (canvas, &pour,
                       MIN (0.24 * bench->fitting, 0.2 * bench->vessel[narrow].width));
    }
  if (stage.puzzle->tap && get_layer (canvas, &stage, JUG_OUTSIDE) == layer)
    {
      pour.tap.x += MAX (get_offset (canvas, JUG_OUTSIDE).x, 0);
      jug_draw_tap (canvas, bench, pour.tap);
    }
  if (source != JUG_OUTSIDE)
    draw_jug (canvas, &stage, source, shift_pose (canvas, pour.pose, source));
}

static char *
describe (gconstpointer data, const JugScene *scene, guint64 position)
{
  JugState state = jug_solution_get_state (scene->path, position);
  g_autofree char *caption = say_caption (scene, position);
  g_autofree char *levels = jug_say_state (&scene->puzzle, &state);
  g_autofree char *reached = say_reached (&scene->puzzle, &state);
  GString *text = g_string_new (NULL);
  JugLedger ledger;

  /* Translators: a move, and then what the jugs hold. */
  g_string_printf (text, C_ ("two sentences", "%1$s. %2$s."), caption, levels);
  if (jug_puzzle_is_goal (&scene->puzzle, &state))
    g_string_append_printf (text, " %s", reached);
  jug_solution_get_ledger (scene->path, position, &ledger);
  for (guint j = 0; j < scene->puzzle.n_jugs; j++)
    if (state.level[j] > 0)
      {
        g_autofree char *line =
            jug_say_combination (&scene->puzzle, state.level[j], &ledger.jug[j]);

        g_string_append_printf (text, "\n%s: %s", jug_name (j), line);
      }
  return g_string_free (text, FALSE);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  if (spot->kind == JUG_SPOT_JUG)
    return g_strdup_printf (_ ("Jug %s"), jug_name (spot->id));
  return g_strdup (spot->kind == JUG_SPOT_TAP ? C_ ("noun", "Tap") : C_ ("noun", "Drain"));
}

const JugView jug_jugs_view = {
  .id = "jugs",
  .title = N_ ("Jugs"),
  .paint = paint,
  .describe = describe,
  .name_spot = name_spot,
};
