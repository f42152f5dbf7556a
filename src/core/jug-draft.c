#include "core/jug-draft.h"

#include <glib/gi18n-lib.h>

#define MAX_NUMBERS (JUG_N_FIELD_KINDS * JUG_MAX_JUGS)

/* Numbers that share a denominator, and where each goes once that is known. */
typedef struct
{
  guint count;
  mpq_t value[MAX_NUMBERS];
  JugAmount *home[MAX_NUMBERS];
  JugField field[MAX_NUMBERS];
} Group;

static void
group_clear (Group *group)
{
  for (guint i = 0; i < group->count; i++)
    mpq_clear (group->value[i]);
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
      return g_strdup_printf (_ ("Jug %s capacity"), jug_name (field.index));
    case JUG_FIELD_START:
      return g_strdup_printf (_ ("Jug %s start"), jug_name (field.index));
    case JUG_FIELD_GOAL_LEVEL:
      return g_strdup_printf (_ ("Jug %s goal"), jug_name (field.index));
    case JUG_FIELD_PRICE:
      return g_strdup (_ (prices[field.index]));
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
build (const JugDraft *draft, JugPuzzle *puzzle, JugField *culprit, GError **error)
{
  g_auto (Group) amounts = { 0 };
  g_auto (Group) prices = { 0 };

  for (guint n = 0; n < MAX_NUMBERS; n++)
    {
      JugField field = { n / JUG_MAX_JUGS, n % JUG_MAX_JUGS };
      Group *group = field.kind == JUG_FIELD_PRICE ? &prices : &amounts;
      const char *text = draft->text[field.kind][field.index];
      JugAmount *home = find_home (draft, field, puzzle);
      guint i = group->count;

      if (home == NULL)
        continue;
      if (text == NULL)
        text = field.kind == JUG_FIELD_PRICE ? "1" : "";
      mpq_init (group->value[group->count++]);
      group->home[i] = home;
      group->field[i] = *culprit = field;
      if (!jug_number_parse (text, group->value[i], &puzzle->fractions, error))
        return FALSE;
    }

  if (!settle (&amounts, &puzzle->unit, culprit, error)
      || !settle (&prices, &puzzle->cost.unit, culprit, error))
    return FALSE;
  if (draft->cost != JUG_COST_PRICES)
    puzzle->cost.unit = puzzle->unit;

  for (guint j = 0; j < draft->n_jugs; j++)
    if (puzzle->start.level[j] > puzzle->capacity[j])
      {
        g_autofree char *level = jug_puzzle_amount_to_string (puzzle, puzzle->start.level[j]);
        g_autofree char *capacity = jug_puzzle_amount_to_string (puzzle, puzzle->capacity[j]);

        *culprit = (JugField){ JUG_FIELD_START, j };
        return jug_refuse (error, JUG_ERROR_INPUT, _ ("%1$s is above its capacity of %2$s"), level,
                           capacity);
      }
  return TRUE;
}

gboolean
jug_draft_to_puzzle (const JugDraft *draft, JugPuzzle *puzzle, JugField *culprit, GError **error)
{
  JugPuzzle built = { .n_jugs = draft->n_jugs,
                      .goal.kind = draft->goal,
                      .cost.kind = draft->cost,
                      .tap = draft->tap,
                      .drain = draft->drain };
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

  if (count >= 0)
    *amount = MIN (before + change, JUG_MAX_AMOUNT);
  else
    *amount = change < before ? before - change : MIN (before, 1);
  if (field.kind == JUG_FIELD_CAPACITY && *start > 0 && (*start == before || *start > *amount))
    *start = *amount;
}
