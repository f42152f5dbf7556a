/* Finding the states in one line of a written solution. */
#pragma once

#include "core/jug-puzzle.h"

/* Returns: (transfer full): a GStrv for each state, holding the text of one level for each jug; or
 * NULL if the line's numbers cannot be grouped that way. @line is UTF-8. */
GPtrArray *jug_written_split (const JugPuzzle *puzzle, const char *line, GError **error);
