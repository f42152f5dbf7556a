#pragma once

#include "model/jug-timeline.h"

#include <gtk/gtk.h>

/* Advances @timeline by @widget's frame clock, only while it moves, and with animation only if the
 * desktop allows it. Calling it again for the same timeline does nothing. */
void jug_ticker_attach (GtkWidget *widget, JugTimeline *timeline);
