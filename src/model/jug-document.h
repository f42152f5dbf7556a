/* The puzzle set that is open, if any: its file, its unsaved changes and its current puzzle.
 * Reading and writing happen on a worker. A recovery copy is kept for as long as there are unsaved
 * changes, and stays behind if the document goes while it has any.
 *
 * Properties: "ready" while a set is open and not being read or written; "empty"; "chosen" if
 * there is a current puzzle, "has-previous" and "has-next"; "can-restore".
 * Signals: "changed"; "loaded" and "saved" on success; "failed", with the reason, when either was
 * refused; "found" when there is an abandoned set to offer; "unprotected" when the copy cannot be
 * written. */
#pragma once

#include "core/sets/jug-set.h"
#include "model/jug-session.h"

#define JUG_NO_PUZZLE G_MAXUINT

#define JUG_TYPE_DOCUMENT (jug_document_get_type ())
G_DECLARE_FINAL_TYPE (JugDocument, jug_document, JUG, DOCUMENT, GObject)

JugDocument *jug_document_new (JugSession *session);

/* These drop unsaved changes. A failed load leaves everything as it was. */
void jug_document_start (JugDocument *self);
void jug_document_close (JugDocument *self);
void jug_document_load (JugDocument *self, GFile *file);
void jug_document_cancel_load (JugDocument *self);

/* Refuses to overwrite the set's own file if something else has changed it since, unless
 * @overwrite. Cancels a load; does nothing during another save. */
void jug_document_save (JugDocument *self, GFile *file, gboolean overwrite);

/* Looks for a set that an earlier run left unsaved, and holds it until told what to do with it. */
void jug_document_find_abandoned (JugDocument *self);
char *jug_document_dup_abandoned_name (JugDocument *self);

/* Recovering drops unsaved changes, and opens the set as it was: unsaved, and with its file.
 * Discarding looks for another. Leaving keeps it for the next run. */
void jug_document_recover_abandoned (JugDocument *self);
void jug_document_discard_abandoned (JugDocument *self);
void jug_document_leave_abandoned (JugDocument *self);

/* NULL if none is open. */
const JugSet *jug_document_get_set (JugDocument *self);
guint jug_document_get_size (JugDocument *self);
GFile *jug_document_get_file (JugDocument *self);
char *jug_document_dup_name (JugDocument *self);
gboolean jug_document_is_modified (JugDocument *self);
gboolean jug_document_is_saving (JugDocument *self);

/* Choosing a puzzle opens it in the session. */
guint jug_document_get_current (JugDocument *self);
void jug_document_choose (JugDocument *self, guint index);
void jug_document_step (JugDocument *self, int direction);

/* Adds the session's puzzle, starting a set if there is none. */
void jug_document_add (JugDocument *self);

/* These three act on the current puzzle. */
void jug_document_retitle (JugDocument *self, const char *title);
void jug_document_move (JugDocument *self, int direction);
void jug_document_remove (JugDocument *self);

/* Removals can be undone, the latest first, until some other edit is made. */
void jug_document_restore (JugDocument *self);
