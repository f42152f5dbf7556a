/* Play: a student makes the moves of a session's puzzle, with hints, claims and a review. Each
 * move starts from wherever the timeline stands.
 *
 * Properties: "active", "moved", "can-undo", "can-redo", "can-restart".
 * Signal: "changed" with each message, even one that repeats the last. */
#pragma once

#include "model/jug-session.h"

typedef enum
{
  JUG_TONE_PLAIN,
  JUG_TONE_HINT,
  JUG_TONE_REFUSAL,
  JUG_TONE_SUCCESS,
} JugTone;

#define JUG_TYPE_PLAY (jug_play_get_type ())
G_DECLARE_FINAL_TYPE (JugPlay, jug_play, JUG, PLAY, GObject)

JugPlay *jug_play_new (JugSession *session);
JugSession *jug_play_get_session (JugPlay *self);

/* Each puzzle keeps its attempt for as long as the window is open. */
gboolean jug_play_get_active (JugPlay *self);
void jug_play_set_active (JugPlay *self, gboolean active);

/* The latest thing to tell the student, or NULL. @tone may be NULL. */
const char *jug_play_get_message (JugPlay *self, JugTone *tone);

/* The student's own moves. */
JugSolution *jug_play_get_attempt (JugPlay *self);

/* Returns FALSE, with a message saying why, if the move is not allowed. */
gboolean jug_play_move (JugPlay *self, JugMove move);

/* @direction is −1 to undo and 1 to redo. */
gboolean jug_play_can_travel (JugPlay *self, int direction);
void jug_play_travel (JugPlay *self, int direction);
void jug_play_restart (JugPlay *self);

/* Asking again from the same state gives the next grade: the distance, the next move, the rest. */
void jug_play_hint (JugPlay *self);

/* Shows the proof if the puzzle is impossible, and otherwise says to keep trying. */
void jug_play_claim_impossible (JugPlay *self);

/* Plays a written solution up to its first illegal or wasted move, and says what is wrong. */
gboolean jug_play_check (JugPlay *self, const char *text, GError **error);

/* What was last checked for this puzzle, to correct and check again. */
const char *jug_play_get_checked_text (JugPlay *self);
