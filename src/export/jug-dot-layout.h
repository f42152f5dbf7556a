/* Where the states and moves of a DOT file go, in points with y upwards. Graphviz's own layouts
 * are slow on the many long edges of these graphs; this takes O(S log S) for S states. */
#pragma once

#include "core/search/jug-space.h"
#include "draw/jug-canvas.h"

typedef struct
{
  JugPoint *centres; /* by state */
  GHashTable *taken; /* the set of those centres */
  JugPoint radius;   /* of every state's outline */
  JugPoint cell;     /* from a state to its neighbours */
  JugPoint middle;   /* of the drawing */
} JugDotLayout;

typedef struct
{
  JugPoint curve[4]; /* a cubic Bézier curve, up to the arrowhead */
  JugPoint tip;
} JugDotArrow;

JugDotLayout jug_dot_layout_make (const JugPuzzle *puzzle, const JugSpace *space);
void jug_dot_layout_clear (JugDotLayout *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugDotLayout, jug_dot_layout_clear)

JugDotArrow jug_dot_layout_get_arrow (const JugDotLayout *self, guint32 from, guint32 to);

/* The centre of @text, beside the arrow and near its start. */
JugPoint jug_dot_arrow_place_label (const JugDotArrow *self, const char *text);
