/* The equations that a teacher would write on the board at each step of the lesson. With a palette
 * they are Pango markup, each capacity in its jug's colour; with NULL they are plain text. */
#pragma once

#include "draw/jug-palette.h"
#include "views/euclid/jug-lesson.h"

/* The step's equations, in order; none at a start. */
GStrv jug_working_write_step (const JugLesson *lesson, JugLessonStep step,
                              const JugPalette *palette);

/* "2 = −1·3 + 1·5", for a row of the fold's table. */
char *jug_working_write_row (const JugLesson *lesson, const JugFold *fold, guint row);

/* "x·3 + y·5". */
char *jug_working_write_columns (const JugLesson *lesson, const JugFold *fold,
                                 const JugPalette *palette);
