#include "core/play/jug-written-text.h"

#include <glib/gi18n-lib.h>

#define SEPARATORS " ,;:|\""

/* The folded line, with every bracket round and every arrow a “>”. */
static char *
simplify (const char *line)
{
  g_autofree char *folded = jug_text_fold (line);
  GString *text = g_string_new (NULL);

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == '>' || (c >= U'←' && c <= U'⇿'))
        {
          while (text->len > 0 && strchr ("-=", text->str[text->len - 1]) != NULL)
            g_string_truncate (text, text->len - 1);
          c = '>';
        }
      else if (c == '<' || c == '[' || c == '{')
        c = '(';
      else if (c == ']' || c == '}')
        c = ')';
      g_string_append_unichar (text, c);
    }
  return g_string_free (text, FALSE);
}

/* Skips “1.”, “1)”, “(1)”, “Step 1:” and the like. With one jug, “(1)” is a state. */
static const char *
skip_numbering (const JugPuzzle *puzzle, const char *line)
{
  static GRegex *numbering;
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;

  if (g_once_init_enter (&numbering))
    g_once_init_leave (
        &numbering,
        g_regex_new ("^[ \\p{L}]*+\\(?[0-9]++\\p{L}*+(?:[:)]|\\.(?![0-9]))(?= *[^ ])", 0, 0, NULL));
  if (g_regex_match (numbering, line, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &end);
  return puzzle->n_jugs == 1 && memchr (line, '(', end) != NULL ? line : line + end;
}

static gboolean
has_digit (const char *word)
{
  for (; *word != '\0'; word = g_utf8_next_char (word))
    if (g_ascii_isdigit (*word)
        || g_unichar_type (g_utf8_get_char (word)) == G_UNICODE_OTHER_NUMBER)
      return TRUE;
  return FALSE;
}

/* The parts of @piece that hold numbers. Others are remarks, such as “Fill B”. */
static GStrv
find_numbers (const char *piece, const char *separators)
{
  g_auto (GStrv) words = g_strsplit_set (piece, separators, -1);
  g_autoptr (GStrvBuilder) numbers = g_strv_builder_new ();

  for (char **word = words; *word != NULL; word++)
    if (has_digit (*word))
      g_strv_builder_add (numbers, g_strstrip (*word));
  return g_strv_builder_end (numbers);
}

/* Reads @piece as one state whose levels have spaces or commas in them: “2 1/2, 0” or “2,5; 0”. */
static gboolean
add_loose_state (const JugPuzzle *puzzle, const char *piece, const char *separator,
                 GPtrArray *states)
{
  g_auto (GStrv) levels = find_numbers (piece, separator);
  g_auto (JugRational) value;

  mpq_init (value);
  if (g_strv_length (levels) != puzzle->n_jugs)
    return FALSE;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!jug_number_parse (levels[j], value, NULL, NULL))
      return FALSE;
  g_ptr_array_add (states, g_steal_pointer (&levels));
  return TRUE;
}

/* Whether “2,5 1,5” could as well be two decimals as two states. */
static gboolean
may_have_decimal_commas (const JugPuzzle *puzzle, const char *piece)
{
  if (puzzle->unit == 1 || strpbrk (piece, "./") != NULL)
    return FALSE;
  for (const char *at = strchr (piece, ','); at != NULL; at = strchr (at + 1, ','))
    if (at > piece && g_ascii_isdigit (at[-1]) && g_ascii_isdigit (at[1]))
      return TRUE;
  return FALSE;
}

static gboolean
refuse (GError **error, const char *piece, const char *cause)
{
  enum
  {
    SHOWN = 40,
  };
  gboolean cut = g_utf8_strlen (piece, -1) > SHOWN;
  g_autofree char *shown = cut ? g_utf8_substring (piece, 0, SHOWN) : g_strdup (piece);

  /* Translators: %1$s is what was typed, %2$s is “…” or nothing, and %3$s says what to change. */
  g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT, _ ("cannot read “%1$s%2$s”: %3$s"),
               g_strstrip (shown), cut ? "…" : "", cause);
  return FALSE;
}

typedef enum
{
  PIECE_BRACKETED, /* one state */
  PIECE_BARE,      /* any number of states */
  PIECE_ASIDE,     /* the same, but beside bracketed ones, so a lone number is a remark */
} PieceKind;

static gboolean
add_piece (const JugPuzzle *puzzle, const char *piece, PieceKind kind, GPtrArray *states,
           GError **error)
{
  g_auto (GStrv) numbers = find_numbers (piece, SEPARATORS);
  guint count = g_strv_length (numbers);
  guint n = puzzle->n_jugs;

  g_assert (n > 0);
  if (count == 0 || (count == 1 && kind == PIECE_ASIDE))
    return TRUE;
  if (count > n
      && ((kind == PIECE_BRACKETED && add_loose_state (puzzle, piece, ";", states))
          || add_loose_state (puzzle, piece, ",", states)))
    return TRUE;
  if (kind == PIECE_BRACKETED ? count != n : count % n != 0)
    {
      g_autofree char *cause = g_strdup_printf (
          ngettext ("a state needs %u level", "a state needs %u levels, one for each jug", n), n);

      return refuse (error, piece, cause);
    }
  if (count > n && may_have_decimal_commas (puzzle, piece))
    return refuse (error, piece, _ ("put brackets round each state, and use a point for decimals"));

  for (guint i = 0; i < count; i += n)
    {
      GStrv levels = g_new0 (char *, n + 1);

      for (guint j = 0; j < n; j++)
        levels[j] = g_strdup (numbers[i + j]);
      g_ptr_array_add (states, levels);
    }
  return TRUE;
}

GPtrArray *
jug_written_split (const JugPuzzle *puzzle, const char *line, GError **error)
{
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *simple = simplify (line);
  const char *text = skip_numbering (puzzle, simple);
  PieceKind outside = strchr (text, '(') != NULL ? PIECE_ASIDE : PIECE_BARE;

  for (PieceKind kind = outside; *text != '\0';)
    {
      gsize length = strcspn (text, "()>");
      g_autofree char *piece = g_strndup (text, length);

      if (!add_piece (puzzle, piece, kind, states, error))
        return NULL;
      text += length;
      kind = *text == '(' ? PIECE_BRACKETED : outside;
      text += *text != '\0';
    }
  return g_steal_pointer (&states);
}
