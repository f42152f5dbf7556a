/* What the session has to say: progress with Cancel, the verdict, or the nearest goals that work.
 */
#pragma once

#include "model/jug-session.h"

#include <gtk/gtk.h>

#define JUG_TYPE_ANSWER (jug_answer_get_type ())
G_DECLARE_FINAL_TYPE (JugAnswer, jug_answer, JUG, ANSWER, GtkBox)

void jug_answer_attach (JugAnswer *self, JugSession *session);
