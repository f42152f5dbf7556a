#include "views/search/jug-trial.h"

/* A* sizes the table behind its estimate by this. With the default, on the largest puzzles, filling
 * it would use up the time before the first state is expanded. */
#define MEMORY ((gsize) 64 << 20)

typedef struct
{
  GAsyncQueue *finished;
  GCancellable *stop;
  guint64 microseconds;
} Alarm;

static gpointer
keep_time (gpointer data)
{
  const Alarm *alarm = data;

  if (g_async_queue_timeout_pop (alarm->finished, alarm->microseconds) == NULL)
    g_cancellable_cancel (alarm->stop);
  return NULL;
}

static void
pass_on (GCancellable *cancelled, gpointer stop)
{
  g_cancellable_cancel (stop);
}

static JugTrial
run (const JugPuzzle *puzzle, JugSolveOptions options)
{
  JugTrial trial = { options.method };
  g_autoptr (GError) error = NULL;
  _Atomic guint64 progress = 0;
  gint64 began = g_get_monotonic_time ();

  options.progress = options.method->searches ? &progress : NULL;
  trial.outcome =
      (options.method->searches ? options.method->run : jug_solve) (puzzle, &options, &error);
  trial.effort = trial.outcome != NULL ? trial.outcome->effort : (JugEffort){ progress };
  trial.effort.microseconds = g_get_monotonic_time () - began;
  if (g_error_matches (error, JUG_ERROR, JUG_ERROR_DECLINED))
    trial.objection = g_strdup (error->message);
  return trial;
}

JugTrial
jug_trial_run (const JugPuzzle *puzzle, JugSolveOptions options, guint64 microseconds)
{
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  GCancellable *caller = options.cancellable;
  gulong handler =
      caller != NULL ? g_cancellable_connect (caller, G_CALLBACK (pass_on), stop, NULL) : 0;
  Alarm alarm = { finished, stop, microseconds };
  GThread *clock = g_thread_try_new ("decant-trial", keep_time, &alarm, NULL);
  JugTrial trial;

  if (clock == NULL)
    g_cancellable_cancel (stop);
  options.cancellable = stop;
  options.memory = MEMORY;
  trial = run (puzzle, options);
  g_async_queue_push (finished, &alarm);
  if (clock != NULL)
    g_thread_join (clock);
  g_cancellable_disconnect (caller, handler);
  return trial;
}

void
jug_trial_clear (JugTrial *self)
{
  g_clear_pointer (&self->outcome, jug_outcome_unref);
  g_clear_pointer (&self->objection, g_free);
}

gboolean
jug_trial_was_stopped (const JugTrial *self)
{
  return self->outcome != NULL ? self->outcome->kind == JUG_OUTCOME_LIMIT : self->objection == NULL;
}

const JugSolution *
jug_trial_get_solution (const JugTrial *self)
{
  return self->outcome != NULL ? self->outcome->solution : NULL;
}
