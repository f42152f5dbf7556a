/* How the searches write a trace. They call these only when they have one. */
#pragma once

#include "core/search/jug-graph.h"
#include "core/search/jug-priority.h"
#include "core/search/jug-trace.h"

/* Starts step 0 and adds the start. @graph is borrowed until jug_trace_end (). */
void jug_trace_begin (JugTrace *self, const JugGraph *graph, JugTraceKind kind);

/* Each starts a step: one that forgets every state and adds the start again, one that will add
 * roots of the backward side, and one that takes @key from the frontier. */
void jug_trace_restart (JugTrace *self, guint32 bound);
void jug_trace_turn_back (JugTrace *self);
void jug_trace_take (JugTrace *self, const guint64 *key);

/* Adds @key to the frontier, as a child by @move of the state just taken, or else as a goal. */
void jug_trace_add (JugTrace *self, const guint64 *key, guint move);

/* Gives the entry just added its place in a heap. */
void jug_trace_set_priority (JugTrace *self, const JugPriority *priority);

void jug_trace_set_found (JugTrace *self, const guint64 *key);
void jug_trace_end (JugTrace *self, gboolean answered);
