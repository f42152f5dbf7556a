/* The words for a puzzle's other solutions. Every result is translated plain text that the caller
 * frees. */
#pragma once

#include "core/solve/jug-alternatives.h"

/* "There are 2 best solutions.", or that they could not be counted. */
char *jug_say_best_count (const JugAlternatives *alternatives);

/* "1 of 2 best", for the listed solution at @index. */
char *jug_say_best_place (const JugAlternatives *alternatives, guint index);

/* "Best solution 2", to head its moves. */
char *jug_say_best_heading (guint index);

/* "Pouring the other way takes 8 moves." and, for a button, "Other Way: 8 moves". */
char *jug_say_other_way (const JugSolution *other_way);
char *jug_say_brief_other_way (const JugSolution *other_way);
