/* Reading and copying what a set says about one of its puzzles. */
#pragma once

#include "core/sets/jug-set.h"

/* A key's value, or NULL if it is missing or blank. Several lines with one key are joined by
 * spaces, and cut short for showing as a title is. */
char *jug_set_dup_property (const JugSet *self, guint index, JugKey key);

/* The same, however long, for editing. */
char *jug_set_dup_whole_property (const JugSet *self, guint index, JugKey key);

/* The first line with that key, or 0. */
guint jug_set_find_property (const JugSet *self, guint index, JugKey key);

/* Appends a puzzle of @other with its title and the keys that Decant knows, as they are shown. */
gboolean jug_set_append_copy (JugSet *self, const JugSet *other, guint index, GError **error);
