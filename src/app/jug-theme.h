/* What the desktop's settings mean for pictures and timelines. */
#pragma once

#include "model/jug-timeline.h"
#include "render/jug-palette.h"

#include <gtk/gtk.h>

const JugPalette *jug_theme_get_palette (void);

/* Above 1 when large text is on. */
double jug_theme_get_text_scale (GtkWidget *widget);

void jug_theme_redraw_on_change (GtkWidget *widget);

/* Advances @timeline by @widget's frame clock, only while it moves, and with animation only if the
 * desktop allows it. Calling it again for the same pair does nothing. */
void jug_theme_drive_timeline (GtkWidget *widget, JugTimeline *timeline);
