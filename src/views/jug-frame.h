/* What a painter is told besides its data: the scene, the moment and what the pointer holds. */
#pragma once

#include "core/jug-scene.h"
#include "views/jug-spot.h"

/* What a student has picked up: a jug or, as JUG_OUTSIDE, the tap. */
typedef struct
{
  gboolean active;
  guint jug;
  JugPoint offset;
  gboolean demonstrated; /* nobody holds it, so a pointer is drawn that does */
} JugHeld;

typedef struct
{
  const JugScene *scene;
  JugMoment now; /* on the view's own steps if it has them, otherwise on the scene's path */
  JugHeld held;
  gboolean exported;            /* nothing can be touched, so nothing may invite it */
  gboolean locked;              /* the puzzle's numbers cannot be dragged */
  const JugPuzzle *before_drag; /* while a handle is dragged: keep to this puzzle's scale */
  GArray *spots;                /* JugSpot; NULL where they are not wanted */
} JugFrame;

static inline void
jug_frame_add_spot (const JugFrame *frame, JugSpot spot)
{
  if (frame->spots != NULL)
    g_array_append_val (frame->spots, spot);
}

/* The share of a move's water that has run, so that every picture keeps in step with the jugs. */
#define JUG_FLOW_START 0.28
#define JUG_FLOW_END 0.74
static inline double
jug_frame_get_flowed (const JugFrame *frame)
{
  return jug_ease (frame->now.phase, JUG_FLOW_START, JUG_FLOW_END);
}
