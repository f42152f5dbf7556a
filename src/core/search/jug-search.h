/* What the searches share: the graph, the budget, and turning their findings into an outcome. */
#pragma once

#include "core/search/jug-state-table.h"

#define JUG_TICKS_PER_LOOK_UP 6

typedef enum
{
  JUG_PROVES_NOTHING,
  JUG_PROVES_SHORTEST,
  JUG_PROVES_CHEAPEST,
} JugProof;

typedef enum
{
  JUG_SEARCH_STOPPED, /* by the budget */
  JUG_SEARCH_FOUND,   /* the path is set */
  JUG_SEARCH_EXHAUSTED,
} JugSearchEnd;

typedef struct
{
  JugGraph graph;
  JugBudget budget;
  guint64 frontier; /* the most states waiting at once */
  JugBlock *path;
  gsize length;
} JugSearch;

/* How a state in a table was reached. The searches' records begin with one. */
typedef struct
{
  guint32 parent; /* JUG_NO_STATE for a state that the search began from */
  guint32 depth;
  guint8 move;
} JugArrival;

typedef struct _JugSearchKind
{
  JugSearchEnd (*run) (JugSearch *search);
  JugProof proof;
} JugSearchKind;

/* docs/searches.md describes them. */
extern const JugSearchKind jug_breadth_first_search, jug_depth_first_search, jug_deepening_search,
    jug_bidirectional_search, jug_astar_search, jug_dijkstra_search;

/* Borrows @puzzle. The caller clears the budget afterwards. */
void jug_search_init (JugSearch *self, const JugPuzzle *puzzle, const JugSolveOptions *options);

/* Returns NULL only when cancelled. */
JugOutcome *jug_search_run (const JugSearchKind *kind, const JugPuzzle *puzzle,
                            const JugSolveOptions *options, GError **error);

/* Whether the cheapest solutions are simply the shortest. */
gboolean jug_search_has_equal_prices (const JugPuzzle *puzzle);

/* Makes a table that holds the start, as state 0. Here and below, FALSE means stop. */
gboolean jug_search_start_table (JugSearch *self, JugStateTable *table, gsize record_size);

/* Counts a state as taken from a frontier of @waiting, itself included. */
gboolean jug_search_take (JugSearch *self, guint64 waiting);

/* jug_graph_expand () for a state of @table, which is then ready to look the edges up. */
guint jug_search_expand (JugSearch *self, const JugStateTable *table, guint32 index,
                         JugEdge edges[JUG_MAX_MOVES]);

/* Paths are written one move at a time. */
gboolean jug_search_append_move (JugSearch *self, guint move);
void jug_search_reverse_path (JugSearch *self);

/* Appends the moves met on following parents from @index. */
gboolean jug_search_append_arrivals (JugSearch *self, const JugStateTable *table, guint32 index);

/* Sets the path to the one from the start to @index. */
JugSearchEnd jug_search_finish (JugSearch *self, const JugStateTable *table, guint32 index);
