/* Moves in words: “pour B A”, “Fill the 7 litre jug”, “把 2 升的壶倒空”. */
#pragma once

#include "core/jug-move.h"
#include "core/play/jug-written-line.h"

typedef enum
{
  JUG_CLAUSE_REMARK,
  JUG_CLAUSE_MOVE,
  JUG_CLAUSE_VAGUE,    /* more or less than one move: “empty it”, “repeat” */
  JUG_CLAUSE_MISNAMED, /* a verb whose jugs cannot be told */
} JugClauseKind;

/* The jug that token @index of @line names, or JUG_UNKNOWN_JUG. A number is a capacity or,
 * @by_place, counts the jugs from 1. */
guint8 jug_written_find_jug (const JugPuzzle *puzzle, const JugWrittenLine *line, gsize index,
                             gboolean by_place);

/* Reads the clause that starts at token *@index of @line, and steps past it. */
JugClauseKind jug_written_read_clause (const JugPuzzle *puzzle, const JugWrittenLine *line,
                                       gboolean by_place, gsize *index, JugMove *move);
