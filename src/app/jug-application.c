#include "app/jug-application.h"

#include "app/jug-widgets.h"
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

static void
load_style (GApplication *application)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, JUG_RESOURCE ("style.css"));
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

AdwApplication *
jug_application_new (void)
{
  AdwApplication *application = adw_application_new (JUG_APP_ID, G_APPLICATION_NON_UNIQUE);

#ifdef M_ARENA_MAX
  /* glibc reserves 64 MB of address space for each thread's heap, which “ulimit -v” counts. */
  if (jug_work_get_memory () < JUG_DEFAULT_MEMORY)
    mallopt (M_ARENA_MAX, 1);

  /* A drag frees and allocates its images on every frame, so keep that memory. */
  mallopt (M_MMAP_THRESHOLD, 16 << 20);
  mallopt (M_TRIM_THRESHOLD, 64 << 20);
#endif
  g_thread_unref (g_thread_new ("fonts", warm_up, NULL)); /* while GTK starts */
  decant_register_resource ();
  g_set_application_name (_ ("Decant"));
  gtk_window_set_default_icon_name (JUG_APP_ID);

  /* Given a path, GTK would read the icon theme twice, the second time on the main thread. */
  g_application_set_resource_base_path (G_APPLICATION (application), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (load_style), NULL);
  return application;
}
