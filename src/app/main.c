#include "app/jug-application.h"
#include "app/jug-window.h"
#include "app/library/jug-progress.h"
#include "core/jug-locale.h"
#include "core/jug-notation.h"

#include <glib/gi18n.h>

#define EXIT_BAD_INPUT 2

typedef struct
{
  JugPuzzle puzzle;
  GFile *set;
  gboolean resuming;
} Launch;

static void
on_activate (GtkApplication *application, const Launch *launch)
{
  JugWindow *window = jug_window_new (application, &launch->puzzle);

  if (launch->resuming)
    jug_progress_resume (jug_window_get_context (window));
  gtk_window_present (GTK_WINDOW (window));
  if (launch->set != NULL)
    jug_document_load (jug_window_get_document (window), launch->set);
  jug_document_find_abandoned (jug_window_get_document (window));
}

int
main (int argc, char **argv)
{
  gboolean version = FALSE;
  const GOptionEntry options[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version") }, { NULL }
  };
  g_autoptr (GOptionContext) context = NULL;
  g_autoptr (AdwApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) set = NULL;
  g_autofree char *text = NULL;
  Launch launch = { 0 };

  jug_locale_init ();
  context = g_option_context_new (_ ("[PUZZLE | FILE.jugs]"));
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_option_context_set_ignore_unknown_options (context, TRUE); /* “->” is part of a puzzle */
  g_option_context_parse (context, &argc, &argv, NULL);
  if (version)
    {
      g_print ("decant %s\n", JUG_VERSION);
      return EXIT_SUCCESS;
    }

  if (argc == 2
      && (g_str_has_suffix (argv[1], ".jugs") || g_file_test (argv[1], G_FILE_TEST_IS_REGULAR)))
    launch.set = set = g_file_new_for_commandline_arg (argv[1]);
  launch.resuming = argc == 1;
  text = g_strjoinv (" ", argv + 1);
  if (launch.resuming || set != NULL)
    launch.puzzle = jug_progress_get_last_puzzle ();
  else if (!jug_notation_parse (text, &launch.puzzle, &error))
    {
      g_printerr ("decant: %s\n", error->message);
      return EXIT_BAD_INPUT;
    }

  application = jug_application_new ();
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), &launch);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
