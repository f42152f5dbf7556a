/* What the commands of decant-cli share. A command is one file and one entry in main.c's table. */
#pragma once

#include "core/solve/jug-solve.h"

typedef enum
{
  JUG_EXIT_DONE,
  JUG_EXIT_IMPOSSIBLE, /* or a written solution that is not one */
  JUG_EXIT_FAILED,     /* bad input, a method that does not apply or a failed write */
  JUG_EXIT_LIMIT,
} JugExit;

typedef struct
{
  const char *name;
  const char *arguments; /* untranslated, for the usage line */
  const char *summary;   /* untranslated */

  /* Take text as G_OPTION_ARG_FILENAME: it arrives as typed, whatever the locale. May be NULL. */
  const GOptionEntry *options;

  /* @text is the arguments other than options, joined by spaces; it may be any bytes.
   * Sets @error only with JUG_EXIT_FAILED, and then always, unless it has printed the causes. */
  JugExit (*run) (const char *text, GError **error);

  /* In place of that, for a command that takes those arguments one by one. */
  JugExit (*run_on_files) (char **paths, GError **error);
} JugCommand;

extern const JugCommand jug_command_solve;
extern const JugCommand jug_command_check;
extern const JugCommand jug_command_explain;
extern const JugCommand jug_command_explore;
extern const JugCommand jug_command_targets;
extern const JugCommand jug_command_export;
extern const JugCommand jug_command_worksheet;
extern const JugCommand jug_command_publish;
extern const JugCommand jug_command_mark;

#define JUG_OPTION_JSON(flag)                                                                      \
  {                                                                                                \
    "json", 0, 0, G_OPTION_ARG_NONE, (flag), N_ ("Print one line of JSON"), NULL                   \
  }
#define JUG_OPTION_MEMORY(text)                                                                    \
  {                                                                                                \
    "memory", 0, 0, G_OPTION_ARG_FILENAME, (text),                                                 \
        N_ ("Let a search use this many MiB (default 1024)"), N_ ("MIB")                           \
  }

/* Fails if @option, whose value is @text, was left out or empty. */
gboolean jug_option_require (const char *option, const char *text, GError **error);

/* Reads the value of the whole-number @option. If @text is NULL, @value keeps its default. */
gboolean jug_option_parse_count (const char *option, const char *text, guint64 least, guint64 most,
                                 guint64 *value, GError **error);

/* The same for --memory, in MiB. */
gboolean jug_option_parse_memory (const char *text, JugSolveOptions *options, GError **error);

JugExit jug_outcome_get_exit (const JugOutcome *outcome);

/* "gcd", "memory" and so on, for JSON. */
const char *jug_reason_get_id (JugReason reason);
