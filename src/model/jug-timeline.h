/* A position among up to 2^63 steps, and the moment on screen, which follows it. Input moves the
 * position at once; the moment is never more than one step behind, so nothing ever queues.
 *
 * Properties: "length", "position", "playing".
 * Signals: "changed" when any of those is set; "moved" for the moment. */
#pragma once

#include "core/jug-scene.h"

#define JUG_TYPE_TIMELINE (jug_timeline_get_type ())
G_DECLARE_FINAL_TYPE (JugTimeline, jug_timeline, JUG, TIMELINE, GObject)

JugTimeline *jug_timeline_new (void);

/* Stops, and shows @position at once. */
void jug_timeline_reset (JugTimeline *self, guint64 length, guint64 position);

guint64 jug_timeline_get_length (JugTimeline *self);
guint64 jug_timeline_get_position (JugTimeline *self);
JugMoment jug_timeline_get_moment (JugTimeline *self);

/* These pause. One step either way is animated; anything farther is a jump. */
void jug_timeline_seek (JugTimeline *self, guint64 position);
void jug_timeline_step (JugTimeline *self, int direction);

/* Playing from the end starts again. */
gboolean jug_timeline_get_playing (JugTimeline *self);
void jug_timeline_set_playing (JugTimeline *self, gboolean playing);

/* Plays on as far as @stop or the end, fast enough to get there in a few seconds. */
void jug_timeline_hurry (JugTimeline *self, guint64 stop);

/* Without animation each step appears whole, and playing dwells on it instead. */
void jug_timeline_set_pace (JugTimeline *self, double speed, gboolean animated);

/* The timeline has no clock: whoever has one calls advance for as long as it is moving. */
gboolean jug_timeline_is_moving (JugTimeline *self);
void jug_timeline_advance (JugTimeline *self, double seconds);
