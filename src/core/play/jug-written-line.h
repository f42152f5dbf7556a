/* A written solution as lines of tokens. Each kind of token is one character, so that the shape of
 * a line is a string: “Pour B into A (2, 5)” is “Pjtj(n,n)”. */
#pragma once

#include "core/jug-puzzle.h"

enum
{
  JUG_TOKEN_NUMBER = 'n',
  JUG_TOKEN_JUG = 'j',        /* “B”, “the big one” */
  JUG_TOKEN_JUG_NUMBER = 'k', /* a number that can only name a jug: “the 7 litre jug”, “jug 2” */
  JUG_TOKEN_IT = 'x',
  JUG_TOKEN_TAP = 'T',
  JUG_TOKEN_FILL = 'F',
  JUG_TOKEN_EMPTY = 'E', /* also “out”, “the drain” and the like, which make a pour an empty */
  JUG_TOKEN_POUR = 'P',
  JUG_TOKEN_REPEAT = 'R', /* stands for moves that are not written */
  JUG_TOKEN_FROM = 'f',
  JUG_TOKEN_TO = 't',
  JUG_TOKEN_IN = 'i',
  JUG_TOKEN_UNTIL = 'u', /* the rest of the clause is a remark */
  JUG_TOKEN_GOAL = 'g',  /* before the first move, the rest of the line restates the puzzle */
  JUG_TOKEN_WORD = 'w',
  JUG_TOKEN_OPEN = '(',
  JUG_TOKEN_CLOSE = ')',
  JUG_TOKEN_ARROW = '>',
  JUG_TOKEN_DASH = '-',
  JUG_TOKEN_COMMA = ',', /* also a semicolon, and what divides the cells of a table */
  JUG_TOKEN_IS = '=',    /* also a colon, and “holds” */
  JUG_TOKEN_STOP = '.',  /* also “then” and “and” */
};

#define JUG_UNKNOWN_JUG G_MAXUINT8

/* A stretch of a folded line. */
typedef struct
{
  const char *text;
  guint length;
  guint8 jug;       /* of JUG_TOKEN_JUG; JUG_UNKNOWN_JUG if the puzzle has none by that name */
  const char *unit; /* after a number, if it converts to the puzzle's; or NULL */
  guint unit_length;
} JugToken;

typedef struct
{
  guint number; /* from 1 */
  char *text;   /* as typed */
  char *folded;
  char *shape;
  JugToken *token;
} JugWrittenLine;

/* Returns: (transfer full): a JugWrittenLine for each line of @text that has a token. Units and
 * words such as “the” are no tokens. @text is UTF-8. */
GArray *jug_written_split_lines (const JugPuzzle *puzzle, const char *text);

/* Reads a number, or a dash as 0, in the puzzle's units. It rounds up, and then clears *@exact.
 * Past JUG_MAX_AMOUNT it gives one more than that. */
gboolean jug_written_read_amount (const JugPuzzle *puzzle, const JugToken *token, JugAmount *amount,
                                  gboolean *exact, GError **error);
