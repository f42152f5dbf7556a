/* Exporting in tests, and reading the result back with other programs. */
#pragma once

#include "export/jug-export.h"

#define JUG_TEST_TITLE "<b>&amp;\"=1+1 \\N (韩信分油)"

/* g_test_run (), with a temporary folder as the current one. */
int jug_test_run_in_folder (void);
void jug_test_empty_folder (void);

/* Runs a command line in that folder, asserts that it succeeds, and returns what it printed. */
char *jug_test_read (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Solves the puzzle. */
JugScene *jug_test_make_scene (const char *text);

/* Exports to the file @name, in the format of its extension. */
void jug_test_export (JugExport request, const char *name);

guint jug_test_count (const char *text, const char *part);

/* Asserts that the words of a PDF keep clear of each other and of the paper's edges. */
void jug_test_check_words (const char *name);
