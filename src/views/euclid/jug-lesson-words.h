/* The sentences of the lesson on Euclid's algorithm. Every result is translated plain text that the
 * caller frees. */
#pragma once

#include "views/euclid/jug-lesson.h"

/* What happens at @step, in a sentence or two. */
char *jug_say_lesson_step (const JugLesson *lesson, JugLessonStep step);

/* That sentence, the step's equations and the latest rows of the table, for a screen reader. */
char *jug_say_lesson (const JugLesson *lesson, JugLessonStep step);
