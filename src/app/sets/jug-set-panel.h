/* The open set's puzzles, and the buttons that edit them. */
#pragma once

#include "app/jug-window.h"

#define JUG_TYPE_SET_PANEL (jug_set_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugSetPanel, jug_set_panel, JUG, SET_PANEL, GtkBox)

/* Also gives @window the actions set.up, down, remove, restore, next and previous. */
void jug_set_panel_attach (JugSetPanel *self, JugWindow *window);
