/* What a caller asks of any method. */
#pragma once

#include "core/jug-outcome.h"

#include <gio/gio.h>
#include <stdatomic.h>

#define JUG_DEFAULT_MEMORY ((gsize) 1 << 30)

/* All zeros gives the defaults. */
typedef struct
{
  const JugMethod *method; /* NULL is "auto" */
  gsize memory;            /* bytes */
  guint64 work;            /* the most states to expand, or lattice points to try */
  GCancellable *cancellable;
  _Atomic guint64 *progress; /* work done so far, for another thread to sample */

  /* Called on the solving thread with each solved outcome that beats the last, in its solution or
   * its lower bound, while there is still work to do. It is lent; take a reference to keep it. */
  void (*improved) (JugOutcome *outcome, gpointer data);
  gpointer improved_data;
} JugSolveOptions;
