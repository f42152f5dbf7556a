/* Writing a whole file, or nothing. */
#pragma once

#include <gio/gio.h>

/* Replaces @file's contents in one step: on failure an existing file is whole and no other is left
 * behind. Symbolic links are followed. Permissions, owner, group and extended attributes are kept,
 * as far as this user may set them. The error is in G_IO_ERROR, one line that names the file and
 * the cause. Blocks; safe on any thread. */
gboolean jug_file_write (GFile *file, GBytes *contents, GError **error);

/* Fails as jug_file_write () would for a name that cannot be written, but writes nothing: for
 * finding out before long work that its result could not be saved. */
gboolean jug_file_check_writable (GFile *file, GError **error);
