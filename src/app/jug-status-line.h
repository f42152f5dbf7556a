#pragma once

#include "model/jug-play.h"

#include <gtk/gtk.h>

/* Keeps @label saying, in a line, what the sidebar would: for when that is hidden. */
void jug_status_line_attach (GtkLabel *label, JugPlay *play);
