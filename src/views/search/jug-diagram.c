#include "views/search/jug-diagram.h"

#include "explain/jug-words.h"
#include "views/search/jug-tree.h"

#include <glib/gi18n-lib.h>

#define MAX_GRAPH_EDGES 300 /* past this, the ways to the states would hide the graph */
#define NAME_SIZE 0.78

typedef struct
{
  JugCanvas *canvas;
  JugCue cue;
  const JugTrace *trace;
  JugChart chart; /* for the tree, only its box, origin, spacing and radius */
  JugTree tree;
  double row_height[2]; /* the tree's forward and backward sides */
} Diagram;

typedef struct
{
  guint32 index;
  const JugTraceEntry *entry;
  JugPoint at;
} Node;

JugColour
jug_get_frontier_colour (const JugCanvas *canvas, gboolean backward)
{
  return backward ? canvas->palette->goal : canvas->palette->line[JUG_MOVE_EMPTY];
}

void
jug_draw_search_mark (JugCanvas *canvas, JugPoint centre, double radius, JugSearchMark mark)
{
  gboolean backward = mark >= JUG_SEARCH_MARK_BACKWARD_FRONTIER;
  JugColour colour = jug_get_frontier_colour (canvas, backward);
  double r = 1.45 * radius;
  JugPoint diamond[] = { { centre.x - r, centre.y },
                         { centre.x, centre.y - r },
                         { centre.x + r, centre.y },
                         { centre.x, centre.y + r } };
  JugPoint triangle[] = { { centre.x - 1.2 * r, centre.y },
                          { centre.x + 0.7 * r, centre.y - r },
                          { centre.x + 0.7 * r, centre.y + r } };

  if (mark == JUG_SEARCH_MARK_EXPANDED || mark == JUG_SEARCH_MARK_BACKWARD_EXPANDED)
    {
      jug_trace_circle (canvas, centre, radius);
      /* The smallest discs lie on the grey that stands for a crowd of states. */
      jug_fill (canvas, backward                     ? colour
                        : radius < 0.15 * canvas->em ? canvas->palette->ink
                                                     : canvas->palette->dim);
      jug_trace_circle (canvas, centre, backward ? 0.35 * radius : 0);
      jug_fill (canvas, canvas->palette->background);
      return;
    }
  jug_trace_polygon (canvas, backward ? triangle : diamond, backward ? 3 : 4);
  jug_set_colour (canvas, jug_colour_mix (canvas->palette->background, colour, 0.45));
  cairo_fill_preserve (canvas->cr);
  jug_stroke (canvas, MIN (0.1, 0.4 * radius / canvas->em), colour);
}

double
jug_measure_state_name (const JugCanvas *canvas, const JugPuzzle *puzzle, JugTextStyle style)
{
  g_autofree char *name = NULL;
  JugState longest = { 0 };

  /* With fractions, a level just short of full takes more room than the capacity. */
  for (guint j = 0; j < puzzle->n_jugs; j++)
    longest.level[j] = puzzle->capacity[j] - (puzzle->unit > 1 && puzzle->capacity[j] > 0);
  name = jug_puzzle_state_to_string (puzzle, &longest);
  return jug_text_measure (canvas, (JugPoint){ 0 }, name, style).width;
}

static void
fit_tree (Diagram *self, const JugCanvas *canvas, JugBox box, JugZoom lens)
{
  JugChart *chart = &self->chart;
  double em = canvas->em;
  double columns;

  self->tree = jug_tree_make (self->cue);
  columns = self->tree.columns[FALSE] + self->tree.columns[TRUE];
  jug_box_take_bottom (&box, 2.4 * em);
  chart->box = box;
  box = jug_box_inset (box, 0.7 * em, 0.8 * em);
  /* The last column's names stand to its right. */
  jug_box_take_right (&box, self->tree.columns[TRUE] > 0 ? 0 : 1.5 * em);
  chart->spacing.x = MIN (box.width / columns, 9 * em);
  chart->origin = jug_box_get_centre (box);
  chart->origin.x -= chart->spacing.x * (columns - 1) / 2;
  chart->origin = jug_canvas_apply_zoom (canvas, chart->origin);
  chart->spacing.x *= lens.scale.x;
  for (guint side = 0; side < 2; side++)
    self->row_height[side] =
        lens.scale.y * MIN (box.height / MAX (1, self->tree.rows[side]), 6 * em);
  chart->spacing.y = MIN (self->row_height[FALSE], self->row_height[TRUE]);
  chart->radius = CLAMP (0.3 * MIN (chart->spacing.x, chart->spacing.y), 0.14 * em, 0.42 * em);
}

/* The backward side also sees states out of reach, for which the graph may have no place. */
static gboolean
has_place (const JugLayout *layout, const JugState *state)
{
  if (layout->kind == JUG_LAYOUT_TRIANGLE)
    return jug_state_get_total (state) == jug_state_get_total (&layout->scene->puzzle.start);
  return jug_layout_is_plane (layout) || jug_space_find (layout->space, state) != JUG_NO_STATE;
}

static gboolean
locate (const Diagram *self, guint32 index, JugPoint *at)
{
  const JugLayout *layout = self->chart.layout;
  const JugTraceEntry *entry = jug_trace_get_entry (self->trace, index);

  if (layout == NULL)
    {
      *at = jug_tree_locate (&self->tree, index);
      at->x = self->chart.origin.x + at->x * self->chart.spacing.x;
      at->y = self->chart.origin.y + at->y * self->row_height[entry->backward];
      return TRUE;
    }
  if (entry->backward && !has_place (layout, &entry->state))
    return FALSE;
  *at = jug_chart_locate (&self->chart, &entry->state);
  return TRUE;
}

static double
get_bold_radius (const Diagram *self)
{
  return MAX (self->chart.radius, 0.24 * self->canvas->em);
}

/* The entries in view, newest first. Where several would cover each other, only the newest is kept,
 * which bounds the drawing by the size of the picture. */
static GArray *
list_nodes (const Diagram *self)
{
  const JugTraceStep *step = jug_cue_get_step (self->cue);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  JugBox box = self->chart.box;
  double cell = self->chart.radius;
  gsize columns = (gsize) (box.width / cell) + 3;
  gsize rows = (gsize) (box.height / cell) + 3;
  g_autofree guint8 *covered = g_malloc0 (columns * rows);
  gboolean under_way = OLD (self->canvas)->now.phase > 0 && jug_cue_get_taken (self->cue) != NULL;

  for (guint32 i = step->first_added + (under_way ? 0 : step->n_added); i-- > step->first_entry;)
    {
      Node node = { i, jug_trace_get_entry (self->trace, i) };
      guint8 *place;

      if (!locate (self, i, &node.at))
        continue;
      /* A rim of cells stands for everything outside, whose branches may still cross the picture.
       */
      place = &covered[(gsize) CLAMP ((node.at.y - box.y) / cell + 1, 0, rows - 1) * columns
                       + (gsize) CLAMP ((node.at.x - box.x) / cell + 1, 0, columns - 1)];
      if (!*place
          || (!jug_box_contains (box, node.at)
              && step->first_added - step->first_entry <= MAX_GRAPH_EDGES))
        g_array_append_val (nodes, node);
      *place = TRUE;
    }
  return nodes;
}

static void
draw_node (const Diagram *self, const Node *node, double radius)
{
  JugCanvas *canvas = self->canvas;
  const JugTraceEntry *entry = node->entry;
  JugTraceStatus status = jug_trace_get_status (self->trace, self->cue.step, node->index);
  JugMark special = jug_choose_mark (self->cue.replay->puzzle, &entry->state, JUG_MARK_STATE);
  JugSearchMark mark =
      entry->backward ? JUG_SEARCH_MARK_BACKWARD_FRONTIER : JUG_SEARCH_MARK_FRONTIER;

  if (!jug_box_contains (jug_box_inset (self->chart.box, -canvas->em, -canvas->em), node->at))
    return;
  if (status == JUG_TRACE_UNSEEN)
    jug_draw_mark (canvas, node->at, radius, JUG_MARK_UNREACHED);
  else if (special == JUG_MARK_STATE)
    jug_draw_search_mark (canvas, node->at, radius, mark + (status == JUG_TRACE_EXPANDED));
  else
    {
      /* The start and the goals keep their own marks, inside the frontier's while they wait. */
      if (status == JUG_TRACE_FRONTIER)
        jug_draw_search_mark (canvas, node->at, 1.5 * radius, mark);
      jug_draw_mark (canvas, node->at, status == JUG_TRACE_FRONTIER ? 0.7 * radius : radius,
                     special);
    }
}

static void
name_nodes (const Diagram *self, const GArray *nodes)
{
  JugCanvas *canvas = self->canvas;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  gboolean fits =
      jug_measure_state_name (canvas, self->cue.replay->puzzle, (JugTextStyle){ .ems = NAME_SIZE })
          + 0.4 * canvas->em
      <= self->chart.spacing.x;

  for (guint i = 0; i < nodes->len && fits; i++)
    {
      const Node *node = &g_array_index (nodes, Node, i);
      double height = self->row_height[node->entry->backward];
      JugTextStyle style = { .ems = NAME_SIZE };
      JugPoint at = node->at;
      g_autofree char *name = NULL;

      if (height >= 2.9 * canvas->em)
        at.y += 2.3 * self->chart.radius + 0.5 * canvas->em;
      else if (height >= 0.9 * canvas->em && jug_tree_is_leaf (&self->tree, node->index))
        {
          at.x += (node->entry->backward ? -2 : 2) * self->chart.radius;
          style.across = node->entry->backward ? JUG_ALIGN_END : JUG_ALIGN_START;
        }
      else if (height >= 0.9 * canvas->em)
        at.y -= 2 * self->chart.radius + 0.5 * canvas->em;
      else
        continue;
      name = jug_puzzle_state_to_string (self->cue.replay->puzzle, &node->entry->state);
      jug_text_draw_if_free (canvas, taken, self->chart.box, at, name, style);
    }
}

static void
draw_path (const Diagram *self, const JugSolution *solution)
{
  guint64 length = jug_solution_get_length (solution);
  double radius = get_bold_radius (self);
  JugPoint from = { 0 };

  for (guint64 n = 0; n <= length; n++)
    {
      JugState state = jug_solution_get_state (solution, n);
      JugPoint to = from;

      locate (self, jug_trace_find (self->trace, self->cue.step, &state), &to);
      if (n > 0 && length <= 60)
        jug_draw_move (self->canvas, from, to,
                       jug_move_get_kind (jug_solution_get_step (solution, n).move), 1.3 * radius,
                       0.5 * radius / self->canvas->em, 1);
      else if (n > 0)
        jug_draw_line (self->canvas, from, to, 0.06,
                       jug_colour_fade (self->canvas->palette->accent, 0.6));
      jug_draw_mark (self->canvas, to,
                     length <= 60 || n % length == 0 ? radius : self->chart.radius,
                     jug_choose_mark (self->cue.replay->puzzle, &state, JUG_MARK_PATH));
      from = to;
    }
}

/* Whether the motion layer draws the way to it. */
static gboolean
has_arrow (const Diagram *self, const Node *node)
{
  guint32 first = jug_cue_get_step (self->cue)->first_added;

  return !self->cue.over && node->index >= first && node->index < first + JUG_MAX_MOVES;
}

/* On a plane, such a line would only strike out the states along that side. */
static gboolean
runs_along_side (const Diagram *self, const JugTraceEntry *entry)
{
  const JugPuzzle *puzzle = self->cue.replay->puzzle;
  gboolean along = FALSE;

  if (self->chart.layout == NULL || !jug_layout_is_plane (self->chart.layout))
    return FALSE;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    along |= j != entry->move.from && j != entry->move.to
             && (entry->state.level[j] == 0 || entry->state.level[j] == puzzle->capacity[j]);
  return along;
}

static void
draw_seen (const Diagram *self)
{
  JugCanvas *canvas = self->canvas;
  g_autoptr (GArray) nodes = list_nodes (self);
  const JugSolution *solution = self->cue.over ? jug_replay_get_solution (self->cue.replay) : NULL;
  gboolean few =
      nodes->len <= MAX_GRAPH_EDGES && (self->chart.layout == NULL || self->chart.resolved);
  JugColour line = jug_colour_mix (canvas->palette->faint, canvas->palette->dim,
                                   few && solution == NULL ? 0.55 : 0.1);

  for (guint i = 0; i < nodes->len && (few || self->chart.layout == NULL); i++)
    {
      const Node *node = &g_array_index (nodes, Node, i);
      JugPoint from;

      if (node->entry->parent != JUG_NO_ENTRY && !has_arrow (self, node)
          && !runs_along_side (self, node->entry) && locate (self, node->entry->parent, &from))
        jug_draw_line (canvas, from, node->at, few ? 0.08 : 0.04, line);
    }
  for (guint i = nodes->len; i-- > 0;)
    {
      const Node *node = &g_array_index (nodes, Node, i);

      draw_node (self, node, self->chart.radius);
      jug_add_state_spot (
          canvas, &self->chart, node->at,
          (JugSpot){ .kind = node->entry->parent != JUG_NO_ENTRY ? JUG_SPOT_FOUND : JUG_SPOT_STATE,
                     .id = jug_trace_get_step (self->trace, node->entry->step)->expanded,
                     .state = node->entry->state });
    }
  if (solution != NULL)
    draw_path (self, solution);
  if (self->chart.layout == NULL)
    name_nodes (self, nodes);
}

static void
draw_discovery (const Diagram *self, JugPoint centre, guint32 index, JugMove move, double done)
{
  Node node = { index, jug_trace_get_entry (self->trace, index) };
  gboolean backward = jug_cue_get_taken (self->cue)->backward;
  double radius = get_bold_radius (self);
  double width =
      (jug_cue_get_step (self->cue)->n_added > 8 ? 0.2 : 0.38) * radius / self->canvas->em;
  JugPoint tip;

  if (!locate (self, index, &node.at))
    return;
  tip = jug_point_mix (centre, node.at, done);
  jug_draw_move (self->canvas, backward ? tip : centre, backward ? centre : tip,
                 jug_move_get_kind (move), 1.6 * radius, width, 1);
  if (done == 1)
    draw_node (self, &node, self->chart.radius);
}

/* The state being expanded, and arrows to what it finds. */
static void
draw_expansion (const Diagram *self)
{
  const JugTraceStep *step = jug_cue_get_step (self->cue);
  double phase = OLD (self->canvas)->now.phase;
  double done = phase > 0 ? jug_ease (phase, 0.1, 0.75) : 1;
  JugTry tries[JUG_MAX_MOVES];
  guint32 count = jug_cue_list_tries (self->cue, tries);
  JugPoint centre;

  if (jug_cue_get_taken (self->cue) == NULL || !locate (self, step->taken, &centre))
    return;
  for (guint32 i = 0; i < MIN (count, JUG_MAX_MOVES); i++)
    if (tries[i].result != JUG_TRY_SEEN)
      draw_discovery (self, centre, jug_trace_find (self->trace, self->cue.step, &tries[i].state),
                      tries[i].move, done);
  jug_draw_mark (self->canvas, centre, get_bold_radius (self), JUG_MARK_CURRENT);
}

static void
draw_depths (const Diagram *self, JugBox box)
{
  JugCanvas *canvas = self->canvas;
  const JugChart *chart = &self->chart;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (JugBox));
  JugTextStyle style = { .ems = 0.85, .colour = canvas->palette->dim };
  guint64 stride = jug_round_stride (2.4 * canvas->em / chart->spacing.x);
  gboolean both = self->tree.columns[TRUE] > 0;

  jug_box_take_top (&box, chart->box.height);
  jug_text_fit (canvas, jug_box_take_bottom (&box, 1.2 * canvas->em),
                both ? _ ("Depth from the start →   ← Depth from a goal")
                     : _ ("Depth: moves from the start →"),
                style);
  for (guint side = 0; side < 2; side++)
    for (guint32 depth = 0; depth < self->tree.columns[side]; depth += stride)
      {
        double x = chart->origin.x
                   + chart->spacing.x * jug_tree_get_column (&self->tree, side == 1, depth);
        g_autofree char *number = NULL;

        if (x < box.x || x > box.x + box.width)
          continue;
        number = jug_say_count (depth);
        jug_draw_line (canvas, (JugPoint){ x, chart->box.y }, (JugPoint){ x, box.y }, 0.08,
                       canvas->palette->card);
        jug_text_draw_if_free (canvas, taken, box, (JugPoint){ x, jug_box_get_centre (box).y },
                               number, style);
      }
}

void
jug_draw_diagram (JugCanvas *canvas, JugBox box, const JugLayout *layout, JugCue cue,
                  JugLayer layer)
{
  Diagram self = { canvas, cue, cue.replay->trace };

  if (layout != NULL)
    self.chart = jug_chart_fit (layout, canvas, box);
  else if (layer != JUG_LAYER_STILL)
    fit_tree (&self, canvas, box, canvas->zoom);
  else
    return;

  if (layout == NULL && layer == JUG_LAYER_STEP)
    draw_depths (&self, box);
  jug_save_and_clip (canvas, self.chart.box);
  if (layer == JUG_LAYER_STILL)
    jug_draw_backdrop (canvas, &self.chart);
  else if (layer == JUG_LAYER_STEP)
    draw_seen (&self);
  else
    draw_expansion (&self);
  cairo_restore (canvas->cr);
  jug_tree_clear (&self.tree);
}

JugPoint
jug_diagram_get_zoom_limit (const JugCanvas *canvas, JugBox box, const JugLayout *layout,
                            const JugReplay *replay)
{
  Diagram self = { .cue = jug_replay_cue_step (replay, replay->last) };

  if (layout != NULL)
    return jug_chart_get_zoom_limit (layout, canvas, box);
  fit_tree (&self, canvas, box, (JugZoom){ .scale = { 1, 1 } });
  jug_tree_clear (&self.tree);
  return (JugPoint){
    CLAMP ((jug_measure_state_name (canvas, replay->puzzle, (JugTextStyle){ .ems = NAME_SIZE })
            + 2 * canvas->em)
               / self.chart.spacing.x,
           1.5, 1e6),
    CLAMP (2.2 * canvas->em / self.chart.spacing.y, 1.5, 1e6)
  };
}
