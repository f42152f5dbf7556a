#include "views/why-not/jug-why-not-panels.h"

#include "explain/jug-words.h"
#include "views/jug-old.h"
#include "views/jugs/jug-props.h"
#include "views/why-not/jug-marked-jugs.h"
#include "views/why-not/jug-why-not-words.h"

#include <glib/gi18n-lib.h>

#define HEADING 1.8 /* ems */

static void
draw_heading (JugCanvas *canvas, const JugWhyNot *proof, JugBox box, guint32 shown)
{
  g_autofree char *heading = jug_why_not_say_heading (proof, shown);

  jug_text_fit (canvas, box, heading, (JugTextStyle){ .ems = 0.95, .bold = TRUE });
}

/* Stands the jugs that @step uses side by side in @box, at the size that they have in @sizes. */
static void
draw_used_jugs (JugCanvas *canvas, const JugWhyNot *proof, JugBench sizes, const JugStep *step,
                const JugState *state, JugBox box)
{
  JugMove move = step->move;
  guint jugs[] = { MIN (move.from, move.to), MAX (move.from, move.to) };
  guint count = jugs[1] == JUG_OUTSIDE ? 1 : 2;
  JugBox labels = jug_box_take_bottom (&box, 1.2 * canvas->em);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));

  sizes.shelf = box.y + box.height;
  for (guint i = 0; i < count; i++)
    {
      guint jug = jugs[i];
      JugBox label = jug_box_take_left (&labels, box.width / count);
      g_autofree char *level = jug_puzzle_amount_to_string (&proof->puzzle, state->level[jug]);

      sizes.vessel[jug].x = jug_box_get_centre (label).x;
      jug_draw_marked_jug (canvas, proof, &sizes, jug, state->level[jug]);
      jug_text_draw_if_free (
          canvas, taken, jug_box_inset (label, 0, -canvas->em), jug_box_get_centre (label), level,
          (JugTextStyle){ .ems = 0.8, .colour = canvas->palette->series[jug], .bold = TRUE });
    }
}

/* The puzzle less the jugs that no example uses, so that those it does use are drawn large. */
static JugPuzzle
keep_used_jugs (const JugWhyNot *proof)
{
  JugPuzzle used = proof->puzzle;

  for (guint j = 0; j < used.n_jugs; j++)
    {
      used.capacity[j] = 0;
      for (guint i = 0; i < proof->n_examples; i++)
        if (proof->example[i].move.from == j || proof->example[i].move.to == j)
          used.capacity[j] = proof->puzzle.capacity[j];
    }
  return used;
}

/* @slot is the width that each jug has, the same in every example. */
static void
draw_example (JugCanvas *canvas, const JugWhyNot *proof, const JugStep *step, JugBox box,
              double slot)
{
  double em = canvas->em;
  JugMoveKind kind = jug_move_get_kind (step->move);
  double side = slot * (kind == JUG_MOVE_POUR ? 2 : 1);
  g_autofree char *name = jug_say_move (step->move);
  g_autofree char *lesson = jug_why_not_say_lesson (proof, step);
  JugPuzzle used = keep_used_jugs (proof);
  JugBench sizes;
  JugPoint centre;

  jug_fill_rounded (canvas, box, 0.6 * em, canvas->palette->card);
  box = jug_box_inset (box, 0.2 * em, 0.25 * em);
  jug_text_fit (canvas, jug_box_take_top (&box, 1.4 * em), name, (JugTextStyle){ .ems = 0.9 });
  jug_text_fit (canvas, jug_box_take_bottom (&box, 1.3 * em), lesson,
                (JugTextStyle){ .ems = 0.85, .colour = canvas->palette->dim });

  sizes = jug_bench_lay_out (
      &used, (JugBox){ 0, 0, 1.1 * slot * used.n_jugs, box.height - 1.3 * em }, em, FALSE);
  box = jug_box_inset (box, MAX (0, box.width / 2 - side - 1.1 * em), sizes.spare / 2);
  draw_used_jugs (canvas, proof, sizes, step, &step->before, jug_box_take_left (&box, side));
  draw_used_jugs (canvas, proof, sizes, step, &step->after, jug_box_take_right (&box, side));
  centre = jug_box_get_centre (box);
  jug_draw_move (canvas, (JugPoint){ box.x, centre.y }, (JugPoint){ box.x + box.width, centre.y },
                 kind, 0.1 * em, 0.1, 1);
}

static guint
count_slots (const JugStep *step)
{
  return jug_move_get_kind (step->move) == JUG_MOVE_POUR ? 4 : 2;
}

void
jug_draw_examples (JugCanvas *canvas, const JugWhyNot *proof, JugBox box)
{
  double gap = 0.5 * canvas->em;
  double trim = 2.2 * canvas->em; /* a card's margins and its arrow */
  guint slots = 0;
  double slot;

  draw_heading (canvas, proof, jug_box_take_top (&box, HEADING * canvas->em), 0);
  for (guint i = 0; i < proof->n_examples; i++)
    slots += count_slots (&proof->example[i]);
  slot = (box.width + gap - proof->n_examples * (trim + gap)) / slots;
  for (guint i = 0; i < proof->n_examples; i++)
    {
      draw_example (canvas, proof, &proof->example[i],
                    jug_box_take_left (&box, trim + slot * count_slots (&proof->example[i])),
                    MIN (slot, 0.4 * box.height));
      jug_box_take_left (&box, gap);
    }
}

static void
draw_bar_label (JugCanvas *canvas, const JugWhyNot *proof, JugBox box, JugAmount amount,
                gboolean room)
{
  g_autofree char *number = jug_puzzle_amount_to_string (&proof->puzzle, amount);
  g_autofree char *text = NULL;

  if (!room)
    text = g_strdup_printf (_ ("Target: %s"), number);
  else if (proof->jug == JUG_OUTSIDE)
    text = g_strdup_printf (_ ("Room in all the jugs: %s"), number);
  else
    text = g_strdup_printf (_ ("Room in %1$s: %2$s"), jug_name (proof->jug), number);
  jug_text_fit (canvas, box, text, (JugTextStyle){ .ems = 0.9, .across = JUG_ALIGN_START });
}

void
jug_draw_room (JugCanvas *canvas, const JugWhyNot *proof, JugBox box)
{
  g_autofree char *excess = jug_why_not_say_excess (proof);
  double line = MIN (1.6 * canvas->em, box.height / 4.2);
  double scale = box.width / (double) proof->target;
  JugBox bar;

  box = jug_box_inset (box, 0, (box.height - 4.2 * line) / 2);
  draw_bar_label (canvas, proof, jug_box_take_top (&box, line), proof->room, TRUE);
  bar = jug_box_take_top (&box, line);
  for (guint j = 0; j < proof->puzzle.n_jugs; j++)
    if (proof->jug == JUG_OUTSIDE || proof->jug == j)
      {
        JugBox part = jug_box_take_left (&bar, scale * (double) proof->puzzle.capacity[j]);

        jug_fill_rounded (canvas, part, 0, canvas->palette->series[j]);
        jug_trace_rounded (canvas, part, 0);
        jug_stroke (canvas, part.width > canvas->em ? 0.08 : 0, canvas->palette->background);
        if (part.width > 1.2 * canvas->em)
          jug_text_fit (canvas, part, jug_name (j),
                        (JugTextStyle){ .colour = canvas->palette->background, .bold = TRUE });
      }

  jug_box_take_top (&box, 0.2 * line);
  bar = jug_box_take_top (&box, line);
  jug_fill_rounded (canvas, jug_box_take_left (&bar, scale * (double) proof->room), 0,
                    canvas->palette->water);
  jug_draw_excess (canvas, bar);
  draw_bar_label (canvas, proof, jug_box_take_left (&box, box.width / 2), proof->target, FALSE);
  jug_text_fit (
      canvas, box, excess,
      (JugTextStyle){
          .ems = 0.9, .colour = canvas->palette->warning, .bold = TRUE, .across = JUG_ALIGN_END });
}

typedef struct
{
  JugBox box;
  guint columns;
  guint rows;
  guint32 shown;
  gboolean pictures; /* FALSE: there is room only for the levels */
} Grid;

/* About the widest that a state is written; one that is wider shrinks to fit. */
static double
measure_state (const JugCanvas *canvas, const JugWhyNot *proof)
{
  g_autofree char *text = jug_puzzle_full_to_string (&proof->puzzle);

  return jug_text_measure (canvas, (JugPoint){ 0 }, text, (JugTextStyle){ .ems = 0.8 }).width;
}

static Grid
fit_grid (const JugCanvas *canvas, const JugWhyNot *proof, JugBox box)
{
  double em = canvas->em;
  guint32 size = jug_space_get_size (proof->space);
  Grid grid = { .shown = size };
  double aspect = 0.5 * proof->puzzle.n_jugs;
  double best = 0;
  guint most;

  jug_box_take_top (&box, HEADING * em);
  grid.box = jug_box_inset (box, 0.4 * em, 0.4 * em);
  most = MAX (1, (guint) (grid.box.width / (measure_state (canvas, proof) + 0.5 * em)));
  for (guint columns = 1; columns <= MIN (most, size); columns++)
    {
      guint rows = (size + columns - 1) / columns;
      double height = MIN (grid.box.height / rows - 1.3 * em, grid.box.width / columns / aspect);

      if (height > MAX (best, 1.3 * em))
        {
          best = height;
          grid = (Grid){ grid.box, columns, rows, size, TRUE };
        }
    }
  if (!grid.pictures)
    {
      grid.columns = most;
      grid.rows = (guint) MIN (ceil ((double) size / most), MAX (1, grid.box.height / (1.2 * em)));
      grid.shown = MIN (size, grid.columns * grid.rows);
    }
  return grid;
}

static JugBox
get_cell (const Grid *grid, guint32 index)
{
  guint row = index / grid->columns;
  double width = grid->box.width / grid->columns;
  double height = grid->box.height / grid->rows;

  return (JugBox){ grid->box.x + width * (index % grid->columns), grid->box.y + height * row, width,
                   height };
}

static void
draw_member (JugCanvas *canvas, const JugPuzzle *puzzle, const JugState *state, JugBox box,
             gboolean picture)
{
  g_autofree char *name = jug_puzzle_state_to_string (puzzle, state);
  JugTextStyle style = { .ems = 0.8, .bold = jug_state_equal (state, &puzzle->start) };

  if (picture)
    {
      JugBox stand;
      JugBench bench;

      box = jug_box_inset (box, 0, MAX (0.1 * canvas->em, box.height / 2 - 3.5 * canvas->em));
      stand = jug_box_take_top (&box, box.height - 1.2 * canvas->em);
      bench = jug_bench_lay_out (puzzle, jug_box_inset (stand, 0.16 * stand.width, 0), 0, FALSE);

      for (guint j = 0; j < puzzle->n_jugs; j++)
        jug_draw_vessel (canvas, &bench.vessel[j], j, jug_pose_at_rest (&bench, j),
                         jug_get_share (puzzle, j, state->level[j]));
    }
  jug_text_fit (canvas, box, name, style);
}

void
jug_draw_closed_set (JugCanvas *canvas, const JugWhyNot *proof, JugBox box)
{
  Grid grid = fit_grid (canvas, proof, box);

  draw_heading (canvas, proof, jug_box_take_top (&box, HEADING * canvas->em), grid.shown);
  jug_fill_rounded (canvas, box, 0.6 * canvas->em, canvas->palette->card);
  for (guint32 i = 0; i < grid.shown; i++)
    {
      JugSpot spot = { get_cell (&grid, i), 0, i, jug_space_get_state (proof->space, i) };

      draw_member (canvas, &proof->puzzle, &spot.state, spot.box, grid.pictures);
      jug_canvas_add_spot (canvas, spot);
    }
}

void
jug_draw_closed_set_moves (JugCanvas *canvas, const JugWhyNot *proof, JugBox box, guint32 index)
{
  Grid grid = fit_grid (canvas, proof, box);
  JugState state = jug_space_get_state (proof->space, index);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (&proof->puzzle, &state, moves);

  for (guint i = 0; i < count; i++)
    {
      JugStep step = jug_move_apply (&proof->puzzle, &state, moves[i]);
      guint32 next = jug_space_find (proof->space, &step.after);

      if (next >= grid.shown)
        continue;
      jug_trace_rounded (canvas, get_cell (&grid, next), 0.6 * canvas->em);
      jug_stroke (canvas, 0.11, canvas->palette->accent);
      jug_draw_move (canvas, jug_box_get_centre (get_cell (&grid, index)),
                     jug_box_get_centre (get_cell (&grid, next)), jug_move_get_kind (moves[i]),
                     0.4 * canvas->em, 0.14, 1);
    }
}
