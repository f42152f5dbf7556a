/* The state graph as the searches see it: a state is packed into a key of a few words. Jugs of
 * capacity 0 are left out, amounts are divided by the divisor, and moves are made on the keys.
 * For a feature that this does not understand the graph is general: it reduces nothing, and takes
 * its moves and goals from their definitions. A key holds no level above its jug's ceiling, so a
 * vat at its ceiling stands for every level from there up. */
#pragma once

#include "core/jug-move.h"

/* For code that is compiled once for each number of jugs, so that its loops unroll. */
#define JUG_UNROLLED static inline __attribute__ ((always_inline))

/* Bit i % 64 of word i / 64 stands for the graph's move i. Only eight jugs need the second word. */
typedef struct
{
  guint64 word[2];
} JugMoveSet;

/* In place of an index into the moves. */
enum
{
  JUG_NO_MOVE = JUG_MAX_MOVES
};

#define JUG_MOVE_WORDS(n) ((n) < JUG_MAX_JUGS ? 1U : 2U)

static inline void
jug_move_set_add (JugMoveSet *self, guint move)
{
  self->word[move / 64] |= (guint64) 1 << move % 64;
}

static inline gboolean
jug_move_set_has (const JugMoveSet *self, guint move)
{
  return (self->word[move / 64] >> move % 64 & 1) != 0;
}

typedef struct
{
  JugPuzzle puzzle;          /* the reduced one */
  const JugPuzzle *original; /* borrowed */
  JugAmount divisor;
  gboolean general;
  guint8 jug[JUG_OUTSIDE + 1]; /* a reduced jug's number in the original */

  guint words; /* in a key; none is ever all ones */
  guint8 word[JUG_OUTSIDE + 1];
  guint8 shift[JUG_MAX_JUGS];
  guint64 mask[JUG_MAX_JUGS];
  guint64 unit[JUG_OUTSIDE + 1]; /* what one unit of water in the jug adds to its word */

  guint n_moves;
  JugMove moves[JUG_MAX_MOVES]; /* in the order of jug_list_moves (), legal or not */
  JugMove original_moves[JUG_MAX_MOVES];
  guint64 change[JUG_MAX_MOVES]; /* what one unit of water so moved adds to a key of one word */
  JugMoveSet allowed; /* those that are legal from a full source into an empty destination */
  JugMoveSet from[JUG_OUTSIDE + 1];
  JugMoveSet to[JUG_OUTSIDE + 1];
} JugGraph;

typedef struct
{
  guint64 key[JUG_MAX_JUGS];
  JugAmount amount;
  guint move; /* an index into the graph's moves */
} JugEdge;

/* What each jug, and the world outside, can give and take in one state. */
typedef struct
{
  JugAmount supply[JUG_OUTSIDE + 1];
  JugAmount room[JUG_OUTSIDE + 1];
} JugFlow;

void jug_graph_init (JugGraph *self, const JugPuzzle *puzzle);

void jug_graph_pack (const JugGraph *self, const JugState *state, guint64 *key);

/* To and from the original puzzle. Returns FALSE if no key stands for @state. */
gboolean jug_graph_import_state (const JugGraph *self, const JugState *state, guint64 *key);
JugState jug_graph_export_state (const JugGraph *self, const guint64 *key);

gboolean jug_graph_is_goal_by_definition (const JugGraph *self, const guint64 *key);

/* Lists the legal moves from @key and where they lead. Returns how many. */
guint jug_graph_expand (const JugGraph *self, const guint64 *key, JugEdge edges[JUG_MAX_MOVES]);

/* In units of the original puzzle's cost. */
static inline JugAmount
jug_graph_get_cost (const JugGraph *self, const JugEdge *edge)
{
  return jug_move_get_cost (self->original, self->original_moves[edge->move],
                            edge->amount * self->divisor);
}

/* The pieces of jug_graph_expand (), for loops that are unrolled for @n jugs. They know only the
 * basic rules, so whatever uses them needs a gate. */

JUG_UNROLLED JugMove
jug_graph_nth_move (guint n, guint index)
{
  guint from;
  guint to;

  if (index < n)
    return (JugMove){ JUG_OUTSIDE, index };
  if (index < 2 * n || n < 2)
    return (JugMove){ index - n, JUG_OUTSIDE };
  from = (index - 2 * n) / (n - 1);
  to = (index - 2 * n) % (n - 1);
  return (JugMove){ from, to + (to >= from) };
}

JUG_UNROLLED JugAmount
jug_graph_get_level (const JugGraph *self, const guint64 *key, guint jug)
{
  return key[self->word[jug]] >> self->shift[jug] & self->mask[jug];
}

static inline JugAmount
jug_graph_get_total (const JugGraph *self, const guint64 *key)
{
  JugAmount total = 0;

  for (guint j = 0; j < self->puzzle.n_jugs; j++)
    total += jug_graph_get_level (self, key, j);
  return total;
}

/* jug_puzzle_is_goal (), without the time it takes to unpack a key. */
static inline gboolean
jug_graph_is_goal (const JugGraph *self, const guint64 *key)
{
  const JugGoal *goal = &self->puzzle.goal;
  gboolean met = goal->kind == JUG_GOAL_STATE;

  if (G_UNLIKELY (self->general))
    return jug_graph_is_goal_by_definition (self, key);
  if (goal->kind == JUG_GOAL_TOTAL)
    return jug_graph_get_total (self, key) == goal->amount;
  if (goal->kind == JUG_GOAL_ANY)
    for (guint j = 0; j < self->puzzle.n_jugs; j++)
      met |= jug_graph_get_level (self, key, j) == goal->amount;
  else
    for (guint j = 0; j < self->puzzle.n_jugs && met; j++)
      met = goal->wild >> j & 1 || jug_graph_get_level (self, key, j) == goal->state.level[j];
  return met;
}

JUG_UNROLLED void
jug_flow_init (JugFlow *flow, const JugGraph *graph, guint n, guint words, const guint64 *key)
{
#pragma GCC unroll 8
  for (guint j = 0; j < n; j++)
    {
      flow->supply[j] = key[words == 1 ? 0 : graph->word[j]] >> graph->shift[j] & graph->mask[j];
      flow->room[j] = graph->puzzle.capacity[j] - flow->supply[j];
    }
  flow->supply[JUG_OUTSIDE] = flow->room[JUG_OUTSIDE] = G_MAXUINT64;
}

/* The water that @move shifts, if it is allowed. */
JUG_UNROLLED JugAmount
jug_flow_get_amount (const JugFlow *flow, JugMove move)
{
  return MIN (flow->supply[move.from], flow->room[move.to]);
}

/* The moves with a source that has water and a destination that has room. */
JUG_UNROLLED JugMoveSet
jug_flow_get_legal (const JugFlow *flow, const JugGraph *graph, guint n)
{
  JugMoveSet legal = graph->allowed;

#pragma GCC unroll 8
  for (guint j = 0; j < n; j++)
    for (guint w = 0; w < JUG_MOVE_WORDS (n); w++)
      legal.word[w] &= ~((graph->from[j].word[w] & -(guint64) (flow->supply[j] == 0))
                         | (graph->to[j].word[w] & -(guint64) (flow->room[j] == 0)));
  return legal;
}

/* Writes @key, with @amount of water shifted as @move says, to @out. */
JUG_UNROLLED void
jug_graph_shift (const JugGraph *self, guint words, const guint64 *key, JugMove move,
                 JugAmount amount, guint64 *out)
{
  if (words == 1)
    {
      out[0] = key[0] + amount * (self->unit[move.to] - self->unit[move.from]);
      return;
    }
  memcpy (out, key, words * sizeof *key);
  out[self->word[move.from]] -= amount * self->unit[move.from];
  out[self->word[move.to]] += amount * self->unit[move.to];
}

#define JUG_UNROLL_CASE(n, function, ...)                                                          \
  case n:                                                                                          \
    function (n, __VA_ARGS__);                                                                     \
    break;

/* Calls a function with the number of jugs, as a constant, before its other arguments. */
#define JUG_UNROLL_FOR(graph, ...)                                                                 \
  switch ((graph)->puzzle.n_jugs)                                                                  \
    {                                                                                              \
      JUG_UNROLL_CASE (1, __VA_ARGS__)                                                             \
      JUG_UNROLL_CASE (2, __VA_ARGS__)                                                             \
      JUG_UNROLL_CASE (3, __VA_ARGS__)                                                             \
      JUG_UNROLL_CASE (4, __VA_ARGS__)                                                             \
      JUG_UNROLL_CASE (5, __VA_ARGS__)                                                             \
      JUG_UNROLL_CASE (6, __VA_ARGS__)                                                             \
      JUG_UNROLL_CASE (7, __VA_ARGS__)                                                             \
    default:                                                                                       \
      JUG_UNROLL_CASE (8, __VA_ARGS__)                                                             \
    }
