/* A search, recorded for replay. Pass a new trace to jug_solve () in its options; once that returns
 * the trace never changes, and threads share it without locks.
 *
 * Step 0 puts the start on the frontier. Each later step takes one state from the frontier and adds
 * those it leads to. Nothing here has a position: ask about any step, in any order. */
#pragma once

#include "core/jug-move.h"

/* The recording stops after the last whole step that fits. The search goes on. */
#define JUG_TRACE_MAX_ENTRIES 50000
#define JUG_NO_ENTRY G_MAXUINT32

typedef struct _JugTrace JugTrace;

typedef enum
{
  JUG_TRACE_QUEUE,           /* breadth-first */
  JUG_TRACE_TWO_QUEUES,      /* bidirectional: one forwards, one backwards */
  JUG_TRACE_STACK,           /* depth-first */
  JUG_TRACE_BOUNDED_STACK,   /* iterative deepening: steps have a bound */
  JUG_TRACE_HEAP,            /* Dijkstra: by g, then by depth */
  JUG_TRACE_ESTIMATING_HEAP, /* A*: by f = g + h, then by depth + h_moves, then deepest first */
} JugTraceKind;

typedef enum
{
  JUG_TRACE_UNSEEN,
  JUG_TRACE_FRONTIER,
  JUG_TRACE_EXPANDED,
} JugTraceStatus;

/* One stay of a state on the frontier, and a node of the search tree. Entries are numbered as they
 * are added. A state gets another when a better way to it is found, or in a later round. */
typedef struct
{
  JugState state;
  guint32 parent; /* an earlier entry; JUG_NO_ENTRY for the start and the backward side's goals */
  JugMove move;   /* from the parent to here or, if backward, from here to the parent */
  guint32 depth;
  gboolean backward;
  guint32 step;     /* the one that added it */
  guint32 replaces; /* the state's entry that this one improves on, or JUG_NO_ENTRY */

  JugWide g;         /* the cost of the moves between the root and here */
  JugWide h;         /* A* only: at most the cost still to pay */
  guint64 h_moves;   /* A* only: at most the moves still to make */
  gboolean hopeless; /* A* only: h is infinite, as no sum of levels and capacities is the target */
} JugTraceEntry;

typedef struct
{
  /* JUG_NO_ENTRY if the step only adds roots: step 0, the start of a round of iterative deepening,
   * or the goals when the backward side begins late. A state at the bound, and the goal that ends
   * Dijkstra's method or A*, is taken but adds nothing. */
  guint32 taken;
  guint32 first_added; /* the entries added are consecutive, in the order of their moves */
  guint32 n_added;
  guint32 first_entry; /* earlier entries belong to rounds that are over */
  guint32 bound;       /* the depth at which states are not expanded */
  guint32 expanded;    /* states taken so far, this one included */
} JugTraceStep;

JugTrace *jug_trace_new (void);
void jug_trace_unref (JugTrace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugTrace, jug_trace_unref)

JugTraceKind jug_trace_get_kind (const JugTrace *self);

/* Whether the search went on after the last step, or was stopped before it had an answer. */
gboolean jug_trace_is_cut_short (const JugTrace *self);

/* Step 0 included; 0 if no search ran. */
guint32 jug_trace_get_n_steps (const JugTrace *self);
const JugTraceStep *jug_trace_get_step (const JugTrace *self, guint32 step);

guint32 jug_trace_get_n_entries (const JugTrace *self);
const JugTraceEntry *jug_trace_get_entry (const JugTrace *self, guint32 entry);

/* The goal that was found or, where two sides met, the entry that the last state taken leads to.
 * JUG_NO_ENTRY if there is no solution or the trace is cut short. */
guint32 jug_trace_get_found (const JugTrace *self);

/* The rest describe the moment after @step. */

/* Constant time. An entry is unseen before it is added, and again once it is replaced while
 * waiting or its round is over. */
JugTraceStatus jug_trace_get_status (const JugTrace *self, guint32 step, guint32 entry);

/* The entry that stands for @state, or JUG_NO_ENTRY, whose status is unseen. */
guint32 jug_trace_find (const JugTrace *self, guint32 step, const JugState *state);

/* Writes the first @most entries of a frontier to @entries, the next to be taken first, and returns
 * how many are waiting in all. One pass over the entries. */
guint32 jug_trace_list_frontier (const JugTrace *self, guint32 step, gboolean backward,
                                 guint32 *entries, guint32 most);
