/* The larger of two jugs as a clock, whose hand shows its level. Whole jugfuls of the smaller are
 * poured in, and it is emptied whenever it is full, so n jugfuls leave n × jugful modulo hours. */
#pragma once

#include "core/jug-puzzle.h"

#define JUG_MAX_HOURS 999999 /* so that a product of two amounts can be written out */

typedef enum
{
  JUG_CLOCK_START,  /* nothing is poured yet */
  JUG_CLOCK_POUR,   /* one more jugful */
  JUG_CLOCK_REPEAT, /* the jugfuls that make 1, as many times as the target */
  JUG_CLOCK_REDUCE, /* the same, less those that only bring the hand back */
} JugClockStepKind;

typedef struct
{
  JugClockStepKind kind;
  guint64 jugfuls; /* in all */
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
  gboolean inverting; /* the pouring looks for 1, rather than for the target */
  gboolean found;     /* it ends on what it looks for, rather than back at 0 */
  guint64 pours;
  guint64 start;  /* the position of the empty clock; before it, the jug is still being bent */
  guint64 length; /* the last position */
} JugClock;

/* The puzzle is classic, with two unequal jugs that hold from 1 to JUG_MAX_HOURS. */
JugClock *jug_clock_new (const JugPuzzle *puzzle, gboolean inverting);

/* In constant time. */
JugClockStep jug_clock_get_step (const JugClock *self, guint64 position);
