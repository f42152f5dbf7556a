/* A ZIP archive, compressed as it is written. It and each of its files must stay under 2 GiB. */
#pragma once

#include "export/jug-output.h"

typedef struct _JugZip JugZip;

/* The archive is all of @output, which also takes any failure. */
JugZip *jug_zip_new (JugOutput *output);

/* Between these two, jug_zip_write () adds to the file. @name must last until the second. */
void jug_zip_begin_file (JugZip *self, const char *name);
void jug_zip_end_file (JugZip *self);
void jug_zip_write (JugZip *self, const char *text);

/* Lists the files at the end of the archive, and frees @self. */
void jug_zip_finish (JugZip *self);
