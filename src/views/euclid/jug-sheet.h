/* The written side of the lesson: the table, the working and, for more jugs, the gcd so far. Each
 * shows the latest step at the canvas's moment, and adds spots whose id is a position to go to. */
#pragma once

#include "views/euclid/jug-lesson.h"
#include "views/jug-old.h"

typedef enum
{
  JUG_SHEET_ROW,  /* a row of the table, whose index is the state's first level */
  JUG_SHEET_STEP, /* anything else */
} JugSheetSpot;

/* The room that a lesson's writing would like, in ems. It is the same at every step, so nothing
 * jumps about. */
typedef struct
{
  JugPoint table;
  JugPoint working;
} JugSheet;

JugSheet jug_sheet_measure (const JugLesson *lesson);

/* @size is that of the text, in ems. What does not fit scrolls to keep the step in sight. */
void jug_draw_euclid_table (JugCanvas *canvas, JugBox box, const JugLesson *lesson, double size);
void jug_draw_working (JugCanvas *canvas, JugBox box, const JugLesson *lesson, double size);

void jug_draw_folds (JugCanvas *canvas, JugBox box, const JugLesson *lesson);
