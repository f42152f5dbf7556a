#include "model/jug-tutor.h"

#include "core/jug-notation.h"
#include "explain/play/jug-lesson-words.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n-lib.h>

struct _JugTutor
{
  GObject parent_instance;
  JugPlay *play;
  JugSession *session; /* the play's */
  const JugLesson *lesson;
  JugSet *pages;
  char *title;
  guint page;
  JugLessonPage *current;
  JugIllustration shown;
  char *feedback, *comment;
  JugTone tone;
  GHashTable *first_replies;
  gboolean arranging; /* what the session and the play do now is the tutor's own doing */
  gboolean active, previewing, asking, answered, wants_moves, wants_choice, wants_text;
};

G_DEFINE_FINAL_TYPE (JugTutor, jug_tutor, G_TYPE_OBJECT)

static void
forget_page (JugTutor *self)
{
  g_clear_pointer (&self->current, jug_lesson_page_free);
  jug_illustration_clear (&self->shown);
  g_clear_pointer (&self->feedback, g_free);
  g_clear_pointer (&self->comment, g_free);
  self->answered = FALSE;
}

static void
forget_lesson (JugTutor *self)
{
  forget_page (self);
  g_clear_pointer (&self->pages, jug_set_free);
  g_clear_pointer (&self->title, g_free);
  self->lesson = NULL;
  self->previewing = FALSE;
  self->page = 0;
}

static void
jug_tutor_finalize (GObject *object)
{
  JugTutor *self = JUG_TUTOR (object);

  forget_lesson (self);
  g_hash_table_unref (self->first_replies);
  g_object_unref (self->play);
  G_OBJECT_CLASS (jug_tutor_parent_class)->finalize (object);
}

static void
jug_tutor_class_init (JugTutorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_tutor_finalize;
  jug_signal_new ("turned", JUG_TYPE_TUTOR);
  jug_signal_new ("illustrated", JUG_TYPE_TUTOR);
  jug_signal_new ("changed", JUG_TYPE_TUTOR);
  jug_install_property (klass, JugTutor, active);
  jug_install_property (klass, JugTutor, previewing);
  jug_install_property (klass, JugTutor, page);
  jug_install_property (klass, JugTutor, asking);
  jug_install_property (klass, JugTutor, answered);
  jug_install_property (klass, JugTutor, wants_moves);
  jug_install_property (klass, JugTutor, wants_choice);
  jug_install_property (klass, JugTutor, wants_text);
}

static void
jug_tutor_init (JugTutor *self)
{
  self->first_replies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
emit_changed (JugTutor *self)
{
  self->active = self->current != NULL;
  self->asking = self->active && !self->answered;
  self->wants_moves = self->asking && self->current->fact.reply == JUG_REPLY_POURED;
  self->wants_choice = self->asking && self->current->fact.reply == JUG_REPLY_YES_NO;
  self->wants_text = self->asking && !self->wants_moves && !self->wants_choice;
  jug_notify_changes (self);
  g_signal_emit_by_name (self, "changed");
}

/* Takes both texts. */
static void
say (JugTutor *self, JugTone tone, char *feedback, char *comment)
{
  g_free (self->feedback);
  g_free (self->comment);
  self->feedback = feedback;
  self->comment = comment;
  self->tone = tone;
  emit_changed (self);
}

/* Takes @shown. The jugs stay live: even a solution that is being watched can be taken over. */
static void
illustrate (JugTutor *self, JugIllustration shown, gboolean keep_moves)
{
  jug_illustration_clear (&self->shown);
  self->shown = shown;
  self->arranging = TRUE;
  jug_play_set_judging (self->play, self->current->fact.reply == JUG_REPLY_POURED
                                        ? JUG_JUDGING_QUIET
                                        : JUG_JUDGING_NONE);
  if (!keep_moves)
    {
      jug_play_set_active (self->play, TRUE);
      jug_session_open_titled (self->session, &shown.puzzle, self->current->title, NULL);
      jug_play_restart (self->play);
      jug_play_set_active (self->play, !shown.revealed);
      if (shown.path != NULL)
        jug_session_show (self->session, shown.path, 0);
    }
  else
    jug_session_set_mode (self->session, jug_play_get_active (self->play), !shown.revealed);
  self->arranging = FALSE;
  g_signal_emit_by_name (self, "illustrated");
}

static void
turn_to (JugTutor *self, guint page)
{
  forget_page (self);
  self->page = page < jug_set_get_size (self->pages) ? page : 0;
  self->current = jug_lesson_page_new (self->pages, self->page);
  illustrate (self, jug_illustrate_question (&self->current->fact, &self->current->asked), FALSE);
  emit_changed (self);
  g_signal_emit_by_name (self, "turned");
}

/* Takes @pages. */
static void
start (JugTutor *self, const JugLesson *lesson, JugSet *pages, const char *title, guint page)
{
  forget_lesson (self);
  self->lesson = lesson;
  self->pages = pages;
  self->title = g_strdup (title);
  jug_session_set_method (self->session, NULL);
  turn_to (self, page);
}

void
jug_tutor_start_lesson (JugTutor *self, const JugLesson *lesson, guint page)
{
  start (self, lesson, jug_lesson_load (lesson), _ (lesson->title), page);
}

void
jug_tutor_start_set (JugTutor *self, const JugSet *set, const char *title, guint page)
{
  g_return_if_fail (jug_set_get_size (set) > 0);
  start (self, NULL, jug_set_copy (set), title, page);
}

void
jug_tutor_mark_as_preview (JugTutor *self)
{
  self->previewing = self->active;
  jug_notify_changes (self);
}

static void
stop (JugTutor *self)
{
  forget_lesson (self);
  jug_play_set_judging (self->play, JUG_JUDGING_FULL);
  g_signal_emit_by_name (self, "illustrated");
  emit_changed (self);
  g_signal_emit_by_name (self, "turned");
}

void
jug_tutor_leave (JugTutor *self)
{
  if (!self->active)
    return;
  self->arranging = TRUE;
  jug_session_open_from_set (self->session, self->pages, self->page);
  jug_play_set_active (self->play, FALSE);
  self->arranging = FALSE;
  stop (self);
}

void
jug_tutor_turn (JugTutor *self, int direction)
{
  guint page = MAX ((int) self->page + direction, 0);

  if (page < jug_tutor_get_n_pages (self))
    turn_to (self, page);
  else if (self->lesson != NULL && jug_lesson_get_next (self->lesson) != NULL)
    jug_tutor_start_lesson (self, jug_lesson_get_next (self->lesson), 0);
  else
    jug_tutor_leave (self);
}

/* Takes @feedback. */
static void
finish (JugTutor *self, JugTone tone, char *feedback, gboolean keep_moves)
{
  const JugLessonPage *page = self->current;
  JugIllustration answer = jug_illustrate_answer (&page->fact, &page->asked, &page->then);

  /* A solution on screen is answer enough, and what else is in reach may be the next question. */
  if (keep_moves && !page->plain && jug_session_get_scene (self->session)->concealed)
    answer.revealed = FALSE;
  self->answered = TRUE;
  illustrate (self, answer, keep_moves);
  say (self, tone, feedback, jug_say_explanation (page));
}

static char *
name_question (const JugFact *fact)
{
  g_autofree char *puzzle = jug_notation_print (&fact->puzzle);
  g_autofree char *name = jug_fact_to_notation (fact);

  return g_strjoin (": ", name, puzzle, NULL);
}

/* Takes @reply, which is NULL if the student gave up first. */
static void
note_reply (JugTutor *self, char *reply)
{
  g_autofree char *name = name_question (&self->current->fact);

  if (g_hash_table_contains (self->first_replies, name))
    g_free (reply);
  else
    g_hash_table_insert (self->first_replies, g_steal_pointer (&name), reply);
}

void
jug_tutor_reveal (JugTutor *self, gboolean keep_moves)
{
  if (!self->asking)
    return;
  note_reply (self, NULL);
  jug_play_note_aid (self->play);
  finish (self, JUG_TONE_HINT, jug_say_answer (&self->current->fact), keep_moves);
}

void
jug_tutor_conceal (JugTutor *self)
{
  if (!self->answered)
    return;
  self->answered = FALSE;
  illustrate (self, jug_illustrate_question (&self->current->fact, &self->current->asked), TRUE);
  say (self, JUG_TONE_PLAIN, NULL, NULL);
}

const char *
jug_tutor_get_first_reply (JugTutor *self, const JugFact *fact)
{
  g_autofree char *name = name_question (fact);

  return g_hash_table_lookup (self->first_replies, name);
}

void
jug_tutor_reply (JugTutor *self, const JugReply *reply)
{
  const JugLessonPage *page = self->current;
  g_autofree char *why = NULL;
  JugIllustration mistake;

  if (!self->asking || self->wants_moves)
    return;
  note_reply (self, jug_fact_reply_to_notation (&page->fact, reply));
  if (jug_fact_is_right (&page->fact, reply))
    {
      finish (self, JUG_TONE_SUCCESS, jug_say_right (&page->fact), FALSE);
      return;
    }
  mistake = jug_illustrate_mistake (&page->fact, &page->asked, reply);
  illustrate (self, mistake,
              mistake.path == NULL && !mistake.revealed && jug_play_get_active (self->play)
                  && jug_puzzle_equal (&mistake.puzzle, jug_session_get_puzzle (self->session)));
  why = jug_say_mistake (&page->fact, reply);
  say (self, JUG_TONE_REFUSAL, g_strdup_printf (_ ("Not quite. %s"), why), g_strdup (page->nudge));
}

void
jug_tutor_reply_with_text (JugTutor *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  JugReply reply;

  if (!self->asking)
    return;
  if (jug_fact_read_reply (&self->current->fact, text, &reply, &error))
    jug_tutor_reply (self, &reply);
  else
    say (self, JUG_TONE_REFUSAL, g_strdup (error->message), NULL);
}

static void
on_won (JugTutor *self)
{
  if (self->wants_moves && !self->arranging)
    finish (self, JUG_TONE_SUCCESS, g_strdup (jug_play_get_message (self->play, NULL)), TRUE);
}

/* Hints and refused moves are feedback too. A nudge stays while the student pours to check it. */
static void
on_played (JugTutor *self)
{
  JugTone tone;
  const char *message = jug_play_get_message (self->play, &tone);

  if (self->asking && !self->arranging && (message != NULL || self->tone != JUG_TONE_PLAIN))
    say (self, message != NULL ? tone : JUG_TONE_PLAIN, g_strdup (message),
         g_strdup (self->wants_moves && tone == JUG_TONE_HINT ? self->current->nudge
                   : self->wants_moves                        ? NULL
                                                              : self->comment));
}

/* Opening a puzzle some other way ends the lesson. */
static void
on_opened (JugTutor *self)
{
  if (self->active && !self->arranging)
    stop (self);
}

JugTutor *
jug_tutor_new (JugPlay *play)
{
  JugTutor *self = g_object_new (JUG_TYPE_TUTOR, NULL);

  self->play = g_object_ref (play);
  self->session = jug_play_get_session (play);
  jug_listen (play, "won", G_CALLBACK (on_won), self);
  jug_listen (play, "changed", G_CALLBACK (on_played), self);
  jug_listen (self->session, "opened", G_CALLBACK (on_opened), self);
  return self;
}

const JugLesson *
jug_tutor_get_lesson (JugTutor *self)
{
  return self->lesson;
}

const JugLessonPage *
jug_tutor_get_page (JugTutor *self)
{
  return self->current;
}

const JugIllustration *
jug_tutor_get_illustration (JugTutor *self)
{
  return self->current != NULL ? &self->shown : NULL;
}

const char *
jug_tutor_get_title (JugTutor *self)
{
  return self->title;
}

guint
jug_tutor_get_page_number (JugTutor *self)
{
  return self->page;
}

guint
jug_tutor_get_n_pages (JugTutor *self)
{
  return self->pages != NULL ? jug_set_get_size (self->pages) : 0;
}

gboolean
jug_tutor_is_answered (JugTutor *self)
{
  return self->answered;
}

const char *
jug_tutor_get_feedback (JugTutor *self, JugTone *tone)
{
  *tone = self->tone;
  return self->feedback;
}

const char *
jug_tutor_get_comment (JugTutor *self)
{
  return self->comment;
}
