/* A student's hands on the jugs in Try: dragging, clicking a source and then a destination, or
 * keys. Dragging a jug that is being watched takes over. */
#pragma once

#include "app/pictures/jug-picture-widget.h"
#include "model/jug-play.h"

#define JUG_TYPE_POUR_INPUT (jug_pour_input_get_type ())
G_DECLARE_FINAL_TYPE (JugPourInput, jug_pour_input, JUG, POUR_INPUT, GObject)

/* The keys work anywhere in @window that does not take them itself. */
JugPourInput *jug_pour_input_new (JugPictureWidget *widget, JugPlay *play, GtkWidget *window);

/* Picks @spot up or puts down on it; it may be NULL. Returns FALSE unless there are jugs to hold.
 */
gboolean jug_pour_input_pick (JugPourInput *self, const JugSpot *spot);

/* Carries the first jug to the tap and back, once, unless the student gets there first. */
void jug_pour_input_demonstrate (JugPourInput *self);
