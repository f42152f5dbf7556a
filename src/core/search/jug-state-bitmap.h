/* A set of states as one bit each, in one of two shapes. The box has a bit for every combination of
 * levels. But every move leaves a jug empty or full, so every state but the start lies on a face of
 * the box, and for a few large jugs the faces are far smaller. A state is marked on every face it
 * lies on, so any one of them can say whether it has been seen. For the basic rules and keys of one
 * word. */
#pragma once

#include "core/search/jug-graph.h"
#include "core/search/jug-queue.h"

typedef struct
{
  const JugGraph *graph;
  guint32 *bits; /* zeros, supplied by the caller */
  gsize size;    /* how many bytes that must be; G_MAXSIZE if out of the question */
  gboolean boxed;
  guint32 offset[JUG_MAX_JUGS];
  guint32 stride[JUG_OUTSIDE + 1][JUG_OUTSIDE + 1];
  guint32 change[JUG_MAX_MOVES]; /* in the box, for each unit of water that a move shifts */
} JugStateBitmap;

/* Chooses the shape. */
void jug_state_bitmap_init (JugStateBitmap *self, const JugGraph *graph);

/* Adds the states of @count rows of a queue, and keeps just the rows that were new. Returns how
 * many. */
gsize jug_state_bitmap_sift (const JugStateBitmap *self, guint64 *rows, gsize count);

/* Expands up to @count rows of a breadth-first queue, trying from each the moves that are @useful
 * after the one that reached it. */
void jug_state_bitmap_expand (const JugStateBitmap *self, const JugMoveSet *useful, JugQueue *queue,
                              guint count);
