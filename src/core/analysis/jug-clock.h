/* The larger of two jugs as a clock, whose hand shows its level. Full and empty are the same place,
 * so on any path a jugful poured in or out turns the hand by the smaller jug's capacity. */
#pragma once

#include "core/jug-scene.h"

#define JUG_MAX_HOURS 9999
#define JUG_MAX_JUGFULS 6 /* in a strip */
#define JUG_MAX_LAPS 3.25

/* The pours that together empty or fill the smaller jug. */
typedef struct
{
  JugAmount from, to; /* below the clock's hours */
  JugAmount length;
  JugAmount behind; /* the length of strip before it */
  JugAmount poured; /* so far; short of the length only in the last of a strip */
  gboolean back;    /* out of the larger jug */
  guint64 position; /* of its latest pour */
} JugClockJugful;

/* The latest jugfuls, oldest first, and what the latest step did to the hand. */
typedef struct
{
  JugClockJugful jugful[JUG_MAX_JUGFULS + 1];
  guint count;
  JugAmount length;
  JugAmount hand; /* before the step */
  gint64 turn;
  gboolean wraps;   /* the steps are whole jugfuls, so a full jug is emptied at once */
  gboolean pouring; /* the turn is part of the last jugful */
} JugClockStrip;

typedef struct
{
  const JugScene *scene; /* borrowed */
  guint large, small;
  JugAmount hours, step; /* their capacities */
  JugAmount gcd;
  gboolean has_goal; /* the goal is a place on the clock */
  JugAmount goal;
  gboolean missed;    /* no jugful ever ends there, and that is no secret */
  gboolean inverting; /* each step pours a whole jugful in, and the goal is 1 */
  guint64 jugfuls;    /* that bring the hand to 1 if inverting and not missed, or else back to 0 */
  double laps;        /* that the strip may reach */
  gboolean back;      /* the solution pours out of the larger jug */
} JugClock;

/* The puzzle is classic, with two unequal jugs that hold from 1 to JUG_MAX_HOURS. */
JugClock *jug_clock_new (const JugScene *scene, gboolean inverting);

/* After @n steps, in constant time. A missed goal has no moves, so it gets a whole cycle. */
JugClockStrip jug_clock_get_strip (const JugClock *self, guint64 n);
