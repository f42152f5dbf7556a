/* The controls of Play: hints, undo, the claim of impossibility and written solutions. */
#pragma once

#include "model/jug-play.h"

#include <gtk/gtk.h>

#define JUG_TYPE_PLAY_PANEL (jug_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugPlayPanel, jug_play_panel, JUG, PLAY_PANEL, GtkBox)

/* Also gives @window the actions play.mode ("watch" or "play"), toggle, hint, undo, redo, restart,
 * impossible, check and copy. */
void jug_play_panel_attach (JugPlayPanel *self, JugPlay *play, GtkWidget *window);

/* Whether to show "This Is Impossible". */
void jug_play_panel_offer_claim (JugPlayPanel *self, gboolean offered);
