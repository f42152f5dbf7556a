#include "model/lessons/jug-tutor.h"

#include "core/jug-notation.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n-lib.h>

struct _JugTutor
{
  GObject parent_instance;
  JugPlay *play;
  const JugLesson *lesson;
  guint page;
  char *truth; /* the answer to the page's question */
  JugFactKind kind;
  char *feedback;
  JugTone tone;
  gboolean turning;
  gboolean asking, wants_number, wants_truth, answered;
};

G_DEFINE_FINAL_TYPE (JugTutor, jug_tutor, G_TYPE_OBJECT)

static guint turned_signal;
static guint revealed_signal;

static void
jug_tutor_finalize (GObject *object)
{
  JugTutor *self = JUG_TUTOR (object);

  g_object_unref (self->play);
  g_free (self->truth);
  g_free (self->feedback);
  G_OBJECT_CLASS (jug_tutor_parent_class)->finalize (object);
}

static void
jug_tutor_class_init (JugTutorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_tutor_finalize;
  turned_signal = jug_signal_new ("turned", JUG_TYPE_TUTOR);
  revealed_signal = jug_signal_new ("revealed", JUG_TYPE_TUTOR);
  jug_install_property (klass, JugTutor, page);
  jug_install_property (klass, JugTutor, asking);
  jug_install_property (klass, JugTutor, wants_number);
  jug_install_property (klass, JugTutor, wants_truth);
  jug_install_property (klass, JugTutor, answered);
}

static void
jug_tutor_init (JugTutor *self)
{
}

static void
emit (JugTutor *self, guint signal)
{
  self->answered = self->feedback != NULL;
  self->asking = self->lesson != NULL && !self->answered;
  self->wants_number = self->asking && self->kind == JUG_FACT_NUMBER;
  self->wants_truth = self->asking && self->kind == JUG_FACT_TRUTH;
  jug_notify_changes (self);
  g_signal_emit (self, signal, 0);
}

/* A picture may have led the student to another puzzle since the page was set. */
static gboolean
is_on_page (JugTutor *self)
{
  return jug_puzzle_equal (jug_session_get_puzzle (jug_play_get_session (self->play)),
                           &jug_tutor_get_page (self)->puzzle);
}

/* Takes @feedback. */
static void
reveal (JugTutor *self, JugTone tone, char *feedback)
{
  JugSession *session = jug_play_get_session (self->play);

  self->feedback = feedback;
  self->tone = tone;
  if (self->truth != NULL || tone != JUG_TONE_SUCCESS)
    jug_play_set_active (self->play, FALSE);
  jug_session_set_mode (session, jug_play_get_active (self->play), FALSE);
  if (!is_on_page (self))
    jug_session_open (session, &jug_tutor_get_page (self)->puzzle);
  emit (self, revealed_signal);
}

static void
on_played (JugTutor *self)
{
  JugSolution *attempt = jug_play_get_attempt (self->play);
  JugState last = jug_solution_get_state (attempt, jug_solution_get_length (attempt));

  if (self->lesson != NULL && !self->turning && self->truth == NULL && self->feedback == NULL
      && is_on_page (self) && jug_puzzle_is_goal (jug_solution_get_puzzle (attempt), &last))
    reveal (self, JUG_TONE_SUCCESS, g_strdup (_ ("You did it.")));
}

/* The question is about the page's puzzle. Once it is answered, pictures may lead to others. */
static void
on_opened (JugTutor *self)
{
  if (self->lesson != NULL && !self->turning && self->feedback == NULL && !is_on_page (self))
    jug_tutor_leave (self);
}

/* Revealing the answer some other way is giving up. */
static void
on_scene_changed (JugTutor *self, JugSession *session)
{
  if (!self->turning && !jug_session_get_scene (session)->concealed)
    jug_tutor_answer (self, NULL, NULL);
}

JugTutor *
jug_tutor_new (JugPlay *play)
{
  JugTutor *self = g_object_new (JUG_TYPE_TUTOR, NULL);

  self->play = g_object_ref (play);
  jug_listen (play, "changed", G_CALLBACK (on_played), self);
  jug_listen (jug_play_get_session (play), "changed", G_CALLBACK (on_scene_changed), self);
  jug_listen (jug_play_get_session (play), "opened", G_CALLBACK (on_opened), self);
  return self;
}

void
jug_tutor_turn_to (JugTutor *self, const JugLesson *lesson, guint page)
{
  JugSession *session = jug_play_get_session (self->play);
  const JugLessonPage *next;

  g_return_if_fail (lesson == NULL || page < lesson->pages->len);
  self->lesson = lesson;
  self->page = page;
  self->kind = JUG_FACT_WORDS;
  g_clear_pointer (&self->truth, g_free);
  g_clear_pointer (&self->feedback, g_free);

  self->turning = TRUE;
  next = jug_tutor_get_page (self);
  if (next != NULL && next->ask != NULL)
    self->truth = jug_fact_find (&next->puzzle, next->ask, &self->kind);
  jug_play_set_active (self->play, next != NULL && next->ask == NULL);
  jug_session_set_mode (session, jug_play_get_active (self->play), next != NULL);
  jug_session_set_method (session, next != NULL ? next->method : NULL);
  jug_session_open (session, next != NULL ? &next->puzzle : jug_session_get_puzzle (session));
  if (next != NULL)
    jug_play_restart (self->play);
  self->turning = FALSE;
  emit (self, turned_signal);
}

void
jug_tutor_turn (JugTutor *self, int direction)
{
  guint page = MAX ((int) self->page + direction, 0);

  if (self->lesson == NULL)
    return;
  if (page < self->lesson->pages->len)
    jug_tutor_turn_to (self, self->lesson, page);
  else
    jug_tutor_turn_to (self, jug_lesson_get_next (self->lesson), 0);
}

void
jug_tutor_leave (JugTutor *self)
{
  if (self->lesson != NULL)
    jug_tutor_turn_to (self, NULL, 0);
}

const JugLesson *
jug_tutor_get_lesson (JugTutor *self)
{
  return self->lesson;
}

const JugLessonPage *
jug_tutor_get_page (JugTutor *self)
{
  return self->lesson != NULL ? &g_array_index (self->lesson->pages, JugLessonPage, self->page)
                              : NULL;
}

guint
jug_tutor_get_page_number (JugTutor *self)
{
  return self->page;
}

static char *
say_truth (JugTutor *self)
{
  if (self->kind == JUG_FACT_WORDS)
    return g_strdup (_ ("Here is one way."));
  if (self->kind == JUG_FACT_TRUTH)
    return g_strdup (*self->truth == '1' ? _ ("The answer is yes.") : _ ("The answer is no."));
  return g_strdup_printf (_ ("The answer is %s."), self->truth);
}

gboolean
jug_tutor_answer (JugTutor *self, const char *answer, GError **error)
{
  g_autofree char *truth = NULL;
  g_auto (JugRational) given;

  mpq_init (given);
  if (self->lesson == NULL || self->feedback != NULL)
    return TRUE;
  truth = say_truth (self);
  if (answer == NULL || self->truth == NULL)
    reveal (self, JUG_TONE_HINT, g_steal_pointer (&truth));
  else if (!jug_number_parse (answer, given, NULL, error))
    return FALSE;
  else if (mpq_cmp_ui (given, g_ascii_strtoull (self->truth, NULL, 10), 1) == 0)
    reveal (self, JUG_TONE_SUCCESS, g_strdup_printf (_ ("Right! %s"), truth));
  else
    reveal (self, JUG_TONE_REFUSAL, g_strdup_printf (_ ("Not quite. %s"), truth));
  return TRUE;
}

const char *
jug_tutor_get_feedback (JugTutor *self, JugTone *tone)
{
  *tone = self->tone;
  return self->feedback;
}
