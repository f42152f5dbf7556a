#include "model/jug-play.h"

#include "core/jug-notation.h"
#include "explain/jug-verdict-words.h"
#include "explain/jug-words.h"
#include "explain/play/jug-play-words.h"
#include "model/jug-properties.h"
#include "model/jug-puzzle-work.h"
#include "model/jug-signal.h"
#include "model/jug-work.h"

#include <glib/gi18n-lib.h>

#define PATIENCE_MS 200

struct _JugPlay
{
  GObject parent_instance;
  JugSession *session;
  JugPuzzle puzzle;
  gboolean active;
  JugJudging judging;
  GHashTable *kept;      /* JugPuzzleWork by notation */
  JugPuzzleWork *own;    /* this puzzle's */
  JugPuzzleWork *guest;  /* stands in for that while somebody else's moves are replayed */
  JugAttempts *attempts; /* own's */
  char *text;            /* the written solution last checked */
  JugSolution *attempt;
  GCancellable *work;
  guint patience;
  JugResult result;
  gboolean winning; /* the review under way is of the student's own last move */
  char *message;
  JugTone tone;
  guint hints; /* asked for since the student last moved */
  guint64 hinted_position;
  gboolean stuck;       /* no next move could be shown from here */
  gboolean playing_out; /* the last hint was the rest of a solution */
  char *written;        /* what a check of a written solution found, to go before its review */
  gboolean written_is_legal;
  gboolean moved, can_undo, can_redo, can_restart, thinking, finished, trying, replaying;
};

G_DEFINE_FINAL_TYPE (JugPlay, jug_play, G_TYPE_OBJECT)

static guint changed_signal;
static guint won_signal;

/* What a worker needs to know about the attempt. */
typedef struct
{
  JugSolution *path;
  guint64 position;
  JugOutcome *best;
} AttemptQuery;

static void
query_free (gpointer data)
{
  AttemptQuery *query = data;

  jug_solution_unref (query->path);
  g_clear_pointer (&query->best, jug_outcome_unref);
  g_free (query);
}

static JugSolution *
get_path (JugPlay *self)
{
  return jug_session_get_scene (self->session)->path;
}

static guint64
get_position (JugPlay *self)
{
  return jug_timeline_get_position (jug_session_get_timeline (self->session));
}

static void
ask (JugPlay *self, const JugWork *work)
{
  JugOutcome *best = jug_session_get_outcome (self->session);
  AttemptQuery query = { jug_solution_ref (get_path (self)), get_position (self),
                         best != NULL ? jug_outcome_ref (best) : NULL };

  jug_work_start (&self->work, work, self, g_memdup2 (&query, sizeof query));
}

/* Takes @message. */
static void
say (JugPlay *self, JugTone tone, char *message)
{
  g_free (self->message);
  self->message = message;
  self->tone = tone;
  self->thinking &= self->work != NULL;
  self->replaying = self->guest != NULL;
  self->trying =
      self->active && !self->finished && !self->replaying && self->judging != JUG_JUDGING_NONE;
  g_clear_handle_id (&self->patience, g_source_remove);
  self->moved = jug_solution_get_length (self->attempt) > 0;
  self->can_undo = self->active && jug_play_can_travel (self, -1);
  self->can_redo = self->active && jug_play_can_travel (self, 1);
  self->can_restart = self->active && self->moved;
  jug_notify_changes (self);
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
review (gpointer input, GCancellable *cancellable, GError **error)
{
  const AttemptQuery *query = input;

  return jug_review_new (query->path, query->best, cancellable, error);
}

static void
on_reviewed (gpointer owner, gpointer result, const GError *error)
{
  JugPlay *self = owner;
  const JugReview *verdict = result;
  g_autofree char *words = jug_say_review (verdict);
  JugTimeline *timeline = jug_session_get_timeline (self->session);
  gboolean sound = self->written == NULL || self->written_is_legal;

  if (self->written != NULL && sound && verdict->wasted > 0)
    jug_timeline_seek (timeline, verdict->wasted);
  say (self,
       verdict->won && sound ? JUG_TONE_SUCCESS
       : sound               ? JUG_TONE_HINT
                             : JUG_TONE_REFUSAL,
       self->written != NULL ? JUG_SAY_ALL (self->written, words) : g_steal_pointer (&words));
  if (!self->winning)
    return;
  self->result = self->own->helped                     ? JUG_RESULT_HELPED
                 : verdict->kind == JUG_REVIEW_PERFECT ? JUG_RESULT_BEST
                                                       : JUG_RESULT_SOLVED;
  jug_puzzle_work_note_win (self->own, self->attempt);
  g_signal_emit (self, won_signal, 0);
}

static const JugWork review_work = { review, on_reviewed, query_free,
                                     (GDestroyNotify) jug_review_free };

static void
show_moves (JugPlay *self, gboolean judged)
{
  guint64 length;
  JugState last;

  jug_work_cancel (&self->work);
  g_clear_pointer (&self->written, g_free);
  g_clear_pointer (&self->attempt, jug_solution_unref);
  self->attempt = jug_attempts_build (self->attempts, &self->puzzle);
  self->hints = 0;
  length = jug_solution_get_length (self->attempt);
  last = jug_solution_get_state (self->attempt, length);
  self->winning = self->stuck = FALSE;
  self->finished = self->active && judged && jug_puzzle_is_goal (&self->puzzle, &last);
  if (self->active)
    jug_session_show (self->session, self->attempt, length);
  if (self->finished && self->judging == JUG_JUDGING_FULL)
    jug_session_set_mode (self->session, TRUE, FALSE);
  if (self->finished)
    ask (self, &review_work);
  say (self, JUG_TONE_PLAIN, NULL);
}

static void
show_attempt (JugPlay *self)
{
  show_moves (self, self->judging != JUG_JUDGING_NONE);
}

static void
animate_last_move (JugPlay *self)
{
  JugTimeline *timeline = jug_session_get_timeline (self->session);
  guint64 length = jug_timeline_get_length (timeline);

  jug_timeline_reset (timeline, length, length - 1);
  jug_timeline_step (timeline, 1);
}

static void
on_opened (JugPlay *self)
{
  const JugPuzzle *puzzle = jug_session_get_puzzle (self->session);
  g_autofree char *earlier = jug_notation_print (&self->puzzle);
  g_autofree char *name = jug_notation_print (puzzle);

  if (!g_str_equal (name, earlier))
    g_clear_pointer (&self->text, g_free);
  if (self->guest != NULL)
    g_clear_pointer (&self->guest, jug_puzzle_work_free);
  else if (self->own != NULL && jug_puzzle_work_is_empty (self->own))
    g_hash_table_remove (self->kept, earlier);
  self->own = g_hash_table_lookup (self->kept, name);
  if (self->own == NULL)
    {
      self->own = jug_puzzle_work_new ();
      g_hash_table_insert (self->kept, g_steal_pointer (&name), self->own);
    }
  self->attempts = self->own->attempts;
  self->puzzle = *puzzle;
  if (self->active)
    jug_session_set_mode (self->session, TRUE, TRUE);
  show_attempt (self);
}

/* A hint holds only for the state that it was asked in. */
static void
on_position_changed (JugPlay *self)
{
  if (self->hints == 0 || get_position (self) == self->hinted_position)
    return;
  self->hints = 0;
  if (!self->playing_out)
    {
      jug_work_cancel (&self->work);
      say (self, JUG_TONE_PLAIN, NULL);
    }
}

static void
jug_play_finalize (GObject *object)
{
  JugPlay *self = JUG_PLAY (object);

  jug_work_cancel (&self->work);
  g_clear_handle_id (&self->patience, g_source_remove);
  g_object_unref (self->session);
  g_hash_table_unref (self->kept);
  g_clear_pointer (&self->guest, jug_puzzle_work_free);
  g_free (self->text);
  jug_solution_unref (self->attempt);
  g_free (self->message);
  g_free (self->written);
  G_OBJECT_CLASS (jug_play_parent_class)->finalize (object);
}

static void
jug_play_class_init (JugPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = jug_play_finalize;
  changed_signal = jug_signal_new ("changed", JUG_TYPE_PLAY);
  won_signal = jug_signal_new ("won", JUG_TYPE_PLAY);
  jug_install_property (klass, JugPlay, active);
  jug_install_property (klass, JugPlay, thinking);
  jug_install_property (klass, JugPlay, finished);
  jug_install_property (klass, JugPlay, trying);
  jug_install_property (klass, JugPlay, replaying);
  jug_install_property (klass, JugPlay, moved);
  jug_install_property (klass, JugPlay, can_undo);
  jug_install_property (klass, JugPlay, can_redo);
  jug_install_property (klass, JugPlay, can_restart);
}

static void
jug_play_init (JugPlay *self)
{
  self->kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                      (GDestroyNotify) jug_puzzle_work_free);
}

JugPlay *
jug_play_new (JugSession *session)
{
  JugPlay *self = g_object_new (JUG_TYPE_PLAY, NULL);

  self->session = g_object_ref (session);
  jug_listen (session, "opened", G_CALLBACK (on_opened), self);
  jug_listen (jug_session_get_timeline (session), "changed", G_CALLBACK (on_position_changed),
              self);
  self->puzzle = *jug_session_get_puzzle (session);
  on_opened (self);
  return self;
}

JugSession *
jug_play_get_session (JugPlay *self)
{
  return self->session;
}

gboolean
jug_play_get_active (JugPlay *self)
{
  return self->active;
}

void
jug_play_set_active (JugPlay *self, gboolean active)
{
  if (self->active == active)
    return;
  self->active = active;
  if (!active && self->guest != NULL)
    on_opened (self);
  jug_session_set_mode (self->session, active, active);
  show_attempt (self);
}

void
jug_play_set_judging (JugPlay *self, JugJudging judging)
{
  self->judging = judging;
}

JugResult
jug_play_get_result (JugPlay *self)
{
  return self->result;
}

char *
jug_play_dup_work (JugPlay *self, const JugPuzzle *puzzle)
{
  g_autofree char *name = jug_notation_print (puzzle);
  const JugPuzzleWork *work = g_hash_table_lookup (self->kept, name);

  return work != NULL ? jug_puzzle_work_print (work, puzzle) : NULL;
}

const char *
jug_play_get_message (JugPlay *self, JugTone *tone)
{
  if (tone != NULL)
    *tone = self->tone;
  return self->message;
}

JugSolution *
jug_play_get_attempt (JugPlay *self)
{
  return self->attempt;
}

static JugMove *
list_moves (const JugSolution *path, guint64 skip, guint64 count)
{
  JugMove *moves = g_new (JugMove, count + 1);

  for (guint64 i = 0; i < count; i++)
    moves[i] = jug_solution_get_step (path, skip + i + 1).move;
  return moves;
}

void
jug_play_note_aid (JugPlay *self)
{
  jug_puzzle_work_note_aid (self->own, self->attempt);
}

/* On a path that was played out for the student, its moves so far become the student's own. They
 * are followed by @move, unless that is NULL. */
static gboolean
branch (JugPlay *self, JugSolution *path, guint64 position, const JugMove *move)
{
  guint64 adopted = path != self->attempt ? position : 0;
  g_autofree JugMove *moves = NULL;

  if (adopted > JUG_WRITTEN_MAX_MOVES)
    {
      say (self, JUG_TONE_REFUSAL,
           g_strdup_printf (_ ("You can take over a solution only in its first %d moves."),
                            JUG_WRITTEN_MAX_MOVES));
      return FALSE;
    }
  moves = list_moves (path, 0, adopted);
  if (move != NULL)
    moves[adopted] = *move;
  if (adopted > 0)
    jug_play_note_aid (self);
  jug_attempts_branch (self->attempts, position - adopted, moves, adopted + (move != NULL));
  return TRUE;
}

void
jug_play_take_over (JugPlay *self)
{
  g_autoptr (JugSolution) path = jug_solution_ref (get_path (self));
  guint64 position = get_position (self);

  jug_play_set_active (self, TRUE);
  if ((position > 0 || self->moved) && branch (self, path, position, NULL))
    {
      jug_session_set_mode (self->session, TRUE, TRUE);
      show_moves (self, FALSE);
    }
}

gboolean
jug_play_move (JugPlay *self, JugMove move)
{
  JugState state = jug_solution_get_state (get_path (self), get_position (self));
  JugFault fault = jug_check_move (&self->puzzle, &state, move);

  g_return_val_if_fail (self->active, FALSE);
  if (fault.kind != JUG_FAULT_NONE)
    say (self, JUG_TONE_REFUSAL, jug_say_fault (&self->puzzle, fault));
  if (fault.kind != JUG_FAULT_NONE || !branch (self, get_path (self), get_position (self), &move))
    return FALSE;
  show_attempt (self);
  self->winning = self->finished && self->guest == NULL;
  animate_last_move (self);
  return TRUE;
}

gboolean
jug_play_can_travel (JugPlay *self, int direction)
{
  return jug_attempts_can_travel (self->attempts, direction)
         || (direction < 0 && self->active && get_path (self) != self->attempt);
}

void
jug_play_travel (JugPlay *self, int direction)
{
  /* Undoing a path that was played out goes back to the student's own. */
  if (direction > 0 || get_path (self) == self->attempt)
    jug_attempts_travel (self->attempts, direction);
  show_attempt (self);
}

void
jug_play_restart (JugPlay *self)
{
  if (self->moved)
    jug_attempts_branch (self->attempts, 0, NULL, 0);
  show_attempt (self);
}

static gpointer
find_hint (gpointer input, GCancellable *cancellable, GError **error)
{
  const AttemptQuery *query = input;

  return jug_hint_find (query->path, query->position, query->best, cancellable, error);
}

static void
on_hint (gpointer owner, gpointer result, const GError *error)
{
  JugPlay *self = owner;
  const JugHint *hint = result;
  JugHintGrade grade = MIN (self->hints, JUG_N_GRADES) - 1;

  self->own->helped |= grade >= JUG_GRADE_NEXT_MOVE;
  if (grade == JUG_GRADE_REST && hint->kind == JUG_HINT_FOUND && hint->moves_left > 0)
    {
      self->playing_out = TRUE;
      jug_session_show (self->session, hint->solution, hint->made);
      jug_timeline_set_playing (jug_session_get_timeline (self->session), TRUE);
    }
  say (self, JUG_TONE_HINT, jug_say_hint (hint, grade));
}

static void
on_slow (gpointer data)
{
  JugPlay *self = data;

  self->patience = 0;
  self->thinking = TRUE;
  say (self, JUG_TONE_HINT, g_strdup (_ ("Thinking…")));
}

void
jug_play_hint (JugPlay *self)
{
  static const JugWork work = { find_hint, on_hint, query_free, (GDestroyNotify) jug_hint_free };

  if (!self->own->nudged && !self->finished)
    {
      self->own->nudged = TRUE;
      say (self, JUG_TONE_HINT, jug_say_nudge (get_path (self), get_position (self)));
      return;
    }
  /* That far into a solution being played out, the hint is to play on. */
  if (get_position (self) > JUG_WRITTEN_MAX_MOVES && get_path (self) != self->attempt)
    {
      jug_timeline_set_playing (jug_session_get_timeline (self->session), TRUE);
      return;
    }
  jug_timeline_set_playing (jug_session_get_timeline (self->session), FALSE);
  self->hints++;
  self->playing_out = FALSE;
  self->hinted_position = get_position (self);
  self->winning = FALSE;
  ask (self, &work);
  if (self->patience == 0)
    self->patience = g_timeout_add_once (PATIENCE_MS, on_slow, self);
}

void
jug_play_cancel_hint (JugPlay *self)
{
  jug_work_cancel (&self->work);
  self->hints = 0;
  say (self, JUG_TONE_PLAIN, NULL);
}

static void
show_move (JugPlay *self, JugMove move)
{
  if (!branch (self, get_path (self), get_position (self), &move))
    return;
  jug_play_note_aid (self);
  show_moves (self, FALSE);
  animate_last_move (self);
}

static void
on_next_move (gpointer owner, gpointer result, const GError *error)
{
  JugPlay *self = owner;
  const JugHint *hint = result;

  self->stuck = hint->kind != JUG_HINT_FOUND;
  if (self->stuck)
    say (self, JUG_TONE_HINT, jug_say_hint (hint, JUG_GRADE_NEXT_MOVE));
  else if (hint->made == get_position (self))
    show_move (self, jug_hint_get_step (hint).move);
}

/* On the solver's own path no press waits for a worker, and so none is lost. */
gboolean
jug_play_show_next_move (JugPlay *self)
{
  static const JugWork work = { find_hint, on_next_move, query_free,
                                (GDestroyNotify) jug_hint_free };
  const JugOutcome *best = jug_session_get_outcome (self->session);
  guint64 position = get_position (self);
  JugState state = jug_solution_get_state (get_path (self), position);
  JugStep step = { 0 };

  if (best == NULL || best->solution == NULL || self->stuck
      || jug_puzzle_is_goal (&self->puzzle, &state))
    return jug_session_get_status (self->session) <= JUG_STATUS_SOLVING;
  if (position < jug_solution_get_length (best->solution))
    step = jug_solution_get_step (best->solution, position + 1);
  if (step.amount > 0 && jug_state_equal (&step.before, &state))
    show_move (self, step.move);
  else
    ask (self, &work);
  return TRUE;
}

void
jug_play_take_back (JugPlay *self)
{
  if (get_position (self) > 0 && branch (self, get_path (self), get_position (self) - 1, NULL))
    show_moves (self, FALSE);
}

gboolean
jug_play_claim (JugPlay *self, JugClaim claim, char **flaw)
{
  g_autoptr (GArray) seen = jug_attempts_list_states (self->attempts, &self->puzzle);
  JugFlaw found = jug_claim_check (&self->puzzle, claim, seen);

  *flaw = jug_say_claim (&self->puzzle, claim, found);
  if (found.kind != JUG_FLAW_NONE)
    return FALSE;
  jug_work_cancel (&self->work);
  self->finished = self->own->disproved = TRUE;
  self->result = JUG_RESULT_DISPROVED;
  jug_session_set_mode (self->session, TRUE, FALSE);
  say (self, JUG_TONE_SUCCESS, g_steal_pointer (flaw));
  g_signal_emit (self, won_signal, 0);
  return TRUE;
}

static void
enter_written (JugPlay *self, const JugWritten *written)
{
  guint64 length = jug_solution_get_length (written->attempt);
  g_autofree JugMove *moves = list_moves (written->attempt, 0, length);

  jug_play_set_active (self, TRUE);
  jug_attempts_branch (self->attempts, 0, moves, length);
}

gboolean
jug_play_check (JugPlay *self, const char *text, GError **error)
{
  g_autoptr (JugWritten) written = jug_written_parse (&self->puzzle, text, error);

  g_free (self->text);
  self->text = g_strdup (text);
  if (written == NULL)
    return FALSE;
  enter_written (self, written);
  show_attempt (self);
  if (self->moved)
    animate_last_move (self);
  self->written = jug_say_written (written);
  self->written_is_legal = written->fault.kind == JUG_FAULT_NONE;
  ask (self, &review_work);
  return TRUE;
}

gboolean
jug_play_replay (JugPlay *self, const char *text, guint64 until, const char *verdict)
{
  g_autoptr (JugWritten) written = jug_written_parse (&self->puzzle, text, NULL);
  JugTimeline *timeline = jug_session_get_timeline (self->session);

  if (written == NULL)
    return FALSE;
  g_clear_pointer (&self->guest, jug_puzzle_work_free);
  self->own = self->guest = jug_puzzle_work_new ();
  self->attempts = self->own->attempts;
  enter_written (self, written);
  show_moves (self, FALSE);
  jug_timeline_reset (timeline, jug_solution_get_length (self->attempt), 0);
  jug_timeline_hurry (timeline, until);
  say (self, JUG_TONE_HINT, g_strdup (verdict));
  return TRUE;
}

const char *
jug_play_get_checked_text (JugPlay *self)
{
  return self->text != NULL ? self->text : "";
}
