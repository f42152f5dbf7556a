#include "views/search/jug-replay.h"

/* Only A*'s estimate, on the largest puzzles, is slow enough to meet this. */
#define PATIENCE (3 * G_TIME_SPAN_SECOND / 2)

static guint
count_tries_at_most (const JugReplay *self, const JugTraceStep *step)
{
  const JugTraceEntry *taken;
  JugMove moves[JUG_MAX_MOVES];

  if (step->taken == JUG_NO_ENTRY)
    return 0;
  taken = jug_trace_get_entry (self->trace, step->taken);
  return taken->backward ? MIN (step->n_added + 1, JUG_MAX_MOVES)
                         : jug_list_moves (self->puzzle, &taken->state, moves);
}

JugReplay *
jug_replay_new (const JugPuzzle *puzzle, const JugMethod *method, GCancellable *cancellable)
{
  JugReplay *self = g_new0 (JugReplay, 1);
  JugTrace *trace = jug_trace_new ();
  JugSolveOptions options = { method, .work = JUG_MAX_EXPANSIONS, .cancellable = cancellable,
                              .trace = trace };

  *self = (JugReplay){ puzzle, jug_trial_run (puzzle, options, PATIENCE), trace };
  self->kind = jug_trace_get_kind (trace);
  self->last = jug_trace_get_n_steps (trace) - 1;
  /* The clock may have stopped the search half-way through a step. */
  if (self->trial.outcome == NULL && self->last > 0)
    self->last--;
  self->expansions = jug_trace_get_step (trace, self->last)->expanded;

  for (guint32 i = 0; i <= self->last; i++)
    self->most_tries =
        MAX (self->most_tries, count_tries_at_most (self, jug_trace_get_step (trace, i)));
  for (guint32 i = 0; i < jug_trace_get_n_entries (trace); i++)
    {
      const JugTraceEntry *entry = jug_trace_get_entry (trace, i);

      self->dearest = MAX (self->dearest, entry->g + entry->h);
    }
  return self;
}

void
jug_replay_free (JugReplay *self)
{
  jug_trial_clear (&self->trial);
  jug_trace_unref (self->trace);
  g_free (self);
}

gboolean
jug_replay_has_heap (const JugReplay *self)
{
  return self->kind == JUG_TRACE_HEAP || self->kind == JUG_TRACE_ESTIMATING_HEAP;
}

gboolean
jug_replay_is_whole (const JugReplay *self)
{
  return !jug_trace_is_cut_short (self->trace) && !jug_trial_was_stopped (&self->trial);
}

const JugSolution *
jug_replay_get_solution (const JugReplay *self)
{
  return jug_replay_is_whole (self) ? jug_trial_get_solution (&self->trial) : NULL;
}

JugCue
jug_replay_cue_step (const JugReplay *self, guint64 step)
{
  return (JugCue){ self, MIN (step, self->last), step > self->last };
}

JugCue
jug_replay_cue_expansion (const JugReplay *self, guint64 expansion)
{
  guint64 step = expansion;

  while (step <= self->last && jug_trace_get_step (self->trace, step)->expanded < expansion)
    step++;
  return jug_replay_cue_step (self, step);
}

const JugTraceStep *
jug_cue_get_step (JugCue cue)
{
  return jug_trace_get_step (cue.replay->trace, cue.step);
}

const JugTraceEntry *
jug_cue_get_taken (JugCue cue)
{
  guint32 taken = jug_cue_get_step (cue)->taken;

  return cue.over || taken == JUG_NO_ENTRY ? NULL : jug_trace_get_entry (cue.replay->trace, taken);
}

guint32
jug_cue_get_bound (JugCue cue)
{
  const JugTraceStep *step = jug_cue_get_step (cue);
  guint32 bound = step->bound;

  for (guint32 i = step->first_entry;
       cue.replay->kind == JUG_TRACE_BOUNDED_STACK && i < step->first_added; i++)
    {
      const JugTraceEntry *entry = jug_trace_get_entry (cue.replay->trace, i);

      if (jug_puzzle_is_goal (cue.replay->puzzle, &entry->state))
        bound = MIN (bound, entry->depth - 1);
    }
  return bound;
}

/* The other side's entry, if the two sides meet in this step. */
static const JugTraceEntry *
find_meeting (JugCue cue)
{
  const JugReplay *replay = cue.replay;
  guint32 found = jug_trace_get_found (replay->trace);
  const JugTraceEntry *entry;

  if (cue.step < replay->last || found == JUG_NO_ENTRY)
    return NULL;
  entry = jug_trace_get_entry (replay->trace, found);
  return entry->backward != jug_cue_get_taken (cue)->backward ? entry : NULL;
}

static guint32
list_backward_tries (JugCue cue, JugTry tries[JUG_MAX_MOVES])
{
  const JugTraceStep *step = jug_cue_get_step (cue);
  const JugTraceEntry *meeting = find_meeting (cue);
  guint32 count = step->n_added;

  for (guint32 i = 0; i < MIN (count, JUG_MAX_MOVES); i++)
    {
      const JugTraceEntry *entry = jug_trace_get_entry (cue.replay->trace, step->first_added + i);

      tries[i] = (JugTry){ entry->state, entry->move, JUG_TRY_NEW };
    }
  if (meeting != NULL && count < JUG_MAX_MOVES)
    {
      tries[count] = (JugTry){ .state = meeting->state, .result = JUG_TRY_MEETS };
      jug_find_move (cue.replay->puzzle, &meeting->state, &jug_cue_get_taken (cue)->state,
                     &tries[count].move);
    }
  return count + (meeting != NULL);
}

/* The recording has only the moves that added something; the rest led to states already seen. */
static guint32
list_forward_tries (JugCue cue, JugTry tries[JUG_MAX_MOVES])
{
  const JugReplay *replay = cue.replay;
  const JugTraceStep *step = jug_cue_get_step (cue);
  const JugState *from = &jug_cue_get_taken (cue)->state;
  const JugTraceEntry *meeting = find_meeting (cue);
  guint32 next = step->first_added;
  JugMove moves[JUG_MAX_MOVES];
  guint count = jug_list_moves (replay->puzzle, from, moves);

  for (guint i = 0; i < count; i++)
    {
      const JugTraceEntry *added = next < step->first_added + step->n_added
                                       ? jug_trace_get_entry (replay->trace, next)
                                       : NULL;

      tries[i] = (JugTry){ jug_move_apply (replay->puzzle, from, moves[i]).after, moves[i] };
      if (added != NULL && added->move.from == moves[i].from && added->move.to == moves[i].to)
        {
          next++;
          tries[i].result = added->replaces != JUG_NO_ENTRY ? JUG_TRY_BETTER : JUG_TRY_NEW;
          if (!jug_replay_has_heap (replay) && jug_puzzle_is_goal (replay->puzzle, &added->state))
            return i + 1;
        }
      else if (meeting != NULL && jug_state_equal (&meeting->state, &tries[i].state))
        {
          tries[i].result = JUG_TRY_MEETS;
          return i + 1;
        }
    }
  return count;
}

guint32
jug_cue_list_tries (JugCue cue, JugTry tries[JUG_MAX_MOVES])
{
  const JugTraceEntry *taken = jug_cue_get_taken (cue);

  if (taken == NULL)
    return 0;
  if (taken->backward)
    return list_backward_tries (cue, tries);
  if (taken->depth >= jug_cue_get_bound (cue)
      || jug_puzzle_is_goal (cue.replay->puzzle, &taken->state))
    return 0;
  return list_forward_tries (cue, tries);
}
