/* The syntax of one line of a .jugs file. Lines are UTF-8, without their line break. */
#pragma once

#include "core/jug-notation.h"

typedef enum
{
  JUG_LINE_BLANK,
  JUG_LINE_COMMENT,
  JUG_LINE_PROPERTY,
  JUG_LINE_PUZZLE, /* or meant as one */
} JugLineKind;

JugLineKind jug_line_classify (const char *line);

/* Takes @text, and cuts it to JUG_MAX_TEXT characters with an ellipsis. Laying out a title as long
 * as a whole file would take hundreds of megabytes. */
char *jug_line_shorten (char *text);

/* These three take a line of kind JUG_LINE_PUZZLE. The title is "" if there is none. */
char *jug_line_dup_title (const char *line);
gboolean jug_line_parse_puzzle (const char *line, JugPuzzle *puzzle, GError **error);

/* The same puzzle, as typed, under @title, which may be any bytes. */
char *jug_line_retitle (const char *line, const char *title);

/* The value, if @line is the property @key; otherwise NULL. */
char *jug_line_dup_value (const char *line, const char *key);
