#include "app/sidebar/jug-play-panel.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "app/jug-window.h"
#include "app/sidebar/jug-check-dialog.h"
#include "core/play/jug-written.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugPlayPanel
{
  GtkBox parent_instance;
  GtkLabel *message;
  GtkWidget *impossible;
  JugPlay *play;
  GSimpleActionGroup *actions;
  gboolean was_active;
};

G_DEFINE_FINAL_TYPE (JugPlayPanel, jug_play_panel, GTK_TYPE_BOX)

static const char *
say_how (const JugPuzzle *puzzle)
{
  if (puzzle->tap && puzzle->drain)
    return _ ("Drag a jug to the tap, another jug or the drain. Keys: its letter, then T, a letter "
              "or X.");
  return _ ("Drag a jug to where its water should go. Or press its letter, then another.");
}

static void
update (JugPlayPanel *self)
{
  gboolean active = jug_play_get_active (self->play);
  JugTone tone;
  const char *message = jug_play_get_message (self->play, &tone);
  gboolean moved = jug_solution_get_length (jug_play_get_attempt (self->play)) > 0;

  jug_announce (self->message, active ? message : NULL);
  if (message == NULL)
    message = say_how (jug_session_get_puzzle (jug_play_get_session (self->play)));
  if (active && !self->was_active)
    jug_announce (self, message);
  self->was_active = active;
  jug_show_note (self->message, message, tone);
  jug_set_action_state (self->actions, "mode", g_variant_new_string (active ? "play" : "watch"));
  jug_enable_action (self->actions, "hint", active);
  jug_enable_action (self->actions, "impossible", active);
  jug_enable_action (self->actions, "undo", active && jug_play_can_travel (self->play, -1));
  jug_enable_action (self->actions, "redo", active && jug_play_can_travel (self->play, 1));
  jug_enable_action (self->actions, "restart", active && moved);
  jug_enable_action (self->actions, "copy", moved);
}

static JugWindow *
get_window (JugPlayPanel *self)
{
  return JUG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
copy_attempt (JugPlayPanel *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = jug_written_print (jug_play_get_attempt (self->play), &error);

  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  jug_window_notify (get_window (self), text != NULL ? _ ("Attempt copied") : error->message);
}

static void
set_mode (GSimpleAction *action, GVariant *mode, gpointer data)
{
  jug_play_set_active (JUG_PLAY_PANEL (data)->play,
                       g_str_equal (g_variant_get_string (mode, NULL), "play"));
}

static void
run_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  JugPlayPanel *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "toggle"))
    jug_play_set_active (self->play, !jug_play_get_active (self->play));
  else if (g_str_equal (name, "hint"))
    jug_play_hint (self->play);
  else if (g_str_equal (name, "undo") || g_str_equal (name, "redo"))
    jug_play_travel (self->play, *name == 'u' ? -1 : 1);
  else if (g_str_equal (name, "restart"))
    jug_play_restart (self->play);
  else if (g_str_equal (name, "impossible"))
    jug_play_claim_impossible (self->play);
  else if (g_str_equal (name, "check"))
    jug_check_dialog_present (GTK_WINDOW (get_window (self)), self->play);
  else
    copy_attempt (self);
}

void
jug_play_panel_attach (JugPlayPanel *self, JugPlay *play, GtkWidget *window)
{
  static const GActionEntry entries[] = {
    { "mode", NULL, "s", "'watch'", set_mode },
    { "toggle", run_action },
    { "hint", run_action },
    { "undo", run_action },
    { "redo", run_action },
    { "restart", run_action },
    { "impossible", run_action },
    { "check", run_action },
    { "copy", run_action },
  };

  self->play = g_object_ref (play);
  self->actions = jug_add_actions (window, "play", entries, G_N_ELEMENTS (entries), self);
  jug_listen (play, "changed", G_CALLBACK (update), self);
  update (self);
}

void
jug_play_panel_offer_claim (JugPlayPanel *self, gboolean offered)
{
  jug_set_visible (self->impossible, offered);
}

static void
jug_play_panel_dispose (GObject *object)
{
  JugPlayPanel *self = JUG_PLAY_PANEL (object);

  g_clear_object (&self->play);
  g_clear_object (&self->actions);
  gtk_widget_dispose_template (GTK_WIDGET (self), JUG_TYPE_PLAY_PANEL);
  G_OBJECT_CLASS (jug_play_panel_parent_class)->dispose (object);
}

static void
jug_play_panel_class_init (JugPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = jug_play_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("play-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugPlayPanel, message);
  gtk_widget_class_bind_template_child (widget_class, JugPlayPanel, impossible);
}

static void
jug_play_panel_init (JugPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
