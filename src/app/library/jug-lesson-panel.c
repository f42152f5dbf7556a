#include "app/library/jug-lesson-panel.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "app/sidebar/jug-play-panel.h"
#include "explain/play/jug-lesson-words.h"
#include "explain/play/jug-play-words.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugLessonPanel
{
  GtkBox parent_instance;
  GtkLabel *title, *page, *note, *question, *feedback, *comment;
  GtkWidget *jugs, *edit, *reply, *impossible;
  GtkButton *hint, *next;
  JugContext *context;
  JugTutor *tutor;
};

G_DEFINE_FINAL_TYPE (JugLessonPanel, jug_lesson_panel, GTK_TYPE_BOX)

static void
show_sums (GtkLabel *label, const char *text)
{
  g_autofree char *unbroken = jug_keep_sums_whole (text);

  jug_show_text (label, unbroken);
}

static void
on_changed (JugLessonPanel *self)
{
  const JugLessonPage *page = jug_tutor_get_page (self->tutor);
  JugTone tone;
  const char *feedback = jug_tutor_get_feedback (self->tutor, &tone);
  const char *comment = jug_tutor_get_comment (self->tutor);
  g_autofree char *both = g_strjoin ("\n", feedback != NULL ? feedback : "", comment, NULL);

  if (page == NULL)
    return;
  /* Once answered, the note makes room for the explanation. */
  show_sums (self->note, jug_tutor_is_answered (self->tutor) ? NULL : page->note);
  jug_show_note (self->feedback, feedback, tone);
  if (feedback == NULL && !jug_tutor_is_answered (self->tutor)
      && page->fact.reply == JUG_REPLY_POURED && jug_tutor_get_lesson (self->tutor) == NULL)
    comment = jug_say_how_to_pour (&page->fact.puzzle); /* the course says so itself */
  show_sums (self->comment, comment);
  if (feedback != NULL || jug_tutor_is_answered (self->tutor))
    jug_announce (self, both);
  gtk_editable_select_region (GTK_EDITABLE (self->reply), 0, -1);
}

static void
on_answered (JugLessonPanel *self)
{
  if (jug_tutor_is_answered (self->tutor) && gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->next));
}

static const char *
say_how_to_reply (const JugFact *fact)
{
  if (fact->reply == JUG_REPLY_STATE)
    return _ ("Click the grid");
  return _ ("Your answer");
}

static void
on_turned (JugLessonPanel *self)
{
  const JugLesson *lesson = jug_tutor_get_lesson (self->tutor);
  const JugLessonPage *page = jug_tutor_get_page (self->tutor);
  guint number = jug_tutor_get_page_number (self->tutor) + 1;
  guint count = jug_tutor_get_n_pages (self->tutor);
  g_autofree char *place = g_strdup_printf (_ ("Page %1$u of %2$u"), number, count);
  g_autofree char *question = page != NULL ? jug_say_page_question (page) : NULL;
  g_autofree char *whole = NULL;

  if (page == NULL)
    return;
  jug_show_text (self->title,
                 *page->title != '\0' ? page->title : jug_tutor_get_title (self->tutor));
  jug_show_text (self->page, place);
  show_sums (self->question, question);
  jug_set_visible (self->impossible, lesson == NULL); /* the course asks that outright */
  gtk_button_set_label (self->next, number < count ? _ ("Next Page")
                                    : lesson != NULL && jug_lesson_get_next (lesson) != NULL
                                        ? _ ("Next Lesson")
                                        : _ ("Finish"));
  g_object_set (self->reply, "text", "", "placeholder-text", say_how_to_reply (&page->fact), NULL);
  gtk_widget_grab_focus (gtk_widget_is_visible (self->reply) ? self->reply
                                                             : GTK_WIDGET (self->context->panes));
  whole = g_strjoin ("\n", gtk_label_get_label (self->title), place,
                     page->note != NULL ? page->note : "", question, NULL);
  jug_announce (self, whole);
}

static void
check (JugLessonPanel *self)
{
  jug_tutor_reply_with_text (self->tutor, gtk_editable_get_text (GTK_EDITABLE (self->reply)));
}

static void
go_on (JugLessonPanel *self)
{
  gboolean of_course = jug_tutor_get_lesson (self->tutor) != NULL;

  jug_tutor_turn (self->tutor, 1);
  if (jug_tutor_get_page (self->tutor) != NULL)
    return;
  if (of_course)
    jug_notices_show (&self->context->notices, _ ("You have finished the course"));
  else
    jug_notices_offer (&self->context->notices, _ ("You have finished the lesson"),
                       _ ("Save Hand-In…"), "homework.hand-in");
}

static void
choose (JugTutor *tutor, gboolean yes)
{
  jug_tutor_reply (tutor, &(JugReply){ yes });
}

GtkWidget *
jug_lesson_panel_new (JugContext *context)
{
  static const JugCommandEntry commands[] = {
    { "back", G_CALLBACK (jug_tutor_turn), "page", -1 },
    { "again", G_CALLBACK (jug_tutor_turn), NULL, 0 },
    { "leave", G_CALLBACK (jug_tutor_leave) },
    { "yes", G_CALLBACK (choose), NULL, TRUE },
    { "no", G_CALLBACK (choose), NULL, FALSE },
    { "give-up", G_CALLBACK (jug_tutor_reveal), NULL, FALSE },
    { NULL },
  };
  static const JugCommandEntry own[] = { { "check", G_CALLBACK (check) },
                                         { "next", G_CALLBACK (go_on) },
                                         { NULL } };
  JugLessonPanel *self = g_object_new (JUG_TYPE_LESSON_PANEL, NULL);
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (self), "lesson", NULL, 0, NULL);

  self->context = context;
  self->tutor = context->tutor;
  jug_notify_changes (self);
  jug_add_commands (actions, commands, self->tutor, self->tutor);
  jug_add_commands (actions, own, self, NULL);
  g_object_bind_property (context->panes, "narrow", self->jugs, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->tutor, "previewing", self->edit, "visible", G_BINDING_SYNC_CREATE);
  jug_make_hint_button (self->hint, context->play);
  jug_listen (self->tutor, "changed", G_CALLBACK (on_changed), self);
  jug_listen (self->tutor, "turned", G_CALLBACK (on_turned), self);
  jug_listen (self->tutor, "notify::answered", G_CALLBACK (on_answered), self);
  jug_finish_controls (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

static void
jug_lesson_panel_class_init (JugLessonPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  jug_install_property (klass, JugLessonPanel, tutor);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("lesson-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, title);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, page);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, note);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, question);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, feedback);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, comment);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, edit);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, jugs);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, reply);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, impossible);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, next);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
}

static void
jug_lesson_panel_init (JugLessonPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
