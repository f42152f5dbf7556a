/* Two jugs as a clock. With capacities a ≤ b it has b hours, and its hand shows the water in jugs
 * that are not full, modulo b: after any move, the level of the one jug that is partly full, or 0.
 *
 * A pour keeps the total, so it turns the hand only when the small jug stops or starts being full:
 * a hours on, or a hours back. That holds on every path, whichever way it pours. Filling or
 * emptying a partly full jug is the only other move that shifts the hand. */
#pragma once

#include "core/jug-solution.h"

#define JUG_MAX_GOAL_HOURS 4

typedef struct
{
  JugPuzzle puzzle;
  guint large;     /* the jug that is the clock */
  guint small;     /* the jug that turns it */
  JugAmount hours; /* b */
  JugAmount step;  /* a */
  JugAmount gcd;
  JugAmount inverse; /* of a modulo b; 0 if there is none */

  /* Where the hand is in goal states that have a jug empty or full. */
  guint n_goals;
  JugAmount goal[JUG_MAX_GOAL_HOURS];

  /* The first hour of each star, from which it takes every gcd-th. Starting water adds to the one
   * through 0. */
  guint n_stars;
  JugAmount star[4];
} JugClock;

typedef enum
{
  JUG_TURN_NONE,
  JUG_TURN_ON,
  JUG_TURN_BACK,
  JUG_TURN_JUMP, /* by a fill or an empty */
} JugTurnKind;

typedef struct
{
  JugTurnKind kind;
  JugMoveKind move;
  JugAmount from;
  JugAmount to;
} JugTurn;

/* @puzzle has a tap, a drain and exactly two jugs above capacity 0. */
JugClock jug_clock_make (const JugPuzzle *puzzle);

JugAmount jug_clock_get_hour (const JugClock *self, const JugState *state);

/* What move @n of @path, from 1, does to the hand. For 0, the hand at rest at the start. */
JugTurn jug_clock_get_turn (const JugClock *self, const JugSolution *path, guint64 n);

/* Whether some moves bring the hand to @hour. */
gboolean jug_clock_reaches (const JugClock *self, JugAmount hour);
guint64 jug_clock_count_reached (const JugClock *self);
