#include "core/lessons/jug-fact.h"

#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-euclid.h"
#include "core/jug-list.h"
#include "core/jug-unit.h"
#include "core/search/jug-explore.h"
#include "core/solve/jug-solve.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

#define MOST_STATES 50000
#define MOST_POURED 1000000 /* a capacity, so that jugfuls can be multiplied out */
#define MOST_COIN 1000
#define MOST_LISTED 3

JugOutcome *
jug_fact_solve (const JugPuzzle *puzzle)
{
  return jug_solve (puzzle, &(JugSolveOptions){ .work = MOST_STATES }, NULL);
}

static const char *
say_too_large (void)
{
  return _ ("This puzzle is too large for that question");
}

/* Each of these sets the answer, or returns why there is none. */

static const char *
find_possible (JugFact *self)
{
  g_autoptr (JugOutcome) outcome = jug_fact_solve (&self->puzzle);

  self->answer.number = outcome->kind == JUG_OUTCOME_SOLVED;
  return outcome->kind == JUG_OUTCOME_LIMIT ? say_too_large () : NULL;
}

static const char *
find_moves (JugFact *self)
{
  g_autoptr (JugOutcome) outcome = NULL;

  if (!jug_puzzle_counts_moves (&self->puzzle))
    return _ ("That question needs a puzzle in which every move costs 1");
  outcome = jug_fact_solve (&self->puzzle);
  if (outcome->kind == JUG_OUTCOME_IMPOSSIBLE)
    return _ ("That question needs a puzzle that can be solved");
  if (!outcome->optimal)
    return say_too_large ();
  self->answer.number = jug_solution_get_length (outcome->solution);
  return NULL;
}

static const char *
find_gcd (JugFact *self)
{
  self->answer.number = jug_puzzle_get_gcd (&self->puzzle);
  if (self->puzzle.n_jugs < 2 || self->answer.number == 0 || !jug_puzzle_is_classic (&self->puzzle))
    return _ ("That question needs a tap, a drain and at least two jugs that start empty");
  return NULL;
}

static const char *
check_pair (const JugPuzzle *puzzle)
{
  if (puzzle->n_jugs != 2 || MIN (puzzle->capacity[0], puzzle->capacity[1]) == 0
      || !jug_puzzle_is_classic (puzzle))
    return _ ("That question needs a tap, a drain and two jugs that start empty");
  return jug_puzzle_get_largest (puzzle) > MOST_POURED ? say_too_large () : NULL;
}

static const char *
find_rest (JugFact *self)
{
  const JugAmount *capacity = self->puzzle.capacity;
  const char *reason = check_pair (&self->puzzle);

  if (reason == NULL)
    self->answer.number = self->count * capacity[self->jug] % capacity[!self->jug];
  return reason;
}

/* The counts that work are a whole lap of the other jug apart. */
static const char *
find_jugfuls (JugFact *self)
{
  const JugPuzzle *puzzle = &self->puzzle;
  JugAmount other = puzzle->capacity[!self->jug];
  const char *reason = check_pair (puzzle);

  if (reason != NULL)
    return reason;
  if (puzzle->goal.kind != JUG_GOAL_ANY || puzzle->goal.amount == 0 || puzzle->goal.amount >= other)
    return _ ("That question needs a target smaller than the jug that is poured into");
  if (!jug_divide_modulo (puzzle->goal.amount, puzzle->capacity[self->jug], other,
                          &self->answer.number))
    return _ ("That question needs a puzzle that can be solved");
  self->answer.number += (self->count - 1) * (other / jug_puzzle_get_gcd (puzzle));
  return NULL;
}

static const char *
find_state (JugFact *self)
{
  const JugPuzzle *puzzle = &self->puzzle;
  JugMove move = { self->jug, !self->jug };

  if (puzzle->n_jugs != 2 || !jug_puzzle_has_basic_rules (puzzle)
      || jug_move_get_amount (puzzle, &puzzle->start, move) == 0)
    return _ ("That question needs two jugs, and water to pour at the start");
  self->answer.state = jug_move_apply (puzzle, &puzzle->start, move).after;
  return NULL;
}

static JugExploration *
explore (const JugFact *self)
{
  return jug_explore (&self->puzzle, &(JugSolveOptions){ .work = MOST_STATES }, NULL);
}

static const char *
find_layer (JugFact *self)
{
  g_autoptr (JugExploration) seen = NULL;
  g_autoptr (JugOutcome) outcome = NULL;
  JugPuzzle counted = self->puzzle;

  if (jug_puzzle_is_endless (&counted))
    return say_too_large ();
  counted.cost = (JugCost){ JUG_COST_PRICES, { 1, 1, 1 }, 1 };
  outcome = jug_fact_solve (&counted);
  if (outcome->solution != NULL && jug_solution_get_length (outcome->solution) <= self->count)
    return _ ("The search would stop at the target before it had seen all of those");
  seen = explore (self);
  if (self->count < seen->n_layers)
    self->answer.number = seen->layers[self->count];
  return self->count >= seen->n_layers && seen->limit != JUG_REASON_NONE ? say_too_large () : NULL;
}

guint64
jug_fact_count_states_within (const JugFact *self, guint64 moves)
{
  g_autoptr (JugExploration) seen = explore (self);
  guint64 count = 0;

  for (gsize i = 0; i <= moves && i < seen->n_layers; i++)
    count += seen->layers[i];
  return count;
}

static const char *
find_gap (JugFact *self)
{
  JugPuzzle paying = self->puzzle;

  paying.goal = (JugGoal){ JUG_GOAL_ANY, 1 };
  if (!jug_coins_applies (&paying))
    return _ ("That question needs a tap, a vat and whole jugs that start empty");
  if (jug_puzzle_get_largest (&paying) > MOST_COIN)
    return say_too_large ();
  if (!jug_coins_find_largest_gap (&paying, &self->answer.number))
    return _ ("These jugs have no largest amount that they cannot make");
  return NULL;
}

static const struct
{
  const char *name;
  const char *(*find) (JugFact *self);
  JugReplyKind reply;
  gboolean has_goal, has_jug, has_count;
} kinds[JUG_N_FACTS] = {
  [JUG_FACT_SOLVE] = { "solve", NULL, JUG_REPLY_POURED, TRUE },
  [JUG_FACT_POSSIBLE] = { "possible", find_possible, JUG_REPLY_YES_NO, TRUE },
  [JUG_FACT_MOVES] = { "moves", find_moves, JUG_REPLY_COUNT, TRUE },
  [JUG_FACT_GCD] = { "gcd", find_gcd, JUG_REPLY_AMOUNT },
  [JUG_FACT_SMALLEST] = { "smallest", find_gcd, JUG_REPLY_AMOUNT },
  [JUG_FACT_REST] = { "rest", find_rest, JUG_REPLY_AMOUNT, FALSE, TRUE, TRUE },
  [JUG_FACT_JUGFULS] = { "jugfuls", find_jugfuls, JUG_REPLY_COUNT, TRUE, TRUE, TRUE },
  [JUG_FACT_STATE] = { "state", find_state, JUG_REPLY_STATE, FALSE, TRUE },
  [JUG_FACT_LAYER] = { "layer", find_layer, JUG_REPLY_COUNT, TRUE, FALSE, TRUE },
  [JUG_FACT_GAP] = { "gap", find_gap, JUG_REPLY_AMOUNT },
};

static const char *
work_out (JugFact *self, JugFactKind kind, const JugPuzzle *puzzle, guint jug, guint64 count)
{
  *self = (JugFact){ kind, kinds[kind].reply, *puzzle, jug, count };
  if (!kinds[kind].has_goal)
    self->puzzle.goal = (JugGoal){ JUG_GOAL_NONE };
  return kinds[kind].find != NULL ? kinds[kind].find (self) : NULL;
}

static gboolean
refuse_name (const char *name, GError **error)
{
  g_autofree char *quoted = jug_text_quote (name);
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint kind = 0; kind < JUG_N_FACTS; kind++)
    g_string_append_printf (known, "%s%s%s%s", kind > 0 ? ", " : "", kinds[kind].name,
                            kinds[kind].has_jug ? " A" : "", kinds[kind].has_count ? " 2" : "");
  return jug_refuse (
      error, JUG_ERROR_INPUT,
      _ ("“%1$s” is not a fact that Decant can work out; write one like these: %2$s"), quoted,
      known->str);
}

gboolean
jug_fact_init (JugFact *self, const char *name, const JugPuzzle *puzzle, GError **error)
{
  g_autofree char *folded = jug_text_fold (name);
  g_auto (GStrv) parts =
      g_regex_split_simple ("^\\s*([a-z]+)(?:\\s+([ab]))?(?:\\s+([0-9]+))?[\\s.]*$", folded, 0, 0);
  guint n_parts = g_strv_length (parts);
  const char *jug = n_parts > 2 ? parts[2] : "";
  const char *number = n_parts > 3 ? parts[3] : "";
  guint64 count = 1;
  guint kind = 0;
  const char *reason;
  JugFact fact;

  work_out (self, JUG_FACT_SOLVE, puzzle, 0, 1);
  while (kind < JUG_N_FACTS && (n_parts < 2 || !g_str_equal (kinds[kind].name, parts[1])))
    kind++;
  if (kind == JUG_N_FACTS || (*jug != '\0') != kinds[kind].has_jug
      || (*number != '\0' && !kinds[kind].has_count))
    return refuse_name (name, error);
  if (*number != '\0'
      && !g_ascii_string_to_unsigned (number, 10, 1, JUG_FACT_MAX_COUNT, &count, NULL))
    return jug_refuse (error, JUG_ERROR_TOO_LARGE, _ ("The count must be from 1 to %d"),
                       JUG_FACT_MAX_COUNT);
  reason = work_out (&fact, kind, puzzle, *jug == 'b', count);
  if (reason != NULL)
    return jug_refuse (error, JUG_ERROR_DECLINED, "%s", reason);
  *self = fact;
  return TRUE;
}

char *
jug_fact_to_notation (const JugFact *self)
{
  GString *name = g_string_new (kinds[self->kind].name);

  if (kinds[self->kind].has_jug)
    g_string_append_printf (name, " %s", jug_letter (self->jug));
  if (self->count > 1)
    g_string_append_printf (name, " %" PRIu64, self->count);
  return g_string_free (name, FALSE);
}

GArray *
jug_list_facts (const JugPuzzle *puzzle)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (JugFact));
  JugFact fact;

  for (guint kind = 0; kind < JUG_N_FACTS; kind++)
    for (guint jug = 0; jug <= (guint) kinds[kind].has_jug; jug++)
      for (guint count = 1; count <= (kinds[kind].has_count ? MOST_LISTED : 1); count++)
        if (work_out (&fact, kind, puzzle, jug, count) == NULL)
          g_array_append_val (facts, fact);
  return facts;
}

/* Reads a whole number of 1/@unit. A word may follow it: any, unless it must convert to @wanted. */
static gboolean
read_number (const char *text, JugWide unit, const char *wanted, guint64 *number, GError **error)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("\\s*(\\pL+(?: \\pL+)?)[\\s.。]*$|[\\s.。]+$", text, 0, 0);
  const char *word = g_strv_length (parts) > 1 ? parts[1] : "";
  g_auto (JugRational) value;
  g_auto (JugRational) scale;

  mpq_init (value);
  mpq_init (scale);
  mpq_set_ui (scale, 1, 1);
  if (parts[0] == NULL || !jug_number_parse (parts[0], value, NULL, NULL)
      || (*word != '\0' && *wanted != '\0' && !jug_unit_get_ratio (word, wanted, scale)))
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("Type a number, such as 4."));
  mpq_mul (value, value, scale);
  mpq_set_ui (scale, 1, 1);
  jug_integer_set_wide (mpq_numref (scale), unit);
  mpq_mul (value, value, scale);
  if (mpz_cmp_ui (mpq_denref (value), 1) != 0)
    return jug_refuse (error, JUG_ERROR_INPUT,
                       unit == 1 ? _ ("The answer is a whole number.")
                                 : _ ("These jugs never hold such a fine fraction."));
  if (mpz_cmp_ui (mpq_numref (value), G_MAXINT64) > 0)
    return jug_refuse (error, JUG_ERROR_TOO_LARGE, _ ("The answer is far smaller than that."));
  *number = mpz_get_ui (mpq_numref (value));
  return TRUE;
}

static gboolean
read_state (const JugPuzzle *puzzle, const char *text, JugState *state, GError **error)
{
  g_autofree char *folded = g_strdelimit (jug_text_fold (text), "()", ' ');
  g_auto (GStrv) levels = NULL;
  gboolean punctuated = FALSE;

  if (!jug_list_split (g_strstrip (folded), &punctuated, &levels, NULL)
      || g_strv_length (levels) != puzzle->n_jugs)
    return jug_refuse (error, JUG_ERROR_INPUT, _ ("Type the level of each jug, such as (1, 4)."));
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (!read_number (levels[j], puzzle->unit, puzzle->unit_name, &state->level[j], error))
      return FALSE;
  return TRUE;
}

gboolean
jug_fact_read_reply (const JugFact *self, const char *text, JugReply *reply, GError **error)
{
  *reply = (JugReply){ g_str_equal (text, "yes") };
  if (self->reply == JUG_REPLY_STATE)
    return read_state (&self->puzzle, text, &reply->state, error);
  if (self->reply == JUG_REPLY_AMOUNT)
    return read_number (text, self->puzzle.unit, self->puzzle.unit_name, &reply->number, error);
  if (self->reply == JUG_REPLY_COUNT)
    return read_number (text, 1, "", &reply->number, error);
  return (self->reply == JUG_REPLY_YES_NO && (reply->number == 1 || g_str_equal (text, "no")))
         || jug_refuse (error, JUG_ERROR_INPUT, _ ("That does not answer this question."));
}

char *
jug_fact_reply_to_notation (const JugFact *self, const JugReply *reply)
{
  if (self->reply == JUG_REPLY_STATE)
    return jug_puzzle_state_to_notation (&self->puzzle, &reply->state);
  if (self->reply == JUG_REPLY_AMOUNT)
    return jug_puzzle_amount_to_notation (&self->puzzle, reply->number);
  if (self->reply == JUG_REPLY_COUNT)
    return g_strdup_printf ("%" PRIu64, reply->number);
  return g_strdup (reply->number > 0 ? "yes" : "no");
}

gboolean
jug_fact_is_right (const JugFact *self, const JugReply *reply)
{
  return reply->number == self->answer.number
         && jug_state_equal (&reply->state, &self->answer.state);
}
