/* A set of states as one bit each. Every move leaves a jug empty or full, so every state but the
 * start lies on a face of the box of levels, and the faces are far smaller than the box. A state is
 * marked on every face it lies on, so any one of them can say whether it has been seen. */
#pragma once

#include "core/search/jug-graph.h"
#include "core/search/jug-queue.h"

typedef struct
{
  guint64 *bits; /* zeros, supplied by the caller */
  gsize size;    /* how many bytes that must be; G_MAXSIZE if out of the question */
  guint64 offset[JUG_MAX_JUGS];
  guint64 stride[JUG_MAX_JUGS][JUG_OUTSIDE + 1];
} JugFaces;

void jug_faces_init (JugFaces *self, const JugGraph *graph);
void jug_faces_mark (JugFaces *self, const JugGraph *graph, guint64 key);

/* Expands up to @count rows of a breadth-first queue of one-word keys, trying from each the
 * moves that are @useful after the one that reached it. */
void jug_faces_expand (const JugFaces *self, const JugGraph *graph, const JugMoveSet *useful,
                       JugQueue *queue, guint count);
