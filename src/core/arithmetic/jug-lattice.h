/* The identities target = Σ x[j]·capacity[j] are the points of a lattice. This finds the one whose
 * shares add up to the least, by branch and bound. */
#pragma once

#include "core/arithmetic/jug-score.h"
#include "core/solve/jug-solve-options.h"

typedef struct _JugLattice JugLattice;

/* What one jug adds to the score, as a convex function of its x in three straight pieces. The
 * middle one runs from @low to @low + 1. */
typedef struct
{
  int low;
  JugScore at_low;
  JugScore slope[3];
} JugShare;

typedef struct
{
  gint64 target;
  JugShare share[JUG_MAX_JUGS];
  JugScore discount; /* taken off their sum */
  gboolean exact;    /* that is a point's score, and not just a lower bound on it */

  /* Is shown each point that may beat the best score, and lowers that if it does. */
  void (*judge) (const gint64 *x, gpointer data);
  gpointer data;
} JugLatticeQuery;

/* @puzzle has at least two usable jugs, and outlives the result. All its searches together may try
 * the work of @options, in slices of the lattice. */
JugLattice *jug_lattice_new (const JugPuzzle *puzzle, const JugSolveOptions *options);
void jug_lattice_free (JugLattice *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugLattice, jug_lattice_free)

/* Returns whether it is proved that no point beats *@best, as the judge has left it. It gives up
 * when an inexact query keeps showing points that are no better, and when the lattice is spent, but
 * for that only once there is a best. */
gboolean jug_lattice_search (JugLattice *self, const JugLatticeQuery *query, JugScore *best);

/* Whether the work is used up, or cancelled. */
gboolean jug_lattice_is_spent (const JugLattice *self);
guint64 jug_lattice_get_work (const JugLattice *self);
