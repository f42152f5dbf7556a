/* The words for amounts, states, moves and puzzles. Every result is translated plain text that the
 * caller frees. */
#pragma once

#include "explain/jug-equation.h"

/* For ngettext (), whose count is narrower than ours: a number with the same plural form. */
gulong jug_plural (guint64 count);

/* A whole number with a real minus sign. */
char *jug_say_integer (gint64 value);

/* A count with its digits grouped by no-break spaces once it has five: "4012", "3 092 400". */
char *jug_say_count (guint64 count);

/* "6 moves". */
char *jug_say_moves (guint64 count);

/* "Move 2 of 6". */
char *jug_say_position (guint64 position, guint64 length);

/* "3", "3 and 5", "3, 5 and 8". @items ends with NULL. */
char *jug_say_list (const char *const *items);
char *jug_say_amounts (const JugPuzzle *puzzle, const JugAmount *amounts, guint count);

/* Sentences one after another, spaced as the language likes, up to the first NULL. */
char *jug_say_sentences (const char *const *sentences);
#define JUG_SAY_ALL(...) jug_say_sentences ((const char *[]){ __VA_ARGS__, NULL })

/* "Measure 4 with jugs of 3 and 5". */
char *jug_say_puzzle (const JugPuzzle *puzzle);

/* "Start from (8, 0, 0). No tap and no drain.", or "" for a classic puzzle that counts moves. */
char *jug_say_rules (const JugPuzzle *puzzle);

/* Why a picture that knows only the basic rules does not apply, or NULL if they are all there is.
 */
char *jug_say_unsuited (const JugPuzzle *puzzle);

/* "Pour B → A". The brief one is for a picture, as jug_get_brief_name () is. */
char *jug_say_move (const JugPuzzle *puzzle, JugMove move);
char *jug_say_brief_move (const JugPuzzle *puzzle, JugMove move);

/* "3 litres", "3 litres in a vat" or "1 in 2 jugs at once", for a goal that is one amount. */
char *jug_say_wanted (const JugPuzzle *puzzle);

/* "Jug A", "Vat C", or its own name. */
char *jug_say_jug (const JugPuzzle *puzzle, guint jug);

/* "Pour 3 from B into A". */
char *jug_say_step (const JugPuzzle *puzzle, const JugStep *step);

/* "A holds 3 of 3 and B holds 2 of 5". */
char *jug_say_state (const JugPuzzle *puzzle, const JugState *state);
