#include "core/homework/jug-marker.h"

#include "core/homework/jug-hand-in.h"
#include "core/play/jug-review.h"
#include "core/play/jug-written.h"

typedef enum
{
  MOVE_NEW,
  MOVE_SOUND,
  MOVE_WASTED,
  MOVE_UNKNOWN,
} MoveJudgement;

gboolean
jug_pupil_mark_is_right (const JugPupilMark *self)
{
  return self->kind == JUG_MARKED_BEST || self->kind == JUG_MARKED_SOLVED
         || self->kind == JUG_MARKED_RIGHTLY_IMPOSSIBLE || self->kind == JUG_MARKED_RIGHT;
}

static void
mark_free (gpointer data)
{
  JugPupilMark *mark = data;

  g_free (mark->attempt);
  g_free (mark->cause);
  g_free (mark);
}

JugMarker *
jug_marker_new (const JugSet *set, guint index, GCancellable *cancellable)
{
  g_autoptr (JugMarker) self = g_new0 (JugMarker, 1);

  self->page = jug_lesson_page_new (set, index);
  self->marks = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, mark_free);
  self->judged_moves =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  if (self->page->fact.reply == JUG_REPLY_POURED)
    self->best = jug_hint_solve (&self->page->fact.puzzle, NULL, cancellable, NULL);
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&self);
}

void
jug_marker_free (JugMarker *self)
{
  jug_lesson_page_free (self->page);
  g_clear_pointer (&self->best, jug_outcome_unref);
  g_hash_table_unref (self->marks);
  g_hash_table_unref (self->judged_moves);
  g_free (self);
}

const JugSolution *
jug_marker_get_best (const JugMarker *self)
{
  return self->best != NULL && self->best->optimal ? self->best->solution : NULL;
}

static GBytes *
name_move (const JugSolution *attempt, guint number)
{
  JugStep step = jug_solution_get_step (attempt, number);
  JugState ends[] = { step.before, step.after };

  return g_bytes_new (ends, sizeof ends);
}

static MoveJudgement
recall (const JugMarker *self, const JugSolution *attempt, guint number)
{
  g_autoptr (GBytes) move = name_move (attempt, number);

  return GPOINTER_TO_INT (g_hash_table_lookup (self->judged_moves, move));
}

static void
remember (JugMarker *self, const JugSolution *attempt, guint number, MoveJudgement judgement)
{
  g_hash_table_insert (self->judged_moves, name_move (attempt, number),
                       GINT_TO_POINTER (judgement));
}

/* Judges move @first, which follows sound moves, and those after it up to a wasted one. */
static void
judge_from (JugMarker *self, JugSolution *attempt, guint first, GCancellable *cancellable)
{
  g_autoptr (JugReview) review = jug_review_new_by_cost (attempt, self->best, cancellable);
  guint last;

  if (review == NULL || review->kind == JUG_REVIEW_UNKNOWN)
    {
      remember (self, attempt, first, MOVE_UNKNOWN);
      return;
    }
  last = review->wasted > 0 ? review->wasted : jug_solution_get_length (attempt);
  for (guint n = first; n <= last; n++)
    remember (self, attempt, n, n == review->wasted ? MOVE_WASTED : MOVE_SOUND);
}

/* All sound ways to a state are equally dear, so whether the next move is sound does not
 * depend on which was taken. A review is needed only for a move that no pupil has made before. */
static guint
find_wasted_move (JugMarker *self, JugSolution *attempt, GCancellable *cancellable)
{
  for (guint n = 1; n <= jug_solution_get_length (attempt); n++)
    {
      MoveJudgement judgement = recall (self, attempt, n);

      if (judgement == MOVE_NEW)
        {
          judge_from (self, attempt, n, cancellable);
          judgement = recall (self, attempt, n);
        }
      if (judgement != MOVE_SOUND)
        return judgement == MOVE_WASTED ? n : 0;
    }
  return 0;
}

static JugPupilMarkKind
mark_moves (JugMarker *self, JugPupilMark *mark, GCancellable *cancellable, GError **error)
{
  const JugPuzzle *puzzle = &self->page->fact.puzzle;
  const JugSolution *best = jug_marker_get_best (self);
  g_autoptr (JugWritten) written = jug_written_parse (puzzle, mark->attempt, error);
  JugState last;

  if (written == NULL)
    return JUG_MARKED_UNREADABLE;
  mark->moves = jug_solution_get_length (written->attempt);
  mark->cost = jug_integer_get_wide (jug_solution_get_cost (written->attempt));
  mark->fault = written->fault;
  if (mark->fault.kind != JUG_FAULT_NONE)
    {
      mark->wrong_move = mark->moves + 1;
      return JUG_MARKED_ILLEGAL;
    }
  last = jug_solution_get_state (written->attempt, mark->moves);
  if (best != NULL && jug_puzzle_is_goal (puzzle, &last)
      && mpz_cmp (jug_solution_get_cost (written->attempt), jug_solution_get_cost (best)) == 0)
    return JUG_MARKED_BEST;
  if (best != NULL)
    mark->wrong_move = find_wasted_move (self, written->attempt, cancellable);
  if (jug_puzzle_is_goal (puzzle, &last))
    return JUG_MARKED_SOLVED;
  return mark->moves > 0 ? JUG_MARKED_UNFINISHED : JUG_MARKED_NOT_TRIED;
}

static JugPupilMarkKind
mark_reply (const JugFact *fact, JugPupilMark *mark, GError **error)
{
  g_autofree char *text =
      fact->reply == JUG_REPLY_YES_NO ? jug_attempt_fold (mark->attempt) : g_strdup (mark->attempt);

  if (!jug_fact_read_reply (fact, text, &mark->reply, error))
    return JUG_MARKED_UNREADABLE;
  return jug_fact_is_right (fact, &mark->reply) ? JUG_MARKED_RIGHT : JUG_MARKED_WRONG;
}

static JugPupilMark *
mark_new (JugMarker *self, const char *attempt, GCancellable *cancellable)
{
  static const JugPupilMarkKind claims[] = {
    [JUG_OUTCOME_SOLVED] = JUG_MARKED_WRONGLY_IMPOSSIBLE,
    [JUG_OUTCOME_IMPOSSIBLE] = JUG_MARKED_RIGHTLY_IMPOSSIBLE,
    [JUG_OUTCOME_LIMIT] = JUG_MARKED_UNCHECKED,
  };
  JugPupilMark *mark = g_new0 (JugPupilMark, 1);
  g_autoptr (GError) error = NULL;

  mark->attempt = g_strdup (attempt);
  if (self->best == NULL)
    mark->kind = mark_reply (&self->page->fact, mark, &error);
  else if (jug_attempt_says_impossible (attempt))
    mark->kind = claims[self->best->kind];
  else
    mark->kind = mark_moves (self, mark, cancellable, &error);
  if (error != NULL)
    mark->cause = g_strdup (error->message);
  return mark;
}

const JugPupilMark *
jug_marker_mark (JugMarker *self, const char *attempt, GCancellable *cancellable)
{
  static const JugPupilMark not_tried = { JUG_MARKED_NOT_TRIED };
  JugPupilMark *mark;

  if (attempt == NULL)
    return &not_tried;
  mark = g_hash_table_lookup (self->marks, attempt);
  if (mark == NULL)
    {
      mark = mark_new (self, attempt, cancellable);
      g_hash_table_insert (self->marks, mark->attempt, mark);
    }
  self->n_right += jug_pupil_mark_is_right (mark);
  return mark;
}
