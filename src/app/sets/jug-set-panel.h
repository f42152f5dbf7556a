/* The open set's puzzles, and the buttons that edit them. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_SET_PANEL (jug_set_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugSetPanel, jug_set_panel, JUG, SET_PANEL, GtkBox)

GtkWidget *jug_set_panel_new (JugContext *context);

/* Gives the window set.choose (an index), up, down, remove, restore, next and previous. */
void jug_add_set_actions (JugContext *context);
