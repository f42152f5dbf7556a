#include "app/export/jug-worksheet-dialog.h"

#include "app/export/jug-job-bar.h"
#include "app/export/jug-print-job.h"
#include "app/export/jug-printout-preview.h"
#include "app/export/jug-worksheet-job.h"
#include "app/jug-compat.h"
#include "app/jug-widgets.h"

#include <glib/gi18n.h>

#define WIDTH 940 /* at first, if the window is that large */
#define HEIGHT 820
#define MOST_NAME 60 /* characters, so that a file's name stays under 255 bytes */

#define JUG_TYPE_WORKSHEET_DIALOG (jug_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugWorksheetDialog, jug_worksheet_dialog, JUG, WORKSHEET_DIALOG, AdwWindow)

/* In the order of the list in worksheet-dialog.ui, whose other list is of JugPrintoutPart. */
enum
{
  SOURCE_SET,
  SOURCE_RANDOM,
};

struct _JugWorksheetDialog
{
  AdwWindow parent_instance;
  JugContext *context; /* NULL once the dialog is closed */
  AdwToastOverlay *toasts;
  AdwComboRow *source, *part;
  GtkWidget *seed;
  GtkSpinButton *count;
  GtkEntry *heading;
  GtkSwitch *compact;
  JugPrintoutPreview *preview;
  JugJobBar *job;
  JugWorksheet *worksheet; /* of the puzzles now chosen, or NULL until it is made */
  GCancellable *making;
};

G_DEFINE_FINAL_TYPE (JugWorksheetDialog, jug_worksheet_dialog, ADW_TYPE_WINDOW)

static gboolean
is_random (JugWorksheetDialog *self)
{
  return adw_combo_row_get_selected (self->source) == SOURCE_RANDOM;
}

/* It borrows the heading. */
static JugPrintoutOptions
read_options (JugWorksheetDialog *self)
{
  const char *heading = gtk_editable_get_text (GTK_EDITABLE (self->heading));

  return (JugPrintoutOptions){
    .paper = jug_paper_size_get_default (),
    .part = adw_combo_row_get_selected (self->part),
    .compact = gtk_switch_get_active (self->compact),
    .heading = heading[strspn (heading, " ")] != '\0'
                   ? heading
                   : gtk_entry_get_placeholder_text (self->heading),
  };
}

static JugWorksheetJob *
describe (JugWorksheetDialog *self)
{
  JugWorksheetJob *job = g_new0 (JugWorksheetJob, 1);

  if (self->worksheet != NULL)
    job->worksheet = jug_worksheet_ref (self->worksheet);
  else if (!is_random (self))
    job->set = jug_set_copy (jug_document_get_set (self->context->document));
  jug_read_seed (self->seed, &job->seed, NULL);
  job->count = gtk_spin_button_get_value_as_int (self->count);
  job->options = read_options (self);
  job->options.heading = g_strdup (job->options.heading);
  return job;
}

static void
show_pages (JugWorksheetDialog *self)
{
  JugPrintoutOptions options = read_options (self);
  g_autoptr (JugPrintout) printout = NULL;

  if (self->worksheet == NULL)
    return;
  printout = jug_printout_new (self->worksheet, &options);
  jug_printout_preview_show (self->preview, printout);
}

static void
on_made (gpointer owner, gpointer result, const GError *error)
{
  JugWorksheetDialog *self = owner;
  const JugWorksheetJob *job = result;
  g_autofree char *warning = NULL;

  if (error != NULL)
    {
      jug_printout_preview_show (self->preview, NULL);
      jug_job_bar_say (self->job, error->message);
      return;
    }
  self->worksheet = jug_worksheet_ref (job->worksheet);
  warning = jug_worksheet_dup_warning (job->worksheet);
  if (warning != NULL || job->problems != NULL)
    jug_job_bar_say (self->job, warning != NULL ? warning : job->problems);
  show_pages (self);
}

static void
make (JugWorksheetDialog *self)
{
  static const JugWork work = { jug_worksheet_job_run, on_made, jug_worksheet_job_free };

  jug_printout_preview_wait (self->preview);
  jug_work_start (&self->making, &work, self, describe (self));
}

/* Saving or printing takes over a search that the preview is waiting for, and gives it back if it
 * is cancelled. */
static void
on_running_changed (JugWorksheetDialog *self)
{
  gboolean running;

  g_object_get (self->job, "running", &running, NULL);
  if (running)
    jug_work_cancel (&self->making);
  else if (self->worksheet == NULL)
    make (self);
}

static void
on_puzzles_changed (JugWorksheetDialog *self)
{
  JugDocument *document;
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;
  guint32 seed;

  /* A half-typed number takes effect as the closing dialog loses the focus. */
  if (self->context == NULL)
    return;
  document = self->context->document;
  if (is_random (self))
    jug_read_seed (self->seed, &seed, &error);
  else
    jug_worksheet_check_set (jug_document_get_set (document), &error);
  if (!is_random (self) && jug_document_get_file (document) != NULL)
    name = jug_document_dup_name (document);
  gtk_entry_set_placeholder_text (self->heading, name != NULL ? name : _ ("Water-Jug Puzzles"));
  jug_set_visible (self->seed, is_random (self));
  jug_job_bar_finish (self->job, error);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "worksheet.save", error == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "worksheet.print", error == NULL);
  g_clear_pointer (&self->worksheet, jug_worksheet_unref);
  jug_work_cancel (&self->making);
  if (error == NULL)
    make (self);
  else
    jug_printout_preview_show (self->preview, NULL);
}

/* The questions alone never wait for a search. */
static void
on_part_changed (JugWorksheetDialog *self)
{
  if (self->worksheet != NULL && self->worksheet->has_key)
    show_pages (self);
  else
    on_puzzles_changed (self);
}

/* A toast that waited its turn behind the last would come too late. */
static void
show_saved (JugWorksheetDialog *self, JugPrintoutPart part)
{
  AdwToast *toast =
      adw_toast_new (part == JUG_PRINTOUT_KEY ? _ ("Answer key saved") : _ ("Worksheet saved"));

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
on_done (gpointer owner, gpointer result, const GError *error)
{
  JugWorksheetDialog *self = owner;
  JugContext *context = self->context; /* closing frees the dialog */
  const JugWorksheetJob *job = result;
  g_autofree char *warning = NULL;
  gboolean finished;

  if (error == NULL && self->worksheet == NULL)
    on_made (self, result, NULL);
  if (!jug_job_bar_finish (self->job, error))
    return;

  /* A toast would be gone before a teacher who left the search running came back. And after one
   * part the other is wanted, of the same puzzles. */
  if (job->options.part != JUG_PRINTOUT_QUESTIONS)
    warning = jug_worksheet_dup_warning (job->worksheet);
  jug_job_bar_say (self->job, warning);
  finished = warning == NULL && job->options.part == JUG_PRINTOUT_BOTH;
  if (finished)
    gtk_window_close (GTK_WINDOW (self));
  if (job->file == NULL)
    jug_print (finished ? context->window : GTK_WINDOW (self), job->printout);
  else if (finished)
    jug_notices_show (&context->notices, _ ("Worksheet saved"));
  else
    show_saved (self, job->options.part);
}

static void
start (JugWorksheetDialog *self, GFile *file)
{
  static const JugWork work = { jug_worksheet_job_run, on_done, jug_worksheet_job_free };
  JugWorksheetJob *job;

  gtk_spin_button_update (self->count);
  job = describe (self);
  job->file = file != NULL ? g_object_ref (file) : NULL;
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
  JugPrintoutOptions options = read_options (JUG_WORKSHEET_DIALOG (widget));
  g_autofree char *heading =
      g_utf8_substring (options.heading, 0, MIN (MOST_NAME, g_utf8_strlen (options.heading, -1)));
  /* Translators: the name of a file; %s is the worksheet's heading. */
  g_autofree char *key = g_strdup_printf (_ ("%s (answer key)"), heading);
  g_autofree char *suggestion =
      g_strconcat (options.part == JUG_PRINTOUT_KEY ? key : heading, ".pdf", NULL);

  jug_choose_file (GTK_WINDOW (widget), g_strdelimit (suggestion, "/", '-'), _ ("PDF document"),
                   "pdf", on_chosen, widget);
}

/* Closing the dialog ends the search, even if something still holds a reference to it. */
static void
jug_worksheet_dialog_unrealize (GtkWidget *widget)
{
  JugWorksheetDialog *self = JUG_WORKSHEET_DIALOG (widget);

  self->context = NULL;
  jug_work_cancel (&self->making);
  g_clear_pointer (&self->worksheet, jug_worksheet_unref);
  GTK_WIDGET_CLASS (jug_worksheet_dialog_parent_class)->unrealize (widget);
}

static void
jug_worksheet_dialog_class_init (JugWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (JUG_TYPE_JOB_BAR);
  g_type_ensure (JUG_TYPE_PRINTOUT_PREVIEW);
  widget_class->unrealize = jug_worksheet_dialog_unrealize;
  gtk_widget_class_install_action (widget_class, "worksheet.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "worksheet.print", NULL, print);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("worksheet-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, source);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, count);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, part);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, compact);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, JugWorksheetDialog, job);
  gtk_widget_class_bind_template_callback (widget_class, on_puzzles_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_part_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_running_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_pages);
}

static void
jug_worksheet_dialog_init (JugWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, JUG_WORKSHEET_MAX_PUZZLES);
  gtk_entry_set_max_length (self->heading, JUG_MAX_TEXT);
}

void
jug_worksheet_dialog_present (JugContext *context)
{
  JugWorksheetDialog *self =
      g_object_new (JUG_TYPE_WORKSHEET_DIALOG, "transient-for", context->window, NULL);
  const JugSet *set = jug_document_get_set (context->document);
  gboolean has_set = set != NULL && jug_set_get_size (set) + jug_set_get_n_problems (set) > 0;
  g_autofree char *seed = g_strdup_printf ("%u", jug_pick_seed ());
  GtkWidget *parent = GTK_WIDGET (context->window);

  self->context = context;
  adw_combo_row_set_selected (self->source, has_set ? SOURCE_SET : SOURCE_RANDOM);
  gtk_widget_set_sensitive (GTK_WIDGET (self->source), has_set);
  gtk_editable_set_text (GTK_EDITABLE (self->seed), seed);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (WIDTH, gtk_widget_get_width (parent)),
                               MIN (HEIGHT, gtk_widget_get_height (parent)));
  gtk_window_present (GTK_WINDOW (self));
}
