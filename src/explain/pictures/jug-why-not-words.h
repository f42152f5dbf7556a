/* The words for why a puzzle is impossible. Every result is translated plain text that the caller
 * frees. */
#pragma once

#include "core/analysis/jug-why-not.h"

/* "Impossible: 9 is not a multiple of 2". */
char *jug_why_not_say_claim (const JugWhyNot *self);

/* Why that is so. With @lined, the jugs show the levels that the proof allows. */
char *jug_why_not_say_reason (const JugWhyNot *self, gboolean lined);

/* "3 too much". */
char *jug_why_not_say_excess (const JugWhyNot *self);

/* Why there is nothing to rule out, or NULL. */
char *jug_say_why_no_proof (const JugScene *scene);
