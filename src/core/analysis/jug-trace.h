/* A search written out as on paper: the tree that it grows, and its steps. It takes the states in
 * the order that the solver's own search does, and ends on the same solution. */
#pragma once

#include "core/jug-scene.h"
#include "core/search/jug-estimate.h"
#include "core/solve/jug-solve.h"

#define JUG_TRACE_MAX_NODES 3000
#define JUG_NO_NODE G_MAXUINT

typedef enum
{
  JUG_TRACE_BREADTH_FIRST,
  JUG_TRACE_DEPTH_FIRST,
  JUG_TRACE_DEEPENING,
  JUG_TRACE_DIJKSTRA,
  JUG_TRACE_ASTAR,
  JUG_N_TRACE_KINDS,
} JugTraceKind;

/* A state gets a second node when a better way to it is found, and in each round of deepening. */
typedef struct
{
  JugState state;
  guint parent; /* an earlier node, or JUG_NO_NODE */
  JugMove move; /* from the parent */
  guint depth;
  guint added, left; /* it waits, or is on the stack, from the one step until the other */
  gboolean replaced; /* it left because a better way was found */
  gboolean winning;  /* it is on the route to the goal */
  JugWide cost;
  JugPriority priority; /* its cost is f = g + h */
  JugEstimateSum sum;   /* for A* */
} JugTraceNode;

/* A step tries moves from one node. Depth first, it stops at the first that leads somewhere new. */
typedef struct
{
  guint from;                 /* JUG_NO_NODE if the step only puts down the start */
  guint first_tried, n_tried; /* of jug_list_moves () */
  guint first_new, n_new;
  guint root;  /* earlier nodes belong to rounds that are over */
  guint bound; /* the depth at which deepening turns back */
} JugTraceStep;

typedef struct
{
  JugPuzzle puzzle;
  JugTraceKind kind;
  JugOutcomeKind end;    /* JUG_OUTCOME_LIMIT if there were too many nodes */
  JugSolution *solution; /* or NULL */
  JugTraceNode *nodes;
  guint n_nodes;
  JugTraceStep *steps;
  guint last; /* the step that gives the result; it is from the goal, if one was found */
} JugTrace;

const JugMethod *jug_trace_kind_get_method (JugTraceKind kind);

/* Choice 0 is the search that found the scene's solution, or else the plainest one that proves its
 * own the best. Choice k + 1 is kind k. */
JugTraceKind jug_trace_choose_kind (const JugScene *scene, guint choice);

/* If cancelled, it ends early, as at the limit. */
JugTrace *jug_trace_new (const JugPuzzle *puzzle, JugTraceKind kind, GCancellable *cancellable);
void jug_trace_free (JugTrace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugTrace, jug_trace_free)

gboolean jug_trace_has_stack (const JugTrace *self);
gboolean jug_trace_has_costs (const JugTrace *self);

/* Whether the search knows its route after @step. One by cost is not sure until the goal's turn. */
gboolean jug_trace_has_won (const JugTrace *self, guint step);

/* The numbers of the winning nodes, from the start. Of more than @most, the middle is left out. */
GArray *jug_trace_list_route (const JugTrace *self, guint most);

/* The numbers of the nodes that wait after @step, the next first. */
GArray *jug_trace_list_waiting (const JugTrace *self, guint step);

/* The moves that @step tried which led somewhere new or, without @fresh, nowhere new. Returns how
 * many. */
guint jug_trace_list_tried (const JugTrace *self, guint step, gboolean fresh,
                            JugMove moves[JUG_MAX_MOVES]);

/* Whether the search found a solution, and it is @other move for move. */
gboolean jug_trace_ends_on (const JugTrace *self, const JugSolution *other);
