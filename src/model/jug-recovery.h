/* A copy of an unsaved set in the user's state folder, which outlives a crash or a logout. A copy
 * is locked for as long as a JugRecovery has it, so no other process takes it for abandoned. */
#pragma once

#include "core/sets/jug-set.h"

typedef struct _JugRecovery JugRecovery;

/* Touches no file until there is something to keep. */
JugRecovery *jug_recovery_new (void);

/* Takes over the latest abandoned copy and reads it, or returns NULL. @file and @etag are what was
 * given to jug_recovery_keep (). A copy that cannot be read is left alone. Blocks. */
JugRecovery *jug_recovery_find (JugSet **set, GFile **file, char **etag);

/* The last reference flushes, and abandons the copy if there still is one. Safe on any thread. */
JugRecovery *jug_recovery_ref (JugRecovery *self);
void jug_recovery_unref (JugRecovery *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugRecovery, jug_recovery_unref)

/* These only note what the next flush is to do, and never wait for one; the latest call counts.
 * @file and @etag, either of which may be NULL, are the set's file as last read or written. */
void jug_recovery_keep (JugRecovery *self, const JugSet *set, GFile *file, const char *etag);
void jug_recovery_drop (JugRecovery *self);
gboolean jug_recovery_needs_flush (JugRecovery *self);

/* Writes or deletes the copy. Blocks; safe on any thread. */
gboolean jug_recovery_flush (JugRecovery *self, GError **error);
