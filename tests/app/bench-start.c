/* Compares Decant's start with an empty libadwaita window of the same size: the time from starting
 * the process to the first complete frame, and the peak memory. It runs itself as each in turn. */
#include "app/jug-application.h"
#include "support/jug-test-window.h"
#include "support/jug-test.h"

#include <stdio.h>
#include <sys/resource.h>

#define RUNS 11

static void
on_after_paint (GtkWindow *window)
{
  struct rusage usage;

  if (JUG_IS_WINDOW (window)
      && (jug_session_get_outcome (jug_window_get_session (JUG_WINDOW (window))) == NULL
          || !jug_picture_widget_is_settled (
              jug_panes_get_jugs (jug_window_get_panes (JUG_WINDOW (window))))
          || !jug_picture_widget_is_settled (
              jug_panes_get_picture (jug_window_get_panes (JUG_WINDOW (window))))))
    return;
  getrusage (RUSAGE_SELF, &usage);
  printf ("%" G_GINT64_FORMAT " %ld\n", g_get_monotonic_time (), usage.ru_maxrss);
  (void) fflush (stdout);
  _exit (0);
}

static void
on_activate (GtkApplication *application, const char *kind)
{
  JugPuzzle puzzle = jug_test_parse ("3 5 to 4");
  GtkWindow *window;

  if (g_str_equal (kind, "decant"))
    window = GTK_WINDOW (jug_window_new (application, &puzzle));
  else
    window = g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "title",
                           "Empty", "content", adw_header_bar_new (), NULL);
  gtk_window_set_default_size (window, 1280, 760);
  gtk_window_present (window);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                            G_CALLBACK (on_after_paint), window);
}

typedef struct
{
  double milliseconds, megabytes;
} Cost;

static void
keep_best (Cost *best, const char *program, const char *kind, GStrv environment)
{
  const char *command[] = { program, kind, NULL };
  gint64 began = g_get_monotonic_time ();
  g_autofree char *output = NULL;
  char *rest;

  g_assert_true (g_spawn_sync (NULL, (char **) command, environment, 0, NULL, NULL, &output, NULL,
                               NULL, NULL));
  g_assert_cmpstr (output, !=, "");
  best->milliseconds =
      MIN (best->milliseconds, (g_ascii_strtod (output, &rest) - (double) began) / 1000);
  best->megabytes = MIN (best->megabytes, g_ascii_strtod (rest, NULL) / 1024);
}

static void
compare (const char *program, const char *label, GStrv environment)
{
  Cost empty = { INFINITY, INFINITY };
  Cost decant = empty;

  for (guint i = 0; i < RUNS; i++)
    {
      keep_best (&empty, program, "empty", environment);
      keep_best (&decant, program, "decant", environment);
    }
  printf ("| %s | %.0f | %.0f | %.2f× | %.0f | %.0f | %.2f× |\n", label, empty.milliseconds,
          decant.milliseconds, decant.milliseconds / empty.milliseconds, empty.megabytes,
          decant.megabytes, decant.megabytes / empty.megabytes);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) environment = g_get_environ ();
  g_autoptr (AdwApplication) application = NULL;

  if (argc > 1)
    {
      application =
          g_str_equal (argv[1], "decant") ? jug_application_new () : adw_application_new (NULL, 0);
      g_signal_connect (application, "activate", G_CALLBACK (on_activate), argv[1]);
      return g_application_run (G_APPLICATION (application), 1, argv);
    }

  printf ("| Renderer | Empty ms | Decant ms | Ratio | Empty MB | Decant MB | Ratio |\n"
          "|---|--:|--:|--:|--:|--:|--:|\n");
  compare (argv[0], "cairo, OpenGL not loaded", environment);
  environment = g_environ_unsetenv (environment, "GDK_DEBUG");
  compare (argv[0], "cairo", environment);
  environment = g_environ_unsetenv (environment, "GSK_RENDERER");
  compare (argv[0], "GTK's default (software OpenGL here)", environment);
  return 0;
}
