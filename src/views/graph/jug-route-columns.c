/* For states that no plane can hold: the path as a column of small jugs, and beside it a column of
 * the other moves, which opens afresh at each stop. The number of states does not matter. */
#include "explain/jug-words.h"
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
  JugBox path, jugs, choices; /* side by side */
  double top, row;
  guint64 first, last; /* the positions on this page */
  gboolean whole;      /* there is no other page */
  gboolean numbered;   /* the levels fit in the jugs */
  gboolean previews;   /* each choice has room for its jugs */
} Columns;

static void
share_width (Columns *self, JugBox box)
{
  double em = self->canvas->em;
  JugAmount largest = jug_puzzle_get_largest (self->puzzle);
  g_autofree char *full = jug_say_brief_amount (self->puzzle, largest);
  g_autofree char *less = jug_say_brief_amount (self->puzzle, largest - MIN (largest, 1));
  double number = (0.3 + 0.52 * (double) MAX (strlen (full), strlen (less))) * em;
  double fixed = (2 * NAME_WIDTH + PATH_WIDTH + FAN_WIDTH) * em;
  double each = MAX (0, box.width - fixed) / self->puzzle->n_jugs;
  double width;

  self->numbered = each >= number - 0.05 * em;
  self->previews = each / 2 >= MAX (number + 0.2 * em, LEAST_JUG * em);
  width = self->puzzle->n_jugs
          * MIN (each / (1 + self->previews),
                 MAX (self->numbered * (number + 0.4 * em), MOST_JUG * em));
  box = jug_box_inset (box, (box.width - fixed - (1 + self->previews) * width) / 2, 0);
  jug_box_take_left (&box, NAME_WIDTH * em);
  self->path = jug_box_take_left (&box, PATH_WIDTH * em);
  self->jugs = jug_box_take_left (&box, width);
  jug_box_take_left (&box, FAN_WIDTH * em);
  self->choices = box;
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
  share_width (&self, box);
  return self;
}

static JugPoint
locate (const Columns *self, guint64 position)
{
  return (JugPoint){ jug_box_get_centre (self->path).x,
                     self->top + ((double) (position - self->first) + 0.5) * self->row };
}

/* A larger jug is taller, though not to scale, as the smallest must still hold its number. */
static void
draw_jugs (const Columns *self, JugBox row, const JugState *state, double strength)
{
  JugCanvas *canvas = self->canvas;
  double largest = MAX (1, (double) jug_puzzle_get_largest (self->puzzle));
  double slot = self->jugs.width / self->puzzle->n_jugs;

  row = jug_box_inset (row, 0, 0.12 * row.height);
  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    {
      double capacity = (double) self->puzzle->capacity[j];
      JugBox column = jug_box_inset (jug_box_take_left (&row, slot), 0.08 * slot, 0);
      JugBox jug = jug_box_take_bottom (&column, (0.5 + 0.5 * capacity / largest) * column.height);
      double depth = jug.height * (double) state->level[j] / MAX (1, capacity);
      g_autofree char *level = jug_say_brief_amount (self->puzzle, state->level[j]);

      cairo_rectangle (canvas->cr, jug.x, jug.y + jug.height - depth, jug.width, depth);
      jug_fill (canvas, jug_colour_fade (canvas->palette->water, 0.75 * strength));
      cairo_move_to (canvas->cr, jug.x, jug.y);
      cairo_rel_line_to (canvas->cr, 0, jug.height);
      cairo_rel_line_to (canvas->cr, jug.width, 0);
      cairo_rel_line_to (canvas->cr, 0, -jug.height);
      jug_stroke (canvas, 0.08, jug_colour_fade (canvas->palette->series[j], strength));
      if (self->numbered && state->level[j] > 0)
        jug_text_draw (canvas,
                       (JugPoint){ jug.x + jug.width / 2, jug.y + jug.height - 0.6 * canvas->em },
                       level, (JugTextStyle){ JUG_TEXT_SMALL, .bold = strength == 1 });
    }
}

static void
draw_arrow (const Columns *self, guint64 n, double width, double strength)
{
  const JugPalette *palette = self->canvas->palette;

  jug_draw_arrow (self->canvas, locate (self, n - 1), locate (self, n),
                  1.2 * RADIUS * self->canvas->em, width, 0,
                  jug_colour_mix (palette->background, palette->accent, strength));
}

static void
draw_stop (const Columns *self, guint64 n)
{
  const JugScene *scene = self->frame->scene;
  JugCanvas *canvas = self->canvas;
  JugState state = jug_solution_get_state (scene->path, n);
  JugPoint at = locate (self, n);
  JugBox row = { self->jugs.x, at.y - self->row / 2, self->jugs.width, self->row };
  JugTextStyle style = { JUG_TEXT_SMALL, .bold = TRUE, .across = JUG_ALIGN_END };
  g_autofree char *name = jug_say_route_stop (scene, n);

  if (n > self->first)
    draw_arrow (self, n, 0.14, JUG_GRAPH_PALE);
  jug_draw_mark (canvas, at, RADIUS * canvas->em,
                 jug_graph_has_arrived (scene, n) ? JUG_MARK_GOAL
                 : n == 0                         ? JUG_MARK_START
                                                  : JUG_MARK_STATE);
  style.colour = n == 0 ? canvas->palette->ink : canvas->palette->accent;
  jug_text_draw (canvas, (JugPoint){ self->path.x, at.y }, name, style);
  draw_jugs (self, row, &state, 1);
  row = (JugBox){ self->path.x, row.y, self->path.width + row.width, row.height };
  jug_frame_add_spot (self->frame, (JugSpot){ row, JUG_SPOT_PATH, n, state });
}

static void
draw_route (const Columns *self)
{
  JugBox letters = { self->jugs.x, self->top - 1.4 * self->canvas->em, self->jugs.width,
                     1.4 * self->canvas->em };

  for (guint j = 0; j < self->puzzle->n_jugs; j++)
    jug_text_draw (
        self->canvas,
        jug_box_get_centre (jug_box_take_left (&letters, self->jugs.width / self->puzzle->n_jugs)),
        jug_name (j),
        (JugTextStyle){ JUG_TEXT_SMALL, self->canvas->palette->series[j], .bold = TRUE });
  for (guint64 n = self->first; n <= self->last; n++)
    draw_stop (self, n);
}

static void
draw_choice (const Columns *self, JugBox row, const JugStep *step)
{
  JugCanvas *canvas = self->canvas;
  gboolean clickable = self->frame->scene->playing && !self->frame->exported;
  JugPoint from = { self->jugs.x + self->jugs.width + 0.2 * canvas->em,
                    locate (self, self->frame->now.move).y };
  JugPoint to = { row.x - 0.2 * canvas->em, jug_box_get_centre (row).y };
  double bend = (from.x + to.x) / 2;
  g_autofree char *name = jug_say_move (step->move);

  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_curve_to (canvas->cr, bend, from.y, bend, to.y, to.x, to.y);
  jug_stroke (canvas, 0.07, jug_colour_mix (canvas->palette->faint, canvas->palette->dim, 0.3));
  if (clickable)
    jug_fill_rounded (canvas, jug_box_inset (row, -0.2 * canvas->em, 1), 0.5 * canvas->em,
                      jug_colour_fade (canvas->palette->accent, 0.12));
  jug_frame_add_spot (self->frame, (JugSpot){ row, JUG_SPOT_STATE, .state = step->after });
  jug_text_draw (canvas, (JugPoint){ row.x + 0.1 * canvas->em, to.y }, name,
                 (JugTextStyle){ JUG_TEXT_SMALL,
                                 clickable ? canvas->palette->accent : canvas->palette->dim,
                                 .across = JUG_ALIGN_START });
  if (self->previews)
    draw_jugs (self, jug_box_take_right (&row, self->jugs.width), &step->after, 0.5);
}

/* Every move from the current state but the one that the path takes. */
static guint
list_choices (const Columns *self, JugStep steps[JUG_MAX_MOVES])
{
  const JugScene *scene = self->frame->scene;
  guint64 position = self->frame->now.move;
  JugState state = jug_solution_get_state (scene->path, position);
  gboolean goes_on = position < jug_solution_get_length (scene->path) && !scene->playing;
  JugState next = jug_solution_get_state (scene->path, position + goes_on);
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (self->puzzle, &state, moves);
  guint kept = 0;

  for (guint i = 0; i < count; i++)
    {
      steps[kept] = jug_move_apply (self->puzzle, &state, moves[i]);
      kept += !jug_state_equal (&steps[kept].after, &next);
    }
  return kept;
}

static void
draw_choices (Columns self)
{
  double em = self.canvas->em;
  JugStep steps[JUG_MAX_MOVES];
  guint count = list_choices (&self, steps);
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
    draw_choice (&self, jug_box_take_top (&rows, pitch), &steps[i]);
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
  if (layer == (self.whole ? JUG_LAYER_STILL : JUG_LAYER_STEP))
    draw_route (&self);
  if (layer == JUG_LAYER_MOTION && !arrived)
    jug_draw_mark (canvas, at, RADIUS * canvas->em, JUG_MARK_CURRENT);
  if (layer != JUG_LAYER_STEP)
    return;
  for (guint64 n = self.first + 1; n <= jug_moment_get_latest (frame->now); n++)
    draw_arrow (&self, n, 0.17, 1);
  if (!arrived)
    draw_choices (self);
  jug_draw_caption (canvas, self.areas.caption, caption, (JugTextStyle){ 0 });
}
