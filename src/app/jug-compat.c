#include "app/jug-compat.h"

#include "export/jug-export.h"
#include "model/jug-signal.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* GTK 4.8 names a response after both its text and its label widget, as in "Save Save". */
static void
present_message (GtkWidget *dialog)
{
  GQueue queue = G_QUEUE_INIT;

  for (GtkWidget *widget = dialog; widget != NULL; widget = g_queue_pop_head (&queue))
    {
      if (GTK_IS_BUTTON (widget))
        gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget),
                                       GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (&queue, child);
    }
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_replace_answered (GObject *owner, const char *response, GObject *dialog)
{
  const JugFileFunc *func = g_object_get_data (dialog, "func");

  (*func) (owner, g_str_equal (response, "replace") ? g_object_get_data (dialog, "file") : NULL);
}

static void
ask_to_replace (GtkWindow *parent, GFile *file, JugFileFunc func, GObject *owner)
{
  g_autofree char *name = g_file_get_parse_name (file);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Replace File?"), NULL));

  adw_message_dialog_format_body (dialog, _ ("“%s” already exists."), name);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("Cancel"), "replace", _ ("Replace"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "func", g_memdup2 (&func, sizeof func), g_free);
  g_object_set_data_full (G_OBJECT (dialog), "file", g_object_ref (file), g_object_unref);
  jug_listen (dialog, "response", G_CALLBACK (on_replace_answered), owner);
  present_message (GTK_WIDGET (dialog));
}

static gboolean
needs_suffix (GFile *file, const char *suffix)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *typed = strrchr (name, '.');
  JugFormat format;

  if (typed != NULL && g_ascii_strcasecmp (typed, suffix) == 0)
    return FALSE;
  /* For an export, another format's extension means that format. */
  if (jug_format_find (suffix, &format) && jug_format_find (name, &format))
    return FALSE;
  /* The user has agreed to replace a file that is there, so that is the one meant. */
  return !g_file_query_exists (file, NULL);
}

static void
on_chosen (GObject *owner, int response, GtkFileChooser *chooser)
{
  const JugFileFunc *func = g_object_get_data (G_OBJECT (chooser), "func");
  const char *suffix = g_object_get_data (G_OBJECT (chooser), "suffix");
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL && suffix != NULL && needs_suffix (file, suffix))
    {
      g_autofree char *typed = g_file_get_uri (file);
      g_autofree char *uri = g_strconcat (typed, suffix, NULL);

      g_object_unref (file);
      file = g_file_new_for_uri (uri);
      if (g_file_query_exists (file, NULL))
        {
          ask_to_replace (gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser)), file,
                          *func, owner);
          return;
        }
    }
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
    {
      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggestion);
      g_object_set_data_full (G_OBJECT (dialog), "suffix", g_strconcat (".", extension, NULL),
                              g_free);
    }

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
  present_message (GTK_WIDGET (dialog));
}

void
jug_ask_to_restore (GtkWindow *parent, const char *body, GCallback callback, gpointer owner)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Restore Unsaved Set?"), body));

  adw_message_dialog_add_responses (dialog, "later", _ ("Not Now"), "discard", _ ("Discard"),
                                    "restore", _ ("Restore"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "restore", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "restore");
  adw_message_dialog_set_close_response (dialog, "later");
  jug_listen (dialog, "response", callback, owner);
  present_message (GTK_WIDGET (dialog));
}

void
jug_show_failure (GtkWindow *parent, const char *message)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, _ ("That Did Not Work"), message);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("Close"));
  present_message (dialog);
}

void
jug_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Decant"), "application-icon", JUG_APP_ID,
                         "version", JUG_VERSION, "developer-name", _ ("The Decant contributors"),
                         "comments", _ ("Measure water with unmarked jugs, and see why it works."),
                         "license-type", GTK_LICENSE_MIT_X11, "destroy-with-parent", TRUE, NULL);
}
