/* The choices for a random puzzle. */
#pragma once

#include "core/sets/jug-random.h"

#include <adwaita.h>

#define JUG_TYPE_RANDOM_GROUP (jug_random_group_get_type ())
G_DECLARE_FINAL_TYPE (JugRandomGroup, jug_random_group, JUG, RANDOM_GROUP, AdwPreferencesGroup)

/* The seed is the one typed, or else a fresh one. Returns FALSE, and marks the field, if what was
 * typed is no seed. */
gboolean jug_random_group_read (JugRandomGroup *self, JugRandomOptions *options, guint32 *seed);
