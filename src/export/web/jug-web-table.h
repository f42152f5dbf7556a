/* Every state and move of a small puzzle, and the best way on from each state. */
#pragma once

#include "core/play/jug-hint.h"

#define JUG_WEB_MAX_STATES 10000

typedef struct _JugWebTable JugWebTable;

/* A tap can raise a vat for ever. So the table leaves out a pour into a vat that already holds more
 * than the goal wants, if that has lost the puzzle or the drain would take the water as cheaply. No
 * best way needs one. */
gboolean jug_web_table_leaves_out (const JugPuzzle *puzzle, const JugState *state, JugMove move);

/* NULL if there are more states than that, or if cancelled. Time O(M log S) for M moves. */
JugWebTable *jug_web_table_new (const JugPuzzle *puzzle, GCancellable *cancellable);
void jug_web_table_free (JugWebTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugWebTable, jug_web_table_free)

/* States are numbered breadth first from the start, which is 0. */
guint32 jug_web_table_get_size (const JugWebTable *self);
JugState jug_web_table_get_state (const JugWebTable *self, guint32 index);

/* The number of a state that is in the table. Constant time. */
guint32 jug_web_table_find (const JugWebTable *self, const JugState *state);

/* Whether a cheapest and, of those, shortest way to the goal begins with @step. */
gboolean jug_web_table_is_best (const JugWebTable *self, const JugStep *step);

/* As jug_hint_find () at state @index, but its solution is only the next move. Constant time. */
JugHint *jug_web_table_find_hint (const JugWebTable *self, guint32 index);

/* A way from the start to state @index, in the fewest moves. */
JugSolution *jug_web_table_find_way (const JugWebTable *self, guint32 index);
