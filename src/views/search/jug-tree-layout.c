#include "views/search/jug-tree-layout.h"

#include "views/search/jug-search-tab.h"

#define MOST_BOXES 16
#define MOST_COLUMNS 8

/* In ems. */
#define LEAST_GAP 3.35
#define LEAST_GAP_FOR_COSTS 5.2
#define WIDEST_GAP 9
#define ROUTE_GAP 4.6
#define ROUTE_BAND 5.5
#define STAR_WIDTH 2.2
#define BOX_BAND 5
#define JUG_WIDTH 1.6
#define DIGIT_WIDTH 0.62
#define MOST_STRETCH 2.1

typedef struct
{
  const JugTrace *trace;
  JugTreeLayout layout;
  JugBox area;
  double em;
  guint first_column, n_columns; /* those in view */
  double left;
} Planner;

/* Keeps the column of @depth in view. The first @end nodes decide how many columns there are. */
static void
plan_columns (Planner *self, guint depth, guint end)
{
  const JugTrace *trace = self->trace;
  JugTreeLayout *layout = &self->layout;
  double gap = (jug_trace_has_costs (trace) ? LEAST_GAP_FOR_COSTS : LEAST_GAP) * self->em;
  double jug = MAX (JUG_WIDTH, DIGIT_WIDTH * (jug_search_count_characters (&trace->puzzle) + 0.5));
  double box = (2 * JUG_TREE_PADDING + trace->puzzle.n_jugs * jug) * self->em;
  double width = self->area.width;
  double past = 0;
  guint count = 1;

  for (guint i = 0; i < end; i++)
    count = MAX (count, trace->nodes[i].depth + 1);
  count = MIN (count, (guint) CLAMP (width / (box + gap), 1, MOST_COLUMNS));
  if (depth >= count)
    {
      past = JUG_TREE_LEAD_IN * self->em;
      count = (guint) CLAMP ((width - past) / (box + gap), 1, MIN (count, MOST_COLUMNS - 1));
      self->first_column = depth + 1 - count;
    }
  self->n_columns = count;
  layout->box_width = box;
  layout->gap = CLAMP ((width - past) / count - box, 0, WIDEST_GAP * self->em);
  self->left = self->area.x + (width + past - count * (box + layout->gap)) / 2;
}

static void
place_across (Planner *self)
{
  JugTreeLayout *layout = &self->layout;

  for (guint i = layout->first; i < layout->end; i++)
    {
      const JugTraceNode *node = &self->trace->nodes[i];
      double column = (double) node->depth - self->first_column;
      JugTreePlace *place = &layout->places[i];

      place->source = column > 0 ? node->parent : JUG_NO_NODE;
      place->centre.x =
          self->left + column * (layout->box_width + layout->gap) + layout->box_width / 2;
    }
}

/* Gives each node before @end the band that it needs, and returns the start's. */
static double
measure_bands (Planner *self, guint end)
{
  JugTreePlace *places = self->layout.places;

  for (guint i = self->layout.first; i < end; i++)
    places[i].band = 0;
  for (guint i = end; i-- > self->layout.first;)
    {
      places[i].band = MAX (places[i].band, places[i].boxed ? BOX_BAND * self->em : 0);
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

      place->boxed = node->depth >= self->first_column
                     && node->depth < self->first_column + self->n_columns
                     && (most_children == 0 || near);
      count += place->boxed;
    }
  return count <= MOST_BOXES && measure_bands (self, end) <= self->area.height;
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
    choose_boxes (self, end, (guint) MAX (1, self->area.height / (BOX_BAND * self->em)));
  return end;
}

static void
place_down (Planner *self, guint end)
{
  JugTreePlace *places = self->layout.places;
  g_autofree double *filled = g_new0 (double, end); /* how far down a node's children have come */
  double stretch = MIN (MOST_STRETCH, self->area.height / measure_bands (self, end));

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

/* Each box has a gap before it, and the rows are as even as they can be. */
static void
place_route (Planner *self)
{
  JugTreeLayout *layout = &self->layout;
  JugBox area = self->area;
  double width = area.width - STAR_WIDTH * self->em;
  guint columns = (guint) MAX (1, width / (layout->box_width + ROUTE_GAP * self->em));
  guint rows = (guint) MAX (2, area.height / (ROUTE_BAND * self->em));
  g_autoptr (GArray) route =
      jug_trace_list_route (self->trace, MIN (columns * rows, MOST_BOXES - 1));
  double pitch, band;

  rows = (route->len + columns - 1) / columns;
  columns = (route->len + rows - 1) / rows;
  layout->gap = MIN (width / columns - layout->box_width, WIDEST_GAP * self->em);
  pitch = layout->box_width + layout->gap;
  band = MIN (area.height / rows, MOST_STRETCH * BOX_BAND * self->em);
  area = jug_box_inset (area, (width - columns * pitch) / 2, (area.height - rows * band) / 2);
  layout->left_out = 0;
  memset (layout->places, 0, layout->end * sizeof (JugTreePlace));
  for (guint i = 0; i < route->len; i++)
    {
      guint row = i / columns;

      layout->places[g_array_index (route, guint, i)] =
          (JugTreePlace){ { area.x + (i % columns + 1) * pitch - layout->box_width / 2,
                            area.y + (row + 0.5) * band },
                          band - (ROUTE_BAND - BOX_BAND) * self->em,
                          i > 0 ? g_array_index (route, guint, i - 1) : JUG_NO_NODE,
                          .boxed = TRUE,
                          .on_path = TRUE };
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
                   em };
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
  for (guint i = self.layout.first; i < self.layout.end; i++)
    {
      self.layout.places[i].on_path &= !unsolved;
      self.layout.left_out += !self.layout.places[i].boxed;
    }
  if (position == trace->last && !unsolved && self.layout.left_out > 0)
    place_route (&self);
  return self.layout;
}
