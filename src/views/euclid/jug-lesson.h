/* Euclid's algorithm on a puzzle, as steps to follow one at a time. It is a plain value. */
#pragma once

#include "core/arithmetic/jug-euclid.h"

typedef enum
{
  JUG_LESSON_START,      /* a fold's rectangle, uncut */
  JUG_LESSON_DIVIDE,     /* the division that gives the row */
  JUG_LESSON_SUBSTITUTE, /* that division, read backwards */
  JUG_LESSON_COMBINE,    /* the gcd so far, in terms of the capacities */
  JUG_LESSON_SCALE,      /* from the gcd to the target, or short of it */
} JugLessonKind;

typedef struct
{
  JugLessonKind kind;
  guint fold;
  guint row; /* the row of the fold's table that the step is about */
} JugLessonStep;

/* The table that brings one more jug into the gcd. */
typedef struct
{
  JugEuclid table;
  guint jug[2]; /* whose capacities a and b are; JUG_OUTSIDE if a is the gcd of several */
} JugFold;

typedef struct
{
  JugPuzzle puzzle;
  gboolean concealed;
  JugAmount gcd;
  JugAmount target; /* of a goal state, a level that the gcd misses or else the highest */
  guint n_folds;
  JugFold fold[JUG_MAX_JUGS - 1];
  guint length; /* the last position */
  JugLessonStep step[(JUG_MAX_JUGS - 1) * 2 * JUG_MAX_EUCLID_ROWS];
} JugLesson;

/* At least two capacities are above 0; the others play no part. A @concealed lesson stops at the
 * gcd, since x and y are the solution whenever the target is the gcd. Free it with g_free (). */
JugLesson *jug_lesson_new (const JugPuzzle *puzzle, gboolean concealed);

/* How many rows of its fold's table are known at @step. */
guint jug_lesson_count_known (const JugLesson *self, JugLessonStep step);

/* The position at which @row of @fold first appears. */
guint jug_lesson_find_row (const JugLesson *self, guint fold, guint row);

/* The jug whose capacity is the remainder in @row, or JUG_OUTSIDE. */
guint jug_fold_get_jug (const JugFold *self, guint row);
