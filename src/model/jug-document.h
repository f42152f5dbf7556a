/* The puzzle set that is open, if any: its file, its unsaved changes and its current puzzle.
 * Reading and writing happen on a worker. A recovery copy is kept for as long as there are unsaved
 * changes, and stays behind if the document goes while it has any.
 *
 * Properties: "ready" while a set is open and not being read or written; "empty"; "chosen" if
 * there is a current puzzle, "has-previous" and "has-next"; "can-restore".
 * Signals: "changed", and then "edited" if an open set's contents did; "loaded" and "saved" on
 * success; "failed", with the reason, when either was refused; "found" when there is an abandoned
 * set to offer; "unprotected" when the copy cannot be written. */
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

/* Makes a puzzle current that the session already shows in some form. */
void jug_document_follow (JugDocument *self, guint index);

/* These start a set if there is none. The first adds the session's puzzle, with its title and note;
 * the second adds @count puzzles of @other from @first on, and makes that one current. */
void jug_document_add (JugDocument *self);
void jug_document_add_copies (JugDocument *self, const JugSet *other, guint first, guint count);

/* Changes to a puzzle of the set. What is NULL stays as it is. */
typedef struct
{
  const char *title;
  const JugPuzzle *puzzle;
  const char *value[JUG_KEY_UNKNOWN];
} JugEdit;

/* These three act on the current puzzle. */
void jug_document_edit (JugDocument *self, const JugEdit *edit);
void jug_document_move (JugDocument *self, int direction);
void jug_document_remove (JugDocument *self);

/* Removals can be undone, the latest first, until some other edit is made. */
void jug_document_restore (JugDocument *self);
