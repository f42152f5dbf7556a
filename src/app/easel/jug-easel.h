/* Shows any view of a scene. It prepares and paints on workers, repaints only what changes, and
 * draws nothing while idle.
 *
 * Signals: "prepared" when its picture is replaced; "picked" with the JugSpot that was clicked or
 * activated, or NULL for the background. */
#pragma once

#include "app/easel/jug-sheet.h"
#include "model/jug-timeline.h"

#include <gtk/gtk.h>

#define JUG_ZOOM_STEP 1.5

#define JUG_TYPE_EASEL (jug_easel_get_type ())
G_DECLARE_FINAL_TYPE (JugEasel, jug_easel, JUG, EASEL, GtkWidget)

/* The timeline of the scene's moves. Set it once, before anything else. */
void jug_easel_set_moves (JugEasel *self, JugTimeline *moves);

/* @choices may be NULL. */
void jug_easel_show (JugEasel *self, const JugView *view, JugScene *scene,
                     const JugChoices *choices);

/* NULL while it is being prepared. */
JugPicture *jug_easel_get_picture (JugEasel *self);

/* NULL unless what is on screen is the current picture. */
JugSheet *jug_easel_get_sheet (JugEasel *self);

/* The timeline that the picture follows: the moves, or the easel's own steps. */
JugTimeline *jug_easel_get_timeline (JugEasel *self);

/* Whether the screen is up to date, with no work under way. */
gboolean jug_easel_is_settled (JugEasel *self);

/* Makes all text larger, for a projector. */
void jug_easel_set_text_scale (JugEasel *self, double scale);

void jug_easel_set_grip (JugEasel *self, JugGrip grip);

/* Outlines and names @spot, which may be NULL. */
void jug_easel_set_highlight (JugEasel *self, const JugSpot *spot);
const JugSpot *jug_easel_get_highlight (JugEasel *self);
void jug_easel_pick (JugEasel *self, const JugSpot *spot);

/* Zooming keeps @centre in place or, if it is NULL, the spot drawn last. A factor of 0 fits the
 * picture. */
gboolean jug_easel_can_zoom (JugEasel *self);
void jug_easel_zoom (JugEasel *self, double factor, const JugPoint *centre);
void jug_easel_pan (JugEasel *self, JugPoint distance);
