/* Where the nodes of a search tree go after one step: a column for each number of moves, and a band
 * for each subtree, so that no arcs cross. Nodes near the step get a box, and the others a dot. */
#pragma once

#include "core/analysis/jug-trace.h"
#include "draw/jug-canvas.h"

#define JUG_TREE_PADDING 0.25 /* ems, inside a box */

typedef struct
{
  JugPoint centre;
  double band; /* the height that it and its subtree have to themselves */
  gboolean boxed;
  gboolean past;    /* its column has moved off to the left */
  gboolean on_path; /* from the start to the step's own node */
} JugTreePlace;

typedef struct
{
  JugTreePlace *places; /* by node */
  guint first, end;     /* the nodes that the tree has */
  guint focus;          /* the node that the step is from */
  guint newest;         /* the last that it found, or else the focus */
  guint first_column;
  JugBox past;           /* stands for the columns before that */
  double box_width, gap; /* a box and the gap after it make a column */
} JugTreeLayout;

/* At position 0, it is the first step's, as if the search ended there. */
JugTreeLayout jug_tree_layout_make (const JugTrace *trace, guint position, JugBox area, double em);
void jug_tree_layout_clear (JugTreeLayout *self);

/* The width of a jug in a box, with the space around it, in ems. */
double jug_tree_get_jug_width (const JugPuzzle *puzzle, guint jug);
