#include "app/sets/jug-set-files.h"

#include "app/jug-compat.h"
#include "app/jug-settings.h"
#include "app/jug-widgets.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

#define JUG_TYPE_SET_FILES (jug_set_files_get_type ())
G_DECLARE_FINAL_TYPE (JugSetFiles, jug_set_files, JUG, SET_FILES, GObject)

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
} Then;

struct _JugSetFiles
{
  GObject parent_instance;
  JugWindow *window; /* which owns this */
  JugDocument *document;
  GSimpleActionGroup *actions;
  GMenu *recent;
  Then then;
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
  Then then = self->then;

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
    jug_choose_file (GTK_WINDOW (self->window), suggestion, _ ("Puzzle sets"), "jugs",
                     on_destination_chosen, self);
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
    jug_ask_to_save (GTK_WINDOW (self->window), body, G_CALLBACK (on_answered), self);
  else
    proceed (self);
}

static void
guard (JugSetFiles *self, Then then, GFile *file)
{
  gboolean saving = jug_document_is_saving (self->document);

  /* The answer to an open question is for the request that raised it. */
  if (self->then != THEN_NOTHING && !saving)
    return;
  self->then = then;
  g_set_object (&self->file, file);
  jug_document_cancel_load (self->document);
  if (!saving)
    ask_or_proceed (self);
}

static void
open_file (gpointer self, GFile *file)
{
  if (file != NULL)
    guard (self, THEN_LOAD, file);
}

static void
on_offer_answered (JugSetFiles *self, const char *response)
{
  if (g_str_equal (response, "restore"))
    guard (self, THEN_RECOVER, NULL);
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

  jug_ask_to_restore (GTK_WINDOW (self->window), body, G_CALLBACK (on_offer_answered), self);
}

static void
on_unprotected (JugSetFiles *self)
{
  jug_window_notify (self->window, _ ("Cannot keep a recovery copy. Save the set soon."));
}

static void
list_recent (JugSetFiles *self)
{
  g_auto (GStrv) uris = jug_settings_dup_recent ();

  g_menu_remove_all (self->recent);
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
      g_menu_append_item (self->recent, item);
    }
}

static void
on_loaded (JugSetFiles *self)
{
  g_autofree char *uri = g_file_get_uri (jug_document_get_file (self->document));

  jug_settings_add_recent (uri);
  list_recent (self);
}

static void
on_saved (JugSetFiles *self)
{
  on_loaded (self);
  if (self->then != THEN_NOTHING)
    ask_or_proceed (self);
  else
    jug_window_notify (self->window, _ ("Set saved"));
}

static void
on_failed (JugSetFiles *self)
{
  self->then = THEN_NOTHING;
  jug_show_failure (GTK_WINDOW (self->window), jug_document_get_failure (self->document));
}

static void
inhibit_logout (JugSetFiles *self, gboolean inhibit)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (inhibit && !self->inhibiting)
    {
      g_autofree char *reason = say_unsaved (self);

      self->cookie = gtk_application_inhibit (application, GTK_WINDOW (self->window),
                                              GTK_APPLICATION_INHIBIT_LOGOUT, reason);
    }
  else if (!inhibit && self->inhibiting && self->cookie != 0)
    gtk_application_uninhibit (application, self->cookie);
  self->inhibiting = inhibit;
}

static void
update (JugSetFiles *self)
{
  gboolean ready =
      jug_document_get_set (self->document) != NULL && !jug_document_is_busy (self->document);

  jug_enable_action (self->actions, "save", ready);
  jug_enable_action (self->actions, "save-as", ready);
  jug_enable_action (self->actions, "close", ready);
  inhibit_logout (self, jug_document_is_modified (self->document));
}

static void
run_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  JugSetFiles *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  g_autoptr (GFile) file =
      parameter != NULL ? g_file_new_for_uri (g_variant_get_string (parameter, NULL)) : NULL;

  if (file != NULL)
    open_file (self, file);
  else if (g_str_equal (name, "open"))
    jug_choose_file (GTK_WINDOW (self->window), NULL, _ ("Puzzle sets"), "jugs", open_file, self);
  else if (g_str_has_prefix (name, "save"))
    save (self, g_str_equal (name, "save-as"));
  else
    guard (self, g_str_equal (name, "new") ? THEN_START : THEN_CLOSE_SET, NULL);
}

static gboolean
on_drop (JugSetFiles *self, const GValue *value)
{
  open_file (self, g_value_get_object (value));
  return TRUE;
}

static gboolean
on_close_request (JugSetFiles *self)
{
  if (!jug_document_is_modified (self->document) && !jug_document_is_saving (self->document))
    return GDK_EVENT_PROPAGATE;
  guard (self, THEN_CLOSE_WINDOW, NULL);
  return GDK_EVENT_STOP;
}

static void
jug_set_files_finalize (GObject *object)
{
  JugSetFiles *self = JUG_SET_FILES (object);

  g_object_unref (self->document);
  g_object_unref (self->actions);
  g_object_unref (self->recent);
  g_clear_object (&self->file);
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

void
jug_set_files_attach (JugWindow *window, GMenu *recent)
{
  static const GActionEntry entries[] = {
    { "new", run_action },  { "open", run_action },    { "open-uri", run_action, "s" },
    { "save", run_action }, { "save-as", run_action }, { "close", run_action },
  };
  JugSetFiles *self = g_object_new (JUG_TYPE_SET_FILES, NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_object_set_data_full (G_OBJECT (window), "set-files", self, g_object_unref);
  self->window = window;
  self->document = g_object_ref (jug_window_get_document (window));
  self->recent = g_object_ref (recent);
  self->actions =
      jug_add_actions (GTK_WIDGET (window), "file", entries, G_N_ELEMENTS (entries), self);
  jug_listen (self->document, "changed", G_CALLBACK (update), self);
  jug_listen (self->document, "loaded", G_CALLBACK (on_loaded), self);
  jug_listen (self->document, "saved", G_CALLBACK (on_saved), self);
  jug_listen (self->document, "failed", G_CALLBACK (on_failed), self);
  jug_listen (self->document, "found", G_CALLBACK (on_found), self);
  jug_listen (self->document, "unprotected", G_CALLBACK (on_unprotected), self);
  jug_listen (window, "close-request", G_CALLBACK (on_close_request), self);
  jug_listen (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  list_recent (self);
  update (self);
}
