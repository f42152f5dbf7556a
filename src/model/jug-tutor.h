/* Takes a student through a lesson's pages: sets each one's puzzle, draws wrong replies, and shows
 * the explanation once the question is answered or given up.
 *
 * Properties: "active"; "previewing"; "page", from 0; "asking" or "answered"; while asking, one of
 * "wants-moves", "wants-choice" and "wants-text". Signals: "turned" for a new page, or none;
 * "illustrated" for a new illustration; "changed" for those and for new feedback. */
#pragma once

#include "core/lessons/jug-course.h"
#include "core/lessons/jug-lesson-page.h"
#include "model/jug-play.h"

#define JUG_TYPE_TUTOR (jug_tutor_get_type ())
G_DECLARE_FINAL_TYPE (JugTutor, jug_tutor, JUG, TUTOR, GObject)

JugTutor *jug_tutor_new (JugPlay *play);

/* Starts a lesson of the course, or a copy of any set that is not empty. Past the last page is the
 * first. */
void jug_tutor_start_lesson (JugTutor *self, const JugLesson *lesson, guint page);
void jug_tutor_start_set (JugTutor *self, const JugSet *set, const char *title, guint page);

/* Until it ends, the lesson is its author's to edit. */
void jug_tutor_mark_as_preview (JugTutor *self);

/* Outside a lesson the rest do nothing. @direction is −1, 0 to ask again, or 1; past the last page
 * is the course's next lesson. Leaving shows the page's puzzle, solved. */
void jug_tutor_turn (JugTutor *self, int direction);
void jug_tutor_leave (JugTutor *self);

/* @text is as for jug_fact_read_reply (). The feedback says if it cannot be read. */
void jug_tutor_reply_with_text (JugTutor *self, const char *text);
void jug_tutor_reply (JugTutor *self, const JugReply *reply);

/* Gives up. With @keep_moves, the jugs stay as they are. */
void jug_tutor_reveal (JugTutor *self, gboolean keep_moves);

/* Asks again, with the jugs as they are. */
void jug_tutor_conceal (JugTutor *self);

/* NULL outside a lesson; the lesson also for a set that is not of the course. */
const JugLesson *jug_tutor_get_lesson (JugTutor *self);
const JugLessonPage *jug_tutor_get_page (JugTutor *self);
const JugIllustration *jug_tutor_get_illustration (JugTutor *self);

const char *jug_tutor_get_title (JugTutor *self);
guint jug_tutor_get_page_number (JugTutor *self);
guint jug_tutor_get_n_pages (JugTutor *self);
gboolean jug_tutor_is_answered (JugTutor *self);

/* How the student is doing, and then the nudge or the explanation. Either may be NULL. */
const char *jug_tutor_get_feedback (JugTutor *self, JugTone *tone);
const char *jug_tutor_get_comment (JugTutor *self);

/* The first reply to that question since the window opened, in notation; NULL if there was none
 * before the answer was shown. */
const char *jug_tutor_get_first_reply (JugTutor *self, const JugFact *fact);
