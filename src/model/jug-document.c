#include "model/jug-document.h"

#include "core/jug-notation.h"
#include "model/jug-properties.h"
#include "model/jug-recovery.h"
#include "model/jug-signal.h"
#include "model/jug-work.h"

#include <glib/gi18n-lib.h>

#define MAX_REMOVALS 20

/* A set as it was at some time: on disk, before a removal, or when it was abandoned. */
typedef struct
{
  JugSet *set;
  GFile *file;
  char *etag;
  guint64 edition;
  guint current;
  JugRecovery *recovery;
} SetVersion;

struct _JugDocument
{
  GObject parent_instance;
  JugSession *session;
  SetVersion now;
  guint64 saved_edition, announced_edition;
  JugRecovery *recovery;
  GPtrArray *removals; /* SetVersion */
  SetVersion abandoned;
  GCancellable *loading, *saving, *copying, *finding;
  gboolean unprotected;
  gboolean ready, empty, chosen, has_previous, has_next, can_restore;
};

G_DEFINE_FINAL_TYPE (JugDocument, jug_document, G_TYPE_OBJECT)

static void
version_clear (SetVersion *version)
{
  g_clear_pointer (&version->set, jug_set_free);
  g_clear_object (&version->file);
  g_clear_pointer (&version->etag, g_free);
  g_clear_pointer (&version->recovery, jug_recovery_unref);
  version->current = JUG_NO_PUZZLE;
}

static void
version_free (gpointer version)
{
  version_clear (version);
  g_free (version);
}

static void
jug_document_finalize (GObject *object)
{
  JugDocument *self = JUG_DOCUMENT (object);

  jug_work_cancel (&self->loading);
  jug_work_cancel (&self->saving);
  jug_work_cancel (&self->copying);
  jug_work_cancel (&self->finding);
  jug_recovery_flush (self->recovery, NULL); /* the process may end before a worker gets to it */
  jug_recovery_unref (self->recovery);
  version_clear (&self->now);
  version_clear (&self->abandoned);
  g_ptr_array_unref (self->removals);
  g_object_unref (self->session);
  G_OBJECT_CLASS (jug_document_parent_class)->finalize (object);
}

static void
jug_document_class_init (JugDocumentClass *klass)
{
  static const char *const signals[] = { "changed", "edited", "loaded",
                                         "saved",   "found",  "unprotected" };

  G_OBJECT_CLASS (klass)->finalize = jug_document_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    jug_signal_new (signals[i], JUG_TYPE_DOCUMENT);
  g_signal_new ("failed", JUG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
  jug_install_property (klass, JugDocument, ready);
  jug_install_property (klass, JugDocument, empty);
  jug_install_property (klass, JugDocument, chosen);
  jug_install_property (klass, JugDocument, has_previous);
  jug_install_property (klass, JugDocument, has_next);
  jug_install_property (klass, JugDocument, can_restore);
}

static void
jug_document_init (JugDocument *self)
{
  self->now.current = JUG_NO_PUZZLE;
  self->recovery = jug_recovery_new ();
  self->removals = g_ptr_array_new_with_free_func (version_free);
}

JugDocument *
jug_document_new (JugSession *session)
{
  JugDocument *self = g_object_new (JUG_TYPE_DOCUMENT, NULL);

  self->session = g_object_ref (session);
  return self;
}

static void
emit_changed (JugDocument *self)
{
  guint size = jug_document_get_size (self);
  gboolean edited = self->announced_edition != self->now.edition;

  self->announced_edition = self->now.edition;
  self->ready = self->now.set != NULL && self->loading == NULL && self->saving == NULL;
  self->empty = size == 0;
  self->chosen = self->now.current != JUG_NO_PUZZLE;
  self->has_previous = self->chosen && self->now.current > 0;
  self->has_next = self->chosen && self->now.current + 1 < size;
  self->can_restore = self->removals->len > 0;
  jug_notify_changes (self);
  g_signal_emit_by_name (self, "changed");
  if (edited && self->now.set != NULL)
    g_signal_emit_by_name (self, "edited");
}

static gpointer
flush (gpointer recovery, GCancellable *cancellable, GError **error)
{
  jug_recovery_flush (recovery, error);
  jug_recovery_unref (recovery); /* here, since the last reference may block */
  return NULL;
}

static void start_flush (JugDocument *self);

static void
on_flushed (gpointer owner, gpointer result, const GError *error)
{
  JugDocument *self = owner;
  gboolean known = self->unprotected;

  self->unprotected = error != NULL;
  start_flush (self);
  if (self->unprotected && !known)
    g_signal_emit_by_name (self, "unprotected");
}

/* One at a time, so that a burst of edits on a slow disk takes one worker and two writes. */
static void
start_flush (JugDocument *self)
{
  static const JugWork work = { flush, on_flushed };

  if (self->copying == NULL && jug_recovery_needs_flush (self->recovery))
    jug_work_start (&self->copying, &work, self, jug_recovery_ref (self->recovery));
}

static void
update_recovery (JugDocument *self)
{
  if (jug_document_is_modified (self))
    jug_recovery_keep (self->recovery, self->now.set, self->now.file, self->now.etag);
  else
    jug_recovery_drop (self->recovery);
  start_flush (self);
}

static void
replace (JugDocument *self, JugSet *set)
{
  jug_work_cancel (&self->loading);
  jug_work_cancel (&self->saving);
  version_clear (&self->now);
  g_ptr_array_set_size (self->removals, 0);
  self->now.set = set;
  self->saved_edition = ++self->now.edition;
  update_recovery (self);
}

void
jug_document_start (JugDocument *self)
{
  replace (self, jug_set_new ());
  emit_changed (self);
}

void
jug_document_close (JugDocument *self)
{
  replace (self, NULL);
  emit_changed (self);
}

static void
fail (JugDocument *self, const char *message)
{
  emit_changed (self);
  g_signal_emit_by_name (self, "failed", message);
}

static char *
read_etag (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
}

static gpointer
load (gpointer input, GCancellable *cancellable, GError **error)
{
  SetVersion *version = input;

  version->etag = read_etag (version->file);
  version->set = jug_set_load (version->file, cancellable, error);
  return version;
}

static void
on_loaded (gpointer owner, gpointer result, const GError *error)
{
  JugDocument *self = owner;
  SetVersion *version = result;

  /* An edit made while the file was being read was not agreed to be dropped. */
  if (error != NULL || version->edition != self->now.edition)
    {
      fail (self, error != NULL ? error->message
                                : _ ("The set was edited while the file was being read."));
      return;
    }
  replace (self, g_steal_pointer (&version->set));
  self->now.file = g_steal_pointer (&version->file);
  self->now.etag = g_steal_pointer (&version->etag);
  jug_document_choose (self, 0);
  g_signal_emit_by_name (self, "loaded");
}

static void
start_work (JugDocument *self, GCancellable **slot, const JugWork *work, SetVersion version)
{
  version.edition = self->now.edition;
  jug_work_cancel (&self->loading);
  jug_work_start (slot, work, self, g_memdup2 (&version, sizeof version));
  emit_changed (self);
}

void
jug_document_load (JugDocument *self, GFile *file)
{
  static const JugWork work = { load, on_loaded, version_free };

  start_work (self, &self->loading, &work, (SetVersion){ .file = g_object_ref (file) });
}

void
jug_document_cancel_load (JugDocument *self)
{
  if (self->loading == NULL)
    return;
  jug_work_cancel (&self->loading);
  emit_changed (self);
}

static gpointer
save (gpointer input, GCancellable *cancellable, GError **error)
{
  SetVersion *version = input;
  g_autofree char *etag = read_etag (version->file);

  if (version->etag != NULL && etag != NULL && !g_str_equal (etag, version->etag))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("Another program has changed this file since it was opened. Use Save "
                            "As to keep both versions, or to replace it."));
  else if (jug_set_save (version->set, version->file, error))
    {
      g_free (version->etag);
      version->etag = read_etag (version->file);
    }
  return version;
}

static void
on_saved (gpointer owner, gpointer result, const GError *error)
{
  JugDocument *self = owner;
  SetVersion *version = result;

  if (error != NULL)
    {
      fail (self, error->message);
      return;
    }
  g_set_object (&self->now.file, version->file);
  g_free (self->now.etag);
  self->now.etag = g_steal_pointer (&version->etag);
  self->saved_edition = version->edition;
  update_recovery (self);
  emit_changed (self);
  g_signal_emit_by_name (self, "saved");
}

void
jug_document_save (JugDocument *self, GFile *file, gboolean overwrite)
{
  static const JugWork work = { save, on_saved, version_free };

  if (self->now.set != NULL && self->saving == NULL)
    start_work (self, &self->saving, &work,
                (SetVersion){ jug_set_copy (self->now.set), g_object_ref (file),
                              overwrite ? NULL : g_strdup (self->now.etag) });
}

static gpointer
find (gpointer input, GCancellable *cancellable, GError **error)
{
  SetVersion *version = input;

  /* What came with the request was discarded, and goes first so that it is not found again. */
  g_clear_pointer (&version->recovery, jug_recovery_unref);
  version->recovery = jug_recovery_find (&version->set, &version->file, &version->etag);
  return version;
}

static void
on_found (gpointer owner, gpointer result, const GError *error)
{
  JugDocument *self = owner;
  SetVersion *version = result;

  version_clear (&self->abandoned);
  self->abandoned = *version;
  *version = (SetVersion){ 0 };
  if (self->abandoned.set != NULL)
    g_signal_emit_by_name (self, "found");
}

void
jug_document_find_abandoned (JugDocument *self)
{
  static const JugWork work = { find, on_found, version_free };
  SetVersion version = { .recovery = g_steal_pointer (&self->abandoned.recovery) };

  version_clear (&self->abandoned);
  jug_work_start (&self->finding, &work, self, g_memdup2 (&version, sizeof version));
}

void
jug_document_recover_abandoned (JugDocument *self)
{
  g_return_if_fail (self->abandoned.set != NULL);

  replace (self, g_steal_pointer (&self->abandoned.set));
  self->now.file = g_steal_pointer (&self->abandoned.file);
  self->now.etag = g_steal_pointer (&self->abandoned.etag);
  self->now.edition++;

  /* Its copy is taken over, not written anew, so that at no moment is there none, or two. */
  jug_recovery_unref (self->recovery);
  self->recovery = g_steal_pointer (&self->abandoned.recovery);
  jug_document_choose (self, 0);
}

void
jug_document_discard_abandoned (JugDocument *self)
{
  g_return_if_fail (self->abandoned.set != NULL);

  jug_recovery_drop (self->abandoned.recovery);
  jug_document_find_abandoned (self);
}

void
jug_document_leave_abandoned (JugDocument *self)
{
  version_clear (&self->abandoned);
}

const JugSet *
jug_document_get_set (JugDocument *self)
{
  return self->now.set;
}

guint
jug_document_get_size (JugDocument *self)
{
  return self->now.set != NULL ? jug_set_get_size (self->now.set) : 0;
}

GFile *
jug_document_get_file (JugDocument *self)
{
  return self->now.file;
}

static char *
dup_name (GFile *file)
{
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;

  if (name == NULL)
    return g_strdup (_ ("Untitled Set"));
  if (g_str_has_suffix (name, ".jugs"))
    *strrchr (name, '.') = '\0';
  return g_filename_display_name (name);
}

char *
jug_document_dup_abandoned_name (JugDocument *self)
{
  return dup_name (self->abandoned.file);
}

char *
jug_document_dup_name (JugDocument *self)
{
  return dup_name (self->now.file);
}

gboolean
jug_document_is_modified (JugDocument *self)
{
  return self->now.edition != self->saved_edition;
}

gboolean
jug_document_is_saving (JugDocument *self)
{
  return self->saving != NULL;
}

guint
jug_document_get_current (JugDocument *self)
{
  return self->now.current;
}

void
jug_document_choose (JugDocument *self, guint index)
{
  if (index < jug_document_get_size (self))
    {
      self->now.current = index;
      jug_session_open_from_set (self->session, self->now.set, index);
    }
  emit_changed (self);
}

void
jug_document_follow (JugDocument *self, guint index)
{
  if (index < jug_document_get_size (self))
    self->now.current = index;
  emit_changed (self);
}

void
jug_document_step (JugDocument *self, int direction)
{
  jug_document_choose (self, self->now.current + direction);
}

static void
finish_edit (JugDocument *self, guint current, gboolean keep_removals)
{
  guint size = jug_set_get_size (self->now.set);

  if (!keep_removals)
    g_ptr_array_set_size (self->removals, 0);
  self->now.current = size > 0 ? MIN (current, size - 1) : JUG_NO_PUZZLE;
  self->now.edition++;
  update_recovery (self);
  emit_changed (self);
}

void
jug_document_add (JugDocument *self)
{
  const JugPuzzle *puzzle = jug_session_get_puzzle (self->session);
  g_autoptr (GError) error = NULL;

  if (self->now.set == NULL)
    self->now.set = jug_set_new ();
  if (!jug_set_append (self->now.set, jug_session_get_title (self->session), puzzle, &error))
    {
      fail (self, error->message);
      return;
    }
  jug_set_set_property (self->now.set, jug_set_get_size (self->now.set) - 1, JUG_KEY_NOTE,
                        jug_session_get_note (self->session));
  finish_edit (self, JUG_NO_PUZZLE, FALSE);
}

void
jug_document_add_copies (JugDocument *self, const JugSet *other, guint first, guint count)
{
  guint size = jug_document_get_size (self);
  g_autoptr (GError) error = NULL;

  if (self->now.set == NULL)
    self->now.set = jug_set_new ();
  for (guint i = 0; i < count && error == NULL; i++)
    jug_set_append_copy (self->now.set, other, first + i, &error);
  if (jug_document_get_size (self) > size)
    finish_edit (self, size, FALSE);
  if (error != NULL)
    fail (self, error->message);
}

void
jug_document_edit (JugDocument *self, const JugEdit *edit)
{
  guint current = self->now.current;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (current != JUG_NO_PUZZLE);
  if (edit->puzzle != NULL)
    jug_set_replace_puzzle (self->now.set, current, edit->puzzle, &error);
  if (edit->title != NULL)
    jug_set_retitle (self->now.set, current, edit->title);
  for (JugKey key = 0; key < JUG_KEY_UNKNOWN; key++)
    if (edit->value[key] != NULL)
      jug_set_set_property (self->now.set, current, key, edit->value[key]);
  finish_edit (self, current, FALSE);
  jug_document_choose (self, current);
  if (error != NULL)
    fail (self, error->message);
}

void
jug_document_move (JugDocument *self, int direction)
{
  guint to = self->now.current + direction;

  if (self->now.current == JUG_NO_PUZZLE || to >= jug_set_get_size (self->now.set))
    return;
  jug_set_move (self->now.set, self->now.current, to);
  finish_edit (self, to, FALSE);
}

void
jug_document_remove (JugDocument *self)
{
  SetVersion before = { .current = self->now.current };

  if (before.current == JUG_NO_PUZZLE)
    return;
  if (self->removals->len == MAX_REMOVALS)
    g_ptr_array_remove_index (self->removals, 0);
  before.set = jug_set_copy (self->now.set);
  g_ptr_array_add (self->removals, g_memdup2 (&before, sizeof before));
  jug_set_remove (self->now.set, before.current);
  finish_edit (self, before.current, TRUE);
  jug_document_choose (self, self->now.current);
}

void
jug_document_restore (JugDocument *self)
{
  SetVersion *before;

  if (!self->can_restore)
    return;
  before = g_ptr_array_steal_index (self->removals, self->removals->len - 1);
  jug_set_free (self->now.set);
  self->now.set = g_steal_pointer (&before->set);
  finish_edit (self, before->current, TRUE);
  jug_document_choose (self, self->now.current);
  version_free (before);
}
