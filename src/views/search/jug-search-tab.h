/* What the tree and the table share. The data of both is a JugTrace. */
#pragma once

#include "core/analysis/jug-trace.h"
#include "views/jug-view.h"

/* Its value is a choice for jug_trace_choose_kind (). */
#define JUG_SEARCH_OPTION 0

extern const JugView jug_search_tree_view, jug_search_table_view;

const char *jug_search_name_choice (guint choice);
char *jug_search_say_why_unavailable (const JugScene *scene);
gboolean jug_search_is_slow (const JugScene *scene);
gpointer jug_search_prepare (const JugScene *scene, const JugChoices *choices,
                             GCancellable *cancellable);
char *jug_search_describe (gconstpointer trace, const JugScene *scene, guint64 position);
guint64 jug_search_count_steps (gconstpointer trace);
char *jug_search_name_step (gconstpointer trace, guint64 position);

/* A tree may have thousands of nodes, and a table takes hundreds of texts to measure. */
#define JUG_SEARCH_VIEW_FIELDS                                                                     \
  .flags = JUG_VIEW_SPOILS | JUG_VIEW_HEAVY | JUG_VIEW_WIDE,                                       \
  .options = { [JUG_SEARCH_OPTION] = { N_ ("Method"), jug_search_name_choice } },                  \
  .is_slow = jug_search_is_slow, .prepare = jug_search_prepare,                                    \
  .free = (GDestroyNotify) jug_trace_free, .describe = jug_search_describe,                        \
  .count_steps = jug_search_count_steps, .name_step = jug_search_name_step

/* Returns the room between the heading and the caption, and in the step layer paints those. */
JugBox jug_search_paint_words (const JugTrace *trace, JugCanvas *canvas, const JugFrame *frame,
                               JugLayer layer);

/* At least as many characters as any level has, or any state. */
guint jug_search_count_characters (const JugPuzzle *puzzle);
guint jug_search_count_state_characters (const JugPuzzle *puzzle);
