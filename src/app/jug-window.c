#include "app/jug-window.h"

#include "app/export/jug-export-dialog.h"
#include "app/export/jug-export-job.h"
#include "app/export/jug-worksheet-dialog.h"
#include "app/jug-clipboard.h"
#include "app/jug-compat.h"
#include "app/jug-help.h"
#include "app/jug-notices.h"
#include "app/jug-settings.h"
#include "app/jug-speech.h"
#include "app/jug-status-line.h"
#include "app/jug-ticker.h"
#include "app/jug-transport.h"
#include "app/jug-widgets.h"
#include "app/library/jug-library-dialog.h"
#include "app/sets/jug-set-files.h"
#include "app/sidebar/jug-sidebar.h"
#include "explain/jug-words.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugWindow
{
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *toasts;
  GtkWidget *header;
  AdwWindowTitle *title;
  GtkWidget *sidebar;
  GtkWidget *sidebar_toggle;
  GtkLabel *banner, *note, *status;
  GtkMenuButton *menu_button;
  GMenu *menu, *recent;
  JugPanes *panes;
  JugTransport *transport;
  JugSession *session;
  JugPlay *play;
  JugTutor *tutor;
  JugDocument *document;
  gboolean projecting;
  gboolean hiding; /* while projecting, each new puzzle starts concealed */
};

G_DEFINE_FINAL_TYPE (JugWindow, jug_window, ADW_TYPE_APPLICATION_WINDOW)

static void
focus_picture (JugWindow *self)
{
  if (self->session != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->panes));
}

static void
arrange (JugWindow *self)
{
  gboolean bare = self->projecting;
  gboolean narrow;
  gboolean enlarged;

  if (self->session == NULL)
    return;
  g_object_get (self->panes, "narrow", &narrow, "enlarged", &enlarged, NULL);
  jug_set_visible (self->header, !bare);
  jug_set_visible (self->banner, bare);
  jug_set_visible (self->transport, !bare);
  jug_set_visible (self->sidebar,
                   !bare && !enlarged
                       && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->sidebar_toggle)));
  gtk_widget_set_sensitive (self->sidebar_toggle, !enlarged);
  jug_set_css_class (GTK_WIDGET (self), "narrow", narrow);
  jug_set_css_class (GTK_WIDGET (self->note), "projected", bare);
  jug_set_visible (self->status, !gtk_widget_get_visible (self->sidebar));
  jug_set_css_class (GTK_WIDGET (self->status), "title-2", bare);
}

static void
on_session_changed (JugWindow *self)
{
  const JugScene *scene = jug_session_get_scene (self->session);
  const char *title = jug_session_get_title (self->session);
  g_autofree char *sentence = jug_say_puzzle (&scene->puzzle);
  g_autofree char *rules = jug_say_rules (&scene->puzzle);
  g_autofree char *heading =
      *title != '\0' ? g_strdup_printf (C_ ("title and puzzle", "%1$s: %2$s"), title, sentence)
                     : g_strdup (sentence);

  adw_window_title_set_title (self->title, heading);
  adw_window_title_set_subtitle (self->title, rules);
  gtk_label_set_label (self->banner, heading);
  jug_show_text (self->note, jug_session_get_note (self->session));
  jug_set_action_state (self, "conceal", g_variant_new_boolean (scene->concealed));
}

static void
set_concealed (GSimpleAction *action, GVariant *concealed, gpointer data)
{
  JugWindow *self = data;

  self->hiding |= g_variant_get_boolean (concealed);
  jug_session_set_mode (self->session, jug_play_get_active (self->play),
                        g_variant_get_boolean (concealed));
}

static void
on_opened (JugWindow *self)
{
  g_autofree char *sentence = jug_say_puzzle (jug_session_get_puzzle (self->session));

  jug_announce (self->title, sentence);
  if (self->projecting && self->hiding)
    jug_session_set_mode (self->session, jug_play_get_active (self->play), TRUE);
}

static void
set_projecting (GSimpleAction *action, GVariant *projecting, gpointer data)
{
  JugWindow *self = data;

  self->projecting = g_variant_get_boolean (projecting);
  self->hiding = jug_session_get_scene (self->session)->concealed;
  g_simple_action_set_state (action, projecting);
  g_object_set (self, "fullscreened", self->projecting, NULL);
  g_object_set (self->panes, "bare", self->projecting, NULL);
  jug_enable_action (self, "leave-projector", self->projecting);
  arrange (self);
  if (self->projecting)
    {
      focus_picture (self);
      jug_window_notify (
          self, jug_document_get_set (self->document) != NULL
                    ? _ ("Page Down steps · N next puzzle · R hides or reveals · Esc leaves")
                    : _ ("Page Down steps · R hides or reveals · Esc leaves"));
    }
}

static void
leave_projector (JugWindow *self)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self), "projector",
                                      g_variant_new_boolean (FALSE));
}

static void
edit (JugWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "panes.enlarge", "s", "");
  g_object_set (self->sidebar_toggle, "active", TRUE, NULL);
  jug_form_edit (jug_sidebar_get_form (JUG_SIDEBAR (self->sidebar)));
}

static void
add_to_set (JugWindow *self)
{
  if (jug_form_submit (jug_sidebar_get_form (JUG_SIDEBAR (self->sidebar))))
    jug_document_add (self->document);
}

static void
undo (JugWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self),
                              jug_play_get_active (self->play) ? "play.undo" : "set.restore", NULL);
}

static void
show_shortcuts (JugWindow *self)
{
  jug_show_shortcuts (GTK_WINDOW (self));
}

static void
show_about (JugWindow *self)
{
  jug_show_about (GTK_WINDOW (self));
}

static const struct
{
  const char *name;
  void (*run) (JugWindow *self);
} commands[] = {
  { "leave-projector", leave_projector },
  { "edit", edit },
  { "add-to-set", add_to_set },
  { "undo", undo },
  { "focus-picture", focus_picture },
  { "copy", jug_copy_puzzle },
  { "paste", jug_paste_puzzle },
  { "copy-picture", jug_export_copy_picture },
  { "export", jug_export_dialog_present },
  { "worksheet", jug_worksheet_dialog_present },
  { "library", jug_library_dialog_present },
  { "shortcuts", show_shortcuts },
  { "about", show_about },
};

static void
run_command (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (G_ACTION (action))))
      commands[i].run (self);
}

/* A presenter's clicker, and the way out, must work wherever the focus is. */
static gboolean
on_key_captured (JugWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  const JugScene *scene = jug_session_get_scene (self->session);
  const char *action = key == GDK_KEY_Page_Down ? "player.next" : "player.previous";

  if (key == GDK_KEY_Escape && self->projecting)
    action = "win.leave-projector";
  else if ((key != GDK_KEY_Page_Down && key != GDK_KEY_Page_Up) || modifiers & GDK_CONTROL_MASK)
    return FALSE;
  if (key == GDK_KEY_Page_Down && self->projecting && scene->concealed && !scene->playing)
    action = "win.conceal";
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  return TRUE;
}

static void
jug_window_dispose (GObject *object)
{
  JugWindow *self = JUG_WINDOW (object);

  if (self->session != NULL)
    jug_session_cancel (self->session);
  g_clear_object (&self->document);
  g_clear_object (&self->tutor);
  g_clear_object (&self->play);
  g_clear_object (&self->session);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_WINDOW);
  G_OBJECT_CLASS (jug_window_parent_class)->dispose (object);
}

static void
jug_window_class_init (JugWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GType parts[] = { JUG_TYPE_SIDEBAR, JUG_TYPE_PANES, JUG_TYPE_TRANSPORT };

  G_OBJECT_CLASS (klass)->dispose = jug_window_dispose;
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, header);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, title);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, sidebar_toggle);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, banner);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, note);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, status);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, recent);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, panes);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, transport);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_key_captured);
}

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
jug_window_init (JugWindow *self)
{
  static const GActionEntry entries[] = {
    { "projector", NULL, NULL, "false", set_projecting },
    { "conceal", NULL, NULL, "false", set_concealed },
  };

  /* Every language that Decant speaks runs left to right, whatever the desktop's does. Mirrored,
   * (3, 4) would read (4 ,3) and the arrows would point against the pictures. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self),
                                     &(GActionEntry){ commands[i].name, run_command }, 1, self);
  jug_enable_action (self, "leave-projector", FALSE);
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self->menu, NULL);
  jug_add_shortcuts (GTK_WIDGET (self));
  jug_settings_remember_size (GTK_WINDOW (self));
}

JugWindow *
jug_window_new (GtkApplication *application, const JugPuzzle *puzzle)
{
  g_autoptr (JugSession) session = jug_session_new (puzzle); /* solves while the widgets are made */
  JugWindow *self = g_object_new (JUG_TYPE_WINDOW, "application", application, NULL);
  GtkWidget *widget = GTK_WIDGET (self);

  self->session = g_object_ref (session);
  self->play = jug_play_new (session);
  self->tutor = jug_tutor_new (self->play);
  self->document = jug_document_new (session);
  jug_ticker_attach (widget, jug_session_get_timeline (session));
  jug_transport_attach (self->transport, session, widget);
  jug_panes_attach (self->panes, self->play, widget);
  jug_sidebar_attach (JUG_SIDEBAR (self->sidebar), self);
  jug_set_files_attach (self, self->recent);
  jug_status_line_attach (self->status, self->play);
  jug_finish_controls (widget);
  jug_listen (session, "changed", G_CALLBACK (on_session_changed), self);
  jug_listen (session, "opened", G_CALLBACK (on_opened), self);
  on_session_changed (self);
  arrange (self);
  focus_picture (self);
  return self;
}

JugSession *
jug_window_get_session (JugWindow *self)
{
  return self->session;
}

JugPlay *
jug_window_get_play (JugWindow *self)
{
  return self->play;
}

JugTutor *
jug_window_get_tutor (JugWindow *self)
{
  return self->tutor;
}

JugDocument *
jug_window_get_document (JugWindow *self)
{
  return self->document;
}

JugPanes *
jug_window_get_panes (JugWindow *self)
{
  return self->panes;
}

void
jug_window_notify (JugWindow *self, const char *text)
{
  jug_notices_show (self->toasts, text, NULL, NULL);
}

void
jug_window_offer (JugWindow *self, const char *text, const char *button, const char *action)
{
  jug_notices_show (self->toasts, text, button, action);
}
