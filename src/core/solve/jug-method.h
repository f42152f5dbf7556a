/* The table of methods. */
#pragma once

#include "core/jug-outcome.h"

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
