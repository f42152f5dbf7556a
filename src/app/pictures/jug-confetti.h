/* A second of confetti for a win. It takes no input, and respects reduced motion. */
#pragma once

#include "model/jug-timeline.h"

#include <gtk/gtk.h>

#define JUG_TYPE_CONFETTI (jug_confetti_get_type ())
G_DECLARE_FINAL_TYPE (JugConfetti, jug_confetti, JUG, CONFETTI, GtkWidget)

/* As soon as the move under way on @moves is over. */
void jug_confetti_throw_after (JugConfetti *self, JugTimeline *moves);
void jug_confetti_stop (JugConfetti *self);
