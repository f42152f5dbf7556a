/* The equations in the pictures of Euclid's algorithm. They leave out “1 ×”, and are for
 * puzzles without a JugSumObstacle. */
#pragma once

#include "core/analysis/jug-euclid-steps.h"
#include "explain/jug-equation.h"

#define JUG_MAX_WORKING_LINES 4

/* One step of working back: equations, each with the reason for it or NULL. */
typedef struct
{
  guint count;
  JugEquation *line[JUG_MAX_WORKING_LINES];
  char *reason[JUG_MAX_WORKING_LINES];
} JugWorking;

/* Whether working back ends by going from the gcd to the target. */
gboolean jug_working_has_target (const JugEuclidSteps *steps);

/* A step for each leftover, from the last, and one for the result. */
JugWorking jug_write_working (const JugEuclidSteps *steps, guint position);
void jug_working_clear (JugWorking *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugWorking, jug_working_clear)

/* A length keeps one colour in every picture. Leftovers borrow those that no jug has. */
guint jug_length_get_role (const JugEuclidSteps *steps, JugLength length);

/* “3 = 7 − 4”, for the leftover of that division. */
JugEquation *jug_write_leftover (const JugEuclidSteps *steps, guint division);

/* “3 = 2 × 7 − 11”, for a leftover's row of the table. */
JugEquation *jug_write_row_sum (const JugEuclidSteps *steps, guint row);

/* The table's columns are the length, and how many of the larger jug and the smaller make it. A
 * leftover's cell may be @worked from the two above, as in “1 − (−1) = 2”. */
JugEquation *jug_write_table_cell (const JugEuclidSteps *steps, guint row, guint column,
                                   gboolean worked);
