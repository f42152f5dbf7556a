/* The words of the Bézout tab. Every result is the caller's to free. */
#pragma once

#include "core/analysis/jug-sum.h"
#include "core/jug-scene.h"
#include "explain/jug-equation.h"

/* The parts of the upper strip, of the lower, and of the bars for an impossible target. */
typedef enum
{
  JUG_PART_START,
  JUG_PART_ADDED,
  JUG_PART_TOPPED_UP,
  JUG_PART_SPILT,
  JUG_PART_EMPTIED,
  JUG_PART_HELD,
  JUG_PART_LEFT, /* of a sum that is not being poured */
  JUG_PART_GONE, /* these two say what became of one jugful */
  JUG_PART_WAITING,
  JUG_PART_JUG,
  JUG_PART_TARGET,
  JUG_PART_ODD,
  JUG_PART_SHORT,
} JugPartKind;

/* "2 × 5", or just the amount if @times is 0; and, for that @size, "2 × 5 from the tap". */
char *jug_say_part_size (const JugPuzzle *puzzle, guint64 times, JugAmount amount);
char *jug_say_part (const JugPuzzle *puzzle, JugPartKind kind, guint jug, const char *size);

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
GStrv jug_say_near_misses (const JugPuzzle *puzzle, const JugNearMisses *misses);

/* "3x + 5y = 4" or, for a @point that leaves at least 0, "Ring: 3 × (−1) + 5 × 1 = 2". */
JugEquation *jug_write_sum_line (const JugPuzzle *puzzle, const JugSumLine *line,
                                 const gint64 *point);

/* A caption, and the formulas or NULL: for the walk to a dot or, once @arrived, for the jump. */
GStrv jug_say_sum_line (const JugPuzzle *puzzle, const JugSumLine *line, gboolean arrived);

/* "x = jugfuls of 3", and "5 more 3s: +15". */
char *jug_say_sum_axis (const JugPuzzle *puzzle, const JugSumLine *line, guint axis);
char *jug_say_sum_jump (const JugPuzzle *puzzle, const JugSumLine *line, guint axis);

/* "(−2, 2)" over "6 moves". With no solutions, @k is 0 or 1 for the miss below or above. */
char *jug_say_sum_point (const JugPuzzle *puzzle, const JugSumLine *line, gint64 k);

/* "(−1, 2)" over "−1 × 3 + 2 × 5". */
char *jug_say_point_as_sum (const JugPuzzle *puzzle, const JugSumLine *line, gint64 k);

/* The label of the quarter where no count is negative. */
char *jug_say_payable_part (void);
