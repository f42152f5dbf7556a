#include "app/jug-compat.h"

#include "model/jug-signal.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static void
on_chosen (GObject *owner, int response, GtkFileChooser *chooser)
{
  const JugFileFunc *func = g_object_get_data (G_OBJECT (chooser), "func");
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  (*func) (owner, file);
}

void
jug_choose_file (GtkWindow *parent, const char *suggestion, const char *kind, const char *extension,
                 JugFileFunc func, gpointer owner)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      suggestion != NULL ? _ ("Save") : _ ("Open"), parent,
      suggestion != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  gtk_file_filter_set_name (wanted, kind);
  gtk_file_filter_add_suffix (wanted, extension);
  gtk_file_filter_set_name (any, _ ("All files"));
  gtk_file_filter_add_pattern (any, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), wanted);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), any);
  if (suggestion != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggestion);

  /* Nothing else keeps a native dialog alive; the owner holds its latest. */
  g_object_set_data_full (G_OBJECT (dialog), "func", g_memdup2 (&func, sizeof func), g_free);
  g_object_set_data_full (owner, "chooser", dialog, g_object_unref);
  jug_listen (dialog, "response", G_CALLBACK (on_chosen), owner);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
jug_ask_to_save (GtkWindow *parent, const char *body, GCallback callback, gpointer owner)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Save Changes?"), body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("Cancel"), "discard", _ ("Discard"),
                                    "save", _ ("Save"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  adw_message_dialog_set_close_response (dialog, "cancel");
  jug_listen (dialog, "response", callback, owner);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
jug_show_failure (GtkWindow *parent, const char *message)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, _ ("That Did Not Work"), message);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
jug_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Decant"), "application-icon", JUG_APP_ID,
                         "version", JUG_VERSION, "developer-name", _ ("The Decant contributors"),
                         "comments", _ ("Measure water with unmarked jugs, and see why it works."),
                         "license-type", GTK_LICENSE_MIT_X11, "destroy-with-parent", TRUE, NULL);
}
