/* One puzzle of a worksheet, as a question and as an answer. */
#pragma once

#include "render/jug-canvas.h"

typedef struct
{
  guint number;
  char *title; /* "" if there is none */
  JugOutcome *outcome;
  double answer_height;
} JugExercise;

/* The number in the margin of @box, which loses that margin. */
void jug_take_exercise_number (JugCanvas *canvas, JugBox *box, guint number);

/* Fills @box. It is given only the puzzle, so not even the room to write can hint at the answer. */
void jug_draw_question (JugCanvas *canvas, JugBox box, guint number, const char *title,
                        const JugPuzzle *puzzle);

/* Blank paper for the states of two jugs, as large as fits. */
void jug_draw_blank_grid (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle);

/* Takes the height it needs, at most 700, from @box. The canvas may be one that only measures. */
void jug_take_answer (JugCanvas *canvas, JugBox *box, const JugExercise *exercise);
