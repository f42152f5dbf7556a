/* One puzzle of a worksheet, as a question and as an answer. */
#pragma once

#include "core/jug-outcome.h"
#include "draw/jug-canvas.h"

/* It knows nothing of the outcome, so not even the room to write can hint at the answer. */
typedef struct
{
  guint number;
  const char *title; /* "" if there is none */
  const JugPuzzle *puzzle;
  guint moves; /* to leave room for; may be JUG_ROOM_UNBOUNDED */

  /* Set by jug_question_measure (). */
  double task_height;
  guint tables;       /* side by side, under the task */
  guint extra_tables; /* side by side, on a page of their own */
} JugQuestion;

typedef struct
{
  JugQuestion question;
  JugOutcome *outcome;
  double answer_height;
} JugExercise;

/* The number in the margin of @box, which loses that margin. */
void jug_take_exercise_number (JugCanvas *canvas, JugBox *box, guint number);

void jug_question_measure (JugQuestion *self);

/* Row 0 is the start, and row n is for move n. With a @first row of 0 these two are about the
 * question itself, and otherwise about more tables for it. Both fill the box or @height. */
guint jug_question_count_rows (const JugQuestion *self, double height, guint first);
void jug_question_draw (const JugQuestion *self, JugCanvas *canvas, JugBox box, guint first);

/* Blank paper for the states of two jugs, as large as fits. */
void jug_draw_blank_grid (JugCanvas *canvas, JugBox box, const JugPuzzle *puzzle);

/* Takes the height it needs, at most 700, from @box. The canvas may be one that only measures. */
void jug_take_answer (JugCanvas *canvas, JugBox *box, const JugExercise *exercise);
