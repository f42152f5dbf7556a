/* Where the nodes of a search tree go after one step: a column for each number of moves, and a band
 * for each subtree, so that no arcs cross. Nodes near the step get a box. If the last
 * step would leave any out, it has the winning route alone, wrapped over rows like text. */
#pragma once

#include "core/analysis/jug-trace.h"
#include "draw/jug-canvas.h"

#define JUG_TREE_PADDING 0.25 /* ems, inside a box */
#define JUG_TREE_LEAD_IN 1.8  /* ems, before a box whose parent is out of view */

typedef struct
{
  JugPoint centre;
  double band;  /* the height that it and its subtree have to themselves */
  guint source; /* the node that its arc comes from, or JUG_NO_NODE */
  gboolean boxed;
  gboolean on_path; /* from the start to the step's own node */
} JugTreePlace;

typedef struct
{
  JugTreePlace *places;  /* by node; the caller frees them */
  guint first, end;      /* the nodes that the tree has */
  guint focus;           /* the node that the step is from */
  guint newest;          /* the last that it found, or else the focus */
  guint left_out;        /* how many nodes have no box, unless the route is alone */
  double box_width, gap; /* a box and the gap after it make a column */
} JugTreeLayout;

/* At position 0, it is the first step's, as if the search ended there. */
JugTreeLayout jug_tree_layout_make (const JugTrace *trace, guint position, JugBox area, double em);
