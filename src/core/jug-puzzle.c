#include "core/jug-puzzle.h"

#include "core/jug-unit.h"

JugPuzzle
jug_puzzle_make (guint n_jugs, const JugAmount *capacity, JugAmount target)
{
  JugPuzzle puzzle = {
    .n_jugs = n_jugs,
    .goal = { .kind = JUG_GOAL_ANY, .amount = target },
    .cost = { .kind = JUG_COST_PRICES, .price = { 1, 1, 1 }, .unit = 1 },
    .tap = TRUE,
    .drain = TRUE,
    .unit = 1,
  };

  for (guint j = 0; j < n_jugs; j++)
    puzzle.capacity[j] = capacity[j];
  return puzzle;
}

gboolean
jug_state_equal (const JugState *a, const JugState *b)
{
  return memcmp (a->level, b->level, sizeof a->level) == 0;
}

JugAmount
jug_state_get_total (const JugState *state)
{
  JugAmount total = 0;

  for (guint j = 0; j < JUG_MAX_JUGS; j++)
    total += state->level[j];
  return total;
}

gboolean
jug_puzzle_is_goal (const JugPuzzle *puzzle, const JugState *state)
{
  const JugGoal *goal = &puzzle->goal;
  guint holding = 0;

  switch (goal->kind)
    {
    case JUG_GOAL_ANY:
      for (guint j = 0; j < puzzle->n_jugs; j++)
        holding += state->level[j] == goal->amount && jug_puzzle_takes_target (puzzle, j);
      return holding >= MAX (goal->holders, 1);
    case JUG_GOAL_TOTAL:
      return jug_state_get_total (state) == goal->amount;
    case JUG_GOAL_STATE:
      for (guint j = 0; j < puzzle->n_jugs; j++)
        if (!(goal->wild >> j & 1) && state->level[j] != goal->state.level[j])
          return FALSE;
      return TRUE;
    default:
      return FALSE;
    }
}

gboolean
jug_puzzle_is_endless (const JugPuzzle *puzzle)
{
  return puzzle->vats != 0 && puzzle->tap && jug_puzzle_get_largest (puzzle) > 0;
}

JugAmount
jug_puzzle_get_ceiling (const JugPuzzle *puzzle, guint jug)
{
  const JugGoal *goal = &puzzle->goal;

  if (!jug_puzzle_is_vat (puzzle, jug))
    return puzzle->capacity[jug];
  if (!jug_puzzle_is_endless (puzzle))
    return jug_state_get_total (&puzzle->start);
  if (goal->kind == JUG_GOAL_STATE)
    return goal->wild >> jug & 1 ? 0 : goal->state.level[jug] + 1;
  return goal->kind == JUG_GOAL_NONE ? JUG_MAX_AMOUNT : goal->amount + 1;
}

guint
jug_puzzle_get_features (const JugPuzzle *puzzle)
{
  guint features = JUG_FEATURE_GOAL (puzzle->goal.kind) | JUG_FEATURE_COST (puzzle->cost.kind);

  if (jug_state_get_total (&puzzle->start) > 0)
    features |= JUG_FEATURE_START;
  if (!puzzle->tap)
    features |= JUG_FEATURE_NO_TAP;
  if (!puzzle->drain)
    features |= JUG_FEATURE_NO_DRAIN;
  if (puzzle->vats != 0)
    features |= JUG_FEATURE_VATS;
  if (puzzle->whole_jugs)
    features |= JUG_FEATURE_WHOLE_JUGS;
  if (jug_puzzle_wants_several (puzzle))
    features |= JUG_FEATURE_HOLDERS;
  return features;
}

gboolean
jug_puzzle_counts_moves (const JugPuzzle *puzzle)
{
  for (guint kind = 0; kind < JUG_N_MOVE_KINDS; kind++)
    if (puzzle->cost.price[kind] != puzzle->cost.unit)
      return FALSE;
  return puzzle->cost.kind == JUG_COST_PRICES;
}

JugAmount
jug_puzzle_get_gcd (const JugPuzzle *puzzle)
{
  JugAmount gcd = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    gcd = jug_gcd (gcd, puzzle->capacity[j]);
  return gcd;
}

JugAmount
jug_puzzle_get_largest (const JugPuzzle *puzzle)
{
  JugAmount largest = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    largest = MAX (largest, puzzle->capacity[j]);
  return largest;
}

JugAmount
jug_puzzle_get_total_capacity (const JugPuzzle *puzzle)
{
  JugAmount total = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    total += puzzle->capacity[j];
  return total;
}

JugAmount
jug_puzzle_get_room (const JugPuzzle *puzzle)
{
  const JugGoal *goal = &puzzle->goal;
  JugAmount room = goal->kind == JUG_GOAL_TOTAL ? jug_puzzle_get_total_capacity (puzzle)
                                                : jug_puzzle_get_largest (puzzle);

  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (jug_puzzle_is_vat (puzzle, j))
      room = MAX (room, goal->kind == JUG_GOAL_STATE ? goal->state.level[j] : goal->amount);
  return room;
}

JugAmount
jug_puzzle_get_highest (const JugPuzzle *puzzle)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);

  if (puzzle->vats == 0)
    return largest;
  return MAX (jug_puzzle_get_room (puzzle) + largest, jug_state_get_total (&puzzle->start));
}

static char *
print_levels (const JugPuzzle *puzzle, const JugState *state, guint wild,
              char *(*print_amount) (const JugPuzzle *puzzle, JugAmount amount))
{
  GString *text = g_string_new ("(");

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      g_autofree char *level = print_amount (puzzle, state->level[j]);

      g_string_append_printf (text, "%s%s", j > 0 ? ", " : "", wild >> j & 1 ? "_" : level);
    }
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

const char *
jug_puzzle_get_name (const JugPuzzle *puzzle, guint jug)
{
  return jug < JUG_MAX_JUGS && *puzzle->name[jug] != '\0' ? puzzle->name[jug] : jug_letter (jug);
}

gboolean
jug_puzzle_has_names (const JugPuzzle *puzzle)
{
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (*puzzle->name[j] != '\0')
      return TRUE;
  return FALSE;
}

char *
jug_puzzle_amount_to_string (const JugPuzzle *puzzle, JugAmount amount)
{
  g_autofree char *number = jug_puzzle_number_to_string (puzzle, amount);

  return jug_unit_attach (number, puzzle->unit_name);
}

char *
jug_puzzle_number_to_string (const JugPuzzle *puzzle, JugAmount amount)
{
  return jug_puzzle_amount_to_notation (puzzle, amount);
}

char *
jug_puzzle_cost_to_string (const JugPuzzle *puzzle, const mpz_t cost)
{
  g_autofree char *number = jug_puzzle_cost_to_notation (puzzle, cost);

  return jug_unit_attach (number, puzzle->cost.kind != JUG_COST_PRICES ? puzzle->unit_name : "");
}

char *
jug_puzzle_state_to_string (const JugPuzzle *puzzle, const JugState *state)
{
  return print_levels (puzzle, state, 0, jug_puzzle_number_to_string);
}

char *
jug_puzzle_goal_to_string (const JugPuzzle *puzzle)
{
  if (puzzle->goal.kind == JUG_GOAL_STATE)
    return print_levels (puzzle, &puzzle->goal.state, puzzle->goal.wild,
                         jug_puzzle_number_to_string);
  return jug_puzzle_amount_to_string (puzzle, puzzle->goal.amount);
}

const char *
jug_letter (guint jug)
{
  static const char *const letters[JUG_MAX_JUGS] = { "A", "B", "C", "D", "E", "F", "G", "H" };

  g_return_val_if_fail (jug < JUG_MAX_JUGS, "?");
  return letters[jug];
}

char *
jug_puzzle_amount_to_notation (const JugPuzzle *puzzle, JugAmount amount)
{
  g_auto (JugInteger) count;

  mpz_init_set_ui (count, amount);
  return jug_number_to_string (count, puzzle->unit, puzzle->fractions);
}

char *
jug_puzzle_cost_to_notation (const JugPuzzle *puzzle, const mpz_t cost)
{
  return jug_number_to_string (cost, puzzle->cost.unit, puzzle->fractions);
}

char *
jug_puzzle_state_to_notation (const JugPuzzle *puzzle, const JugState *state)
{
  return print_levels (puzzle, state, 0, jug_puzzle_amount_to_notation);
}
