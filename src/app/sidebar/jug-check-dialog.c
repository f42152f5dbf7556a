#include "app/sidebar/jug-check-dialog.h"

#include "app/jug-widgets.h"

#define JUG_TYPE_CHECK_DIALOG (jug_check_dialog_get_type ())
G_DECLARE_FINAL_TYPE (JugCheckDialog, jug_check_dialog, JUG, CHECK_DIALOG, AdwWindow)

struct _JugCheckDialog
{
  AdwWindow parent_instance;
  GtkWidget *text;
  GtkTextBuffer *buffer;
  GtkLabel *error;
  JugPlay *play;
};

G_DEFINE_FINAL_TYPE (JugCheckDialog, jug_check_dialog, ADW_TYPE_WINDOW)

static void
check (GtkWidget *widget, const char *name, GVariant *parameter)
{
  JugCheckDialog *self = JUG_CHECK_DIALOG (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  if (jug_play_check (self->play, text, &error))
    gtk_window_close (GTK_WINDOW (self));
  else
    {
      jug_show_text (self->error, error->message);
      gtk_widget_grab_focus (self->text);
    }
}

static void
jug_check_dialog_class_init (JugCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("check-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugCheckDialog, text);
  gtk_widget_class_bind_template_child (widget_class, JugCheckDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, JugCheckDialog, error);
  gtk_widget_class_install_action (widget_class, "dialog.check", NULL, check);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
jug_check_dialog_init (JugCheckDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
jug_check_dialog_present (JugContext *context)
{
  JugCheckDialog *self =
      g_object_new (JUG_TYPE_CHECK_DIALOG, "transient-for", context->window, NULL);

  self->play = context->play;
  gtk_text_buffer_set_text (self->buffer, jug_play_get_checked_text (self->play), -1);
  gtk_window_set_focus (GTK_WINDOW (self), self->text);
  gtk_window_present (GTK_WINDOW (self));
}
