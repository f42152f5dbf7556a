/* The one transport: first, previous, play, next, last, scrubber, go to and speed. It drives
 * whichever timeline the leading picture follows. */
#pragma once

#include "app/jug-context.h"

#define JUG_TYPE_TRANSPORT (jug_transport_get_type ())
G_DECLARE_FINAL_TYPE (JugTransport, jug_transport, JUG, TRANSPORT, GtkBox)

/* Also gives the window the actions player.first,
 * previous, toggle, next, last, go-to, slower and faster, and runs the timelines by the window's
 * frame clock, only while they move. */
void jug_transport_attach (JugTransport *self, JugContext *context);
