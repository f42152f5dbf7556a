#include "core/arithmetic/jug-identity.h"

#include "core/arithmetic/jug-euclid.h"
#include "core/arithmetic/jug-recipe.h"

/* Of two jugs, the one that the identity pours from. */
static guint
find_source (const gint64 *x, const guint jugs[2])
{
  return x[jugs[0]] < x[jugs[1]];
}

static gboolean
fills_every_jug (const JugPuzzle *puzzle)
{
  return puzzle->goal.kind == JUG_GOAL_TOTAL
         && puzzle->goal.amount == jug_puzzle_get_total_capacity (puzzle);
}

/* For a total, each round of a walk is one term. Only both jugs full is off the walks: that is
 * laps, if any, and then two fills. */
static JugPlan
make_plan (const JugPuzzle *puzzle, const gint64 *x)
{
  JugPlan plan = jug_plan_begin (puzzle, JUG_OUTSIDE);
  JugRecipe recipe = jug_recipe_for_some_jug (puzzle);
  guint jugs[JUG_MAX_JUGS];

  if (puzzle->goal.kind == JUG_GOAL_ANY)
    {
      memcpy (recipe.x, x, puzzle->n_jugs * sizeof *x);
      jug_recipe_settle (&recipe, puzzle, &(JugRates){ 0 });
      jug_recipe_play (&recipe, &plan);
    }
  else if (jug_list_usable (puzzle, jugs) == 2)
    {
      guint source = jugs[find_source (x, jugs)];
      guint sink = jugs[!find_source (x, jugs)];

      jug_plan_walk (&plan, source, sink, 2 * (JugWide) ((JugSignedWide) x[source] - x[sink]));
    }
  for (guint j = 0; j < puzzle->n_jugs && fills_every_jug (puzzle); j++)
    jug_plan_move (&plan, JUG_OUTSIDE, j);
  return plan;
}

gboolean
jug_identity_init (JugIdentity *self, const JugPuzzle *puzzle, const gint64 *x)
{
  JugIdentity identity = { 0 };
  guint jugs[JUG_MAX_JUGS];
  JugSignedWide sum = 0;
  g_auto (JugPlan) plan = { 0 };

  for (guint j = 0; j < puzzle->n_jugs; j++)
    {
      if (puzzle->capacity[j] == 0 && x[j] != 0)
        return FALSE;
      identity.x[j] = x[j];
      sum += (JugSignedWide) x[j] * puzzle->capacity[j];
    }
  if (sum != puzzle->goal.amount)
    return FALSE;
  plan = make_plan (puzzle, x);
  if (!jug_score_exists (plan.score))
    return FALSE;

  identity.moves = plan.score.moves;
  if (jug_list_usable (puzzle, jugs) == 2)
    {
      guint side = find_source (x, jugs);
      JugSignedWide uses = (JugSignedWide) fills_every_jug (puzzle) - x[jugs[!side]];

      identity.laps =
          (guint64) MAX (uses, 0) / (puzzle->capacity[jugs[side]] / jug_puzzle_get_gcd (puzzle));
    }
  *self = identity;
  return TRUE;
}

/* The point @offset places along the line from @from. */
static gboolean
step_along_line (JugIdentity *self, const JugPuzzle *puzzle, const guint jugs[2],
                 const gint64 *from, gint64 offset)
{
  JugAmount gcd = jug_puzzle_get_gcd (puzzle);
  gint64 x[JUG_MAX_JUGS] = { 0 };

  for (guint i = 0; i < 2; i++)
    {
      JugSignedWide shift = (JugSignedWide) offset * (puzzle->capacity[jugs[!i]] / gcd);
      JugSignedWide times = from[jugs[i]] + (i == 0 ? shift : -shift);

      if (times < G_MININT64 || times > G_MAXINT64)
        return FALSE;
      x[jugs[i]] = (gint64) times;
    }
  return jug_identity_init (self, puzzle, x);
}

gboolean
jug_identity_init_on_line (JugIdentity *self, const JugPuzzle *puzzle, gint64 offset)
{
  guint jugs[JUG_MAX_JUGS] = { 0 };
  guint n_usable = jug_list_usable (puzzle, jugs);
  JugAmount target = puzzle->goal.amount;
  JugAmount a = puzzle->capacity[jugs[0]];
  JugAmount b = puzzle->capacity[jugs[1]];
  JugIdentity best = { .moves = G_MAXUINT64 };
  gint64 x[JUG_MAX_JUGS] = { 0 };
  JugAmount times;

  if (n_usable < 2)
    {
      x[jugs[0]] = target > 0;
      return offset == 0 && jug_identity_init (self, puzzle, x);
    }
  if (n_usable > 2 || !jug_divide_modulo (target, a, b, &times))
    return FALSE;

  /* The target is at most a + b, so the shortest is within one place of the least x ≥ 0: farther
   * points only add laps. */
  x[jugs[0]] = (gint64) times;
  x[jugs[1]] = (gint64) (((JugSignedWide) target - (JugSignedWide) times * a) / b);
  for (gint64 place = 1; place >= -1; place--)
    {
      JugIdentity point;

      if (step_along_line (&point, puzzle, jugs, x, place) && point.moves < best.moves)
        best = point;
    }
  return step_along_line (self, puzzle, jugs, best.x, offset);
}

JugSolution *
jug_identity_play (const JugIdentity *self, const JugPuzzle *puzzle)
{
  g_auto (JugPlan) plan = make_plan (puzzle, self->x);

  return jug_plan_to_solution (&plan);
}
