/* The one transport: first, previous, play, next, last, scrubber, go to and speed. It drives
 * whichever timeline its picture follows.
 *
 * Properties: "picture", a JugPictureWidget, to be set once attached; "narrow", for no slider. */
#pragma once

#include "app/pictures/jug-picture-widget.h"
#include "model/jug-session.h"

#define JUG_TYPE_TRANSPORT (jug_transport_get_type ())
G_DECLARE_FINAL_TYPE (JugTransport, jug_transport, JUG, TRANSPORT, GtkBox)

/* Also gives @window the actions player.first, previous, toggle, next, last, go-to, slower and
 * faster, and its frame clock runs the timeline. */
void jug_transport_attach (JugTransport *self, JugSession *session, GtkWidget *window);
