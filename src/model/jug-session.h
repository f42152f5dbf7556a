/* The puzzle that is open: solves it, on a worker unless that is quick, and keeps the scene and its
 * timeline. While it is solving, the scene has the best solution found so far, if there is one.
 *
 * Properties: "concealed" and "solving".
 * Signals: "opened" when the puzzle is set; "changed" for anything else that can be read here. */
#pragma once

#include "core/sets/jug-set-properties.h"
#include "core/solve/jug-nearest.h"
#include "model/jug-timeline.h"

typedef enum
{
  JUG_STATUS_STARTING, /* solving; too early to say so, and the previous scene still stands */
  JUG_STATUS_SOLVING,
  JUG_STATUS_ANSWERED,
  JUG_STATUS_STOPPED, /* cancelled, or the method declined, or there is no goal */
} JugStatus;

#define JUG_TYPE_SESSION (jug_session_get_type ())
G_DECLARE_FINAL_TYPE (JugSession, jug_session, JUG, SESSION, GObject)

JugSession *jug_session_new (const JugPuzzle *puzzle);

/* Cancels any solving under way, whose result then never appears. */
void jug_session_open (JugSession *self, const JugPuzzle *puzzle);

/* The same, with a title and a note for the puzzle; either may be NULL. They are kept for as long
 * as the same puzzle is open. */
void jug_session_open_titled (JugSession *self, const JugPuzzle *puzzle, const char *title,
                              const char *note);
void jug_session_open_from_set (JugSession *self, const JugSet *set, guint index);

/* Opens the next puzzle of a drag. It is shown at once, solved or not, and at the end of its moves
 * if the last one was. */
void jug_session_adjust (JugSession *self, const JugPuzzle *puzzle);

/* "" if there is none. */
const char *jug_session_get_title (JugSession *self);
const char *jug_session_get_note (JugSession *self);

/* The best solution found so far, if any, becomes the answer. */
void jug_session_cancel (JugSession *self);

/* Applies from the next jug_session_open (). NULL is "auto". */
void jug_session_set_method (JugSession *self, const JugMethod *method);
const JugMethod *jug_session_get_method (JugSession *self);

const JugPuzzle *jug_session_get_puzzle (JugSession *self);
JugStatus jug_session_get_status (JugSession *self);
JugScene *jug_session_get_scene (JugSession *self);
JugTimeline *jug_session_get_timeline (JugSession *self);

/* The answer even while the scene conceals it; NULL unless answered. */
JugOutcome *jug_session_get_outcome (JugSession *self);

/* Why the status is stopped. */
const char *jug_session_get_message (JugSession *self);

/* The states or points examined so far. */
guint64 jug_session_get_progress (JugSession *self);

/* What to offer in place of an impossible goal; it arrives after the answer. */
const JugPuzzle *jug_session_get_nearest (JugSession *self, guint index);

/* Puts @path on the timeline, at @position, in place of the solver's; NULL restores that. */
void jug_session_show (JugSession *self, JugSolution *path, guint64 position);

/* Whether the timeline has kept an earlier solution, because someone was stepping through it when a
 * better one was found. */
gboolean jug_session_is_behind (JugSession *self);

/* See JugScene. A change of @playing also restores the path. */
void jug_session_set_mode (JugSession *self, gboolean playing, gboolean concealed);
