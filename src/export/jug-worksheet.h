/* A worksheet: puzzles with room to write, and then the answer key on pages of its own. It never
 * changes once made, and any thread may paint it. */
#pragma once

#include "core/sets/jug-set.h"
#include "export/jug-paper-size.h"

#include <cairo.h>
#include <stdatomic.h>

#define JUG_WORKSHEET_MAX_PUZZLES 1000

typedef struct _JugWorksheet JugWorksheet;

/* Refuses, in JUG_ERROR, a set with bad lines, no puzzles or too many. Constant time. */
gboolean jug_worksheet_check_set (const JugSet *set, GError **error);

/* Checks @set and solves its puzzles, so it blocks. @title heads the pages, and may be NULL.
 * @memory is as in JugSolveOptions; @progress and @cancellable are as for jug_export_to_bytes ().
 */
JugWorksheet *jug_worksheet_new (const JugSet *set, const char *title, gsize memory,
                                 _Atomic double *progress, GCancellable *cancellable,
                                 GError **error);

/* The same for @count random puzzles, from easy to hard and a few of them impossible. The pages
 * name the seed, which always gives the same puzzles. */
JugWorksheet *jug_worksheet_new_random (guint count, guint32 seed, _Atomic double *progress,
                                        GCancellable *cancellable, GError **error);

void jug_worksheet_free (JugWorksheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugWorksheet, jug_worksheet_free)

/* A sentence that names the puzzles whose search stopped at the limit, or NULL if none did. */
char *jug_worksheet_dup_warning (const JugWorksheet *self);

/* Microseconds. */
guint jug_worksheet_count_pages (const JugWorksheet *self, JugPaperSize paper);

/* Paints @page, from 0, with the sheet's corner at the origin of @cr. Some milliseconds. */
void jug_worksheet_paint_page (const JugWorksheet *self, cairo_t *cr, JugPaperSize paper,
                               guint page);

/* Writes every page as a PDF, as jug_export_save () would. */
gboolean jug_worksheet_save (const JugWorksheet *self, JugPaperSize paper, GFile *file,
                             _Atomic double *progress, GCancellable *cancellable, GError **error);
