/* What the session has to say: progress with Cancel, the verdict, and the other solutions or the
 * nearest goals that work. */
#pragma once

#include "model/jug-session.h"

#include <gtk/gtk.h>

#define JUG_TYPE_ANSWER_PANEL (jug_answer_panel_get_type ())
G_DECLARE_FINAL_TYPE (JugAnswerPanel, jug_answer_panel, JUG, ANSWER_PANEL, GtkBox)

void jug_answer_panel_attach (JugAnswerPanel *self, JugSession *session);
