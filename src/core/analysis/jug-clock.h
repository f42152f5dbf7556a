/* The larger of two jugs as a clock, whose hand shows its level. Whole jugfuls of the smaller are
 * poured in, and it is emptied whenever it is full, so n jugfuls leave n × jugful modulo hours. */
#pragma once

#include "core/jug-puzzle.h"

#define JUG_MAX_HOURS 999999 /* so that a product of two amounts can be written out */

typedef struct
{
  guint64 jugfuls; /* in all; 0 before the first */
  JugAmount from;  /* the level before */
  JugAmount turn;  /* how far the hand goes */
  JugAmount to;    /* the level after; full only if that is the target */
} JugClockStep;

typedef struct
{
  JugPuzzle puzzle;
  guint large, small;
  JugAmount hours, jugful; /* their capacities */
  JugAmount gcd;
  gboolean has_target; /* the goal is a place on the clock */
  JugAmount target;
  gboolean missed;    /* no jugful ever ends there */
  gboolean inverting; /* the target is 1, whatever the puzzle asks for */
  gboolean found;     /* it ends on the target, rather than back at 0 */
  guint64 start;      /* the position of the empty clock; before it, the jug is still being bent */
  guint64 length;     /* the last position */
} JugClock;

/* The puzzle is classic, with two unequal jugs that hold from 1 to JUG_MAX_HOURS. */
JugClock *jug_clock_new (const JugPuzzle *puzzle, gboolean inverting);

/* In constant time. */
JugClockStep jug_clock_get_step (const JugClock *self, guint64 position);
