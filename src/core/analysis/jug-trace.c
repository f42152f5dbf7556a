#include "core/analysis/jug-trace.h"

#include "core/search/jug-search.h"

#define NEVER G_MAXUINT
#define MAX_STEPS (2 * JUG_TRACE_MAX_NODES + 2) /* one to add each node, and one to leave it */
#define ESTIMATOR_MEMORY ((gsize) 32 << 20)

typedef struct
{
  JugTrace *trace;
  GHashTable *latest; /* from a state to its node in this round */
  JugGraph graph;
  JugBudget budget;
  JugEstimator estimator;
  guint goal;
  gboolean stopped;
} Tracer;

const JugMethod *
jug_trace_kind_get_method (JugTraceKind kind)
{
  static const char *const ids[JUG_N_TRACE_KINDS] = { "bfs", "dfs", "iddfs", "dijkstra", "astar" };

  return jug_method_find (ids[kind]);
}

JugTraceKind
jug_trace_choose_kind (const JugScene *scene, guint choice)
{
  if (choice > 0 && choice <= JUG_N_TRACE_KINDS)
    return choice - 1;
  for (JugTraceKind kind = 0; scene->outcome != NULL && kind < JUG_N_TRACE_KINDS; kind++)
    if (scene->outcome->method == jug_trace_kind_get_method (kind))
      return kind;
  return jug_search_has_equal_prices (&scene->puzzle) ? JUG_TRACE_BREADTH_FIRST
                                                      : JUG_TRACE_DIJKSTRA;
}

gboolean
jug_trace_has_stack (const JugTrace *self)
{
  return self->kind == JUG_TRACE_DEPTH_FIRST || self->kind == JUG_TRACE_DEEPENING;
}

gboolean
jug_trace_has_costs (const JugTrace *self)
{
  return self->kind == JUG_TRACE_DIJKSTRA || self->kind == JUG_TRACE_ASTAR;
}

static guint
hash_state (gconstpointer state)
{
  guint64 hash = 0;

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    hash = jug_hash_word (hash + ((const JugState *) state)->level[j]);
  return hash >> 32;
}

static JugTraceStep *
add_step (JugTrace *trace, guint from)
{
  JugTraceStep *step = &trace->steps[++trace->last];

  *step = (JugTraceStep){ from, .first_new = trace->n_nodes, .root = step[-1].root,
                          .bound = step[-1].bound };
  return step;
}

static gboolean
add_estimate (Tracer *self, JugTraceNode *node)
{
  guint64 key[JUG_MAX_JUGS];
  JugEstimate estimate;

  jug_graph_import_state (&self->graph, &node->state, key);
  if (!jug_estimate (&self->estimator, key, &estimate))
    return FALSE;
  node->priority.cost += estimate.cost;
  node->priority.moves += estimate.moves;
  node->sum = jug_estimator_get_sum (&self->estimator);
  return TRUE;
}

/* @known is the state's node so far, or NULL. */
static void
add_node (Tracer *self, JugTraceNode node, JugTraceNode *known)
{
  JugTrace *trace = self->trace;
  JugTraceNode *added = &trace->nodes[trace->n_nodes];

  node.added = trace->last;
  node.left = NEVER;
  node.priority = (JugPriority){ node.cost, node.depth, node.depth,
                                 known != NULL ? known->priority.index : trace->n_nodes };
  if (trace->kind == JUG_TRACE_ASTAR && !add_estimate (self, &node))
    self->stopped = TRUE;
  if (known != NULL && known->left == NEVER)
    {
      known->left = trace->last;
      known->replaced = TRUE;
    }
  if (!jug_trace_has_costs (trace) && jug_puzzle_is_goal (&trace->puzzle, &node.state))
    self->goal = trace->n_nodes;
  *added = node;
  g_hash_table_insert (self->latest, &added->state, added);
  trace->steps[trace->last].n_new++;
  trace->n_nodes++;
}

static gboolean
is_better (const JugTrace *trace, const JugTraceNode *node, const JugTraceNode *known)
{
  if (jug_trace_has_costs (trace) && node->cost != known->cost)
    return node->cost < known->cost;
  return trace->kind != JUG_TRACE_DEPTH_FIRST && node->depth < known->depth;
}

static void
try_move (Tracer *self, guint from, JugMove move)
{
  const JugTrace *trace = self->trace;
  const JugTraceNode *parent = &trace->nodes[from];
  JugStep made = jug_move_apply (&trace->puzzle, &parent->state, move);
  JugTraceNode *known = g_hash_table_lookup (self->latest, &made.after);
  JugTraceNode node = { made.after, from, move, parent->depth + 1,
                        .cost =
                            parent->cost + jug_move_get_cost (&trace->puzzle, move, made.amount) };

  if (known == NULL || is_better (trace, &node, known))
    add_node (self, node, known);
}

/* A step that tries the moves of node @from, but for the first @skip. */
static const JugTraceStep *
try_moves (Tracer *self, guint from, guint skip)
{
  JugTrace *trace = self->trace;
  JugTraceStep *step = add_step (trace, from);
  JugTraceNode *node = &trace->nodes[from];
  JugMove moves[JUG_MAX_MOVES];
  guint count =
      node->depth < step->bound ? jug_list_moves (&trace->puzzle, &node->state, moves) : 0;

  step->first_tried = skip;
  while (skip + step->n_tried < count && self->goal == JUG_NO_NODE)
    {
      try_move (self, from, moves[skip + step->n_tried++]);
      if (jug_trace_has_stack (trace) && step->n_new > 0)
        return step;
    }
  node->left = trace->last;
  return step;
}

/* Checked before each step, so that none is left half done. */
static gboolean
may_go_on (Tracer *self)
{
  self->stopped |= self->trace->n_nodes + JUG_MAX_MOVES > JUG_TRACE_MAX_NODES
                   || g_cancellable_is_cancelled (self->budget.options.cancellable);
  return self->goal == JUG_NO_NODE && !self->stopped;
}

/* The usual recursion, with the chain of parents for its stack. */
static void
descend (Tracer *self, guint from)
{
  guint8 tried[JUG_TRACE_MAX_NODES] = { 0 };

  while (from != JUG_NO_NODE && may_go_on (self))
    {
      const JugTraceStep *step = try_moves (self, from, tried[from]);

      tried[from] += step->n_tried;
      from = step->n_new > 0 ? step->first_new : self->trace->nodes[from].parent;
    }
}

/* A round that sees no more states than the one before has seen them all. */
static void
deepen (Tracer *self)
{
  JugTrace *trace = self->trace;

  for (guint seen = 0;;)
    {
      JugTraceStep *step;

      descend (self, trace->steps[trace->last].root);
      if (!may_go_on (self) || g_hash_table_size (self->latest) == seen)
        return;
      seen = g_hash_table_size (self->latest);
      g_hash_table_remove_all (self->latest);
      step = add_step (trace, JUG_NO_NODE);
      step->root = trace->n_nodes;
      step->bound++;
      add_node (self, (JugTraceNode){ trace->puzzle.start, JUG_NO_NODE }, NULL);
    }
}

static int
compare_turns (gconstpointer first, gconstpointer second, gpointer data)
{
  const JugTrace *trace = data;
  guint a = *(const guint *) first;
  guint b = *(const guint *) second;

  if (jug_trace_has_costs (trace))
    return jug_priority_precedes (&trace->nodes[a].priority, &trace->nodes[b].priority) ? -1 : 1;
  return (a < b) != jug_trace_has_stack (trace) ? -1 : 1;
}

static void
take_in_turn (Tracer *self)
{
  JugTrace *trace = self->trace;

  while (may_go_on (self))
    {
      guint next = JUG_NO_NODE;

      for (guint i = 0; i < trace->n_nodes; i++)
        if (trace->nodes[i].left == NEVER
            && (next == JUG_NO_NODE || compare_turns (&i, &next, trace) < 0))
          next = i;
      if (next == JUG_NO_NODE)
        return;
      if (jug_puzzle_is_goal (&trace->puzzle, &trace->nodes[next].state))
        self->goal = next;
      else
        try_moves (self, next, 0);
    }
}

static void
conclude (const Tracer *self)
{
  JugTrace *trace = self->trace;
  JugMove moves[JUG_TRACE_MAX_NODES];

  add_step (trace, self->goal);
  trace->end = self->stopped ? JUG_OUTCOME_LIMIT : JUG_OUTCOME_IMPOSSIBLE;
  if (self->goal == JUG_NO_NODE)
    return;
  for (guint i = self->goal; i != JUG_NO_NODE; i = trace->nodes[i].parent)
    {
      trace->nodes[i].winning = TRUE;
      if (trace->nodes[i].depth > 0)
        moves[trace->nodes[i].depth - 1] = trace->nodes[i].move;
    }
  trace->nodes[self->goal].left = trace->last;
  trace->solution =
      jug_solution_new_from_moves (&trace->puzzle, moves, trace->nodes[self->goal].depth);
  trace->end = JUG_OUTCOME_SOLVED;
}

JugTrace *
jug_trace_new (const JugPuzzle *puzzle, JugTraceKind kind, GCancellable *cancellable)
{
  JugTrace *trace = g_new (JugTrace, 1);
  g_autoptr (GHashTable) latest = g_hash_table_new (hash_state, (GEqualFunc) jug_state_equal);
  Tracer self = { trace, latest, .goal = JUG_NO_NODE };

  *trace = (JugTrace){ *puzzle, kind, .nodes = g_new (JugTraceNode, JUG_TRACE_MAX_NODES),
                       .steps = g_new (JugTraceStep, MAX_STEPS) };
  trace->steps[0] = (JugTraceStep){ JUG_NO_NODE, .bound = kind == JUG_TRACE_DEEPENING ? 0 : NEVER };
  jug_graph_init (&self.graph, &trace->puzzle);
  jug_budget_init (&self.budget,
                   &(JugSolveOptions){ .memory = ESTIMATOR_MEMORY, .cancellable = cancellable });
  /* Its first allocations are too small to be refused. */
  jug_estimator_init (&self.estimator, &self.graph, &self.budget);

  add_node (&self, (JugTraceNode){ puzzle->start, JUG_NO_NODE }, NULL);
  if (kind == JUG_TRACE_DEPTH_FIRST)
    descend (&self, 0);
  else if (kind == JUG_TRACE_DEEPENING)
    deepen (&self);
  else
    take_in_turn (&self);
  conclude (&self);
  jug_budget_clear (&self.budget);
  return trace;
}

void
jug_trace_free (JugTrace *self)
{
  g_clear_pointer (&self->solution, jug_solution_unref);
  g_free (self->nodes);
  g_free (self->steps);
  g_free (self);
}

gboolean
jug_trace_has_won (const JugTrace *self, guint step)
{
  return self->solution != NULL && step + !jug_trace_has_costs (self) >= self->last;
}

GArray *
jug_trace_list_route (const JugTrace *self, guint most)
{
  GArray *route = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].winning)
      g_array_append_val (route, i);
  if (route->len > most)
    g_array_remove_range (route, most / 2, route->len - most);
  return route;
}

GArray *
jug_trace_list_waiting (const JugTrace *self, guint step)
{
  GArray *waiting = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = self->steps[step].root; i < self->n_nodes && self->nodes[i].added <= step; i++)
    if (step < self->nodes[i].left)
      g_array_append_val (waiting, i);
  g_array_sort_with_data (waiting, compare_turns, (gpointer) self);
  return waiting;
}

guint
jug_trace_list_tried (const JugTrace *self, guint step, gboolean fresh,
                      JugMove moves[JUG_MAX_MOVES])
{
  const JugTraceStep *now = &self->steps[step];
  JugMove all[JUG_MAX_MOVES];
  guint next = now->first_new;
  guint count = 0;

  if (now->n_tried == 0)
    return 0;
  jug_list_moves (&self->puzzle, &self->nodes[now->from].state, all);
  for (guint i = now->first_tried; i < now->first_tried + now->n_tried; i++)
    {
      gboolean added = next < now->first_new + now->n_new
                       && memcmp (&self->nodes[next].move, &all[i], sizeof (JugMove)) == 0;

      next += added;
      if (added == fresh)
        moves[count++] = all[i];
    }
  return count;
}

gboolean
jug_trace_ends_on (const JugTrace *self, const JugSolution *other)
{
  if (self->solution == NULL
      || jug_solution_get_length (self->solution) != jug_solution_get_length (other))
    return FALSE;
  for (const JugTraceNode *at = &self->nodes[self->steps[self->last].from]; at->depth > 0;
       at = &self->nodes[at->parent])
    {
      JugState state = jug_solution_get_state (other, at->depth);

      if (!jug_state_equal (&state, &at->state))
        return FALSE;
    }
  return TRUE;
}
