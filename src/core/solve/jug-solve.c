#include "core/solve/jug-solve.h"

#include "core/arithmetic/jug-bezout.h"
#include "core/arithmetic/jug-verdict.h"
#include "core/search/jug-search.h"
#include "core/solve/jug-auto-search.h"
#include "core/solve/jug-fewer-jugs.h"
#include "core/solve/jug-large-vat.h"

#define FIRST_SLICES 200 /* of the lattice, before there is something to show */

/* The best that arithmetic has found and proved so far. */
typedef struct
{
  const JugPuzzle *puzzle;
  const JugSolveOptions *options;
  gint64 began;
  JugSolution *solution;
  JugScore bound;
} Findings;

static void
findings_clear (Findings *self)
{
  g_clear_pointer (&self->solution, jug_solution_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Findings, findings_clear)

static JugScore
get_score (const Findings *self)
{
  return self->solution != NULL ? jug_score_of (self->solution) : JUG_NO_SCORE;
}

static gboolean
is_settled (const Findings *self)
{
  return !jug_score_is_less (self->bound, get_score (self));
}

/* The ledger's lines for the jugs that end with the target. */
static void
read_identity (JugOutcome *outcome)
{
  const JugGoal *goal = &outcome->puzzle.goal;
  guint64 length = jug_solution_get_length (outcome->solution);
  JugState last = jug_solution_get_state (outcome->solution, length);
  JugCombination sum = { 0 };
  JugLedger ledger;

  jug_solution_get_ledger (outcome->solution, length, &ledger);
  for (guint j = outcome->puzzle.n_jugs; j-- > 0;)
    if (goal->kind == JUG_GOAL_TOTAL)
      jug_combination_add (&sum, &ledger.jug[j]);
    else if (last.level[j] == goal->amount)
      sum = ledger.jug[j];
  outcome->has_identity = TRUE;
  memcpy (outcome->identity, sum.capacity, sizeof outcome->identity);
}

static JugOutcome *
conclude (const Findings *self)
{
  JugOutcome *outcome;

  if (self->solution == NULL)
    outcome = jug_outcome_new_unsolved (self->puzzle, is_settled (self) ? JUG_REASON_UNREACHABLE
                                                                        : JUG_REASON_WORK);
  else
    {
      outcome = jug_outcome_new_solved (jug_solution_ref (self->solution),
                                        self->bound.cost == get_score (self).cost);
      outcome->shortest = is_settled (self);
      jug_integer_set_wide (outcome->lower_bound, self->bound.cost);
      if (jug_identity_suits (self->puzzle))
        read_identity (outcome);
    }
  outcome->method = jug_method_find ("bezout");
  outcome->effort.microseconds = g_get_monotonic_time () - self->began;
  return outcome;
}

/* Takes in a @solution, which may be NULL, and a @bound. Reports them if they are news. */
static void
improve (Findings *self, JugSolution *solution, JugScore bound)
{
  gboolean cheaper =
      solution != NULL && jug_score_is_less (jug_score_of (solution), get_score (self));
  gboolean tighter = bound.cost > self->bound.cost;
  g_autoptr (JugOutcome) outcome = NULL;

  if (cheaper)
    {
      findings_clear (self);
      self->solution = jug_solution_ref (solution);
    }
  if (jug_score_is_less (self->bound, bound))
    self->bound = bound;
  if (!(cheaper || tighter) || self->solution == NULL || is_settled (self)
      || self->options->improved == NULL || g_cancellable_is_cancelled (self->options->cancellable))
    return;
  outcome = conclude (self);
  self->options->improved (outcome, self->options->improved_data);
}

static void
calculate_within (Findings *self, guint64 work)
{
  JugSolveOptions options = *self->options;
  g_autoptr (JugSolution) solution = NULL;
  JugScore bound;

  options.work = work;
  solution = jug_bezout_solve (self->puzzle, &options, &bound);
  improve (self, solution, bound);
}

static void
calculate (Findings *self)
{
  guint64 work = self->options->work;

  if (work > 0 && work <= FIRST_SLICES)
    {
      calculate_within (self, work);
      return;
    }
  calculate_within (self, FIRST_SLICES);
  if (!is_settled (self))
    calculate_within (self, work);
}

static void
take_solution (JugSolution *solution, gpointer data)
{
  improve (data, solution, (JugScore){ 0 });
}

static JugOutcome *
search_for_better (Findings *self, GError **error)
{
  JugOutcome *outcome = jug_auto_search_briefly (self->puzzle, self->options, error);

  if (outcome != NULL && outcome->kind == JUG_OUTCOME_LIMIT && self->options->work == 0
      && !jug_search_has_equal_prices (self->puzzle) && self->bound.cost < get_score (self).cost)
    jug_search_fewer_jugs (self->puzzle, self->options, take_solution, self);
  outcome = jug_auto_search_on (outcome, self->options,
                                &(JugScoreRange){ self->bound, get_score (self) }, error);
  if (outcome == NULL || outcome->kind != JUG_OUTCOME_LIMIT)
    return outcome;
  jug_outcome_unref (outcome);
  return conclude (self);
}

static JugOutcome *
solve_by_arithmetic (const JugPuzzle *puzzle, const JugSolveOptions *options, gboolean may_search,
                     GError **error)
{
  g_auto (Findings) findings = { puzzle, options, g_get_monotonic_time () };

  calculate (&findings);
  if (g_cancellable_set_error_if_cancelled (options->cancellable, error))
    return NULL;
  return may_search && !is_settled (&findings) ? search_for_better (&findings, error)
                                               : conclude (&findings);
}

JugOutcome *
jug_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  gint64 began = g_get_monotonic_time ();
  JugSolveOptions run = options != NULL ? *options : (JugSolveOptions){ 0 };
  gboolean automatic = run.method == NULL || run.method == jug_method_get (0);
  JugVerdict verdict = jug_decide (puzzle);
  JugOutcome *outcome;

  if (g_cancellable_set_error_if_cancelled (run.cancellable, error))
    return NULL;
  if (automatic)
    run.method = jug_bezout_applies (puzzle, NULL) ? jug_method_find ("bezout")
                                                   : jug_auto_get_first (puzzle);
  else if (run.method->search == NULL && !jug_bezout_applies (puzzle, error))
    return NULL;

  if (verdict.decided && verdict.reason != JUG_REASON_NONE)
    outcome = jug_outcome_new_unsolved (puzzle, verdict.reason);
  else if (run.method->search == NULL)
    outcome = solve_by_arithmetic (puzzle, &run, automatic, error);
  else if (automatic && jug_large_vat_applies (puzzle))
    outcome = jug_large_vat_solve (puzzle, &run, error);
  else if (automatic)
    outcome = jug_auto_search_on (jug_auto_search_briefly (puzzle, &run, error), &run, NULL, error);
  else
    outcome = jug_search_run (run.method->search, puzzle, &run, error);
  if (outcome == NULL)
    return NULL;
  if (outcome->method == NULL)
    outcome->method = run.method;
  outcome->effort.microseconds = g_get_monotonic_time () - began;
  return outcome;
}
