#include "core/jug-notation.h"

#include "core/jug-draft.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  CLAUSE_JUGS,
  CLAUSE_FROM,
  CLAUSE_TO,
  CLAUSE_COST,
  CLAUSE_NO_TAP,
  CLAUSE_NO_DRAIN,
  N_CLAUSES,
} Clause;

static const char *const clause_names[N_CLAUSES] = {
  "", "from", "to", "cost", "no-tap", "no-drain"
};

/* The text of each clause, or NULL where the puzzle has none, and then its words. */
typedef struct
{
  char *text[N_CLAUSES];
  GStrv words[N_CLAUSES];
} Clauses;

static void
clauses_clear (Clauses *clauses)
{
  for (guint i = 0; i < N_CLAUSES; i++)
    {
      g_free (clauses->text[i]);
      g_strfreev (clauses->words[i]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Clauses, clauses_clear)

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (JUG_ERROR, JUG_ERROR_INPUT, format, args));
  va_end (args);
  return FALSE;
}

static gsize
count_digits (const char *text)
{
  return strspn (text, "0123456789");
}

/* The length of @word if it stands whole at @at in @text, or else 0. A hyphen in @word may be left
 * out, or be a space. */
static gsize
match_word (const char *text, const char *at, const char *word)
{
  const char *end = at;

  if (at > text && g_ascii_isalpha (at[-1]))
    return 0;
  for (; *word != '\0'; word++)
    if (*word == '-')
      end += strspn (end, "-_ ");
    else if (*end++ != *word)
      return 0;
  return g_ascii_isalpha (*end) ? 0 : end - at;
}

/* The length of the keyword or arrow at @at, or 0. */
static gsize
match_keyword (const char *text, const char *at, Clause *clause)
{
  gsize length = strspn (at, "-=");

  *clause = CLAUSE_TO;
  if (length > 0)
    return at[length] == '>' ? length + 1 : 0;
  for (*clause = CLAUSE_FROM; *clause < N_CLAUSES; (*clause)++)
    {
      length = match_word (text, at, clause_names[*clause]);
      if (length > 0)
        break;
    }
  return length;
}

static gboolean
split_clauses (const char *text, Clauses *clauses, GError **error)
{
  Clause clause = CLAUSE_JUGS;
  const char *start = text;

  for (const char *at = text; *at != '\0';)
    {
      Clause next;
      gsize length = match_keyword (text, at, &next);

      if (length > 0)
        {
          clauses->text[clause] = g_strndup (start, at - start);
          clause = next;
          start = at + length;
          if (clauses->text[clause] != NULL)
            return refuse (error, _ ("“%s” appears twice"), clause_names[clause]);
        }
      at += MAX (length, 1);
    }
  clauses->text[clause] = g_strdup (start);
  return TRUE;
}

/* Cuts off the quotation marks and closing punctuation of a puzzle copied from a sentence. The
 * dots of “0.333...” stay, and so does a “?” on its own, which stands for any level. */
static char *
unquote (char *text)
{
  char *end;

  text += strspn (text, " \"'`");
  for (end = strchr (text, '\0'); end > text + 1; end--)
    {
      gboolean stop = end[-1] == '.' && end[-2] != '.';
      gboolean question = end[-1] == '?' && strchr (" ,;", end[-2]) == NULL;

      if (!stop && !question && strchr (" \"'`!", end[-1]) == NULL)
        break;
    }
  *end = '\0';
  return text;
}

/* Removes @word from the front of the clause, and says whether it was there. */
static gboolean
take_word (char *clause, const char *word)
{
  gsize length = clause != NULL ? match_word (clause, g_strchug (clause), word) : 0;

  if (length > 0)
    memset (clause, ' ', length);
  return length > 0;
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
      if (at > clause && match_word (clause, at, "and") > 0)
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
  return used[GAP_COMMA] || used[GAP_SEMICOLON] || used[GAP_AND];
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
  if (gap == GAP_SEMICOLON && used[GAP_SPACE])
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
static gboolean
split_words (char *clause, GStrv *words, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean used[N_GAPS] = { FALSE };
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
          g_set_error (error, JUG_ERROR, JUG_ERROR_INPUT, doubt, text);
          return FALSE;
        }
      if (classify_gap (pair) == GAP_BEFORE_FRACTION && is_listed (used))
        continue;
      text = g_strndup (start, pair.gap - start);
      g_strv_builder_add (builder, text);
      start = NULL;
    }
  *words = g_strv_builder_end (builder);
  return TRUE;
}

/* Typesetters and spreadsheets group thousands with thin and no-break spaces, which folding turns
 * into ones that separate. */
static gboolean
check_thin_spaces (const char *text, GError **error)
{
  while (*text != '\0')
    {
      const char *space = text + count_digits (text);
      const char *after = *space != '\0' ? g_utf8_next_char (space) : space;

      if (space > text && count_digits (after) == 3
          && g_utf8_strchr ("\u00A0\u2007\u2009\u202F", -1, g_utf8_get_char (space)) != NULL)
        {
          g_autofree char *shown = g_strndup (text, after + 3 - text);

          return refuse (error, THOUSANDS, shown);
        }
      text = after;
    }
  return TRUE;
}

static guint
count_words (const Clauses *clauses, Clause clause)
{
  return clauses->words[clause] != NULL ? g_strv_length (clauses->words[clause]) : 0;
}

/* A stray word upsets the counts, so name it before complaining about those. */
static gboolean
check_words (const Clauses *clauses, GError **error)
{
  for (guint clause = 0; clause < N_CLAUSES; clause++)
    for (guint i = 0; i < count_words (clauses, clause); i++)
      {
        const char *word = clauses->words[clause][i];

        if (clause >= CLAUSE_NO_TAP)
          return refuse (error, _ ("“%1$s” cannot follow “%2$s”"), word, clause_names[clause]);
        if (g_unichar_isalpha (g_utf8_get_char (word)))
          return refuse (error, _ ("“%s” is not a number or a word of the notation"), word);
      }
  return TRUE;
}

static void
lend_words (const Clauses *clauses, Clause clause, JugDraft *draft, JugFieldKind kind)
{
  for (guint i = 0; i < count_words (clauses, clause); i++)
    draft->text[kind][i] = clauses->words[clause][i];
}

static gboolean
check_counts (const Clauses *clauses, const JugDraft *draft, GError **error)
{
  guint n_goal = count_words (clauses, CLAUSE_TO);

  if (draft->n_jugs == 0)
    return refuse (error, _ ("No capacities are given; a puzzle looks like “3 5 to 4”"));
  if (draft->n_jugs > JUG_MAX_JUGS)
    {
      g_set_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE,
                   _ ("Too many jugs: %1$u, and the limit is %2$d"), draft->n_jugs, JUG_MAX_JUGS);
      return FALSE;
    }
  if (clauses->text[CLAUSE_FROM] != NULL && count_words (clauses, CLAUSE_FROM) != draft->n_jugs)
    return refuse (error, _ ("“from” needs one level for each jug: %1$u, not %2$u"), draft->n_jugs,
                   count_words (clauses, CLAUSE_FROM));
  if (clauses->text[CLAUSE_TO] != NULL && n_goal == 0)
    return refuse (error, _ ("A target is needed after “to”"));
  if (draft->goal == JUG_GOAL_TOTAL && n_goal != 1)
    return refuse (error, _ ("“total” needs one amount, not %u"), n_goal);
  if (draft->goal == JUG_GOAL_STATE && n_goal != draft->n_jugs)
    return refuse (error, _ ("The state after “to” needs one level for each jug: %1$u, not %2$u"),
                   draft->n_jugs, n_goal);
  if (clauses->text[CLAUSE_COST] != NULL
      && count_words (clauses, CLAUSE_COST) != (draft->cost == JUG_COST_PRICES ? 3 : 0))
    return refuse (error,
                   _ ("“cost” needs “tap”, “poured”, or three prices: fill, empty and pour"));
  return TRUE;
}

static gboolean
check_length (const char *text, GError **error)
{
  if (g_utf8_strlen (text, -1) <= JUG_MAX_TEXT)
    return TRUE;
  g_set_error (error, JUG_ERROR, JUG_ERROR_TOO_LARGE,
               _ ("The puzzle is longer than the limit of %d characters"), JUG_MAX_TEXT);
  return FALSE;
}

/* Fractions can print longer than they were typed, and what prints must read back. */
static gboolean
build (const JugDraft *draft, JugPuzzle *puzzle, GError **error)
{
  g_autofree char *printed = NULL;
  JugPuzzle built;

  if (!jug_draft_to_puzzle (draft, &built, NULL, error))
    return FALSE;
  if (built.unit > 1 || built.cost.unit > 1)
    printed = jug_notation_print (&built);
  if (printed != NULL && !check_length (printed, error))
    return FALSE;
  *puzzle = built;
  return TRUE;
}

static gboolean
parse (const char *text, gboolean needs_goal, JugPuzzle *puzzle, GError **error)
{
  g_auto (Clauses) clauses = { 0 };
  g_autofree char *folded = NULL;
  JugDraft draft = { 0 };

  if (!g_utf8_validate (text, -1, NULL))
    return refuse (error, _ ("The puzzle is not UTF-8 text"));
  if (!check_length (text, error) || !check_thin_spaces (text, error))
    return FALSE;

  folded = jug_text_fold (text);
  if (!split_clauses (unquote (folded), &clauses, error))
    return FALSE;

  if (take_word (clauses.text[CLAUSE_TO], "total"))
    draft.goal = JUG_GOAL_TOTAL;
  if (take_word (clauses.text[CLAUSE_COST], "tap"))
    draft.cost = JUG_COST_TAP;
  else if (take_word (clauses.text[CLAUSE_COST], "poured"))
    draft.cost = JUG_COST_POURED;
  for (guint i = 0; i < N_CLAUSES; i++)
    if (clauses.text[i] != NULL && !split_words (clauses.text[i], &clauses.words[i], error))
      return FALSE;

  draft.n_jugs = count_words (&clauses, CLAUSE_JUGS);
  draft.tap = clauses.text[CLAUSE_NO_TAP] == NULL;
  draft.drain = clauses.text[CLAUSE_NO_DRAIN] == NULL;
  if (count_words (&clauses, CLAUSE_TO) == 0)
    draft.goal = JUG_GOAL_NONE;
  else if (draft.goal == JUG_GOAL_ANY
           && (clauses.words[CLAUSE_TO][1] != NULL || draft.n_jugs == 1
               || g_str_equal (clauses.words[CLAUSE_TO][0], "_")))
    draft.goal = JUG_GOAL_STATE;

  if (!check_words (&clauses, error) || !check_counts (&clauses, &draft, error))
    return FALSE;
  if (needs_goal && draft.goal == JUG_GOAL_NONE)
    return refuse (error, _ ("The goal is missing: add “to” and a target, as in “3 5 to 4”"));

  lend_words (&clauses, CLAUSE_JUGS, &draft, JUG_FIELD_CAPACITY);
  lend_words (&clauses, CLAUSE_FROM, &draft, JUG_FIELD_START);
  lend_words (&clauses, CLAUSE_TO, &draft,
              draft.goal == JUG_GOAL_STATE ? JUG_FIELD_GOAL_LEVEL : JUG_FIELD_TARGET);
  lend_words (&clauses, CLAUSE_COST, &draft, JUG_FIELD_PRICE);
  return build (&draft, puzzle, error);
}

gboolean
jug_notation_parse (const char *text, JugPuzzle *puzzle, GError **error)
{
  return parse (text, TRUE, puzzle, error);
}

gboolean
jug_notation_parse_jugs (const char *text, JugPuzzle *puzzle, GError **error)
{
  return parse (text, FALSE, puzzle, error);
}

static void
print_fields (GString *text, const char *lead, const JugPuzzle *puzzle, JugFieldKind kind,
              guint count)
{
  g_string_append (text, lead);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *word = jug_puzzle_field_to_string (puzzle, (JugField){ kind, i });

      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", word);
    }
}

char *
jug_notation_print (const JugPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);
  JugGoalKind goal = puzzle->goal.kind;

  print_fields (text, "", puzzle, JUG_FIELD_CAPACITY, puzzle->n_jugs);
  if (jug_state_get_total (&puzzle->start) > 0)
    print_fields (text, " from", puzzle, JUG_FIELD_START, puzzle->n_jugs);
  if (goal == JUG_GOAL_STATE)
    print_fields (text, " to", puzzle, JUG_FIELD_GOAL_LEVEL, puzzle->n_jugs);
  else if (goal != JUG_GOAL_NONE)
    print_fields (text, goal == JUG_GOAL_TOTAL ? " to total" : " to", puzzle, JUG_FIELD_TARGET, 1);
  if (!puzzle->tap)
    g_string_append (text, " no-tap");
  if (!puzzle->drain)
    g_string_append (text, " no-drain");
  if (puzzle->cost.kind != JUG_COST_PRICES)
    g_string_append (text, puzzle->cost.kind == JUG_COST_TAP ? " cost tap" : " cost poured");
  else if (!jug_puzzle_counts_moves (puzzle))
    print_fields (text, " cost", puzzle, JUG_FIELD_PRICE, JUG_N_MOVE_KINDS);
  return g_string_free (text, FALSE);
}

gboolean
jug_puzzle_equal (const JugPuzzle *a, const JugPuzzle *b)
{
  g_autofree char *first = jug_notation_print (a);
  g_autofree char *second = jug_notation_print (b);

  return g_str_equal (first, second);
}
