#include "core/solve/jug-large-vat.h"

#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-coins.h"
#include "core/solve/jug-auto-search.h"
#include "core/solve/jug-method.h"

#define MANY_JUGFULS 50
#define MANY_LEVELS 1000
#define QUICK_SUMS 5000
#define QUICK_SLICES 200

/* Whole jugfuls, which leave the jugs empty, and then a solution for the rest of the target. If
 * that leaves it in a jug, one more move pours it into the vat. */
typedef struct
{
  JugSolution *jugfuls;
  JugSolution *rest;
  JugMove last;
} Halves;

static void
locate (gconstpointer data, const JugPuzzle *puzzle, guint64 n, JugState *state, JugLedger *ledger)
{
  const Halves *self = data;
  guint64 first = MIN (n, jug_solution_get_length (self->jugfuls));
  guint64 second = MIN (n - first, jug_solution_get_length (self->rest));
  JugState later = jug_solution_get_state (self->rest, second);
  JugLedger lines;
  JugStep step;

  *state = jug_solution_get_state (self->jugfuls, first);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    state->level[j] += later.level[j];
  if (ledger != NULL)
    {
      jug_solution_get_ledger (self->jugfuls, first, ledger);
      jug_solution_get_ledger (self->rest, second, &lines);
      for (guint j = 0; j < puzzle->n_jugs; j++)
        jug_combination_add (&ledger->jug[j], &lines.jug[j]);
    }
  if (n == first + second)
    return;
  step = jug_move_apply (puzzle, state, self->last);
  *state = step.after;
  if (ledger != NULL)
    jug_ledger_apply (ledger, &step);
}

static JugMove
get_move (gconstpointer data, const JugPuzzle *puzzle, guint64 n)
{
  const Halves *self = data;
  guint64 first = jug_solution_get_length (self->jugfuls);

  if (n <= first)
    return jug_solution_get_step (self->jugfuls, n).move;
  return n - first <= jug_solution_get_length (self->rest)
             ? jug_solution_get_step (self->rest, n - first).move
             : self->last;
}

static void
halves_free (gpointer data)
{
  Halves *self = data;

  jug_solution_unref (self->jugfuls);
  jug_solution_unref (self->rest);
  g_free (self);
}

static JugSolution *
make_up (const JugPuzzle *puzzle, JugSolution *rest)
{
  static const JugSolutionKind kind = { locate, get_move, halves_free };
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  JugAmount amount = jug_solution_get_puzzle (rest)->goal.amount;
  guint64 length = jug_solution_get_length (rest);
  JugState end = jug_solution_get_state (rest, length);
  JugMove last = { .to = __builtin_ctz (puzzle->vats) };
  Halves *self = g_new (Halves, 1);
  gint64 times[JUG_MAX_JUGS] = { 0 };
  g_auto (JugInteger) cost;
  guint jug = 0;

  while (puzzle->capacity[jug] < largest)
    jug++;
  while (end.level[last.from] != amount)
    last.from++;
  times[jug] = (gint64) ((puzzle->goal.amount - amount) / largest);
  *self = (Halves){ jug_coins_play (puzzle, times), jug_solution_ref (rest), last };
  length += jug_solution_get_length (self->jugfuls) + (end.level[last.to] != amount);
  mpz_init (cost);
  jug_integer_set_wide (cost, length * puzzle->cost.unit);
  return jug_solution_new (puzzle, &kind, self, length, cost);
}

gboolean
jug_large_vat_applies (const JugPuzzle *puzzle)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);

  return __builtin_popcount (puzzle->vats) == 1 && largest > 0
         && (puzzle->goal.amount / largest > MANY_JUGFULS
             || largest / jug_puzzle_get_gcd (puzzle) > MANY_LEVELS)
         && jug_puzzle_counts_moves (puzzle)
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

/* Keeps @solution, which it takes and which may be NULL, if that is better than *@best. No fill or
 * pour moves more than the largest jugful, which gives the bound. */
static void
offer (JugOutcome **best, JugSolution *solution, const JugMethod *method)
{
  g_autoptr (JugSolution) taken = solution;
  const JugPuzzle *puzzle;
  JugAmount largest;
  guint64 least;

  if (taken == NULL || (*best != NULL && jug_solution_compare (taken, (*best)->solution) >= 0))
    return;
  puzzle = jug_solution_get_puzzle (taken);
  largest = jug_puzzle_get_largest (puzzle);
  least = 2 * ((puzzle->goal.amount + largest - 1) / largest);
  g_clear_pointer (best, jug_outcome_unref);
  *best =
      jug_outcome_new_solved (jug_solution_ref (taken), jug_solution_get_length (taken) == least);
  (*best)->method = method;
  jug_integer_set_wide ((*best)->lower_bound, least * puzzle->cost.unit);
}

/* Tries whole jugfuls alone, and the largest ones with the remainder measured in a jug. */
static JugOutcome *
build (const JugPuzzle *puzzle)
{
  const JugMethod *bezout = jug_method_find ("bezout");
  g_autoptr (JugSolution) measured = NULL;
  JugOutcome *best = NULL;
  JugPuzzle jugs = *puzzle;
  gint64 times[JUG_MAX_JUGS];
  JugScore bound;

  if (jug_coins_find_fewest (puzzle, &(JugSolveOptions){ .work = QUICK_SUMS }, times)
      == JUG_REASON_NONE)
    offer (&best, jug_coins_play (puzzle, times), bezout);
  jugs.vats = 0;
  jugs.goal.amount %= jug_puzzle_get_largest (puzzle);
  if (puzzle->drain)
    measured = jug_bezout_solve (&jugs, &(JugSolveOptions){ .work = QUICK_SLICES }, &bound);
  if (measured != NULL)
    offer (&best, make_up (puzzle, measured), bezout);
  return best;
}

/* The rest doubles until it is large enough, or is the whole target. */
JugOutcome *
jug_large_vat_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  JugAmount largest = jug_puzzle_get_largest (puzzle);
  JugAmount most = puzzle->goal.amount / largest;
  g_autoptr (JugOutcome) best = build (puzzle);
  JugPuzzle rest = *puzzle;

  for (JugAmount jugfuls = most > MANY_JUGFULS ? 1 : most; best == NULL || !best->optimal;
       jugfuls = jugfuls < most / 4 ? 2 * jugfuls : most)
    {
      g_autoptr (JugOutcome) outcome = NULL;

      if (best != NULL && options->improved != NULL)
        options->improved (best, options->improved_data);
      rest.goal.amount = puzzle->goal.amount % largest + jugfuls * largest;
      outcome = jug_auto_search_on (jug_auto_search_briefly (&rest, options, error), options, NULL,
                                    error);
      if (outcome == NULL)
        return NULL;
      if (outcome->kind == JUG_OUTCOME_LIMIT && best != NULL)
        break;
      if (outcome->kind == JUG_OUTCOME_LIMIT || jugfuls == most)
        {
          outcome->puzzle = *puzzle;
          return g_steal_pointer (&outcome);
        }
      if (outcome->solution != NULL && is_large_enough (outcome))
        {
          JugOutcome *proved = jug_outcome_new_solved (make_up (puzzle, outcome->solution), TRUE);

          proved->method = outcome->method;
          proved->effort = outcome->effort;
          return proved;
        }
      if (outcome->solution != NULL)
        offer (&best, make_up (puzzle, outcome->solution), outcome->method);
    }
  return g_steal_pointer (&best);
}
