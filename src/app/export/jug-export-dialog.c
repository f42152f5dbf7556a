#include "app/export/jug-export-dialog.h"

#include "app/export/jug-export-job.h"
#include "app/export/jug-job-bar.h"
#include "app/jug-compat.h"
#include "app/jug-widgets.h"
#include "core/jug-notation.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>
#include <inttypes.h>

#define JUG_TYPE_EXPORT_DIALOG (jug_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugExportDialog, jug_export_dialog, JUG, EXPORT_DIALOG, AdwWindow)

/* The tab's picture, the list in export-dialog.ui and, from the Search tab, its trace. */
static const JugSubject subjects[] = {
  JUG_SUBJECT_VIEW,      JUG_SUBJECT_VIEW,   JUG_SUBJECT_STEPS,
  JUG_SUBJECT_ANIMATION, JUG_SUBJECT_STATES, JUG_SUBJECT_TRACE
};
#define THE_JUGS 1

struct _JugExportDialog
{
  AdwWindow parent_instance;
  JugContext *context;
  AdwComboRow *subject, *format;
  GtkWidget *caption, *first, *last;
  JugJobBar *job;
  JugFormat formats[JUG_N_FORMATS]; /* as listed */
};

G_DEFINE_FINAL_TYPE (JugExportDialog, jug_export_dialog, ADW_TYPE_WINDOW)

static JugExport
describe (JugExportDialog *self)
{
  guint chosen = adw_combo_row_get_selected (self->subject);
  JugPanes *panes = self->context->panes;
  JugExport export =
      jug_export_describe (self->context, chosen == THE_JUGS ? jug_panes_get_jugs (panes)
                                                             : jug_panes_get_picture (panes));

  export.subject = subjects[chosen];
  export.uncaptioned = !gtk_switch_get_active (GTK_SWITCH (self->caption));
  export.format = self->formats[MIN (adw_combo_row_get_selected (self->format), JUG_N_FORMATS - 1)];
  return export;
}

static gboolean
is_ranged (const JugExport *export)
{
  return jug_export_get_limit (export) > 0 && jug_solution_get_length (export->scene->path) > 0;
}

/* Fills in the range, and checks the whole request. */
static gboolean
complete (JugExportDialog *self, JugExport *export, GError **error)
{
  guint64 last = 0;

  if (is_ranged (export))
    {
      if (!jug_read_count (self->first, &export->first) || !jug_read_count (self->last, &last)
          || export->first < 1 || last < export->first)
        {
          g_set_error_literal (
              error, JUG_ERROR, JUG_ERROR_INPUT,
              _ ("Moves are numbered from 1, and the last cannot come before the first."));
          return FALSE;
        }
      export->count = last - export->first + 1;
    }
  return jug_export_check (export, error);
}

static void
update (JugExportDialog *self)
{
  JugExport export = describe (self);
  g_autoptr (GError) error = NULL;
  gboolean possible = complete (self, &export, &error);

  jug_set_visible (self->caption, export.subject == JUG_SUBJECT_VIEW);
  jug_set_visible (self->first, is_ranged (&export));
  jug_set_visible (self->last, is_ranged (&export));
  jug_job_bar_finish (self->job, error);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save", possible);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.copy",
                                 possible && jug_format_takes (JUG_FORMAT_PNG, export.subject));
}

static void
on_subject_changed (JugExportDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint count = 0;

  for (JugFormat format = 0; format < JUG_N_FORMATS; format++)
    if (jug_format_takes (format, subjects[adw_combo_row_get_selected (self->subject)]))
      {
        self->formats[count++] = format;
        gtk_string_list_append (names, jug_format_get_name (format));
      }
  adw_combo_row_set_model (self->format, G_LIST_MODEL (names));
  update (self);
}

/* The answer may arrive while the dialog is open. */
static void
on_scene_changed (JugExportDialog *self, JugSession *session)
{
  g_autofree char *length =
      g_strdup_printf ("%" PRIu64, jug_solution_get_length (jug_session_get_scene (session)->path));

  if (gtk_window_get_transient_for (GTK_WINDOW (self)) == NULL
      || !gtk_widget_is_sensitive (self->last))
    return;
  gtk_editable_set_text (GTK_EDITABLE (self->last), length);
  update (self);
}

static void
on_done (gpointer owner, gpointer bytes, const GError *error)
{
  JugExportDialog *self = owner;

  if (!jug_job_bar_finish (self->job, error))
    return;
  if (g_bytes_get_size (bytes) > 0)
    jug_export_copy (self->context, bytes);
  else
    jug_notices_show (&self->context->notices, _ ("Exported"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
start (JugExportDialog *self, GFile *file)
{
  static const JugWork work = { jug_export_job_run, on_done, jug_export_job_free,
                                (GDestroyNotify) g_bytes_unref };
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  JugExport export = describe (self);
  g_autoptr (GError) error = NULL;
  JugExportJob *job;

  /* A name typed with another format's extension means that format. */
  if (file != NULL)
    jug_format_find (name, &export.format);
  else
    export.format = JUG_FORMAT_PNG;
  if (!complete (self, &export, &error))
    {
      jug_job_bar_finish (self->job, error);
      return;
    }
  job = jug_export_job_new (&export, file);
  jug_job_bar_start (self->job, &work, self, job, &job->progress);
}

static void
on_chosen (gpointer self, GFile *file)
{
  if (file != NULL)
    start (self, file);
}

static void
copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  start (JUG_EXPORT_DIALOG (widget), NULL);
}

static void
save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  JugExportDialog *self = JUG_EXPORT_DIALOG (widget);
  JugExport export = describe (self);
  const char *extension = jug_format_get_extension (export.format);
  g_autofree char *puzzle = g_strdelimit (jug_notation_print (&export.scene->puzzle), "/", '_');
  g_autofree char *suggestion = g_strdup_printf ("%.100s.%s", puzzle, extension);

  jug_choose_file (GTK_WINDOW (self), suggestion, jug_format_get_name (export.format), extension,
                   on_chosen, self);
}

static void
jug_export_dialog_class_init (JugExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (JUG_TYPE_JOB_BAR);
  gtk_widget_class_install_action (widget_class, "export.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "export.copy", NULL, copy);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugExportDialog, caption);
  gtk_widget_class_bind_template_child (widget_class, JugExportDialog, subject);
  gtk_widget_class_bind_template_child (widget_class, JugExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, JugExportDialog, first);
  gtk_widget_class_bind_template_child (widget_class, JugExportDialog, last);
  gtk_widget_class_bind_template_child (widget_class, JugExportDialog, job);
  gtk_widget_class_bind_template_callback (widget_class, on_subject_changed);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
jug_export_dialog_init (JugExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
jug_export_dialog_present (JugContext *context)
{
  JugExportDialog *self =
      g_object_new (JUG_TYPE_EXPORT_DIALOG, "transient-for", context->window, NULL);
  JugPictureWidget *lead = jug_panes_get_lead (context->panes);
  GtkStringList *names = GTK_STRING_LIST (adw_combo_row_get_model (self->subject));
  const JugView *view = jug_tabs_get_view (jug_panes_get_tabs (context->panes));
  g_autofree char *tab = g_strdup_printf (_ ("%s picture"), jug_view_get_name (view));

  self->context = context;
  gtk_string_list_splice (names, 0, 0, (const char *[]){ tab, NULL });
  if (jug_view_get_tab (view) == jug_view_get_tab (jug_view_find ("search")))
    gtk_string_list_append (names, _ ("Every step of the search"));
  adw_combo_row_set_selected (self->subject,
                              lead == jug_panes_get_jugs (context->panes) ? THE_JUGS : 0);
  jug_timeline_set_playing (jug_picture_widget_get_timeline (lead), FALSE);
  on_subject_changed (self);
  on_scene_changed (self, context->session);
  jug_listen (context->session, "changed", G_CALLBACK (on_scene_changed), self);
  gtk_window_present (GTK_WINDOW (self));
}
