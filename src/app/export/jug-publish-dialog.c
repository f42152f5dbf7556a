#include "app/export/jug-publish-dialog.h"

#include "app/export/jug-job-bar.h"
#include "app/jug-compat.h"
#include "app/jug-widgets.h"
#include "export/web/jug-publish.h"

#include <glib/gi18n.h>

#define JUG_TYPE_PUBLISH_DIALOG (jug_publish_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugPublishDialog, jug_publish_dialog, JUG, PUBLISH_DIALOG, AdwWindow)

struct _JugPublishDialog
{
  AdwWindow parent_instance;
  GtkEditable *title;
  GtkSwitch *hints;
  JugJobBar *job;
  JugContext *context;
};

G_DEFINE_FINAL_TYPE (JugPublishDialog, jug_publish_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  JugSet *set;
  char *title;
  gboolean hints;
  GFile *file;
  _Atomic double progress;
} PublishJob;

static void
job_free (gpointer data)
{
  PublishJob *job = data;

  jug_set_free (job->set);
  g_free (job->title);
  g_object_unref (job->file);
  g_free (job);
}

static gpointer
publish (gpointer input, GCancellable *cancellable, GError **error)
{
  PublishJob *job = input;

  jug_publish (job->set, &(JugPublishOptions){ job->title, job->hints }, job->file, &job->progress,
               cancellable, error);
  return job;
}

static void
on_done (gpointer owner, gpointer result, const GError *error)
{
  JugPublishDialog *self = owner;

  if (!jug_job_bar_finish (self->job, error))
    return;
  jug_notices_show (&self->context->notices, _ ("Web page saved"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_chosen (gpointer owner, GFile *file)
{
  static const JugWork work = { publish, on_done, job_free };
  JugPublishDialog *self = owner;
  PublishJob *job;

  if (file == NULL)
    return;
  job = g_new0 (PublishJob, 1);
  job->set = jug_set_copy (jug_document_get_set (self->context->document));
  job->title = g_strdup (gtk_editable_get_text (self->title));
  job->hints = gtk_switch_get_active (self->hints);
  job->file = g_object_ref (file);
  jug_job_bar_start (self->job, &work, self, job, &job->progress);
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = jug_document_dup_name (JUG_PUBLISH_DIALOG (widget)->context->document);
  g_autofree char *suggestion = g_strconcat (name, ".html", NULL);

  jug_choose_file (GTK_WINDOW (widget), suggestion, _ ("Web pages"), "html", on_chosen, widget);
}

static void
jug_publish_dialog_class_init (JugPublishDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (JUG_TYPE_JOB_BAR);
  gtk_widget_class_install_action (widget_class, "dialog.save", NULL, save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("publish-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugPublishDialog, title);
  gtk_widget_class_bind_template_child (widget_class, JugPublishDialog, hints);
  gtk_widget_class_bind_template_child (widget_class, JugPublishDialog, job);
}

static void
jug_publish_dialog_init (JugPublishDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
jug_publish_dialog_present (JugContext *context)
{
  JugPublishDialog *self =
      g_object_new (JUG_TYPE_PUBLISH_DIALOG, "transient-for", context->window, NULL);
  g_autofree char *name = jug_document_dup_name (context->document);

  self->context = context;
  gtk_editable_set_text (self->title, name);
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
  jug_present_soon (GTK_WINDOW (self));
}
