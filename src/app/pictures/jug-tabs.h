/* The tabs, each view's options, and the easel that shows the chosen view. */
#pragma once

#include "app/pictures/jug-picture-widget.h"
#include "model/jug-play.h"

#define JUG_TYPE_TABS (jug_tabs_get_type ())
G_DECLARE_FINAL_TYPE (JugTabs, jug_tabs, JUG, TABS, GtkBox)

/* Also gives @window the actions tabs.view (a view's id), tabs.zoom-in, zoom-out and fit.
 * Signal: "switched". */
void jug_tabs_attach (JugTabs *self, JugPlay *play, GtkWidget *window);

JugPictureWidget *jug_tabs_get_picture_widget (JugTabs *self);
const JugView *jug_tabs_get_view (JugTabs *self);
const JugChoices *jug_tabs_get_choices (JugTabs *self);

/* @choices may be NULL, to keep those last made for that view. */
void jug_tabs_set_view (JugTabs *self, const JugView *view, const JugChoices *choices);

/* Hides everything but the picture. */
void jug_tabs_set_bare (JugTabs *self, gboolean bare);

/* With room for one picture only, the jugs get a tab too. While that is chosen, only the row of
 * tabs is shown here, and the window puts the jugs under it. */
void jug_tabs_set_narrow (JugTabs *self, gboolean narrow);
void jug_tabs_show_jugs (JugTabs *self);
gboolean jug_tabs_shows_jugs (JugTabs *self);
