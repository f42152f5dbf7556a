#include "core/jug-phrase.h"

#include "core/jug-list.h"
#include "core/jug-unit.h"

#include <glib/gi18n-lib.h>

#define QUOTES "\"“”「」＂"
#define QUOTED "[" QUOTES "][^" QUOTES "]*+[" QUOTES "]"
#define BARE "[^\\s=＝,;，；、()（）\\[\\]【】{}" QUOTES "]"
#define FIRST_STAND_IN 0xF0000 /* private characters, which folding leaves alone */

/* The length of the match of @pattern, which starts with ^, or 0. */
static gsize
measure (GRegex **regex, const char *pattern, const char *text)
{
  g_autofree char *found = NULL;

  return jug_text_search (regex, pattern, text, &found) ? strlen (found) : 0;
}

static gboolean
is_among (const char *characters, const char *at)
{
  return *at != '\0' && g_utf8_strchr (characters, -1, g_utf8_get_char (at)) != NULL;
}

/* Where the unit of one amount starts, or NULL. One that touches its number has no digits, so that
 * “1e3” stays a faulty number. */
static const char *
find_unit (const char *text)
{
  static GRegex *regex;
  gsize length = measure (&regex,
                          "^\\s*+[+＋]?[.．]?\\pN[\\pN.,/⁄∕．，／。\\s\\p{Cf}]*+"
                          "(?:(?<=\\s)(?=.)|-?(?=[\\pL\\p{Sc}\\p{So}]\\D*+$))",
                          text);

  return length > 0 ? text + length : NULL;
}

void
jug_phrase_init (JugPhrase *self, const char *text)
{
  static GRegex *regex;
  g_autofree char *plain = jug_text_quote (text);
  gboolean digits = plain[strspn (plain, "0123456789./")] == '\0';
  gsize named = digits ? 0 : measure (&regex, "^[^=＝]*+[=＝]", plain);
  char *number = plain + named;
  const char *unit = digits ? NULL : find_unit (number);

  *self = (JugPhrase){ .unit = g_strdup (unit) };
  if (named > 0)
    self->name = g_strndup (plain, g_utf8_prev_char (number) - plain);
  self->number = unit != NULL ? g_strndup (number, unit - number - (unit[-1] == '-'))
                              : g_strdup (named > 0 ? number : text);
}

void
jug_phrase_clear (JugPhrase *self)
{
  g_free (self->name);
  g_free (self->number);
  g_free (self->unit);
}

gboolean
jug_phrase_is_vat (const char *number)
{
  g_autofree char *folded = g_strstrip (jug_text_fold (number));

  return g_strv_contains ((const char *[]){ "vat", "缸", "水缸", NULL }, folded);
}

/* The joiners are part of the spelling in Persian, in Indic scripts and in emoji. */
static GString *
tidy_word (const char *text)
{
  g_autofree char *plain = jug_text_quote (text);
  GString *word = g_string_new (NULL);
  char *start = plain;
  char *last = g_utf8_find_prev_char (plain, strchr (plain, '\0'));

  if (last != NULL && last > plain && is_among (QUOTES, plain) && is_among (QUOTES, last))
    {
      *last = '\0';
      start = g_utf8_next_char (plain);
    }
  for (const char *at = start; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == ' ' ? word->len > 0 && word->str[word->len - 1] != ' '
                   : g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_FORMAT
                         || is_among ("\u200C\u200D", at))
      g_string_append_unichar (word, g_utf8_get_char (at));
  return g_string_truncate (word, strlen (g_strchomp (word->str)));
}

gboolean
jug_word_read (const char *text, char word[JUG_WORD_SIZE], GError **error)
{
  static GRegex *forbidden, *wordy;
  g_autoptr (GString) tidied = tidy_word (text);
  g_autofree char *found = NULL;

  if (g_utf8_strlen (tidied->str, -1) > JUG_MAX_WORD)
    return jug_refuse (error, JUG_ERROR_TOO_LARGE,
                       _ ("a name or a unit can have at most %d characters"), JUG_MAX_WORD);
  /* A colon ends a title in a set, and XML cannot hold the last two. */
  if (jug_text_search (&forbidden, "[=＝:：" QUOTES "\\p{Co}\\x{FFFD}\\x{FFFE}\\x{FFFF}]",
                       tidied->str, &found))
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("a name or a unit cannot contain “%s”"), found);
  if (tidied->len > 0
      && !jug_text_search (&wordy, "^(?![\\pN.,/⁄∕．，／。\\p{Cf}]).*[\\pL\\p{Sc}\\p{So}%]",
                           tidied->str, NULL))
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("“%s” cannot be a name or a unit: start it with a letter"), tidied->str);
  memset (word, 0, JUG_WORD_SIZE);
  memcpy (word, tidied->str, tidied->len);
  return TRUE;
}

char *
jug_word_to_notation (const char *word)
{
  static GRegex *regex;

  if (jug_text_search (&regex, "^\\pL[\\pL\\pM]*+$", word, NULL))
    return g_strdup (word);
  return g_strconcat ("\"", word, "\"", NULL);
}

/* The sentences of jug_say_puzzle (), in every language at once, since sets travel. */
static char *
reorder (const char *line)
{
#define OPENS "^[\\s\\x{FEFF}\"“'`]*+"
#define CLOSES "[\\s\"”'`.。!！?？]*+$"
  static const char *const patterns[][2] = {
    { OPENS "measure\\s(.+?)\\swith\\s++(?:a\\s++jug|jugs)\\s++of\\s(.+?)" CLOSES, "\\2 to \\1" },
    { OPENS "hold\\s(.+?)\\sin total in\\s++(?:a\\s++jug|jugs)\\s++of\\s(.+?)" CLOSES,
      "\\2 to total \\1" },
    { OPENS "用(?:容量为)?(.+?)的水?壶量出(.+?)" CLOSES, "\\1 to \\2" },
    { OPENS "用容量为(.+?)的壶[，,]使总水量为(.+?)" CLOSES, "\\1 to total \\2" },
  };
  static GRegex *regex[G_N_ELEMENTS (patterns)];

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
    if (jug_text_search (&regex[i], patterns[i][0], line, NULL))
      return g_regex_replace (regex[i], line, -1, 0, patterns[i][1], 0, NULL);
  return g_strdup (line);
}

/* With its “=”, which is not the start of an arrow. */
static gsize
measure_name (const char *at)
{
  static GRegex *regex;
  gsize length = measure (&regex, "^(?:" QUOTED "|(?!['`&])" BARE "++)\\s*+[=＝]\\s*+", at);
  g_autofree char *rest = jug_text_fold (length > 0 ? at + length : "");

  return rest[strspn (rest, "-=")] == '>' ? 0 : length;
}

static gsize
measure_number (const char *at)
{
  static GRegex *regex;

  return measure (&regex,
                  "^(?:\\d++\\s++(?=\\d++\\s*+[/⁄∕／]|\\p{No}))?[.．]?\\pN++"
                  "(?:(?:[.．。,，]|\\s*+[/⁄∕／]\\s*+)\\pN++)*+",
                  at);
}

/* With the space or hyphen before it. */
static gsize
measure_unit (const char *at, gboolean (*is_keyword) (const char *))
{
  static GRegex *gap, *word;
  const char *unit = at + measure (&gap, "^\\s*+-?", at);
  gsize length = measure (&word,
                          "^(?:fl oz\\b|(?:(?!和|量出|水?缸|单位)(?=\\pL)\\p{Han})++|\\p{Sc}"
                          "|(?:(?!\\p{Han})\\pL\\pM*+)++[²³]?)(?!\\d)",
                          unit);
  g_autofree char *folded = jug_text_fold (length > 0 ? unit : "");

  if (length == 0 || is_keyword (folded) || measure_name (unit) > 0)
    return 0;
  /* A lone letter, as in “to 3 n”, is more likely meant as a level. */
  if (length == 1 && unit > at && g_ascii_isalpha (*unit))
    return strchr ("lLg", *unit) != NULL ? unit + length - at : 0;
  return unit + length - at;
}

static gboolean
refuse_ambiguous (const char *before, const char *phrase, GError **error)
{
  g_autofree char *whole = g_strconcat (before != NULL ? before : "", phrase, NULL);
  g_autofree char *shown = jug_text_quote (whole);

  return jug_refuse (error, JUG_ERROR_INPUT,
                     _ ("“%s” could be one amount or two: write one as in 1.5 or 1500, or two "
                        "with a comma and a space between them"),
                     shown);
}

/* “3,5 L” and “1 500 ml” could each be one amount or two. @before is the line so far. */
static gboolean
check_single (const char *before, const char *number, const char *phrase, GError **error)
{
  static GRegex *comma, *group, *lead;
  g_autofree char *start = NULL;

  if (!jug_text_search (&comma, "[,，]", number, NULL)
      && !(g_str_has_prefix (phrase, number)
           && jug_text_search (&group, "^\\d{3}(?!\\d)", number, NULL)
           && jug_text_search (&lead, "(?<![\\d.\\p{Co}])\\d{1,3}\\s++$", before, &start)))
    return TRUE;
  return refuse_ambiguous (start, phrase, error);
}

/* So could “1 L 500 ml”, an amount and then less than one of its unit in a smaller one, unless that
 * would leave one jug only. @phrase ends with a unit of @length bytes, and @rest follows it. */
static gboolean
check_whole (const char *before, const char *phrase, gsize length, const char *rest,
             gboolean (*is_keyword) (const char *), GError **error)
{
  static GRegex *last;
  const char *next = rest + strspn (rest, " ");
  g_autofree char *number = g_strndup (next, measure_number (next));
  const char *end = next + strlen (number);
  g_autofree char *unit = g_strndup (end, *number != '\0' ? measure_unit (end, is_keyword) : 0);
  g_autofree char *following = g_strndup (rest, end + strlen (unit) - rest);
  g_autofree char *own = g_strdup (strchr (phrase, '\0') - length);
  g_auto (JugRational) ratio;
  g_auto (JugRational) value;

  mpq_init (ratio);
  mpq_init (value);
  if (!jug_unit_get_ratio (g_strchug (own), g_strchug (unit), ratio)
      || mpq_cmp_ui (ratio, 1, 1) <= 0 || !jug_number_parse (number, value, NULL, NULL)
      || mpq_cmp (value, ratio) >= 0)
    return TRUE;
  if (strpbrk (before, "0123456789") == NULL
      && jug_text_search (&last, "^\\s*+(?i:$|to\\b|from\\b|量出|[-=→])", rest + strlen (following),
                          NULL))
    return TRUE;
  return refuse_ambiguous (phrase, following, error);
}

/* The stand-in keeps the digits, by which the rest of the line is judged. */
static void
swap (JugPhrases *self, GString *line, const char *number, const char *phrase)
{
  g_autofree char *folded = jug_text_fold (number);
  gsize start = line->len;

  g_string_append_unichar (line, FIRST_STAND_IN + self->swaps->len);
  g_string_append (line, g_strdelimit (folded, " ", '+'));
  g_ptr_array_add (self->swaps, g_strdup (line->str + start));
  g_ptr_array_add (self->swaps, jug_text_quote (phrase));
}

/* Moves what starts at *@at, a clause, an amount or else a word or a character, to @line. */
static gboolean
hide_next (JugPhrases *self, const char **at, GString *line, gboolean (*is_keyword) (const char *),
           GError **error)
{
  static GRegex *clause, *value, *rule, *word;
  const char *start = *at;
  gsize name = measure_name (start);
  gsize keyword = name > 0 ? 0 : measure (&clause, "^(?:unit(?!\\pL)|单位)\\s*+", start);
  g_autofree char *number = g_strndup (start + name, measure_number (start + name));
  const char *end = start + name + strlen (number);
  gsize unit = *number != '\0' ? measure_unit (end, is_keyword) : 0;
  g_autofree char *phrase = g_strndup (start, end + unit - start);

  if (keyword > 0)
    {
      gsize length =
          measure (&value, "^(?:" QUOTED "|fl oz\\b|(?:(?![.。!?'`])" BARE ")++)", start + keyword);

      if (self->unit != NULL)
        return jug_refuse (error, JUG_ERROR_INPUT, _ ("“%s” appears twice"), "unit");
      if (length == 0 || measure (&rule, "^(?i:no-|whole-)", start + keyword) > 0)
        return jug_refuse (error, JUG_ERROR_INPUT, _ ("“unit” needs a word, as in “unit litres”"));
      self->unit = g_strndup (start + keyword, length);
      *at += keyword + length;
      g_string_append_c (line, ' ');
    }
  else if (name > 0 || unit > 0)
    {
      if (!check_single (line->str, number, phrase, error)
          || !check_whole (line->str, phrase, unit, end + unit, is_keyword, error))
        return FALSE;
      swap (self, g_string_append (line, name > 0 ? " " : ""), number, phrase);
      *at = end + unit + (unit > 0 && g_str_has_prefix (end + unit, ". ")); /* “gal.” */
    }
  else if (g_str_has_prefix (start, "和") || g_str_has_prefix (start, "量出"))
    {
      g_string_append (line, is_among ("和", start) ? " and " : " to ");
      *at += strlen (is_among ("和", start) ? "和" : "量出");
    }
  else
    {
      *at += measure (&word, "^(?s:[a-z]++|\\pN++(?:[.,]\\pN++)*+|.)", start);
      g_string_append_len (line, start, *at - start);
    }
  return TRUE;
}

char *
jug_phrases_hide (JugPhrases *self, const char *line, gboolean (*is_keyword) (const char *),
                  GError **error)
{
  static GRegex *plain;
  g_autofree char *ordered = NULL;
  g_autoptr (GString) hidden = NULL;

  /* Most lines have no phrase, and a set may have many thousands of them. */
  if (jug_text_search (&plain, "^(?:[0-9 ./_]|(?:from|to|total|cost|no-tap|no-drain)\\b)*+$", line,
                       NULL))
    return g_strdup (line);
  self->swaps = g_ptr_array_new_with_free_func (g_free);
  ordered = reorder (line);
  hidden = g_string_new (NULL);
  for (const char *at = ordered; *at != '\0';)
    if (!hide_next (self, &at, hidden, is_keyword, error))
      return NULL;
  return g_string_free (g_steal_pointer (&hidden), FALSE);
}

void
jug_phrases_restore (const JugPhrases *self, char **text)
{
  GString *restored = g_string_new (*text);

  for (guint i = 0; self->swaps != NULL && i < self->swaps->len; i += 2)
    g_string_replace (restored, self->swaps->pdata[i], self->swaps->pdata[i + 1], 0);
  g_free (*text);
  *text = g_string_free (restored, FALSE);
}

void
jug_phrases_clear (JugPhrases *self)
{
  g_clear_pointer (&self->swaps, g_ptr_array_unref);
  g_free (self->unit);
}
