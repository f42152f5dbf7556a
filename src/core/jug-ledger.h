/* The ledger: every level as a whole-number combination of the capacities and starting levels. */
#pragma once

#include "core/jug-move.h"

typedef struct
{
  gint64 capacity[JUG_MAX_JUGS]; /* how many times each jug's capacity counts */
  gint64 start[JUG_MAX_JUGS];    /* the same for starting levels short of full */
} JugCombination;

typedef struct
{
  JugCombination jug[JUG_MAX_JUGS];
} JugLedger;

void jug_ledger_init (JugLedger *ledger, const JugPuzzle *puzzle);

/* A pour that empties its source adds the two lines, even if it also fills the destination. */
void jug_ledger_apply (JugLedger *ledger, const JugStep *step);

void jug_combination_add (JugCombination *sum, const JugCombination *term);
