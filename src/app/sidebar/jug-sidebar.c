#include "app/sidebar/jug-sidebar.h"

#include "app/jug-widgets.h"
#include "app/library/jug-lesson-panel.h"
#include "app/sets/jug-set-panel.h"
#include "app/sidebar/jug-answer-panel.h"
#include "app/sidebar/jug-move-list.h"
#include "app/sidebar/jug-play-panel.h"
#include "model/jug-signal.h"

#define SHORT_HEIGHT 480 /* below this the list gives up rows to the form */

struct _JugSidebar
{
  GtkWidget parent_instance;
  GtkWidget *scroller, *middle, *bottom;
  JugForm *form;
  JugLessonPanel *lesson;
  JugAnswerPanel *answer;
  JugPlayPanel *play_panel;
  GtkWidget *switcher;
  GtkStack *lists;
  JugLongList *moves;
  JugSetPanel *set_panel;
  JugSession *session;
  JugTutor *tutor;
  guint set_size;
};

G_DEFINE_FINAL_TYPE (JugSidebar, jug_sidebar, GTK_TYPE_WIDGET)

static void
update (JugSidebar *self)
{
  gboolean teaching = jug_tutor_get_lesson (self->tutor) != NULL;
  const JugScene *scene = jug_session_get_scene (self->session);
  gboolean solving = jug_session_get_status (self->session) == JUG_STATUS_SOLVING;

  jug_set_visible (self->lesson, teaching);
  jug_set_visible (self->form, !teaching);
  jug_set_visible (self->answer, !teaching && (!scene->playing || !scene->concealed || solving));
  jug_set_visible (self->play_panel, scene->playing && (!teaching || scene->concealed));
  jug_play_panel_offer_claim (self->play_panel, !teaching && scene->concealed);
}

static void
on_document_changed (JugSidebar *self, JugDocument *document)
{
  const JugSet *set = jug_document_get_set (document);
  guint size = set != NULL ? jug_set_get_size (set) : 0;

  if (set == NULL || !gtk_widget_get_visible (self->switcher) || size != self->set_size)
    gtk_stack_set_visible_child_name (self->lists, set != NULL ? "set" : "moves");
  jug_set_visible (self->switcher, set != NULL);
  self->set_size = size;
}

void
jug_sidebar_attach (JugSidebar *self, JugWindow *window)
{
  self->session = g_object_ref (jug_window_get_session (window));
  self->tutor = g_object_ref (jug_window_get_tutor (window));
  jug_form_attach (self->form, self->session);
  jug_lesson_panel_attach (self->lesson, window);
  jug_answer_panel_attach (self->answer, self->session);
  jug_play_panel_attach (self->play_panel, jug_window_get_play (window), GTK_WIDGET (window));
  jug_move_list_attach (self->moves, self->session);
  jug_set_panel_attach (self->set_panel, window);
  jug_listen (self->session, "changed", G_CALLBACK (update), self);
  jug_listen (self->tutor, "turned", G_CALLBACK (update), self);
  jug_listen (jug_window_get_document (window), "changed", G_CALLBACK (on_document_changed), self);
  update (self);
}

JugForm *
jug_sidebar_get_form (JugSidebar *self)
{
  return self->form;
}

static int
get_least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void
jug_sidebar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  JugSidebar *self = JUG_SIDEBAR (widget);
  GtkWidget *parts[] = { self->scroller, self->middle, self->bottom };

  *minimum = 0;
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (orientation == GTK_ORIENTATION_VERTICAL)
      *minimum += get_least (parts[i], orientation, -1);
    else
      *minimum = MAX (*minimum, get_least (parts[i], orientation, -1));
  *natural = *minimum;
}

/* The height that a scrolled window's text needs at this width, which it cannot ask for itself. */
static int
get_wanted (GtkWidget *scroller, int width, int room)
{
  GtkWidget *content = gtk_viewport_get_child (
      GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller))));

  return MAX (MIN (get_least (content, GTK_ORIENTATION_VERTICAL, width), room),
              get_least (scroller, GTK_ORIENTATION_VERTICAL, -1));
}

/* The answer is served first, then the form, and the list has what is left. */
static void
jug_sidebar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  JugSidebar *self = JUG_SIDEBAR (widget);
  int least;
  int natural;
  int room;
  int middle;
  int top;

  gtk_widget_measure (self->bottom, GTK_ORIENTATION_VERTICAL, width, &least, &natural, NULL, NULL);
  room = height - (height < SHORT_HEIGHT ? least : natural);
  middle = get_wanted (self->middle, width,
                       room - get_least (self->scroller, GTK_ORIENTATION_VERTICAL, -1));
  top = get_wanted (self->scroller, width, room - middle);
  gtk_widget_size_allocate (self->scroller, &(GtkAllocation){ 0, 0, width, top }, -1);
  gtk_widget_size_allocate (self->middle, &(GtkAllocation){ 0, top, width, middle }, -1);
  gtk_widget_size_allocate (self->bottom,
                            &(GtkAllocation){ 0, top + middle, width, height - top - middle }, -1);
}

static void
jug_sidebar_dispose (GObject *object)
{
  JugSidebar *self = JUG_SIDEBAR (object);

  g_clear_object (&self->session);
  g_clear_object (&self->tutor);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_SIDEBAR);
  G_OBJECT_CLASS (jug_sidebar_parent_class)->dispose (object);
}

static void
jug_sidebar_class_init (JugSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType parts[] = { JUG_TYPE_FORM,       JUG_TYPE_LESSON_PANEL, JUG_TYPE_ANSWER_PANEL,
                          JUG_TYPE_PLAY_PANEL, JUG_TYPE_LONG_LIST,    JUG_TYPE_SET_PANEL };

  G_OBJECT_CLASS (klass)->dispose = jug_sidebar_dispose;
  widget_class->measure = jug_sidebar_measure;
  widget_class->size_allocate = jug_sidebar_size_allocate;
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, scroller);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, middle);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, bottom);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, form);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, lesson);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, answer);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, play_panel);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, switcher);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, lists);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, moves);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, set_panel);
}

static void
jug_sidebar_init (JugSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
