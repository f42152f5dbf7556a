/* Marks attempts at one page of a set, by replaying them. What it finds out for one pupil it keeps
 * for the next, so the searching depends on the puzzle and not on the size of the class. */
#pragma once

#include "core/lessons/jug-lesson-page.h"
#include "core/play/jug-fault.h"

typedef enum
{
  JUG_MARKED_MISSING, /* the hand-in does not have this page */
  JUG_MARKED_NOT_TRIED,
  JUG_MARKED_UNREADABLE,
  JUG_MARKED_BEST,   /* proved to cost the least */
  JUG_MARKED_SOLVED, /* at a greater cost, or the least is not known */
  JUG_MARKED_UNFINISHED,
  JUG_MARKED_ILLEGAL,
  JUG_MARKED_RIGHTLY_IMPOSSIBLE,
  JUG_MARKED_WRONGLY_IMPOSSIBLE,
  JUG_MARKED_UNCHECKED, /* called impossible, and too large to tell */
  JUG_MARKED_RIGHT,     /* these two are replies to a question */
  JUG_MARKED_WRONG,
} JugPupilMarkKind;

typedef struct
{
  JugPupilMarkKind kind;
  char *attempt; /* as handed in; NULL if there is none */
  char *cause;   /* why it is unreadable */
  guint moves;   /* the legal ones */
  JugWide cost;  /* of those */

  /* From 1: the move that is not allowed, or else the first wasted one. 0 if none is known. */
  guint wrong_move;
  JugFault fault;
  JugReply reply;
} JugPupilMark;

gboolean jug_pupil_mark_is_right (const JugPupilMark *self);

typedef struct
{
  JugLessonPage *page;
  JugOutcome *best; /* NULL for a question; it may have stopped at the limit */
  guint n_right;    /* of the marks given so far */

  /* Private. */
  GHashTable *marks, *judged_moves;
} JugMarker;

/* Solves the puzzle within the bounds of a hint. Blocks. Returns NULL only when cancelled. */
JugMarker *jug_marker_new (const JugSet *set, guint index, GCancellable *cancellable);
void jug_marker_free (JugMarker *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugMarker, jug_marker_free)

/* @attempt is UTF-8, or NULL if there is none. The mark lasts as long as @self. Once cancelled, it
 * no longer looks for wasted moves. */
const JugPupilMark *jug_marker_mark (JugMarker *self, const char *attempt,
                                     GCancellable *cancellable);

/* The best solution, or NULL unless one is proved. */
const JugSolution *jug_marker_get_best (const JugMarker *self);
