/* Which searches "auto" runs where arithmetic leaves something open, and for how long. */
#pragma once

#include "core/arithmetic/jug-score.h"
#include "core/solve/jug-solve-options.h"

/* Where the best score is known to lie. */
typedef struct
{
  JugScore least;
  JugScore most;
} JugScoreRange;

/* The search that suits a small puzzle. */
const JugMethod *jug_auto_get_first (const JugPuzzle *puzzle);

/* Gives that search a few milliseconds. Both calls set the outcome's method, and return NULL only
 * when cancelled. */
JugOutcome *jug_auto_search_briefly (const JugPuzzle *puzzle, const JugSolveOptions *options,
                                     GError **error);

/* Follows the @brief search, which it takes, to the limits of @options if that was stopped. If a
 * solution is @known already, which may be NULL, a search that plainly cannot finish is not begun,
 * and one with little to hope for gets a few seconds. */
JugOutcome *jug_auto_search_on (JugOutcome *brief, const JugSolveOptions *options,
                                const JugScoreRange *known, GError **error);
