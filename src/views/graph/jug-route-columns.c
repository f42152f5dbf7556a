/* For states that no plane can hold: the path as a column of small jugs, and beside it a column of
 * the moves on offer, which opens afresh at each stop. The number of states does not matter. */
#include "explain/jug-words.h"
#include "views/common/jug-marks.h"
#include "views/graph/jug-graph-parts.h"

/* In ems. */
#define NAME_WIDTH 5.3 /* of a move */
#define PATH_WIDTH 2
#define FAN_WIDTH 2
#define LEAST_JUG 1.6
#define MOST_JUG 2.4
#define LEAST_ROW 2.1
#define MOST_ROW 3.6
#define LEAST_CHOICE 1.5
#define RADIUS 0.34

#define MOST_ROWS 11

typedef struct
{
  JugCanvas *canvas;
  const JugFrame *frame;
  const JugPuzzle *puzzle;
  JugAreas areas;
  const JugPuzzle *names; /* that the moves go by */
  double name;            /* the width of a move, in ems */
  double left, top;       /* of the route's jugs */
  double slot, row;       /* the room for one of those */
  JugBox choices;
  guint64 first, last; /* the positions on this page */
  gboolean whole;      /* there is no other page */

  gboolean previews; /* each choice has room for its jugs */
} Columns;

/* Counting characters is near enough, and far quicker than measuring. */
static double
guess_width (const JugCanvas *canvas, const char *number)
{
  return (0.25 + 0.52 * (double) g_utf8_strlen (number, -1)) * canvas->em;
}

static void
share_width (Columns *self, JugBox box)
{
  double em = self->canvas->em;
  const JugPuzzle *puzzle = self->puzzle;
  guint n = puzzle->n_jugs;
  g_autofree char *full = jug_say_brief_amount (puzzle, jug_puzzle_get_highest (puzzle));
  double wanted = guess_width (self->canvas, full) + (self->puzzle->unit > 1 ? 2 : 0.35) * em;
  double spare = MAX (0, box.width - (2 * self->name + PATH_WIDTH + FAN_WIDTH) * em);

  self->previews = spare >= 2 * n * MAX (wanted, LEAST_JUG * em);
  self->slot = MIN (spare / n / (1 + self->previews), MAX (wanted, MOST_JUG * em));
  box = jug_box_inset (box, (spare - (1 + self->previews) * n * self->slot) / 2, 0);
  self->left = box.x + (self->name + PATH_WIDTH) * em;
  /* With no choices left beside it, the route has the middle to itself. */
  if (jug_graph_has_arrived (self->frame->scene, self->frame->now.move))
    self->left += ((self->name + FAN_WIDTH) * em + self->previews * n * self->slot) / 2;
  self->choices = jug_box_take_right (&box, self->name * em + self->previews * n * self->slot);
}

/* Letters stand in for names that would squeeze the jugs. */
static void
choose_names (Columns *self, double ems)
{
  static const JugPuzzle lettered = { 0 };
  double named = NAME_WIDTH + 1.1 * (jug_count_widest_name (self->puzzle) - 1);
  gboolean fits = 2 * named + PATH_WIDTH + FAN_WIDTH + self->puzzle->n_jugs * LEAST_JUG <= ems;

  self->names = fits ? self->puzzle : &lettered;
  self->name = fits ? named : NAME_WIDTH;
}

static Columns
lay_out (JugCanvas *canvas, const JugFrame *frame)
{
  Columns self = { canvas, frame, &frame->scene->puzzle, jug_canvas_divide (canvas, 1, 2) };
  guint64 length = jug_solution_get_length (frame->scene->path);
  JugBox box = self.areas.body;
  guint64 moves;

  jug_box_take_top (&box, 1.4 * canvas->em);
  moves = MIN (length, (guint64) CLAMP (box.height / (LEAST_ROW * canvas->em), 2, MOST_ROWS) - 1);
  self.first = MIN (frame->now.move - frame->now.move % MAX (1, moves), length - moves);
  self.last = self.first + moves;
  self.whole = moves == length;
  self.row = MIN (box.height / (double) (moves + 1), MOST_ROW * canvas->em);
  self.top = box.y + (box.height - self.row * (double) (moves + 1)) / 2;
  choose_names (&self, box.width / canvas->em);
  share_width (&self, box);
  return self;
}

static JugPoint
locate (const Columns *self, guint64 position)
{
  return (JugPoint){ self->left - PATH_WIDTH * self->canvas->em / 2,
                     self->top + ((double) (position - self->first) + 0.5) * self->row };
}

/* A larger jug is taller, though not to scale, as the smallest must still hold its number. */
static void
draw_jugs (const Columns *self, JugBox row, const JugState *state, double strength)
{
  JugCanvas *canvas = self->canvas;
  double largest = MAX (1, (double) jug_puzzle_get_largest (self->puzzle));

  row = jug_box_inset (row, 0, 0.12 * row.height);
  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    {
      gboolean vat = jug_puzzle_is_vat (self->puzzle, j);
      double capacity = vat ? largest / 2 : (double) self->puzzle->capacity[j];
      JugBox column =
          jug_box_inset (jug_box_take_left (&row, self->slot), (vat ? 0.03 : 0.08) * self->slot, 0);
      JugBox jug = jug_box_take_bottom (&column, (0.5 + 0.5 * capacity / largest) * column.height);
      double depth = jug.height * jug_get_share (self->puzzle, j, state->level[j]);
      g_autofree char *level = jug_say_brief_amount (self->puzzle, state->level[j]);

      cairo_rectangle (canvas->cr, jug.x, jug.y + jug.height - depth, jug.width, depth);
      jug_fill (canvas, jug_colour_fade (canvas->palette->water, 0.75 * strength));
      cairo_move_to (canvas->cr, jug.x, jug.y);
      cairo_rel_line_to (canvas->cr, 0, jug.height);
      cairo_rel_line_to (canvas->cr, jug.width, 0);
      cairo_rel_line_to (canvas->cr, 0, -jug.height);
      jug_stroke (canvas, 0.08, jug_colour_fade (canvas->palette->series[j], strength));
      if (state->level[j] > 0 && guess_width (canvas, level) <= self->slot)
        jug_text_draw (canvas,
                       (JugPoint){ jug.x + jug.width / 2, jug.y + jug.height - 0.6 * canvas->em },
                       level, (JugTextStyle){ JUG_TEXT_SMALL, .bold = strength == 1 });
    }
}

static void
draw_stop (const Columns *self, guint64 n)
{
  const JugScene *scene = self->frame->scene;
  JugCanvas *canvas = self->canvas;
  JugState state = jug_solution_get_state (scene->path, n);
  JugPoint at = locate (self, n);
  JugBox row = { self->left, at.y - self->row / 2, self->slot * scene->puzzle.n_jugs, self->row };
  JugMark mark = n == 0 ? JUG_MARK_START : JUG_MARK_STATE;
  g_autofree char *name = jug_say_route_stop (scene->path, self->names, n);

  jug_draw_mark (canvas, at, RADIUS * canvas->em,
                 jug_graph_has_arrived (scene, n) ? JUG_MARK_GOAL : mark);
  draw_jugs (self, row, &state, 1);
  row = jug_box_inset (row, -PATH_WIDTH * canvas->em, 0);
  jug_text_draw (canvas, (JugPoint){ row.x, at.y }, name,
                 (JugTextStyle){ JUG_TEXT_SMALL, .bold = TRUE, .across = JUG_ALIGN_END });
  jug_frame_add_spot (self->frame, (JugSpot){ row, JUG_SPOT_PATH, n, state });
}

static void
draw_route (const Columns *self)
{
  double y = self->top - self->canvas->em / 2;

  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    jug_draw_badge (self->canvas, (JugPoint){ self->left + (j + 0.5) * self->slot, y }, j);
  for (guint64 n = self->first; n <= self->last; n++)
    draw_stop (self, n);
}

static void
draw_choice (const Columns *self, JugBox row, JugStep step)
{
  const JugSolution *path = self->frame->scene->path;
  guint64 next = MIN (self->frame->now.move + 1, jug_solution_get_length (path));
  JugState ahead = jug_solution_get_state (path, next);
  gboolean taken = jug_state_equal (&ahead, &step.after);
  JugColour colour = taken ? self->canvas->palette->accent : self->canvas->palette->dim;
  JugCanvas *canvas = self->canvas;
  JugPoint from = { row.x - FAN_WIDTH * canvas->em, locate (self, self->frame->now.move).y };
  JugPoint to = { row.x - 0.2 * canvas->em, jug_box_get_centre (row).y };
  double bend = (from.x + to.x) / 2;
  g_autofree char *name = jug_say_brief_move (self->names, step.move);

  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_curve_to (canvas->cr, bend, from.y, bend, to.y, to.x, to.y);
  jug_stroke (canvas, taken ? 0.18 : 0.05, colour);
  if (self->frame->scene->playing && !self->frame->exported)
    jug_fill_rounded (canvas, jug_box_inset (row, -0.2 * canvas->em, 1), 0.5 * canvas->em,
                      jug_colour_fade (canvas->palette->accent, 0.12));
  jug_frame_add_spot (self->frame, (JugSpot){ row, JUG_SPOT_STATE, .state = step.after });
  jug_text_draw (
      canvas, (JugPoint){ row.x + 0.1 * canvas->em, to.y }, name,
      (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = taken, .across = JUG_ALIGN_START });
  jug_box_take_left (&row, self->name * canvas->em);
  if (self->previews)
    draw_jugs (self, row, &step.after, taken ? 1 : 0.5);
}

static void
draw_choices (Columns self)
{
  double em = self.canvas->em;
  JugState state = jug_solution_get_state (self.frame->scene->path, self.frame->now.move);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (self.puzzle, &state, moves);
  JugBox rows = self.choices;
  guint room = (guint) MAX (2, rows.height / (LEAST_CHOICE * em));
  guint shown = count <= room ? count : room - 1;
  double pitch = MIN (rows.height / MAX (1, MIN (count, room)), 0.8 * MOST_ROW * em);
  double height = pitch * MIN (count, room);
  g_autofree char *more = jug_say_more_moves (count - shown);

  self.previews &= pitch >= 0.9 * LEAST_ROW * em;
  rows.y = CLAMP (locate (&self, self.frame->now.move).y - height / 2, rows.y,
                  rows.y + rows.height - height);
  for (guint i = 0; i < shown; i++)
    draw_choice (&self, jug_box_take_top (&rows, pitch),
                 jug_move_apply (self.puzzle, &state, moves[i]));
  if (shown < count)
    jug_text_fit (
        self.canvas, jug_box_take_top (&rows, pitch), more,
        (JugTextStyle){ JUG_TEXT_SMALL, self.canvas->palette->dim, .across = JUG_ALIGN_START });
}

void
jug_draw_route_columns (JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  Columns self = lay_out (canvas, frame);
  guint64 position = frame->now.move;
  gboolean arrived = jug_graph_has_arrived (frame->scene, position);
  g_autofree char *heading = jug_say_graph_heading (frame->scene, NULL, FALSE);
  g_autofree char *caption =
      jug_say_route_caption (frame->scene, position, self.whole, frame->exported);
  JugPoint at = jug_point_mix (locate (&self, position), locate (&self, position + 1),
                               jug_frame_get_flowed (frame));

  if (layer == JUG_LAYER_STILL)
    jug_draw_heading (canvas, self.areas.heading, heading, (JugTextStyle){ 0 });
  if (layer == JUG_LAYER_MOTION && !arrived)
    jug_draw_mark (canvas, at, RADIUS * canvas->em, JUG_MARK_CURRENT);
  if (layer != JUG_LAYER_STEP)
    return;
  draw_route (&self);
  for (guint64 n = self.first; n < self.last; n++)
    jug_draw_arrow (canvas, locate (&self, n), locate (&self, n + 1), 1.2 * RADIUS * canvas->em,
                    0.16,
                    jug_colour_fade (canvas->palette->accent,
                                     n < jug_moment_get_latest (frame->now) ? 1 : JUG_GRAPH_PALE));
  if (!arrived)
    draw_choices (self);
  jug_draw_caption (canvas, self.areas.caption, caption, (JugTextStyle){ 0 });
}
