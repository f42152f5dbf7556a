#include "app/jug-window.h"

#include "app/export/jug-export-dialog.h"
#include "app/export/jug-worksheet-dialog.h"
#include "app/jug-clipboard.h"
#include "app/jug-compat.h"
#include "app/jug-help.h"
#include "app/jug-presenter.h"
#include "app/jug-settings.h"
#include "app/jug-speech.h"
#include "app/jug-transport.h"
#include "app/jug-widgets.h"
#include "app/library/jug-learn-dialog.h"
#include "app/library/jug-lesson-panel.h"
#include "app/library/jug-lesson-pictures.h"
#include "app/library/jug-library-dialog.h"
#include "app/library/jug-progress.h"
#include "app/sets/jug-set-files.h"
#include "app/sidebar/jug-sidebar.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugWindow
{
  AdwApplicationWindow parent_instance;
  JugContext context;
  JugClipboard clipboard;
  JugSetFiles *files;
  AdwWindowTitle *title;
  JugLessonPictures *lesson_pictures;
  GtkWidget *sidebar, *lesson_panel, *modes;
  GtkToggleButton *sidebar_toggle;
  GtkLabel *note, *status;
  GtkMenuButton *menu_button;
  GMenu *menu, *recent;
  JugTransport *transport;
  JugPresenter *presenter;
  gboolean projecting;
};

G_DEFINE_FINAL_TYPE (JugWindow, jug_window, ADW_TYPE_APPLICATION_WINDOW)

static void
focus_picture (JugWindow *self)
{
  if (self->context.panes != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->context.panes));
}

static char *
say_status (JugContext *context)
{
  JugTimeline *timeline = jug_session_get_timeline (context->session);
  const JugScene *scene = jug_session_get_scene (context->session);
  guint64 length = jug_timeline_get_length (timeline);

  if (scene->playing && jug_play_get_message (context->play, NULL) != NULL)
    return g_strdup (jug_play_get_message (context->play, NULL));
  if (length > 0 || scene->playing)
    return jug_say_position (jug_timeline_get_position (timeline), length);
  if (scene->concealed)
    return g_strdup (_ ("The answer is hidden"));
  if (scene->outcome != NULL)
    return jug_say_headline (scene->outcome);
  return g_strdup (jug_session_get_status (context->session) == JUG_STATUS_STOPPED
                       ? jug_session_get_message (context->session)
                       : _ ("Solving…"));
}

/* While the sidebar is hidden, one line says what it would. A lesson and a projector have their own
 * words. */
static void
show_status (JugWindow *self)
{
  gboolean wanted = !self->projecting && jug_tutor_get_page (self->context.tutor) == NULL;
  g_autofree char *status =
      wanted && !gtk_widget_get_visible (self->sidebar) ? say_status (&self->context) : NULL;

  jug_show_text (self->note, wanted ? jug_session_get_note (self->context.session) : NULL);
  jug_show_text (self->status, status);
}

static void
arrange (JugWindow *self)
{
  gboolean narrow;
  gboolean enlarged;
  gboolean steppable;
  gboolean teaching = jug_tutor_get_page (self->context.tutor) != NULL;
  gboolean wanted = gtk_toggle_button_get_active (self->sidebar_toggle);

  g_object_get (self->context.panes, "narrow", &narrow, "enlarged", &enlarged, NULL);
  g_object_get (self->lesson_pictures, "steppable", &steppable, NULL);
  if (teaching && self->lesson_panel == NULL)
    gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (self->sidebar)),
                     self->lesson_panel = jug_lesson_panel_new (&self->context));
  if (self->lesson_panel != NULL)
    jug_set_visible (self->lesson_panel, teaching && !self->projecting);
  jug_set_visible (self->sidebar, wanted && !self->projecting && !enlarged && !teaching);
  jug_set_visible (self->sidebar_toggle, !teaching);
  jug_set_visible (self->modes, !teaching);
  jug_set_visible (self->transport, steppable && !self->projecting);
  jug_set_css_class (GTK_WIDGET (self), "narrow", narrow);
  show_status (self);
}

static void
on_session_changed (JugWindow *self)
{
  const JugScene *scene = jug_session_get_scene (self->context.session);
  const char *title = jug_session_get_title (self->context.session);
  g_autofree char *sentence = jug_say_puzzle (&scene->puzzle);
  g_autofree char *rules = jug_say_rules (&scene->puzzle);
  g_autofree char *heading =
      *title != '\0' ? g_strdup_printf (C_ ("title and puzzle", "%1$s: %2$s"), title, sentence)
                     : g_strdup (sentence);
  const char *lesson = jug_tutor_get_title (self->context.tutor);

  adw_window_title_set_title (self->title, lesson != NULL ? lesson : heading);
  adw_window_title_set_subtitle (self->title, lesson != NULL ? "" : rules);
  jug_set_action_state (self, "conceal", g_variant_new_boolean (scene->concealed));
  show_status (self);
}

static void
set_concealed (GSimpleAction *action, GVariant *concealed, gpointer data)
{
  JugWindow *self = data;

  if (jug_tutor_get_page (self->context.tutor) != NULL)
    {
      if (jug_tutor_is_answered (self->context.tutor))
        jug_tutor_turn (self->context.tutor, 0);
      else
        jug_tutor_reveal (self->context.tutor, FALSE);
      return;
    }
  jug_session_set_mode (self->context.session, jug_play_get_active (self->context.play),
                        g_variant_get_boolean (concealed));
}

static void
on_opened (JugWindow *self)
{
  g_autofree char *sentence = jug_say_puzzle (jug_session_get_puzzle (self->context.session));

  if (jug_tutor_get_page (self->context.tutor) != NULL)
    return;
  jug_announce (self->title, sentence);
}

static void
set_projecting (GSimpleAction *action, GVariant *projecting, gpointer data)
{
  JugWindow *self = data;

  self->projecting = g_variant_get_boolean (projecting);
  g_simple_action_set_state (action, projecting);
  g_object_set (self, "fullscreened", self->projecting, NULL);
  jug_set_css_class (GTK_WIDGET (self), "projecting", self->projecting);
  jug_notify_changes (self);
  if (self->presenter == NULL)
    self->presenter = jug_presenter_new (&self->context,
                                         GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->note))));
  jug_presenter_set_active (self->presenter, self->projecting);
  arrange (self);
  if (self->projecting)
    {
      focus_picture (self);
      jug_notices_show (&self->context.notices,
                        _ ("Page Down goes on, Page Up goes back, Esc leaves"));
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
  jug_tutor_leave (self->context.tutor);
  gtk_widget_activate_action (GTK_WIDGET (self), "panes.enlarge", "s", "");
  gtk_toggle_button_set_active (self->sidebar_toggle, TRUE);
  jug_form_edit (jug_sidebar_get_form (JUG_SIDEBAR (self->sidebar)));
}

static gboolean
submit (JugWindow *self)
{
  return jug_form_submit (jug_sidebar_get_form (JUG_SIDEBAR (self->sidebar)));
}

static void
add_to_set (JugWindow *self)
{
  jug_tutor_leave (self->context.tutor);
  if (submit (self))
    jug_document_add (self->context.document);
}

static void
undo (JugWindow *self)
{
  gtk_widget_activate_action (
      GTK_WIDGET (self), jug_play_get_active (self->context.play) ? "play.undo" : "set.restore",
      NULL);
}

/* A presenter's clicker, and the way out, must work wherever the focus is. */
static gboolean
on_key_captured (JugWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  static const char *const actions[2][2] = { { "player.previous", "player.next" },
                                             { "presenter.back", "presenter.forward" } };
  const char *action = actions[self->projecting][key == GDK_KEY_Page_Down];

  if (key == GDK_KEY_Escape && self->projecting)
    action = "win.leave-projector";
  else if ((key != GDK_KEY_Page_Down && key != GDK_KEY_Page_Up) || modifiers & GDK_CONTROL_MASK)
    return FALSE;
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
  return TRUE;
}

/* The models go last, as the panels and dialogs only borrow them. */
static void
jug_window_dispose (GObject *object)
{
  JugWindow *self = JUG_WINDOW (object);

  if (self->context.session != NULL)
    jug_session_cancel (self->context.session);
  jug_notices_clear (&self->context.notices);
  jug_clipboard_clear (&self->clipboard);
  g_clear_object (&self->files);
  g_clear_object (&self->presenter);
  g_clear_object (&self->lesson_pictures);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_WINDOW);
  G_OBJECT_CLASS (jug_window_parent_class)->dispose (object);
  g_clear_object (&self->context.document);
  g_clear_object (&self->context.tutor);
  g_clear_object (&self->context.play);
  g_clear_object (&self->context.session);
}

static void
jug_window_class_init (JugWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_window_dispose;
  jug_install_property (klass, JugWindow, projecting);
  g_type_ensure (JUG_TYPE_SIDEBAR);
  g_type_ensure (JUG_TYPE_PANES);
  g_type_ensure (JUG_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child_full (widget_class, "toasts", FALSE,
                                             offsetof (JugWindow, context.notices.overlay));
  gtk_widget_class_bind_template_child (widget_class, JugWindow, title);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, sidebar_toggle);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, modes);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, note);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, status);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, recent);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, JugWindow, menu_button);
  gtk_widget_class_bind_template_child_full (widget_class, "panes", FALSE,
                                             offsetof (JugWindow, context.panes));
  gtk_widget_class_bind_template_child (widget_class, JugWindow, transport);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_key_captured);
}

static void
build_menu (GtkMenuButton *button, gpointer data)
{
  JugWindow *self = data;

  jug_list_recent_sets (self->recent);
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (self->menu));
}

static void
add_actions (JugWindow *self)
{
  static const GActionEntry switches[] = {
    { "projector", NULL, NULL, "false", set_projecting },
    { "conceal", NULL, NULL, "false", set_concealed },
  };
  static const JugCommandEntry commands[] = {
    { "leave-projector", G_CALLBACK (leave_projector), "projecting" },
    { "edit", G_CALLBACK (edit) },
    { "submit", G_CALLBACK (submit) },
    { "add-to-set", G_CALLBACK (add_to_set) },
    { "undo", G_CALLBACK (undo) },
    { "focus-picture", G_CALLBACK (focus_picture) },
    { "shortcuts", G_CALLBACK (jug_show_shortcuts) },
    { "about", G_CALLBACK (jug_show_about) },
    { NULL },
  };
  static const JugCommandEntry dialogs[] = {
    { "export", G_CALLBACK (jug_export_dialog_present) },
    { "worksheet", G_CALLBACK (jug_worksheet_dialog_present) },
    { "learn", G_CALLBACK (jug_learn_dialog_present) },
    { "library", G_CALLBACK (jug_library_dialog_present) },
    { NULL },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), switches, G_N_ELEMENTS (switches), self);
  jug_add_commands (self, commands, self, self);
  jug_add_commands (self, dialogs, &self->context, NULL);
}

static void
jug_window_init (JugWindow *self)
{
  /* Every language that Decant speaks runs left to right, whatever the desktop's does. Mirrored,
   * (3, 4) would read (4 ,3) and the arrows would point against the pictures. */
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  gtk_widget_init_template (GTK_WIDGET (self));
  add_actions (self);
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
  jug_add_shortcuts (GTK_WIDGET (self));
  jug_settings_remember_size (GTK_WINDOW (self));
}

JugWindow *
jug_window_new (GtkApplication *application, const JugPuzzle *puzzle)
{
  JugSession *session = jug_session_new (puzzle); /* solves while the widgets are made */
  JugWindow *self = g_object_new (JUG_TYPE_WINDOW, "application", application, NULL);
  JugContext *context = &self->context;

  context->window = GTK_WINDOW (self);
  context->session = session;
  context->play = jug_play_new (session);
  context->tutor = jug_tutor_new (context->play);
  context->document = jug_document_new (session);
  jug_panes_attach (context->panes, context->play, GTK_WIDGET (self));
  jug_transport_attach (self->transport, context);
  jug_sidebar_attach (JUG_SIDEBAR (self->sidebar), context);
  jug_clipboard_init (&self->clipboard, context);
  self->files = jug_set_files_new (context);
  self->lesson_pictures = jug_lesson_pictures_new (context);
  jug_progress_attach (context);
  jug_finish_controls (GTK_WIDGET (self));
  jug_listen (self->lesson_pictures, "notify::steppable", G_CALLBACK (arrange), self);
  jug_listen (context->tutor, "illustrated", G_CALLBACK (arrange), self);
  jug_listen (context->tutor, "turned", G_CALLBACK (on_session_changed), self);
  jug_listen (session, "changed", G_CALLBACK (on_session_changed), self);
  jug_listen (session, "opened", G_CALLBACK (on_opened), self);
  jug_listen (context->play, "changed", G_CALLBACK (show_status), self);
  jug_listen (jug_session_get_timeline (session), "notify", G_CALLBACK (show_status), self);
  on_session_changed (self);
  focus_picture (self);
  return self;
}

JugContext *
jug_window_get_context (JugWindow *self)
{
  return &self->context;
}

JugSession *
jug_window_get_session (JugWindow *self)
{
  return self->context.session;
}

JugPlay *
jug_window_get_play (JugWindow *self)
{
  return self->context.play;
}

JugTutor *
jug_window_get_tutor (JugWindow *self)
{
  return self->context.tutor;
}

JugDocument *
jug_window_get_document (JugWindow *self)
{
  return self->context.document;
}

JugPanes *
jug_window_get_panes (JugWindow *self)
{
  return self->context.panes;
}
