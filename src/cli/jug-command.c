#include "cli/jug-command.h"

#include "explain/jug-words.h"

#include <glib/gi18n-lib.h>

gboolean
jug_option_require (const char *option, const char *text, GError **error)
{
  if (text != NULL && *text != '\0')
    return TRUE;
  /* Translators: %s is an option, such as "--output". */
  return jug_refuse (error, JUG_ERROR_INPUT, _ ("This command needs %s. --help says more."),
                     option);
}

gboolean
jug_option_parse_count (const char *option, const char *text, guint64 least, guint64 most,
                        guint64 *value, GError **error)
{
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, value, NULL))
    return TRUE;
  from = jug_say_count (least);
  to = jug_say_count (most);
  /* Translators: %1$s is an option, such as "--first"; %4$s is what was typed. */
  return jug_refuse (error, JUG_ERROR_INPUT,
                     _ ("%1$s needs a whole number from %2$s to %3$s, not “%4$s”"), option, from,
                     to, text);
}

gboolean
jug_option_parse_memory (const char *text, JugSolveOptions *options, GError **error)
{
  guint64 mebibytes = JUG_DEFAULT_MEMORY >> 20;

  if (!jug_option_parse_count ("--memory", text, 1, G_MAXSIZE >> 20, &mebibytes, error))
    return FALSE;
  options->memory = mebibytes << 20;
  return TRUE;
}

JugExit
jug_outcome_get_exit (const JugOutcome *outcome)
{
  if (outcome->kind == JUG_OUTCOME_SOLVED)
    return JUG_EXIT_DONE;
  return outcome->kind == JUG_OUTCOME_IMPOSSIBLE ? JUG_EXIT_IMPOSSIBLE : JUG_EXIT_LIMIT;
}

const char *
jug_reason_get_id (JugReason reason)
{
  static const char *const ids[] = {
    [JUG_REASON_GCD] = "gcd",
    [JUG_REASON_CAPACITY] = "capacity",
    [JUG_REASON_REMAINDER] = "remainder",
    [JUG_REASON_INTERIOR] = "interior",
    [JUG_REASON_UNREACHABLE] = "unreachable",
    [JUG_REASON_MEMORY] = "memory",
    [JUG_REASON_WORK] = "work",
  };

  return ids[reason];
}
