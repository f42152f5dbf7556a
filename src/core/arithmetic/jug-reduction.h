/* Choosing the gauge to branch on. This is the only use of floating point in the Bézout method, and
 * it cannot affect a proof: it picks whole-number row operations, which are then done exactly. */
#pragma once

#include "core/arithmetic/jug-tableau.h"

/* Recombines the gauges so that they are short, as a start for the calls below. */
void jug_reduce_evenly (JugTableau *tableau);

/* Recombines the gauges so that the last takes few values on the points that cost at most @limit,
 * judging that body by its edges at the shortest point. Returns whether the last gauge changed. */
gboolean jug_reduce_by_edges (JugTableau *tableau, const mpz_t limit);

/* The same for a body that is longer than its edges suggest: slower, because it measures the body
 * by slicing it, in @spare. */
gboolean jug_reduce_by_chords (JugTableau *tableau, const mpz_t limit, JugTableau *spare);
