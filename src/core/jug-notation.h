/* The one-line notation, the same in every locale:
 *
 *     VESSELS [from LEVELS] to GOAL [no-tap] [no-drain] [whole-jugs] [cost COST] [unit UNIT]
 */
#pragma once

#include "core/jug-puzzle.h"

/* Reads a puzzle as people type it. @text may be any bytes. On failure @puzzle is untouched and
 * the message, one line, names the word or field and the cause. */
gboolean jug_notation_parse (const char *text, JugPuzzle *puzzle, GError **error);

/* The same, but a missing goal gives JUG_GOAL_NONE. */
gboolean jug_notation_parse_jugs (const char *text, JugPuzzle *puzzle, GError **error);

/* The canonical text, which parses back to the same puzzle. */
char *jug_notation_print (const JugPuzzle *puzzle);

/* Whether the two have the same canonical text. */
gboolean jug_puzzle_equal (const JugPuzzle *a, const JugPuzzle *b);
