/* The words of the Search tab. A position is a step of the trace. Every result is translated plain
 * text that the caller frees. */
#pragma once

#include "core/analysis/jug-trace.h"

/* "Try moves until a jug holds 4" and, at the last step, the result. */
char *jug_say_search_heading (const JugTrace *trace, guint position);

/* What the step did; at first the method's rule, and at last why the result holds. */
char *jug_say_search_step (const JugTrace *trace, guint position);

/* How the result differs from the moves in the window's sidebar, or NULL. Not to be freed. */
const char *jug_say_search_difference (const JugTrace *trace, const JugScene *scene);

/* Why there is no search to draw, or NULL. */
char *jug_say_why_no_search (const JugPuzzle *puzzle, gboolean too_long);

char *jug_say_why_no_search_table (const JugPuzzle *puzzle);

/* "Search step 2". */
char *jug_say_search_position (guint position);

/* "16 other boxes are not shown". */
char *jug_say_boxes_left_out (guint count);

/* The move that leads to @node or, if the last node shown is further back, "20 more moves". */
char *jug_say_leg (const JugPuzzle *puzzle, const JugTraceNode *shown, const JugTraceNode *node);

/* The step with its states spelled out, for a screen reader. */
char *jug_describe_search (const JugTrace *trace, const JugScene *scene, guint position);

/* A node's state and, for A*, how its h is worked out. */
char *jug_say_node (const JugTrace *trace, const JugTraceNode *node);

/* The cost so far or, for A*, "1 + 5 = 6". With @total, only the last number. */
char *jug_say_node_cost (const JugTrace *trace, const JugTraceNode *node, gboolean total);

/* That and the state, as in "Fill B: (3, 5)". @shown may be NULL. */
char *jug_say_arrival (const JugTrace *trace, const JugTraceNode *shown, const JugTraceNode *node);

/* The headings of the table, or of its @route alone. Free them with g_strfreev (). */
char **jug_say_search_columns (const JugTrace *trace, gboolean route, gboolean counted);

/* For a list in that table, of what @step @found or else of what waits after it: what stands in
 * place of it, or NULL. */
char *jug_say_instead_of_list (const JugTrace *trace, guint step, gboolean found, guint count);

/* "and 47 more". */
const char *jug_say_or (void);
char *jug_say_rest_of_list (guint count);

/* What has become of a node with no children, or NULL. @next is whether it waits in front. */
char *jug_say_node_fate (const JugTrace *trace, const JugTraceNode *node, guint position,
                         gboolean next);
