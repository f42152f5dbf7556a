#include "app/sidebar/jug-play-panel.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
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

  jug_announce (self->message, active ? message : NULL);
  if (message == NULL)
    message = say_how (jug_session_get_puzzle (jug_play_get_session (self->play)));
  if (active && !self->was_active)
    jug_announce (self, message);
  self->was_active = active;
  jug_show_note (self->message, message, tone);
}

static void
copy_attempt (JugContext *context)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = jug_written_print (jug_play_get_attempt (context->play), &error);

  if (text != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (context->window)), text);
  jug_notices_show (&context->notices, text != NULL ? _ ("Attempt copied") : error->message);
}

static void
set_mode (GSimpleAction *action, GVariant *mode, gpointer play)
{
  jug_play_set_active (play, g_str_equal (g_variant_get_string (mode, NULL), "play"));
}

static void
show_mode (GActionMap *actions, GParamSpec *spec, JugPlay *play)
{
  jug_set_action_state (actions, "mode",
                        g_variant_new_string (jug_play_get_active (play) ? "play" : "watch"));
}

static void
toggle (JugPlay *play)
{
  jug_play_set_active (play, !jug_play_get_active (play));
}

void
jug_add_play_actions (JugContext *context)
{
  static const GActionEntry mode = { "mode", NULL, "s", "'watch'", set_mode };
  static const JugCommandEntry moves[] = {
    { "toggle", G_CALLBACK (toggle) },
    { "hint", G_CALLBACK (jug_play_hint), "active" },
    { "undo", G_CALLBACK (jug_play_travel), "can-undo", -1 },
    { "redo", G_CALLBACK (jug_play_travel), "can-redo", 1 },
    { "restart", G_CALLBACK (jug_play_restart), "can-restart" },
    { "impossible", G_CALLBACK (jug_play_claim_impossible), "active" },
    { NULL },
  };
  static const JugCommandEntry texts[] = {
    { "check", G_CALLBACK (jug_check_dialog_present) },
    { "copy", G_CALLBACK (copy_attempt), "moved" },
    { NULL },
  };
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (context->window), "play", &mode, 1, context->play);

  jug_add_commands (actions, moves, context->play, context->play);
  jug_add_commands (actions, texts, context, context->play);
  jug_listen (context->play, "notify::active", G_CALLBACK (show_mode), actions);
}

GtkWidget *
jug_play_panel_new (JugPlay *play)
{
  JugPlayPanel *self = g_object_new (JUG_TYPE_PLAY_PANEL, NULL);

  self->play = play;
  jug_listen (play, "changed", G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}

void
jug_play_panel_offer_claim (JugPlayPanel *self, gboolean offered)
{
  jug_set_visible (self->impossible, offered);
}

static void
jug_play_panel_class_init (JugPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("play-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugPlayPanel, message);
  gtk_widget_class_bind_template_child (widget_class, JugPlayPanel, impossible);
}

static void
jug_play_panel_init (JugPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
