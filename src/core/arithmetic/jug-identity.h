/* Identities target = Σ x[j]·capacity[j], as solutions to compare and to play. Safe on any thread;
 * every call takes microseconds. */
#pragma once

#include "core/jug-solution.h"

typedef struct
{
  gint64 x[JUG_MAX_JUGS];
  guint64 moves; /* as played by jug_identity_play () */
  guint64 laps;  /* two jugs: the times it empties both and starts again; 0 for a basic solution */
} JugIdentity;

/* Checks @x and counts its moves. Returns FALSE if it is no identity for the target, uses a jug of
 * capacity 0 or takes about 2^63 moves or more. */
gboolean jug_identity_init (JugIdentity *self, const JugPuzzle *puzzle, const gint64 *x);

/* With two jugs above capacity 0 the identities lie on a line. This finds the one @offset places
 * from the shortest, towards more of the first jug if positive. With fewer jugs there is only
 * offset 0. Returns FALSE if there is none or it is too long to play. */
gboolean jug_identity_init_on_line (JugIdentity *self, const JugPuzzle *puzzle, gint64 offset);

/* The solution that plays it, in full even if it passes the goal on the way. For an outcome's
 * identity that is the outcome's solution. */
JugSolution *jug_identity_play (const JugIdentity *self, const JugPuzzle *puzzle);
