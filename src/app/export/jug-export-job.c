#include "app/export/jug-export-job.h"

#include <glib/gi18n.h>

JugExport
jug_export_describe (JugContext *context, JugPictureWidget *picture)
{
  JugTabs *tabs = jug_panes_get_tabs (context->panes);
  JugScene *scene = jug_session_get_scene (context->session);
  const JugPicture *shown = jug_picture_widget_get_picture (picture);
  gboolean jugs = picture == jug_panes_get_jugs (context->panes);
  JugExport export = {
    .scene = scene,
    .title = jug_session_get_title (context->session),
    .format = JUG_FORMAT_PNG,
    .view = jugs ? jug_view_get_jugs (scene) : jug_tabs_get_view (tabs),
    .choices = jugs ? (JugChoices){ { 0 } } : *jug_tabs_get_choices (tabs),
    .position = jug_timeline_get_position (jug_picture_widget_get_timeline (picture)),
  };

  if (jug_tutor_get_page (context->tutor) != NULL && shown != NULL
      && gtk_widget_is_visible (GTK_WIDGET (picture)))
    {
      export.scene = shown->scene;
      export.view = shown->view;
      export.choices = shown->choices;
    }
  return export;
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
jug_export_copy (JugContext *context, GBytes *png)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (context->window)), content);
  jug_notices_show (&context->notices, _ ("Picture copied"));
}
