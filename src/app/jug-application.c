#include "app/jug-application.h"

#include "decant-resources.h"

#include <glib/gi18n.h>

AdwApplication *
jug_application_new (void)
{
  decant_register_resource ();
  g_set_application_name (_ ("Decant"));
  gtk_window_set_default_icon_name (JUG_APP_ID);
  return adw_application_new (JUG_APP_ID, G_APPLICATION_NON_UNIQUE);
}
