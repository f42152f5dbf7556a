/* The output, always in UTF-8. A failed write sticks to the stream, and main () reports it. */
#pragma once

#include "core/jug-outcome.h"
#include "core/sets/jug-set.h"

#define JUG_PROGRAM "decant-cli"

/* These three print on standard error, one line a cause. The last returns how many. */
void jug_print_error (const char *message);
void jug_print_line_error (const char *path, guint line, const char *cause);
guint jug_print_bad_lines (const char *path, const JugSet *set);

/* Prints @text as a line and frees it. Prints nothing if it is NULL or empty. */
void jug_print_line (char *text);

/* Prints @text in a column @width wide: on the right, or on the left if @width is negative. */
void jug_print_cell (const char *text, int width);

/* Prints @text, which has no control characters, as a JSON string. */
void jug_print_json_string (const char *text);

/* The puzzle and its rules, in words. */
void jug_print_puzzle (const JugPuzzle *puzzle);

/* The headline and the verdict and, for an impossible puzzle, the nearest that can be solved. */
void jug_print_verdict (const JugOutcome *outcome);

/* The moves after @skipped, up to and including @last: as a table, or as a further JSON member. */
void jug_print_moves (const JugSolution *solution, guint64 skipped, guint64 last);
void jug_print_json_moves (const JugSolution *solution, guint64 skipped, guint64 last);
