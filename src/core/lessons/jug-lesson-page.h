/* A puzzle of a set, read as a page of a lesson. Any puzzle is one: with no question of its own, it
 * asks to be solved. */
#pragma once

#include "core/lessons/jug-illustration.h"
#include "core/sets/jug-set-properties.h"

typedef struct
{
  char *title;    /* "" if there is none */
  char *note;     /* these four are NULL if there is none */
  char *question; /* jug_say_question () words one for any fact */
  char *nudge;
  char *explanation;
  JugFact fact;
  JugPictureName asked, then;
  gboolean plain; /* it has no question or picture of its own */
} JugLessonPage;

/* Never fails: a fact that does not apply gives way to "solve", and its question, nudge,
 * explanation and pictures go with it. The teacher's private note is not part of a page. */
JugLessonPage *jug_lesson_page_new (const JugSet *set, guint index);
void jug_lesson_page_free (JugLessonPage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugLessonPage, jug_lesson_page_free)

/* Whether the puzzle has a question or a fact of its own. */
gboolean jug_set_has_question (const JugSet *set, guint index);

/* Whether any puzzle has a key that only a lesson uses. */
gboolean jug_set_is_lesson (const JugSet *set);

/* Why the view @id cannot show @puzzle, as a new string, or NULL if it can. */
typedef char *(*JugViewCheck) (const char *id, const JugPuzzle *puzzle);

/* Everything wrong with a set, as “Line 3: …”, in order: its bad lines, unknown keys, and facts and
 * pictures that do not apply. Takes a few milliseconds for each question; safe on any thread.
 * Returns: (transfer full): the list, cut short if cancelled. */
GStrv jug_set_list_problems (const JugSet *set, JugViewCheck check, GCancellable *cancellable);
