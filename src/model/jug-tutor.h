/* Takes a student through a lesson: sets each page's puzzle, hides the answer until the student
 * has predicted it or solved the puzzle, and then reveals it.
 *
 * Properties: "page", from 0; "asking", "wants-number", "wants-truth" (yes or no); "answered".
 * Signals: "turned" for a new page, or none; "revealed". */
#pragma once

#include "model/jug-play.h"
#include "model/lessons/jug-facts.h"
#include "model/lessons/jug-lessons.h"

#define JUG_TYPE_TUTOR (jug_tutor_get_type ())
G_DECLARE_FINAL_TYPE (JugTutor, jug_tutor, JUG, TUTOR, GObject)

JugTutor *jug_tutor_new (JugPlay *play);

/* A NULL @lesson goes back to free exploration, with the puzzle left open. */
void jug_tutor_turn_to (JugTutor *self, const JugLesson *lesson, guint page);

/* Outside a lesson these do nothing. @direction is −1 or 1; past the last page is the next lesson.
 */
void jug_tutor_turn (JugTutor *self, int direction);
void jug_tutor_leave (JugTutor *self);

/* Both NULL outside a lesson. */
const JugLesson *jug_tutor_get_lesson (JugTutor *self);
const JugLessonPage *jug_tutor_get_page (JugTutor *self);
guint jug_tutor_get_page_number (JugTutor *self);

/* @answer is a number as typed, or "1" or "0" for yes or no; NULL gives up. Reveals the answer
 * unless the number cannot be read. */
gboolean jug_tutor_answer (JugTutor *self, const char *answer, GError **error);

/* How the student did, or NULL before the answer is revealed. */
const char *jug_tutor_get_feedback (JugTutor *self, JugTone *tone);
