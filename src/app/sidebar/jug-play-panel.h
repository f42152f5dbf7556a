/* The controls of Play: hints, undo, the claim of impossibility and written solutions. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_PLAY_PANEL (jug_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugPlayPanel, jug_play_panel, JUG, PLAY_PANEL, GtkBox)

/* It is empty until Play next changes. */
GtkWidget *jug_play_panel_new (JugPlay *play);

/* Whether to show "This Is Impossible". */
void jug_play_panel_offer_claim (JugPlayPanel *self, gboolean offered);

/* Gives the window play.mode ("watch" or "play"), toggle, hint, undo, redo, restart, impossible,
 * check and copy. */
void jug_add_play_actions (JugContext *context);
