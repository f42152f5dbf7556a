/* The words around the jugs and their row of amounts. Every result is translated plain text that
 * the caller frees. */
#pragma once

#include "core/analysis/jug-amounts.h"

/* The move that is under way or was just made or, at 0, what to do. */
char *jug_say_jugs_heading (const JugScene *scene, guint64 latest);

/* At rest: that the goal is met, or the rules, or the total. May be "". */
char *jug_say_jugs_note (const JugScene *scene, guint64 position);

char *jug_say_jugs (const JugScene *scene, guint64 position);

/* "size 5" or, under a level, "of 5". */
char *jug_say_size (const JugPuzzle *puzzle, guint jug, gboolean under_level);
char *jug_say_target (const JugPuzzle *puzzle, JugAmount amount);

/* A few words on what the row of amounts shows, not to be freed. With @lit, it follows the moves.
 */
const char *jug_say_row (const JugAmounts *amounts, gboolean lit);

/* At the start, which amounts are possible if not all are. Later, that all those have been made.
 * May be "". */
char *jug_say_made_amounts (const JugAmounts *amounts, guint64 position);

/* One amount, and what is known of it. */
char *jug_say_about_amount (const JugAmounts *amounts, JugAmount amount);
