#include "app/sidebar/jug-play-panel.h"

#include "app/jug-speech.h"
#include "app/jug-widgets.h"
#include "app/library/jug-progress.h"
#include "app/sidebar/jug-check-dialog.h"
#include "app/sidebar/jug-claim-dialog.h"
#include "core/play/jug-written.h"
#include "explain/play/jug-play-words.h"
#include "model/jug-properties.h"
#include "model/jug-signal.h"

#include <glib/gi18n.h>

struct _JugPlayPanel
{
  GtkBox parent_instance;
  GtkLabel *message;
  GtkButton *hint;
  JugPlay *play;
  gboolean was_active;
};

G_DEFINE_FINAL_TYPE (JugPlayPanel, jug_play_panel, GTK_TYPE_BOX)

static void
update (JugPlayPanel *self)
{
  gboolean active = jug_play_get_active (self->play);
  JugTone tone;
  const char *message = jug_play_get_message (self->play, &tone);

  jug_announce (self->message, active ? message : NULL);
  if (message == NULL)
    message = jug_say_how_to_pour (jug_session_get_puzzle (jug_play_get_session (self->play)));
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

/* Numbers that were typed but not yet solved are the puzzle to try. */
static void
set_mode (GSimpleAction *action, GVariant *mode, gpointer data)
{
  JugContext *context = data;
  gboolean trying = g_str_equal (g_variant_get_string (mode, NULL), "try");

  jug_play_set_active (context->play, trying);
  if (trying)
    gtk_widget_activate_action (GTK_WIDGET (context->window), "win.submit", NULL);
}

static void
show_mode (GActionMap *actions, GParamSpec *spec, JugPlay *play)
{
  jug_set_action_state (actions, "mode",
                        g_variant_new_string (jug_play_get_active (play) ? "try" : "watch"));
}

static void
toggle (JugContext *context)
{
  if (jug_tutor_get_page (context->tutor) == NULL)
    gtk_widget_activate_action (GTK_WIDGET (context->window), "play.mode", "s",
                                jug_play_get_active (context->play) ? "watch" : "try");
}

/* The student's own moves, replayed as a sum where they make one. */
static void
explain (JugContext *context)
{
  const JugScene *scene = jug_session_get_scene (context->session);
  const JugView *view = jug_view_find ("bezout");

  jug_tabs_set_view (jug_panes_get_tabs (context->panes),
                     jug_view_applies (view, scene) ? view : jug_view_find ("graph"),
                     &(JugChoices){ 0 });
  jug_timeline_hurry (jug_session_get_timeline (context->session), G_MAXUINT64);
}

static void
show_thinking (GtkButton *button, GParamSpec *spec, JugPlay *play)
{
  gboolean thinking;

  g_object_get (play, "thinking", &thinking, NULL);
  g_object_set (button, "label", thinking ? _ ("Cancel") : _ ("Hint"), "action-name",
                thinking ? "play.cancel-hint" : "play.hint", NULL);
}

void
jug_make_hint_button (GtkButton *button, JugPlay *play)
{
  jug_listen (play, "notify::thinking", G_CALLBACK (show_thinking), button);
  show_thinking (button, NULL, play);
}

void
jug_add_play_actions (JugContext *context)
{
  static const GActionEntry mode = { "mode", NULL, "s", "'watch'", set_mode };
  static const JugCommandEntry moves[] = {
    { "hint", G_CALLBACK (jug_play_hint), "trying" },
    { "cancel-hint", G_CALLBACK (jug_play_cancel_hint), "thinking" },
    { "undo", G_CALLBACK (jug_play_travel), "can-undo", -1 },
    { "redo", G_CALLBACK (jug_play_travel), "can-redo", 1 },
    { "restart", G_CALLBACK (jug_play_restart), "can-restart" },
    { NULL },
  };
  static const JugCommandEntry others[] = {
    { "toggle", G_CALLBACK (toggle) },
    { "impossible", G_CALLBACK (jug_claim_dialog_present), "trying" },
    { "explain", G_CALLBACK (explain), "finished" },
    { "next-puzzle", G_CALLBACK (jug_progress_open_next_puzzle), "finished" },
    { "check", G_CALLBACK (jug_check_dialog_present) },
    { "copy", G_CALLBACK (copy_attempt), "moved" },
    { NULL },
  };
  g_autoptr (GSimpleActionGroup) actions =
      jug_add_actions (GTK_WIDGET (context->window), "play", &mode, 1, context);

  jug_add_commands (actions, moves, context->play, context->play);
  jug_add_commands (actions, others, context, context->play);
  jug_listen (context->play, "notify::active", G_CALLBACK (show_mode), actions);
}

GtkWidget *
jug_play_panel_new (JugPlay *play)
{
  JugPlayPanel *self = g_object_new (JUG_TYPE_PLAY_PANEL, NULL);

  self->play = play;
  jug_notify_changes (self);
  jug_make_hint_button (self->hint, play);
  jug_listen (play, "changed", G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}

static void
jug_play_panel_class_init (JugPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  jug_install_property (klass, JugPlayPanel, play);
  gtk_widget_class_set_template_from_resource (widget_class, JUG_RESOURCE ("play-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, JugPlayPanel, message);
  gtk_widget_class_bind_template_child (widget_class, JugPlayPanel, hint);
  gtk_widget_class_bind_template_callback (widget_class, jug_release_focus);
}

static void
jug_play_panel_init (JugPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
