/* A worksheet: puzzles with room to write, and then the answer key on pages of its own. It never
 * changes once made, and any thread may paint it. */
#pragma once

#include "core/sets/jug-set.h"
#include "render/export/jug-paper.h"

#include <cairo.h>
#include <stdatomic.h>

#define JUG_WORKSHEET_MAX_PUZZLES 1000

typedef struct _JugWorksheet JugWorksheet;

/* Solves the puzzles of @set, so it blocks; bad lines are left out. @title heads the pages, and may
 * be NULL. @progress and @cancellable are as for jug_export_to_bytes (). A set with no puzzles or
 * too many is refused at once, in JUG_ERROR. */
JugWorksheet *jug_worksheet_new (const JugSet *set, const char *title, _Atomic double *progress,
                                 GCancellable *cancellable, GError **error);

/* The same for @count random puzzles, from easy to hard and a few of them impossible. The pages
 * name the seed, which always gives the same puzzles. */
JugWorksheet *jug_worksheet_new_random (guint count, guint32 seed, _Atomic double *progress,
                                        GCancellable *cancellable, GError **error);

void jug_worksheet_free (JugWorksheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugWorksheet, jug_worksheet_free)

/* Microseconds. */
guint jug_worksheet_count_pages (const JugWorksheet *self, JugPaper paper);

/* Paints @page, from 0, with the sheet's corner at the origin of @cr. Some milliseconds. */
void jug_worksheet_paint_page (const JugWorksheet *self, cairo_t *cr, JugPaper paper, guint page);

/* Writes every page as a PDF, as jug_export_save () would. */
gboolean jug_worksheet_save (const JugWorksheet *self, JugPaper paper, GFile *file,
                             _Atomic double *progress, GCancellable *cancellable, GError **error);
