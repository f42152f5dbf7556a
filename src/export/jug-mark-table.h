/* A class's marks for a spreadsheet: a row for each pupil, and a few columns for each page. It is
 * for a teacher to read, so its words are translated. */
#pragma once

#include "core/homework/jug-marking.h"

/* Fails unless @file is named as CSV or XLSX, and can be written. */
gboolean jug_mark_table_check_file (GFile *file, GError **error);

/* Checks, and writes all or nothing. Blocks; safe on any thread. */
gboolean jug_mark_table_save (const JugMarking *marking, GFile *file, GCancellable *cancellable,
                              GError **error);
