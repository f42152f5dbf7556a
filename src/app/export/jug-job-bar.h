/* Runs a dialog's long job, showing its progress and Cancel, or else why it failed.
 *
 * Property: "running". */
#pragma once

#include "model/jug-work.h"

#include <gtk/gtk.h>
#include <stdatomic.h>

#define JUG_TYPE_JOB_BAR (jug_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (JugJobBar, jug_job_bar, JUG, JOB_BAR, GtkBox)

/* As jug_work_start (). @progress lies inside @input. The
 * work's done function must call jug_job_bar_finish (). */
void jug_job_bar_start (JugJobBar *self, const JugWork *work, gpointer owner, gpointer input,
                        _Atomic double *progress);

/* Shows @message, which may be NULL, until the next job starts or finishes. */
void jug_job_bar_say (JugJobBar *self, const char *message);

/* Shows @error, which may be NULL, and returns whether there was none. */
gboolean jug_job_bar_finish (JugJobBar *self, const GError *error);
