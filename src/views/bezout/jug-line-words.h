/* The sentences of the Bézout view. Every result is translated plain text that the caller frees. */
#pragma once

#include "views/bezout/jug-line.h"

/* Why @puzzle has neither a line nor a list of identities, or NULL if it has one. */
char *jug_say_no_identities (const JugPuzzle *puzzle);

/* What the line's points are, or why it has none. */
char *jug_say_line (const JugLine *line);

/* What a list of identities is. @proved: none has fewer moves than the @first. */
char *jug_say_shortlist (const JugPuzzle *puzzle, const JugIdentity *first, gboolean proved);

/* "6 moves" or, from ten million on, "≈ 8.5·10¹⁷ moves". */
char *jug_say_rough_moves (guint64 count);

/* "with 2 laps", or NULL for a basic solution. */
char *jug_say_laps (const JugIdentity *identity);

/* "4 = 2·5 − 2·3: 6 moves". */
char *jug_say_identity_moves (const JugPuzzle *puzzle, const JugIdentity *identity);

/* What move @n does to the sum: "B fills from the tap: add 5". */
char *jug_say_stair (const JugStaircase *staircase, guint64 n);

/* For a screen reader: the @caption, the sum after @n moves and the @count @identities. */
char *jug_say_identities (const char *caption, const JugStaircase *staircase, guint64 n,
                          const JugIdentity *identities, guint count);
