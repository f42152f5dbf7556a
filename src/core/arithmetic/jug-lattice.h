/* The shortest identity for any number of jugs, by branch and bound on the lattice of them all. */
#pragma once

#include "core/solve/jug-solve-options.h"

typedef struct
{
  gint64 x[JUG_MAX_JUGS];
  guint64 length;  /* jug_identity_length () */
  gboolean proved; /* no identity is shorter */
  guint64 work;    /* the slices of the lattice tried */
} JugLatticePoint;

/* There are at least two usable jugs, and the goal, which can be reached, is that some jug holds a
 * target. At the bound on work it stops with the best so far, and there always is one.
 * Returns FALSE only when cancelled. @options may be NULL. */
gboolean jug_lattice_find_shortest (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                    JugLatticePoint *best, GError **error);
