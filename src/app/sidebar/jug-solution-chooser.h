/* Under the answer, the choice of what is on the timeline: one of several best solutions, the other
 * direction of pouring, or the answer itself again. It counts them on a worker, once it is on
 * screen and the answer has stood for a moment. */
#pragma once

#include "model/jug-session.h"

#include <gtk/gtk.h>

#define JUG_TYPE_SOLUTION_CHOOSER (jug_solution_chooser_get_type ())
G_DECLARE_FINAL_TYPE (JugSolutionChooser, jug_solution_chooser, JUG, SOLUTION_CHOOSER, GtkBox)

void jug_solution_chooser_attach (JugSolutionChooser *self, JugSession *session);
