/* The states a puzzle can reach, numbered in breadth-first order from the start, which is 0. It
 * never changes once built, and threads share it without locks. */
#pragma once

#include "core/jug-move.h"

#include <gio/gio.h>

typedef struct _JugSpace JugSpace;

/* Ignores the goal. Keeps whole layers only, as many as fit in @budget states and in memory, and
 * always the start. Returns NULL only when cancelled. */
JugSpace *jug_space_new (const JugPuzzle *puzzle, guint32 budget, GCancellable *cancellable);
void jug_space_free (JugSpace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugSpace, jug_space_free)

/* Whether it holds every reachable state. */
gboolean jug_space_is_complete (const JugSpace *self);
guint32 jug_space_get_size (const JugSpace *self);
JugState jug_space_get_state (const JugSpace *self, guint32 index);

/* Returns JUG_NO_STATE if @state is not there. Constant time. */
guint32 jug_space_find (const JugSpace *self, const JugState *state);

/* Layer d holds the states d moves from the start: indices from its start up to the next layer's.
 * @layer may be the number of layers, which gives the size. */
guint32 jug_space_get_n_layers (const JugSpace *self);
guint32 jug_space_get_layer_start (const JugSpace *self, guint32 layer);
