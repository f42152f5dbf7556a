#include "app/export/jug-worksheet-job.h"

#include "core/sets/jug-file.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>

/* The set's panel lists more of them. */
static char *
say_problems (const JugSet *set, GCancellable *cancellable)
{
  g_auto (GStrv) problems = jug_set_list_problems (set, jug_view_check, cancellable);
  guint count = g_strv_length (problems);

  if (count == 0)
    return NULL;
  /* Translators: %2$s is the first of the problems, such as "Line 3: …". */
  return g_strdup_printf (ngettext ("%1$u line of the set has a problem and is left out.\n%2$s",
                                    "%1$u lines of the set have problems and are left out.\n%2$s",
                                    count),
                          count, problems[0]);
}

static void
make_worksheet (JugWorksheetJob *job, GCancellable *cancellable, GError **error)
{
  if (job->set == NULL)
    {
      job->worksheet =
          jug_worksheet_new_random (job->count, job->seed, &job->progress, cancellable, error);
      return;
    }
  job->problems = say_problems (job->set, cancellable);
  job->worksheet = jug_worksheet_new (job->set, job->options.part != JUG_PRINTOUT_QUESTIONS,
                                      jug_work_get_memory (), &job->progress, cancellable, error);
}

gpointer
jug_worksheet_job_run (gpointer input, GCancellable *cancellable, GError **error)
{
  JugWorksheetJob *job = input;

  if (job->file != NULL && !jug_file_check_writable (job->file, error))
    return job;
  if (job->worksheet == NULL)
    make_worksheet (job, cancellable, error);
  if (job->worksheet == NULL)
    return job;
  job->printout = jug_printout_new (job->worksheet, &job->options);
  if (job->file != NULL)
    jug_printout_save (job->printout, job->file, &job->progress, cancellable, error);
  return job;
}

void
jug_worksheet_job_free (gpointer input)
{
  JugWorksheetJob *job = input;

  g_clear_pointer (&job->set, jug_set_free);
  g_clear_pointer (&job->worksheet, jug_worksheet_unref);
  g_clear_pointer (&job->printout, jug_printout_unref);
  g_clear_object (&job->file);
  g_free ((char *) job->options.heading);
  g_free (job->problems);
  g_free (job);
}
