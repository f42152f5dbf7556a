/* A puzzle set: the contents of a .jugs file, as described in docs/puzzle-sets.md. Whatever is not
 * edited is saved byte for byte. A set belongs to one thread at a time. */
#pragma once

#include "core/sets/jug-set-line.h"

#include <gio/gio.h>

#define JUG_SET_MAX_PUZZLES 10000 /* bad lines count too */
#define JUG_SET_MAX_BYTES 4000000

typedef struct _JugSet JugSet;

JugSet *jug_set_new (void);

/* Fails only past a limit, short of memory, or if the text is not UTF-8; a bad line is not a
 * failure. Linear time. */
JugSet *jug_set_parse (GBytes *bytes, GError **error);

/* The same, reading no more than the limit. The message names the file. Blocks. */
JugSet *jug_set_load (GFile *file, GCancellable *cancellable, GError **error);

/* To undo an edit, keep a copy from before it. */
JugSet *jug_set_copy (const JugSet *self);
void jug_set_free (JugSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JugSet, jug_set_free)

GBytes *jug_set_to_bytes (const JugSet *self);

/* Atomic, as jug_file_write (). Refuses a set that has grown too large to load again. Blocks. */
gboolean jug_set_save (const JugSet *self, GFile *file, GError **error);

/* From now on, titles and texts are looked up in Decant's catalogue as they are asked for. */
void jug_set_enable_translation (JugSet *self);

/* The puzzles, in order. What is lent lasts until the next edit. Lines count from 1, in the text as
 * it would be saved now. The title is "" if there is none. */
guint jug_set_get_size (const JugSet *self);
const JugPuzzle *jug_set_get_puzzle (const JugSet *self, guint index);
const char *jug_set_get_title (const JugSet *self, guint index);
guint jug_set_get_line (const JugSet *self, guint index);

/* Calls @visit for each “#: key value” line of a puzzle, in order. */
void jug_set_foreach_property (const JugSet *self, guint index,
                               void (*visit) (const JugProperty *property, guint line,
                                              gpointer data),
                               gpointer data);

/* The bad lines, in order. Returns the cause, and sets @line. */
guint jug_set_get_n_problems (const JugSet *self);
const char *jug_set_get_problem (const JugSet *self, guint index, guint *line);

/* Editing. A title may be any text: it is trimmed, and its line breaks become spaces. Appending
 * takes constant time and fails if the set is full or the puzzle has no goal. */
gboolean jug_set_append (JugSet *self, const char *title, const JugPuzzle *puzzle, GError **error);
void jug_set_retitle (JugSet *self, guint index, const char *title);
gboolean jug_set_replace_puzzle (JugSet *self, guint index, const JugPuzzle *puzzle,
                                 GError **error);

/* Puts one line in place of that key's. @value is tidied as a title is; NULL or blank leaves none.
 * Time linear in the puzzles that follow. */
void jug_set_set_property (JugSet *self, guint index, JugKey key, const char *value);

/* A puzzle's own comments and properties go with it. After the move it has index @to. */
void jug_set_move (JugSet *self, guint from, guint to);
void jug_set_remove (JugSet *self, guint index);
