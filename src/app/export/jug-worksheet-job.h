/* Making a worksheet, and perhaps saving it, on a worker. */
#pragma once

#include "export/jug-printout.h"

typedef struct
{
  JugSet *set; /* NULL for random puzzles */
  guint count;
  guint32 seed;
  JugPrintoutOptions options; /* it owns the heading */
  GFile *file;                /* NULL to save nothing */
  _Atomic double progress;

  JugWorksheet *worksheet; /* made unless it is given */
  char *problems;          /* of the set, if the worksheet was made and there are any */
  JugPrintout *printout;
} JugWorksheetJob;

/* For a JugWork. The result is the job itself. */
gpointer jug_worksheet_job_run (gpointer input, GCancellable *cancellable, GError **error);
void jug_worksheet_job_free (gpointer input);
