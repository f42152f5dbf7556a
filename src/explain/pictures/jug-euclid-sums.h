/* The equations in the pictures of Euclid's algorithm. They leave out “1 ×”, and are for
 * puzzles that pass jug_gcd_has_sum (). */
#pragma once

#include "core/analysis/jug-euclid-steps.h"
#include "explain/jug-equation.h"

/* The lines of one step of working back. */
typedef enum
{
  JUG_WORKING_BEFORE,  /* 1 = 4 − 3 */
  JUG_WORKING_SWAPPED, /* 1 = 4 − (7 − 4) */
  JUG_WORKING_OPENED,  /* 1 = 4 − 7 + 4 */
  JUG_WORKING_RESULT,  /* 1 = 2 × 4 − 7 */
} JugWorkingLine;

/* The first step and the last make no swap, and have only a result. */
JugEquation *jug_write_working (const JugEuclidSteps *steps, guint position, JugWorkingLine line);

/* A length keeps one colour in every picture. Leftovers borrow those that no jug has. */
guint jug_length_get_role (const JugEuclidSteps *steps, JugLength length);

/* “3 = 7 − 4”, for the leftover of that division. */
JugEquation *jug_write_leftover (const JugEuclidSteps *steps, guint division);

/* The table's columns are the length, and how many of the larger jug and the smaller make it. A
 * leftover's cell may be @worked from the two above, as in “1 − (−1) = 2”. */
JugEquation *jug_write_table_cell (const JugEuclidSteps *steps, guint row, guint column,
                                   gboolean worked);
