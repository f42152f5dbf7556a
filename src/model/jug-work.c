#include "model/jug-work.h"

#include "core/solve/jug-solve.h"

#include <sys/resource.h>

typedef struct
{
  const JugWork *work;
  GCancellable **slot;
  gpointer owner;
} StartedWork;

static guint n_running; /* main thread only */

static void
run (GTask *task, gpointer source, gpointer input, GCancellable *cancellable)
{
  const JugWork *work = g_task_get_source_tag (task);
  GError *error = NULL;
  gpointer result = work->run (input, cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, result != NULL ? work->free_result : NULL);
}

static void
finish (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autofree StartedWork *job = data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  n_running--;
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (task))))
    return;
  g_clear_object (job->slot);
  job->work->done (job->owner, result, error);
  if (result != NULL && job->work->free_result != NULL)
    job->work->free_result (result);
}

void
jug_work_start (GCancellable **slot, const JugWork *work, gpointer owner, gpointer input)
{
  StartedWork job = { work, slot, owner };
  g_autoptr (GTask) task = NULL;

  jug_work_cancel (slot);
  *slot = g_cancellable_new ();
  task = g_task_new (NULL, *slot, finish, g_memdup2 (&job, sizeof job));
  g_task_set_source_tag (task, (gpointer) work);
  g_task_set_task_data (task, input, work->free_input);
  n_running++;
  g_task_run_in_thread (task, run);
}

void
jug_work_cancel (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}

gboolean
jug_work_is_idle (void)
{
  return n_running == 0;
}

gsize
jug_work_get_memory (void)
{
  struct rlimit limit = { RLIM_INFINITY };

  getrlimit (RLIMIT_AS, &limit);
  return MIN (JUG_DEFAULT_MEMORY, limit.rlim_cur / 4);
}
