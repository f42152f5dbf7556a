#include "app/sidebar/jug-sidebar.h"

#include "app/jug-widgets.h"
#include "app/sets/jug-set-panel.h"
#include "app/sidebar/jug-answer-panel.h"
#include "app/sidebar/jug-move-list.h"
#include "app/sidebar/jug-play-panel.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

#define SHORT_HEIGHT 480 /* below this the list gives up rows to the form */

struct _JugSidebar
{
  GtkWidget parent_instance;
  GtkWidget *scroller, *middle, *bottom;
  JugForm *form;
  JugAnswerPanel *answer;
  GtkWidget *switcher;
  GtkStack *lists;
  JugMoveList *moves;
  GtkWidget *play_panel, *set_panel;
  JugContext *context;
  guint set_size;
};

G_DEFINE_FINAL_TYPE (JugSidebar, jug_sidebar, GTK_TYPE_WIDGET)

static void
update (JugSidebar *self)
{
  const JugScene *scene = jug_session_get_scene (self->context->session);
  gboolean solving = jug_session_get_status (self->context->session) == JUG_STATUS_SOLVING;
  gboolean finished;

  g_object_get (self->context->play, "finished", &finished, NULL);
  jug_set_visible (self->answer, !scene->playing || (!scene->concealed && !finished) || solving);
  if (self->play_panel == NULL && scene->playing)
    {
      self->play_panel = jug_play_panel_new (self->context->play);
      gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->answer))),
                       self->play_panel);
      jug_finish_controls (self->play_panel);
    }
  if (self->play_panel != NULL)
    jug_set_visible (self->play_panel, scene->playing);
}

static void
on_document_changed (JugSidebar *self, JugDocument *document)
{
  const JugSet *set = jug_document_get_set (document);
  guint size = jug_document_get_size (document);

  if (self->set_panel == NULL && set != NULL)
    {
      self->set_panel = jug_set_panel_new (self->context);
      gtk_stack_add_titled (self->lists, self->set_panel, "set", C_ ("noun", "Set"));
      jug_finish_controls (self->set_panel);
    }
  if (set == NULL || !gtk_widget_get_visible (self->switcher) || size != self->set_size)
    gtk_stack_set_visible_child_name (self->lists, set != NULL ? "set" : "moves");
  jug_set_visible (self->switcher, set != NULL);
  self->set_size = size;
}

static void
on_replaying (JugSidebar *self, GParamSpec *spec, JugPlay *play)
{
  gboolean replaying;

  g_object_get (play, "replaying", &replaying, NULL);
  if (replaying)
    gtk_stack_set_visible_child_name (self->lists, "moves");
}

void
jug_sidebar_attach (JugSidebar *self, JugContext *context)
{
  self->context = context;
  jug_form_attach (self->form, context->session);
  jug_answer_panel_attach (self->answer, context->session);
  jug_move_list_attach (self->moves, context->session);
  jug_add_play_actions (context);
  jug_add_set_actions (context);
  jug_listen (context->session, "changed", G_CALLBACK (update), self);
  jug_listen (context->play, "notify::finished", G_CALLBACK (update), self);
  jug_listen (context->play, "notify::replaying", G_CALLBACK (on_replaying), self);
  jug_listen (context->document, "changed", G_CALLBACK (on_document_changed), self);
}

JugForm *
jug_sidebar_get_form (JugSidebar *self)
{
  return self->form;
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
      *minimum += jug_measure_least (parts[i], orientation, -1);
    else
      *minimum = MAX (*minimum, jug_measure_least (parts[i], orientation, -1));
  *natural = *minimum;
}

/* The height that a scrolled window's text needs at this width, which it cannot ask for itself. */
static int
get_wanted (GtkWidget *scroller, int width, int room)
{
  GtkWidget *content = gtk_viewport_get_child (
      GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller))));

  return MAX (MIN (jug_measure_least (content, GTK_ORIENTATION_VERTICAL, width), room),
              jug_measure_least (scroller, GTK_ORIENTATION_VERTICAL, -1));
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
                       room - jug_measure_least (self->scroller, GTK_ORIENTATION_VERTICAL, -1));
  top = get_wanted (self->scroller, width, room - middle);
  gtk_widget_size_allocate (self->scroller, &(GtkAllocation){ 0, 0, width, top }, -1);
  gtk_widget_size_allocate (self->middle, &(GtkAllocation){ 0, top, width, middle }, -1);
  gtk_widget_size_allocate (self->bottom,
                            &(GtkAllocation){ 0, top + middle, width, height - top - middle }, -1);
}

static void
jug_sidebar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), JUG_TYPE_SIDEBAR);
  G_OBJECT_CLASS (jug_sidebar_parent_class)->dispose (object);
}

static void
jug_sidebar_class_init (JugSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_sidebar_dispose;
  widget_class->measure = jug_sidebar_measure;
  widget_class->size_allocate = jug_sidebar_size_allocate;
  g_type_ensure (JUG_TYPE_FORM);
  g_type_ensure (JUG_TYPE_ANSWER_PANEL);
  g_type_ensure (JUG_TYPE_MOVE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, scroller);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, middle);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, bottom);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, form);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, answer);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, switcher);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, lists);
  gtk_widget_class_bind_template_child (widget_class, JugSidebar, moves);
}

static void
jug_sidebar_init (JugSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
