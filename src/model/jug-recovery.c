#include "model/jug-recovery.h"

#include "core/sets/jug-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdatomic.h>
#include <sys/file.h>

/* A copy is a line with the file's URI, a line with its entity tag, and then the set. Each write
 * replaces it, so the lock is on a file beside it. The kernel unlocks that however a process ends.
 * A name is never used twice, so a lock cannot be mistaken for that of a later copy. */
#define COPY ".unsaved"
#define LOCK ".lock"

struct _JugRecovery
{
  GBytes *_Atomic pending; /* empty to delete the copy */
  GMutex mutex;            /* for the rest */
  char *path;              /* NULL unless locked */
  int lock;
};

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "decant", NULL);
}

static gboolean
lock (JugRecovery *self, const char *name, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *lock_path = g_strconcat (path, LOCK, NULL);
  int fd = -1;

  if (g_mkdir_with_parents (folder, 0700) != 0
      || (fd = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)) < 0
      || flock (fd, LOCK_EX | LOCK_NB) != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
      if (fd >= 0)
        close (fd);
      return FALSE;
    }
  self->lock = fd;
  self->path = g_steal_pointer (&path);
  return TRUE;
}

static void
unlock (JugRecovery *self)
{
  g_autofree char *path = g_steal_pointer (&self->path);
  g_autofree char *lock_path = g_strconcat (path, LOCK, NULL);

  if (path == NULL)
    return;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_unlink (lock_path);
  close (self->lock);
}

JugRecovery *
jug_recovery_new (void)
{
  JugRecovery *self = g_atomic_rc_box_new0 (JugRecovery);

  g_mutex_init (&self->mutex);
  return self;
}

JugRecovery *
jug_recovery_ref (JugRecovery *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  JugRecovery *self = data;

  jug_recovery_flush (self, NULL);
  unlock (self);
  g_mutex_clear (&self->mutex);
}

void
jug_recovery_unref (JugRecovery *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gboolean
read_copy (const char *path, JugSet **set, GFile **file, char **etag)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) parts = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return FALSE;
  parts = g_strsplit (text, "\n", 3);
  if (g_strv_length (parts) < 3)
    return FALSE;
  bytes = g_bytes_new (parts[2], strlen (parts[2]));
  *set = jug_set_parse (bytes, NULL);
  if (*set == NULL)
    return FALSE;
  *file = *parts[0] != '\0' ? g_file_new_for_uri (parts[0]) : NULL;
  *etag = *parts[1] != '\0' ? g_strdup (parts[1]) : NULL;
  return TRUE;
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

JugRecovery *
jug_recovery_find (JugSet **set, GFile **file, char **etag)
{
  g_autofree char *path = dup_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, COPY))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_latest_first);
  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (JugRecovery) self = jug_recovery_new ();

      if (lock (self, names->pdata[i], NULL) && read_copy (self->path, set, file, etag))
        return g_steal_pointer (&self);
    }
  return NULL;
}

static void
set_pending (JugRecovery *self, GBytes *contents)
{
  g_bytes_unref (atomic_exchange (&self->pending, contents));
}

void
jug_recovery_keep (JugRecovery *self, const JugSet *set, GFile *file, const char *etag)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup ("");
  g_autoptr (GBytes) bytes = jug_set_to_bytes (set);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n", uri, etag != NULL ? etag : "");
  g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  set_pending (self, g_string_free_to_bytes (text));
}

void
jug_recovery_drop (JugRecovery *self)
{
  set_pending (self, g_bytes_new (NULL, 0));
}

gboolean
jug_recovery_needs_flush (JugRecovery *self)
{
  return atomic_load (&self->pending) != NULL;
}

static gboolean
write_copy (JugRecovery *self, GBytes *contents, GError **error)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%08x" COPY, g_get_real_time (), g_random_int ());
  g_autoptr (GFile) file = NULL;

  if (self->path == NULL && !lock (self, name, error))
    return FALSE;
  file = g_file_new_for_path (self->path);
  return jug_file_write (file, contents, error);
}

gboolean
jug_recovery_flush (JugRecovery *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (GBytes) contents = atomic_exchange (&self->pending, NULL);

  if (contents != NULL && g_bytes_get_size (contents) > 0)
    return write_copy (self, contents, error);
  if (contents != NULL && self->path != NULL)
    {
      g_unlink (self->path);
      unlock (self);
    }
  return TRUE;
}
