#include "app/library/jug-lesson-panel.h"

#include "app/jug-settings.h"
#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugLessonPanel
{
  GtkBox parent_instance;
  GtkLabel *title, *page, *text, *error, *feedback;
  GtkWidget *number;
  GtkButton *next;
  JugContext *context;
  JugTutor *tutor;
  gboolean starts_playing; /* as soon as the picture is ready */
};

G_DEFINE_FINAL_TYPE (JugLessonPanel, jug_lesson_panel, GTK_TYPE_BOX)

static void
update (JugLessonPanel *self)
{
  const JugLesson *lesson = jug_tutor_get_lesson (self->tutor);
  const JugLessonPage *page = jug_tutor_get_page (self->tutor);
  guint number = jug_tutor_get_page_number (self->tutor) + 1;
  JugTone tone;
  const char *feedback = jug_tutor_get_feedback (self->tutor, &tone);
  g_autofree char *place = g_strdup_printf (_ ("Page %1$u of %2$u"), number, lesson->pages->len);
  g_autofree char *text = jug_fact_fill_in (&page->puzzle, page->text);
  g_autofree char *reveal =
      feedback != NULL ? jug_fact_fill_in (&page->puzzle, page->reveal) : NULL;
  g_autofree char *both = feedback != NULL ? g_strjoin ("\n\n", feedback, reveal, NULL) : NULL;
  g_autofree char *whole = g_strjoin ("\n", lesson->title, place, text, NULL);
  const char *question = g_strrstr (text, "\n");

  /* Once answered, only the question itself stays, to leave room for the explanation. */
  jug_show_text (self->text, feedback != NULL && question != NULL ? question + 1 : text);
  jug_show_text (self->title, lesson->title);
  jug_show_text (self->page, place);
  jug_show_text (self->error, NULL);
  jug_show_note (self->feedback, both, tone);
  jug_announce (self, feedback != NULL ? both : whole);
  gtk_button_set_label (self->next, number < lesson->pages->len            ? _ ("Next Page")
                                    : jug_lesson_get_next (lesson) != NULL ? _ ("Next Lesson")
                                                                           : _ ("Finish"));
}

void
jug_lesson_panel_show_page (JugLessonPanel *self)
{
  const JugLessonPage *page = jug_tutor_get_page (self->tutor);
  JugPanes *panes = self->context->panes;
  const JugView *view;

  self->starts_playing = FALSE;
  jug_set_visible (self, page != NULL);
  if (page == NULL)
    return;

  /* The page's own view comes at once only if it cannot answer the question. */
  view = jug_view_find (page->view);
  if (view->flags & JUG_VIEW_SPOILS || view->count_steps != NULL)
    view = jug_view_find ("graph");
  gtk_editable_set_text (GTK_EDITABLE (self->number), "");
  jug_tabs_set_view (jug_panes_get_tabs (panes), view, NULL);
  update (self);
  jug_panes_reveal_jugs (panes);
  gtk_widget_grab_focus (gtk_widget_get_visible (gtk_widget_get_parent (self->number))
                             ? self->number
                             : GTK_WIDGET (jug_panes_get_jugs (panes)));
}

static void
play_if_ready (JugLessonPanel *self)
{
  JugPictureWidget *widget = jug_panes_get_picture (self->context->panes);
  const JugPicture *picture = jug_picture_widget_get_picture (widget);

  if (self->starts_playing && picture != NULL && picture->scene->outcome != NULL)
    {
      self->starts_playing = FALSE;
      jug_timeline_set_playing (jug_picture_widget_get_timeline (widget), TRUE);
    }
}

static void
on_revealed (JugLessonPanel *self)
{
  jug_settings_set_progress (jug_tutor_get_lesson (self->tutor)->id,
                             jug_tutor_get_page_number (self->tutor) + 1);
  self->starts_playing = !jug_play_get_active (self->context->play);
  jug_tabs_set_view (jug_panes_get_tabs (self->context->panes),
                     jug_view_find (jug_tutor_get_page (self->tutor)->view), &(JugChoices){ 0 });
  play_if_ready (self);
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->next));
}

static void
check (JugLessonPanel *self)
{
  if (!jug_tutor_answer (self->tutor, gtk_editable_get_text (GTK_EDITABLE (self->number)), NULL))
    jug_show_text (self->error, _ ("Type a number, such as 4."));
}

static void
answer (JugLessonPanel *self, gboolean yes)
{
  jug_tutor_answer (self->tutor, yes ? "1" : "0", NULL);
}

static void
give_up (JugLessonPanel *self)
{
  jug_tutor_answer (self->tutor, NULL, NULL);
}

GtkWidget *
jug_lesson_panel_new (JugContext *context)
{
  static const JugCommandEntry turns[] = {
    { "back", G_CALLBACK (jug_tutor_turn), "page", -1 },
    { "next", G_CALLBACK (jug_tutor_turn), NULL, 1 },
    { "leave", G_CALLBACK (jug_tutor_leave) },
    { NULL },
  };
  static const JugCommandEntry answers[] = {
    { "yes", G_CALLBACK (answer), NULL, TRUE },
    { "no", G_CALLBACK (answer), NULL, FALSE },
    { "check", G_CALLBACK (check) },
    { "give-up", G_CALLBACK (give_up) },
    { NULL },
  };
  JugLessonPanel *self = g_object_new (JUG_TYPE_LESSON_PANEL, NULL);
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (self), "lesson", NULL, 0, NULL);

  self->context = context;
  self->tutor = context->tutor;
  jug_notify_changes (self);
  jug_add_commands (actions, turns, self->tutor, self->tutor);
  jug_add_commands (actions, answers, self, NULL);
  jug_listen (self->tutor, "revealed", G_CALLBACK (on_revealed), self);
  jug_listen (jug_panes_get_picture (context->panes), "prepared", G_CALLBACK (play_if_ready), self);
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
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, text);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, error);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, feedback);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, number);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, next);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
}

static void
jug_lesson_panel_init (JugLessonPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
