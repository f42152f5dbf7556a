#include "app/sets/jug-set-files.h"

#include "app/homework/jug-homework.h"
#include "app/jug-compat.h"
#include "app/jug-settings.h"
#include "app/jug-widgets.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

/* What waits until the changes are saved or given up. It waits only for an open question or a save
 * under way, and every end of either clears it. */
typedef enum
{
  THEN_NOTHING,
  THEN_START,
  THEN_LOAD,
  THEN_RECOVER,
  THEN_CLOSE_SET,
  THEN_CLOSE_WINDOW,
} NextStep;

struct _JugSetFiles
{
  GObject parent_instance;
  GtkWindow *window;
  JugDocument *document;
  JugNotices *notices;
  JugHomework *homework;
  NextStep then;
  GFile *file; /* to load */
  gboolean inhibiting;
  guint cookie; /* 0 where the desktop cannot hold up a logout */
};

G_DEFINE_FINAL_TYPE (JugSetFiles, jug_set_files, G_TYPE_OBJECT)

static gboolean
close_window (gpointer window)
{
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

static void
proceed (JugSetFiles *self)
{
  NextStep then = self->then;

  self->then = THEN_NOTHING;
  if (then == THEN_START)
    jug_document_start (self->document);
  else if (then == THEN_LOAD)
    jug_document_load (self->document, self->file);
  else if (then == THEN_RECOVER)
    jug_document_recover_abandoned (self->document);
  else if (then != THEN_NOTHING)
    jug_document_close (self->document);

  /* The question must go first: when it is freed, it still reaches for its window. */
  if (then == THEN_CLOSE_WINDOW)
    g_idle_add_full (G_PRIORITY_DEFAULT, close_window, g_object_ref (self->window), g_object_unref);
}

static void
on_destination_chosen (gpointer data, GFile *file)
{
  JugSetFiles *self = data;

  if (file != NULL)
    jug_document_save (self->document, file, TRUE);
  else
    self->then = THEN_NOTHING;
}

static void
save (JugSetFiles *self, gboolean choose)
{
  g_autofree char *name = jug_document_dup_name (self->document);
  g_autofree char *suggestion = g_strconcat (name, ".jugs", NULL);

  if (choose || jug_document_get_file (self->document) == NULL)
    jug_choose_file (self->window, suggestion, _ ("Puzzle sets"), "jugs", on_destination_chosen,
                     self);
  else
    jug_document_save (self->document, jug_document_get_file (self->document), FALSE);
}

static void
on_answered (JugSetFiles *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save (self, FALSE);
  else if (g_str_equal (response, "discard"))
    proceed (self);
  else
    self->then = THEN_NOTHING;
}

static char *
say_unsaved (JugSetFiles *self)
{
  g_autofree char *name = jug_document_dup_name (self->document);

  return g_strdup_printf (_ ("“%s” has changes that are not saved."), name);
}

static void
ask_or_proceed (JugSetFiles *self)
{
  g_autofree char *body = say_unsaved (self);

  if (jug_document_is_modified (self->document))
    jug_listen (jug_show_message (self->window, "save", body), "response", G_CALLBACK (on_answered),
                self);
  else
    proceed (self);
}

/* The answer to an open question is for the request that raised it. */
static gboolean
is_asking (JugSetFiles *self)
{
  return self->then != THEN_NOTHING && !jug_document_is_saving (self->document);
}

static void
guard (JugSetFiles *self, NextStep then)
{
  if (is_asking (self))
    return;
  self->then = then;
  jug_document_cancel_load (self->document);
  if (!jug_document_is_saving (self->document))
    ask_or_proceed (self);
}

static void
open_file (gpointer data, GFile *file)
{
  JugSetFiles *self = data;

  if (file == NULL || is_asking (self))
    return;
  g_set_object (&self->file, file);
  guard (self, THEN_LOAD);
}

static void
on_offer_answered (JugSetFiles *self, const char *response)
{
  if (g_str_equal (response, "restore"))
    guard (self, THEN_RECOVER);
  else if (g_str_equal (response, "discard"))
    jug_document_discard_abandoned (self->document);
  else
    jug_document_leave_abandoned (self->document);
}

static void
on_found (JugSetFiles *self)
{
  g_autofree char *name = jug_document_dup_abandoned_name (self->document);
  g_autofree char *body =
      g_strdup_printf (_ ("Decant closed before the changes to “%s” were saved."), name);

  jug_listen (jug_show_message (self->window, "restore", body), "response",
              G_CALLBACK (on_offer_answered), self);
}

static void
on_unprotected (JugSetFiles *self)
{
  jug_notices_show (self->notices, _ ("Cannot keep a recovery copy. Save the set soon."));
}

void
jug_list_recent_sets (GMenu *menu)
{
  g_auto (GStrv) uris = jug_settings_dup_recent ();

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *path = g_file_get_parse_name (file);
      g_autofree char *name = g_path_get_basename (path);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0); /* not a mnemonic */
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "file.open-uri", "s", *uri);
      g_menu_append_item (menu, item);
    }
}

static void
on_loaded (JugSetFiles *self)
{
  g_autofree char *uri = g_file_get_uri (jug_document_get_file (self->document));

  jug_settings_add_recent (uri);
}

static void
on_saved (JugSetFiles *self)
{
  on_loaded (self);
  if (self->then != THEN_NOTHING)
    ask_or_proceed (self);
  else
    jug_notices_show (self->notices, _ ("Set saved"));
}

static void
on_failed (JugSetFiles *self, const char *message)
{
  self->then = THEN_NOTHING;
  jug_show_message (self->window, "failure", message);
}

static void
inhibit_logout (JugSetFiles *self)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  gboolean inhibit = jug_document_is_modified (self->document);

  if (inhibit && !self->inhibiting)
    {
      g_autofree char *reason = say_unsaved (self);

      self->cookie = gtk_application_inhibit (application, self->window,
                                              GTK_APPLICATION_INHIBIT_LOGOUT, reason);
    }
  else if (!inhibit && self->inhibiting && self->cookie != 0)
    gtk_application_uninhibit (application, self->cookie);
  self->inhibiting = inhibit;
}

static void
choose_and_open (JugSetFiles *self)
{
  jug_choose_file (self->window, NULL, _ ("Puzzle sets"), "jugs", open_file, self);
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  open_file (self, file);
}

static gboolean
on_drop (JugSetFiles *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autoptr (GSList) list = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)
                                ? gdk_file_list_get_files (g_value_get_boxed (value))
                                : g_slist_prepend (NULL, g_value_get_object (value));

  for (GSList *link = list; link != NULL; link = link->next)
    g_list_store_append (files, link->data);
  jug_homework_take_files (self->homework, G_LIST_MODEL (files));
  return TRUE;
}

static gboolean
on_close_request (JugSetFiles *self)
{
  if (!jug_document_is_modified (self->document) && !jug_document_is_saving (self->document))
    return GDK_EVENT_PROPAGATE;
  guard (self, THEN_CLOSE_WINDOW);
  return GDK_EVENT_STOP;
}

static void
jug_set_files_finalize (GObject *object)
{
  g_clear_object (&JUG_SET_FILES (object)->file);
  g_object_unref (JUG_SET_FILES (object)->homework);
  G_OBJECT_CLASS (jug_set_files_parent_class)->finalize (object);
}

static void
jug_set_files_class_init (JugSetFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_set_files_finalize;
}

static void
jug_set_files_init (JugSetFiles *self)
{
}

JugSetFiles *
jug_set_files_new (JugContext *context)
{
  static const GActionEntry entry = { "open-uri", open_uri, "s" };
  static const JugCommandEntry commands[] = {
    { "new", G_CALLBACK (guard), NULL, THEN_START },
    { "open", G_CALLBACK (choose_and_open) },
    { "save", G_CALLBACK (save), "ready", FALSE },
    { "save-as", G_CALLBACK (save), "ready", TRUE },
    { "close", G_CALLBACK (guard), "ready", THEN_CLOSE_SET },
    { NULL },
  };
  JugSetFiles *self = g_object_new (JUG_TYPE_SET_FILES, NULL);
  GtkWidget *window = GTK_WIDGET (context->window);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  g_autoptr (GSimpleActionGroup) actions = jug_add_actions (window, "file", &entry, 1, self);

  self->window = context->window;
  self->document = context->document;
  self->notices = &context->notices;
  self->homework = jug_homework_new (context);
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_FILE }, 2);
  jug_add_commands (actions, commands, self, self->document);
  jug_listen (self->document, "changed", G_CALLBACK (inhibit_logout), self);
  jug_listen (self->document, "loaded", G_CALLBACK (on_loaded), self);
  jug_listen (self->document, "saved", G_CALLBACK (on_saved), self);
  jug_listen (self->document, "failed", G_CALLBACK (on_failed), self);
  jug_listen (self->document, "found", G_CALLBACK (on_found), self);
  jug_listen (self->document, "unprotected", G_CALLBACK (on_unprotected), self);
  jug_listen (window, "close-request", G_CALLBACK (on_close_request), self);
  jug_listen (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
  return self;
}
