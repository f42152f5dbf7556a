/* The water that has come in and where it has gone, in whole jugfuls as far as it can be:
 * start + Σ added × capacity + topped_up − Σ taken × capacity − spilt = left. */
#pragma once

#include "core/jug-solution.h"

typedef struct
{
  guint64 added[JUG_MAX_JUGS];
  guint64 emptied[JUG_MAX_JUGS];
  gboolean waiting[JUG_MAX_JUGS]; /* poured full, so taken away, though not yet emptied */
  JugAmount start;
  JugAmount topped_up; /* from the tap into jugs that were not empty */
  JugAmount spilt;     /* down the drain from jugs that were not full */
  JugState state;      /* all 0 for a sum that is not being poured */
  JugAmount left;
} JugTally;

static inline guint64
jug_tally_get_taken (const JugTally *self, guint jug)
{
  return self->emptied[jug] + self->waiting[jug];
}

void jug_tally_apply (JugTally *self, const JugPuzzle *puzzle, const JugStep *step);

/* The JugTally after each move of @path, from 0; NULL if it is too long to replay. */
GArray *jug_list_tallies (const JugSolution *path);

/* After @n moves. Without @tallies it is read from the ledger, in constant time. That is as true,
 * but leaves out jugfuls that cancel, such as all those before the jugs were last empty. */
JugTally jug_tally_get (const JugSolution *path, const GArray *tallies, guint64 n);
