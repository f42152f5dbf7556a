#include "cli/jug-command.h"
#include "cli/jug-print.h"
#include "core/jug-locale.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <malloc.h>
#include <signal.h>

static const JugCommand *const commands[] = {
  &jug_command_solve,     &jug_command_check,   &jug_command_explain,
  &jug_command_explore,   &jug_command_targets, &jug_command_export,
  &jug_command_worksheet, &jug_command_publish, &jug_command_mark,
};

static void
print_notation (void)
{
  printf ("%s\n\n", _ ("A puzzle is one argument or several:"));
  printf ("  %s\n\n", _ ("CAPACITIES [from LEVELS] to GOAL [no-tap] [no-drain] [whole-jugs] [cost "
                         "COST] [unit UNIT]"));
  printf ("  3 5 to 4\n  3 5 to total 8\n  3 5 to _ 4\n  2/3 5/4 to 1/12\n  7 9 to 8 cost tap\n"
          "  8 5 3 from 8 0 0 to 4 4 0 no-tap no-drain\n  small=3 big=5 to 4 unit gal\n"
          "  6 10 15 to 1 in any 2\n  3 5 vat to 47 whole-jugs\n\n");
  printf ("%s\n", _ ("Exit status: 0 solved or done, 1 impossible, 2 bad input or a failed write, "
                     "3 limit."));
}

static void
print_help (void)
{
  printf ("%s\n\n", _ ("Usage: decant-cli COMMAND [OPTION…] PUZZLE"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-11s%s\n", commands[i]->name, _ (commands[i]->summary));
  printf ("\n%s\n\n", _ ("“decant-cli COMMAND --help” lists a command’s options, and "
                         "“decant-cli --version” gives the version."));
  print_notation ();
}

static JugExit
print_version (void)
{
  printf ("%s %s\n", JUG_PROGRAM, JUG_VERSION);
  return JUG_EXIT_DONE;
}

static gboolean
asks_for_help (const char *argument)
{
  return g_str_equal (argument, "--help") || g_str_equal (argument, "-h");
}

/* Only "--" and a letter starts an option, so "->" and "-3" reach the notation. */
static JugExit
run_command (const JugCommand *command, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_autofree char *name = g_strconcat (JUG_PROGRAM " ", command->name, NULL);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autofree char **words = g_new0 (char *, g_strv_length (arguments));
  g_autofree char *text = NULL;
  guint n_words = 0;

  g_set_prgname (name);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, command->summary);
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &rest, error))
    return JUG_EXIT_FAILED;

  for (char **word = rest + 1; *word != NULL; word++)
    if (asks_for_help (*word))
      {
        g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

        printf ("%s", help);
        print_notation ();
        return JUG_EXIT_DONE;
      }
    else if (g_str_equal (*word, "--version"))
      return print_version ();
    else if (g_str_has_prefix (*word, "--") && g_ascii_isalpha ((*word)[2]))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                     _ ("“%1$s” has no option “%2$s”"), command->name, *word);
        return JUG_EXIT_FAILED;
      }
    else if (!g_str_equal (*word, "--"))
      words[n_words++] = *word;
  if (command->run_on_files != NULL)
    return command->run_on_files (words, error);
  text = g_strjoinv (" ", words);
  return command->run (text, error);
}

static JugExit
run (char **arguments, GError **error)
{
  if (*arguments == NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give a command, as in “decant-cli solve 3 5 to 4”. "
                              "“decant-cli --help” lists them."));
      return JUG_EXIT_FAILED;
    }
  if (g_str_equal (*arguments, "--version"))
    return print_version ();
  if (asks_for_help (*arguments))
    {
      print_help ();
      return JUG_EXIT_DONE;
    }
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (*arguments, commands[i]->name))
      return run_command (commands[i], arguments, error);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("There is no command “%s”. “decant-cli --help” lists the commands."), *arguments);
  return JUG_EXIT_FAILED;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  JugExit status;

  /* A closed pipe or a full quota is a failed write like any other. */
  (void) signal (SIGPIPE, SIG_IGN);
  (void) signal (SIGXFSZ, SIG_IGN);

  /* Each of Pango's font threads would otherwise reserve 64 MiB of a limited address space. */
  mallopt (M_ARENA_MAX, 1);
  jug_locale_init ();

  status = run (argv + (argc > 0), &error);
  if ((fflush (stdout) != 0 || ferror (stdout)) && error == NULL)
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not write the output: %s"),
                 g_strerror (errno));
  if (error == NULL)
    return status;
  jug_print_error (error->message);
  return JUG_EXIT_FAILED;
}
