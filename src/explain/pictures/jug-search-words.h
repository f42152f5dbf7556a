/* The words of the Search tab. A position is a step of the trace. Every result is translated plain
 * text that the caller frees. */
#pragma once

#include "core/analysis/jug-trace.h"

/* "Try moves until a jug holds 4" and, at the last step, the result. */
char *jug_say_search_heading (const JugTrace *trace, guint position);

/* What the step did; at first the method's rule, and at last how the result bears on the scene's
 * solution. */
char *jug_say_search_step (const JugTrace *trace, const JugScene *scene, guint position);

/* The step with its states spelled out, for a screen reader. */
char *jug_describe_search (const JugTrace *trace, const JugScene *scene, guint position);

/* A node's state and, for A*, how its h is worked out. */
char *jug_say_node (const JugTrace *trace, const JugTraceNode *node);

/* The cost so far or, for A*, "1 + 5 = 6". With @total, only the last number. */
char *jug_say_node_cost (const JugTrace *trace, const JugTraceNode *node, gboolean total);

/* "Fill B: (3, 5)". */
char *jug_say_arrival (const JugTrace *trace, const JugTraceNode *node);

/* "From (A, B)", over a column of states and their costs. */
char *jug_say_from_heading (const JugTrace *trace);

/* What has become of a node with no children, or NULL. @next is whether it waits in front. */
char *jug_say_node_fate (const JugTrace *trace, const JugTraceNode *node, guint position,
                         gboolean next);
