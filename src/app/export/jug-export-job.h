/* An export of what the window shows, owning all that a worker needs. */
#pragma once

#include "app/jug-context.h"
#include "export/jug-export.h"

typedef struct
{
  JugExport export;
  GFile *file; /* NULL to get the bytes instead */
  _Atomic double progress;
} JugExportJob;

/* A PNG of one of the two pictures as it stands now. The request borrows from @context. */
JugExport jug_export_describe (JugContext *context, JugPictureWidget *picture);

JugExportJob *jug_export_job_new (const JugExport *export, GFile *file);
void jug_export_job_free (gpointer self);

/* A JugWork's run function. Returns GBytes, which are empty if they went to the file. */
gpointer jug_export_job_run (gpointer self, GCancellable *cancellable, GError **error);

/* Puts a PNG on the clipboard and says so. */
void jug_export_copy (JugContext *context, GBytes *png);
