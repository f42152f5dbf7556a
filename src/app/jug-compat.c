#include "app/jug-compat.h"

#include "app/jug-widgets.h"
#include "export/jug-export.h"
#include "model/jug-signal.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct
{
  GtkFileChooserNative *chooser;
  JugFileFunc func;
  JugFilesFunc files_func; /* in place of that, to choose several */
  char *suffix;            /* NULL when opening */
  GFile *file;
} FileRequest;

GtkWidget *
jug_show_message (GtkWindow *parent, const char *id, const char *body)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  GQueue queue = G_QUEUE_INIT;
  GtkWidget *dialog;

  gtk_builder_add_objects_from_resource (builder, JUG_RESOURCE ("messages.ui"),
                                         (const char *[]){ id, NULL }, NULL);
  dialog = GTK_WIDGET (gtk_builder_get_object (builder, id));
  g_object_set (dialog, "transient-for", parent, "body", body, NULL);

  /* GTK 4.8 names a response after both its text and its label widget, as in "Save Save". */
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
  return dialog;
}

static void
file_request_free (gpointer data)
{
  FileRequest *request = data;

  g_object_unref (request->chooser);
  g_clear_object (&request->file);
  g_free (request->suffix);
  g_free (request);
}

static void
on_replace_answered (GObject *owner, const char *response)
{
  const FileRequest *request = g_object_get_data (owner, "file-request");

  request->func (owner, g_str_equal (response, "replace") ? request->file : NULL);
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
  FileRequest *request = g_object_get_data (owner, "file-request");
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL && request->suffix != NULL && needs_suffix (file, request->suffix))
    {
      g_autofree char *typed = g_file_get_uri (file);
      g_autofree char *uri = g_strconcat (typed, request->suffix, NULL);

      request->file = g_file_new_for_uri (uri);
    }
  if (request->file != NULL && g_file_query_exists (request->file, NULL))
    {
      GtkWindow *parent = gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser));
      g_autofree char *name = g_file_get_parse_name (request->file);
      g_autofree char *body = g_strdup_printf (_ ("“%s” already exists."), name);

      jug_listen (jug_show_message (parent, "replace", body), "response",
                  G_CALLBACK (on_replace_answered), owner);
    }
  else
    request->func (owner, request->file != NULL ? request->file : file);
}

static void
on_several_chosen (GObject *owner, int response, GtkFileChooser *chooser)
{
  const FileRequest *request = g_object_get_data (owner, "file-request");
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  if (files != NULL)
    request->files_func (owner, files);
}

static void
choose (GtkWindow *parent, const char *suggestion, const char *kind, const char *extension,
        FileRequest request, gpointer owner)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      suggestion != NULL ? _ ("Save") : _ ("Open"), parent,
      suggestion != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  request.chooser = dialog;
  request.suffix = suggestion != NULL ? g_strconcat (".", extension, NULL) : NULL;
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), request.files_func != NULL);
  if (request.files_func != NULL && g_get_user_special_dir (G_USER_DIRECTORY_DOWNLOAD) != NULL)
    {
      g_autoptr (GFile) downloads =
          g_file_new_for_path (g_get_user_special_dir (G_USER_DIRECTORY_DOWNLOAD));

      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), downloads, NULL);
    }
  gtk_file_filter_set_name (wanted, kind);
  gtk_file_filter_add_suffix (wanted, extension);
  gtk_file_filter_set_name (any, _ ("All files"));
  gtk_file_filter_add_pattern (any, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), wanted);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), any);
  if (suggestion != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggestion);

  /* Nothing else keeps a native dialog alive; the owner holds its latest. */
  g_object_set_data_full (owner, "file-request", g_memdup2 (&request, sizeof request),
                          file_request_free);
  jug_listen (dialog, "response",
              request.files_func != NULL ? G_CALLBACK (on_several_chosen) : G_CALLBACK (on_chosen),
              owner);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
jug_choose_file (GtkWindow *parent, const char *suggestion, const char *kind, const char *extension,
                 JugFileFunc func, gpointer owner)
{
  choose (parent, suggestion, kind, extension, (FileRequest){ .func = func }, owner);
}

void
jug_choose_files (GtkWindow *parent, const char *kind, const char *extension, JugFilesFunc func,
                  gpointer owner)
{
  choose (parent, NULL, kind, extension, (FileRequest){ .files_func = func }, owner);
}

void
jug_show_about (GtkWindow *parent)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  if (!gtk_icon_theme_has_icon (icons, JUG_APP_ID)) /* not installed */
    gtk_icon_theme_add_resource_path (icons, JUG_RESOURCE ("icons"));
  adw_show_about_window (parent, "application-name", _ ("Decant"), "application-icon", JUG_APP_ID,
                         "version", JUG_VERSION, "developer-name", _ ("The Decant contributors"),
                         "comments", _ ("Measure water with unmarked jugs, and see why it works."),
                         "license-type", GTK_LICENSE_MIT_X11, "destroy-with-parent", TRUE, NULL);
}
