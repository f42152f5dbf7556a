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

/* Of “#: key value”. Those before JUG_KEY_ANSWER are text for people. */
typedef enum
{
  JUG_KEY_NOTE,
  JUG_KEY_QUESTION,
  JUG_KEY_NUDGE,
  JUG_KEY_EXPLAIN,
  JUG_KEY_TEACHER,
  JUG_KEY_ANSWER,
  JUG_KEY_PICTURE,
  JUG_KEY_THEN,
  JUG_KEY_DIFFICULTY,
  JUG_KEY_ATTEMPT,
  JUG_KEY_PUPIL,
  JUG_KEY_UNKNOWN,
} JugKey;

typedef struct
{
  JugKey key;
  char *name; /* the key as written */
  char *value;
} JugProperty;

const char *jug_key_get_name (JugKey key);

JugLineKind jug_line_classify (const char *line);

/* Takes @text, and cuts it to JUG_MAX_TEXT characters with an ellipsis. Laying out a title as long
 * as a whole file would take hundreds of megabytes. */
char *jug_line_shorten (char *text);

/* These three take a line of kind JUG_LINE_PUZZLE. The title is "" if there is none. */
char *jug_line_dup_title (const char *line);
gboolean jug_line_parse_puzzle (const char *line, JugPuzzle *puzzle, GError **error);

/* The same puzzle, as typed, under @title, which may be any bytes. */
char *jug_line_retitle (const char *line, const char *title);

/* Returns FALSE, and leaves @property alone, unless @line is a property with a key. */
gboolean jug_line_read_property (const char *line, JugProperty *property);
void jug_property_clear (JugProperty *property);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JugProperty, jug_property_clear)

/* NULL if @value, which may be any bytes, is blank. */
char *jug_line_write_property (JugKey key, const char *value);
