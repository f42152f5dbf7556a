#include "core/jug-draft.h"

#include "core/jug-phrase.h"
#include "core/jug-unit.h"

#include <glib/gi18n-lib.h>

#define MAX_NUMBERS ((JUG_FIELD_PRICE + 1) * JUG_MAX_JUGS)

/* A solution has under 2^32 moves, so jugs this small cannot take a vat past the largest amount. */
#define MOST_BESIDE_SPARE_VAT 100000000

/* Numbers that share a denominator, and where each goes once that is known. */
typedef struct
{
  guint count;
  mpq_t value[MAX_NUMBERS];
  JugAmount *home[MAX_NUMBERS];
  JugField field[MAX_NUMBERS];
  JugPhrase phrase[MAX_NUMBERS];
} Group;

static void
group_clear (Group *group)
{
  for (guint i = 0; i < group->count; i++)
    {
      mpq_clear (group->value[i]);
      jug_phrase_clear (&group->phrase[i]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Group, group_clear)

char *
jug_field_to_string (JugField field)
{
  static const char *const prices[] = { N_ ("Price of a fill"), N_ ("Price of an empty"),
                                        N_ ("Price of a pour") };

  switch (field.kind)
    {
    case JUG_FIELD_CAPACITY:
      return g_strdup_printf (_ ("Jug %s capacity"), jug_letter (field.index));
    case JUG_FIELD_START:
      return g_strdup_printf (_ ("Jug %s start"), jug_letter (field.index));
    case JUG_FIELD_GOAL_LEVEL:
      return g_strdup_printf (_ ("Jug %s goal"), jug_letter (field.index));
    case JUG_FIELD_PRICE:
      return g_strdup (_ (prices[field.index]));
    case JUG_FIELD_HOLDERS:
      return g_strdup (_ ("How many hold the target"));
    case JUG_FIELD_NAME:
      return g_strdup_printf (_ ("Jug %s name"), jug_letter (field.index));
    case JUG_FIELD_UNIT:
      return g_strdup (_ ("Unit"));
    default:
      return g_strdup (_ ("Target"));
    }
}

static gboolean
is_blank (const char *text, gboolean or_wild)
{
  g_autofree char *folded = g_strstrip (jug_text_fold (text != NULL ? text : ""));

  return *folded == '\0' || (or_wild && folded[1] == '\0' && strchr ("_*?", *folded) != NULL);
}

/* Where @field's number belongs in @puzzle, or NULL if the draft leaves it out. */
static JugAmount *
find_home (const JugDraft *draft, JugField field, JugPuzzle *puzzle)
{
  const char *text = draft->text[field.kind][field.index];
  guint i = field.index;

  if (field.kind == JUG_FIELD_PRICE)
    return draft->cost == JUG_COST_PRICES && i < JUG_N_MOVE_KINDS ? &puzzle->cost.price[i] : NULL;
  if (i >= draft->n_jugs)
    return NULL;
  if (field.kind == JUG_FIELD_CAPACITY)
    return &puzzle->capacity[i];
  if (field.kind == JUG_FIELD_START)
    return is_blank (text, FALSE) ? NULL : &puzzle->start.level[i];
  if (field.kind == JUG_FIELD_TARGET)
    return i == 0 && draft->goal <= JUG_GOAL_TOTAL ? &puzzle->goal.amount : NULL;
  if (draft->goal != JUG_GOAL_STATE)
    return NULL;
  if (!is_blank (text, TRUE))
    return &puzzle->goal.state.level[i];
  puzzle->goal.wild |= 1U << i;
  return NULL;
}

static gboolean
settle (Group *group, JugWide *unit, JugField *culprit, GError **error)
{
  g_auto (JugInteger) common;
  g_auto (JugInteger) count;

  mpz_init_set_ui (common, 1);
  mpz_init (count);
  mpz_ui_pow_ui (count, 10, 36);
  for (guint i = 0; i < group->count; i++)
    {
      *culprit = group->field[i];
      mpz_lcm (common, common, mpq_denref (group->value[i]));
      if (mpz_cmp (common, count) > 0)
        return jug_refuse (error, JUG_ERROR_TOO_LARGE,
                           _ ("the common denominator passes the limit of 10^36"));
    }

  *unit = jug_integer_get_wide (common);
  for (guint i = 0; i < group->count; i++)
    {
      *culprit = group->field[i];
      mpz_divexact (count, common, mpq_denref (group->value[i]));
      mpz_mul (count, count, mpq_numref (group->value[i]));
      if (mpz_cmp_ui (count, JUG_MAX_AMOUNT) > 0)
        return jug_refuse (error, JUG_ERROR_TOO_LARGE,
                           *unit == 1 ? _ ("above the limit of 10^18")
                                      : _ ("above the limit of 10^18 when written over the "
                                           "common denominator"));
      *group->home[i] = mpz_get_ui (count);
    }
  return TRUE;
}

static gboolean
read_name (const char *text, guint jug, JugPuzzle *puzzle, GError **error)
{
  char *name = puzzle->name[jug];
  g_autofree char *folded = NULL;

  if (!jug_word_read (text, name, error))
    return FALSE;
  folded = jug_text_fold (name);
  for (guint j = 0; j < puzzle->n_jugs && *folded != '\0'; j++)
    {
      g_autofree char *other = jug_text_fold (j != jug ? puzzle->name[j] : "");
      gboolean letter = g_ascii_strcasecmp (folded, jug_letter (j)) == 0;

      if (letter && j == jug)
        memset (name, 0, JUG_WORD_SIZE);
      else if (letter || g_str_equal (folded, other))
        return jug_refuse (error, JUG_ERROR_INPUT, _ ("“%1$s” already stands for jug %2$s"), name,
                           jug_letter (j));
    }
  return TRUE;
}

/* Adds the number in @text to @group. */
static gboolean
read_field (Group *group, JugField field, const char *text, JugPuzzle *puzzle, GError **error)
{
  guint i = group->count++;
  JugPhrase *phrase = &group->phrase[i];
  gboolean capacity = field.kind == JUG_FIELD_CAPACITY;

  mpq_init (group->value[i]);
  group->field[i] = field;
  jug_phrase_init (phrase, text);
  if (field.kind == JUG_FIELD_PRICE || (phrase->name != NULL && !capacity))
    return jug_number_parse (text, group->value[i], &puzzle->fractions, error);
  if (phrase->name != NULL && !read_name (phrase->name, field.index, puzzle, error))
    return FALSE;
  if (!capacity || !jug_phrase_is_vat (phrase->number))
    return jug_number_parse (phrase->number, group->value[i], &puzzle->fractions, error);
  puzzle->vats |= 1U << field.index;
  return TRUE;
}

/* With no unit named, takes the smallest that the amounts carry, so that whole numbers stay whole.
 * Sets *@mixed if they differ in size. An unknown word is a unit only if it comes twice, since once
 * is more likely a slip, as in “3 5 form 1 2 to 4”. */
static gboolean
choose_unit (const Group *amounts, JugPuzzle *puzzle, gboolean *mixed, JugField *culprit,
             GError **error)
{
  g_auto (JugRational) ratio;
  const char *chosen = NULL;
  guint count = 0;

  mpq_init (ratio);
  for (guint i = 0; i < amounts->count; i++)
    {
      const char *unit = amounts->phrase[i].unit;
      int order = 0;

      if (unit == NULL)
        continue;
      if (chosen != NULL && jug_unit_get_ratio (unit, chosen, ratio))
        order = mpq_cmp_ui (ratio, 1, 1);
      *mixed |= order != 0;
      if (count++ == 0 || order < 0)
        {
          chosen = unit;
          *culprit = amounts->field[i];
        }
    }
  if (chosen != NULL && strstr (chosen, "半") != NULL)
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("“%s” is not a unit: write a half in figures, as in 3.5"), chosen);
  if (count == 1 && !jug_unit_is_known (chosen))
    return jug_refuse (error, JUG_ERROR_INPUT,
                       _ ("“%s” is not a number or a known unit: to use it as a unit, write it "
                          "after every amount"),
                       chosen);
  return chosen == NULL || jug_word_read (chosen, puzzle->unit_name, error);
}

static gboolean
convert (Group *amounts, JugPuzzle *puzzle, JugField *culprit, GError **error)
{
  g_auto (JugRational) ratio;
  gboolean mixed = FALSE;

  mpq_init (ratio);
  if (*puzzle->unit_name == '\0' && !choose_unit (amounts, puzzle, &mixed, culprit, error))
    return FALSE;
  for (guint i = 0; i < amounts->count; i++)
    {
      const char *unit = amounts->phrase[i].unit;

      *culprit = amounts->field[i];
      if (unit == NULL && mixed && mpq_sgn (amounts->value[i]) != 0)
        return jug_refuse (error, JUG_ERROR_INPUT,
                           _ ("the other amounts have different units, so this needs one too"));
      if (unit == NULL)
        continue;
      if (!jug_unit_get_ratio (unit, puzzle->unit_name, ratio))
        return jug_refuse (error, JUG_ERROR_INPUT,
                           _ ("“%1$s” cannot be converted exactly to “%2$s”: use one unit"), unit,
                           puzzle->unit_name);
      mpq_mul (amounts->value[i], amounts->value[i], ratio);
    }
  return TRUE;
}

static gboolean
read_words (const JugDraft *draft, JugPuzzle *puzzle, JugField *culprit, GError **error)
{
  const char *unit = draft->text[JUG_FIELD_UNIT][0];

  for (guint j = 0; j < draft->n_jugs; j++)
    {
      const char *name = draft->text[JUG_FIELD_NAME][j];

      *culprit = (JugField){ JUG_FIELD_NAME, j };
      if (name != NULL && !read_name (name, j, puzzle, error))
        return FALSE;
    }
  *culprit = (JugField){ JUG_FIELD_UNIT, 0 };
  return unit == NULL || jug_word_read (unit, puzzle->unit_name, error);
}

static gboolean
read_holders (const JugDraft *draft, JugPuzzle *puzzle, JugField *culprit, GError **error)
{
  const char *text = draft->text[JUG_FIELD_HOLDERS][0];
  g_autofree char *folded = NULL;
  guint64 holders;

  if (draft->goal != JUG_GOAL_ANY || is_blank (text, FALSE))
    return TRUE;
  *culprit = (JugField){ JUG_FIELD_HOLDERS, 0 };
  folded = g_strstrip (jug_text_fold (text));
  if (!g_ascii_string_to_unsigned (folded, 10, 1, JUG_MAX_JUGS, &holders, NULL))
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("a whole number from 1 to %d is needed"),
                       JUG_MAX_JUGS);
  puzzle->goal.holders = holders > 1 ? holders : 0;
  return TRUE;
}

/* Whether a solution may use some vat just to be rid of water, so that no goal bounds its level. */
static gboolean
has_spare_vat (const JugPuzzle *puzzle)
{
  if (puzzle->goal.kind == JUG_GOAL_ANY)
    return (guint) __builtin_popcount (puzzle->vats) > MAX (puzzle->goal.holders, 1);
  return (puzzle->vats & puzzle->goal.wild) != 0;
}

static gboolean
check_levels (const JugPuzzle *puzzle, JugField *culprit, GError **error)
{
  *culprit = (JugField){ JUG_FIELD_CAPACITY, 0 };
  if (puzzle->vats == (1U << puzzle->n_jugs) - 1)
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("a vat needs a jug to pour into it"));
  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      gboolean vat = jug_puzzle_is_vat (puzzle, j);
      JugAmount start = puzzle->start.level[j];

      *culprit = (JugField){ vat ? JUG_FIELD_START : JUG_FIELD_CAPACITY, j };
      if (has_spare_vat (puzzle) && (vat ? start : puzzle->capacity[j]) > MOST_BESIDE_SPARE_VAT)
        return jug_refuse (error, JUG_ERROR_TOO_LARGE,
                           _ ("above the limit of 10^8 for a puzzle with a spare vat"));
      if (!vat && start > puzzle->capacity[j])
        {
          g_autofree char *level = jug_puzzle_amount_to_string (puzzle, start);
          g_autofree char *capacity = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[j]);

          culprit->kind = JUG_FIELD_START;
          return jug_refuse (error, JUG_ERROR_INPUT, _ ("%1$s is above its capacity of %2$s"),
                             level, capacity);
        }
    }
  return TRUE;
}

static gboolean
build (const JugDraft *draft, JugPuzzle *puzzle, JugField *culprit, GError **error)
{
  g_auto (Group) amounts = { 0 };
  g_auto (Group) prices = { 0 };

  if (!read_words (draft, puzzle, culprit, error) || !read_holders (draft, puzzle, culprit, error))
    return FALSE;
  for (guint n = 0; n < MAX_NUMBERS; n++)
    {
      JugField field = { n / JUG_MAX_JUGS, n % JUG_MAX_JUGS };
      Group *group = field.kind == JUG_FIELD_PRICE ? &prices : &amounts;
      const char *text = draft->text[field.kind][field.index];
      JugAmount *home = find_home (draft, field, puzzle);

      if (home == NULL)
        continue;
      if (text == NULL)
        text = field.kind == JUG_FIELD_PRICE ? "1" : "";
      group->home[group->count] = home;
      *culprit = field;
      if (!read_field (group, field, text, puzzle, error))
        return FALSE;
    }

  if (!convert (&amounts, puzzle, culprit, error)
      || !settle (&amounts, &puzzle->unit, culprit, error)
      || !settle (&prices, &puzzle->cost.unit, culprit, error))
    return FALSE;
  if (draft->cost != JUG_COST_PRICES)
    puzzle->cost.unit = puzzle->unit;
  return check_levels (puzzle, culprit, error);
}

gboolean
jug_draft_to_puzzle (const JugDraft *draft, JugPuzzle *puzzle, JugField *culprit, GError **error)
{
  JugPuzzle built = { .n_jugs = draft->n_jugs,
                      .goal.kind = draft->goal,
                      .cost.kind = draft->cost,
                      .tap = draft->tap,
                      .drain = draft->drain,
                      .whole_jugs = draft->whole_jugs };
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = NULL;
  JugField field = { 0 };

  g_return_val_if_fail (draft->n_jugs >= 1 && draft->n_jugs <= JUG_MAX_JUGS, FALSE);

  if (build (draft, &built, &field, &cause))
    {
      /* With one jug the notation cannot tell these two goals apart, nor need it. */
      if (built.n_jugs == 1 && built.goal.kind == JUG_GOAL_STATE && built.goal.wild == 0)
        built.goal = (JugGoal){ JUG_GOAL_ANY, built.goal.state.level[0] };
      *puzzle = built;
      return TRUE;
    }

  name = jug_field_to_string (field);
  /* Translators: a field, such as "Jug A capacity", and what is wrong with it. */
  g_set_error (error, cause->domain, cause->code, C_ ("field error", "%1$s: %2$s"), name,
               cause->message);
  if (culprit != NULL)
    *culprit = field;
  return FALSE;
}

char *
jug_puzzle_field_to_notation (const JugPuzzle *puzzle, JugField field)
{
  g_auto (JugInteger) price;

  mpz_init (price);
  switch (field.kind)
    {
    case JUG_FIELD_CAPACITY:
      if (jug_puzzle_is_vat (puzzle, field.index))
        return g_strdup ("vat");
      return jug_puzzle_amount_to_notation (puzzle, puzzle->capacity[field.index]);
    case JUG_FIELD_START:
      return jug_puzzle_amount_to_notation (puzzle, puzzle->start.level[field.index]);
    case JUG_FIELD_GOAL_LEVEL:
      if (puzzle->goal.wild >> field.index & 1)
        return g_strdup ("_");
      return jug_puzzle_amount_to_notation (puzzle, puzzle->goal.state.level[field.index]);
    case JUG_FIELD_PRICE:
      mpz_set_ui (price, puzzle->cost.price[field.index]);
      return jug_puzzle_cost_to_notation (puzzle, price);
    case JUG_FIELD_HOLDERS:
      return g_strdup_printf ("%u", MAX (puzzle->goal.holders, 1));
    case JUG_FIELD_NAME:
      return g_strdup (puzzle->name[field.index]);
    case JUG_FIELD_UNIT:
      return g_strdup (puzzle->unit_name);
    default:
      return jug_puzzle_amount_to_notation (puzzle, puzzle->goal.amount);
    }
}

void
jug_puzzle_adjust (JugPuzzle *puzzle, JugField field, gint64 count, JugAmount stride)
{
  JugAmount *start = &puzzle->start.level[field.index];
  JugAmount *amount = field.kind == JUG_FIELD_CAPACITY     ? &puzzle->capacity[field.index]
                      : field.kind == JUG_FIELD_GOAL_LEVEL ? &puzzle->goal.state.level[field.index]
                                                           : &puzzle->goal.amount;
  JugAmount before = *amount;
  JugAmount change = (JugAmount) MIN ((JugWide) ABS (count) * stride, JUG_MAX_AMOUNT);

  if (field.kind == JUG_FIELD_CAPACITY && jug_puzzle_is_vat (puzzle, field.index))
    return;
  if (count >= 0)
    *amount = MIN (before + change, JUG_MAX_AMOUNT);
  else
    *amount = change < before ? before - change : MIN (before, 1);
  if (field.kind == JUG_FIELD_CAPACITY && *start > 0 && (*start == before || *start > *amount))
    *start = *amount;
}
