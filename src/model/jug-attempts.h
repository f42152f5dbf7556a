/* A student's moves, with unlimited undo and redo. Attempts share their beginnings in a tree, so
 * each move, restart or undo costs a few bytes. */
#pragma once

#include "core/jug-solution.h"

typedef struct _JugAttempts JugAttempts;

/* It starts with no moves made and nothing to undo. */
JugAttempts *jug_attempts_new (void);
void jug_attempts_free (JugAttempts *self);

/* As one step to undo: keeps the first @kept moves of the current attempt and adds @moves. */
void jug_attempts_branch (JugAttempts *self, guint64 kept, const JugMove *moves, gsize count);

/* @direction is −1 to undo and 1 to redo. */
gboolean jug_attempts_can_travel (const JugAttempts *self, int direction);
void jug_attempts_travel (JugAttempts *self, int direction);

/* Returns: (transfer full): the JugState after each move ever made, undone or not, and the start.
 */
GArray *jug_attempts_list_states (const JugAttempts *self, const JugPuzzle *puzzle);

/* The current attempt. Time linear in its length. */
JugSolution *jug_attempts_build (const JugAttempts *self, const JugPuzzle *puzzle);
