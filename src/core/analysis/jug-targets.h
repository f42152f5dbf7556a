/* The least cost of many amounts at once, under any rules. */
#pragma once

#include "core/solve/jug-solve-options.h"

#define JUG_MAX_TARGETS 1000000

/* In place of a cost, and above every real one. */
#define JUG_COST_UNKNOWN (~(JugWide) 0)
#define JUG_COST_IMPOSSIBLE (JUG_COST_UNKNOWN - 1) /* proved */

typedef struct
{
  JugAmount first;
  JugAmount step;
  guint count;
  JugReason limit; /* the one that left some costs unknown, or JUG_REASON_NONE */
  JugWide cost[];  /* of first + i × step, in units of the puzzle's cost */
} JugTargets;

/* The goal of @puzzle is an amount. Settles it and the next amounts, @step apart and @count in all,
 * each held in the way that the goal asks. Ignores the method of @options, which may be NULL. Safe
 * on any thread.
 * Returns: (transfer full): NULL only with G_IO_ERROR_CANCELLED. */
JugTargets *jug_targets_new (const JugPuzzle *puzzle, JugAmount step, guint count,
                             const JugSolveOptions *options, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugTargets, g_free)

static inline JugAmount
jug_targets_get_amount (const JugTargets *self, guint index)
{
  return self->first + index * self->step;
}
