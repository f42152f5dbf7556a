/* The main window. It owns the models and puts the parts together; each part brings its own
 * actions. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_WINDOW (jug_window_get_type ())
G_DECLARE_FINAL_TYPE (JugWindow, jug_window, JUG, WINDOW, AdwApplicationWindow)

JugWindow *jug_window_new (GtkApplication *application, const JugPuzzle *puzzle);

JugContext *jug_window_get_context (JugWindow *self);
JugSession *jug_window_get_session (JugWindow *self);
JugPlay *jug_window_get_play (JugWindow *self);
JugTutor *jug_window_get_tutor (JugWindow *self);
JugDocument *jug_window_get_document (JugWindow *self);
JugPanes *jug_window_get_panes (JugWindow *self);
