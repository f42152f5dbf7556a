/* The walk that keeps pouring one jug into another: empty the sink if it is full, otherwise fill
 * the source if it is empty, otherwise pour.
 *
 * It goes in rounds of two beats: a pour, then a fill or an empty. With capacities a and b, a round
 * adds a to the water in the two jugs or takes b away, which is the same thing modulo a + b, so one
 * division finds any round. A beat is a move unless it pours from an empty source. */
#pragma once

#include "core/arithmetic/jug-score.h"
#include "core/jug-ledger.h"

typedef struct
{
  guint source;
  guint sink;
  JugAmount a;     /* the source's capacity */
  JugAmount b;     /* the sink's */
  JugAmount water; /* in the two at the start */
  JugAmount first; /* the part of that in the source */
  guint64 lap;     /* the rounds after which it repeats */
  guint64 restart; /* the rounds until both jugs are next empty; 0 if they never are */
} JugWalk;

/* Both capacities are above 0, and the sink is not full in @start. */
JugWalk jug_walk_make (const JugPuzzle *puzzle, guint source, guint sink, const JugState *start);

/* How many of the first @beats are moves. */
JugWide jug_walk_count_moves (const JugWalk *self, JugWide beats);

/* What the first @beats < 2^64 come to. */
JugScore jug_walk_score (const JugWalk *self, guint64 beats, const JugRates *rates);

/* The move that the walk makes from @state. */
JugMove jug_walk_get_move (const JugWalk *self, const JugState *state);

/* Plays @n < 2^63 moves, in constant time, on the @state it starts from and on its @ledger, which
 * may be NULL. */
void jug_walk_play (const JugWalk *self, guint64 n, JugState *state, JugLedger *ledger);
