/* The state graph as the searches see it, and their one move generator. Jugs of capacity 0 are
 * left out, amounts are divided by the grain, and a state is packed into a key of a few words. */
#pragma once

#include "core/jug-move.h"

/* For code that is compiled once for each number of jugs, so that its loops unroll. */
#define JUG_UNROLLED static inline __attribute__ ((always_inline))

typedef struct
{
  const JugPuzzle *original; /* borrowed */
  JugPuzzle puzzle;          /* the reduced one */
  JugAmount grain;
  guint8 jug[JUG_OUTSIDE + 1]; /* a reduced jug's number in the original */

  guint words; /* in a key; the top bit of each is 0 */
  guint8 word[JUG_OUTSIDE + 1];
  guint8 shift[JUG_MAX_JUGS];
  guint64 mask[JUG_MAX_JUGS];
  guint64 unit[JUG_OUTSIDE + 1]; /* what one unit of water in the jug adds to its word */

  guint n_moves;
  JugMove moves[JUG_MAX_MOVES]; /* in the order of jug_list_moves (), legal or not */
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
JugState jug_graph_unpack (const JugGraph *self, const guint64 *key);
gboolean jug_graph_is_goal (const JugGraph *self, const guint64 *key);

/* To and from the original puzzle. Returns FALSE if no key stands for @state. */
gboolean jug_graph_import_state (const JugGraph *self, const JugState *state, guint64 *key);
JugState jug_graph_export_state (const JugGraph *self, const guint64 *key);
JugMove jug_graph_export_move (const JugGraph *self, guint move);

/* Lists the legal moves from @key and where they lead. Returns how many. */
guint jug_graph_expand (const JugGraph *self, const guint64 *key, JugEdge edges[JUG_MAX_MOVES]);

/* The pieces of jug_graph_expand (), for loops that are unrolled for @n jugs. */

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

JUG_UNROLLED void
jug_flow_init (JugFlow *flow, const JugGraph *graph, guint n, const guint64 *key)
{
#pragma GCC unroll 8
  for (guint j = 0; j < n; j++)
    {
      flow->supply[j] = jug_graph_get_level (graph, key, j);
      flow->room[j] = graph->puzzle.capacity[j] - flow->supply[j];
    }
  flow->supply[JUG_OUTSIDE] = graph->puzzle.tap ? G_MAXUINT64 : 0;
  flow->room[JUG_OUTSIDE] = graph->puzzle.drain ? G_MAXUINT64 : 0;
}

/* 0 if @move is not legal. */
JUG_UNROLLED JugAmount
jug_flow_get_amount (const JugFlow *flow, JugMove move)
{
  return MIN (flow->supply[move.from], flow->room[move.to]);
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

/* Calls @function with the number of jugs, as a constant, before its other arguments. */
#define JUG_UNROLL_FOR(graph, function, ...)                                                       \
  switch ((graph)->puzzle.n_jugs)                                                                  \
    {                                                                                              \
    case 1:                                                                                        \
      function (1, __VA_ARGS__);                                                                   \
      break;                                                                                       \
    case 2:                                                                                        \
      function (2, __VA_ARGS__);                                                                   \
      break;                                                                                       \
    case 3:                                                                                        \
      function (3, __VA_ARGS__);                                                                   \
      break;                                                                                       \
    case 4:                                                                                        \
      function (4, __VA_ARGS__);                                                                   \
      break;                                                                                       \
    case 5:                                                                                        \
      function (5, __VA_ARGS__);                                                                   \
      break;                                                                                       \
    case 6:                                                                                        \
      function (6, __VA_ARGS__);                                                                   \
      break;                                                                                       \
    case 7:                                                                                        \
      function (7, __VA_ARGS__);                                                                   \
      break;                                                                                       \
    default:                                                                                       \
      function (8, __VA_ARGS__);                                                                   \
    }
