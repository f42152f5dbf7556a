#include "app/library/jug-learn-dialog.h"

#include "app/jug-settings.h"
#include "app/jug-widgets.h"
#include "app/library/jug-library-row.h"
#include "app/library/jug-progress.h"

#include <glib/gi18n.h>

#define JUG_TYPE_LEARN_DIALOG (jug_learn_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugLearnDialog, jug_learn_dialog, JUG, LEARN_DIALOG, AdwWindow)

struct _JugLearnDialog
{
  AdwWindow parent_instance;
  AdwPreferencesGroup *lessons;
  JugContext *context;
};

G_DEFINE_FINAL_TYPE (JugLearnDialog, jug_learn_dialog, ADW_TYPE_WINDOW)

static void
add_lesson (JugLearnDialog *self, guint index)
{
  const JugLesson *lesson = jug_lesson_get (index);
  g_autoptr (JugSet) pages = jug_lesson_load (lesson);
  guint done = jug_settings_get_progress (lesson);
  gboolean finished = done >= jug_set_get_size (pages);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *share =
      g_strdup_printf (_ ("%1$u of %2$u done"), done, jug_set_get_size (pages));
  AdwActionRow *row = jug_library_row_new (self->lessons, _ (lesson->title), _ (lesson->summary),
                                           finished   ? _ ("Finished")
                                           : done > 0 ? share
                                                      : NULL,
                                           finished ? "success" : "dim-label");

  g_object_set (row, "action-target", g_variant_new_uint32 (index), "action-name", "learn.open",
                NULL);
  adw_action_row_add_prefix (row,
                             g_object_new (GTK_TYPE_LABEL, "label", number, "css-classes",
                                           (const char *[]){ "title-3", "accent", NULL }, NULL));
  jug_library_row_add_copier (row, "learn.copy", index);
}

/* Closes the dialog. */
static JugContext *
leave (GtkWidget *dialog)
{
  JugContext *context = JUG_LEARN_DIALOG (dialog)->context;

  gtk_window_close (GTK_WINDOW (dialog));
  return context;
}

static void
open_lesson (GtkWidget *dialog, const char *name, GVariant *index)
{
  jug_progress_open_lesson (leave (dialog), jug_lesson_get (g_variant_get_uint32 (index)));
}

static void
copy_lesson (GtkWidget *dialog, const char *name, GVariant *index)
{
  g_autoptr (JugSet) pages = jug_lesson_load (jug_lesson_get (g_variant_get_uint32 (index)));
  JugContext *context = leave (dialog);

  jug_document_add_copies (context->document, pages, 0, jug_set_get_size (pages));
  jug_document_step (context->document, 0);
}

static void
write_lesson (GtkWidget *dialog, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (leave (dialog)->window), "set.write", NULL);
}

static void
jug_learn_dialog_class_init (JugLearnDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "learn.open", "u", open_lesson);
  gtk_widget_class_install_action (widget_class, "learn.copy", "u", copy_lesson);
  gtk_widget_class_install_action (widget_class, "learn.write", NULL, write_lesson);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("learn-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugLearnDialog, lessons);
}

static void
jug_learn_dialog_init (JugLearnDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; jug_lesson_get (i) != NULL; i++)
    add_lesson (self, i);
}

void
jug_learn_dialog_present (JugContext *context)
{
  JugLearnDialog *self =
      g_object_new (JUG_TYPE_LEARN_DIALOG, "transient-for", context->window, NULL);

  self->context = context;
  jug_present_soon (GTK_WINDOW (self));
}
