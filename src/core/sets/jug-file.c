#include "core/sets/jug-file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

enum
{
  MAX_LINKS = 40, /* a loop of links is left for stat () to report */
};

/* Unlike realpath (), this also finds where a link leads when nothing is there yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        break;
      g_free (path);
      path = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                         : g_build_filename (folder, target, NULL);
    }
  return path;
}

static gboolean
fail (GError **error, GIOErrorEnum code, const char *cause)
{
  g_set_error_literal (error, G_IO_ERROR, (int) code, cause);
  return FALSE;
}

/* GLib's own message names a temporary file, which means nothing to the reader. */
static gboolean
fail_plainly (GError **error, const GError *cause)
{
  switch (cause->code)
    {
    case G_FILE_ERROR_NOSPC:
      return fail (error, G_IO_ERROR_NO_SPACE, _ ("the disk is full"));
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return fail (error, G_IO_ERROR_PERMISSION_DENIED, _ ("the folder is read-only"));
    case G_FILE_ERROR_NOENT:
      return fail (error, G_IO_ERROR_NOT_FOUND, _ ("the folder does not exist"));
    default:
      return fail (error, G_IO_ERROR_FAILED, cause->message);
    }
}

/* g_file_replace () will not do here: it overwrites in place when the file is a link or the folder
 * is read-only, and a full disk then destroys the old contents. */
static gboolean
write_local (const char *link, const char *data, gsize size, GError **error)
{
  g_autofree char *path = follow_links (link);
  g_autoptr (GError) cause = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int mode = exists ? (int) old.st_mode & 0777 : 0666;

  if (!exists && errno != ENOENT)
    return fail (error, g_io_error_from_errno (errno), g_strerror (errno));
  if (exists && !S_ISREG (old.st_mode))
    return fail (error, G_IO_ERROR_NOT_REGULAR_FILE, _ ("it is not an ordinary file"));
  if (exists && g_access (path, W_OK) != 0)
    return fail (error, G_IO_ERROR_PERMISSION_DENIED, _ ("the file is read-only"));
  if (!g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_CONSISTENT, mode,
                                 &cause))
    return fail_plainly (error, cause);

  /* The umask may have narrowed the mode. This fails only where files have no modes to keep. */
  if (exists)
    g_chmod (path, mode);
  return TRUE;
}

gboolean
jug_file_write (GFile *file, GBytes *contents, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = g_file_get_parse_name (file);
  gsize size = g_bytes_get_size (contents);
  const char *data = size > 0 ? g_bytes_get_data (contents, NULL) : "";

  if (g_file_is_native (file) ? write_local (g_file_peek_path (file), data, size, &cause)
                              : g_file_replace_contents (file, data, size, NULL, FALSE,
                                                         G_FILE_CREATE_NONE, NULL, NULL, &cause))
    return TRUE;
  /* Translators: %1$s is a file; %2$s is a cause, such as "the disk is full". */
  g_set_error (error, cause->domain, cause->code, _ ("Cannot save “%1$s”: %2$s"), name,
               cause->message);
  return FALSE;
}
