#include "app/jug-application.h"

#include "core/solve/jug-solve.h"
#include "decant-resources.h"
#include "draw/jug-fonts.h"
#include "model/jug-work.h"

#include <glib/gi18n.h>
#include <malloc.h>

static gpointer
warm_up (gpointer unused)
{
  jug_fonts_warm_up ();
  return NULL;
}

AdwApplication *
jug_application_new (void)
{
#ifdef M_ARENA_MAX
  /* glibc reserves 64 MB of address space for each thread's heap, which “ulimit -v” counts. */
  if (jug_work_get_memory () < JUG_DEFAULT_MEMORY)
    mallopt (M_ARENA_MAX, 1);
#endif
  g_thread_unref (g_thread_new ("fonts", warm_up, NULL)); /* while GTK starts */
  decant_register_resource ();
  g_set_application_name (_ ("Decant"));
  gtk_window_set_default_icon_name (JUG_APP_ID);
  return adw_application_new (JUG_APP_ID, G_APPLICATION_NON_UNIQUE);
}
