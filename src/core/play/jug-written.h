/* A solution written down as its states: “(0, 0) (0, 5) (3, 2)”. */
#pragma once

#include "core/jug-solution.h"
#include "core/play/jug-fault.h"

#define JUG_WRITTEN_MAX_MOVES 10000
#define JUG_WRITTEN_MAX_BYTES 1000000

typedef struct
{
  JugSolution *attempt; /* the moves before the first that is not allowed */
  JugFault fault;       /* of the move after those; JUG_FAULT_NONE if there is none */
  char *state; /* where that move was said to lead, as “(3, 2)”; NULL without a fault */
} JugWritten;

/* Reads states as people type them: in brackets or not, one a line or in a row, with arrows, line
 * numbers or words between them, and with or without the start. @text may be any bytes. Returns
 * NULL, with a message that names the line, if it cannot be read or is past a limit. Linear time.
 */
JugWritten *jug_written_parse (const JugPuzzle *puzzle, const char *text, GError **error);

void jug_written_free (JugWritten *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugWritten, jug_written_free)

/* Every state from the start on, which parses back to the same moves. Fails only past a limit. */
char *jug_written_print (const JugSolution *attempt, GError **error);
