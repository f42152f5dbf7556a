/* Taking a scene out of the window: figures, the steps, an animation and data. The formats and
 * limits are described in docs/export.md. Every call is safe on any thread. */
#pragma once

#include "export/jug-export-request.h"

#include <stdatomic.h>

/* In lower case, without the dot. */
const char *jug_format_get_extension (JugFormat format);

/* Translated: "PDF document". */
const char *jug_format_get_name (JugFormat format);

gboolean jug_format_takes (JugFormat format, JugSubject subject);

/* By the extension of @filename, in any case. */
gboolean jug_format_find (const char *filename, JugFormat *format);

/* The most moves that this subject and format take; 0 if they take no range. */
guint64 jug_export_get_limit (const JugExport *self);

/* Whether the export makes sense, found within milliseconds. Fails with JUG_ERROR_TOO_LARGE if a
 * shorter range would do, with JUG_ERROR_INPUT if the range or the format does not fit, and with
 * JUG_ERROR_DECLINED if there is nothing to export. The message is for the user. */
gboolean jug_export_check (const JugExport *self, GError **error);

/* The part of that check which needs no search. It ignores the request's scene, and its range. */
gboolean jug_export_check_puzzle (const JugExport *self, const JugPuzzle *puzzle, GError **error);

/* Whether the file would be any different once the puzzle is solved. */
gboolean jug_export_needs_answer (const JugExport *self);

/* Checks, and returns the file's contents. Blocks. *@progress rises from 0 to 1, for another thread
 * to sample; it and @cancellable may be NULL. Other errors are in G_IO_ERROR. */
GBytes *jug_export_to_bytes (const JugExport *self, _Atomic double *progress,
                             GCancellable *cancellable, GError **error);

/* The same, into @file. If it fails or is cancelled, nothing on the disk has changed. */
gboolean jug_export_save (const JugExport *self, GFile *file, _Atomic double *progress,
                          GCancellable *cancellable, GError **error);
