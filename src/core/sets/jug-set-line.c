#include "core/sets/jug-set-line.h"

#include "core/jug-list.h"

#include <glib/gi18n-lib.h>

static gboolean
is_space (gunichar c)
{
  return g_unichar_isspace (c) || c == 0xFEFF || (c != 0 && g_unichar_iscntrl (c));
}

static const char *
skip_spaces (const char *text)
{
  while (is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

/* Trims the text, and turns line breaks and other controls into @gap; a run into one, if a space.
 */
static char *
tidy_with (const char *text, const char *end, char gap)
{
  GString *tidied = g_string_new (NULL);
  gsize kept = 0;

  for (text = skip_spaces (text); text < end; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      if (!g_unichar_iscntrl (c) && c != 0x2028 && c != 0x2029)
        g_string_append_unichar (tidied, c);
      else if (tidied->len == kept || gap != ' ')
        g_string_append_c (tidied, gap);
      if (!is_space (c))
        kept = tidied->len;
    }
  return g_string_free (g_string_truncate (tidied, kept), FALSE);
}

static char *
tidy (const char *text, const char *end)
{
  return tidy_with (text, end, ' ');
}

static const char *
find_last_colon (const char *line)
{
  const char *narrow = strrchr (line, ':');
  const char *wide = g_strrstr (narrow != NULL ? narrow : line, "：");

  return wide != NULL ? wide : narrow;
}

static const char *
get_notation (const char *line)
{
  const char *colon = find_last_colon (line);

  return skip_spaces (colon != NULL ? g_utf8_next_char (colon) : line);
}

/* Joining two files leaves one in the middle, which is no indent. */
static const char *
skip_byte_order_marks (const char *line)
{
  while (g_utf8_get_char (line) == 0xFEFF)
    line = g_utf8_next_char (line);
  return line;
}

/* Whether @line is “#1: 3 5 to 4”, which may be a numbered puzzle or one that is commented out. */
static gboolean
is_hash_numbered (const char *line)
{
  static GRegex *regex;
  g_autofree char *number = NULL;
  JugPuzzle puzzle;

  line = skip_byte_order_marks (line);
  return *line == '#'
         && jug_text_search (&regex, "^#\\d++\\pL?(?: *+[:：、]|[.)]\\s|\\t)", line, &number)
         && jug_notation_parse (get_notation (line + strlen (number)), &puzzle, NULL);
}

/* Whether the last colon of “Small: 2, Large: 7 to 3” or “2:7 to 3” left one jug outside the title.
 * Quotation marks round the puzzle say that this is meant. */
static gboolean
has_jugs_in_title (const char *line)
{
  static GRegex *regex;
  g_autofree char *title = g_strndup (line, MIN (get_notation (line) - line, 4L * JUG_MAX_TEXT));
  JugPuzzle puzzle;

  return g_unichar_isdigit (g_utf8_get_char (get_notation (line)))
         && g_utf8_validate (title, -1, NULL)
         && jug_text_search (
             &regex, "(?:\\D[:：=]|[:：=]\\s)\\s*+\\d[^:：\\pL]*+\\pL[^:：]*+[:：]\\s*+$|\\d[:：]$",
             title, NULL)
         && jug_notation_parse (get_notation (line), &puzzle, NULL) && puzzle.n_jugs == 1;
}

/* Whether @notation is a puzzle as it is printed, though it starts with a name or a vat. */
static gboolean
starts_with_word (const char *notation)
{
  JugPuzzle puzzle;

  return jug_notation_parse (notation, &puzzle, NULL)
         && (*puzzle.name[0] != '\0' || jug_puzzle_is_vat (&puzzle, 0));
}

/* Such a line is never a title, or an indented one that ends in a puzzle would be shown. */
static gboolean
is_private_note (const char *text)
{
  return g_str_has_prefix (text, "#:")
         && g_ascii_strncasecmp (skip_spaces (text + strlen ("#:")), "teacher", strlen ("teacher"))
                == 0;
}

JugLineKind
jug_line_classify (const char *line)
{
  const char *text = skip_spaces (line);
  gunichar first = g_utf8_get_char (get_notation (text));

  line = skip_byte_order_marks (line);
  if (*text != '#')
    return *text == '\0' ? JUG_LINE_BLANK : JUG_LINE_PUZZLE;
  if (is_private_note (text))
    return JUG_LINE_PROPERTY;
  /* Indenting is how a title starts with “#”. Unless a number or a named jug follows a colon, it
   * is a comment. */
  if ((text > line && first != '#' && first != 0
       && (!g_unichar_isalpha (first) || starts_with_word (get_notation (text))))
      || is_hash_numbered (line))
    return JUG_LINE_PUZZLE;
  return text[1] == ':' ? JUG_LINE_PROPERTY : JUG_LINE_COMMENT;
}

char *
jug_line_shorten (char *text)
{
  g_autofree char *whole = text;

  if (g_utf8_strlen (whole, -1) <= JUG_MAX_TEXT)
    return g_steal_pointer (&whole);
  *g_utf8_offset_to_pointer (whole, JUG_MAX_TEXT - 1) = '\0';
  return g_strconcat (whole, "…", NULL);
}

char *
jug_line_dup_title (const char *line)
{
  const char *colon = find_last_colon (line);

  return tidy (line, colon != NULL ? colon : line);
}

gboolean
jug_line_parse_puzzle (const char *line, JugPuzzle *puzzle, GError **error)
{
  const char *notation = get_notation (line);
  g_autofree char *text = tidy_with (notation, strchr (notation, '\0'), '\t');
  const char *doubt = NULL;

  if (is_hash_numbered (line))
    doubt =
        _ ("A line that starts with “#” is a comment: put a space before the “#” to make this a "
           "puzzle, or after it to leave it out");
  else if (has_jugs_in_title (line))
    doubt =
        _ ("Everything before the last colon is the title: write the capacities together, as in "
           "“3 5 to 4”");
  if (doubt != NULL)
    g_set_error_literal (error, JUG_ERROR, JUG_ERROR_INPUT, doubt);
  return doubt == NULL && jug_notation_parse (text, puzzle, error);
}

char *
jug_line_retitle (const char *line, const char *title)
{
  g_autofree char *valid = g_utf8_make_valid (title, -1);
  g_autofree char *tidied = tidy (valid, strchr (valid, '\0'));
  g_autofree char *titled = NULL;

  if (*tidied == '\0')
    return g_strdup (get_notation (line));
  if (is_private_note (tidied))
    tidied[1] = ' ';
  titled = g_strconcat (*tidied == '#' ? " " : "", tidied, ": ", get_notation (line), NULL);
  if (has_jugs_in_title (titled))
    return g_strconcat (*tidied == '#' ? " " : "", tidied, ": \"", get_notation (line), "\"", NULL);
  return g_steal_pointer (&titled);
}

static const char *const key_names[JUG_KEY_UNKNOWN] = {
  "note",    "question", "nudge",      "explain", "teacher", "answer",
  "picture", "then",     "difficulty", "attempt", "pupil",
};

const char *
jug_key_get_name (JugKey key)
{
  return key_names[key];
}

static gboolean
is_colon (gunichar c)
{
  return c == ':' || c == 0xFF1A;
}

gboolean
jug_line_read_property (const char *line, JugProperty *property)
{
  const char *name;
  const char *end;
  gunichar c;

  if (jug_line_classify (line) != JUG_LINE_PROPERTY)
    return FALSE;
  name = end = skip_spaces (skip_spaces (line) + strlen ("#:"));
  while ((c = g_utf8_get_char (end)) != 0 && !is_space (c) && !is_colon (c))
    end = g_utf8_next_char (end);
  if (end == name)
    return FALSE;
  *property =
      (JugProperty){ 0, g_strndup (name, end - name),
                     tidy (is_colon (c) ? g_utf8_next_char (end) : end, strchr (end, '\0')) };
  while (property->key < JUG_KEY_UNKNOWN
         && g_ascii_strcasecmp (property->name, key_names[property->key]) != 0)
    property->key++;
  return TRUE;
}

void
jug_property_clear (JugProperty *property)
{
  g_free (property->name);
  g_free (property->value);
}

char *
jug_line_write_property (JugKey key, const char *value)
{
  g_autofree char *valid = g_utf8_make_valid (value, -1);
  g_autofree char *tidied = tidy (valid, strchr (valid, '\0'));

  return *tidied != '\0' ? g_strdup_printf ("#: %s %s", key_names[key], tidied) : NULL;
}
