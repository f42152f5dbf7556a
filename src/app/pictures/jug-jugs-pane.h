/* The jugs' easel, and a student's hands on it: dragging, clicking a source and then a
 * destination, or keys. */
#pragma once

#include "app/pictures/jug-picture-widget.h"
#include "model/jug-play.h"

/* The keys work anywhere in @window that does not take them itself. */
void jug_stage_attach (JugPictureWidget *easel, JugPlay *play, GtkWidget *window);
