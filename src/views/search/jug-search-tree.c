/* A search as a tree that grows from left to right, a step at a time. */
#include "draw/jug-shapes.h"
#include "explain/jug-words.h"
#include "explain/pictures/jug-search-words.h"
#include "views/common/jug-marks.h"
#include "views/search/jug-search-tab.h"
#include "views/search/jug-tree-layout.h"

#include <glib/gi18n-lib.h>

#define ARRIVAL 0.45      /* the phase at which a new arc reaches its box */
#define OPENING_SCALE 1.5 /* the first picture has few boxes */
#define SHORT_STATE 12    /* characters; longer ones have no room for that */

/* In ems. */
#define TALLEST_BOX 5.6
#define LETTER_HEIGHT 1.15
#define NUMBER_HEIGHT 1.35
#define THIN 0.08
#define THICK 0.17

typedef struct
{
  const JugTrace *trace;
  JugCanvas *canvas;
  const JugFrame *frame;
  guint position;
  JugBox notes, body;
  JugTreeLayout layout;
} Tree;

static gboolean
is_goal (const Tree *self, guint index)
{
  return index == self->trace->steps[self->trace->last].from
         && (self->position == self->trace->last || !jug_trace_has_costs (self->trace));
}

static JugBox
get_box (const Tree *self, guint index)
{
  const JugTreePlace *place = &self->layout.places[index];
  double em = self->canvas->em;
  double height = MIN (place->band - 0.3 * em, TALLEST_BOX * em);

  if (!place->boxed)
    return jug_box_around (place->centre,
                           place->past ? 0 : CLAMP (0.4 * place->band, 0.08 * em, 0.2 * em));
  return (JugBox){ place->centre.x - self->layout.box_width / 2, place->centre.y - height / 2,
                   self->layout.box_width, height };
}

/* Up or down from the parent, then across, for that @share of the way. Returns where it ends. */
static JugPoint
trace_arc (const Tree *self, guint index, double share)
{
  guint parent = self->trace->nodes[index].parent;
  JugBox source = get_box (self, parent);
  JugPoint from = self->layout.places[parent].centre;
  JugPoint to = { get_box (self, index).x, self->layout.places[index].centre.y };
  double drop = to.y - from.y;
  double bend = MIN (MIN (fabs (drop) - source.height / 2, to.x - from.x), 0.7 * self->canvas->em);
  cairo_t *cr = self->canvas->cr;

  to.x -= (1 - share) * (to.x - source.x - source.width);
  if (bend <= 0 || self->layout.places[parent].past)
    cairo_move_to (cr, source.x + source.width, to.y);
  else
    {
      cairo_move_to (cr, from.x, from.y + copysign (source.height / 2, drop));
      cairo_line_to (cr, from.x, to.y - copysign (bend, drop));
      cairo_curve_to (cr, from.x, to.y, from.x, to.y, from.x + bend, to.y);
    }
  cairo_line_to (cr, to.x - (self->layout.places[index].boxed ? 0.3 * self->canvas->em : 0), to.y);
  return to;
}

/* Above its arc if it fits on one line, and otherwise with the arc between its two. */
static void
draw_move_name (const Tree *self, guint index, JugColour colour)
{
  g_autofree char *said = jug_say_move (self->trace->nodes[index].move);
  g_autoptr (GString) name = g_string_new (said);
  JugTextStyle style = { JUG_TEXT_SMALL, colour };
  JugPoint at = { get_box (self, index).x - self->layout.gap / 2,
                  self->layout.places[index].centre.y };

  if (jug_text_get_width (self->canvas, said, style) > self->layout.gap - 0.5 * self->canvas->em)
    g_string_replace (name, " ", "\n", 1);
  else
    at.y -= 0.75 * self->canvas->em;
  jug_text_draw (self->canvas, at, name->str, style);
}

static void
draw_arc (const Tree *self, guint index, double share)
{
  const JugTreePlace *place = &self->layout.places[index];
  const JugPalette *palette = self->canvas->palette;
  gboolean fresh = self->trace->nodes[index].added == self->position;
  JugColour colour = place->on_path || fresh ? palette->accent : palette->dim;
  double width = place->on_path ? THICK : THIN;
  JugPoint tip = trace_arc (self, index, share);

  jug_stroke (self->canvas, width, colour);
  if (!place->boxed)
    return;
  jug_draw_arrowhead (self->canvas, (JugPoint){ tip.x - 1, tip.y }, tip, THIN, colour);
  draw_move_name (self, index, colour);
}

/* Short jugs are drawn tall enough for their number. */
static void
draw_jug (const Tree *self, JugBox box, guint jug, JugAmount level, gboolean lettered)
{
  const JugPuzzle *puzzle = &self->trace->puzzle;
  JugCanvas *canvas = self->canvas;
  double capacity = MAX (1, (double) puzzle->capacity[jug]);
  double share = capacity / MAX (1, (double) jug_puzzle_get_largest (puzzle));
  JugBox glass = jug_box_take_bottom (&box, MAX (share * box.height, NUMBER_HEIGHT * canvas->em));
  JugBox rest = glass;
  JugColour colour = canvas->palette->series[jug];
  g_autofree char *number = jug_puzzle_amount_to_string (puzzle, level);
  double middle = jug_box_get_centre (glass).x;

  jug_fill_rounded (canvas, jug_box_take_bottom (&rest, (double) level / capacity * glass.height),
                    0, jug_colour_fade (canvas->palette->water, 0.7));
  cairo_move_to (canvas->cr, glass.x, glass.y);
  cairo_rel_line_to (canvas->cr, 0, glass.height);
  cairo_rel_line_to (canvas->cr, glass.width, 0);
  cairo_rel_line_to (canvas->cr, 0, -glass.height);
  jug_stroke (canvas, THIN, colour);
  jug_text_draw (canvas,
                 (JugPoint){ middle, glass.y + glass.height - NUMBER_HEIGHT * canvas->em / 2 },
                 number, (JugTextStyle){ .bold = TRUE });
  if (lettered)
    jug_text_draw (canvas, (JugPoint){ middle, glass.y - LETTER_HEIGHT * canvas->em / 2 },
                   jug_name (jug), (JugTextStyle){ JUG_TEXT_SMALL, colour, .bold = TRUE });
}

static void
draw_jugs (const Tree *self, JugBox box, const JugState *state)
{
  const JugPuzzle *puzzle = &self->trace->puzzle;
  double em = self->canvas->em;
  gboolean lettered = box.height > 3.6 * em;

  box = jug_box_inset (box, JUG_TREE_PADDING * em, JUG_TREE_PADDING * em);
  jug_box_take_bottom (&box, 0.15 * em);
  jug_box_take_top (&box, lettered ? LETTER_HEIGHT * em : 0);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugBox slot = jug_box_take_left (&box, jug_tree_get_jug_width (puzzle, j) * em);

      draw_jug (self, jug_box_inset (slot, 0.14 * em, 0), j, state->level[j], lettered);
    }
}

static void
draw_box (const Tree *self, guint index)
{
  const JugTraceNode *node = &self->trace->nodes[index];
  JugCanvas *canvas = self->canvas;
  const JugPalette *palette = canvas->palette;
  JugBox box = get_box (self, index);
  gboolean goal = is_goal (self, index);
  gboolean current = index == self->layout.focus && self->layout.places[index].on_path;
  JugColour colour = goal ? palette->goal : current ? palette->accent : palette->dim;

  jug_fill_rounded (canvas, box, 0.5 * canvas->em,
                    goal || current ? jug_colour_mix (palette->background, colour, 0.1)
                                    : palette->card);
  jug_trace_rounded (canvas, box, 0.5 * canvas->em);
  if (goal || current)
    jug_stroke (canvas, THICK, colour);
  else if (node->left > self->position && !self->layout.places[index].on_path)
    jug_stroke_dashed (canvas, THIN, 3, colour);
  else
    jug_stroke (canvas, THIN, palette->faint);
  draw_jugs (self, box, &node->state);
}

static void
draw_tag (const Tree *self, guint index, guint next)
{
  JugCanvas *canvas = self->canvas;
  JugBox box = get_box (self, index);
  JugBox room = { box.x + box.width + 0.3 * canvas->em, box.y, self->layout.gap + 0.3 * canvas->em,
                  box.height };
  g_autofree char *tag =
      jug_say_node_fate (self->trace, &self->trace->nodes[index], self->position, index == next);

  if (is_goal (self, index))
    jug_draw_mark (canvas, (JugPoint){ room.x + 1.1 * canvas->em, jug_box_get_centre (box).y },
                   0.7 * canvas->em, JUG_MARK_GOAL);
  else if (tag != NULL)
    jug_text_fit (canvas, room, tag,
                  (JugTextStyle){ JUG_TEXT_SMALL,
                                  index == next ? canvas->palette->ink : canvas->palette->dim,
                                  .bold = index == next, .across = JUG_ALIGN_START });
}

/* There may be thousands, so they are one stroke and one fill. Returns whether there are any. */
static gboolean
draw_dots (const Tree *self, guint end)
{
  const JugTreePlace *places = self->layout.places;
  const JugPalette *palette = self->canvas->palette;
  gboolean any = FALSE;

  for (guint i = self->layout.first + 1; i < end; i++)
    if (!places[i].boxed && !places[i].past && !places[i].on_path)
      trace_arc (self, i, 1);
  jug_stroke (self->canvas, 0.06, palette->faint);
  for (guint i = self->layout.first; i < end; i++)
    if (!places[i].boxed && !places[i].past)
      {
        jug_trace_rounded (self->canvas, get_box (self, i), self->canvas->em);
        any = TRUE;
      }
  jug_fill (self->canvas, jug_colour_mix (palette->faint, palette->dim, 0.6));
  return any;
}

static void
draw_past (const Tree *self)
{
  guint moves = self->layout.first_column - 1;
  JugCanvas *canvas = self->canvas;
  g_autofree char *text =
      moves > 0 ? g_strdup_printf (ngettext ("the first move", "the first %u moves", moves), moves)
                : g_strdup (C_ ("search", "Start"));

  jug_fill_rounded (canvas, self->layout.past, 0.5 * canvas->em, canvas->palette->card);
  jug_text_fit (canvas, self->layout.past, text,
                (JugTextStyle){ JUG_TEXT_SMALL, canvas->palette->dim });
}

/* Above the tree: how far the newest column is from the start, and what a dot is. */
static void
draw_notes (const Tree *self, gboolean has_dots)
{
  JugBox strip = self->notes;
  JugPoint at = { self->layout.places[self->layout.newest].centre.x, jug_box_get_centre (strip).y };
  gboolean on_left = at.x < jug_box_get_centre (strip).x;
  guint depth = self->trace->nodes[self->layout.newest].depth;
  g_autofree char *moves = jug_say_moves (depth);
  JugTextStyle style = { JUG_TEXT_SMALL, self->canvas->palette->dim };

  if (self->position > 0 && self->position < self->trace->last && depth > 0)
    {
      JugBox column =
          jug_box_inset ((JugBox){ at.x, at.y, 0, self->body.y + self->body.height - at.y },
                         -self->layout.box_width / 2 - 0.2 * self->canvas->em, 0);

      jug_fill_rounded (self->canvas, column, 0.5 * self->canvas->em,
                        jug_colour_fade (style.colour, 0.06));
      jug_text_draw_pill (self->canvas, jug_canvas_get_area (self->canvas), at, moves, style);
    }
  style.across = on_left ? JUG_ALIGN_END : JUG_ALIGN_START;
  if (has_dots)
    jug_text_fit (self->canvas, strip, _ ("Each dot is another box"), style);
}

/* The nodes before @end. */
static void
draw_tree (const Tree *self, guint end)
{
  const JugTreePlace *places = self->layout.places;
  g_autoptr (GArray) waiting = jug_trace_list_waiting (self->trace, self->position);
  guint next = waiting->len > 0 && self->position < self->trace->last
                   ? g_array_index (waiting, guint, 0)
                   : JUG_NO_NODE;
  g_autofree gboolean *has_child = g_new0 (gboolean, self->layout.end);

  draw_notes (self, draw_dots (self, end));
  if (self->layout.first_column > 0)
    draw_past (self);
  for (guint i = self->layout.first + 1; i < self->layout.end; i++)
    has_child[self->trace->nodes[i].parent] = TRUE;
  /* The path goes on top of the arcs that it shares a stem with. */
  for (gboolean on_path = FALSE; on_path <= TRUE; on_path++)
    for (guint i = self->layout.first + 1; i < end; i++)
      if (places[i].on_path == on_path && !places[i].past && (on_path || places[i].boxed))
        draw_arc (self, i, 1);
  for (guint i = self->layout.first; i < end; i++)
    {
      if (!places[i].past)
        jug_frame_add_spot (self->frame, (JugSpot){ get_box (self, i), .id = i });
      if (places[i].boxed)
        draw_box (self, i);
      if (places[i].boxed && !has_child[i])
        draw_tag (self, i, next);
    }
}

/* The nodes from @first on, as their arcs grow. */
static void
draw_arrivals (const Tree *self, guint first)
{
  for (guint i = first; i < self->layout.end; i++)
    {
      draw_arc (self, i, jug_ease (self->frame->now.phase, -0.2, ARRIVAL));
      if (self->layout.places[i].boxed && self->frame->now.phase >= ARRIVAL)
        draw_box (self, i);
    }
}

/* Before the first step, the moves that it will try lead to empty boxes. */
static void
draw_questions (const Tree *self)
{
  for (guint i = 1; i < self->layout.end; i++)
    if (self->layout.places[i].boxed)
      {
        draw_arc (self, i, 1);
        jug_trace_rounded (self->canvas, get_box (self, i), 0.5 * self->canvas->em);
        jug_stroke_dashed (self->canvas, THIN, 3, self->canvas->palette->dim);
        jug_text_draw (self->canvas, self->layout.places[i].centre, "?",
                       (JugTextStyle){ JUG_TEXT_LARGE, self->canvas->palette->dim });
      }
}

static void
paint (gconstpointer data, JugCanvas *canvas, const JugFrame *frame, JugLayer layer)
{
  const JugTrace *trace = data;
  guint position = jug_moment_get_latest (frame->now);
  const JugTraceStep *step = &trace->steps[position];
  gboolean growing = frame->now.phase > 0 && step->from != JUG_NO_NODE;
  JugBox body = jug_search_paint_words (trace, canvas, frame, layer);
  JugBox notes = jug_box_take_top (&body, position > 0 ? 1.6 * canvas->em : 0);
  JugCanvas sized = *canvas;
  Tree self = { trace, &sized, frame, position, notes, body };

  if (layer == JUG_LAYER_STILL || (layer == JUG_LAYER_MOTION && !growing))
    return;
  if (position == 0 && jug_search_count_state_characters (&trace->puzzle) <= SHORT_STATE)
    sized.em = round (OPENING_SCALE * canvas->em);
  self.layout = jug_tree_layout_make (trace, position, body, sized.em);
  if (layer == JUG_LAYER_MOTION)
    draw_arrivals (&self, step->first_new);
  else
    draw_tree (&self, step->first_new + (growing ? 0 : step->n_new));
  if (position == 0)
    draw_questions (&self);
  jug_tree_layout_clear (&self.layout);
}

static char *
name_spot (gconstpointer data, const JugScene *scene, const JugSpot *spot)
{
  const JugTrace *trace = data;

  return jug_say_node (trace, &trace->nodes[spot->id]);
}

/* To the step that tries the node's moves or, if none does, the one that found it. */
static JugAction
activate (gconstpointer data, const JugScene *scene, guint64 position, const JugSpot *spot)
{
  const JugTrace *trace = data;

  for (guint step = 0; step <= trace->last; step++)
    if (trace->steps[step].from == spot->id)
      return (JugAction){ JUG_ACTION_SEEK, step };
  return (JugAction){ JUG_ACTION_SEEK, trace->nodes[spot->id].added };
}

const JugView jug_search_tree_view = {
  .id = "search",
  .title = N_ ("Tree"),
  .tip = N_ ("Click a box to try its moves"),
  JUG_SEARCH_VIEW_FIELDS,
  .paint = paint,
  .name_spot = name_spot,
  .activate = activate,
};
