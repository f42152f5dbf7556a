#include "app/export/jug-worksheet-dialog.h"

#include "app/export/jug-job-bar.h"
#include "app/export/jug-print-job.h"
#include "app/jug-compat.h"
#include "app/jug-widgets.h"
#include "core/sets/jug-file.h"

#include <glib/gi18n.h>

#define JUG_TYPE_WORKSHEET_DIALOG (jug_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugWorksheetDialog, jug_worksheet_dialog, JUG, WORKSHEET_DIALOG, AdwWindow)

/* In the order of the list in worksheet-dialog.ui. */
enum
{
  SOURCE_SET,
  SOURCE_RANDOM,
};

struct _JugWorksheetDialog
{
  AdwWindow parent_instance;
  JugContext *context;
  AdwComboRow *source;
  GtkWidget *seed;
  GtkSpinButton *count;
  JugJobBar *job;
};

G_DEFINE_FINAL_TYPE (JugWorksheetDialog, jug_worksheet_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  JugSet *set; /* NULL for random puzzles */
  char *title;
  guint count;
  guint32 seed;
  GFile *file; /* NULL to print */
  JugPaperSize paper;
  JugWorksheet *worksheet;
  _Atomic double progress;
} WorksheetJob;

static void
job_free (gpointer data)
{
  WorksheetJob *job = data;

  g_clear_pointer (&job->set, jug_set_free);
  g_clear_pointer (&job->worksheet, jug_worksheet_free);
  g_clear_object (&job->file);
  g_free (job->title);
  g_free (job);
}

static gpointer
run (gpointer input, GCancellable *cancellable, GError **error)
{
  WorksheetJob *job = input;

  if (job->file != NULL && !jug_file_check_writable (job->file, error))
    return job;
  job->worksheet = job->set != NULL ? jug_worksheet_new (job->set, job->title, JUG_DEFAULT_MEMORY,
                                                         &job->progress, cancellable, error)
                                    : jug_worksheet_new_random (job->count, job->seed,
                                                                &job->progress, cancellable, error);
  if (job->worksheet != NULL && job->file != NULL)
    jug_worksheet_save (job->worksheet, job->paper, job->file, &job->progress, cancellable, error);
  return job;
}

static void
on_done (gpointer owner, gpointer result, const GError *error)
{
  JugWorksheetDialog *self = owner;
  JugContext *context = self->context; /* closing frees the dialog */
  GtkWindow *parent = context->window;
  g_autofree char *warning = NULL;
  WorksheetJob *job = result;

  if (!jug_job_bar_finish (self->job, error))
    return;

  /* A toast would be gone before a teacher who left the search running came back. */
  warning = jug_worksheet_dup_warning (job->worksheet);
  if (warning != NULL)
    {
      jug_job_bar_say (self->job, warning);
      parent = GTK_WINDOW (self);
    }
  else
    gtk_window_close (GTK_WINDOW (self));
  if (job->file != NULL)
    jug_notices_show (&context->notices, _ ("Worksheet saved"));
  else
    jug_print_worksheet (parent, g_steal_pointer (&job->worksheet));
}

static void
start (JugWorksheetDialog *self, GFile *file)
{
  static const JugWork work = { run, on_done, job_free };
  JugDocument *document = self->context->document;
  WorksheetJob *job = g_new0 (WorksheetJob, 1);

  if (adw_combo_row_get_selected (self->source) == SOURCE_SET)
    job->set = jug_set_copy (jug_document_get_set (document));
  if (jug_document_get_file (document) != NULL)
    job->title = jug_document_dup_name (document);
  jug_read_seed (self->seed, &job->seed, NULL);
  gtk_spin_button_update (self->count);
  job->count = gtk_spin_button_get_value_as_int (self->count);
  job->file = file != NULL ? g_object_ref (file) : NULL;
  job->paper = jug_paper_size_get_default ();
  jug_job_bar_start (self->job, &work, self, job, &job->progress);
}

static void
on_chosen (gpointer self, GFile *file)
{
  if (file != NULL)
    start (self, file);
}

static void
print (GtkWidget *widget, const char *name, GVariant *parameter)
{
  start (JUG_WORKSHEET_DIALOG (widget), NULL);
}

static void
save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *suggestion = g_strconcat (_ ("Worksheet"), ".pdf", NULL);

  jug_choose_file (GTK_WINDOW (widget), suggestion, _ ("PDF document"), "pdf", on_chosen, widget);
}

static void
update (JugWorksheetDialog *self)
{
  gboolean random = adw_combo_row_get_selected (self->source) == SOURCE_RANDOM;
  g_autoptr (GError) error = NULL;
  guint32 seed;

  if (random)
    jug_read_seed (self->seed, &seed, &error);
  else
    jug_worksheet_check_set (jug_document_get_set (self->context->document), &error);
  jug_set_visible (self->seed, random);
  jug_job_bar_finish (self->job, error);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "worksheet.save", error == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "worksheet.print", error == NULL);
}

static void
jug_worksheet_dialog_class_init (JugWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (JUG_TYPE_JOB_BAR);
  gtk_widget_class_install_action (widget_class, "worksheet.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "worksheet.print", NULL, print);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("worksheet-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, source);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, count);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, job);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
jug_worksheet_dialog_init (JugWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, JUG_WORKSHEET_MAX_PUZZLES);
}

void
jug_worksheet_dialog_present (JugContext *context)
{
  JugWorksheetDialog *self =
      g_object_new (JUG_TYPE_WORKSHEET_DIALOG, "transient-for", context->window, NULL);
  const JugSet *set = jug_document_get_set (context->document);
  gboolean has_set = set != NULL && jug_set_get_size (set) + jug_set_get_n_problems (set) > 0;
  g_autofree char *seed = g_strdup_printf ("%u", jug_pick_seed ());

  self->context = context;
  adw_combo_row_set_selected (self->source, has_set ? SOURCE_SET : SOURCE_RANDOM);
  gtk_widget_set_sensitive (GTK_WIDGET (self->source), has_set);
  gtk_editable_set_text (GTK_EDITABLE (self->seed), seed);
  gtk_window_present (GTK_WINDOW (self));
}
