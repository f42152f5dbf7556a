/* Finding out before long work that its result could not be saved. */
#pragma once

#include <gio/gio.h>

/* Fails as jug_file_write () would for a name that cannot be written, but writes nothing. */
gboolean jug_destination_check (GFile *file, GError **error);
