#include "app/export/jug-export-job.h"

#include "model/jug-work.h"

#include <glib/gi18n.h>

JugExport
jug_export_describe (JugWindow *window, gboolean jugs)
{
  JugSession *session = jug_window_get_session (window);
  JugTabs *tabs = jug_panes_get_tabs (jug_window_get_panes (window));
  JugPictureWidget *pane = jugs ? jug_panes_get_jugs (jug_window_get_panes (window))
                                : jug_panes_get_picture (jug_window_get_panes (window));
  JugScene *scene = jug_session_get_scene (session);

  return (JugExport){
    .scene = scene,
    .title = jug_session_get_title (session),
    .format = JUG_FORMAT_PNG,
    .view = jugs ? jug_view_get_jugs (scene) : jug_tabs_get_view (tabs),
    .choices = jugs ? (JugChoices){ { 0 } } : *jug_tabs_get_choices (tabs),
    .position = jug_timeline_get_position (jug_picture_widget_get_timeline (pane)),
  };
}

JugExportJob *
jug_export_job_new (const JugExport *export, GFile *file)
{
  JugExportJob *self = g_new0 (JugExportJob, 1);

  self->export = *export;
  self->export.scene = jug_scene_ref (export->scene);
  self->export.title = g_strdup (export->title);
  self->file = file != NULL ? g_object_ref (file) : NULL;
  return self;
}

void
jug_export_job_free (gpointer data)
{
  JugExportJob *self = data;

  jug_scene_unref (self->export.scene);
  g_free ((char *) self->export.title);
  g_clear_object (&self->file);
  g_free (self);
}

gpointer
jug_export_job_run (gpointer data, GCancellable *cancellable, GError **error)
{
  JugExportJob *self = data;

  if (self->file == NULL)
    return jug_export_to_bytes (&self->export, &self->progress, cancellable, error);
  return jug_export_save (&self->export, self->file, &self->progress, cancellable, error)
             ? g_bytes_new (NULL, 0)
             : NULL;
}

void
jug_export_copy (JugWindow *window, GBytes *png)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), content);
  jug_window_notify (window, _ ("Picture copied"));
}

static void
on_painted (gpointer window, gpointer png, const GError *error)
{
  if (error != NULL)
    jug_window_notify (window, error->message);
  else
    jug_export_copy (window, png);
}

static void
slot_free (gpointer slot)
{
  jug_work_cancel (slot);
  g_free (slot);
}

void
jug_export_copy_picture (JugWindow *window)
{
  static const JugWork work = { jug_export_job_run, on_painted, jug_export_job_free,
                                (GDestroyNotify) g_bytes_unref };
  JugExport export = jug_export_describe (window, FALSE);
  GCancellable **slot = g_new0 (GCancellable *, 1);

  g_object_set_data_full (G_OBJECT (window), "copying", slot, slot_free);
  jug_work_start (slot, &work, window, jug_export_job_new (&export, NULL));
}
