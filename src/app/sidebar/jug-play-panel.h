/* The controls of Try: hints, undo, the claim of impossibility and written solutions. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_PLAY_PANEL (jug_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugPlayPanel, jug_play_panel, JUG, PLAY_PANEL, GtkBox)

/* It is empty until the play next changes. */
GtkWidget *jug_play_panel_new (JugPlay *play);

/* Makes @button ask for a hint, and cancel one that is slow to come. */
void jug_make_hint_button (GtkButton *button, JugPlay *play);

/* Gives the window play.mode ("watch" or "try"), toggle, hint, cancel-hint, undo, redo, restart,
 * impossible, explain, next-puzzle, check and copy. */
void jug_add_play_actions (JugContext *context);
