#include "core/jug-list.h"

#include <glib/gi18n-lib.h>

gboolean
jug_text_search (GRegex **regex, const char *pattern, const char *text, char **found)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter (regex))
    g_once_init_leave (regex, g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL));
  if (!g_regex_match (*regex, text, 0, &match))
    return FALSE;
  if (found != NULL)
    *found = g_match_info_fetch (match, 0);
  return TRUE;
}

static gsize
count_digits (const char *text)
{
  return strspn (text, "0123456789");
}

gsize
jug_match_word (const char *text, const char *at, const char *word)
{
  const char *end = at;

  if (at > text && g_ascii_isalpha (at[-1]))
    return 0;
  for (; *word != '\0'; word++)
    if (*word == '-' || *word == ' ')
      end += strspn (end, "-_ ");
    else if (*end++ != *word)
      return 0;
  return g_ascii_isalpha (*end) ? 0 : end - at;
}

#define BRACKETS "()[]{}"
#define SEPARATORS " ,;&" BRACKETS

/* What stands between two words of a list. A list that mixes these may not mean what it seems. */
typedef enum
{
  GAP_SPACE,
  GAP_BEFORE_FRACTION, /* the space of “2 1/2” */
  GAP_DIGIT_COMMA,     /* the comma of “2,5” */
  GAP_COMMA,
  GAP_SEMICOLON,
  GAP_AND,
  GAP_BRACKET,
  GAP_ELSEWHERE, /* another list of the puzzle is separated by more than spaces */
  N_GAPS,
} Gap;

/* Two words in a row, in a tidied clause. */
typedef struct
{
  const char *first;
  const char *gap;
  const char *second; /* empty after the last word */
  const char *end;
} Pair;

/* Closes up “2 / 3”, and turns “and” into “&”. */
static void
tidy_clause (char *clause)
{
  char *out = clause;

  for (char *at = clause; *at != '\0'; at++)
    {
      if (at > clause && jug_match_word (clause, at, "and") > 0)
        memset (at, '&', strlen ("and"));
      while (*at == '/' && out > clause && out[-1] == ' ')
        out--;
      if (*at != ' ' || out == clause || out[-1] != '/')
        *out++ = *at;
    }
  *out = '\0';
}

/* The pair that starts with the first word from @text on. */
static Pair
find_pair (const char *text)
{
  Pair pair = { text + strspn (text, SEPARATORS) };

  pair.gap = pair.first + strcspn (pair.first, SEPARATORS);
  pair.second = pair.gap + strspn (pair.gap, SEPARATORS);
  pair.end = pair.second + strcspn (pair.second, SEPARATORS);
  return pair;
}

/* Whether @word starts as “½” and “1⁄2” do, which the printer never writes. */
static gboolean
is_typeset_fraction (const char *word)
{
  return g_unichar_type (g_utf8_get_char (word)) == G_UNICODE_OTHER_NUMBER
         || g_str_has_prefix (word + count_digits (word), "⁄");
}

static Gap
classify_gap (Pair pair)
{
  gsize length = pair.second - pair.gap;
  gboolean whole = pair.first + count_digits (pair.first) == pair.gap;

  if (strcspn (pair.gap, BRACKETS) < length)
    return GAP_BRACKET;
  if (strcspn (pair.gap, "&") < length)
    return GAP_AND;
  if (strcspn (pair.gap, ";") < length)
    return GAP_SEMICOLON;
  if (*pair.gap == ',' && g_ascii_isdigit (pair.gap[-1]) && g_ascii_isdigit (pair.gap[1]))
    return GAP_DIGIT_COMMA;
  if (strcspn (pair.gap, ",") < length)
    return GAP_COMMA;
  if (whole
      && (pair.second[count_digits (pair.second)] == '/' || is_typeset_fraction (pair.second)))
    return GAP_BEFORE_FRACTION;
  return GAP_SPACE;
}

static gboolean
is_listed (const gboolean used[N_GAPS])
{
  return used[GAP_COMMA] || used[GAP_SEMICOLON] || used[GAP_AND] || used[GAP_ELSEWHERE];
}

#define THOUSANDS                                                                                  \
  _ ("“%s” is ambiguous: write thousands without a separator, and put a space "                \
     "after a comma between two numbers")

/* Returns a complaint with one %s for the pair, or NULL if it has one reading. @used says which
 * gaps its list has. */
static const char *
find_doubt (Pair pair, const gboolean used[N_GAPS])
{
  Gap gap = classify_gap (pair);
  const char *after_digits = pair.first + count_digits (pair.first);
  gsize digits = count_digits (pair.second);
  gboolean padded = *pair.second == '0' && *pair.first != '0'; /* the end of “1,05” or “1 000” */

  if (gap == GAP_BRACKET)
    return _ ("“%s” is ambiguous: brackets can only go round a whole list");
  if (*after_digits == '.' && after_digits > pair.first && after_digits + 1 == pair.gap)
    return _ ("“%s” is ambiguous: leave out the question's number, or the space after the point");
  if (gap == GAP_DIGIT_COMMA ? digits == 3 || (padded && digits > 3)
                             : gap <= GAP_BEFORE_FRACTION && padded && digits >= 3)
    return THOUSANDS;
  if (gap == GAP_DIGIT_COMMA && (used[GAP_SPACE] || used[GAP_BEFORE_FRACTION]))
    return _ ("“%s” is ambiguous in a list that also uses spaces: use a point for decimals, or put "
              "a space after the comma");
  if (gap == GAP_DIGIT_COMMA && (used[GAP_SEMICOLON] || used[GAP_AND] || (padded && digits > 1)))
    return _ ("“%s” is ambiguous: use a point for decimals, or put a space after the comma");
  if (gap == GAP_SEMICOLON && (used[GAP_SPACE] || used[GAP_COMMA]))
    return _ ("“%s” is ambiguous: separate all the numbers of a list in the same way");
  if (gap == GAP_BEFORE_FRACTION
      && (is_listed (used) ? used[GAP_SPACE] : is_typeset_fraction (pair.second)))
    return _ ("“%s” could be one number or two: put a comma and a space between all the numbers");
  if (gap == GAP_SPACE && g_str_equal (pair.second, "?") && *pair.first != '?')
    return _ ("“%s” is ambiguous: write _ for any level, or leave out the question mark");
  return NULL;
}

/* Spaces alone always separate, as the printer relies on. Where something else separates, “2 1/2”
 * is one word. */
gboolean
jug_list_split (char *clause, gboolean *punctuated, GStrv *words, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean used[N_GAPS] = { [GAP_ELSEWHERE] = *punctuated };
  const char *start = NULL;

  tidy_clause (clause);
  for (Pair pair = find_pair (clause); *pair.second != '\0'; pair = find_pair (pair.gap))
    used[classify_gap (pair)] = TRUE;

  for (Pair pair = find_pair (clause); *pair.first != '\0'; pair = find_pair (pair.gap))
    {
      const char *doubt = *pair.second != '\0' ? find_doubt (pair, used) : NULL;
      g_autofree char *text = NULL;

      if (start == NULL)
        start = pair.first;
      if (doubt != NULL)
        {
          text = g_strndup (pair.first, pair.end - pair.first);
          return jug_refuse (error, JUG_ERROR_INPUT, doubt, text);
        }
      if (classify_gap (pair) == GAP_BEFORE_FRACTION && is_listed (used))
        continue;
      text = g_strndup (start, pair.gap - start);
      g_strv_builder_add (builder, text);
      start = NULL;
    }
  *words = g_strv_builder_end (builder);
  *punctuated = is_listed (used) || used[GAP_DIGIT_COMMA];
  return TRUE;
}

#define NUMBERED _ ("“%s” is ambiguous: put a colon after a question's number, as in “1: 3 5 to 4”")

gboolean
jug_list_check_unfolded (const char *text, GError **error)
{
  static GRegex *thin, *tabbed, *spaced, *numbered;
  g_autofree char *found = NULL;
  const char *doubt = NULL;

  /* Typesetters and spreadsheets group thousands with thin and no-break spaces. */
  if (jug_text_search (&thin, "\\b[0-9]++[\u00A0\u2007\u2009\u202F][0-9]{3}(?![0-9])", text,
                       &found))
    doubt = THOUSANDS;
  /* A pasted row of cells, of which only one is the puzzle. */
  else if (jug_text_search (&spaced, "\\d(?:[\\p{Zs},;，；、&]|and)++[\\d_]", text, NULL)
           && jug_text_search (&tabbed, "\\b\\d++ *+\\t\\s*+\\d++", text, &found))
    doubt = _ ("“%s” is split by a tab: leave out the other columns, or put a colon after a "
               "question's number, as in “1: 3 5 to 4”");
  /* “1．3 5”, unless the digits are full-width too, and “1, 3 5”. */
  else if (jug_text_search (
               &numbered,
               "^\\s*+(?:\\d++．[0-9]++|[0-9]++．\\d++|\\d++[,，]\\s++\\d++(?=\\s++\\d++(?![/⁄])))",
               text, &found))
    doubt = NUMBERED;

  if (doubt != NULL)
    {
      g_autofree char *shown = jug_text_quote (found);

      g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT, doubt, shown);
    }
  return doubt == NULL;
}
