#include "core/arithmetic/jug-bezout.h"

#include "core/arithmetic/jug-identity.h"
#include "core/arithmetic/jug-lattice.h"
#include "core/arithmetic/jug-plan.h"
#include "core/arithmetic/jug-verdict.h"

#include <glib/gi18n-lib.h>

static const char *
find_objection (const JugPuzzle *puzzle)
{
  guint jugs[JUG_MAX_JUGS];

  if (puzzle->goal.kind == JUG_GOAL_NONE)
    return _ ("The Bézout method needs a goal.");
  if (!puzzle->tap || !puzzle->drain)
    return _ ("The Bézout method needs a tap and a drain.");
  if (jug_state_get_total (&puzzle->start) > 0)
    return _ ("The Bézout method needs the jugs to start empty.");
  if (!jug_puzzle_counts_moves (puzzle))
    return _ ("The Bézout method needs every move to cost 1.");
  if (!jug_puzzle_uses_only (puzzle, JUG_BASIC_GOALS | JUG_FEATURE_COST (JUG_COST_PRICES)))
    return _ ("The Bézout method does not apply under these rules.");
  if (puzzle->goal.kind != JUG_GOAL_ANY && jug_list_usable (puzzle, jugs) > 2)
    return _ ("With more than two jugs, the Bézout method only measures a target in some jug.");
  return NULL;
}

gboolean
jug_bezout_applies (const JugPuzzle *puzzle, GError **error)
{
  const char *objection = find_objection (puzzle);

  if (objection != NULL)
    g_set_error_literal (error, JUG_ERROR, JUG_ERROR_DECLINED, objection);
  return objection == NULL;
}

/* The other jug of a state that is not a corner is empty or full, so a wild jug is tried as both.
 */
static JugOutcome *
solve_state (const JugPuzzle *puzzle)
{
  JugState state = puzzle->goal.state;
  JugPlan empty;
  JugPlan full;

  jug_plan_init_state (&empty, puzzle, &state);
  for (guint j = 0; j < puzzle->n_jugs; j++)
    if (puzzle->goal.wild >> j & 1)
      state.level[j] = puzzle->capacity[j];
  jug_plan_init_state (&full, puzzle, &state);
  return jug_outcome_new_solved (
      jug_plan_to_solution (full.length < empty.length ? &full : &empty, puzzle), TRUE);
}

JugOutcome *
jug_bezout_solve (const JugPuzzle *puzzle, const JugSolveOptions *options, GError **error)
{
  JugIdentity identity;
  JugLatticePoint best = { .proved = TRUE };
  guint jugs[JUG_MAX_JUGS];
  JugOutcome *outcome;

  if (puzzle->goal.kind == JUG_GOAL_STATE)
    return solve_state (puzzle);

  if (jug_list_usable (puzzle, jugs) <= 2)
    jug_identity_init_on_line (&identity, puzzle, 0);
  else if (puzzle->goal.amount == 0 || jug_lattice_find_shortest (puzzle, options, &best, error))
    jug_identity_init (&identity, puzzle, best.x);
  else
    return NULL;
  outcome = jug_outcome_new_solved (jug_identity_play (&identity, puzzle), best.proved);
  outcome->has_identity = TRUE;
  memcpy (outcome->identity, identity.x, sizeof identity.x);
  return outcome;
}

gboolean
jug_identity_applies (const JugPuzzle *puzzle)
{
  return puzzle->goal.kind != JUG_GOAL_STATE && jug_bezout_applies (puzzle, NULL)
         && jug_decide (puzzle).reason == JUG_REASON_NONE;
}
