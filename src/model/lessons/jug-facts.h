/* The facts that lessons ask about, each worked out from the puzzle. Meant for small puzzles: the
 * calls solve on the calling thread. */
#pragma once

#include "core/jug-puzzle.h"

typedef enum
{
  JUG_FACT_NUMBER, /* a whole number in ASCII */
  JUG_FACT_TRUTH,  /* "1" or "0" */
  JUG_FACT_WORDS,
} JugFactKind;

/* @name is a fact and its arguments, such as "gcd" or "left B A". @kind may be NULL. Returns NULL
 * if there is no such fact. */
char *jug_fact_find (const JugPuzzle *puzzle, const char *name, JugFactKind *kind);

/* Replaces each {name} in @text by that fact. */
char *jug_fact_fill_in (const JugPuzzle *puzzle, const char *text);
