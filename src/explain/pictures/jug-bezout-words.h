/* The words of the Bézout tab. Every result is the caller's to free. */
#pragma once

#include "core/analysis/jug-sum.h"
#include "core/jug-scene.h"
#include "explain/jug-equation.h"

/* The parts of the upper strip, and of the lower. */
typedef enum
{
  JUG_PART_START,
  JUG_PART_ADDED,
  JUG_PART_TOPPED_UP,
  JUG_PART_SPILT,
  JUG_PART_EMPTIED,
  JUG_PART_HELD,
  JUG_PART_LEFT, /* of a sum that is not being poured */
  JUG_PART_TARGET,
} JugPartKind;

/* "2 × 5" or, if @worded, "2 jugfuls of 5"; just the amount if @times is 0. */
char *jug_say_part_size (const JugPuzzle *puzzle, guint64 times, JugAmount amount, gboolean worded);

/* "2 × 5 from the tap", for a @size of "2 × 5". */
char *jug_say_part (JugPartKind kind, guint jug, const char *size);

/* What became of a jugful that was poured off. */
char *jug_say_jugful (guint jug, gboolean waiting);

/* "2 × 5 − 2 × 3 = 4". */
JugEquation *jug_write_tally (const JugPuzzle *puzzle, const JugTally *tally, gboolean brief);

/* Why there is no picture, or NULL. */
char *jug_say_no_strips (const JugScene *scene);
char *jug_say_no_sum_line (const JugScene *scene);

/* A heading and a caption: for move @n of @path; for the student's own sum; and for a target that
 * is not made of @piece or, if that is 0, is too large. */
GStrv jug_say_strips (const JugSolution *path, const GArray *tallies, guint64 n);
GStrv jug_say_own_sum (const JugPuzzle *puzzle, const JugTally *tally, gboolean pourable);
GStrv jug_say_missed_sum (const JugPuzzle *puzzle, JugAmount piece);

/* "3x + 5y = 4". */
JugEquation *jug_write_sum_line (const JugPuzzle *puzzle, const JugSumLine *line);

/* The caption, the titles of the two axes and, if there are solutions, the formulas for x and y. */
GStrv jug_say_sum_line (const JugPuzzle *puzzle, const JugSumLine *line);

/* "4 = 2 × 5 − 2 × 3, poured in 6 moves". */
char *jug_say_sum_point (const JugPuzzle *puzzle, const JugSumLine *line, int k);
