#include "app/export/jug-job-bar.h"

#include "app/jug-widgets.h"
#include "model/jug-properties.h"

struct _JugJobBar
{
  GtkBox parent_instance;
  GtkProgressBar *bar;
  GtkLabel *error;
  gboolean running;
  GCancellable *work;
  _Atomic double *progress;
  guint timer;
};

G_DEFINE_FINAL_TYPE (JugJobBar, jug_job_bar, GTK_TYPE_BOX)

static gboolean
on_timer (gpointer data)
{
  JugJobBar *self = data;

  gtk_progress_bar_set_fraction (self->bar, atomic_load (self->progress));
  return G_SOURCE_CONTINUE;
}

static void
stop (JugJobBar *self)
{
  jug_work_cancel (&self->work);
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
jug_job_bar_say (JugJobBar *self, const char *message)
{
  jug_show_text (self->error, message);
}

gboolean
jug_job_bar_finish (JugJobBar *self, const GError *error)
{
  stop (self);
  self->running = FALSE;
  jug_notify_changes (self);
  jug_job_bar_say (self, error != NULL ? error->message : NULL);
  return error == NULL;
}

static void
on_cancel (JugJobBar *self)
{
  jug_job_bar_finish (self, NULL);
}

void
jug_job_bar_start (JugJobBar *self, const JugWork *work, gpointer owner, gpointer input,
                   _Atomic double *progress)
{
  jug_job_bar_finish (self, NULL);
  self->running = TRUE;
  self->progress = progress;
  self->timer = g_timeout_add (50, on_timer, self);
  on_timer (self);
  jug_notify_changes (self);
  jug_work_start (&self->work, work, owner, input);
}

/* Closing the dialog cancels its job, even if something still holds a reference to it. */
static void
jug_job_bar_unrealize (GtkWidget *widget)
{
  stop (JUG_JOB_BAR (widget));
  GTK_WIDGET_CLASS (jug_job_bar_parent_class)->unrealize (widget);
}

static void
jug_job_bar_class_init (JugJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = jug_job_bar_unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("job-bar.ui"));
  jug_install_property (klass, JugJobBar, running);
  gtk_widget_class_bind_template_child (widget_class, JugJobBar, bar);
  gtk_widget_class_bind_template_child (widget_class, JugJobBar, error);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
}

static void
jug_job_bar_init (JugJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
