/* Shows any view of a scene: a quick one within the frame, a slow one from a worker. It repaints
 * only what changes, and nothing while idle.
 *
 * Signals: "prepared" when its picture is replaced; "highlighted" when its highlight is;
 * "picked" with the JugSpot that was clicked or activated, or NULL for the background. */
#pragma once

#include "model/jug-timeline.h"
#include "views/jug-picture.h"

#include <gtk/gtk.h>

#define JUG_ZOOM_STEP 1.5

#define JUG_TYPE_PICTURE_WIDGET (jug_picture_widget_get_type ())
G_DECLARE_FINAL_TYPE (JugPictureWidget, jug_picture_widget, JUG, PICTURE_WIDGET, GtkWidget)

/* The timeline of the scene's moves. Set it once, before anything else. */
void jug_picture_widget_set_moves (JugPictureWidget *self, JugTimeline *moves);

/* @choices may be NULL. */
void jug_picture_widget_show (JugPictureWidget *self, const JugView *view, JugScene *scene,
                              const JugChoices *choices);

/* NULL while it is being prepared. */
JugPicture *jug_picture_widget_get_picture (JugPictureWidget *self);

/* The timeline that the picture follows: the moves, or its own steps. */
JugTimeline *jug_picture_widget_get_timeline (JugPictureWidget *self);

/* What a painter is told now. */
JugCanvas jug_picture_widget_get_canvas (JugPictureWidget *self);
JugFrame jug_picture_widget_get_frame (JugPictureWidget *self);

/* Lends the JugSpots on screen, or NULL unless that shows the current picture. */
const GArray *jug_picture_widget_get_spots (JugPictureWidget *self);

/* Whether the screen is up to date, with no work under way. */
gboolean jug_picture_widget_is_settled (JugPictureWidget *self);

/* Makes all text larger, for a projector. */
void jug_picture_widget_set_text_scale (JugPictureWidget *self, double scale);

/* For a page with words of its own. */
void jug_picture_widget_hide_words (JugPictureWidget *self, gboolean heading, gboolean caption);

/* A picture with steps of its own ends no later than @last, from the next one shown. */
void jug_picture_widget_limit_steps (JugPictureWidget *self, guint64 last);

/* See JugFrame. The puzzle is borrowed, and may be NULL. */
void jug_picture_widget_set_held (JugPictureWidget *self, JugHeld held);
void jug_picture_widget_set_locked (JugPictureWidget *self, gboolean locked);
void jug_picture_widget_set_before_drag (JugPictureWidget *self, const JugPuzzle *puzzle);

/* Outlines and names @spot, which may be NULL. */
void jug_picture_widget_set_highlight (JugPictureWidget *self, const JugSpot *spot);
const JugSpot *jug_picture_widget_get_highlight (JugPictureWidget *self);
void jug_picture_widget_pick (JugPictureWidget *self, const JugSpot *spot);

/* Outlines here whichever amount is highlighted in @other. */
void jug_picture_widget_echo (JugPictureWidget *self, JugPictureWidget *other);

/* Whether there is much to gain by zooming. */
gboolean jug_picture_widget_is_crowded (JugPictureWidget *self);

/* Zooming keeps @centre in place or, if it is NULL, the spot drawn last. A factor of 0 fits the
 * picture. */
void jug_picture_widget_zoom (JugPictureWidget *self, double factor, const JugPoint *centre);
void jug_picture_widget_pan (JugPictureWidget *self, JugPoint distance);
