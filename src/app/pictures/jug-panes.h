/* The jugs beside the chosen picture, or one of them alone, and what a click or a drag in them
 * does.
 *
 * Properties: "bare" leaves only the pictures, with larger text, for a projector. The others are
 * read-only: "narrow", there is room for one picture only; "enlarged", one was asked to have the
 * whole window; "lead", the JugPictureWidget whose timeline the transport should drive.
 * Signal: "pointed" with the JugSpot picked in a lesson, and its JugView; TRUE takes it for a
 * reply. */
#pragma once

#include "app/pictures/jug-picture-widget.h"
#include "app/pictures/jug-tabs.h"
#include "model/jug-play.h"

#define JUG_TYPE_PANES (jug_panes_get_type ())
G_DECLARE_FINAL_TYPE (JugPanes, jug_panes, JUG, PANES, GtkWidget)

/* Also gives @window the keys of Play, and the actions panes.tab (its place from 0), panes.enlarge
 * ("jugs" or "picture"; again, or "", to undo), panes.zoom-in, zoom-out and fit. */
void jug_panes_attach (JugPanes *self, JugPlay *play, GtkWidget *window);

gboolean jug_panes_is_bare (JugPanes *self);
JugTabs *jug_panes_get_tabs (JugPanes *self);
JugPictureWidget *jug_panes_get_jugs (JugPanes *self);
JugPictureWidget *jug_panes_get_picture (JugPanes *self);
JugPictureWidget *jug_panes_get_lead (JugPanes *self);

/* Shows just what a lesson's page asks for, without tabs; NULL goes back to them. */
void jug_panes_illustrate (JugPanes *self, const JugIllustration *illustration);

/* Shows how a jug is dragged to the tap. */
void jug_panes_demonstrate (JugPanes *self);

/* Brings the jugs into sight if another picture has their place. */
void jug_panes_reveal_jugs (JugPanes *self);
