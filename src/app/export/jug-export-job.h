/* An export of what the window shows, owning all that a worker needs. */
#pragma once

#include "app/jug-window.h"
#include "export/jug-export.h"

typedef struct
{
  JugExport export;
  GFile *file; /* NULL to get the bytes instead */
  _Atomic double progress;
} JugExportJob;

/* The current tab's picture or, with @stage, the one beside it, as it stands now, as a PNG. The
 * request borrows from the window. */
JugExport jug_export_describe (JugWindow *window, gboolean stage);

JugExportJob *jug_export_job_new (const JugExport *export, GFile *file);
void jug_export_job_free (gpointer self);

/* A JugWork's run function. Returns GBytes, which are empty if they went to the file. */
gpointer jug_export_job_run (gpointer self, GCancellable *cancellable, GError **error);

/* Puts a PNG on the clipboard and says so. */
void jug_export_copy (JugWindow *window, GBytes *png);

/* Copies the current tab's picture. */
void jug_export_copy_picture (JugWindow *window);
