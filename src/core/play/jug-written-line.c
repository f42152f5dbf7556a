#include "core/play/jug-written-line.h"

#include "core/jug-unit.h"

/* Kinds that do not outlive this file. */
enum
{
  NOISE = ' ',
  JUG_WORD = 'J',
  LARGEST = 'L',
  SMALLEST = 'S',
  VAT = 'V',
  OUTSIDE = 'O',
};

/* The puzzle's own words, folded: each jug's name, then the unit. */
typedef struct
{
  char *word[JUG_MAX_JUGS + 1];
} OwnWords;

static const struct
{
  char kind;
  const char *words;
} vocabulary[] = {
  { JUG_TOKEN_FILL,
    "fill fills filled filling refill 装满 灌满 加满 注满 倒满 接满 盛满 填满 打满" },
  { JUG_TOKEN_EMPTY,
    "empty empties emptied emptying drop dump discard drain out away 倒空 清空 排空 "
    "倒掉 倒光" },
  { OUTSIDE, "ground floor sink" },
  { JUG_TOKEN_POUR, "pour pours poured pouring transfer tip decant 倒" },
  { JUG_TOKEN_REPEAT, "repeat twice times etc 重复" },
  { JUG_TOKEN_TAP, "tap faucet pump 龙头" },
  { JUG_TOKEN_FROM, "from with use using 从 用" },
  { JUG_TOKEN_IT, "it 它" },
  { JUG_TOKEN_TO, "to into onto 入 进 到 往 向 给" },
  { JUG_TOKEN_IN, "in" },
  { JUG_TOKEN_UNTIL, "until till leaving which because 直到 剩" },
  { JUG_TOKEN_GOAL, "goal target capacity capacities 目标 容量" },
  { JUG_TOKEN_IS, "is are has holds contains 有" },
  { JUG_TOKEN_STOP, "then and 然后 再" },
  { JUG_WORD, "jug bucket container bottle jar can pitcher vessel 壶 桶 杯 瓶 容器 水壶 水桶" },
  { LARGEST, "big bigger biggest large larger largest 大" },
  { SMALLEST, "small smaller smallest little 小" },
  { VAT, "vat tub tank barrel 缸 水缸 大缸" },
  { NOISE, "the of water l ml litre litres liter liters gal gallon gallons pint pints quart quarts "
           "oz 升 斤 毫升 加仑 的 水 中 里" },
};

static char
look_up (const char *text, gsize length)
{
  static GHashTable *kinds;
  g_autofree char *word = g_strndup (text, length);

  if (g_once_init_enter (&kinds))
    {
      GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint i = 0; i < G_N_ELEMENTS (vocabulary); i++)
        {
          g_autofree char **words = g_strsplit (vocabulary[i].words, " ", -1);

          for (char **key = words; *key != NULL; key++)
            g_hash_table_insert (table, *key, GINT_TO_POINTER (vocabulary[i].kind));
        }
      g_once_init_leave (&kinds, table);
    }
  return (char) GPOINTER_TO_INT (g_hash_table_lookup (kinds, word));
}

/* The one jug with the largest or the smallest capacity. */
static guint8
find_extreme (const JugPuzzle *puzzle, gboolean largest)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      guint beaten = 0;

      for (guint k = 0; k < puzzle->n_jugs; k++)
        beaten += puzzle->capacity[largest ? j : k] > puzzle->capacity[largest ? k : j]
                  || jug_puzzle_is_vat (puzzle, k);
      if (beaten + 1 == puzzle->n_jugs && !jug_puzzle_is_vat (puzzle, j))
        return j;
    }
  return JUG_UNKNOWN_JUG;
}

static gboolean
is_digit (const char *at)
{
  return g_ascii_isdigit (*at) || g_unichar_type (g_utf8_get_char (at)) == G_UNICODE_OTHER_NUMBER;
}

/* Whether @at is a digit, or a mark between two parts of a number. */
static gboolean
continues_number (const char *at)
{
  return is_digit (at)
         || ((*at == '.' || *at == '/' || g_str_has_prefix (at, "⁄"))
             && is_digit (g_utf8_next_char (at)));
}

static char
scan_word (const JugPuzzle *puzzle, JugToken *token)
{
  const char *at = token->text;
  const char *second = g_utf8_next_char (at);
  guint letter = *at >= 'x' ? *at - 'x' : *at - 'a';
  char kind = 0;

  if (g_ascii_isalpha (*at))
    token->length = strspn (at, "abcdefghijklmnopqrstuvwxyz");
  else if (*second != '\0' && look_up (at, g_utf8_next_char (second) - at) != 0)
    token->length = g_utf8_next_char (second) - at;

  if (token->length == 1 && letter < JUG_MAX_JUGS)
    {
      token->jug = letter < puzzle->n_jugs ? letter : JUG_UNKNOWN_JUG;
      return JUG_TOKEN_JUG;
    }
  kind = look_up (at, token->length);
  if (kind == OUTSIDE)
    return JUG_TOKEN_EMPTY;
  if (kind == VAT && __builtin_popcount (puzzle->vats) == 1)
    {
      token->jug = __builtin_ctz (puzzle->vats);
      return JUG_TOKEN_JUG;
    }
  if (kind == VAT)
    return puzzle->vats != 0 ? JUG_WORD : JUG_TOKEN_WORD;
  if (kind != LARGEST && kind != SMALLEST)
    return (char) (kind != 0 ? kind : JUG_TOKEN_WORD);
  token->jug = find_extreme (puzzle, kind == LARGEST);
  return JUG_TOKEN_JUG;
}

/* Sets the length of the token at @token's text, and returns its kind. @before is the character
 * before it. */
static char
scan (const JugPuzzle *puzzle, char before, JugToken *token)
{
  const char *at = token->text;
  const char *end = g_utf8_next_char (at);
  gsize dashes = strspn (at, "-=");
  gboolean joined = g_ascii_isalnum (before) && g_ascii_isdigit (*end); /* as in “0-7” and “1.” */
  gunichar c = g_utf8_get_char (at);

  token->length = end - at;
  if (is_digit (at)
      || (strchr ("-.", *at) != NULL && strchr (" (,", before) != NULL && is_digit (end)))
    {
      while (continues_number (end))
        end = g_utf8_next_char (end);
      token->length = end - at;
      return JUG_TOKEN_NUMBER;
    }
  if (dashes > 0 && at[dashes] == '>')
    {
      token->length = dashes + 1;
      return JUG_TOKEN_ARROW;
    }
  if (dashes > 1)
    {
      token->length = dashes;
      return JUG_TOKEN_STOP;
    }
  if (g_unichar_isalpha (c))
    return scan_word (puzzle, token);
  if (c >= U'←' && c <= U'⇿')
    return JUG_TOKEN_ARROW;
  if (c >= 0x80)
    return c >= U'─' && c <= U'╿' ? JUG_TOKEN_COMMA : JUG_TOKEN_WORD; /* a drawn table's rules */
  if (strchr ("([{<", *at) != NULL)
    return JUG_TOKEN_OPEN;
  if (strchr (")]}>", *at) != NULL)
    return JUG_TOKEN_CLOSE;
  if (strchr (",;|&", *at) != NULL
      || (strchr ("-:", *at) != NULL && joined && g_ascii_isdigit (before)))
    return JUG_TOKEN_COMMA;
  if (strchr (":=", *at) != NULL)
    return JUG_TOKEN_IS;
  if (*at == '-')
    return g_ascii_isalpha (*end) ? NOISE : JUG_TOKEN_DASH;
  if (strchr (".!?", *at) != NULL)
    return JUG_TOKEN_STOP;
  return strchr (" \"'`*_", *at) != NULL ? NOISE : JUG_TOKEN_WORD;
}

/* The longest of the puzzle's own words at @token's text, or 0 if there is none. A name such as
 * “fill” or “to” cannot be used, or no move could be read. */
static char
scan_own_word (const OwnWords *own, char before, JugToken *token)
{
  static const char nouns[] = {
    JUG_WORD, LARGEST, SMALLEST, VAT, OUTSIDE, JUG_TOKEN_TAP, NOISE, 0
  };
  char kind = 0;

  for (guint j = 0; j <= JUG_MAX_JUGS && !g_ascii_isalpha (before); j++)
    {
      gsize length = strlen (own->word[j]);

      if (length <= token->length || !g_str_has_prefix (token->text, own->word[j])
          || g_ascii_isalpha (token->text[length])
          || (g_ascii_isdigit (token->text[length]) && g_ascii_isdigit (token->text[length - 1]))
          || strchr (nouns, look_up (token->text, length)) == NULL)
        continue;
      if (j == JUG_MAX_JUGS && length == 1 && g_ascii_isalpha (*token->text))
        continue; /* the unit “c” must not hide jug C */
      token->length = length;
      token->jug = j;
      kind = j < JUG_MAX_JUGS ? JUG_TOKEN_JUG : NOISE;
    }
  return kind;
}

/* Whether @word is the puzzle's unit, or one that converts to it as “L” does to “ml”. */
static gboolean
is_unit (const JugPuzzle *puzzle, const JugToken *word)
{
  g_autofree char *unit = g_strndup (word->text, word->length);
  g_auto (JugRational) ratio;

  mpq_init (ratio);
  return jug_unit_get_ratio (unit, puzzle->unit_name, ratio);
}

/* After a number, “cups” is the unit and not the jug of that name, except as in “3, cup: 2”. */
static gboolean
may_be_unit (char kind, const JugToken *word)
{
  const char *after = word->text + word->length;

  if (kind == JUG_TOKEN_JUG)
    return word->length > 1 && strspn (after + strspn (after, " "), ":=") == 0;
  return (kind == NOISE || kind == JUG_TOKEN_WORD) && *word->text != ' ';
}

static gboolean
ends_with (const GString *shape, const char *kinds)
{
  return shape->len > 0 && strchr (kinds, shape->str[shape->len - 1]) != NULL;
}

/* Whether @text is the rest of “jug 2:” or “jug2”. */
static gboolean
starts_with_label (const char *text)
{
  const char *number = text + strspn (text, " ");
  const char *after = number + strspn (number, "0123456789");

  return after > number && (number == text || strspn (after + strspn (after, " "), ":=") > 0);
}

/* Makes the number before a word such as “jug” a jug's name, and the “a” before that an article. */
static void
name_last_number (GString *shape, const GArray *tokens)
{
  gsize last = shape->len - 1;

  shape->str[last] = JUG_TOKEN_JUG_NUMBER;
  if (last > 0 && shape->str[last - 1] == JUG_TOKEN_JUG
      && *g_array_index (tokens, JugToken, last - 1).text == 'a')
    shape->str[last - 1] = JUG_TOKEN_WORD;
}

static void
tokenise (const JugPuzzle *puzzle, const OwnWords *own, JugWrittenLine *line)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (JugToken));
  GString *shape = g_string_new (NULL);
  gboolean after_jug_word = FALSE;
  gboolean in_call = FALSE; /* between the brackets of “pour(2,1)” */

  for (const char *at = line->folded; *at != '\0';)
    {
      char before = (char) (at > line->folded ? at[-1] : ' ');
      JugToken token = { at };
      char kind = scan_own_word (own, before, &token);

      if (kind == 0)
        kind = scan (puzzle, before, &token);
      at += token.length;
      if (*puzzle->unit_name != '\0' && ends_with (shape, "n") && may_be_unit (kind, &token)
          && is_unit (puzzle, &token))
        {
          g_array_index (tokens, JugToken, tokens->len - 1).unit = token.text;
          g_array_index (tokens, JugToken, tokens->len - 1).unit_length = token.length;
          continue;
        }
      if (kind == JUG_TOKEN_OPEN && g_ascii_isalpha (before) && ends_with (shape, "FEP"))
        in_call = TRUE;
      if (in_call && strchr ("(,)", kind) != NULL)
        {
          in_call = kind != JUG_TOKEN_CLOSE;
          continue;
        }
      if (kind == NOISE)
        continue;
      if (kind == JUG_WORD && ends_with (shape, "n") && !starts_with_label (at))
        {
          name_last_number (shape, tokens);
          continue;
        }
      if (kind == JUG_TOKEN_NUMBER && (in_call || after_jug_word))
        kind = JUG_TOKEN_JUG_NUMBER;
      if (kind == JUG_TOKEN_EMPTY && ends_with (shape, "=")
          && g_ascii_isalpha (*g_array_index (tokens, JugToken, shape->len - 1).text))
        kind = JUG_TOKEN_WORD; /* “until B is empty” */
      after_jug_word = kind == JUG_WORD && !ends_with (shape, "j");
      if (kind != JUG_WORD)
        {
          g_string_append_c (shape, kind);
          g_array_append_val (tokens, token);
        }
    }
  line->shape = g_string_free (shape, FALSE);
  line->token = (gpointer) g_array_free (tokens, FALSE);
}

static void
line_clear (gpointer data)
{
  JugWrittenLine *line = data;

  g_free (line->text);
  g_free (line->folded);
  g_free (line->shape);
  g_free (line->token);
}

GArray *
jug_written_split_lines (const JugPuzzle *puzzle, const char *text)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (JugWrittenLine));
  OwnWords own;

  for (guint j = 0; j <= JUG_MAX_JUGS; j++)
    own.word[j] = jug_text_fold (j < JUG_MAX_JUGS ? puzzle->name[j] : puzzle->unit_name);
  g_array_set_clear_func (lines, line_clear);
  for (guint number = 1; *text != '\0'; number++)
    {
      gsize length = strcspn (text, "\r\n");
      JugWrittenLine line = { number, g_strndup (text, length) };
      g_autofree char *cells = g_strdelimit (g_strdup (line.text), "\t", '|');

      line.folded = jug_text_fold (cells);
      tokenise (puzzle, &own, &line);
      if (*line.shape != '\0')
        g_array_append_val (lines, line);
      else
        line_clear (&line);
      text += length;
      text += *text == '\r';
      text += *text == '\n';
    }
  for (guint j = 0; j <= JUG_MAX_JUGS; j++)
    g_free (own.word[j]);
  return lines;
}

gboolean
jug_written_read_amount (const JugPuzzle *puzzle, const JugToken *token, JugAmount *amount,
                         gboolean *exact, GError **error)
{
  g_autofree char *text = g_strndup (token->text, token->length);
  g_auto (JugRational) value;
  g_auto (JugInteger) count;

  mpq_init (value);
  mpz_init (count);
  if (!g_str_equal (text, "-") && !jug_number_parse (text, value, NULL, error))
    return FALSE;
  if (token->unit != NULL)
    {
      g_autofree char *unit = g_strndup (token->unit, token->unit_length);
      g_auto (JugRational) ratio;

      mpq_init (ratio);
      jug_unit_get_ratio (unit, puzzle->unit_name, ratio);
      mpq_mul (value, value, ratio);
    }
  jug_integer_set_wide (count, puzzle->unit);
  mpz_mul (count, count, mpq_numref (value));
  *exact = *exact && mpz_divisible_p (count, mpq_denref (value));
  mpz_cdiv_q (count, count, mpq_denref (value));
  *amount = mpz_cmp_ui (count, JUG_MAX_AMOUNT) > 0 ? JUG_MAX_AMOUNT + 1 : mpz_get_ui (count);
  return TRUE;
}
