#include "model/jug-timeline.h"

#include "model/jug-properties.h"
#include "model/jug-signal.h"

#define STEP_SECONDS 1.5
#define HURRIED_STEPS 6 /* take as long as a hurried run does */
#define REST 0.2        /* between steps while playing, as a share of a step */

struct _JugTimeline
{
  GObject parent_instance;
  guint64 length;
  guint64 position;
  JugMoment moment;
  gboolean playing;
  gboolean animated;
  double speed;
  guint64 stop; /* where playing ends */
  double haste; /* multiplies that while playing */
  double rest;  /* left before the next step */
};

G_DEFINE_FINAL_TYPE (JugTimeline, jug_timeline, G_TYPE_OBJECT)

static guint changed_signal;
static guint moved_signal;

static void
jug_timeline_class_init (JugTimelineClass *klass)
{
  changed_signal = jug_signal_new ("changed", JUG_TYPE_TIMELINE);
  moved_signal = jug_signal_new ("moved", JUG_TYPE_TIMELINE);
  jug_install_property (klass, JugTimeline, length);
  jug_install_property (klass, JugTimeline, position);
  jug_install_property (klass, JugTimeline, playing);
}

static void
jug_timeline_init (JugTimeline *self)
{
  self->animated = TRUE;
  self->speed = 1;
}

JugTimeline *
jug_timeline_new (void)
{
  return g_object_new (JUG_TYPE_TIMELINE, NULL);
}

static void
announce (JugTimeline *self)
{
  jug_notify_changes (self);
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, moved_signal, 0);
}

void
jug_timeline_reset (JugTimeline *self, guint64 length, guint64 position)
{
  self->length = length;
  self->position = MIN (position, length);
  self->moment = (JugMoment){ self->position, 0 };
  self->playing = FALSE;
  announce (self);
}

guint64
jug_timeline_get_length (JugTimeline *self)
{
  return self->length;
}

guint64
jug_timeline_get_position (JugTimeline *self)
{
  return self->position;
}

JugMoment
jug_timeline_get_moment (JugTimeline *self)
{
  return self->moment;
}

static void
go_to (JugTimeline *self, guint64 position)
{
  gboolean near = position + 1 >= self->position && position <= self->position + 1;

  if (!near || !self->animated)
    self->moment = (JugMoment){ position, 0 };
  else if (self->moment.move + 1 < position || jug_moment_get_latest (self->moment) > position + 1)
    self->moment = (JugMoment){ self->position, 0 };
  self->position = position;
}

void
jug_timeline_seek (JugTimeline *self, guint64 position)
{
  self->playing = FALSE;
  go_to (self, MIN (position, self->length));
  announce (self);
}

void
jug_timeline_step (JugTimeline *self, int direction)
{
  jug_timeline_seek (self, direction > 0 ? self->position + 1 : MAX (self->position, 1) - 1);
}

gboolean
jug_timeline_get_playing (JugTimeline *self)
{
  return self->playing;
}

void
jug_timeline_set_playing (JugTimeline *self, gboolean playing)
{
  self->rest = 0;
  self->haste = 1;
  self->stop = self->length;
  if (playing && self->position == self->length)
    {
      self->position = 0;
      self->moment = (JugMoment){ 0 };
      self->rest = self->animated ? REST : 1;
    }
  self->playing = playing && self->length > 0;
  announce (self);
}

void
jug_timeline_hurry (JugTimeline *self, guint64 stop)
{
  jug_timeline_set_playing (self, TRUE);
  self->stop = CLAMP (stop, self->position, self->length);
  self->haste = CLAMP ((double) (self->stop - self->position) / HURRIED_STEPS, 1, 8);
}

void
jug_timeline_set_pace (JugTimeline *self, double speed, gboolean animated)
{
  self->speed = speed;
  self->animated = animated;
}

static gboolean
has_arrived (JugTimeline *self)
{
  return self->moment.move == self->position && self->moment.phase == 0;
}

gboolean
jug_timeline_is_moving (JugTimeline *self)
{
  return self->playing || !has_arrived (self);
}

/* Brings the moment up to @time nearer the position, and returns the time left over. */
static double
approach (JugTimeline *self, double time)
{
  gboolean forwards = self->moment.move < self->position;
  double done = self->moment.move > self->position ? 1 : self->moment.phase;
  double needed = forwards ? 1 - done : done;

  if (time >= needed)
    {
      self->moment = (JugMoment){ self->position, 0 };
      return time - needed;
    }
  self->moment = (JugMoment){ self->position - forwards, done + (forwards ? time : -time) };
  return 0;
}

void
jug_timeline_advance (JugTimeline *self, double seconds)
{
  double time = seconds * self->speed * (self->playing ? self->haste : 1) / STEP_SECONDS;
  guint64 position = self->position;
  JugMoment moment = self->moment;
  gboolean playing = self->playing;

  /* Tiny amounts could leave a phase of exactly 1. */
  while (time > 1e-9 && jug_timeline_is_moving (self))
    if (!has_arrived (self))
      time = approach (self, time);
    else if (self->position == self->stop)
      self->playing = FALSE;
    else if (self->rest > 0)
      {
        double rested = MIN (time, self->rest);

        self->rest -= rested;
        time -= rested;
      }
    else
      {
        go_to (self, self->position + 1);
        self->rest = REST + !self->animated;
      }

  if (position != self->position || playing != self->playing)
    announce (self);
  else if (moment.move != self->moment.move || moment.phase != self->moment.phase)
    g_signal_emit (self, moved_signal, 0);
}
