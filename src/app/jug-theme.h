/* What the desktop's settings mean for pictures. */
#pragma once

#include "draw/jug-palette.h"

#include <gtk/gtk.h>

const JugPalette *jug_theme_get_palette (void);

/* Above 1 when large text is on. */
double jug_theme_get_text_scale (GtkWidget *widget);

void jug_theme_redraw_on_change (GtkWidget *widget);
