#include "export/jug-destination.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

static const char *
find_obstacle (const char *path)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *folder = NULL;

  if (real == NULL && errno != ENOENT)
    return g_strerror (errno);
  if (real != NULL && !g_file_test (real, G_FILE_TEST_IS_REGULAR))
    return _ ("it is not an ordinary file");
  if (real != NULL && g_access (real, W_OK) != 0)
    return _ ("the file is read-only");

  /* A link to a file yet to be made may lead to any folder. */
  if (real == NULL && g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return NULL;
  folder = g_path_get_dirname (real != NULL ? real : path);
  if (g_access (folder, W_OK) == 0)
    return NULL;
  return errno == ENOENT ? _ ("the folder does not exist") : _ ("the folder is read-only");
}

gboolean
jug_destination_check (GFile *file, GError **error)
{
  const char *obstacle = g_file_is_native (file) ? find_obstacle (g_file_peek_path (file)) : NULL;
  g_autofree char *name = g_file_get_parse_name (file);

  if (obstacle != NULL)
    /* Translators: %1$s is a file; %2$s is a cause, such as "the disk is full". */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot save “%1$s”: %2$s"), name,
                 obstacle);
  return obstacle == NULL;
}
