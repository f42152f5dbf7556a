/* Neighbouring solutions of ax + by = target, as a lesson's table lists them. */
#pragma once

#include "core/lessons/jug-illustration.h"

#define JUG_MOST_WAYS 3
#define JUG_WAYS_LARGEST_JUG 1000 /* so that the sums can be written out */

typedef struct
{
  gint64 times[JUG_MOST_WAYS][2]; /* x and y, in order of x; what is poured away is negative */
  guint count;
  guint asked;    /* the first or the last row */
  guint jug;      /* whose jugfuls come from the tap in that row */
  gint64 guess;   /* as JUG_JUGFULS_GUESS; if above 0, that row is the student's */
  gint64 step[2]; /* towards that row */
} JugWays;

/* The third time that the smaller jug leaves the target. Without one, there is no table. */
gboolean jug_ways_find_third (const JugPuzzle *puzzle, JugFact *fact);

/* The ways that lead up to an illustration's @work or, if that is all 0, to the third. */
JugWays jug_ways_make (const JugPuzzle *puzzle, const gint64 *work);
