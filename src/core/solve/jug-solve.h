/* Solving: the table of methods, and the one call that runs any of them. */
#pragma once

#include "core/solve/jug-solve-options.h"

struct _JugMethod
{
  const char *id;      /* as on the command line */
  const char *title;   /* untranslated; in plain words */
  const char *summary; /* untranslated; one sentence on how it works and what it proves */
  const struct _JugSearchKind *search; /* NULL for "auto" and "bezout" */
};

/* The methods, "auto" first; NULL past the last. */
const JugMethod *jug_method_get (guint index);
const JugMethod *jug_method_find (const char *id);

/* Decides by arithmetic where it can, then runs the method. Safe on any thread; returns within a
 * few milliseconds of being cancelled. @options may be NULL.
 * Returns: (transfer full): an outcome, solved or not; NULL with G_IO_ERROR_CANCELLED, or with
 * JUG_ERROR_DECLINED and the reason if the Bézout method was asked for and does not apply. */
JugOutcome *jug_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error);
