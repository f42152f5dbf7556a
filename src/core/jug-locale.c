#include "core/jug-locale.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

char *
jug_find_in_build (const char *folder)
{
  g_autofree char *path = g_file_read_link ("/proc/self/exe", NULL);
  char *slash;

  while (path != NULL && (slash = strrchr (path, '/')) != NULL)
    {
      g_autofree char *marker = NULL;

      *slash = '\0';
      marker = g_strconcat (path, "/data/" JUG_APP_ID ".uninstalled", NULL);
      if (g_file_test (marker, G_FILE_TEST_EXISTS))
        return g_build_filename (path, folder, NULL);
    }
  return NULL;
}

void
jug_locale_init (void)
{
  g_autofree char *folder = jug_find_in_build ("po");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : JUG_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
