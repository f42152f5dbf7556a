/* The one definition of the legal moves, of what they do to a state and of what they cost. */
#pragma once

#include "core/jug-puzzle.h"

/* As a move's source, the tap; as its destination, the drain. */
#define JUG_OUTSIDE JUG_MAX_JUGS
#define JUG_MAX_MOVES (JUG_MAX_JUGS * (JUG_MAX_JUGS + 1))

typedef struct
{
  guint8 from;
  guint8 to;
} JugMove;

/* A move as made from a particular state. */
typedef struct
{
  JugMove move;
  JugAmount amount; /* the water moved */
  JugState before;
  JugState after;
} JugStep;

static inline JugMoveKind
jug_move_get_kind (JugMove move)
{
  if (move.from == JUG_OUTSIDE)
    return JUG_MOVE_FILL;
  return move.to == JUG_OUTSIDE ? JUG_MOVE_EMPTY : JUG_MOVE_POUR;
}

/* The water @move would shift from @state: 0 if the rules forbid it or it changes nothing, in
 * which case it is not a move. */
JugAmount jug_move_get_amount (const JugPuzzle *puzzle, const JugState *state, JugMove move);

JugStep jug_move_apply (const JugPuzzle *puzzle, const JugState *state, JugMove move);

/* In units of the puzzle's cost. */
JugAmount jug_move_get_cost (const JugPuzzle *puzzle, JugMove move, JugAmount amount);

/* Lists the moves from @state in the order every search tries them: fills, empties, then pours,
 * each from jug A on. Returns how many. */
guint jug_list_moves (const JugPuzzle *puzzle, const JugState *state, JugMove moves[JUG_MAX_MOVES]);

/* Finds the first listed move that turns @before into @after. */
gboolean jug_find_move (const JugPuzzle *puzzle, const JugState *before, const JugState *after,
                        JugMove *move);
