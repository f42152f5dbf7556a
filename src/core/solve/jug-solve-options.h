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
} JugSolveOptions;
