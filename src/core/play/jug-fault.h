/* Why a move, or a step from one written state to the next, is not allowed. */
#pragma once

#include "core/jug-move.h"

typedef enum
{
  JUG_FAULT_NONE,
  JUG_FAULT_SAME_JUG,
  JUG_FAULT_NO_JUG, /* from the tap straight to the drain */
  JUG_FAULT_NO_TAP,
  JUG_FAULT_NO_DRAIN,
  JUG_FAULT_FROM_VAT,
  JUG_FAULT_TAP_TO_VAT,
  JUG_FAULT_VAT_LIMIT, /* the vat would pass the largest amount */
  JUG_FAULT_WHOLE_JUGS,
  JUG_FAULT_SOURCE_EMPTY,
  JUG_FAULT_DESTINATION_FULL,
  JUG_FAULT_OVERFLOW,      /* the move's destination holds more than its capacity */
  JUG_FAULT_STOPPED_EARLY, /* the move stopped before a jug was full or empty */
  JUG_FAULT_NOT_ONE_MOVE,
} JugFaultKind;

typedef struct
{
  JugFaultKind kind;
  JugMove move; /* the one that seems to be meant */
} JugFault;

/* JUG_FAULT_NONE exactly when @move is legal from @state. */
JugFault jug_check_move (const JugPuzzle *puzzle, const JugState *state, JugMove move);

/* JUG_FAULT_NONE, with the move, exactly when one leads from @before to @after. */
JugFault jug_check_step (const JugPuzzle *puzzle, const JugState *before, const JugState *after);
