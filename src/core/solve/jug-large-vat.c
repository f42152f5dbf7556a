#include "core/solve/jug-large-vat.h"

#include "core/arithmetic/jug-coins.h"
#include "core/solve/jug-auto-search.h"
#include "core/solve/jug-method.h"

#define MANY_JUGFULS 50
#define QUICK_SUMS 5000

/* Whole jugfuls, which leave the jugs empty, and then a solution for the rest of the target. */
typedef struct
{
  JugSolution *jugfuls;
  JugSolution *rest;
} Halves;

static void
locate (gconstpointer data, const JugPuzzle *puzzle, guint64 n, JugState *state, JugLedger *ledger)
{
  const Halves *self = data;
  guint64 first = MIN (n, jug_solution_get_length (self->jugfuls));
  JugState later = jug_solution_get_state (self->rest, n - first);
  JugLedger lines;

  *state = jug_solution_get_state (self->jugfuls, first);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    state->level[j] += later.level[j];
  if (ledger == NULL)
    return;
  jug_solution_get_ledger (self->jugfuls, first, ledger);
  jug_solution_get_ledger (self->rest, n - first, &lines);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    jug_combination_add (&ledger->jug[j], &lines.jug[j]);
}

static JugMove
get_move (gconstpointer data, const JugPuzzle *puzzle, guint64 n)
{
  const Halves *self = data;
  guint64 first = jug_solution_get_length (self->jugfuls);

  return n <= first ? jug_solution_get_step (self->jugfuls, n).move
                    : jug_solution_get_step (self->rest, n - first).move;
}

static void
halves_free (gpointer data)
{
  Halves *self = data;

  jug_solution_unref (self->jugfuls);
  jug_solution_unref (self->rest);
  g_free (self);
}

static JugOutcome *
make_up (const JugPuzzle *puzzle, const JugOutcome *rest, gboolean optimal)
{
  static const JugSolutionKind kind = { locate, get_move, halves_free };
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  Halves *self = g_new (Halves, 1);
  gint64 times[JUG_MAX_JUGS] = { 0 };
  g_auto (JugInteger) cost;
  JugOutcome *outcome;
  guint64 length;
  guint jug = 0;

  while (puzzle->capacity[jug] < largest)
    jug++;
  times[jug] = (gint64) ((puzzle->goal.amount - rest->puzzle.goal.amount) / largest);
  *self = (Halves){ jug_coins_play (puzzle, times), jug_solution_ref (rest->solution) };
  length = jug_solution_get_length (self->jugfuls) + jug_solution_get_length (self->rest);
  mpz_init (cost);
  mpz_add (cost, jug_solution_get_cost (self->jugfuls), jug_solution_get_cost (self->rest));
  outcome = jug_outcome_new_solved (jug_solution_new (puzzle, &kind, self, length, cost), optimal);
  outcome->method = rest->method;
  outcome->effort = rest->effort;
  return outcome;
}

gboolean
jug_large_vat_applies (const JugPuzzle *puzzle)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);

  return __builtin_popcount (puzzle->vats) == 1 && largest > 0
         && puzzle->goal.amount / largest > MANY_JUGFULS && jug_puzzle_counts_moves (puzzle)
         && jug_puzzle_uses_only (puzzle, JUG_FEATURE_VATS | JUG_FEATURE_NO_DRAIN
                                              | JUG_FEATURE_GOAL (JUG_GOAL_ANY)
                                              | JUG_FEATURE_COST (JUG_COST_PRICES));
}

/* Whether a best solution for any more jugfuls is this one and those jugfuls. */
static gboolean
is_large_enough (const JugOutcome *rest)
{
  JugAmount amount = rest->puzzle.goal.amount;
  JugAmount largest = jug_puzzle_get_largest (&rest->puzzle);
  JugWide waste =
      (JugWide) largest * jug_solution_get_length (rest->solution) - 2 * (JugWide) amount;

  return rest->optimal && waste / jug_puzzle_get_gcd (&rest->puzzle) <= amount / largest;
}

/* No fill or pour moves more than the largest jugful, so whole jugfuls are best if there are no
 * more of them than it would take of that. Returns NULL if none such are found quickly. */
static JugOutcome *
try_whole_jugfuls (const JugPuzzle *puzzle)
{
  JugAmount least = (puzzle->goal.amount - 1) / jug_puzzle_get_largest (puzzle) + 1;
  JugOutcome *outcome;
  gint64 times[JUG_MAX_JUGS];
  JugAmount count = 0;

  if (jug_coins_find_fewest (puzzle, &(JugSolveOptions){ .work = QUICK_SUMS }, times)
      != JUG_REASON_NONE)
    return NULL;
  for (guint j = 0; j < puzzle->n_jugs; j++)
    count += times[j];
  if (count > least)
    return NULL;
  outcome = jug_outcome_new_solved (jug_coins_play (puzzle, times), TRUE);
  outcome->method = jug_method_find ("bezout");
  return outcome;
}

/* The rest doubles until it is large enough, or is the whole target. */
JugOutcome *
jug_large_vat_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  JugAmount most = puzzle->goal.amount / largest;
  g_autoptr (JugOutcome) solved = try_whole_jugfuls (puzzle);
  JugPuzzle rest = *puzzle;

  if (solved != NULL)
    return g_steal_pointer (&solved);
  for (JugAmount jugfuls = 1;; jugfuls = jugfuls < most / 4 ? 2 * jugfuls : most)
    {
      g_autoptr (JugOutcome) outcome = NULL;

      rest.goal.amount = puzzle->goal.amount % largest + jugfuls * largest;
      outcome = jug_auto_search_on (jug_auto_search_briefly (&rest, options, error), options, NULL,
                                    error);
      if (outcome == NULL)
        return NULL;
      if (outcome->kind == JUG_OUTCOME_LIMIT && solved != NULL)
        return make_up (puzzle, solved, FALSE);
      if (outcome->kind == JUG_OUTCOME_LIMIT || jugfuls == most)
        {
          outcome->puzzle = *puzzle;
          return g_steal_pointer (&outcome);
        }
      if (outcome->solution == NULL)
        continue;
      if (is_large_enough (outcome))
        return make_up (puzzle, outcome, TRUE);
      g_clear_pointer (&solved, jug_outcome_unref);
      solved = g_steal_pointer (&outcome);
    }
}
