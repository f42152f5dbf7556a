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
#define TALLEST_BOX 6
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
         && jug_trace_has_won (self->trace, self->position);
}

static JugBox
get_box (const Tree *self, guint index)
{
  const JugTreePlace *place = &self->layout.places[index];
  double em = self->canvas->em;
  double height = MIN (place->band - 0.4 * em, TALLEST_BOX * em);

  return (JugBox){ place->centre.x - self->layout.box_width / 2, place->centre.y - height / 2,
                   self->layout.box_width, height };
}

/* From the end of one row of a route, back between the rows, to the height of the next. */
static void
trace_return (const Tree *self, JugPoint from, JugPoint to)
{
  double middle = (from.y + to.y) / 2;
  double bend = 0.7 * self->canvas->em;
  double right = from.x + 2 * bend;
  double left = to.x - self->layout.gap;
  cairo_t *cr = self->canvas->cr;

  cairo_move_to (cr, from.x, from.y);
  cairo_arc (cr, right - bend, from.y + bend, bend, -G_PI_2, 0);
  cairo_arc (cr, right - bend, middle - bend, bend, 0, G_PI_2);
  cairo_arc_negative (cr, left + bend, middle + bend, bend, -G_PI_2, -G_PI);
  cairo_arc_negative (cr, left + bend, to.y - bend, bend, G_PI, G_PI_2);
}

/* Up or down from the parent, then across, for that @share of the way. Returns where it ends. */
static JugPoint
trace_arc (const Tree *self, guint index, double share)
{
  guint parent = self->layout.places[index].source;
  JugBox source = get_box (self, parent);
  JugPoint from = self->layout.places[parent].centre;
  JugPoint to = { get_box (self, index).x, self->layout.places[index].centre.y };
  double drop = to.y - from.y;
  double bend = MIN (MIN (fabs (drop) - source.height / 2, to.x - from.x), 0.7 * self->canvas->em);
  cairo_t *cr = self->canvas->cr;

  to.x -= (1 - share) * (to.x - source.x - source.width);
  if (to.x < from.x)
    trace_return (self, (JugPoint){ source.x + source.width, from.y }, to);
  else if (bend <= 0)
    cairo_move_to (cr, source.x + source.width, to.y);
  else
    {
      cairo_move_to (cr, from.x, from.y + copysign (source.height / 2, drop));
      cairo_line_to (cr, from.x, to.y - copysign (bend, drop));
      cairo_curve_to (cr, from.x, to.y, from.x, to.y, from.x + bend, to.y);
    }
  cairo_line_to (cr, to.x - 0.3 * self->canvas->em, to.y);
  return to;
}

/* Above its arc if it fits on one line, and otherwise with the arc between its two. Letters stand
 * in for names that would not fit. */
static void
draw_move_name (const Tree *self, guint index, JugColour colour)
{
  const JugTraceNode *nodes = self->trace->nodes;
  static const JugPuzzle lettered = { 0 };
  double named = (0.9 * jug_count_widest_name (&self->trace->puzzle) + 0.4) * self->canvas->em;
  g_autofree char *said = jug_say_leg (named <= self->layout.gap ? &self->trace->puzzle : &lettered,
                                       &nodes[self->layout.places[index].source], &nodes[index]);
  char *space = g_ascii_isdigit (*said) ? strrchr (said, ' ') : strchr (said, ' ');
  JugTextStyle style = { JUG_TEXT_SMALL, colour };
  JugPoint at = { get_box (self, index).x - self->layout.gap / 2,
                  self->layout.places[index].centre.y };

  if (space != NULL
      && jug_text_get_width (self->canvas, said, style) > self->layout.gap - 0.5 * self->canvas->em)
    *space = '\n';
  else
    at.y -= 0.75 * self->canvas->em;
  jug_text_draw (self->canvas, at, said, style);
}

static void
draw_arc (const Tree *self, guint index, double share)
{
  const JugTreePlace *place = &self->layout.places[index];
  const JugPalette *palette = self->canvas->palette;
  gboolean fresh = self->trace->nodes[index].added == self->position;
  JugColour colour = place->on_path || fresh ? palette->accent : palette->dim;
  double width = place->on_path ? THICK : THIN;
  JugPoint tip = { get_box (self, index).x, place->centre.y };

  if (place->source == JUG_NO_NODE)
    {
      tip.x -= JUG_TREE_LEAD_IN * self->canvas->em / 2;
      jug_text_draw (self->canvas, tip, "⋯", (JugTextStyle){ .colour = colour, .bold = TRUE });
      return;
    }
  tip = trace_arc (self, index, share);
  if (place->source == self->trace->nodes[index].parent)
    jug_stroke (self->canvas, width, colour);
  else
    jug_stroke_dashed (self->canvas, width, 2, colour);
  jug_draw_arrowhead (self->canvas, (JugPoint){ tip.x - 1, tip.y }, tip, THIN, colour);
  draw_move_name (self, index, colour);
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
  else
    jug_stroke (canvas, THIN, palette->faint);
  jug_draw_small_jugs (canvas,
                       jug_box_inset (box, JUG_TREE_PADDING * canvas->em, 0.15 * canvas->em),
                       &self->trace->puzzle, &node->state, &node->state);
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

/* Above the tree: how far the newest column is from the start, and what is left out. */
static void
draw_notes (const Tree *self)
{
  JugBox strip = self->notes;
  JugPoint at = { self->layout.places[self->layout.newest].centre.x, jug_box_get_centre (strip).y };
  gboolean on_left = at.x < jug_box_get_centre (strip).x;
  guint depth = self->trace->nodes[self->layout.newest].depth;
  g_autofree char *moves = jug_say_moves (depth);
  g_autofree char *left_out = jug_say_boxes_left_out (self->layout.left_out);
  JugTextStyle style = { JUG_TEXT_SMALL, self->canvas->palette->dim };

  if (self->position > 0 && (self->position < self->trace->last || self->layout.left_out == 0)
      && depth > 0)
    {
      JugBox column =
          jug_box_inset ((JugBox){ at.x, at.y, 0, self->body.y + self->body.height - at.y },
                         -self->layout.box_width / 2 - 0.2 * self->canvas->em, 0);

      jug_fill_rounded (self->canvas, column, 0.5 * self->canvas->em,
                        jug_colour_fade (style.colour, 0.06));
      jug_text_draw_pill (self->canvas, jug_canvas_get_area (self->canvas), at, moves, style);
    }
  style.across = on_left ? JUG_ALIGN_END : JUG_ALIGN_START;
  if (self->position > 0 && self->layout.left_out > 0)
    jug_text_fit (self->canvas, strip, left_out, style);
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

  draw_notes (self);
  for (guint i = self->layout.first + 1; i < self->layout.end; i++)
    has_child[self->trace->nodes[i].parent] = TRUE;
  /* The path goes on top of the arcs that it shares a stem with. */
  for (gboolean on_path = FALSE; on_path <= TRUE; on_path++)
    for (guint i = self->layout.first + 1; i < end; i++)
      if (places[i].boxed && places[i].on_path == on_path)
        draw_arc (self, i, 1);
  for (guint i = self->layout.first; i < end; i++)
    if (places[i].boxed)
      {
        jug_frame_add_spot (self->frame, (JugSpot){ get_box (self, i), .id = i });
        draw_box (self, i);
        if (!has_child[i] || is_goal (self, i))
          draw_tag (self, i, next);
      }
}

/* The nodes from @first on, as their arcs grow. */
static void
draw_arrivals (const Tree *self, guint first)
{
  for (guint i = first; i < self->layout.end; i++)
    if (self->layout.places[i].boxed)
      {
        draw_arc (self, i, jug_ease (self->frame->now.phase, -0.2, ARRIVAL));
        if (self->frame->now.phase >= ARRIVAL)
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
  g_free (self.layout.places);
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
  JUG_SEARCH_VIEW_FIELDS,
  .unavailable_reason = jug_search_say_why_unavailable,
  .paint = paint,
  .name_spot = name_spot,
  .activate = activate,
};
