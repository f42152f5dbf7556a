/* A worksheet on pages: the same for the preview, the PDF and the printer. It never changes once
 * made, and any thread may paint it. */
#pragma once

#include "export/jug-paper-size.h"
#include "export/jug-worksheet.h"

typedef enum
{
  JUG_PRINTOUT_BOTH, /* the key starts on an odd page, so on a new sheet even if two-sided */
  JUG_PRINTOUT_QUESTIONS,
  JUG_PRINTOUT_KEY,
} JugPrintoutPart;

typedef struct
{
  JugPaperSize paper;
  JugPrintoutPart part;
  gboolean compact;    /* without tables and grids */
  const char *heading; /* any bytes; NULL or blank for the usual one */
} JugPrintoutOptions;

typedef struct _JugPrintout JugPrintout;

/* @worksheet must have a key unless only the questions are wanted. About a millisecond. */
JugPrintout *jug_printout_new (JugWorksheet *worksheet, const JugPrintoutOptions *options);
JugPrintout *jug_printout_new_for_paper (const JugPrintout *other, JugPaperSize paper);

JugPrintout *jug_printout_ref (JugPrintout *self);
void jug_printout_unref (JugPrintout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugPrintout, jug_printout_unref)

/* The heading in them is the one that is printed. */
const JugPrintoutOptions *jug_printout_get_options (const JugPrintout *self);

guint jug_printout_count_pages (const JugPrintout *self);

/* Paints @page, from 0, with the sheet's corner at the origin of @cr. Some milliseconds. */
void jug_printout_paint_page (const JugPrintout *self, cairo_t *cr, guint page);

/* Writes every page as a PDF, as jug_export_save () would. */
gboolean jug_printout_save (const JugPrintout *self, GFile *file, _Atomic double *progress,
                            GCancellable *cancellable, GError **error);
