/* The cheapest identities for any number of jugs, by branch and bound on their lattice. */
#pragma once

#include "core/solve/jug-solve.h"

#define JUG_MAX_RANKED 16

typedef struct
{
  guint count;
  gboolean proved; /* no identity left out has a lower price than one listed */
  guint64 work;    /* the slices of the lattice tried */
  guint64 price[JUG_MAX_RANKED];
  gint64 x[JUG_MAX_RANKED][JUG_MAX_JUGS];
} JugRanking;

/* Finds the @wanted identities of least jug_price_identity (), cheapest first. There are at least
 * two usable jugs, and the goal, which can be reached, is that some jug holds a target. At the
 * bound on work it stops with what it has, which is always at least one.
 * Returns FALSE only when cancelled. @options may be NULL. */
gboolean jug_lattice_rank (const JugPuzzle *puzzle, guint wanted, const JugSolveOptions *options,
                           JugRanking *ranking, GError **error);
