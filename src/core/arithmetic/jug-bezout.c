#include "core/arithmetic/jug-bezout.h"

#include "core/arithmetic/jug-any-state.h"
#include "core/arithmetic/jug-any-total.h"
#include "core/arithmetic/jug-coins.h"
#include "core/arithmetic/jug-lower-bound.h"
#include "core/arithmetic/jug-two-jugs.h"
#include "core/arithmetic/jug-verdict.h"

#include <glib/gi18n-lib.h>

enum
{
  DEFAULT_WORK = 500000,    /* a few seconds */
  STATE_BOUND_WORK = 50000, /* for bounds that will hardly be met */
};

static const char *
find_objection (const JugPuzzle *puzzle)
{
  if (puzzle->goal.kind == JUG_GOAL_NONE)
    return _ ("The Bézout method needs a goal.");
  if (jug_two_jugs_apply (puzzle) || jug_coins_applies (puzzle))
    return NULL;
  if (!puzzle->tap || !puzzle->drain)
    return _ ("The Bézout method needs a tap and a drain.");
  if (!jug_puzzle_uses_only (puzzle, JUG_FEATURE_START | JUG_BASIC_GOALS | JUG_LINEAR_COSTS))
    return _ ("The Bézout method does not apply under these rules.");
  return NULL;
}

gboolean
jug_bezout_applies (const JugPuzzle *puzzle, GError **error)
{
  JugPuzzle named = jug_name_first_holders (puzzle);
  const char *objection = find_objection (&named);

  if (objection != NULL)
    g_set_error_literal (error, JUG_ERROR, JUG_ERROR_DECLINED, objection);
  return objection == NULL;
}

/* Finds @recipe at the puzzle's own rates, and returns a bound from the recipes like it. */
static JugScore
find_and_bound (const JugPuzzle *puzzle, JugRecipe *recipe, JugLattice *lattice)
{
  JugRates rates = jug_rates_of (puzzle, JUG_OUTSIDE);
  JugRates lower = jug_rates_for_bound (puzzle);
  JugRecipe wanted = *recipe;
  gboolean proved;
  JugScore score = jug_recipe_find (recipe, puzzle, &rates, lattice, &proved);

  if (proved && memcmp (&rates, &lower, sizeof rates) == 0)
    return score;
  return jug_bound_by_recipe (puzzle, wanted, lattice, jug_bound_plainly (puzzle));
}

/* The recipe for a state, which can be played if it has one holder at most. Returns how many. */
static guint
describe_state (const JugPuzzle *puzzle, JugRecipe *recipe, guint *n_named)
{
  guint n_holders = 0;

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      JugAmount level = puzzle->goal.state.level[j];

      if (puzzle->capacity[j] == 0 || puzzle->goal.wild >> j & 1)
        continue;
      ++*n_named;
      if (level % puzzle->capacity[j] == 0)
        recipe->role[j] = level == 0 ? JUG_ROLE_EMPTY : JUG_ROLE_FULL;
      else
        {
          recipe->role[j] = JUG_ROLE_HOLDER;
          recipe->target = recipe->part.level[j] = level;
          n_holders++;
        }
    }
  return n_holders;
}

static JugScore
plan_state (JugPlan *plan, JugLattice *lattice, JugSolveOptions options)
{
  const JugPuzzle *puzzle = plan->puzzle;
  JugRates rates = jug_rates_of (puzzle, JUG_OUTSIDE);
  g_autoptr (JugLattice) for_bound = NULL;
  JugRecipe recipe = { 0 };
  guint n_named = 0;
  guint n_holders = describe_state (puzzle, &recipe, &n_named);
  gboolean proved = FALSE;

  if (n_holders == 1 && n_named == 1)
    {
      JugScore bound = find_and_bound (puzzle, &recipe, lattice);

      jug_recipe_play (&recipe, plan);
      return bound;
    }
  if (n_holders > 1)
    jug_plan_any_state (plan, lattice);
  else
    {
      jug_recipe_find (&recipe, puzzle, &rates, lattice, &proved);
      jug_recipe_play (&recipe, plan);
    }
  if (proved && jug_puzzle_is_classic (puzzle) && jug_rates_are_flat (&rates))
    return plan->score;
  options.work = MIN (options.work, STATE_BOUND_WORK);
  for_bound = jug_lattice_new (puzzle, &options);
  return jug_bound_state (puzzle, for_bound, jug_bound_plainly (puzzle), plan->score);
}

/* Returns a lower bound. */
static JugScore
plan_many_jugs (JugPlan *plan, const JugSolveOptions *options)
{
  const JugPuzzle *puzzle = plan->puzzle;
  gboolean total = puzzle->goal.kind == JUG_GOAL_TOTAL;
  g_autoptr (JugLattice) lattice = jug_lattice_new (puzzle, options);
  JugRecipe recipe = total ? jug_recipe_for_total (puzzle) : jug_recipe_for_some_jug (puzzle);
  JugScore bound;

  if (puzzle->goal.kind == JUG_GOAL_STATE)
    return plan_state (plan, lattice, *options);
  bound = find_and_bound (puzzle, &recipe, lattice);
  if (total)
    jug_plan_any_total (plan, &recipe, lattice);
  else
    jug_recipe_play (&recipe, plan);
  return bound;
}

static JugSolution *
pay (const JugPuzzle *puzzle, const JugSolveOptions *options, JugScore *bound)
{
  gint64 times[JUG_MAX_JUGS];
  JugReason reason = jug_coins_find_fewest (puzzle, options, times);
  JugSolution *solution = reason == JUG_REASON_NONE ? jug_coins_play (puzzle, times) : NULL;

  *bound = reason == JUG_REASON_WORK ? (JugScore){ 0 } : JUG_NO_SCORE;
  if (solution != NULL)
    *bound = jug_score_of (solution);
  return solution;
}

static JugSolution *
pour (const JugPuzzle *puzzle, const JugSolveOptions *options, JugScore *bound)
{
  g_auto (JugPlan) plan = { 0 };

  if (jug_two_jugs_apply (puzzle))
    {
      JugSolution *solution = jug_two_jugs_solve (puzzle);

      *bound = solution != NULL ? jug_score_of (solution) : JUG_NO_SCORE;
      return solution;
    }
  plan = jug_plan_begin (puzzle, JUG_OUTSIDE);
  *bound =
      jug_puzzle_is_goal (puzzle, &puzzle->start) ? plan.score : plan_many_jugs (&plan, options);
  return jug_plan_to_solution (&plan);
}

/* The best solution and the least bound, over every choice of holders. They share the work. */
static JugSolution *
pour_for_several (const JugPuzzle *puzzle, JugSolveOptions options, JugScore *bound)
{
  JugSolution *best = NULL;
  JugPuzzle named;
  guint n_choices = 0;

  for (guint holders = 0; jug_next_holders (puzzle, &holders, &named);)
    n_choices++;
  options.work = 1 + MIN (options.work, STATE_BOUND_WORK) / MAX (n_choices, 1);
  *bound = JUG_NO_SCORE;
  for (guint holders = 0; jug_next_holders (puzzle, &holders, &named);)
    {
      g_autoptr (JugSolution) solution = NULL;
      JugScore least = JUG_NO_SCORE;

      if (jug_decide (&named).reason == JUG_REASON_NONE)
        solution = pour (&named, &options, &least);
      if (jug_score_is_less (least, *bound))
        *bound = least;
      if (solution == NULL || (best != NULL && jug_solution_compare (solution, best) >= 0))
        continue;
      g_clear_pointer (&best, jug_solution_unref);
      best = g_steal_pointer (&solution);
      jug_solution_set_goal (best, &puzzle->goal);
    }
  return best;
}

JugSolution *
jug_bezout_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, JugScore *bound)
{
  JugSolveOptions bounded = *options;

  if (jug_coins_applies (puzzle))
    return pay (puzzle, options, bound);
  if (bounded.work == 0)
    bounded.work = DEFAULT_WORK;
  return jug_puzzle_wants_several (puzzle) ? pour_for_several (puzzle, bounded, bound)
                                           : pour (puzzle, &bounded, bound);
}

gboolean
jug_identity_suits (const JugPuzzle *puzzle)
{
  guint jugs[JUG_MAX_JUGS];
  guint understood = JUG_FEATURE_GOAL (JUG_GOAL_ANY) | JUG_FEATURE_COST (JUG_COST_PRICES);

  if (jug_list_usable (puzzle, jugs) <= 2)
    understood |= JUG_FEATURE_GOAL (JUG_GOAL_TOTAL);
  return jug_puzzle_uses_only (puzzle, understood) && jug_puzzle_counts_moves (puzzle);
}

gboolean
jug_identity_applies (const JugPuzzle *puzzle)
{
  return jug_identity_suits (puzzle) && jug_decide (puzzle).reason == JUG_REASON_NONE;
}
