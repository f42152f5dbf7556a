/* Counting the states a puzzle can reach, by visiting each one. */
#pragma once

#include "core/solve/jug-solve-options.h"

typedef struct
{
  JugReason limit; /* JUG_REASON_NONE if every state was seen, else the limit that stopped it */
  guint64 states;  /* in the layers below */
  gsize n_layers;  /* whole layers only */
  guint64 *layers; /* how many states are 0, 1, 2… moves from the start */
} JugExploration;

/* Ignores the goal, and the method and trace of @options, which may be NULL. Safe on any thread.
 * Returns: (transfer full): NULL only with G_IO_ERROR_CANCELLED. */
JugExploration *jug_explore (const JugPuzzle *puzzle, const JugSolveOptions *options,
                             GError **error);
void jug_exploration_free (JugExploration *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugExploration, jug_exploration_free)
