/* A class's hand-ins, marked against a set: a table of pupils by pages. It never changes, and
 * threads share it without locks. */
#pragma once

#include "core/homework/jug-class-work.h"
#include "core/homework/jug-marker.h"

typedef struct
{
  char *name; /* the file's if the hand-in has none, and with the file's if another has the same */
  char *file;
  const JugPupilMark **marks; /* one for each page */
  guint n_right;
} JugPupil;

typedef struct
{
  char *file;
  char *reason;     /* one line, with no full stop */
  gboolean is_copy; /* of a file that was marked, so nothing is amiss */
} JugUnmarked;

typedef struct
{
  JugSet *set;
  GPtrArray *markers;  /* JugMarker, one for each page of the set */
  GPtrArray *pupils;   /* JugPupil, by name */
  GPtrArray *unmarked; /* JugUnmarked */
} JugMarking;

/* Marks against a copy of @set or, if that is NULL, against the commonest. Pages are matched
 * whatever their words and order, and the hand-in's own are used for nothing else. A hand-in is
 * from another set if most of its pages have no match. One with the name and the work of an earlier
 * one is a copy. Linear time, besides the searches of jug-marker.h; safe on any thread.
 * Returns NULL only when cancelled. */
JugMarking *jug_marking_new (const JugSet *set, JugClassWork *work, GCancellable *cancellable);

JugMarking *jug_marking_ref (JugMarking *self);
void jug_marking_unref (JugMarking *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugMarking, jug_marking_unref)
