#include "app/library/jug-lesson-panel.h"

#include "app/jug-settings.h"
#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugLessonPanel
{
  GtkBox parent_instance;
  GtkLabel *title, *page, *text, *error, *feedback;
  GtkWidget *number_row, *number, *truth_row, *give_up;
  GtkWidget *back;
  GtkButton *next;
  JugWindow *window; /* which holds the panel */
  gboolean cued;     /* play the picture as soon as it is ready */
};

G_DEFINE_FINAL_TYPE (JugLessonPanel, jug_lesson_panel, GTK_TYPE_BOX)

static JugTutor *
get_tutor (JugLessonPanel *self)
{
  return jug_window_get_tutor (self->window);
}

static const JugLesson *
get_next_lesson (const JugLesson *lesson)
{
  guint index = 0;

  while (jug_lesson_get (index) != lesson)
    index++;
  return jug_lesson_get (index + 1);
}

static void
update (JugLessonPanel *self)
{
  JugTutor *tutor = get_tutor (self);
  const JugLesson *lesson = jug_tutor_get_lesson (tutor);
  const JugPage *page = jug_tutor_get_page (tutor);
  guint number = jug_tutor_get_page_number (tutor) + 1;
  JugFactKind kind = jug_tutor_get_question_kind (tutor);
  JugTone tone;
  const char *feedback = jug_tutor_get_feedback (tutor, &tone);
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
  jug_set_visible (self->number_row, feedback == NULL && kind == JUG_FACT_NUMBER);
  jug_set_visible (self->truth_row, feedback == NULL && kind == JUG_FACT_TRUTH);
  jug_set_visible (self->give_up, feedback == NULL);
  jug_set_visible (self->next, feedback != NULL);
  gtk_widget_set_sensitive (self->back, number > 1);
  gtk_button_set_label (self->next, number < lesson->pages->len        ? _ ("Next Page")
                                    : get_next_lesson (lesson) != NULL ? _ ("Next Lesson")
                                                                       : _ ("Finish"));
}

static void
on_turned (JugLessonPanel *self)
{
  JugFactKind kind = jug_tutor_get_question_kind (get_tutor (self));
  const JugView *view;

  self->cued = FALSE;
  if (jug_tutor_get_lesson (get_tutor (self)) == NULL)
    return;

  /* The page's own view comes at once only if it cannot answer the question. */
  view = jug_view_find (jug_tutor_get_page (get_tutor (self))->view);
  jug_set_visible (self, TRUE);
  gtk_editable_set_text (GTK_EDITABLE (self->number), "");
  jug_tabs_set_view (
      jug_panes_get_tabs (jug_window_get_panes (self->window)),
      view->flags & JUG_VIEW_SPOILS || view->count_steps != NULL ? jug_view_find ("graph") : view,
      NULL);
  update (self);
  jug_panes_reveal_jugs (jug_window_get_panes (self->window));
  gtk_widget_grab_focus (kind == JUG_FACT_NUMBER ? self->number
                                                 : GTK_WIDGET (jug_panes_get_jugs (
                                                     jug_window_get_panes (self->window))));
}

static void
on_prepared (JugLessonPanel *self, JugPictureWidget *pane)
{
  if (self->cued && jug_picture_widget_get_picture (pane)->scene->outcome != NULL)
    {
      self->cued = FALSE;
      jug_timeline_set_playing (jug_picture_widget_get_timeline (pane), TRUE);
    }
}

static void
on_revealed (JugLessonPanel *self)
{
  JugTutor *tutor = get_tutor (self);

  jug_settings_set_progress (jug_tutor_get_lesson (tutor)->id,
                             jug_tutor_get_page_number (tutor) + 1);
  self->cued = !jug_play_get_active (jug_window_get_play (self->window));
  jug_tabs_set_view (jug_panes_get_tabs (jug_window_get_panes (self->window)),
                     jug_view_find (jug_tutor_get_page (tutor)->view), &(JugChoices){ 0 });
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->next));
}

static void
turn_on (JugTutor *tutor)
{
  const JugLesson *lesson = jug_tutor_get_lesson (tutor);
  guint page = jug_tutor_get_page_number (tutor) + 1;

  if (page < lesson->pages->len)
    jug_tutor_turn_to (tutor, lesson, page);
  else
    jug_tutor_turn_to (tutor, get_next_lesson (lesson), 0);
}

static void
run_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  JugLessonPanel *self = JUG_LESSON_PANEL (widget);
  JugTutor *tutor = get_tutor (self);

  if (jug_tutor_get_lesson (tutor) == NULL)
    return;
  if (g_str_equal (name, "lesson.leave"))
    jug_tutor_turn_to (tutor, NULL, 0);
  else if (g_str_equal (name, "lesson.back"))
    jug_tutor_turn_to (tutor, jug_tutor_get_lesson (tutor),
                       MAX (jug_tutor_get_page_number (tutor), 1) - 1);
  else if (g_str_equal (name, "lesson.next"))
    turn_on (tutor);
  else if (g_str_equal (name, "lesson.give-up"))
    jug_tutor_answer (tutor, NULL, NULL);
  else if (!jug_tutor_answer (tutor,
                              parameter != NULL
                                  ? g_variant_get_string (parameter, NULL)
                                  : gtk_editable_get_text (GTK_EDITABLE (self->number)),
                              NULL))
    jug_show_text (self->error, _ ("Type a number, such as 4."));
}

static void
on_number_entered (GtkWidget *self)
{
  run_action (self, "lesson.check", NULL);
}

void
jug_lesson_panel_attach (JugLessonPanel *self, JugWindow *window)
{
  self->window = window;
  jug_listen (get_tutor (self), "turned", G_CALLBACK (on_turned), self);
  jug_listen (get_tutor (self), "revealed", G_CALLBACK (on_revealed), self);
  jug_listen (jug_panes_get_picture (jug_window_get_panes (window)), "prepared",
              G_CALLBACK (on_prepared), self);
}

static void
jug_lesson_panel_class_init (JugLessonPanelClass *klass)
{
  static const char *const actions[] = { "lesson.leave", "lesson.back", "lesson.next",
                                         "lesson.give-up", "lesson.check" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, run_action);
  gtk_widget_class_install_action (widget_class, "lesson.answer", "s", run_action);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("lesson-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, title);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, page);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, text);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, error);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, feedback);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, number_row);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, number);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, truth_row);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, give_up);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, back);
  gtk_widget_class_bind_template_child (widget_class, JugLessonPanel, next);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
}

static void
jug_lesson_panel_init (JugLessonPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
