#include "core/jug-locale.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
jug_locale_init (void)
{
  const char *folder = g_getenv ("DECANT_LOCALE_DIR");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : JUG_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
