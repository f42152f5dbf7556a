/* The words of Why Not. Every result is translated plain text that the caller frees. */
#pragma once

#include "views/why-not/jug-why-not.h"

/* "9 lies between the marks". */
char *jug_why_not_say_claim (const JugWhyNot *self);

/* What the panel under the jugs shows, or NULL if it needs no heading. For a closed set, @shown is
 * how many of its states there is room for. */
char *jug_why_not_say_heading (const JugWhyNot *self, guint32 shown);

/* What the proof notices about a jug: "3 marks of 2" or "partly full". May be NULL. */
char *jug_why_not_say_note (const JugWhyNot *self, guint jug);

/* What an example shows: "up 3 marks" or "A ends full". */
char *jug_why_not_say_lesson (const JugWhyNot *self, const JugStep *step);

/* "3 too much". */
char *jug_why_not_say_excess (const JugWhyNot *self);

char *jug_why_not_say_caption (const JugWhyNot *self, const JugOutcome *outcome);

/* The whole picture, for a screen reader. */
char *jug_why_not_describe (const JugWhyNot *self, const JugOutcome *outcome);
