#include "views/search/jug-tree-layout.h"

#include "views/search/jug-search-tab.h"

#define MOST_BOXES 16
#define MOST_COLUMNS 8

/* In ems. */
#define LEAST_GAP 3.35
#define LEAST_GAP_FOR_COSTS 5.2
#define WIDEST_GAP 9
#define PAST_WIDTH 3.6
#define BOX_BAND 2.9
#define TALL_BOX_BAND 4.6
#define DOT_BAND 0.8
#define MOST_STRETCH 2.3

typedef struct
{
  const JugTrace *trace;
  JugTreeLayout layout;
  JugBox area;
  double em;
  double box_band;
  guint n_columns; /* those with room for boxes */
} Planner;

double
jug_tree_get_jug_width (const JugPuzzle *puzzle, guint jug)
{
  return 0.8 + 0.58 * jug_search_count_characters (puzzle, jug);
}

/* Keeps the column of @depth in view. The first @end nodes decide how many columns there are. */
static void
plan_columns (Planner *self, guint depth, guint end)
{
  const JugTrace *trace = self->trace;
  JugTreeLayout *layout = &self->layout;
  double gap = (jug_trace_has_costs (trace) ? LEAST_GAP_FOR_COSTS : LEAST_GAP) * self->em;
  double box = 2 * JUG_TREE_PADDING * self->em;
  double width = self->area.width;
  double past = 0;
  guint count = 1;

  for (guint j = 0; j < trace->puzzle.n_jugs; j++)
    box += jug_tree_get_jug_width (&trace->puzzle, j) * self->em;
  for (guint i = 0; i < end; i++)
    count = MAX (count, trace->nodes[i].depth + 1);
  count = MIN (count, (guint) CLAMP (width / (box + gap), 1, MOST_COLUMNS));
  if (depth >= count)
    {
      past = PAST_WIDTH * self->em;
      count = (guint) CLAMP ((width - past - gap) / (box + gap), 1, count);
      count = MIN (count, MOST_COLUMNS - 2);
      layout->first_column = depth + 1 - count;
    }
  gap = CLAMP ((width - past - count * box) / (count + (past > 0)), 0, WIDEST_GAP * self->em);
  self->n_columns = count;
  layout->box_width = box;
  layout->gap = gap;
  layout->past = self->area;
  layout->past.x += (width - past - count * (box + gap) - (past > 0) * gap) / 2;
  layout->past.width = past;
}

/* Nodes beyond the last column crowd into the gap after it. */
static void
place_across (Planner *self)
{
  JugTreeLayout *layout = &self->layout;
  double pitch = layout->box_width + layout->gap;
  double edge = layout->past.x + layout->past.width;
  double left = edge + (layout->first_column > 0 ? layout->gap : 0);

  for (guint i = layout->first; i < layout->end; i++)
    {
      double column = (double) self->trace->nodes[i].depth - layout->first_column;
      double beyond = column + 1 - self->n_columns;
      JugTreePlace *place = &layout->places[i];

      place->past = column < 0;
      if (beyond > 0)
        place->centre.x = left + self->n_columns * pitch - layout->gap / (1 + beyond);
      else
        place->centre.x = place->past ? edge : left + column * pitch + layout->box_width / 2;
    }
}

/* Gives each node before @end the band that it needs, and returns the start's. */
static double
measure_bands (Planner *self, guint end, double dot_band)
{
  JugTreePlace *places = self->layout.places;

  for (guint i = self->layout.first; i < end; i++)
    places[i].band = 0;
  for (guint i = end; i-- > self->layout.first;)
    {
      places[i].band = MAX (places[i].band, places[i].boxed  ? self->box_band
                                            : places[i].past ? 0
                                                             : dot_band);
      if (i > self->layout.first)
        places[self->trace->nodes[i].parent].band += places[i].band;
    }
  return places[self->layout.first].band;
}

/* Boxes the nodes before @end that are in view or, if @most_children is not 0, only the path and
 * that many of the focus's children. Returns whether they fit. */
static gboolean
choose_boxes (Planner *self, guint end, guint most_children)
{
  guint children = 0;
  guint count = 0;

  for (guint i = end; i-- > self->layout.first;)
    {
      const JugTraceNode *node = &self->trace->nodes[i];
      JugTreePlace *place = &self->layout.places[i];
      gboolean near =
          place->on_path || (node->parent == self->layout.focus && children++ < most_children);

      place->boxed = !place->past && node->depth < self->layout.first_column + self->n_columns
                     && (most_children == 0 || near);
      count += place->boxed;
    }
  return count <= MOST_BOXES && measure_bands (self, end, 0) <= self->area.height;
}

/* If the whole round's tree fits, each node has its final place from the first and nothing jumps.
 */
static guint
choose_nodes (Planner *self, guint known)
{
  guint end = self->layout.end;
  guint whole = end;

  while (whole < known && self->trace->nodes[whole].depth > 0)
    whole++;
  if (choose_boxes (self, whole, 0))
    return whole;
  if (!choose_boxes (self, end, 0))
    choose_boxes (self, end, (guint) MAX (1, self->area.height / self->box_band - 0.5));
  return end;
}

static void
place_down (Planner *self, guint end)
{
  JugTreePlace *places = self->layout.places;
  g_autofree double *filled = g_new0 (double, end); /* how far down a node's children have come */
  double dot_band = DOT_BAND * self->em;
  double stretch;

  self->box_band = TALL_BOX_BAND * self->em;
  if (measure_bands (self, end, 0) > 0.8 * self->area.height)
    self->box_band = BOX_BAND * self->em;
  while (measure_bands (self, end, dot_band) > self->area.height && dot_band > 0.01)
    dot_band *= 0.7;
  stretch = MIN (MOST_STRETCH, self->area.height / places[self->layout.first].band);
  for (guint i = self->layout.first + 1; i < end; i++)
    filled[self->trace->nodes[i].parent] -= stretch * places[i].band / 2;
  for (guint i = self->layout.first; i < end; i++)
    {
      guint parent = self->trace->nodes[i].parent;

      places[i].band *= stretch;
      places[i].centre.y = jug_box_get_centre (self->area).y;
      if (parent == JUG_NO_NODE)
        continue;
      places[i].centre.y = places[parent].centre.y + filled[parent] + places[i].band / 2;
      filled[parent] += places[i].band;
    }
}

JugTreeLayout
jug_tree_layout_make (const JugTrace *trace, guint position, JugBox area, double em)
{
  const JugTraceStep *step = &trace->steps[MAX (position, 1)];
  Planner self = { trace,
                   { g_new0 (JugTreePlace, trace->n_nodes), step->root,
                     step->first_new + step->n_new, step->from },
                   area,
                   em,
                   BOX_BAND * em };
  guint known = position > 0 ? trace->n_nodes : self.layout.end;
  gboolean unsolved = position == trace->last && trace->solution == NULL;
  guint newest = step->n_new > 0 || step->from == JUG_NO_NODE ? self.layout.end - 1 : step->from;

  if (step->from == JUG_NO_NODE)
    self.layout.focus = newest;
  for (guint i = self.layout.focus; i != JUG_NO_NODE; i = trace->nodes[i].parent)
    self.layout.places[i].on_path = TRUE;
  self.layout.newest = newest;
  plan_columns (&self, trace->nodes[newest].depth, known);
  place_across (&self);
  place_down (&self, choose_nodes (&self, known));
  self.layout.past =
      jug_box_inset (self.layout.past, 0, (area.height - self.layout.places[step->root].band) / 2);
  for (guint i = self.layout.first; unsolved && i < self.layout.end; i++)
    self.layout.places[i].on_path = FALSE;
  return self.layout;
}

void
jug_tree_layout_clear (JugTreeLayout *self)
{
  g_free (self->places);
}
