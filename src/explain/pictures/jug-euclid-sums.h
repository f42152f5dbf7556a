/* The equations in the pictures of Euclid's algorithm. They leave out “1 ×”. */
#pragma once

#include "core/analysis/jug-euclid-steps.h"
#include "explain/jug-equation.h"

#define JUG_MAX_WORKING_LINES 4

/* One step of working back: equations, each with the reason for it. */
typedef struct
{
  guint count;
  JugEquation *line[JUG_MAX_WORKING_LINES];
  char *reason[JUG_MAX_WORKING_LINES];
} JugWorking;

JugWorking jug_write_working (const JugEuclidSteps *steps, guint position);
void jug_working_clear (JugWorking *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugWorking, jug_working_clear)

/* A length keeps one colour in every picture. Leftovers borrow those that no jug has. */
guint jug_length_get_role (const JugEuclidSteps *steps, JugLength length);

/* The extended table has a row for each jug, then for each leftover. Its columns are the length, a
 * count for each jug and the sum that those make. Only a short table has room for equations. */
JugEquation *jug_write_table_cell (const JugEuclidSteps *steps, guint row, guint column);
gboolean jug_euclid_table_is_short (const JugEuclidSteps *steps);
