/* A solution as a student writes it: states, a table, or moves in words. */
#pragma once

#include "core/jug-solution.h"
#include "core/play/jug-fault.h"

#define JUG_WRITTEN_MAX_MOVES 10000
#define JUG_WRITTEN_MAX_BYTES 1000000

typedef struct
{
  JugSolution *attempt; /* the moves before the first that is not allowed */
  JugFault fault;       /* of the move after those; JUG_FAULT_NONE if there is none */
  guint line;           /* of that move, from 1 */
  char *state; /* where it was said to lead, as “(3, 2)”; NULL if it was given in words */
  guint8 order[JUG_MAX_JUGS]; /* the jug of each level, as they were written */
} JugWritten;

/* Tries each layout on the whole of @text, which may be any bytes, and takes one that gives a
 * solution or else the one that gets furthest. It reports a fault, or an attempt that stops short,
 * only if no line or other reading leaves room for doubt. Otherwise, and past a limit, it returns
 * NULL with a message that names the line. Linear time. */
JugWritten *jug_written_parse (const JugPuzzle *puzzle, const char *text, GError **error);

void jug_written_free (JugWritten *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugWritten, jug_written_free)

/* Every state from the start on, which parses back to the same moves. Fails only past a limit. */
char *jug_written_print (const JugSolution *attempt, GError **error);
