#include "core/sets/jug-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <sys/xattr.h>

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

static gboolean
fail_plainly (GError **error, int number)
{
  switch (number)
    {
    case ENOSPC:
      return fail (error, G_IO_ERROR_NO_SPACE, _ ("the disk is full"));
    case EACCES:
    case EPERM:
    case EROFS:
      return fail (error, G_IO_ERROR_PERMISSION_DENIED, _ ("the folder is read-only"));
    case ENOENT:
      return fail (error, G_IO_ERROR_NOT_FOUND, _ ("the folder does not exist"));
    default:
      return fail (error, G_IO_ERROR_FAILED, g_strerror (number));
    }
}

/* What this user may not set, or the file system does not have, is no reason to refuse a save. Only
 * lack of room is. An access control list is one of the extended attributes. */
static gboolean
copy_attributes (const char *path, const GStatBuf *old, int fd)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize length = listxattr (path, names, XATTR_LIST_MAX);
  G_GNUC_UNUSED int ignored;

  fremovexattr (fd, "system.posix_acl_access"); /* inherited from the folder */
  ignored = fchown (fd, -1, old->st_gid);       /* allowed to its members, unlike the owner */
  for (gssize at = 0; at < length; at += (gssize) strlen (names + at) + 1)
    {
      gssize size = getxattr (path, names + at, value, XATTR_SIZE_MAX);

      if (size >= 0 && fsetxattr (fd, names + at, value, size, 0) != 0
          && (errno == ENOSPC || errno == EDQUOT))
        return FALSE;
    }
  fchmod (fd, old->st_mode & 0777);
  ignored = fchown (fd, old->st_uid, -1);
  return TRUE;
}

static gboolean
write_all (int fd, const char *data, gsize size)
{
  for (gsize done = 0; done < size;)
    {
      gssize count = write (fd, data + done, size - done);

      if (count < 0 && errno != EINTR)
        return FALSE;
      done += MAX (count, 0);
    }
  return TRUE;
}

/* GLib will not do here. g_file_replace () overwrites in place when the file is a link or the
 * folder is read-only, and a full disk then destroys the old contents; g_file_set_contents () drops
 * the attributes. */
static gboolean
replace (const char *path, const GStatBuf *old, const char *data, gsize size, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".decant-XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  gboolean done;

  if (fd < 0)
    return fail_plainly (error, errno);
  done = write_all (fd, data, size) && (old == NULL || copy_attributes (path, old, fd))
         && g_fsync (fd) == 0 && g_rename (temporary, path) == 0;
  if (!done)
    {
      fail_plainly (error, errno);
      g_unlink (temporary);
    }
  close (fd);
  return done;
}

/* Refuses what is at @path, if it may not be replaced. Sets @old's mode to 0 if nothing is. */
static gboolean
check_old (const char *path, GStatBuf *old, GError **error)
{
  if (g_stat (path, old) != 0)
    {
      old->st_mode = 0;
      return errno == ENOENT || fail (error, g_io_error_from_errno (errno), g_strerror (errno));
    }
  if (!S_ISREG (old->st_mode))
    return fail (error, G_IO_ERROR_NOT_REGULAR_FILE, _ ("it is not an ordinary file"));
  return g_access (path, W_OK) == 0
         || fail (error, G_IO_ERROR_PERMISSION_DENIED, _ ("the file is read-only"));
}

static gboolean
check_local (const char *link, GError **error)
{
  g_autofree char *path = follow_links (link);
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf old;

  return check_old (path, &old, error)
         && (g_access (folder, W_OK) == 0 || fail_plainly (error, errno));
}

static gboolean
write_local (const char *link, const char *data, gsize size, GError **error)
{
  g_autofree char *path = follow_links (link);
  GStatBuf old;

  return check_old (path, &old, error)
         && replace (path, old.st_mode != 0 ? &old : NULL, data, size, error);
}

static gboolean
refuse (GFile *file, const GError *cause, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  /* Translators: %1$s is a file; %2$s is a cause, such as "the disk is full". */
  g_set_error (error, cause->domain, cause->code, _ ("Cannot save “%1$s”: %2$s"), name,
               cause->message);
  return FALSE;
}

gboolean
jug_file_check_writable (GFile *file, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return !g_file_is_native (file) || check_local (g_file_peek_path (file), &cause)
         || refuse (file, cause, error);
}

gboolean
jug_file_write (GFile *file, GBytes *contents, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize size = g_bytes_get_size (contents);
  const char *data = size > 0 ? g_bytes_get_data (contents, NULL) : "";

  if (g_file_is_native (file) ? write_local (g_file_peek_path (file), data, size, &cause)
                              : g_file_replace_contents (file, data, size, NULL, FALSE,
                                                         G_FILE_CREATE_NONE, NULL, NULL, &cause))
    return TRUE;
  return refuse (file, cause, error);
}
