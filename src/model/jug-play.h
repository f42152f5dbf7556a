/* Try: a student makes the moves of a session's puzzle, with hints, claims and a review. Each move
 * starts from wherever the timeline stands. Winning reveals the answer.
 *
 * Properties: "active", "moved", "can-undo", "can-redo", "can-restart"; "thinking" while a slow
 * hint is looked for; "finished" while the attempt on screen has won, and "trying" while it has
 * not; "replaying" while it is somebody else's. Signals: "changed" with each message, even one that
 * repeats the last; "won" after the message for the student's own winning move or proof. */
#pragma once

#include "core/play/jug-claim.h"
#include "model/jug-session.h"

typedef enum
{
  JUG_TONE_PLAIN,
  JUG_TONE_HINT,
  JUG_TONE_REFUSAL,
  JUG_TONE_SUCCESS,
} JugTone;

/* How well a puzzle was done; later is better. These numbers are stored. */
typedef enum
{
  JUG_RESULT_NONE,
  JUG_RESULT_HELPED, /* with moves that were hinted at or watched */
  JUG_RESULT_SOLVED,
  JUG_RESULT_BEST,
  JUG_RESULT_DISPROVED,
} JugResult;

#define JUG_TYPE_PLAY (jug_play_get_type ())
G_DECLARE_FINAL_TYPE (JugPlay, jug_play, JUG, PLAY, GObject)

JugPlay *jug_play_new (JugSession *session);
JugSession *jug_play_get_session (JugPlay *self);

/* Each puzzle keeps its attempt for as long as the window is open. */
gboolean jug_play_get_active (JugPlay *self);
void jug_play_set_active (JugPlay *self, gboolean active);

/* Starts from the moves that have been watched so far. */
void jug_play_take_over (JugPlay *self);

/* What reaching the goal leads to. */
typedef enum
{
  JUG_JUDGING_FULL,
  JUG_JUDGING_QUIET, /* a win, which reveals nothing more */
  JUG_JUDGING_NONE,
} JugJudging;

void jug_play_set_judging (JugPlay *self, JugJudging judging);

/* The student has been shown this puzzle's solution. */
void jug_play_note_aid (JugPlay *self);

/* Of the latest win. */
JugResult jug_play_get_result (JugPlay *self);

/* What the student would hand in for @puzzle, or NULL. */
char *jug_play_dup_work (JugPlay *self, const JugPuzzle *puzzle);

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

/* A puzzle's first hint is a nudge. After that, asking again from the same state gives the next
 * grade: the distance, the next move, the rest. */
void jug_play_hint (JugPlay *self);
void jug_play_cancel_hint (JugPlay *self);

/* A claim that proves the puzzle impossible wins. Otherwise @flaw is set to a new sentence. */
gboolean jug_play_claim (JugPlay *self, JugClaim claim, char **flaw);

/* For a presenter: makes the next best move, which wins nothing. Returns FALSE if there is none to
 * make: at the goal, or where it has turned out that none leads there. */
gboolean jug_play_show_next_move (JugPlay *self);

/* Drops the move that led to what is on screen, and any after it. */
void jug_play_take_back (JugPlay *self);

/* Plays a written solution up to its first illegal or wasted move, and says what is wrong. */
gboolean jug_play_check (JugPlay *self, const char *text, GError **error);

/* Plays somebody else's written moves from the start as far as move @until, and says @verdict.
 * They are forgotten when a puzzle is opened or Try is left. */
gboolean jug_play_replay (JugPlay *self, const char *text, guint64 until, const char *verdict);

/* What was last checked for this puzzle, to correct and check again. */
const char *jug_play_get_checked_text (JugPlay *self);
