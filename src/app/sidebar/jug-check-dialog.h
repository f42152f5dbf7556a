#pragma once

#include "model/jug-play.h"

#include <gtk/gtk.h>

/* Asks for a written solution, and has @play check it. */
void jug_check_dialog_present (GtkWindow *parent, JugPlay *play);
