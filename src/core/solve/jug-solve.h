/* Solving: the table of methods, and the one call that runs any of them. */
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

struct _JugMethod
{
  const char *id;      /* as on the command line */
  const char *title;   /* untranslated; in plain words */
  const char *summary; /* untranslated; one sentence on how it works and what it proves */
  gboolean searches;   /* it expands states */
  JugOutcome *(*run) (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error);
};

/* The methods, "auto" first; NULL past the last. */
const JugMethod *jug_method_get (guint index);
const JugMethod *jug_method_find (const char *id);

/* Decides by arithmetic where it can, then runs the method. Safe on any thread; returns within a
 * few milliseconds of being cancelled. @options may be NULL.
 * Returns: (transfer full): an outcome, solved or not; NULL with G_IO_ERROR_CANCELLED, or with
 * JUG_ERROR_DECLINED and the reason if the Bézout method was asked for and does not apply. */
JugOutcome *jug_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error);
