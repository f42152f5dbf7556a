#include "core/jug-notation.h"

#include "core/jug-draft.h"
#include "core/jug-list.h"
#include "core/jug-phrase.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  CLAUSE_JUGS,
  CLAUSE_FROM,
  CLAUSE_TO,
  CLAUSE_COST,
  CLAUSE_IN_ANY,
  CLAUSE_NO_TAP,
  CLAUSE_NO_DRAIN,
  CLAUSE_WHOLE_JUGS,
  N_CLAUSES,
} ClauseName;

static const char *const clause_names[N_CLAUSES] = { "",       "from",   "to",       "cost",
                                                     "in any", "no-tap", "no-drain", "whole-jugs" };

static const char *const cost_names[] = {
  [JUG_COST_TAP] = "tap", [JUG_COST_POURED] = "poured", [JUG_COST_MOVED] = "moved"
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

/* The length of the keyword or arrow at @at, or 0. */
static gsize
match_keyword (const char *text, const char *at, ClauseName *clause)
{
  gsize length = strspn (at, "-=");

  *clause = CLAUSE_TO;
  if (length > 0)
    return at[length] == '>' ? length + 1 : 0;
  for (*clause = CLAUSE_FROM; *clause < N_CLAUSES; (*clause)++)
    {
      length = jug_match_word (text, at, clause_names[*clause]);
      if (length > 0)
        break;
    }
  return length;
}

static gboolean
is_keyword (const char *text)
{
  static const char *const others[] = { "and", "vat", "unit", "in", "no", "whole" };
  ClauseName clause;

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (jug_match_word (text, text, others[i]) > 0)
      return TRUE;
  return match_keyword (text, text, &clause) > 0;
}

static gboolean
split_clauses (const char *text, Clauses *clauses, GError **error)
{
  ClauseName clause = CLAUSE_JUGS;
  const char *start = text;

  for (const char *at = text; *at != '\0';)
    {
      ClauseName next;
      gsize length = match_keyword (text, at, &next);

      if (length > 0)
        {
          clauses->text[clause] = g_strndup (start, at - start);
          clause = next;
          start = at + length;
          if (clauses->text[clause] != NULL)
            return jug_refuse (error, JUG_ERROR_INPUT, _ ("“%s” appears twice"),
                               clause_names[clause]);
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
  gsize length = clause != NULL ? jug_match_word (clause, g_strchug (clause), word) : 0;

  if (length > 0)
    memset (clause, ' ', length);
  return length > 0;
}

/* Levels are separated as the capacities are, so that “1 1/2” means the same in all three lists. */
static gboolean
split_lists (Clauses *clauses, GError **error)
{
  gboolean capacities_punctuated = FALSE;

  for (guint i = 0; i < N_CLAUSES; i++)
    {
      gboolean punctuated = capacities_punctuated && i != CLAUSE_COST;

      if (clauses->text[i] != NULL
          && !jug_list_split (clauses->text[i], &punctuated, &clauses->words[i], error))
        return FALSE;
      capacities_punctuated |= i == CLAUSE_JUGS && punctuated;
    }
  return TRUE;
}

static guint
count_words (const Clauses *clauses, ClauseName clause)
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
          return jug_refuse (error, JUG_ERROR_INPUT, _ ("“%1$s” cannot follow “%2$s”"), word,
                             clause_names[clause]);
        if (clause == CLAUSE_JUGS && jug_phrase_is_vat (word))
          continue;
        if (clause == CLAUSE_TO && g_ascii_isalpha (*word) && word[1] == '\0')
          return jug_refuse (error, JUG_ERROR_INPUT,
                             _ ("“%s” is not a number: write _ for any level"), word);
        if (g_unichar_isalpha (g_utf8_get_char (word)))
          return jug_refuse (error, JUG_ERROR_INPUT,
                             _ ("“%s” is not a number or a word of the notation"), word);
      }
  return TRUE;
}

/* Refuses a goal of two words that is as likely to be one number. Whole jugs cannot measure a
 * decimal, so beside them “2,5” is two levels; the printer writes “1 1/2” for two, but never beside
 * a decimal or a ½. */
static gboolean
check_split_goal (const Clauses *clauses, GError **error)
{
  static GRegex *decimal, *mixed, *unprinted;
  const char *jugs = clauses->text[CLAUSE_JUGS];
  const char *goal = clauses->text[CLAUSE_TO];
  gboolean two_jugs = count_words (clauses, CLAUSE_JUGS) == 2;
  g_autofree char *found = NULL;

  if (count_words (clauses, CLAUSE_TO) != 2)
    return TRUE;
  if ((!two_jugs || jugs[strspn (jugs, "0123456789 ,;&()[]{}")] != '\0')
      && jug_text_search (&decimal, "^ *+\\K\\d++,\\d++(?![./])", goal, &found))
    return jug_refuse (
        error, JUG_ERROR_INPUT,
        _ ("“%s” could be one number or two: use a point for decimals, or put a space "
           "after the comma"),
        found);
  if ((!two_jugs || jug_text_search (&unprinted, "[.⁄\\p{No}]", jugs, NULL))
      && jug_text_search (&mixed, "^ *+\\K[1-9]\\d*+ ++\\d++/\\d++", goal, &found))
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("“%s” could be one number or two: write one number as in 3/2, or two "
                          "levels in brackets"),
                       found);
  return TRUE;
}

static void
lend_words (Clauses *clauses, const JugPhrases *phrases, JugDraft *draft)
{
  const JugFieldKind kinds[] = {
    [CLAUSE_JUGS] = JUG_FIELD_CAPACITY,
    [CLAUSE_FROM] = JUG_FIELD_START,
    [CLAUSE_TO] = draft->goal == JUG_GOAL_STATE ? JUG_FIELD_GOAL_LEVEL : JUG_FIELD_TARGET,
    [CLAUSE_COST] = JUG_FIELD_PRICE,
    [CLAUSE_IN_ANY] = JUG_FIELD_HOLDERS,
  };

  for (guint clause = 0; clause < G_N_ELEMENTS (kinds); clause++)
    for (guint i = 0; i < count_words (clauses, clause); i++)
      {
        jug_phrases_restore (phrases, &clauses->words[clause][i]);
        draft->text[kinds[clause]][i] = clauses->words[clause][i];
      }
  draft->text[JUG_FIELD_UNIT][0] = phrases->unit;
}

static gboolean
check_counts (const Clauses *clauses, const JugDraft *draft, GError **error)
{
  guint n_goal = count_words (clauses, CLAUSE_TO);

  if (draft->n_jugs == 0)
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("No capacities are given; a puzzle looks like “3 5 to 4”"));
  if (draft->n_jugs > JUG_MAX_JUGS)
    return jug_refuse (error, JUG_ERROR_TOO_LARGE, _ ("Too many jugs: %1$u, and the limit is %2$d"),
                       draft->n_jugs, JUG_MAX_JUGS);
  if (clauses->text[CLAUSE_FROM] != NULL && count_words (clauses, CLAUSE_FROM) != draft->n_jugs)
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("“from” needs one level for each jug: %1$u, not %2$u"), draft->n_jugs,
                       count_words (clauses, CLAUSE_FROM));
  if (clauses->text[CLAUSE_TO] != NULL && n_goal == 0)
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("A target is needed after “to”"));
  if (draft->goal == JUG_GOAL_TOTAL && n_goal != 1)
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("“total” needs one amount, not %u"), n_goal);
  if (draft->goal == JUG_GOAL_STATE && n_goal != draft->n_jugs)
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("The state after “to” needs one level for each jug: %1$u, not %2$u"),
                       draft->n_jugs, n_goal);
  if (clauses->text[CLAUSE_COST] != NULL
      && count_words (clauses, CLAUSE_COST) != (draft->cost == JUG_COST_PRICES ? 3 : 0))
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("“cost” needs “tap”, “poured”, “moved”, or three prices: fill, empty and "
                          "pour"));
  if (clauses->text[CLAUSE_IN_ANY] != NULL
      && (count_words (clauses, CLAUSE_IN_ANY) != 1 || draft->goal != JUG_GOAL_ANY))
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("“in any” goes between one target and a count, as in “to 1 in any 2”"));
  return TRUE;
}

static gboolean
check_length (const char *text, GError **error)
{
  if (g_utf8_strlen (text, -1) <= JUG_MAX_TEXT)
    return TRUE;
  return jug_refuse (error, JUG_ERROR_TOO_LARGE,
                     _ ("The puzzle is longer than the limit of %d characters"), JUG_MAX_TEXT);
}

/* Fractions and names can print longer than they were typed, and what prints must read back. */
static gboolean
build (const JugDraft *draft, JugPuzzle *puzzle, GError **error)
{
  g_autofree char *printed = NULL;

  if (!jug_draft_to_puzzle (draft, puzzle, NULL, error))
    return FALSE;
  if (puzzle->unit > 1 || puzzle->cost.unit > 1 || *puzzle->unit_name != '\0'
      || jug_puzzle_has_names (puzzle))
    printed = jug_notation_print (puzzle);
  return printed == NULL || check_length (printed, error);
}

/* Whether @text is a start and a goal, as in “(8, 0, 0) -> (4, 4, 0)”, with no capacities at all.
 * What the printer writes has no arrow, bracket or comma, and always means what it says. */
static gboolean
lacks_capacities (const char *text, const JugPuzzle *puzzle)
{
  gboolean conserved =
      jug_state_get_total (&puzzle->goal.state) == jug_puzzle_get_total_capacity (puzzle);
  gboolean unlikely = FALSE;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    unlikely |= puzzle->capacity[j] == 0
                || (conserved && puzzle->goal.state.level[j] > puzzle->capacity[j]);
  return unlikely && puzzle->vats == 0 && strpbrk (text, ">([{,;") != NULL;
}

static gboolean
parse_hidden (const char *text, const JugPhrases *phrases, gboolean needs_goal, JugPuzzle *puzzle,
              GError **error)
{
  g_auto (Clauses) clauses = { 0 };
  g_autofree char *folded = jug_text_fold (text);
  JugDraft draft = { 0 };
  JugPuzzle built;

  if (!split_clauses (unquote (folded), &clauses, error))
    return FALSE;

  if (take_word (clauses.text[CLAUSE_TO], "total"))
    draft.goal = JUG_GOAL_TOTAL;
  for (guint kind = JUG_COST_TAP; kind < G_N_ELEMENTS (cost_names); kind++)
    if (draft.cost == JUG_COST_PRICES && take_word (clauses.text[CLAUSE_COST], cost_names[kind]))
      draft.cost = kind;
  if (!split_lists (&clauses, error))
    return FALSE;

  draft.n_jugs = count_words (&clauses, CLAUSE_JUGS);
  draft.tap = clauses.text[CLAUSE_NO_TAP] == NULL;
  draft.drain = clauses.text[CLAUSE_NO_DRAIN] == NULL;
  draft.whole_jugs = clauses.text[CLAUSE_WHOLE_JUGS] != NULL;
  if (count_words (&clauses, CLAUSE_TO) == 0)
    draft.goal = JUG_GOAL_NONE;
  else if (draft.goal == JUG_GOAL_ANY
           && (clauses.words[CLAUSE_TO][1] != NULL
               || (draft.n_jugs == 1 && clauses.text[CLAUSE_IN_ANY] == NULL)
               || g_str_equal (clauses.words[CLAUSE_TO][0], "_")))
    draft.goal = JUG_GOAL_STATE;

  if (!check_words (&clauses, error) || !check_split_goal (&clauses, error)
      || !check_counts (&clauses, &draft, error))
    return FALSE;
  if (needs_goal && draft.goal == JUG_GOAL_NONE)
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("The goal is missing: add “to” and a target, as in “3 5 to 4”"));

  lend_words (&clauses, phrases, &draft);
  if (!build (&draft, &built, error))
    return FALSE;
  if (clauses.text[CLAUSE_FROM] == NULL && lacks_capacities (folded, &built))
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("That looks like a start and a goal. The capacities come first, as in "
                          "“8 5 3 from 8 0 0 to 4 4 0”"));
  *puzzle = built;
  return TRUE;
}

static gboolean
parse (const char *text, gboolean needs_goal, JugPuzzle *puzzle, GError **error)
{
  g_auto (JugPhrases) phrases = { 0 };
  g_autofree char *hidden = NULL;

  if (!g_utf8_validate (text, -1, NULL))
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("The puzzle is not UTF-8 text"));
  if (!check_length (text, error) || !jug_list_check_unfolded (text, error))
    return FALSE;
  hidden = jug_phrases_hide (&phrases, text, is_keyword, error);
  if (hidden != NULL && parse_hidden (hidden, &phrases, needs_goal, puzzle, error))
    return TRUE;
  if (error != NULL)
    jug_phrases_restore (&phrases, &(*error)->message);
  return FALSE;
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
      g_autofree char *word = jug_puzzle_field_to_notation (puzzle, (JugField){ kind, i });

      g_string_append_printf (text, " %s", word);
    }
}

/* After a name, “2 1/2” is one number, so a fraction there takes its letter for a name. */
static void
print_jugs (GString *text, const JugPuzzle *puzzle)
{
  gboolean named = FALSE;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *word =
          jug_puzzle_field_to_notation (puzzle, (JugField){ JUG_FIELD_CAPACITY, j });
      g_autofree char *name = NULL;

      named = *puzzle->name[j] != '\0' || (named && strchr (word, '/') != NULL);
      name = named ? jug_word_to_notation (jug_puzzle_get_name (puzzle, j)) : g_strdup ("");
      g_string_append_printf (text, "%s%s%s%s", j > 0 ? " " : "", name, named ? "=" : "", word);
    }
}

char *
jug_notation_print (const JugPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);
  JugGoalKind goal = puzzle->goal.kind;

  print_jugs (text, puzzle);
  if (jug_state_get_total (&puzzle->start) > 0)
    print_fields (text, " from", puzzle, JUG_FIELD_START, puzzle->n_jugs);
  if (goal == JUG_GOAL_STATE)
    print_fields (text, " to", puzzle, JUG_FIELD_GOAL_LEVEL, puzzle->n_jugs);
  else if (goal != JUG_GOAL_NONE)
    print_fields (text, goal == JUG_GOAL_TOTAL ? " to total" : " to", puzzle, JUG_FIELD_TARGET, 1);
  if (goal == JUG_GOAL_ANY && puzzle->goal.holders > 1)
    print_fields (text, " in any", puzzle, JUG_FIELD_HOLDERS, 1);
  if (!puzzle->tap)
    g_string_append (text, " no-tap");
  if (!puzzle->drain)
    g_string_append (text, " no-drain");
  if (puzzle->whole_jugs)
    g_string_append (text, " whole-jugs");
  if (puzzle->cost.kind != JUG_COST_PRICES)
    g_string_append_printf (text, " cost %s", cost_names[puzzle->cost.kind]);
  else if (!jug_puzzle_counts_moves (puzzle))
    print_fields (text, " cost", puzzle, JUG_FIELD_PRICE, JUG_N_MOVE_KINDS);
  if (*puzzle->unit_name != '\0')
    {
      g_autofree char *unit = jug_word_to_notation (puzzle->unit_name);

      g_string_append_printf (text, " unit %s", unit);
    }
  return g_string_free (text, FALSE);
}

gboolean
jug_puzzle_equal (const JugPuzzle *a, const JugPuzzle *b)
{
  g_autofree char *first = jug_notation_print (a);
  g_autofree char *second = jug_notation_print (b);

  return g_str_equal (first, second);
}
