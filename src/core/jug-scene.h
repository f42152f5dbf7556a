/* Everything a picture may know: the puzzle, the moves on the timeline and, unless it is hidden,
 * the answer. A scene never changes once shared, so painters on any thread read it freely. */
#pragma once

#include "core/jug-outcome.h"

#include <gio/gio.h>

/* @move moves are done, and the next is @phase of the way through, 0 ≤ phase < 1. Not one double:
 * past 2^53 moves it could not tell neighbours apart. */
typedef struct
{
  guint64 move;
  double phase;
} JugMoment;

/* The number of the move under way or, at rest, just made; 0 at the start. */
static inline guint64
jug_moment_get_latest (JugMoment moment)
{
  return moment.move + (moment.phase > 0);
}

typedef struct _JugMemos JugMemos;

typedef struct
{
  JugPuzzle puzzle;
  JugOutcome *outcome; /* while solving, the best so far or NULL; NULL while concealed */
  JugSolution *path;   /* never NULL: a solution, a student's attempt, or no moves at all */
  gboolean concealed;  /* nothing may give away the solution, its length or whether there is one */
  gboolean playing;    /* a student makes the moves */
  JugMemos *memos;
} JugScene;

/* @outcome may be NULL. So may @path, which then is the outcome's solution if there is one. The
 * scene shares the memos of @earlier, which may be NULL, if only the goal or the cost differs. */
JugScene *jug_scene_new (const JugPuzzle *puzzle, JugOutcome *outcome, JugSolution *path,
                         const JugScene *earlier);

JugScene *jug_scene_ref (JugScene *self);
void jug_scene_unref (JugScene *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugScene, jug_scene_unref)

/* Something costly that depends only on the jugs, the start, the tap and the drain. */
typedef struct
{
  gpointer (*build) (const JugPuzzle *puzzle, GCancellable *cancellable); /* NULL if cancelled */
  GDestroyNotify free;
} JugMemo;

/* Lends what @memo builds for this puzzle, building it the first time, which may block. Returns
 * NULL if cancelled, and while concealed, since what is in reach gives the answer away. */
gconstpointer jug_scene_recall (const JugScene *self, const JugMemo *memo,
                                GCancellable *cancellable);
