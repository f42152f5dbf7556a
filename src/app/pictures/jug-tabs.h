/* Choosing a picture: a tab for each subject that applies, a button for each of its views, and the
 * view's options.
 *
 * Signal: "changed". */
#pragma once

#include "views/jug-view.h"

#include <gtk/gtk.h>

#define JUG_TYPE_TABS (jug_tabs_get_type ())
G_DECLARE_FINAL_TYPE (JugTabs, jug_tabs, JUG, TABS, GtkBox)

/* Set a scene before anything else. If the chosen view does not apply to it, another is chosen. */
void jug_tabs_set_scene (JugTabs *self, JugScene *scene);

const JugView *jug_tabs_get_view (JugTabs *self);
const JugChoices *jug_tabs_get_choices (JugTabs *self);

/* @choices may be NULL, to keep those last made in that tab. */
void jug_tabs_set_view (JugTabs *self, const JugView *view, const JugChoices *choices);

/* By its place in the table of tabs. One that is hidden is not chosen. */
void jug_tabs_choose_tab (JugTabs *self, guint index);

/* With room for one picture only, the jugs get a tab too. Choosing it leaves the view as it was. */
void jug_tabs_offer_jugs (JugTabs *self, gboolean offered);
void jug_tabs_choose_jugs (JugTabs *self);
gboolean jug_tabs_has_chosen_jugs (JugTabs *self);

/* Shows the buttons for the actions panes.zoom-in, zoom-out and fit. */
void jug_tabs_set_can_zoom (JugTabs *self, gboolean can_zoom);
